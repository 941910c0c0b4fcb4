"""Flaws that would let a study find an effect without a memory, or miss one that is there."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from scipy import stats

from attractor.data.dataset import History, Question
from attractor.data.reference import gives_away
from attractor.text.matching import holds
from attractor.text.words import content_words

# A shortcut must be both unlikely by chance and large enough to matter.
_SIGNIFICANCE = 0.01
_LEAST_EDGE = 0.1
_TELLING_LENGTH = 0.85
_POSITIONAL = re.compile(
    r"^\(?(?:[a-j]|\d{1,2})[.):]\s|\b(?:all|none|both|neither) of the (?:above|below)\b", re.IGNORECASE
)


def _overlap(option: str, question: str) -> int:
    return len(set(content_words(option)) & set(content_words(question)))


# Each picks the option with the highest value, knowing nothing of the person.
_GUESSERS: dict[str, Callable[[str, str], float]] = {
    "length: the longest option": lambda option, question: len(option),
    "length: the shortest option": lambda option, question: -len(option),
    "word overlap: the option that shares most with the question": _overlap,
    "word overlap: the option that shares least with the question": lambda option, question: (
        -_overlap(option, question)
    ),
}


def lint(histories: Sequence[History]) -> list[str]:
    found = [
        f"{history.id}/{question.id}: {flaw}"
        for history in histories
        for question in history.questions
        for flaw in _question_flaws(history, question)
    ]
    return [*found, *_repeats(histories), *_shortcuts(histories), *_telling_lengths(histories)]


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _question_flaws(history: History, question: Question) -> Iterator[str]:
    if question.draft:
        yield "is still a draft"
    evidence = history.evidence(question)
    for name, quotes in zip(question.facts, evidence, strict=True):
        if not quotes:
            yield f"the evidence for '{name}' comes after the cutoff"
    seeds = [" ".join((seed.label, seed.description, *seed.keywords)) for seed in history.seeds]
    if any(holds(seed, fact.text) for seed in seeds for fact in history.facts if fact.id in question.facts):
        yield "a seed holds the fact that it tests"

    def given_away(option: str) -> bool:
        words = set(content_words(option))
        return f" {_plain(option)} " in f" {_plain(question.text)} " or (
            len(words) > 1 and words <= set(content_words(question.text))
        )

    if question.answer and given_away(question.answer) and not all(map(given_away, question.distractors)):
        yield "the answer key is in the question"
    if question.reference and gives_away(question.text, question.reference):
        yield "the question gives its own answer away"
    if any(_POSITIONAL.search(option) for option in (question.answer or "", *question.distractors)):
        yield "shortcut by position: an option names a place in the list, which rotation does not change"
    if (rubric := question.rubric) and rubric.checkable:
        if rubric.any and rubric.replace(none=(), max_words=None).met_by(question.text):
            yield "the answer key is in the question: repeating it would meet the rubric"
        if question.answer and (not rubric.met_by(question.answer) or any(map(rubric.met_by, question.distractors))):
            yield "the rubric's check does not tell the right option from the others"


def _repeats(histories: Sequence[History]) -> Iterator[str]:
    places: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for history in histories:
        for question in history.questions:
            places["question", _plain(question.text)].append((history.id, question.id))
        for conversation in history.timeline:
            places["conversation", _plain(conversation.text)].append((history.id, conversation.id))
    for (what, _), where in places.items():
        if len(where) > 1:
            shared = what == "question" and len({history for history, _ in where}) > 1
            names = ", ".join("/".join(place) for place in where[:5]) + (", …" if len(where) > 5 else "")
            yield f"{names}: {'one probe is shared between people' if shared else f'duplicate {what}'}"


def _beats_chance(hits: Sequence[float], chances: Sequence[float]) -> str | None:
    if not hits or fmean(hits) - fmean(chances) < _LEAST_EDGE:
        return None
    if stats.binom.sf(int(sum(hits)) - 1, len(hits), fmean(chances)) >= _SIGNIFICANCE:
        return None
    return f"in {fmean(hits):.0%} of {len(hits)} questions, where chance gives {fmean(chances):.0%}"


def _shortcuts(histories: Sequence[History]) -> Iterator[str]:
    choices = [(q.text, [q.answer, *q.distractors]) for history in histories for q in history.questions if q.answer]
    for name, value in _GUESSERS.items():
        values = [[value(option, text) for option in options] for text, options in choices]
        hits = [(some[0] == max(some)) / some.count(max(some)) for some in values]  # A tie is a guess.
        if edge := _beats_chance(hits, [1 / len(some) for some in values]):
            yield f"Shortcut by {name} is right {edge}"
    latest, chances = [], []
    for history in histories:
        order = [conversation.id for conversation in history.timeline]
        for question in history.questions:
            known = order[: history.known_at(question)]
            used = {e.conversation for fact in history.facts if fact.id in question.facts for e in fact.evidence}
            if used & set(known):
                latest.append(float(known[-1] in used))
                chances.append(len(used & set(known)) / len(known))
    if edge := _beats_chance(latest, chances):
        yield f"Shortcut by position: the latest conversation holds the evidence {edge}"


def _telling_lengths(histories: Sequence[History]) -> Iterator[str]:
    """A selector could then empty its block by counting characters."""
    first, second = (
        [len(q.text) for h in histories for q in h.questions if q.kind == k] for k in ("relevant", "unrelated")
    )
    if first and second:
        test = stats.mannwhitneyu(first, second)
        area = max(share := float(test.statistic) / (len(first) * len(second)), 1 - share)
        if area >= _TELLING_LENGTH and test.pvalue < _SIGNIFICANCE:
            yield f"Shortcut by length: a question's length tells relevant from unrelated (AUC {area:.2f})"
