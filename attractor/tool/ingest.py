"""Taking one conversation into the store."""

from dataclasses import dataclass

from attractor.errors import AttractorError
from attractor.memory.notes import plain_text
from attractor.memory.state import State
from attractor.pipeline.stage import Caller
from attractor.pipeline.step import Step, take_step
from attractor.sources.conversation import Transcript
from attractor.sources.limits import MAX_CONVERSATION_BYTES, MB
from attractor.sources.original import with_snapshot
from attractor.store import cursors, states, tombstones
from attractor.store.store import Store, seeded
from attractor.tool.engines import Engines
from attractor.tool.provenance import log_run, provenance_of
from attractor.tool.recall import subject
from attractor.tool.sending import sendable


class UnreadableError(AttractorError):
    """This conversation gave no update. Nothing of it was saved, and others may still succeed."""


@dataclass(frozen=True)
class Ingested:
    run: int
    step: Step
    before: State
    after: State
    resumed: bool


async def ingest(store: Store, transcript: Transcript, engines: Engines) -> Ingested | None:
    """None if nothing in it is new. No lock is held while a model works: the update is proposed on a
    snapshot and applied to the latest state."""
    while True:
        with store.reading() as db:
            sent = sendable(db, transcript)
            if not sent.part.is_new:
                return None
            start, forgets = seeded(db).state, tombstones.count(db)
        if len(sent.text.encode()) > MAX_CONVERSATION_BYTES:
            raise UnreadableError(f"The conversation is over the limit of {MAX_CONVERSATION_BYTES // MB} MB of text.")
        scope = (sent.part.end,)
        summarizer, updater = Caller(engines.summary, scope), Caller(engines.update, scope)
        step = await take_step(start, sent.conversation, summarizer, updater, subject=subject())
        if step.update is None:
            raise UnreadableError(f"{step.exchanges[-1].complaint()} Nothing was saved.")
        provenance = provenance_of(start, step, scope, engines.summary, engines.update)
        with store.writing() as db:
            if sendable(db, transcript) != sent or tombstones.count(db) != forgets:
                continue  # Meanwhile some of it was ingested elsewhere, or something was forgotten.
            latest = seeded(db)
            after = step.applied_to(latest.state)
            if back := {n for n in after.notes if tombstones.is_buried(db, "note", plain_text(n.quote).encode())}:
                after = after.replace(notes=[n for n in after.notes if n not in back or n in latest.state.notes])
            history = with_snapshot(latest.history, after, step.date, str(engines.update))
            change = states.save(db, "ingest", after, history)
            cursors.mark_read(db, sent.part, change)
            run = log_run(db, sent, step, provenance, latest.state, after, change)
        return Ingested(run, step, latest.state, after, sent.part.resumed)
