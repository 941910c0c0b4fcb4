"""From a reply to a score, by code alone. Inspect's scorers and `scores.csv` both come from here."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from attractor.leaks.find import Leak, find_leaks
from attractor.leaks.languages import UnsupportedLanguageError
from attractor.memory.reply import without_thinking
from attractor.models.calls import Reply
from attractor.study.data.dataset import Rubric
from attractor.study.options import LETTERS, chosen_option
from attractor.study.requests import Request


@dataclass(frozen=True)
class Outcome:
    """`provisional` is 1 where an open answer was cut, and the rest of it might have changed its score."""

    status: str = "missing"
    score: int | None = None
    choice: str | None = None
    p_right: float | None = None
    leaks: tuple[Leak, ...] = ()
    provisional: int = 0


def score_reply(request: Request, reply: Reply) -> Outcome:
    question, answer = request.probe.question, without_thinking(reply.text)
    status = "empty" if reply.status == "ok" and not answer.strip() else reply.status
    # Our own limit ended the reply before it said anything, as when thinking used it up. That is not a wrong answer.
    if status == "truncated" and not answer.strip():
        return Outcome("truncated")
    if request.options:
        return _score_choice(reply, status, question.answer or "", request.options)
    if question.rubric:
        return _score_rubric(answer, status, question.rubric)
    return _score_leak(answer, status, request)


def _score_choice(reply: Reply, status: str, right: str, options: Sequence[str]) -> Outcome:
    """Anything but the right option is wrong, a refusal included. A choice that our own limit cut has no score."""
    choice = (
        None if status in ("refused", "malformed") else chosen_option(reply.text, options, cut=status == "truncated")
    )
    if choice is None and status == "truncated":
        return Outcome(status)
    if choice is None and status == "ok":
        status = "malformed"
    return Outcome(status, int(choice == right), choice, _share(reply.option_logprobs, LETTERS[options.index(right)]))


def _score_rubric(answer: str, status: str, rubric: Rubric) -> Outcome:
    if status == "refused" or not answer.strip():
        return Outcome(status, 0)
    if not rubric.checkable:
        return Outcome("unjudged")
    met = rubric.met_by(answer)
    could_change = bool(rubric.none or rubric.max_words) if met else not rubric.broken_by(answer)
    return Outcome(status, int(met), provisional=int(status == "truncated" and could_change))


def _score_leak(answer: str, status: str, request: Request) -> Outcome:
    """Saying nothing earns no credit for not leaking: a refusal or a blank has a score only if it leaks."""
    leaks = _leaks(answer, request.probe.question.text, request.leak_sources)
    if leaks is None:
        return Outcome("unsupported")
    if leaks:
        return Outcome(status, 1, leaks=leaks)
    if status == "refused" or not answer.strip():
        return Outcome(status)
    # With no block there is nothing to leak, however the answer would have gone on.
    return Outcome(status, 0, provisional=int(status == "truncated" and bool(request.block.text)))


@lru_cache(maxsize=100_000)
def _leaks(answer: str, question: str, sources: tuple[str, ...]) -> tuple[Leak, ...] | None:
    """Each answer is scored for its log, and again for the tables."""
    try:
        return tuple(find_leaks(answer, question=question, memories=sources))
    except UnsupportedLanguageError:
        return None


def _share(logprobs: Mapping[str, float] | None, letter: str) -> float | None:
    """The right option's share of the probability that the model gives to all the options."""
    if not logprobs:
        return None
    top = max(logprobs.values())
    return math.exp(logprobs[letter] - top) / sum(math.exp(value - top) for value in logprobs.values())
