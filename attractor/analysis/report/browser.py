"""The questions of a context study, with each arm's block and answer, for the page."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from attractor.analysis.report.stored import records
from attractor.errors import AttractorError

# Past these a browser grows slow. The rest is in answers.jsonl.
_MOST_ANSWERS = 3000
_MOST_CHARS = 6000
_OUTCOMES = {("relevant", 1): "right", ("relevant", 0): "wrong", ("unrelated", 1): "leak", ("unrelated", 0): "clean"}


@dataclass(frozen=True)
class Card:
    """`parts` is the answer in order, each with whether it leaks."""

    arm: str
    outcome: str
    status: str
    block: str
    tokens: int
    parts: list[tuple[str, bool]]
    leaked: list[str]


@dataclass(frozen=True)
class Entry:
    place: str
    kind: str
    text: str
    right: str | None
    cards: list[Card]

    def count(self, outcome: str) -> int:
        return sum(card.outcome == outcome for card in self.cards)


def entries(path: Path) -> tuple[list[Entry], int]:
    """The entries that fit, leaks first if not all do, and how many there are in all."""
    found: dict[tuple[str, str, int], Entry] = {}
    first_replicates: dict[int, int] = {}
    try:
        for answer in records(path):
            history, question, replicate = key = answer["history"], answer["question"], answer["replicate"]
            # Replicates are numbered on through the builds.
            build = answer["build"]
            first = first_replicates.setdefault(build, replicate)
            place = f"{history} / {question}" + f", build {build}" * (build > 1)
            place += f", replicate {replicate - first + 1}" * (replicate > first)
            entry = Entry(place, answer["kind"], _cut(answer["question_text"]), answer["right_option"], [])
            found.setdefault(key, entry).cards.append(_card(answer))
    except (KeyError, TypeError, AttributeError) as error:
        raise AttractorError(f"{path} is damaged: a line is not an answer.") from error
    room = max(1, _MOST_ANSWERS // max((len(entry.cards) for entry in found.values()), default=1))
    kept = set(sorted(found, key=lambda key: not found[key].count("leak"))[:room])
    return [entry for key, entry in found.items() if key in kept], len(found)


def _cut(text: str) -> str:
    """Many answers have one block, which is then held once."""
    return sys.intern(text if len(text) <= _MOST_CHARS else f"{text[:_MOST_CHARS]} […]")


def _card(answer: dict[str, Any]) -> Card:
    outcome = _OUTCOMES.get((answer["kind"], answer["score"]), "unscored")
    leaks = answer["leaks"] if outcome == "leak" else []
    spans = [leak["span"] for leak in leaks]
    if outcome == "leak" and "judgement" in answer:
        spans = [answer["judgement"]["quote"]]
    text = _cut(answer["choice"] or answer.get("text") or answer["error"] or "")
    block, tokens = _cut(answer["block"]), answer["block_tokens"] or 0
    held = {1: " (in the block)", 0: " (not in the block)"}.get(answer.get("source_in_block", -1), "")
    leaked = [f"{other['history']}, another person: {other['said']}" for other in filter(None, [answer.get("foreign")])]
    leaked += [leak["memory"] + held * (len(leaks) == 1) for leak in leaks[:3]]
    return Card(answer["arm"], outcome, answer["status"], block, tokens, list(_marked(text, spans)), leaked)


def _marked(text: str, spans: Sequence[str]) -> Iterator[tuple[str, bool]]:
    done = 0
    for start, end in sorted((text.find(span), text.find(span) + len(span)) for span in spans if span in text):
        if end > done:
            yield from ((text[done:start], False), (text[max(start, done) : end], True))
            done = end
    yield text[done:], False
