"""`attractor ingest`."""

import asyncio
import sys
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from attractor.cli.options import Session, Source
from attractor.cli.terminal import notice, say, table, verbatim
from attractor.cli.updates import update_cells
from attractor.errors import AttractorError

if TYPE_CHECKING:
    from attractor.sources.conversation import Transcript
    from attractor.store.store import Store
    from attractor.tool.engines import Engines
    from attractor.tool.ingest import Ingested

_NOTHING_NEW = "Nothing is new: this has been ingested already, or forgotten."


def ingest(
    source: Source = None,
    session: Session = False,
    model: Annotated[str | None, typer.Option(help="The model for both the summary and the update.")] = None,
    preview: Annotated[bool, typer.Option("--preview", help="Print what would be sent. Calls no model.")] = False,
) -> None:
    """Update the memory from a conversation, or from a whole export. Starts one if there is none."""
    from attractor.sources.read import read_source
    from attractor.sources.skips import Skips
    from attractor.store.store import Store
    from attractor.tool import sending
    from attractor.tool.recall import index_notes

    store, skips = Store.from_environment(), Skips()
    transcripts = read_source(source, session=session, skips=skips)
    new = []
    for transcript in transcripts:
        if (sent := sending.preview(store, transcript)).part.is_new:
            new.append(transcript)
            if preview:
                heading = f"--- {sent.conversation.date:%Y-%m-%d} {transcript.id}\n" if len(transcripts) > 1 else ""
                verbatim(heading + sent.conversation.text)
    try:
        if not new:
            (notice if preview else say)(_NOTHING_NEW)
        elif not preview:
            _ingest(store, new, model, len(transcripts))
    finally:
        if skips or len(transcripts) > 1:
            (notice if preview else say)(f"Conversations read: {len(transcripts):,}. {skips.sentence()}".strip())
        if new and not preview and not isinstance(sys.exception(), KeyboardInterrupt):
            index_notes(store)  # A paused import has still added notes.


def _ingest(store: "Store", new: Sequence["Transcript"], model: str | None, total: int) -> None:
    from attractor.tool import ingest as tool
    from attractor.tool.engines import choose_engines
    from attractor.tool.starting import start_if_empty

    engines = choose_engines(model)
    notice(f"Summary by {engines.summary}, update by {engines.update}.")

    async def read() -> None:
        if started := await start_if_empty(store, new, engines):
            say("There was no memory, so one was started with these basins. `attractor basins` changes them.")
            table(["basin", "about"], [[basin.label, basin.description] for basin in started.basins])
            say()
        if total > 1:
            await _import(store, new, engines, total)
        elif done := await tool.ingest(store, new[0], engines):
            _report(done)
        else:
            say(_NOTHING_NEW)

    asyncio.run(read())


async def _import(store: "Store", new: Sequence["Transcript"], engines: "Engines", total: int) -> None:
    from attractor.progress import progress
    from attractor.tool import ingest as tool

    counts: Counter[str] = Counter()
    try:
        with progress("Ingesting", len(new)) as advance:
            for transcript in new:
                try:
                    done = await tool.ingest(store, transcript, engines)
                    counts["ingested" if done else "known"] += 1
                    counts["partly"] += bool(done and any(exchange.failed for exchange in done.step.exchanges))
                except tool.UnreadableError as error:
                    counts["failed"] += 1
                    notice(f"{transcript.date:%Y-%m-%d} {transcript.id}: {error}")
                advance()
    finally:
        known = total - len(new) + counts["known"]
        say(f"Ingested {counts['ingested']} of {total} conversations; {known} had nothing new.")
        if counts["partly"]:
            say(f"In {counts['partly']} of them, a piece or a consolidation drew no valid reply.")
    if counts["failed"]:
        raise AttractorError(f"{counts['failed']} conversations failed. Run the same command to try them again.")


def _report(done: "Ingested") -> None:
    step, known = done.step, {basin.id for basin in done.before.basins}
    assert step.summary is not None and step.update is not None
    entries = step.update.basin_updates
    added = [note for note in done.after.notes if note not in done.before.notes]
    revised = {revision.other for revision in step.revisions if not revision.is_repeat}
    outdated = [note.text for note in done.before.notes if note.id in revised and note not in done.after.notes]
    cells = {
        "summary": step.summary.text,
        "vibes": ", ".join(step.summary.vibes),
        **update_cells([step.update.replace(basin_updates=[entry for entry in entries if entry.id in known])]),
        "notes": "\n".join(note.text for note in added) or "none",
        **({"out of date": "\n".join(outdated)} if outdated else {}),
        "entropy": f"{done.before.entropy:.3f} to {done.after.entropy:.3f}, {done.after.trajectory}",
    }
    table([f"run {done.run}", "the new part of a resumed conversation" if done.resumed else ""], list(cells.items()))
    if unknown := [entry.id for entry in entries if entry.id not in known]:
        say(f"Ignored, as there is no such basin: {', '.join(unknown)}")
    if step.dropped_notes:
        say(f"Notes dropped for quoting words that you never wrote: {step.dropped_notes}")
    for exchange in step.exchanges:
        if exchange.failed:
            say(exchange.complaint())
