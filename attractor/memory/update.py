"""A proposed change to the map. The types clamp and clean, so every caller gets the same limits."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, field_validator, model_validator

from attractor.memory.record import Record
from attractor.memory.reply import parse_reply
from attractor.memory.state import KEYWORD_CHARS, LABEL_CHARS, SENTENCE_CHARS, Words, as_list
from attractor.memory.wording import one_line

MAX_DELTA = 0.3


def _lines(limit: int) -> AfterValidator:
    return AfterValidator(lambda texts: tuple(filter(None, (one_line(text, limit) for text in texts))))


def _first_or_none(value: object) -> object:
    """Models write an optional value as a list of one or none, as providers' schemas have no place for null."""
    return (value[0] if value else None) if isinstance(value, list) else value


_Optional = BeforeValidator(_first_or_none)
_Listed = BeforeValidator(as_list)
Keywords = Annotated[tuple[str, ...], _Listed, _lines(KEYWORD_CHARS)]
Sentence = Annotated[str, AfterValidator(lambda text: one_line(text, SENTENCE_CHARS))]
_Delta = Annotated[float, Field(strict=True), AfterValidator(lambda d: max(-MAX_DELTA, min(MAX_DELTA, d)))]


class BasinUpdate(Record):
    id: str
    weight_delta: _Delta
    new_keywords: Keywords = ()
    # Matched exactly against stored keywords, so not cleaned.
    remove_keywords: Annotated[tuple[str, ...], _Listed] = ()
    clamped: bool = False

    @model_validator(mode="before")
    @classmethod
    def _note_clamping(cls, given: Any) -> Any:
        delta = given.get("weight_delta") if isinstance(given, dict) else None
        return {**given, "clamped": True} if isinstance(delta, int | float) and abs(delta) > MAX_DELTA else given


class Connection(Record):
    source: str = Field(alias="from")
    target: str = Field(alias="to")
    reason: Sentence | None = None


class NewBasin(Record):
    label: Annotated[Words, AfterValidator(lambda text: one_line(text, LABEL_CHARS))]
    description: Sentence = ""
    keywords: Keywords = ()


class Filing(Record):
    """Where a summary's note goes. `note` counts from 1; `replaces` is the id of an earlier note."""

    note: int = Field(strict=True)
    basin: Annotated[str | None, _Optional] = None
    replaces: Annotated[str | None, _Optional] = None


class Update(Record):
    basin_updates: Annotated[tuple[BasinUpdate, ...], _Listed] = ()
    new_connections: Annotated[tuple[Connection, ...], _Listed] = ()
    emerging_patterns: Annotated[tuple[str, ...], _Listed, _lines(SENTENCE_CHARS)] = ()
    new_basin: Annotated[NewBasin | None, _Optional] = None
    phase_shift: StrictBool = False
    filings: Annotated[tuple[Filing, ...], _Listed] = ()

    @field_validator("basin_updates")
    @classmethod
    def _first_entry_per_basin(cls, entries: tuple[BasinUpdate, ...]) -> tuple[BasinUpdate, ...]:
        first: dict[str, BasinUpdate] = {}
        for entry in entries:
            first.setdefault(entry.id, entry)
        return tuple(first.values())

    @field_validator("new_connections")
    @classmethod
    def _no_loops(cls, connections: tuple[Connection, ...]) -> tuple[Connection, ...]:
        return tuple(link for link in connections if link.source != link.target)


def parse_update(reply: str) -> Update:
    """Read an update from a model's reply, which may wrap the JSON in prose.

    Deltas are clamped to ±0.3. Raises ValueError if the reply holds no valid update.
    """
    return parse_reply(reply, Update, "basin_updates")
