"""Propose updates for many conversations: each summary by each update model, several times over."""

from inspect_ai import Task, task

from attractor.tasks import registry


@task
def grid(config: str = "updates") -> Task:
    """`attractor/updates`, run from this file. Paths must be absolute."""
    return registry.updates(config)
