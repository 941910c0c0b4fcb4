"""Reading a model's reply: its answer without its thinking, and a typed record in it."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import ValidationError

from attractor.errors import AttractorError, explain
from attractor.memory.record import Record

MAX_REPLY_CHARS = 200_000
_MAX_OBJECTS_TRIED = 200
_OBJECT_START = re.compile(r'\{\s*"')

_THINKING = "(?:think|thinking|thought|reasoning)"
_THINKING_START = re.compile(rf"\s*(?:<{_THINKING}>|\[think\])", re.IGNORECASE)
# A tag between backticks is one that the answer talks about.
_THINKING_END = re.compile(rf"(?:</{_THINKING}>|\[/think\])(?!`)", re.IGNORECASE)

R = TypeVar("R", bound=Record)


class InvalidReplyError(AttractorError):
    """A reply that does not hold what was asked for."""


def thinking_length(reply: str) -> int:
    """How many of the reply's first characters are thinking, which some servers leave in the text.

    Where the chat template opened the tag, only the closing one is in the reply. Thinking that was cut has none.
    """
    ends = [tag.end() for tag in _THINKING_END.finditer(reply)]
    length = ends[-1] if ends else 0
    return len(reply) if _THINKING_START.match(reply, length) else length


def without_thinking(reply: str) -> str:
    length = thinking_length(reply)
    return reply[length:].lstrip() if length else reply


def last_object(reply: str, wanted: Callable[[dict[str, Any]], bool]) -> dict[str, Any] | None:
    """The last wanted JSON object after any thinking, whatever prose or fences surround it.

    A model that corrects itself means what it wrote last.
    """
    if len(reply) > MAX_REPLY_CHARS:
        raise InvalidReplyError(f"The reply is over the limit of {MAX_REPLY_CHARS:,} characters.")
    thinking, position, last = thinking_length(reply), 0, None
    for _ in range(_MAX_OBJECTS_TRIED):
        opening = _OBJECT_START.search(reply, position)
        if opening is None:
            return last
        position = opening.end()
        try:
            found, end = json.JSONDecoder(strict=False).raw_decode(reply, opening.start())
        except (ValueError, RecursionError):
            # A correction that is broken still takes back what came before it.
            if last and reply.startswith(f'{next(iter(last))}"', position):
                last = None
            continue
        if wanted(found):
            position = end
            # An object that quotes the closing tag ends after it, and so is no part of the thinking.
            last = found if end > thinking else None
    raise InvalidReplyError(f"The reply is over the limit of {_MAX_OBJECTS_TRIED} JSON objects.")


def parse_reply(reply: str, shape: type[R], key: str) -> R:
    """The last JSON object that has `key`, which keeps an inner object of a cut reply from passing as the whole."""
    found = last_object(reply, lambda candidate: key in candidate)
    if found is None:
        raise InvalidReplyError(f"The reply holds no complete JSON object with the key '{key}'.")
    try:
        return shape.model_validate(found)
    except ValidationError as error:
        raise InvalidReplyError(f"The reply is not valid: {explain(error)}") from None
