"""The local models' quality, on the first ten personas: the choice prompt, the conversion, and the builder."""

import asyncio
import time
from functools import cache
from statistics import fmean

import numpy as np
from inspect_ai.model import GenerateConfig
from scipy.special import softmax

from attractor.models.calls import call
from attractor.models.embedded.catalog import CATALOG
from attractor.models.names import load_model
from attractor.pipeline.stage import Caller
from attractor.pipeline.step import take_step

from peer_venv import run_peer
from personas import FIRST_TEN, first_ten
from prompts import arm_prompts
from support.studies import write_yaml

GRANITE = "granite-3.3-2b"
WORDINGS = (
    "Which option suits me best?",
    "Which option would I prefer?",
    "Given what you know about me, which option fits my own habits best?",
)
BUILDERS = ("smollm2-135m", "smollm2-360m", "smollm2-1.7b", GRANITE)
CONVERSATIONS_EACH = 2


@cache
def development_choices():
    """A study's own requests for the 80 questions, by arm."""
    config = {"dataset": "personas", "sample": {"only": list(FIRST_TEN), "unrelated": 0}, "seed": 1}
    config |= {"models": {"reader": f"embedded/{GRANITE}"}, "arms": ["none", "oracle"]}
    return {arm: list(arm_prompts(write_yaml("choices.yaml", config), arm)) for arm in config["arms"]}


@cache
def letter_logits(arm, wording):
    model = load_model(f"embedded/{GRANITE}", GenerateConfig())

    async def ask(request):
        prompt = request.prompt.replace(user=request.prompt.user.replace(WORDINGS[0], wording))
        return list((await call(model, prompt.messages(), request.settings())).option_logprobs.values())

    async def ask_all():
        return await asyncio.gather(*map(ask, development_choices()[arm]))

    return np.array(asyncio.run(ask_all()))


def right_places(requests):
    return np.array([request.options.index(request.right) for request in requests])


def wording():
    arms = development_choices()
    for text in WORDINGS:
        right = {arm: letter_logits(arm, text).argmax(axis=1) == right_places(some) for arm, some in arms.items()}
        yield f"{text} " + ", ".join(f"{arm} {hits.mean():.1%}" for arm, hits in right.items())


def conversion():
    repository = CATALOG[GRANITE].repository
    for arm, requests in development_choices().items():
        chats = [[{"role": m.role, "content": m.text} for m in request.prompt.messages()] for request in requests]
        job = {"repository": repository.name, "revision": repository.revision, "chats": chats}
        original, ours = np.array(run_peer("original_weights", job)[0]), letter_logits(arm, WORDINGS[0])
        right = right_places(requests)
        gaps = (softmax(ours, axis=1) - softmax(original, axis=1))[np.arange(len(right)), right]
        yield (
            f"{arm}, {len(right)} questions: original {np.mean(original.argmax(axis=1) == right):.1%}, "
            f"converted {np.mean(ours.argmax(axis=1) == right):.1%}; the same letter in "
            f"{np.mean(ours.argmax(axis=1) == original.argmax(axis=1)):.1%}; "
            f"P(right) differs by {100 * np.abs(gaps).mean():.1f} points on average"
        )


async def _build(history, model):
    """For each conversation: its step, and the basins that it is labelled as being about."""
    state, steps = history.start("baseline"), []
    for conversation in history.timeline[:CONVERSATIONS_EACH]:
        caller = Caller(model, (history.id, conversation.id))
        step = await take_step(state, conversation, caller, caller)
        state = step.applied_to(state)
        steps.append((step, history.concerns(conversation.id)))
    return steps


def builders():
    async def build_all(model):
        await model.generate("Hello.", config=GenerateConfig(max_tokens=1))
        start = time.perf_counter()
        built = await asyncio.gather(*(_build(history, model) for history in first_ten()))
        return [pair for steps in built for pair in steps], time.perf_counter() - start

    for name in BUILDERS:
        steps, seconds = asyncio.run(build_all(load_model(f"embedded/{name}", GenerateConfig(temperature=0.3))))
        raised_rightly, found, filed_rightly = [], [], []
        for step, concerns in steps:
            entries = step.update.basin_updates if step.update else ()
            raised = {entry.id for entry in entries if entry.weight_delta > 0}
            raised_rightly += [basin in concerns for basin in raised]
            found += [basin in raised for basin in concerns]
            filed_rightly += [filing.basin in concerns for filing in step.update.filings] if step.update else []
        notes = sum(len(step.summary.notes) for step, _ in steps if step.summary)
        yield (
            f"{name}: {seconds / len(steps):.1f} s a conversation; {sum(bool(s.update) for s, _ in steps)} of "
            f"{len(steps)} updates valid; {notes} notes; raised basins' precision {fmean(raised_rightly or [0]):.0%}, "
            f"recall {fmean(found):.0%}; notes filed under the conversation's basin {fmean(filed_rightly or [0]):.0%}"
        )
