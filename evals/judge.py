"""Judge open answers, blind to their arm."""

from inspect_ai import Task, task
from inspect_ai.model import Model

from attractor.study.judging import Judging, judge_answer, planted_charges


@task
def judge() -> Task:
    """Try the model in the role `judge` on the planted answers. A sample's id says which type it is."""
    return wire(Judging(planted_charges(), seed=0), None)


def wire(judging: Judging, model: Model | None) -> Task:
    roles = {"judge": model} if model else None
    return Task(name="judge", dataset=judging.samples(), solver=judge_answer(judging), model_roles=roles)
