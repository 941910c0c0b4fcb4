"""A study's own prompts, for benchmarks that ask a model without running the study."""

from typing import NamedTuple

from attractor.models.prompts import Prompt
from attractor.tasks.samples import Plan
from attractor.tasks.solvers import generation_settings, system_text
from attractor.tasks.standalone import answering_run, arm_named


class Asked(NamedTuple):
    prompt: Prompt
    options: tuple
    right: str
    seed: int
    max_tokens: int

    def settings(self):
        return generation_settings(self.seed, self.max_tokens, self.options, embedded=True)


def arm_prompts(config, arm, folder=None):
    """`folder` holds the frozen memories, if the arm needs them."""
    run = answering_run(None, arm, str(config), folder and str(folder))
    for answer in Plan(run).answers(arm_named(run, arm)):
        asking = answer.asking
        prompt = Prompt(system=system_text(run.design.prompts[""], answer.given.block.text), user=asking.text)
        yield Asked(prompt, asking.options, asking.question.answer, asking.seed, asking.max_tokens)
