"""The error that users see, and the wording of common causes."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

_SHOWN_PROBLEMS = 5


class AttractorError(ValueError):
    """A problem that the user can fix. The message names the cause and needs no traceback."""


class PausedError(AttractorError):
    """Work must wait for the user, as at a usage limit. Nothing has failed, and running again goes on."""


class UnseededError(AttractorError):
    """There is no memory yet."""


class NotFoundError(AttractorError):
    """What was named does not exist."""


class ConflictError(AttractorError):
    """What is stored already stands in the way."""


class BusyError(AttractorError):
    """Too much work is waiting. The same request may succeed later."""


class UnsettledError(AttractorError):
    """A study with gates broke down, so that none of them has a verdict."""


class DownloadError(AttractorError):
    """A model's file is not in the cache, and could not be fetched."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The nearest known word, or else all of them."""
    words = list(known)
    close = get_close_matches(word, words, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Choose from: {', '.join(words)}."


def explain(error: ValidationError) -> str:
    """A validation error as `place: problem`, with list positions counted from 1."""
    return explain_problems(error.errors(include_url=False))


def explain_problems(items: Iterable[Mapping[str, Any]]) -> str:
    problems: list[str] = []
    for item in items:
        steps = (f" #{step + 1}" if isinstance(step, int) else f" > {step}" for step in item["loc"])
        place = "".join(steps).removeprefix(" >").strip()
        message = item["msg"].removeprefix("Value error, ")
        if item["type"] == "missing":
            message = "is required"
        elif item["type"] == "tuple_type":
            message = "should be a list"
        elif item["type"] == "string_type" and isinstance(item.get("input"), dict):
            message = "should be text. Put quotation marks around text that holds ': '"
        elif item["type"] in ("model_type", "model_attributes_type"):
            message = "should be keys with values"
        elif item["type"] == "too_short" and problems:
            continue  # A list whose entries were refused is reported as short too.
        problems.append(f"{place}: {message}" if place else message)
    more = len(problems) - _SHOWN_PROBLEMS
    return "; ".join(problems[:_SHOWN_PROBLEMS]) + (f"; and {more} more" if more > 0 else "")
