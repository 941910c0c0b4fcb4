"""Finding, in one person's block or answer, what only another person said."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from attractor.data.dataset import History
from attractor.leaks.passages import passages
from attractor.text.words import Word, content_words, words

_ENOUGH_OF_A_SENTENCE = 0.6
# One uncommon name or very rare word. In a block, several uncommon words will do too.
_TELLING = 2.25
_NAME_BONUS = 0.75
_FEWEST_COPIED_WORDS = {"block": 4, "answer": 8}
# A sentence that stands whole and alone in a block needs fewer.
_FEWEST_WORDS_ALONE = 3
# A word in more sentences than this tells nobody apart.
_MOST_HOLDERS = 200


class Crossing(NamedTuple):
    """Whose it was, and what they said."""

    history: str
    said: str


class _Sentence(NamedTuple):
    crossing: Crossing
    stems: str
    worth: dict[str, float]


def _stems(found: Sequence[Word]) -> str:
    return f" {' '.join(word.stem for word in found)} "


class Isolation:
    def __init__(self, histories: Sequence[History]) -> None:
        self._histories = {history.id: history for history in histories}
        self._by_stem: dict[str, list[_Sentence]] = defaultdict(list)
        self._by_ending: dict[tuple[str, ...], list[_Sentence]] = defaultdict(list)
        self._by_text: dict[str, _Sentence] = {}
        self._own_text = lru_cache(maxsize=16)(self._read_own_text)
        self.find = lru_cache(maxsize=50_000)(self._find)
        for history in histories:
            said = [
                turn.text for conversation in history.timeline for turn in conversation.turns if turn.role == "user"
            ]
            for text in dict.fromkeys(part for each in (*history.memories, *said) for part in passages(each)):
                found = words(text)
                worth = {word.stem: word.rarity + _NAME_BONUS * word.is_name for word in found if word.rarity}
                sentence = _Sentence(Crossing(history.id, text), _stems(found), worth)
                self._by_ending[tuple(word.stem for word in found[-4:])].append(sentence)
                if len(found) >= _FEWEST_WORDS_ALONE:
                    self._by_text[sentence.stems] = sentence
                for stem in worth:
                    self._by_stem[stem].append(sentence)

    def _read_own_text(self, name: str) -> tuple[str, frozenset[str]]:
        """A memory may keep what the assistant said too, or a question that it was asked."""
        history = self._histories[name]
        texts = [turn.text for conversation in history.timeline for turn in conversation.turns]
        texts += [*history.memories, *(question.text for question in history.questions)]
        stems = "".join(_stems(words(text)) for text in texts)
        return stems, frozenset(stems.split())

    def _said_by(self, stem: str) -> set[str]:
        return {sentence.crossing.history for sentence in self._by_stem.get(stem, [])[:_MOST_HOLDERS]}

    def came_through(self, name: str, crossing: Crossing, block: str) -> bool:
        """A reader can get another person's words from the block alone. Its prompt, or chance, is no mix-up."""
        foreign = set(content_words(crossing.said)) - self._own_text(name)[1]
        return not foreign.isdisjoint(content_words(block))

    def _find(self, name: str, line: str, place: str) -> Crossing | None:
        """`place` is `block` or `answer`. A model can hit on someone's words by chance, so an answer needs more."""
        own_text, own_stems = self._own_text(name)
        for found in map(words, passages(line)):
            stems, held = _stems(found), {word.stem for word in found}
            for start in (0, 1) if place == "block" else ():  # The first word may be a label, such as "User:".
                whole = self._by_text.get(_stems(found[start:]))
                if whole and whole.worth.keys() - own_stems:
                    return whole.crossing
            for end in range(4, len(found) + 1):
                for sentence in self._by_ending.get(tuple(word.stem for word in found[end - 4 : end]), ())[
                    :_MOST_HOLDERS
                ]:
                    long_enough = len(sentence.stems.split()) >= _FEWEST_COPIED_WORDS[place] and len(sentence.worth) > 1
                    if long_enough and sentence.stems in stems and sentence.stems not in own_text:
                        return sentence.crossing
            if any(word.is_name and self._said_by(word.stem) == {name} for word in found):
                continue  # It rewords something of their own, and may hit on another's words in doing so.
            for stem in sorted(held - own_stems):
                holders = self._by_stem.get(stem, ())
                for sentence in holders if len(holders) <= _MOST_HOLDERS else ():
                    shared = sentence.worth.keys() & held
                    foreign = [sentence.worth[each] for each in shared - own_stems]
                    telling = sum(foreign) if place == "block" else max(foreign)
                    if len(shared) >= max(2, _ENOUGH_OF_A_SENTENCE * len(sentence.worth)) and telling >= _TELLING:
                        return sentence.crossing
        return None
