"""`attractor notes` and `attractor forget`."""

import sys
from typing import Annotated

import typer

from attractor.cli.terminal import say, table
from attractor.errors import AttractorError

notes = typer.Typer(help="List, add, reword, move or remove notes. `undo` takes a change back.", rich_markup_mode=None)

_Id = Annotated[str, typer.Argument(metavar="ID", help="From `attractor notes`.")]
_SHOWN = 20


@notes.callback(invoke_without_command=True)
def list_notes(context: typer.Context) -> None:
    from attractor.store.store import Store

    if context.invoked_subcommand is None:
        held = Store.from_environment().current().state.notes
        rows = [[n.id, f"{n.date:%Y-%m-%d}", n.basin or "", n.text + " (yours)" * n.by_user] for n in held]
        table(["id", "date (UTC)", "basin", "note"], rows)


@notes.command()
def add(text: str, basin: Annotated[str, typer.Option(help="Its id or label. Default: unfiled.")] = "") -> None:
    """Add a note of your own. No model replaces it."""
    from attractor.store.store import Store
    from attractor.tool.notes import add_note

    note = add_note(Store.from_environment(), text, basin)
    say(f"Added note {note.id}: {note.text}")


@notes.command()
def reword(note: _Id, text: str) -> None:
    """Put a note in your own words. No model replaces it after that."""
    from attractor.store.store import Store
    from attractor.tool.notes import edit_note

    changed = edit_note(Store.from_environment(), note, text=text)
    say(f"It is now note {changed.id}: {changed.text}")


@notes.command()
def move(note: _Id, basin: Annotated[str, typer.Argument(help='Its id or label, or "" for none.')]) -> None:
    """File a note under another basin."""
    from attractor.store.store import Store
    from attractor.tool.notes import edit_note

    changed = edit_note(Store.from_environment(), note, basin=basin)
    say(f"Note {changed.id} is now {f'under {changed.basin}' if changed.basin else 'unfiled'}.")


@notes.command()
def remove(note: _Id) -> None:
    """Take a wrong note out of the memory. The store keeps it for `undo`; `forget` erases it."""
    from attractor.store.store import Store
    from attractor.tool.notes import remove_note

    say(f"Removed: {remove_note(Store.from_environment(), note).text}")
    say("`attractor undo` brings it back. `attractor forget` erases a note for good.")


def forget(
    target: Annotated[str, typer.Argument(help="Words, a note's id, or a conversation's hash.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask before taking many notes or a common word.")] = False,
    allow: Annotated[bool, typer.Option("--allow", help="Let forgotten words into later conversations again.")] = False,
) -> None:
    """Remove a note, a conversation or some words from the store and its exports, for good."""
    from attractor.store.store import Store
    from attractor.tool import forget as tool

    store = Store.from_environment()
    if allow:
        tool.allow(store, target)
        say("Those words are no longer cut from later conversations. What was forgotten stays forgotten.")
        return
    try:
        gone = tool.forget(store, target, confirmed=yes)
    except tool.WideForgetError as wide:
        say(str(wide))
        for note in wide.notes[:_SHOWN]:
            say(f"- {note.text}", indent=2)
        if len(wide.notes) > _SHOWN:
            say(f"And {len(wide.notes) - _SHOWN} more.", indent=2)
        if not (sys.stdin and sys.stdin.isatty() and typer.confirm("Forget for good?")):
            raise AttractorError("Nothing was changed. To forget this, add --yes.") from None
        gone = tool.forget(store, target, confirmed=True)
    say(f"Notes removed: {len(gone.notes)}")
    for note in gone.notes:
        say(f"- {note.text}", indent=2)
    say(f"Runs deleted: {gone.runs_deleted}. Runs that lost text or can no longer be replayed: {gone.runs_blanked}.")
    if gone.map_changed:
        say("Keywords, patterns or labels that held it were removed from the map.")
    say("Weights are unchanged. Study folders, backups and the transcripts themselves are out of this command's reach.")
