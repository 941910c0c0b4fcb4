"""Ask a study's questions with one arm's block, and score help and leakage."""

from pathlib import Path

from inspect_ai import Task, task

from attractor.errors import AttractorError, suggestion
from attractor.study.answering import Answers, ask_reader, leakage, right_answer
from attractor.study.config import ContextConfig
from attractor.study.design import load_design
from attractor.study.memories import reuse_memories
from attractor.study.outside import planned_arms
from attractor.study.requests import plan_requests


@task
def answer(memories: str, config: str = "quickstart", arm: str = "full") -> Task:
    """Answer from the frozen memories in the study folder MEMORIES. Paths must be absolute."""
    design = load_design(config)
    settings, frozen = design.of_kind(ContextConfig), reuse_memories(Path(memories), design.cases)
    arms = planned_arms(design, settings)
    names, arm = [planned.name for planned in arms], arm or "none"  # The command line reads `none` as None.
    if arm not in names:
        raise AttractorError(f"The config has no arm '{arm}'. {suggestion(arm, names)}")
    return wire(Answers(plan_requests(design, settings, arms, frozen)[names.index(arm)]))


def wire(answers: Answers) -> Task:
    return Task(
        name=f"answer-{answers.requests[0].arm.name}",
        dataset=answers.samples(),
        solver=ask_reader(answers),
        scorer=[right_answer(), leakage()],
    )
