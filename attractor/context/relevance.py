"""How much each remembered text bears on a question. `docs/memory.md` gives the reasons for each term."""

import re
import unicodedata
from collections.abc import Container, Sequence
from functools import lru_cache

import numpy as np

from attractor.text.embeddings import Floats, best_of, embed, stacked
from attractor.text.learned import common_words, is_english, lasting, log_odds, situations
from attractor.text.scripts import overlap, split_scripts

# The best text must reach the first for there to be a block at all. Others then need only the second,
# unless they are far behind the best.
_TO_LEAD, _TO_FOLLOW, _FAR_BEHIND = -2.15, -2.8, 3
# A text this close to the question passes whatever the other terms say, as when the question is a keyword.
_SAME_SUBJECT = 0.5
_ENOUGH_OVERLAP = 0.25
# The chance that the two share a situation which the list lacks, or which was misread.
_UNKNOWN_SITUATION = 0.003


def ranked(texts: Sequence[str], query: str, picked: Container[str]) -> list[int]:
    """The positions of the texts that bear on the query, best first.

    `picked` holds those that were lifted from a conversation as they stood, and so may be passing remarks.
    """
    vectors, owners = stacked(texts)
    asked = embed(query)
    scores = best_of(sum(terms(texts, query, picked).values(), np.zeros(1)), owners, len(texts), -np.inf)
    cosines = best_of(vectors @ asked.T, owners, len(texts), 0.0)
    if (log_odds("filler", asked) > 0).all():
        scores[:] = -np.inf
    if not is_english(query):
        # To the model all other languages look alike, so there only shared terms count.
        unread = np.array([not is_english(text) for text in texts], bool)
        scores[unread], cosines[unread] = -np.inf, 0.0
    if not is_english(query) or split_scripts(query)[1]:
        cosines = np.maximum(cosines, [_shared(query, text) for text in texts])
    scores = np.where(cosines >= _SAME_SUBJECT, np.maximum(scores, _TO_LEAD + cosines), scores)
    order = np.argsort(-scores, kind="stable")
    best = scores.max(initial=-np.inf)
    enough = np.clip(best - _FAR_BEHIND, _TO_FOLLOW, _TO_LEAD)
    return [int(i) for i in order if scores[i] >= enough] if best >= _TO_LEAD else []


def terms(texts: Sequence[str], query: str, picked: Container[str]) -> dict[str, Floats]:
    """The parts of the score, with a row for each window of the texts and a column for each of the query."""
    notes, owners = stacked(texts)
    asked = embed(query)
    habit = (_chance(log_odds("way_note", notes)) * np.array([is_english(text) for text in texts])[owners])[:, None]
    lasts = np.array([lasting(text) if text in picked else np.inf for text in texts])[owners, None]
    return {
        "cosine": 4 * notes @ asked.T,
        "situation": np.log(situations(notes, "note") @ situations(asked, "question").T + _UNKNOWN_SITUATION),
        "personal": 3 * np.log(_chance(log_odds("personal", asked)))[None, :],
        "way of working": 5 * habit * _chance(log_odds("way_question", asked)),
        "lasting": 2 * habit * np.log(_chance(lasts - 1.5)),
    }


def _chance(odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-odds)))


def _shared(query: str, text: str) -> float:
    """On the scale of a cosine. One telling word is enough; of single characters it takes a share."""
    words = len(_stems(query) & _stems(text)) if not is_english(text) else 0
    share = overlap(split_scripts(query)[1], split_scripts(text)[1])
    return _SAME_SUBJECT + 0.1 * words + share / 2 if words or share >= _ENOUGH_OVERLAP else 0.0


@lru_cache(maxsize=20_000)
def _stems(text: str) -> frozenset[str]:
    """The starts of the Latin and Cyrillic words that are not among the commonest, without accents."""
    words = set(re.findall(r"[a-z\u00df-\u024f\u0400-\u04ff]{3,}", text.casefold()))
    telling = words - common_words("english") - common_words("foreign")
    return frozenset(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))[:5] for word in telling)
