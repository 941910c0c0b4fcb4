"""Try the model in the role `judge` on planted answers."""

from inspect_ai import Task, task

from attractor.tasks import registry


@task
def judge() -> Task:
    """`attractor/judge_trial`, run from this file."""
    return registry.judge_trial()
