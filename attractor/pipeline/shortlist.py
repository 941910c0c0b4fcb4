"""Which of a user's sentences are worth a note, for models too small to tell.

Such models pick among a conversation's sentences hardly better than chance, so a classifier does it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from attractor.pipeline.pieces import spans
from attractor.sources.conversation import Turn
from attractor.text import heads
from attractor.text.meanings import first_windows

_MIN_BYTES = 10
# The chance of being more than a passing remark that a sentence needs.
ENOUGH = 0.6
_NO_SUBJECT = re.compile(r"(?:(?:and|but|so|no|yes),? )?(?:he|she|they|that(?:['’]s| is| was| one))\b", re.IGNORECASE)
_CODE_BLOCK = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_QUOTATION_MARK = re.compile(r'["“”„«»]')


@dataclass(frozen=True)
class Candidate:
    """`before` is the sentence before it in its turn, if any. `kind` is one of `heads.KINDS`."""

    sentence: str
    before: str
    speaker: str | None
    kind: str
    chance: float


def own_sentences(text: str) -> Iterator[str]:
    """Without what is someone else's: code, lines that start with `>`, and sentences inside a quotation."""
    for line in _CODE_BLOCK.sub("\n", text).splitlines():
        marks, paired = 0, len(_QUOTATION_MARK.findall(line)) % 2 == 0
        for sentence in () if line.lstrip().startswith(">") else spans(line):
            starts_inside, own_marks = marks % 2 == 1, len(_QUOTATION_MARK.findall(sentence))
            marks += own_marks
            # A lone mark, as for inches, opens no quotation.
            if not ((starts_inside or own_marks % 2) and paired):
                yield sentence


def candidates(turns: Sequence[Turn]) -> list[Candidate]:
    """Each of the user's sentences once, in order, with the likeliest way in which it would be worth a note."""
    found: dict[str, Candidate] = {}
    for turn in turns:
        before = ""
        for sentence in own_sentences(turn.text.removeprefix(f"{turn.name}: ")) if turn.role == "user" else ():
            if len(sentence.encode()) >= _MIN_BYTES and sentence not in found:
                *worth, passing = heads.kinds(first_windows([sentence]))[0].tolist()
                kind = heads.KINDS[worth.index(max(worth))]
                if kind == "lasting" and _NO_SUBJECT.match(sentence):
                    kind = "dependent"
                found[sentence] = Candidate(sentence, before, turn.name, kind, 1 - passing)
            before = sentence
    return list(found.values())


def shortlist(turns: Sequence[Turn], most: int) -> list[Candidate]:
    """The likeliest, in the order in which they were said."""
    likely = [candidate for candidate in candidates(turns) if candidate.chance >= ENOUGH]
    best = sorted(likely, key=lambda candidate: -candidate.chance)[:most]
    return [candidate for candidate in likely if candidate in best]
