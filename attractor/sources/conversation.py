"""A conversation, whichever file it came from."""

import hashlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Literal

from pydantic import AwareDatetime, Field

from attractor.context.block import Frame
from attractor.memory.record import Record
from attractor.memory.wording import storable
from attractor.text.credentials import without_credentials

Role = Literal["user", "assistant"]

_HASH_DIGITS = 12
# Text that a program put into a turn. Reading our own block back would make notes of notes.
_INJECTED_TAGS = (Frame.tag, "system-reminder", "ide_selection", "ide_opened_file", "ide_diagnostics")


class Turn(Record):
    """Where several people speak, `name` says who, and `text` starts with it too."""

    role: Role
    text: str
    # Left out where there is none, since a conversation's hash decides whether paid work is reused.
    name: str | None = Field(default=None, exclude_if=lambda name: name is None)


class Conversation(Record):
    id: str
    date: AwareDatetime
    turns: tuple[Turn, ...]

    @property
    def text(self) -> str:
        return "\n\n".join(f"{turn.role.title()}: {turn.text}" for turn in self.turns)

    def running_hashes(self) -> Iterator[str]:
        """`text_hash` of the text up to each turn."""
        running = hashlib.sha256()
        for number, turn in enumerate(self.turns):
            running.update(("\n\n" * bool(number) + self.replace(turns=(turn,)).text).encode())
            yield running.hexdigest()[:_HASH_DIGITS]


class Transcript(Conversation):
    """A conversation from a file. `id` is empty if the file gives none; `raw` is a text file's own text."""

    updated: AwareDatetime | None = None
    raw: str | None = None


class Recounted(Transcript):
    """A conversation known only by someone's summary of it."""

    vibes: tuple[str, ...] = ()

    @classmethod
    def of(cls, summary: str, vibes: Iterable[str], date: datetime) -> "Recounted":
        # Not the user's own words, so no note can quote them.
        summary, vibes = without_credentials(summary), tuple(map(without_credentials, vibes))
        return cls(id="", date=date, turns=clean_turns([("assistant", summary)]), raw=summary, vibes=vibes)


def text_hash(text: str) -> str:
    """What the run log calls a transcript."""
    return hashlib.sha256(text.encode()).hexdigest()[:_HASH_DIGITS]


def without_injected(text: str) -> str:
    for tag in _INJECTED_TAGS:
        first, *rest = text.split(f"<{tag}>")
        parts = (part.partition(f"</{tag}>") for part in rest)
        text = first + "".join(after if closed else f"<{tag}>{inside}" for inside, closed, after in parts)
    return text


def clean_turns(said: Iterable[tuple[Role, str]]) -> tuple[Turn, ...]:
    """For all that is read from outside, which loses its credentials here, before any model or file sees it."""
    return tidy_turns((role, without_credentials(text)) for role, text in said)


def tidy_turns(said: Iterable[tuple[Role, str]]) -> tuple[Turn, ...]:
    """No turn is too short to count: "No, always tabs." may be the one that matters."""
    texts = ((role, storable(without_injected(text)).strip()) for role, text in said)
    return tuple(Turn(role=role, text=text) for role, text in texts if text)
