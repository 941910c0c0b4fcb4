"""Lists as people type them in YAML, where a comma may part two items or lie inside one."""

import re
from itertools import pairwise
from typing import Annotated, TypeVar

from pydantic import BeforeValidator

from attractor.memory.state import as_list

T = TypeVar("T")

_ONE_A_LINE = "Put each item on a line of its own after '- ', or each in quotation marks within [ ]"
_CONTINUATIONS = {"and", "but", "or", "so", "then", "with", "without", "please", "thanks", "too", "though"}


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
    alone = given[0] if isinstance(given, Bracketed) and len(given) == 1 else given
    if isinstance(alone, Unquoted) and (alone.several_lines or re.search(r"[,;，、،؛|]", alone)):
        raise ValueError(f"'{alone[:60]}' could be one item or several. {_ONE_A_LINE}")
    pairs = _unquoted_neighbours(given)
    unspaced = [(first, second) for first, second in pairs if second.start == first.end + 1]
    for first, second in pairs:
        thousands = re.search(r"(?<!\d)\d{1,3}$", first) and re.match(r"\d{3}(?!\d)", second)
        in_a_number = thousands and (len(pairs) == 1 or second.startswith("0"))
        tight = (first, second) in unspaced and (len(unspaced) < len(pairs) or in_a_number)
        left_open = any(first.count(opening) > first.count(closing) for opening, closing in ("()", "“”", "«»"))
        if tight or left_open:
            raise ValueError(f"'{first}, {second}' could be one item or two. {_ONE_A_LINE}")
    return as_list(given)


def _options(given: object) -> object:
    for first, second in _unquoted_neighbours(given):
        words = second.split()
        if words[0] in _CONTINUATIONS or (first[0].isupper() and words[0].islower() and len(words) > 1):
            raise ValueError(f"'{first}, {second}' could be one item or two. {_ONE_A_LINE}")
    return _phrases(given)


def _sentences(given: object) -> object:
    one_sentence = isinstance(given, str) and given.endswith(".") and not re.search(r"[.!?][,;\s]", given)
    return [given] if one_sentence else _options(given)


def _unquoted_neighbours(given: object) -> list[tuple[Unquoted, Unquoted]]:
    pairs = pairwise(given) if isinstance(given, Bracketed) else ()
    return [(first, second) for first, second in pairs if isinstance(first, Unquoted) and isinstance(second, Unquoted)]


Listed = Annotated[tuple[T, ...], BeforeValidator(as_list)]
# For names and numbers, which hold no comma: `none, full` without its brackets is still a list.
Separated = Annotated[tuple[T, ...], BeforeValidator(_separated)]
# For text that may hold a comma. What could be read in two ways is refused.
Phrases = Annotated[tuple[T, ...], BeforeValidator(_phrases)]
# The same, where each item starts as a sentence does, so that one in lower case may continue the one before.
Options = Annotated[tuple[T, ...], BeforeValidator(_options)]
# The same, where one whole sentence may stand for a list of one.
Sentences = Annotated[tuple[T, ...], BeforeValidator(_sentences)]
