"""How much of a conversation has been read. It is known by its content, so a copy under another name is too."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from sqlite3 import Connection

from attractor.digest import digest
from attractor.sources.conversation import Conversation, Transcript, Turn, text_hash
from attractor.sources.original import parse_run
from attractor.store import tombstones

_Paragraph = tuple[int, Turn]


@dataclass(frozen=True)
class Unread:
    """The part of a conversation that is new, and the hashes that will mark it as read."""

    conversation: Conversation
    hashes: tuple[str, ...]
    resumed: bool
    forgotten: bool

    @property
    def is_new(self) -> bool:
        return not self.forgotten and any(turn.role == "user" for turn in self.conversation.turns)


def unread(db: Connection | None, transcript: Transcript) -> Unread:
    paragraphs = [
        (number, Turn(role=turn.role, text=text))
        for number, turn in enumerate(transcript.turns)
        for text in re.split(r"\n\s*\n", turn.text)
    ]
    contents = ((turn.role, turn.text.split()) for _, turn in paragraphs)
    hashes = [str(value) for value in accumulate(contents, digest, initial="")][1:]
    read, name, forgotten = 0, transcript.id, False
    if db is not None:
        read, earlier = _position(db, transcript.id, hashes)
        name = name or earlier
        logged = [text_hash(text) for text in (transcript.text, transcript.raw or "") if text]
        if not read and _in_original_log(db, logged):
            read = len(hashes)
        forgotten = any(tombstones.is_buried(db, "conversation", key.encode()) for key in (name, *logged))
    conversation = Conversation(
        id=name or text_hash(transcript.raw or transcript.text),
        date=(transcript.updated or transcript.date) if read else transcript.date,
        turns=_joined(paragraphs[read:]) if read else transcript.turns,
    )
    return Unread(conversation, tuple(hashes[read:]), read > 0, forgotten)


def mark_read(db: Connection, part: Unread, change: int) -> None:
    rows = [(value, part.conversation.id, value == part.hashes[-1], change) for value in part.hashes]
    db.executemany("INSERT INTO cursors VALUES (?, ?, ?, ?)", rows)


def _last_seed(db: Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM changes WHERE kind = 'seed'").fetchone()[0])


def _position(db: Connection, name: str, hashes: Sequence[str]) -> tuple[int, str]:
    """How many paragraphs have been read since the map was seeded, and under which conversation's name.

    Two conversations that only open alike are different ones. So a match counts if it is the whole of
    either, or if the two have the same name, as when a chat was edited midway.
    """
    query, since = "SELECT conversation, is_end FROM cursors WHERE hash = ? AND change > ?", _last_seed(db)
    for count in range(len(hashes), 0, -1):
        for conversation, is_end in db.execute(query, (hashes[count - 1], since)).fetchall():
            if is_end or conversation == name or count == len(hashes):
                return count, conversation
    return 0, ""


def _in_original_log(db: Connection, hashes: Sequence[str]) -> bool:
    """Whether the original tool applied this very text to the map that we took in."""
    query = "SELECT line FROM runs WHERE transcript = ? AND conversation IS NULL"
    lines = (line for value in hashes for (line,) in db.execute(query, (value,)).fetchall())
    return not _last_seed(db) and any((parse_run(line) or {}).get("applied") for line in lines)


def _joined(paragraphs: Sequence[_Paragraph]) -> tuple[Turn, ...]:
    groups = ([turn for _, turn in group] for _, group in groupby(paragraphs, key=lambda paragraph: paragraph[0]))
    return tuple(group[0].replace(text="\n\n".join(turn.text for turn in group)) for group in groups)
