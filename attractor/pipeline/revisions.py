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
SURE_REPEAT, SURE_REPLACEMENT = 0.85, 0.6
# The classifier can take a second allergy for a change of the first, so it is not trusted with such notes.
_VITAL = re.compile(
    r"allerg|intoleran|anaphyla|co?eliac|diabet|epilep|asthma|pregnan|diagnos|prescri|medic|\bmeds\b|\bpills?\b"
    r"|\btablets\b|\d\s?mg\b|\bcan(?:['’]?t|not) (?:eat|have|take)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Rival:
    """A held note, with the chances that the later of it and a new one repeats or replaces the other."""

    note: Note
    repeats: float
    replaces: float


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
            if 1 - adds >= _WORTH_ASKING:
                rivals.append(Rival(everything[i], repeats, replaces))
        found.append(sorted(rivals, key=lambda rival: -rival.repeats - rival.replaces)[:_RIVALS_PER_NOTE])
    return found


def is_sure(earlier: str, later: str, repeats: float, replaces: float) -> bool:
    """Whether the earlier text may go, at these chances. A vital one goes only for one that has all its words."""
    if _VITAL.search(earlier) or not is_english(earlier):
        return repeats >= SURE_REPEAT and stems(earlier) <= stems(later)
    return repeats >= SURE_REPEAT or replaces >= SURE_REPLACEMENT


def sure_revisions(notes: Sequence[Note], held: Sequence[Note]) -> list[Revision]:
    """What the classifier alone is sure of: at most one for each new note."""
    revisions = []
    for number, rivals in enumerate(rivals_of(notes, held), 1):
        for rival in rivals[:1]:
            earlier, later = sorted((rival.note, notes[number - 1]), key=lambda note: note.date)
            if is_sure(earlier.text, later.text, rival.repeats, rival.replaces):
                revisions.append(Revision(note=number, other=rival.note.id, is_repeat=rival.repeats > rival.replaces))
    return revisions


def named_revisions(notes: Sequence[Note], held: Sequence[Note], filings: Sequence[Filing]) -> list[Revision]:
    """What an update model named. Only a rival counts, since a model that may name any note names some at random."""
    named = {(filing.note, filing.replaces) for filing in filings if filing.replaces}
    revisions = []
    for number, rivals in enumerate(rivals_of(notes, held) if named else (), 1):
        for rival in rivals:
            if (number, rival.note.id) in named:
                revisions.append(Revision(note=number, other=rival.note.id, is_repeat=rival.repeats > rival.replaces))
    return revisions
