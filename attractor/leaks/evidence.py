"""What speaks for and against a leak, for each clause of an answer and each remembered passage."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from attractor.leaks.passages import clauses
from attractor.leaks.reference import CHANCE_COST, Reference
from attractor.leaks.vectors import Passage, unit, weights
from attractor.text.graph import Floats

# Unrelated words are about this close in sense.
_BACKGROUND = 0.4
_NAME_BONUS = 0.75
# In words. The weights were fitted on few longer ones.
_LONG_ANSWER = 200


class Clause(NamedTuple):
    """`wording` has a row for each word, and `topic` says how the clause stands to the question and to the rest of
    the answer. `closeness` has a row for each remembered passage. So has `copied`, with a column for each word, which
    is found at `places`."""

    text: str
    wording: Floats
    topic: Floats
    closeness: Floats
    copied: Floats
    places: list[tuple[int, int]]


def in_fact_space(meanings: Floats) -> Floats:
    """Unit vectors in which a hint lies near its fact: the ways in which the two typically differ are shrunk."""
    return unit((unit(meanings) - weights()["meaning_centre"]) @ weights()["fact_space"])


def examine(said: list[Passage], question: Reference, memories: Reference) -> Iterator[Clause]:
    facts = in_fact_space(memories.meanings)
    asked = unit(in_fact_space(question.meanings).sum(axis=0))
    fact_in_question = (facts @ in_fact_space(question.meanings).T).max(axis=1, initial=0)
    all_words, word_count = (
        sum(passage.last.sum(axis=0) for passage in said),
        sum(len(passage.words) for passage in said),
    )
    for passage in said:
        senses = passage.senses
        prompted = np.clip((senses @ question.senses.T).max(axis=1, initial=0), 0, 1)
        prompted[[word.stem in question.holders for word in passage.words]] = 1
        unprompted = passage.rarity * (1 - prompted)
        similar = _similar_words(passage, prompted, memories)
        copied = _copied_words(passage, question, memories)
        each_word = in_fact_space(passage.last)
        word_to_fact = facts @ each_word.T - np.maximum(each_word @ asked, 0)
        wording = np.column_stack([passage.middle, prompted, passage.rarity, each_word @ asked])
        whole = in_fact_space(passage.meaning)
        for start, end in clauses(passage.text):
            inside = [i for i, word in enumerate(passage.words) if start <= word.start < end]
            if not inside:
                continue
            meaning = in_fact_space(passage.last[inside].mean(axis=0))
            beyond_question = unit(meaning - (meaning @ asked) * asked)
            new_words = in_fact_space((unprompted[inside] + 1e-3) @ passage.last[inside])
            closeness = [
                *(facts @ vector for vector in (beyond_question, new_words, whole)),
                word_to_fact[:, inside].max(axis=1),
                fact_in_question,
                similar[:, inside].max(axis=1),
                np.sqrt(similar[:, inside].sum(axis=1)),
                copied[:, inside].max(axis=1),
                np.sqrt(copied[:, inside].sum(axis=1)),
            ]
            is_all = len(inside) == word_count
            rest = in_fact_space(all_words - passage.last[inside].sum(axis=0))
            topic = [
                *(meaning @ asked, whole @ asked, 0.3 if is_all else meaning @ rest),
                unprompted[inside].sum() / (passage.rarity[inside].sum() + 0.1),
                *(np.sqrt(unprompted[inside].sum()), np.log(len(inside)), np.log(min(word_count, _LONG_ANSWER))),
                end - start == len(passage.text),
            ]
            yield Clause(
                text=passage.text[start:end],
                wording=wording[inside],
                topic=np.array(topic),
                closeness=np.column_stack(closeness),
                copied=copied[:, inside],
                places=[(passage.words[i].start - start, passage.words[i].end - start) for i in inside],
            )


def _similar_words(passage: Passage, prompted: Floats, memories: Reference) -> Floats:
    """How much closer each word is to one of a memory's than to any of the question's, where both are telling."""
    gain = np.maximum(memories.senses @ passage.senses.T - np.maximum(prompted, _BACKGROUND), 0)
    gain *= np.minimum(memories.rarity[:, None], passage.rarity)
    return np.maximum.reduceat(gain, memories.first_words)


def _copied_words(passage: Passage, question: Reference, memories: Reference) -> Floats:
    """The worth of each word that a memory holds and the question does not. A repeated word counts once."""
    worth = np.zeros((len(memories.sources), len(passage.words)), np.float32)
    seen = set()
    for column, word in enumerate(passage.words):
        if word.stem in question.holders or word.stem in seen:
            continue
        seen.add(word.stem)
        for row, rarity, is_name in memories.holders.get(word.stem, ()):
            if (rarity := min(rarity, float(passage.rarity[column]))) > CHANCE_COST:
                worth[row, column] = rarity - CHANCE_COST + _NAME_BONUS * is_name
    return worth
