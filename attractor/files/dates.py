"""Dates in any usual spelling. One that could mean two days is refused."""

import re
import warnings
from datetime import UTC, datetime
from typing import Annotated

from dateutil import parser
from pydantic import BeforeValidator

_EXAMPLE = "Write it like 2026-03-25 14:30."


def _readings(text: str) -> tuple[datetime, datetime]:
    """What the text leaves out comes from the default, so two defaults show what is missing."""
    if re.match(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?$", text):
        exact = datetime.fromisoformat(text)  # Logs have millions of these, and the parser below is slow.
        return exact, exact
    text = re.sub(r"\((?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?\)", " ", text, flags=re.IGNORECASE)
    year_first = bool(re.match(r"\s*\d{4}", text))
    with warnings.catch_warnings(action="error"):  # An unknown time zone is only a warning.
        one = parser.parse(text, default=datetime(2001, 1, 1, 0))
        return one, parser.parse(text, default=datetime(2004, 3, 3, 1), dayfirst=not year_first)


def parse_date(text: str, *, needs_time: bool) -> datetime:
    try:
        one, other = _readings(text)
    except (ValueError, OverflowError, Warning):
        raise ValueError(f"'{text}' is not a date. {_EXAMPLE}") from None
    if one.date() != other.date():
        raise ValueError(f"'{text}' could mean more than one day. {_EXAMPLE}")
    if needs_time and one.hour != other.hour:
        raise ValueError(f"'{text}' needs a time of day. {_EXAMPLE}")
    return one.astimezone(UTC) if one.tzinfo else one.replace(tzinfo=UTC)


def _validator(*, needs_time: bool) -> BeforeValidator:
    return BeforeValidator(lambda value: parse_date(value, needs_time=needs_time) if isinstance(value, str) else value)


Date = Annotated[datetime, _validator(needs_time=False)]
Moment = Annotated[datetime, _validator(needs_time=True)]
