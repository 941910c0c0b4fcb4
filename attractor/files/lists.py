"""Lists as people type them in YAML, where a comma may part two items or lie inside one."""

import re
from itertools import pairwise
from typing import Annotated, TypeVar

from pydantic import BeforeValidator

from attractor.memory.state import as_list

T = TypeVar("T")

_ONE_A_LINE = "Put each item on a line of its own after '- ', or each in quotation marks within [ ]"
_CONTINUATIONS = {"and", "but", "or", "so", "then", "please", "thanks", "too", "though"}


class Unquoted(str):
    """Text that was typed without quotation marks. `start` and `end` are positions in the file."""

    start: int
    end: int
    several_lines: bool


class Bracketed(list[object]):
    """A list that was typed within [ ]."""


def _separated(given: object) -> object:
    if isinstance(given, str):
        return [part.strip() for part in re.split("[,;]", given) if part.strip()]
    return [given] if given is not None and not isinstance(given, list | tuple | set) else as_list(given)


def _phrases(given: object) -> object:
    if isinstance(given, Unquoted):
        one_sentence = given.endswith(".") and not re.search(r"[.!?][,;\s]", given)
        if (given.several_lines or re.search(r"[,;，、|]", given)) and not one_sentence:
            raise ValueError(f"'{given[:60]}' could be one item or several. {_ONE_A_LINE}")
    pairs = _unquoted_neighbours(given)
    unspaced = [(first, second) for first, second in pairs if second.start == first.end + 1]
    for first, second in unspaced:
        thousands = re.search(r"(?<!\d)\d{1,3}$", first) and re.match(r"\d{3}(?!\d)", second)
        if len(unspaced) < len(pairs) or (thousands and (len(pairs) == 1 or second.startswith("0"))):
            raise ValueError(f"'{first},{second}' could be one item or two. {_ONE_A_LINE}")
    return as_list(given)


def _sentences(given: object) -> object:
    for first, second in _unquoted_neighbours(given):
        words = second.split()
        if first[0].isupper() and words[0].islower() and (len(words) > 1 or second in _CONTINUATIONS):
            raise ValueError(f"'{first}, {second}' could be one item or two. {_ONE_A_LINE}")
    return _phrases(given)


def _unquoted_neighbours(given: object) -> list[tuple[Unquoted, Unquoted]]:
    pairs = pairwise(given) if isinstance(given, Bracketed) else ()
    return [(first, second) for first, second in pairs if isinstance(first, Unquoted) and isinstance(second, Unquoted)]


Listed = Annotated[tuple[T, ...], BeforeValidator(as_list)]
# For names and numbers, which hold no comma: `none, full` without its brackets is still a list.
Separated = Annotated[tuple[T, ...], BeforeValidator(_separated)]
# For text that may hold a comma. What could be read in two ways is refused.
Phrases = Annotated[tuple[T, ...], BeforeValidator(_phrases)]
# The same, where each item starts as a sentence does, so that one in lower case may continue the one before.
Sentences = Annotated[tuple[T, ...], BeforeValidator(_sentences)]
