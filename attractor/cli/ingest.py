"""`attractor ingest`."""

import asyncio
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
    """Update the memory from a conversation, or from a whole export."""
    from attractor.sources.read import read_source
    from attractor.store.store import Store
    from attractor.tool import sending
    from attractor.tool.recall import index_notes

    store, transcripts = Store.from_environment(), read_source(source, session=session)
    if not preview:
        store.current()  # An unseeded memory is reported before any model is fetched.
    new = []
    for transcript in transcripts:
        if (sent := sending.preview(store, transcript)).part.is_new:
            new.append(transcript)
            if preview:
                heading = f"--- {sent.conversation.date:%Y-%m-%d} {transcript.id}\n" if len(transcripts) > 1 else ""
                verbatim(heading + sent.conversation.text)
    if not new:
        (notice if preview else say)(_NOTHING_NEW)
    elif not preview:
        try:
            _ingest(store, new, model, len(transcripts))
        except AttractorError:
            index_notes(store)  # A paused import has still added notes.
            raise
        index_notes(store)


def _ingest(store: "Store", new: Sequence["Transcript"], model: str | None, total: int) -> None:
    from attractor.tool import ingest as tool
    from attractor.tool.engines import choose_engines

    engines = choose_engines(model)
    notice(f"Summary by {engines.summary}, update by {engines.update}.")
    if total > 1:
        asyncio.run(_import(store, new, engines, total))
    elif done := asyncio.run(tool.ingest(store, new[0], engines)):
        _report(done)
    else:
        say(_NOTHING_NEW)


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
