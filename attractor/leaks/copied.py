"""Finding remembered content in an answer by the uncommon words that the two share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from attractor.text.words import Word, words

# Enough evidence is one very rare word, one uncommon name, or several uncommon words close together.
ENOUGH = 2.25
_NEARBY_WORDS = 12
_NAME_BONUS = 0.75
# A word that continues a copied phrase counts however common it is.
_PHRASE_BONUS = 0.35
# Each separate word pays this, because everyday words meet by chance.
_CHANCE_COST = 0.3


class Shared(NamedTuple):
    """The stretch of a text that shares most with a memory. `rarest` is the rarity of its most telling word."""

    evidence: float = 0.0
    start: int = 0
    end: int = 0
    rarest: float = 0.0


class _Memory(NamedTuple):
    worth: dict[str, float]
    triples: set[tuple[str, ...]]


@lru_cache(maxsize=20_000)
def _read(memory: str) -> _Memory:
    held = words(memory)
    worth = {w.stem: max(0.0, w.rarity - _CHANCE_COST + _NAME_BONUS * w.is_name) if w.rarity else 0.0 for w in held}
    return _Memory(worth, set(zip(*([word.stem for word in held[i:]] for i in range(3)), strict=False)))


def shared(text: str, question: str, memories: Sequence[str]) -> list[Shared]:
    """For each memory. Words of the question never count."""
    said, supplied = words(text), _read(question).worth
    places = defaultdict(list)
    for position, word in enumerate(said):
        if word.stem not in supplied:
            places[word.stem].append(position)
    return [max(_passages(said, places, _read(m)), default=Shared(), key=lambda p: p.evidence) for m in memories]


def _passages(said: Sequence[Word], places: dict[str, list[int]], memory: _Memory) -> Iterator[Shared]:
    hits = []
    for position in sorted(p for stem in memory.worth.keys() & places.keys() for p in places[stem]):
        word = said[position]
        phrase = tuple(word.stem for word in said[max(0, position - 2) : position + 1]) in memory.triples
        if value := memory.worth[word.stem] + _PHRASE_BONUS * phrase:
            hits.append((position, word, value))
    for i, (first, opening, _) in enumerate(hits):
        near = [hit for hit in hits[i : i + _NEARBY_WORDS] if hit[0] < first + _NEARBY_WORDS]
        evidence = sum({word.stem: value for _, word, value in near}.values())
        yield Shared(evidence, opening.start, near[-1][1].end, max(word.rarity for _, word, _ in near))
