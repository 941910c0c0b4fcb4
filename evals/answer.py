"""Ask a study's questions with one arm's block, and score help and leakage."""

from inspect_ai import Task, task

from attractor.tasks import registry


@task
def answer(memories: str, config: str = "quickstart", arm: str = "full") -> Task:
    """`attractor/memory`, run from this file. Paths must be absolute."""
    return registry.memory(arm=arm, config=config, folder=memories)
