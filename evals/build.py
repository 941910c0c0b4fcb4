"""Fill each history's memories, and freeze them at every question's cutoff."""

from inspect_ai import Task, task

from attractor.tasks import registry


@task
def build(out: str, config: str = "quickstart") -> Task:
    """`attractor/recall`, run from this file. Paths must be absolute."""
    return registry.recall(folder=out, config=config)
