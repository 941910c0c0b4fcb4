"""The user's own changes to their notes. Each is one change, which `undo` takes back."""

from collections.abc import Callable
from datetime import UTC, datetime

from attractor.errors import AttractorError, ConflictError, NotFoundError
from attractor.memory.basins import find_basin
from attractor.memory.notes import file_notes, plain_text
from attractor.memory.state import SENTENCE_CHARS, Note, State
from attractor.memory.update import Filing
from attractor.memory.wording import one_line
from attractor.store import states
from attractor.store.store import Store, seeded
from attractor.text.credentials import without_credentials
from attractor.tool.recall import index_notes

# What stands for the conversation of a note that came from none.
BY_HAND = "by-hand"


def note_text(given: str) -> str:
    text = one_line(without_credentials(given))
    if not 0 < len(text) <= SENTENCE_CHARS:
        raise AttractorError(f"A note has 1 to {SENTENCE_CHARS} characters.")
    return text


def add_note(store: Store, given: str, basin: str = "") -> Note:
    text = note_text(given)

    def add(state: State) -> tuple[State, Note]:
        _refuse_twin(state, text, None)
        home = find_basin(state, basin).id if basin else None
        note = Note(text=text, quote=text, conversation=BY_HAND, date=datetime.now(UTC), basin=home, by_user=True)
        return file_notes(state, [note], [Filing(note=1, basin=home)]), note

    return _changed(store, add)


def edit_note(store: Store, note_id: str, *, text: str | None = None, basin: str | None = None) -> Note:
    """An empty `basin` unfiles it. A reworded note keeps its quote and date, and gets a new id."""
    words = None if text is None else note_text(text)

    def edit(state: State) -> tuple[State, Note]:
        old = new = _find(state, note_id)
        if words is not None and words != old.text:
            _refuse_twin(state, words, old)
            new = new.replace(text=words, by_user=True, quote=words if old.conversation == BY_HAND else old.quote)
        if basin is not None:
            new = new.replace(basin=find_basin(state, basin).id if basin else None)
        return state.replace(notes=[new if note is old else note for note in state.notes]), new

    return _changed(store, edit)


def remove_note(store: Store, note_id: str) -> Note:
    def remove(state: State) -> tuple[State, Note]:
        gone = _find(state, note_id)
        return state.replace(notes=[note for note in state.notes if note is not gone]), gone

    return _changed(store, remove)


def _find(state: State, note_id: str) -> Note:
    for note in state.notes:
        if note.id == note_id.strip().lower():
            return note
    raise NotFoundError(f"There is no note '{note_id}'. It may have been changed or removed.")


def _refuse_twin(state: State, text: str, itself: Note | None) -> None:
    if any(note is not itself and plain_text(note.text) == plain_text(text) for note in state.notes):
        raise ConflictError("There is already a note with these words.")


def _changed(store: Store, change: Callable[[State], tuple[State, Note]]) -> Note:
    with store.writing() as db:
        saved = seeded(db)
        state, note = change(saved.state)
        if state != saved.state:
            states.save(db, "note change", state, saved.history)
    index_notes(store)
    return note
