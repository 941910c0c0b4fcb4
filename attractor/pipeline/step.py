"""One conversation through all the stages."""

from pydantic import AwareDatetime

from attractor.digest import digest
from attractor.memory.keywords import consolidated, due_for_consolidation
from attractor.memory.notes import Revision, file_notes
from attractor.memory.record import Record
from attractor.memory.rules import apply_update
from attractor.memory.state import State
from attractor.memory.update import Update
from attractor.models.calls import ProviderError
from attractor.models.names import is_embedded
from attractor.pipeline.consolidation import consolidate
from attractor.pipeline.proposal import propose_update
from attractor.pipeline.revisions import named_revisions, sure_revisions
from attractor.pipeline.stage import Caller, Exchange
from attractor.pipeline.summary import NoteStyle, Summary, summarize
from attractor.sources.conversation import Conversation


class Step(Record):
    """What the models made of one conversation. It can be applied to any state, with no further call.

    `source` is the conversation's hash.
    """

    conversation: str
    date: AwareDatetime
    source: str
    summary: Summary | None = None
    dropped_notes: int = 0
    update: Update | None = None
    revisions: tuple[Revision, ...] = ()
    consolidations: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 (pydantic copies defaults)
    exchanges: tuple[Exchange, ...] = ()

    def applied_to(self, state: State) -> State:
        """A failed stage costs only its own part: without an update, notes are still kept, unfiled."""
        if self.update:
            state = apply_update(state, self.update, at=self.date)
        if self.summary:
            state = file_notes(state, self.summary.notes, self.update.filings if self.update else (), self.revisions)
        for basin in due_for_consolidation(state):
            if basin.id in self.consolidations:
                state = consolidated(state, basin.id, self.consolidations[basin.id])
        return state


async def read_conversation(
    conversation: Conversation, caller: Caller, style: NoteStyle | None = None, subject: str | None = None
) -> Step:
    """A step as far as its summary."""
    read = await summarize(conversation, caller, style, subject)
    return Step(
        conversation=conversation.id,
        date=conversation.date,
        source=digest(conversation),
        summary=read.summary,
        dropped_notes=read.dropped_notes,
        exchanges=read.exchanges,
    )


async def take_step(
    state: State,
    conversation: Conversation,
    summarizer: Caller,
    updater: Caller,
    style: NoteStyle | None = None,
    subject: str | None = None,
) -> Step:
    return await finish_step(state, await read_conversation(conversation, summarizer, style, subject), updater)


async def finish_step(state: State, step: Step, updater: Caller) -> Step:
    """From its summary on."""
    if step.summary is None:
        return step
    update, exchange = await propose_update(state, step.summary, updater)
    if update is None or is_embedded(updater.model):  # Small models name notes to replace at random.
        revisions = sure_revisions(step.summary.notes, state.notes)
    else:
        revisions = named_revisions(step.summary.notes, state.notes, update.filings)
    step = step.replace(update=update, revisions=revisions, exchanges=(*step.exchanges, exchange))
    for basin in due_for_consolidation(step.applied_to(state)) if update else ():
        try:
            keywords, exchange = await consolidate(basin, updater)
        except ProviderError:
            if updater.journal:
                raise  # A study's build resumes here, and must not depend on when an outage struck.
            break  # The basin is still due after the next conversation.
        merged = {**step.consolidations, basin.id: keywords} if keywords else step.consolidations
        step = step.replace(consolidations=merged, exchanges=(*step.exchanges, exchange))
    return step
