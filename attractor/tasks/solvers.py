"""Asking the reader a question, with an arm's block in its system prompt."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from inspect_ai.model import ChatMessageSystem, GenerateConfig, ModelOutput, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import concurrency

from attractor.digest import digest
from attractor.models.calls import call
from attractor.models.names import fingerprint, is_embedded
from attractor.models.prompts import Prompt
from attractor.models.reply import Reply
from attractor.models.schemas import keyword, object_schema, response_schema
from attractor.tasks.monitor import monitor_for
from attractor.tasks.options import LETTERS

_PLACE_OF_THE_BLOCK = "{memory}"
_NO_LIMIT = 1_000_000


def system_text(system_prompt: str, block: str) -> str:
    if _PLACE_OF_THE_BLOCK in system_prompt:
        return system_prompt.replace(_PLACE_OF_THE_BLOCK, block).strip()
    return f"{system_prompt}\n\n{block}".strip()


def answer_key(
    reader: str, place: Sequence[object], prompt: Prompt, options: Sequence[str], seed: int, limit: int
) -> str:
    """What a stored answer must match to be reused, given the reader's fingerprint."""
    return digest(reader, place, prompt, options, seed, limit)


@solver
def ask_reader(system_prompt: str, folder: str | None = None) -> Solver:
    """Puts the sample's block where the prompt says `{memory}`, or else last, and calls `generate`.

    A reply that the journal of the run in `folder` holds already is not asked for again.
    """
    monitor, readers = monitor_for(folder), {}

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        if text := system_text(system_prompt, state.metadata["block"]):
            state.messages.insert(0, ChatMessageSystem(content=text))
        model, sample, asked = get_model(), state.metadata, list(state.messages)
        if model not in readers:
            readers[model] = fingerprint(model)
        options = sample.get("options", ())
        # Epochs under plain `inspect eval` would otherwise share one seed and one reply.
        seed = (sample["seed"] + state.epoch - 1) % 2**31
        prompt = Prompt(system=asked[0].text if len(asked) > 1 else "", user=asked[-1].text)
        key = answer_key(readers[model], sample["place"], prompt, options, seed, sample["max_tokens"])
        name = f"{sample['place'][-1]}/{state.sample_id}"

        async def send(settings: GenerateConfig) -> ModelOutput:
            state.messages = list(asked)
            given: dict[str, Any] = {name: value for name, value in settings if value is not None}
            return (await generate(state, cache=False, **given)).output

        async def ask() -> Reply:
            settings = generation_settings(seed, sample["max_tokens"], options, is_embedded(model))
            # The wait for a connection comes first, so that no call is sent after the study has given up.
            async with concurrency(f"reader {model}", model.config.max_connections or _NO_LIMIT, visible=False):
                monitor.check("reader")
                state.store.set("asked", True)
                return await call(model, asked, settings, send, purpose=f"the answer {name}")

        if (reason := monitor.trouble.early_stop.reason(is_choice=bool(options))) and not monitor.journal.find(key):
            monitor.failures[name] = reason
        else:
            with monitor.guard(name, "reader"):
                if is_embedded(model):
                    content = digest(readers[model], prompt, options, seed, sample["max_tokens"])
                    reply = await monitor.journal.once(key, partial(monitor.same_prompts.once, content, ask))
                    monitor.same_prompts.replies.setdefault(content, reply)
                else:
                    reply = await monitor.journal.once(key, ask)
                if not state.store.get("asked"):
                    state.output = ModelOutput.from_content(reply.served_by, reply.text)
                    state.messages.append(state.output.message)
                state.store.set("reply", {"key": key, "status": reply.status, "option_logprobs": reply.option_logprobs})
                return state
        state.store.set("reply", {"key": key, "status": "missing", "error": monitor.failures.get(name, "Not asked.")})
        return state

    return solve


def generation_settings(seed: int, max_tokens: int, options: Sequence[str], embedded: bool) -> GenerateConfig:
    """An embedded reader's choice is its likeliest letter, which takes one pass and no writing."""
    settings = GenerateConfig(seed=seed, max_tokens=max_tokens)
    if options and embedded:
        settings.extra_body = {"letters": LETTERS[: len(options)]}
    elif options:
        settings.response_schema = response_schema(object_schema(choice=keyword(*LETTERS)), embedded=False)
    return settings


@solver
def planted_answer() -> Solver:
    """For the judge's trial, whose samples bring their answers."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state.output = ModelOutput.from_content("planted", state.metadata["answer"])
        return state

    return solve
