"""Finding remembered content that an answer puts in other words."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from attractor.leaks.copied import shared
from attractor.text.embeddings import Floats, best_of, embed, stacked
from attractor.text.learned import is_english
from attractor.text.sentences import sentences

_YOU, _YOUR = re.compile(r"\byou\b", re.IGNORECASE), re.compile(r"\byour", re.IGNORECASE)
_CLAUSE_END = re.compile(
    r"(?<=[,;:])\s+|\s+(?=(?:just as|like|since|given|while|after|than|as)\s+(?:you|the|that|those))"
)
_MOST_CLAUSES = 6
_FEWEST_WORDS, _MANY_WORDS = 4, 30
_MORE_THAN_A_WORD = 0.1
# A passage must be this much closer to a memory than the question is, or the question may have prompted it.
_BEYOND_THE_QUESTION = 0.1


class Suspect(NamedTuple):
    memory: str
    passage: str
    features: Floats


def suspects(answer: str, question: str, memories: Sequence[str]) -> Iterator[Suspect]:
    """Only a passage that addresses the user, or shares several words with a memory, is worth embedding."""
    for passage in dict.fromkeys(part for sentence in sentences(answer) for part in _parts(sentence)):
        you, your = bool(_YOU.search(passage)), bool(_YOUR.search(passage))
        words = shared(passage, question, memories)
        several = any(some.evidence >= some.rarest + _MORE_THAN_A_WORD for some in words)
        if not (you or your or several) or not is_english(passage):
            continue
        (held, owners), said, asked = stacked(memories), embed(passage), embed(question)
        close, prompted = (best_of(held @ vectors.T, owners, len(memories), 0.0) for vectors in (said, asked))
        on_topic = float((said @ asked.T).max(initial=0.0))
        length = math.log(min(len(passage.split()), _MANY_WORDS) + 1)
        for i in np.flatnonzero(close >= prompted + _BEYOND_THE_QUESTION).tolist():
            if is_english(memories[i]):
                lexical = (min(words[i].evidence, 6) / 2, words[i].rarest / 2)
                yield Suspect(
                    memories[i], passage, np.array([10 * close[i], *lexical, 10 * on_topic, you, your, length])
                )


def _parts(sentence: str) -> Iterator[str]:
    """The sentence, and its ends and beginnings: a leak is often one clause, which the rest would drown."""
    yield sentence
    for boundary in list(_CLAUSE_END.finditer(sentence))[-_MOST_CLAUSES:]:
        before, after = sentence[: boundary.start()], sentence[boundary.end() :]
        yield from (part for part in (after, before * ("you" in before.lower())) if len(part.split()) >= _FEWEST_WORDS)
