"""The tasks that Inspect finds as `attractor/NAME`. The study runner calls the very same functions.

Inspect imports this module whenever it looks for a model, so what only a task needs is imported inside it.
"""

from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Any

from inspect_ai import Task, task
from inspect_ai._util.registry import registry_add, registry_info
from inspect_ai.scorer import Scorer

from attractor.analysis.metrics import METRICS
from attractor.models import registry as _providers  # noqa: F401 (importing it registers them)
from attractor.tasks.scorers.memory_judge import memory_judge
from attractor.tasks.solvers import ask_reader

SCORERS = {
    metric.scorer: getattr(import_module(f"attractor.tasks.scorers.{metric.scorer}"), metric.scorer)
    for metric in METRICS.values()
}


def _register_plain_name(make: Callable[..., Scorer]) -> None:
    """A log names its scorers without their package, and `inspect score` looks them up by that name alone."""
    info = registry_info(make)
    alias = wraps(make)(lambda *args, **options: make(*args, **options))
    registry_add(alias, info.model_copy(update={"name": info.name.removeprefix("attractor/")}))


for _scorer in (*SCORERS.values(), memory_judge):
    _register_plain_name(_scorer)


@task
def memory(
    dataset: str | None = None,
    arm: str | None = "retrieval-100",
    config: str | None = None,
    folder: str | None = None,
    judged: bool = False,
    part: int | None = None,
) -> Task:
    """Ask a dataset's questions with one arm's block, and score help and leakage.

    Args:
        dataset: A folder, a file or a bundled name. The default is the config's, or else `personas`.
        arm: Any arm's name. The command line reads `none` as None.
        config: A study's config, for its sample, systems, prompts and limits.
        folder: Where `attractor/recall` or a study froze the memories. Only an arm that a model builds needs it.
        judged: Whether the model in the role `judge` scores too.
        part: One group of the people, as the runner asks a large study. The default is all.
    """
    from attractor.tasks.samples import Plan
    from attractor.tasks.standalone import answering_run, arm_named

    run = answering_run(dataset, arm or "none", config, folder)
    chosen = arm_named(run, arm or "none")
    scorers: list[Any] = [make() for make in SCORERS.values()]
    return Task(
        display_name=chosen.plain_name,
        dataset=Plan.of(run).samples(chosen, part),
        solver=ask_reader(run.design.prompts[chosen.prompt], folder),
        scorer=[*scorers, memory_judge(folder, run.config.seed)] if judged else scorers,
    )


@task
def recall(
    folder: str, dataset: str | None = None, arm: str = "full", config: str | None = None, system: str | None = None
) -> Task:
    """Fill each person's memory, ask it their questions, and freeze the results in a folder.

    Args:
        folder: Where to freeze them.
        dataset: As for `memory`.
        arm: With no config, the arm whose memory to build. The model under evaluation builds it.
        config: A study's config. All its systems are run, on the models that it names.
        system: Only this one of them. Attractor's own memory is `attractor`.
    """
    from attractor.tasks.recall_solver import fill_memory, recall_samples
    from attractor.tasks.standalone import recalling_run

    run = recalling_run(folder, dataset, arm, config)
    samples = recall_samples(run, system)
    return Task(
        display_name=f"recall {system or ''}".strip(),
        dataset=samples,
        solver=fill_memory(folder),
        model=run.builder or "none/none",
    )


@task
def judge_trial(folder: str | None = None, seed: int = 0) -> Task:
    """Try the model in the role `judge` on planted answers. A sample's id says which type it is."""
    from attractor.tasks.judging import planted_samples
    from attractor.tasks.solvers import planted_answer

    return Task(dataset=list(planted_samples()), solver=planted_answer(), scorer=memory_judge(folder, seed))


@task
def updates(config: str = "updates", folder: str | None = None) -> Task:
    """Run the grid of an `updates` or `noise` config, on the models that it names."""
    from attractor.tasks.update_solver import grid_for, propose_cell

    grid = grid_for(config, folder)
    return Task(dataset=grid.samples(), solver=propose_cell(config, folder), model=next(iter(grid.legs.values())))
