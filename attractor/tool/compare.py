"""One conversation through several models, from the same state. The state is not changed."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from inspect_ai.model import Model

from attractor.errors import AttractorError
from attractor.memory.state import State
from attractor.pipeline.proposal import propose_update
from attractor.pipeline.stage import Caller
from attractor.pipeline.step import Step, read_conversation
from attractor.sources.conversation import Conversation, Transcript
from attractor.store import tombstones
from attractor.store.store import Store, seeded
from attractor.tool.engines import configured, daily_model
from attractor.tool.provenance import log_run, provenance_of
from attractor.tool.recall import subject, use_stored_vectors, without_held_credentials
from attractor.tool.sending import sendable


@dataclass(frozen=True)
class Leg:
    """One model's valid replicates, and why the others failed."""

    name: str
    steps: Sequence[Step]
    errors: Sequence[str]


@dataclass(frozen=True)
class Comparison:
    start: State
    legs: Sequence[Leg]
    summary_by: str | None


async def compare(
    store: Store, transcript: Transcript, names: Sequence[str], *, fixed_summary: bool, replicates: int
) -> Comparison:
    with store.reading() as db:
        sent, start, forgets = sendable(db, transcript, again=True), seeded(db).state, tombstones.count(db)
        use_stored_vectors(db)
    if sent.part.forgotten:
        raise AttractorError("This conversation has been forgotten, so it is not sent to a model again.")
    conversation, start = sent.conversation, without_held_credentials(start)
    fixed = await _fixed_summary(conversation, names) if fixed_summary else None

    async def replicate(model: Model, number: int) -> Step:
        caller = Caller(model, (conversation.id, number))
        writer, step = fixed or (model, await _summarized(conversation, caller))
        assert step.summary is not None
        update, exchange = await propose_update(start, step.summary, caller)
        if update is None:
            raise AttractorError(exchange.complaint())
        step = step.replace(update=update, exchanges=(*step.exchanges, exchange))
        provenance = provenance_of(start, step, caller.scope, writer, model)
        with store.writing() as db:
            if tombstones.count(db) == forgets:
                log_run(db, sent, step, provenance, start, step.applied_to(start), None)
        return step

    async def leg(name: str) -> Leg:
        try:
            model = daily_model(name)
        except AttractorError as error:
            return Leg(name, [], [str(error)])
        outcomes = await asyncio.gather(*(replicate(model, n) for n in range(replicates)), return_exceptions=True)
        steps = [outcome for outcome in outcomes if isinstance(outcome, Step)]
        return Leg(name, steps, [str(outcome) for outcome in outcomes if not isinstance(outcome, Step)])

    return Comparison(start, await asyncio.gather(*map(leg, names)), str(fixed[0]) if fixed else None)


async def _summarized(conversation: Conversation, caller: Caller) -> Step:
    step = await read_conversation(conversation, caller, subject=subject())
    if step.summary is None:
        raise AttractorError(step.exchanges[-1].complaint())
    return step


async def _fixed_summary(conversation: Conversation, names: Sequence[str]) -> tuple[Model, Step]:
    """By the configured summary model, or else by the first leg that can write one."""
    errors = []
    for name in [chosen] if (chosen := configured("SUMMARY")) else names:
        try:
            model = daily_model(name)
            return model, await _summarized(conversation, Caller(model, (conversation.id,)))
        except AttractorError as error:
            errors.append(str(error))
    raise AttractorError(f"No summary could be written. {errors[0]}")
