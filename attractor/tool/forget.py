"""Forgetting a note, a conversation or some words, everywhere in the store and for good."""

from collections.abc import Sequence
from dataclasses import dataclass

from attractor.errors import AttractorError
from attractor.memory.state import Note
from attractor.store import runs, scrub, tombstones
from attractor.store.store import Store, seeded
from attractor.text.phrases import Redactor, phrase_of

_SHORTEST_ID = 8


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
        held, logged = scrub.every_note(db), list(runs.all_runs(db))
        conversations = _conversations(target, held, logged)
        notes = [note for note in held if note.id == target or note.conversation in conversations]
        texts = []
        if not notes and not conversations:
            if (words := phrase_of(target)) is None:
                raise AttractorError("Name a note's id, a conversation's hash, or the words to forget.")
            texts = [target]
            notes = [note for note in held if Redactor([words]).finds(note.text, note.quote)]
        # Only hashes are kept, to take the same words out of any conversation that is ingested later.
        texts += [text for note in notes for text in (note.text, note.quote)]
        tombstones.bury_phrases(db, filter(None, map(phrase_of, texts)))
        for name in conversations:
            tombstones.bury(db, "conversation", name.encode())
        result = scrub.scrub(db, tombstones.redactor(db), notes, conversations)
        if not any(result):
            raise AttractorError(f"Nothing in the memory matches '{target}'. Words are matched whole.")
        changed = seeded(db).state.replace(notes=()) != before.replace(notes=())
    store.vacuum()
    return Forgotten(list({note.id: note for note in result.notes}.values()), result.deleted, result.blanked, changed)


def _conversations(target: str, notes: Sequence[Note], logged: Sequence[runs.Run]) -> set[str]:
    """The conversation whose id, or one of whose transcript hashes, starts so."""
    names = [(note.conversation, note.conversation) for note in notes]
    for run in logged:
        name = scrub.conversation_of(run)
        names += [(name, name), ((run.record or {}).get("transcript", ""), name)]
    exact = {name for key, name in names if key and key == target}
    found = exact or {name for key, name in names if len(target) >= _SHORTEST_ID and key.startswith(target)}
    if len(found) > 1 and not exact:
        raise AttractorError(f"'{target}' begins the ids of several conversations. Give more of it.")
    return found
