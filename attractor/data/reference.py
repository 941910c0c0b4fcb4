"""Checking an answer against a reference answer by code, where the reference is short enough for that."""

import calendar
import re
from collections.abc import Iterator
from itertools import pairwise

import regex

from attractor.text.matching import loose
from attractor.text.scripts import UNSPACED
from attractor.text.words import words

# More than this can be put in too many ways, and needs a judge.
_MOST_WORDS = 3
_FILLER_WORDS = (
    "a an the on in at of to for with by from and or about is are was were be has have had it its he she they i we you "
    "his her their my our your s user called named"
)
_FILLERS = frozenset(_FILLER_WORDS.split())
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_SAME = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
_SAME |= {calendar.month_abbr[n].lower(): calendar.month_name[n].lower() for n in range(1, 13)} | {"sept": "september"}
_NEGATIONS = {"not", "no", "never", "neither", "nor", "t", "cannot"}
_DOUBT = re.compile(
    r"(?:n't|not) (?:know|sure|recall|remember|have (?:any |that |enough )?(?:access|information))|no idea"
    r"|\bno (?:information|records?|access|memory|data)\b"
)
_CLAUSE_END = re.compile(r"[,;:.!?](?:\s|$)|\s[-–—]\s|—|\n|\bbut\b")
_YES_OR_NO = re.compile(r"\W*(yes|no)(?:\W*$|\s+(?:i|you|your|he|she|they|it|we|that|there)\b)")


def _terms(text: str) -> list[str]:
    """Stems, with numbers and months spelt one way."""

    def date(found: re.Match[str]) -> str:
        return f"{int(found[3])} {calendar.month_name[int(found[2])]} {found[1]}".lower()

    text = re.sub(r"\b(\d{4})-(0[1-9]|1[0-2])-(\d\d)\b", date, loose(text))
    text = re.sub(r"\b0?(\d+)(?:st|nd|rd|th)\b", r"\1", text)
    text = re.sub(r"(?<=\d)\.(?=\d)", "p", text)  # So that 2.5 is one word.
    spellings = [text[word.start : word.end] for word in words(text)]
    return [words(_SAME.get(word, word))[0].stem for word in spellings if word not in _FILLERS]


def _required(reference: str, question: str) -> set[str]:
    """What the question says itself proves nothing, and a short answer need not repeat it."""
    return set(_terms(reference)) - set(_terms(question))


def is_checkable(reference: str, question: str) -> bool:
    if loose(reference) in ("yes", "no"):
        return True
    if re.search(r"\w [AIST]\b(?![\w'’ ])", reference):  # As in "vitamin A", the letter would be taken for a filler.
        return False
    required = _required(reference, question)
    return 0 < len(required) <= _MOST_WORDS and not required & _NEGATIONS


def gives_away(question: str, reference: str) -> bool:
    offers_a_choice = " or " in loose(question)
    return loose(reference) not in ("yes", "no") and not _required(reference, question) and not offers_a_choice


def matches(answer: str, reference: str, question: str) -> bool:
    """Whether the answer has all of the reference's words, without denying them or saying that it does not know."""
    clauses, wanted = [loose(clause) for clause in _CLAUSE_END.split(answer.lower())], loose(reference)
    if _DOUBT.search(loose(answer)):
        return False
    if wanted in ("yes", "no"):
        return {found[1] for clause in clauses if (found := _YES_OR_NO.match(clause))} == {wanted}
    if regex.fullmatch(UNSPACED, wanted):
        return wanted in answer
    asked = set(_terms(question))
    affirmed = {term for clause in clauses for term in _affirmed(_terms(clause), asked)}
    return _required(reference, question) <= affirmed


def _affirmed(said: list[str], asked: set[str]) -> Iterator[str]:
    """A clause's terms, but for one that is negated, and all that follow a denial of what the question asks."""
    said = [term for before, term in pairwise(["", *said]) if (before, term) != ("no", "longer")]
    for before, term in pairwise(["", *said]):
        if before not in _NEGATIONS:
            yield term
        elif term in asked and not asked & _NEGATIONS:
            return
