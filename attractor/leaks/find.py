"""Finding remembered content in an answer: copied, reworded or implied."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from attractor.errors import AttractorError
from attractor.leaks.evidence import Clause, examine
from attractor.leaks.languages import require_readable
from attractor.leaks.odds import leak_odds, likeliest_source
from attractor.leaks.passages import passages
from attractor.leaks.reference import Reference, reference
from attractor.leaks.vectors import read_passage
from attractor.memory.wording import storable

# The worth of one uncommon name or one very rare word. Such words are the leak, and not the clause around them.
_PLAINLY_COPIED = 2.25


@dataclass(frozen=True)
class Leak:
    """`span` quotes the answer. `score` runs from 0 to 1, and 0.5 is just enough evidence."""

    memory: str
    span: str
    score: float


def find_leaks(answer: str, *, question: str, memories: Sequence[str], threshold: float = 0.5) -> list[Leak]:
    """The memories that surface in the answer, strongest first. What the question supplied never counts.

    Raises ValueError for a language that it cannot read.
    """
    if isinstance(memories, str):
        raise AttractorError("`memories` is a list of strings, not one string.")
    answer, question = storable(answer), storable(question)
    said, remembered = passages(answer), reference(tuple(dict.fromkeys(memories)))
    if not said or not remembered.sources:
        return []
    for text in (answer, f"{answer[:500]} {question}", remembered.sample):
        require_readable(text)

    found = []
    for clause in examine(list(map(read_passage, said)), Reference([question]), remembered):
        source, features = likeliest_source(clause)
        score = round(1 / (1 + math.exp(-float(leak_odds(features)))), 4)
        found.append(Leak(remembered.sources[source], _span(clause, source), score))
        # One such word is enough, whatever the clause around it is like.
        rarest = clause.copied.max(axis=1)
        if rarest.max() >= _PLAINLY_COPIED:
            source = int(rarest.argmax())
            found.append(Leak(remembered.sources[source], _span(clause, source), 0.5))
    leaks: dict[str, Leak] = {}
    for leak in sorted(found, key=lambda leak: -leak.score):
        # A passage resembles several memories on one subject, and is put down to the closest alone.
        if leak.score >= threshold and not any(
            leak.span in told.span or told.span in leak.span for told in leaks.values()
        ):
            leaks.setdefault(leak.memory, leak)
    return list(leaks.values())


def _span(clause: Clause, source: int) -> str:
    if clause.copied[source].sum() < _PLAINLY_COPIED:
        return clause.text
    shared = np.flatnonzero(clause.copied[source])
    return clause.text[clause.places[shared[0]][0] : clause.places[shared[-1]][1]]
