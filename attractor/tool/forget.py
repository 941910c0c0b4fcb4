"""Forgetting a note, a conversation or some words, everywhere in the store and for good."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from attractor.errors import ConflictError, NotFoundError
from attractor.memory.notes import plain_text
from attractor.memory.state import Note
from attractor.store import cursors, runs, scrub, tombstones
from attractor.store.store import Store, seeded
from attractor.text.phrases import Redactor, phrase_of
from attractor.text.words import words

_SHORTEST_ID = 8
# A note's quote may be as short as "Python", which must not take every mention of Python with it.
_FEWEST_WORDS = 3
_A_FEW_NOTES = 3
# On the scale of `Word.rarity`: "tea" and "work" are under it, and "kayak" is over.
_COMMON_WORD = 1.0


class WideForgetError(ConflictError):
    """A forget that needs to be confirmed, with the notes that it would take. Nothing has changed."""

    def __init__(self, notes: Sequence[Note], common: str) -> None:
        barred = f" '{common}' is common, and would be cut from all later conversations too." if common else ""
        super().__init__(f"This would erase {len(notes)} {'note' if len(notes) == 1 else 'notes'} for good.{barred}")
        self.notes = notes


@dataclass(frozen=True)
class Forgotten:
    notes: Sequence[Note]
    runs_deleted: int
    runs_blanked: int
    map_changed: bool


def allow(store: Store, text: str) -> None:
    """Stop cutting forgotten words from later conversations."""
    store.current()
    with store.writing() as db:
        if not ((phrase := phrase_of(text)) and tombstones.unbury_phrase(db, phrase)):
            raise NotFoundError(f"'{text}' is not barred. Give the very words that were forgotten.")


def _is_common(text: str) -> bool:
    """One everyday word, or a phrase of nothing but the very commonest."""
    found = words(text)
    return all(word.rarity < (_COMMON_WORD if len(found) == 1 else 0.01) for word in found)


def forget(store: Store, target: str, *, confirmed: bool = False) -> Forgotten:
    """`target` is a note's id, a conversation's id or transcript hash, or else words."""
    with store.writing() as db:
        before = seeded(db).state
        logged = list(runs.all_runs(db))
        held = list(dict.fromkeys([*scrub.every_note(db), *_undone_notes(db, logged)]))
        conversations = _conversations(db, target, held, logged)
        notes = [note for note in held if note.id == target or note.conversation in conversations]
        texts, common = [], ""
        if not notes and not conversations:
            if (phrase := phrase_of(target)) is None:
                raise NotFoundError("Name a note's id, a conversation's hash, or the words to forget.")
            finder, common = Redactor([phrase]), target if _is_common(target) else ""
            notes = [note for note in held if finder.finds(note.text, note.quote)]
            # An id drops a label's accents, so the same words would not match it.
            texts = [target, *(b.id for b in before.basins if finder.finds(b.label) and not b.label.isascii())]
        said = (text for note in notes for text in (note.text, note.quote))
        texts += [text for text in said if (each := phrase_of(text)) and each.words >= _FEWEST_WORDS]
        # Only hashes are kept, to keep the same words out of whatever is ingested later.
        tombstones.bury_phrases(db, filter(None, map(phrase_of, texts)))
        for note in notes:
            tombstones.bury(db, "note", plain_text(note.quote).encode())
        ends = (run.cursor for run in logged if run.cursor and run.conversation in conversations)
        for name in (*conversations, *ends):
            tombstones.bury(db, "conversation", name.encode())
        result = scrub.scrub(db, texts, notes, conversations)
        if not any(result):
            raise NotFoundError(f"Nothing in the memory matches '{target}'. Words are matched whole.")
        gone = list({note.id: note for note in result.notes}.values())
        if not confirmed and (common or len(gone) > _A_FEW_NOTES):
            raise WideForgetError(gone, common)  # This rolls everything back.
        changed = seeded(db).state.replace(notes=()) != before.replace(notes=())
    store.vacuum()
    return Forgotten(gone, result.deleted, result.blanked, changed)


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
        raise ConflictError(f"'{target}' begins the ids of several conversations. Give more of it.")
    # A comparison of its beginning was logged under a name of its own.
    read = {value for name in found for value in cursors.hashes_of(db, name)}
    return found | {run.conversation for run in logged if run.conversation and run.cursor in read and not run.change}
