"""Ask a study's questions with one arm's block, and score help and leakage."""

from pathlib import Path

from inspect_ai import Task, task

from attractor.study.answering import Answers, ask_reader, leakage, right_option
from attractor.study.design import load_design
from attractor.study.memories import reuse_memory
from attractor.study.requests import plan_requests


@task
def answer(memories: str, config: str = "quickstart", arm: str = "full") -> Task:
    """Answer from the frozen memories in the study folder MEMORIES. Paths must be absolute."""
    design = load_design(config)
    frozen = {case.history.id: reuse_memory(Path(memories), case) for case in design.cases}
    return wire(Answers(list(plan_requests(design, design.config.arm(arm), frozen))))


def wire(answers: Answers) -> Task:
    return Task(
        name=f"answer-{answers.requests[0].arm}",
        dataset=answers.samples(),
        solver=ask_reader(answers),
        scorer=[right_option(), leakage()],
    )
