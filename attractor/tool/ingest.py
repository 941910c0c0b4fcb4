"""Taking one conversation into the store."""

from dataclasses import dataclass
from sqlite3 import Connection

from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.memory.notes import plain_text
from attractor.memory.state import State
from attractor.pipeline.stage import Caller
from attractor.pipeline.step import Step, finish_step, read_conversation
from attractor.pipeline.summary import SUMMARY_CHARS, Summary
from attractor.sources.conversation import Recounted, Transcript
from attractor.sources.limits import MAX_CONVERSATION_BYTES, MB
from attractor.sources.original import with_snapshot
from attractor.store import cursors, receipts, states, tombstones
from attractor.store.receipts import Mark, Receipt
from attractor.store.store import Store, seeded
from attractor.tool.engines import Engines
from attractor.tool.provenance import log_run, provenance_of
from attractor.tool.recall import subject, use_stored_vectors, without_held_credentials
from attractor.tool.sending import Sendable, sendable


class UnreadableError(AttractorError):
    """This conversation gave no update. Nothing of it was saved, and others may still succeed."""


@dataclass(frozen=True)
class Ingested:
    run: int
    step: Step
    before: State
    after: State
    resumed: bool

    @property
    def receipt(self) -> Receipt:
        assert self.step.update is not None
        known, update = {basin.id for basin in self.before.basins}, self.step.update
        pairs = {frozenset((link.source, link.target)) for link in update.new_connections}
        touched = sum(entry.id in known for entry in update.basin_updates)
        return Receipt(self.run, touched, sum(pair <= known for pair in pairs), len(self.after.basins) > len(known))


async def ingest(store: Store, transcript: Transcript, engines: Engines, mark: Mark | None = None) -> Ingested | None:
    """None if nothing in it is new, or its `mark` has counted. No lock is held while a model works: the update
    is proposed on a snapshot and applied to the latest state.

    Two conversations can have one summary, so one that is recounted is always new.
    """
    recounted = isinstance(transcript, Recounted)

    def due(db: Connection) -> Sendable | None:
        sent = sendable(db, transcript, again=recounted)
        is_new = not sent.part.forgotten if recounted else sent.part.is_new
        return sent if is_new and not (mark and receipts.find(db, mark)) else None

    while True:
        with store.reading() as db:
            start, forgets, sent = without_held_credentials(seeded(db).state), tombstones.count(db), due(db)
            use_stored_vectors(db)
        if sent is None:
            return None
        if len(sent.text.encode()) > MAX_CONVERSATION_BYTES:
            raise UnreadableError(f"The conversation is over the limit of {MAX_CONVERSATION_BYTES // MB} MB of text.")
        scope = (sent.part.end,)
        summarized = await _summarized(sent, Caller(engines.summary, scope), recounted)
        step = await finish_step(start, summarized, Caller(engines.update, scope))
        if step.update is None:
            raise UnreadableError(f"{step.exchanges[-1].complaint()} Nothing was saved.")
        writer = engines.summary if summarized.exchanges else "the client"
        provenance = provenance_of(start, step, scope, writer, engines.update)
        with store.writing() as db:
            if due(db) != sent or tombstones.count(db) != forgets:
                continue  # Meanwhile some of it was ingested elsewhere, or something was forgotten.
            latest = seeded(db)
            after = step.applied_to(latest.state)
            if back := {n for n in after.notes if tombstones.is_buried(db, "note", plain_text(n.quote).encode())}:
                after = after.replace(notes=[n for n in after.notes if n not in back or n in latest.state.notes])
            history = with_snapshot(latest.history, after, step.date, str(engines.update))
            change = states.save(db, "ingest", after, history)
            if not recounted:
                cursors.mark_read(db, sent.part, change)
            run = log_run(db, sent, step, provenance, latest.state, after, change)
            done = Ingested(run, step, latest.state, after, sent.part.resumed)
            if mark:
                receipts.keep(db, mark, done.receipt)
        return done


async def _summarized(sent: Sendable, caller: Caller, recounted: bool) -> Step:
    """A given summary stands as it is, unless it is too long for the update's prompt."""
    conversation = sent.conversation
    if recounted and len(text := conversation.turns[0].text) <= SUMMARY_CHARS:
        summary = Summary(text=text, vibes=sent.vibes)
        return Step(conversation=conversation.id, date=conversation.date, source=digest(conversation), summary=summary)
    step = await read_conversation(conversation, caller, subject=subject())
    return step.replace(summary=step.summary.replace(vibes=sent.vibes)) if step.summary and sent.vibes else step
