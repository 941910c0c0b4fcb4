"""Which earlier notes a new one may repeat, or put out of date."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from attractor.memory.notes import Revision
from attractor.memory.state import Note
from attractor.memory.update import Filing
from attractor.text import heads
from attractor.text.language import is_english
from attractor.text.matching import stems
from attractor.text.meanings import first_windows

# Only this many of the closest notes are looked at in pairs, which bounds the work in a large memory.
_CLOSEST = 20
_RIVALS_PER_NOTE = 2
# The chance of being repeated or replaced at which an earlier note is shown to the update model.
_WORTH_ASKING = 0.05
# Where no model decides, a note goes only at these chances. Keeping one too many costs less than losing one.
SURE_REPEAT, SURE_REPLACEMENT = 0.85, 0.75
# The classifier can take a second allergy for a change of the first, so it is not trusted with such notes.
_VITAL = re.compile(
    r"allerg|intoleran|anaphyla|co?eliac|diabet|epilep|asthma|pregnan|diagnos|prescri|medic|\bmeds\b|\bpills?\b"
    r"|\btablets\b|\d\s?mg\b|\bcan(?:['’]?t|not) (?:eat|have|take)\b",
    re.IGNORECASE,
)
_AN_END = re.compile(
    r"\b(?:(?:gave|given) up|quit|stopped|no longer|(?:do not|don['’]t|not)\b(?=.*any ?more)|any ?more|sold)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Rival:
    """A held note, with the chances that the later of it and a new one repeats or replaces the other."""

    note: Note
    repeats: float
    replaces: float


def ends(earlier: str, later: str) -> bool:
    """Whether the later text only says that something in the earlier has ended, which the classifier often misses."""
    what = stems(_AN_END.sub(" ", later)) if _AN_END.search(later) and re.match(r"(?i)(?:I|we)\b", later) else None
    is_whole = bool(_VITAL.search(later)) or not _VITAL.search(earlier)
    return bool(what and what <= stems(earlier) and is_whole and not _AN_END.search(earlier))


def rivals_of(notes: Sequence[Note], held: Sequence[Note]) -> list[list[Rival]]:
    """For each new note, its likeliest rivals among the held ones and the new ones before it."""
    everything = [*held, *notes]
    vectors = first_windows([note.text for note in everything] if notes else [])
    found = []
    for position, note in enumerate(notes, len(held)):
        closest = np.argsort(-(vectors[:position] @ vectors[position]), kind="stable")[:_CLOSEST]
        # An old conversation may be read after a newer one.
        is_earlier = np.array([everything[i].date <= note.date for i in closest], bool)[:, None]
        earlier = np.where(is_earlier, vectors[closest], vectors[position])
        later = np.where(is_earlier, vectors[position], vectors[closest])
        rivals = []
        for i, (adds, repeats, replaces) in zip(closest, heads.relations(earlier, later).tolist(), strict=True):
            first, second = sorted((everything[i], note), key=lambda each: each.date)
            if ends(first.text, second.text):
                rivals.append(Rival(everything[i], 0.0, 1.0))
            elif 1 - adds >= _WORTH_ASKING:
                rivals.append(Rival(everything[i], repeats, replaces))
        found.append(sorted(rivals, key=lambda rival: -rival.repeats - rival.replaces)[:_RIVALS_PER_NOTE])
    return found


def is_sure(earlier: Note, later: Note, repeats: float, replaces: float) -> bool:
    """Whether the earlier note may go, at these chances.

    One that is vital, in another language or in a model's words goes only for a note that has all its words. Those
    in a model's words all start alike, and so pass for repeats of each other.
    """
    if ends(earlier.text, later.text):
        return True
    if _VITAL.search(earlier.text) or not is_english(earlier.text) or earlier.text != earlier.quote:
        return repeats >= SURE_REPEAT and stems(earlier.text) <= stems(later.text)
    return repeats >= SURE_REPEAT or replaces >= SURE_REPLACEMENT


def _revision(number: int, note: Note, rival: Rival) -> Revision:
    """The classifier can take "I live in Leeds" for a repeat of "I live in York". A repeat shares a word."""
    is_repeat = rival.repeats > rival.replaces and bool(stems(note.text) & stems(rival.note.text))
    return Revision(note=number, other=rival.note.id, is_repeat=is_repeat)


def sure_revisions(notes: Sequence[Note], held: Sequence[Note]) -> list[Revision]:
    """What the classifier alone is sure of: at most one for each new note."""
    revisions = []
    for number, rivals in enumerate(rivals_of(notes, held), 1):
        for rival in rivals[:1]:
            earlier, later = sorted((rival.note, notes[number - 1]), key=lambda note: note.date)
            if is_sure(earlier, later, rival.repeats, rival.replaces):
                revisions.append(_revision(number, notes[number - 1], rival))
    return revisions


def named_revisions(notes: Sequence[Note], held: Sequence[Note], filings: Sequence[Filing]) -> list[Revision]:
    """What an update model named. Only a rival counts, since a model that may name any note names some at random."""
    named = {(filing.note, filing.replaces) for filing in filings if filing.replaces}
    revisions = []
    for number, rivals in enumerate(rivals_of(notes, held) if named else (), 1):
        for rival in rivals:
            if (number, rival.note.id) in named:
                revisions.append(_revision(number, notes[number - 1], rival))
    return revisions
