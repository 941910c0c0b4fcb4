"""A conversation, whichever file it came from."""

from typing import Literal

from pydantic import AwareDatetime

from attractor.memory.record import Record


class Turn(Record):
    role: Literal["user", "assistant"]
    text: str


class Conversation(Record):
    id: str
    date: AwareDatetime
    turns: tuple[Turn, ...]
