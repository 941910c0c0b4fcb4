"""Reading a typed record out of a model's reply."""

import json
import re
from itertools import islice
from typing import TypeVar

from pydantic import ValidationError

from attractor.errors import AttractorError, explain
from attractor.memory.record import Record

MAX_REPLY_CHARS = 200_000
_MAX_OBJECTS_TRIED = 100

R = TypeVar("R", bound=Record)


class InvalidReplyError(AttractorError):
    """A reply that does not hold what was asked for."""


def parse_reply(reply: str, shape: type[R], key: str) -> R:
    """The first JSON object that has `key`, whatever prose or fences surround it.

    Asking for the key keeps an inner object of a truncated reply from passing as the whole.
    """
    if len(reply) > MAX_REPLY_CHARS:
        raise InvalidReplyError(f"The reply is over the limit of {MAX_REPLY_CHARS:,} characters.")
    for opening in islice(re.finditer(r'\{\s*"', reply), _MAX_OBJECTS_TRIED):
        try:
            found, _ = json.JSONDecoder(strict=False).raw_decode(reply, opening.start())
        except (ValueError, RecursionError):
            continue
        if key in found:
            try:
                return shape.model_validate(found)
            except ValidationError as error:
                raise InvalidReplyError(f"The reply is not valid: {explain(error)}") from None
    raise InvalidReplyError(f"The reply holds no complete JSON object with the key '{key}'.")
