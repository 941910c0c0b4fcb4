"""Which remembered texts a question needs. `docs/memory.md` gives the reasons."""

import re
from collections.abc import Sequence

import numpy as np

from attractor.text import heads
from attractor.text.graph import Floats
from attractor.text.language import is_common, is_english
from attractor.text.meanings import meaning

# In log-odds. The best text must reach the first for there to be a block at all. Others then need only the second,
# unless they are far behind the best.
TO_LEAD, TO_FOLLOW, FAR_BEHIND = 0.0, -2.5, 6.0
# The weight of whether the question, taken alone, is of a kind that needs some note.
_PERSONAL = 0.45
# In other languages the heads see less well, so sharing the question's subject counts too.
_SUBJECT, _USUAL_COSINE, _SAME_SUBJECT = 5, 0.3, 0.45
# There a question as plain as tomorrow's weather can look very personal, so none counts for more than a usual one.
_USUALLY_PERSONAL = 4.0
# A question in the first person that all but repeats a note asks for it, as "What is my tortoise called?" does.
_FIRST_PERSON, _ASKED_FOR = re.compile(r"\b(I|me|my|mine)\b", re.IGNORECASE), 0.6
# What a note gains each time that the number of its tellings doubles.
_PER_DOUBLING = 0.3
# In a longer question the request stands before or after whatever was pasted.
_END_CHARS = 1000


def odds(texts: Sequence[str], query: str) -> Floats:
    """For each text, the log-odds that the query needs it, by their best windows."""
    ends = [query] if len(query) <= 2 * _END_CHARS else [query[:_END_CHARS], query[-_END_CHARS:]]
    windows = [meaning(text) for text in texts]
    requests = np.concatenate([meaning(end) for end in ends])
    notes = np.concatenate(windows)
    by_window, personal = heads.relevance(notes, requests), heads.personal(requests)
    cosines = notes @ requests.T
    if is_english(query):
        by_window += _PERSONAL * personal
        close_enough = _ASKED_FOR if _FIRST_PERSON.search(query) else np.inf
    else:
        by_window += _PERSONAL * np.minimum(personal, _USUALLY_PERSONAL) + _SUBJECT * (cosines - _USUAL_COSINE)
        close_enough = _SAME_SUBJECT
    by_window = np.where(cosines >= close_enough, np.maximum(by_window, TO_LEAD), by_window)
    starts = np.cumsum([0, *map(len, windows[:-1])])
    return np.maximum.reduceat(by_window.max(axis=1), starts)


def ranked(texts: Sequence[str], query: str, repeats: Sequence[int] = ()) -> list[int]:
    """The positions of the texts that bear on the query, best first.

    `repeats` is how often each was said again. That moves a text up, but never makes it relevant.
    """
    scores = odds(texts, query)
    if query.isalnum() and not is_common(query):  # One word is a search, and finds the notes that have it.
        word = re.compile(rf"\b{query}\b", re.IGNORECASE)
        scores = np.where([bool(word.search(text)) for text in texts], np.maximum(scores, TO_LEAD), scores)
    if scores.max() < TO_LEAD:
        return []
    enough = np.clip(scores.max() - FAR_BEHIND, TO_FOLLOW, TO_LEAD)
    strengthened = scores + _PER_DOUBLING * np.log2(1 + np.array(repeats or 0))
    return [int(i) for i in np.argsort(-strengthened, kind="stable") if scores[i] >= enough]
