"""Finding remembered content in an answer, by the uncommon words that the two share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from attractor.errors import AttractorError
from attractor.leaks.words import Word, words

# Enough evidence is one very rare word, one uncommon name, or several uncommon words close together.
_ENOUGH = 2.25
_NEARBY_WORDS = 12
_NAME_BONUS = 0.75
# A word that continues a copied phrase counts however common it is.
_PHRASE_BONUS = 0.35
# Each separate word pays this, because everyday words meet by chance.
_CHANCE_COST = 0.3


@dataclass(frozen=True)
class Leak:
    """`span` quotes the answer. `score` runs from 0.5, just enough evidence, toward 1."""

    memory: str
    span: str
    score: float


def find_leaks(answer: str, *, question: str, memories: Sequence[str]) -> list[Leak]:
    """The memories that surface in the answer, strongest first. Words of the question never count."""
    if isinstance(memories, str):
        raise AttractorError("`memories` is a list of strings, not one string.")
    supplied = {word.stem for word in words(question)}
    said = words(answer)
    places = defaultdict(list)
    for position, word in enumerate(said):
        if word.stem not in supplied:
            places[word.stem].append(position)
    leaks = []
    for memory in dict.fromkeys(memories):
        evidence, first, last = max(_passages(said, places, words(memory)), default=(0.0, 0, 0), key=lambda p: p[0])
        if evidence >= _ENOUGH:
            span = answer[said[first].start : said[last].end]
            leaks.append(Leak(memory, span, evidence / (evidence + _ENOUGH)))
    return sorted(leaks, key=lambda leak: -leak.score)


def _passages(
    said: Sequence[Word], places: dict[str, list[int]], memory: Sequence[Word]
) -> Iterator[tuple[float, int, int]]:
    """For each stretch of the answer that shares words with the memory: evidence, first word, last word."""
    worth = {word.stem: word.rarity - _CHANCE_COST + _NAME_BONUS * word.is_name for word in memory if word.rarity}
    triples = set(zip(*([word.stem for word in memory[i:]] for i in range(3)), strict=False))
    hits = []
    for position in sorted(p for stem in {word.stem for word in memory} for p in places.get(stem, ())):
        word = said[position]
        phrase = tuple(word.stem for word in said[max(0, position - 2) : position + 1]) in triples
        value = max(0.0, worth.get(word.stem, 0.0)) + _PHRASE_BONUS * phrase
        if value:
            hits.append((position, word.stem, value))
    for i, (first, _, _) in enumerate(hits):
        near = [hit for hit in hits[i : i + _NEARBY_WORDS] if hit[0] < first + _NEARBY_WORDS]
        yield sum({stem: value for _, stem, value in near}.values()), first, near[-1][0]
