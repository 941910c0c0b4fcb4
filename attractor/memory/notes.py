"""Checking a note's quote, and filing notes in the map."""

import html
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from attractor.errors import ConflictError
from attractor.memory.record import Record
from attractor.memory.state import MAX_NOTES, Note, State
from attractor.memory.update import Filing
from attractor.memory.wording import one_line

_PLAIN_MARKS = str.maketrans("‘’“”–—", "''\"\"--")


class Revision(Record):
    """The later of two notes repeats or replaces the earlier. `note` counts a summary's from 1; `other` is an id."""

    note: int
    other: str
    is_repeat: bool


def plain_text(text: str) -> str:
    """The text without what people vary freely: case, spacing and the style of quotation marks."""
    plain = unicodedata.normalize("NFKC", html.unescape(text)).translate(_PLAIN_MARKS)
    return one_line(plain).casefold().strip("\"'. ")


def is_quoted(quote: str, user_turns: Iterable[str]) -> bool:
    """Whether the user wrote these words, give or take case, spacing and the style of quotation marks."""
    wanted = plain_text(quote)
    return any(c.isalnum() for c in wanted) and any(wanted in plain_text(turn) for turn in user_turns)


# Every note is looked up again after each conversation.
_key = lru_cache(maxsize=2 * MAX_NOTES)(plain_text)


def file_notes(
    state: State, notes: Sequence[Note], filings: Sequence[Filing] = (), revisions: Sequence[Revision] = ()
) -> State:
    """Add the notes, each under the basin that its filing names, or else unfiled.

    Of two with the same text, or of a revision's two, only the later stays. A repeat strengthens it.
    The user's own note always stays.
    """
    basins = {basin.id for basin in state.basins}
    basin_of = {filing.note: filing.basin for filing in reversed(filings) if filing.basin in basins}
    kept = {_key(note.text): note for note in state.notes}
    key_of = {note.id: _key(note.text) for note in (*state.notes, *notes)} if revisions else {}
    for number, new in enumerate(notes, 1):
        is_repeat = {key_of.get(each.other, ""): each.is_repeat for each in revisions if each.note == number}
        is_repeat[_key(new.text)] = True
        note = new.replace(basin=basin_of.get(number))
        for key in is_repeat:
            if key in kept and not (kept[key].by_user and (note.by_user or not is_repeat[key])):
                note = _merged(kept.pop(key), note, is_repeat[key])
        kept[_key(note.text)] = note
    if len(kept) > MAX_NOTES:
        raise ConflictError(f"A memory holds at most {MAX_NOTES:,} notes. Forget some before adding more.")
    return state.replace(notes=sorted(kept.values(), key=lambda note: note.date))


def _merged(held: Note, new: Note, is_repeat: bool) -> Note:
    is_new_later = held.date <= new.date and not held.by_user
    earlier, later = (held, new) if is_new_later or new.by_user else (new, held)
    # What is said twice in one conversation has not shown that it lasts.
    repeats = earlier.repeats + later.repeats + (held.conversation != new.conversation) if is_repeat else later.repeats
    return later.replace(basin=later.basin if later.by_user else later.basin or earlier.basin, repeats=repeats)
