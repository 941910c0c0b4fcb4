"""Dates in any usual spelling. One that could mean two days is refused."""

import re
import warnings
from datetime import UTC, datetime
from typing import Annotated

from dateutil import parser
from pydantic import BeforeValidator

_EXAMPLE = "Write it like 2026-03-25 14:30."


def _moment(value: object, *, needs_time: bool) -> object:
    if not isinstance(value, str):
        return value
    year_first = bool(re.match(r"\s*\d{4}", value))
    try:
        with warnings.catch_warnings(action="error"):  # An unknown time zone is only a warning.
            # What the text leaves out comes from the default, so two defaults show what is missing.
            one = parser.parse(value, default=datetime(2001, 1, 1, 0))
            other = parser.parse(value, default=datetime(2004, 3, 3, 1), dayfirst=not year_first)
    except (ValueError, OverflowError, Warning):
        raise ValueError(f"'{value}' is not a date. {_EXAMPLE}") from None
    if one.date() != other.date():
        raise ValueError(f"'{value}' could mean more than one day. {_EXAMPLE}")
    if needs_time and one.hour != other.hour:
        raise ValueError(f"'{value}' needs a time of day. {_EXAMPLE}")
    return one.astimezone(UTC) if one.tzinfo else one.replace(tzinfo=UTC)


Date = Annotated[datetime, BeforeValidator(lambda value: _moment(value, needs_time=False))]
Moment = Annotated[datetime, BeforeValidator(lambda value: _moment(value, needs_time=True))]
