"""Build each history's memory, and freeze it at every question's cutoff."""

from collections.abc import Mapping
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.model import Model

from attractor.errors import AttractorError
from attractor.study.build import Builds, build_memory, builders
from attractor.study.config import BuildConfig
from attractor.study.design import load_design
from attractor.study.memories import write_memory


@task
def build(out: str, config: str = "quickstart") -> Task:
    """Write the memories of a config's histories to OUT/memories. Paths must be absolute."""
    design, folder = load_design(config), Path(out).resolve()
    settings = design.of_kind(BuildConfig)
    if len(variants := settings.variants()) != 1:
        raise AttractorError("Alone, this task takes a config with one update model and one rule.")
    work = [(case, number) for number in range(1, settings.builds + 1) for case in design.cases]
    builds = Builds(settings, variants[0], work, lambda made: write_memory(made.key.path(folder), made))
    return wire(builds, builders(settings, variants[0]))


def wire(builds: Builds, models: Mapping[str, Model]) -> Task:
    return Task(
        name="build",
        dataset=builds.samples(),
        solver=build_memory(builds),
        model=models["summary"],
        model_roles=dict(models),
    )
