"""Checking a note's quote, and filing notes in the map."""

import html
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from attractor.memory.state import Note, State
from attractor.memory.update import Filing
from attractor.memory.wording import one_line

MAX_NOTES_PER_BASIN = 50
MAX_UNFILED_NOTES = 200

_PLAIN_MARKS = str.maketrans("‘’“”–—", "''\"\"--")


def plain_text(text: str) -> str:
    """The text without what people vary freely: case, spacing and the style of quotation marks."""
    plain = unicodedata.normalize("NFKC", html.unescape(text)).translate(_PLAIN_MARKS)
    return one_line(plain).casefold().strip("\"'. ")


def is_quoted(quote: str, user_turns: Iterable[str]) -> bool:
    """Whether the user wrote these words, give or take case, spacing and the style of quotation marks."""
    wanted = plain_text(quote)
    return any(c.isalnum() for c in wanted) and any(wanted in plain_text(turn) for turn in user_turns)


def file_notes(state: State, notes: Sequence[Note], filings: Sequence[Filing] = ()) -> State:
    """Add the notes, each under the basin that its filing names, or else unfiled.

    A note takes the place of the one it replaces, and of any with the same text, unless that one is
    newer. A basin over its cap loses its oldest notes.
    """
    basins = {basin.id for basin in state.basins}
    filing_of = {filing.note: filing for filing in reversed(filings)}
    kept = {plain_text(note.text): note for note in state.notes}
    key_of = {note.id: key for key, note in kept.items()}
    for number, note in enumerate(notes, 1):
        filing = filing_of.get(number, Filing(note=number))
        replaced = key_of.pop(filing.replaces or "", None)
        if replaced in kept and kept[replaced].date <= note.date:
            del kept[replaced]
        key = plain_text(note.text)
        twin = kept.get(key)
        if twin is None or twin.date <= note.date:
            basin = filing.basin if filing.basin in basins else twin.basin if twin else None
            kept[key] = note.replace(basin=basin)
    return state.replace(notes=_capped(sorted(kept.values(), key=lambda note: note.date)))


def _capped(oldest_first: Sequence[Note]) -> list[Note]:
    left = Counter(note.basin for note in oldest_first)
    kept = []
    for note in oldest_first:
        if left[note.basin] <= (MAX_UNFILED_NOTES if note.basin is None else MAX_NOTES_PER_BASIN):
            kept.append(note)
        left[note.basin] -= 1
    return kept
