"""Build each history's memory, and freeze it at every question's cutoff."""

from collections.abc import Mapping
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.model import Model

from attractor.study.build import Builds, build_memory, builders
from attractor.study.design import load_design
from attractor.study.memories import memory_path, write_memory


@task
def build(out: str, config: str = "quickstart") -> Task:
    """Write the memories of a config's histories to OUT/memories. Paths must be absolute."""
    design = load_design(config)
    folder = Path(out).resolve()
    builds = Builds(design.config, design.cases, lambda made: write_memory(memory_path(folder, made.history), made))
    return wire(builds, builders(design.config))


def wire(builds: Builds, models: Mapping[str, Model]) -> Task:
    return Task(
        name="build",
        dataset=builds.samples(),
        solver=build_memory(builds),
        model=models["summary"],
        model_roles=dict(models),
    )
