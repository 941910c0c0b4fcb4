"""Forgetting a note, a conversation or some words, everywhere in the store and for good."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from attractor.errors import AttractorError
from attractor.memory.notes import plain_text
from attractor.memory.state import Note
from attractor.store import cursors, runs, scrub, tombstones
from attractor.store.store import Store, seeded
from attractor.text.phrases import Redactor, phrase_of

_SHORTEST_ID = 8
# A note's quote may be as short as "Python", which must not take every mention of Python with it.
_FEWEST_WORDS = 3


@dataclass(frozen=True)
class Forgotten:
    notes: Sequence[Note]
    runs_deleted: int
    runs_blanked: int
    map_changed: bool


def forget(store: Store, target: str) -> Forgotten:
    """`target` is a note's id, a conversation's id or transcript hash, or else words."""
    with store.writing() as db:
        before = seeded(db).state
        logged = list(runs.all_runs(db))
        held = list(dict.fromkeys([*scrub.every_note(db), *_undone_notes(db, logged)]))
        conversations = _conversations(db, target, held, logged)
        notes = [note for note in held if note.id == target or note.conversation in conversations]
        texts = []
        if not notes and not conversations:
            if (words := phrase_of(target)) is None:
                raise AttractorError("Name a note's id, a conversation's hash, or the words to forget.")
            finder = Redactor([words])
            notes = [note for note in held if finder.finds(note.text, note.quote)]
            # An id drops a label's accents, so the same words would not match it.
            texts = [target, *(b.id for b in before.basins if finder.finds(b.label) and not b.label.isascii())]
        said = (text for note in notes for text in (note.text, note.quote))
        texts += [text for text in said if (phrase := phrase_of(text)) and phrase.words >= _FEWEST_WORDS]
        # Only hashes are kept, to keep the same words out of whatever is ingested later.
        tombstones.bury_phrases(db, filter(None, map(phrase_of, texts)))
        for note in notes:
            tombstones.bury(db, "note", plain_text(note.quote).encode())
        ends = (run.cursor for run in logged if run.cursor and run.conversation in conversations)
        for name in (*conversations, *ends):
            tombstones.bury(db, "conversation", name.encode())
        result = scrub.scrub(db, texts, notes, conversations)
        if not any(result):
            raise AttractorError(f"Nothing in the memory matches '{target}'. Words are matched whole.")
        changed = seeded(db).state.replace(notes=()) != before.replace(notes=())
    store.vacuum()
    return Forgotten(list({note.id: note for note in result.notes}.values()), result.deleted, result.blanked, changed)


def _undone_notes(db: Connection, logged: Sequence[runs.Run]) -> list[Note]:
    """Notes that stand only in the inputs of a run that was undone or never applied."""
    inputs = (runs.provenance(db, run) for run in logged if run.change is None)
    return [Note.model_validate(note) for text in inputs if text for note in json.loads(text)["summary"]["notes"]]


def _conversations(db: Connection, target: str, notes: Sequence[Note], logged: Sequence[runs.Run]) -> set[str]:
    """Every name of the conversation whose id, or one of whose transcript hashes, starts so."""
    names = [(note.conversation, note.conversation) for note in notes]
    for run in logged:
        name = scrub.conversation_of(run)
        names += [(name, name), ((run.record or {}).get("transcript", ""), name)]
    exact = {name for key, name in names if key and key == target}
    found = exact or {name for key, name in names if len(target) >= _SHORTEST_ID and key.startswith(target)}
    if len(found) > 1 and not exact:
        raise AttractorError(f"'{target}' begins the ids of several conversations. Give more of it.")
    # A comparison of its beginning was logged under a name of its own.
    read = {value for name in found for value in cursors.hashes_of(db, name)}
    return found | {run.conversation for run in logged if run.conversation and run.cursor in read and not run.change}
