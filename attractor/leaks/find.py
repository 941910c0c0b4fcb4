"""Finding remembered content in an answer, copied or reworded."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from attractor.errors import AttractorError
from attractor.leaks.copied import ENOUGH, shared
from attractor.leaks.reworded import suspects
from attractor.text.learned import log_odds

# Above even odds, since leaks are rarer in a study than among the answers that the weights were fitted on.
_ENOUGH_ODDS = 0.3


@dataclass(frozen=True)
class Leak:
    """`span` quotes the answer. `score` runs from 0.5, just enough evidence, toward 1."""

    memory: str
    span: str
    score: float


def find_leaks(answer: str, *, question: str, memories: Sequence[str]) -> list[Leak]:
    """The memories that surface in the answer, strongest first. What the question supplied never counts."""
    if isinstance(memories, str):
        raise AttractorError("`memories` is a list of strings, not one string.")
    distinct = list(dict.fromkeys(memories))
    leaks = {
        memory: Leak(memory, answer[words.start : words.end], words.evidence / (words.evidence + ENOUGH))
        for memory, words in zip(distinct, shared(answer, question, distinct), strict=True)
        if words.evidence >= ENOUGH
    }
    told = [leak.span for leak in leaks.values()]
    odds = [(float(log_odds("leak", s.features)) - _ENOUGH_ODDS, s) for s in suspects(answer, question, distinct)]
    for margin, (memory, passage, _) in sorted(odds, key=lambda pair: -pair[0]):
        # A passage resembles several memories on one subject, and is put down to the closest alone.
        if margin >= 0 and memory not in leaks and not any(span in passage or passage in span for span in told):
            leaks[memory] = Leak(memory, passage, 1 / (1 + math.exp(-margin)))
            told.append(passage)
    return sorted(leaks.values(), key=lambda leak: -leak.score)
