"""How much of a conversation has been read. It is known by its content, so a copy under another name is too."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from sqlite3 import Connection

from attractor.digest import digest
from attractor.sources.conversation import Conversation, Transcript, Turn, text_hash
from attractor.sources.original import parse_run
from attractor.store import tombstones

# A line that is not blank, with the position of its turn.
_Line = tuple[int, str]


@dataclass(frozen=True)
class Unread:
    """The part of a conversation that is new. `hashes` will mark each of its turns as read, and `end` is the
    hash of the whole conversation."""

    conversation: Conversation
    hashes: tuple[str, ...]
    end: str
    resumed: bool
    forgotten: bool

    @property
    def is_new(self) -> bool:
        return not self.forgotten and any(turn.role == "user" for turn in self.conversation.turns)


def unread(db: Connection | None, transcript: Transcript) -> Unread:
    turns = transcript.turns
    lines = [(number, line) for number, turn in enumerate(turns) for line in turn.text.splitlines() if line.strip()]
    contents = (f"{turns[number].role} {' '.join(line.split())}" for number, line in lines)
    hashes = list(accumulate(contents, digest, initial=""))
    # How many lines there are up to the end of each turn.
    ends = list({number: count for count, (number, _) in enumerate(lines, 1)}.values())
    read, name, forgotten = 0, transcript.id, False
    if db is not None:
        read, earlier = _position(db, transcript.id, hashes)
        logged = _logged(db, transcript)
        if not (read or _last_seed(db)):
            read = max((ends[count - 1] for count, applied in logged.values() if applied), default=0)
        name = name or earlier
        forgotten = tombstones.any_buried(db, "conversation", (name, earlier, *logged, *hashes))
    conversation = Conversation(
        id=name or text_hash(transcript.raw or transcript.text),
        date=(transcript.updated or transcript.date) if read else transcript.date,
        turns=_joined(turns, lines[read:]) if read else turns,
    )
    return Unread(conversation, tuple(hashes[end] for end in ends if end > read), hashes[-1], read > 0, forgotten)


def mark_read(db: Connection, part: Unread, change: int) -> None:
    rows = [(value, part.conversation.id, value == part.end, change) for value in part.hashes]
    db.executemany("INSERT INTO cursors VALUES (?, ?, ?, ?)", rows)


def hashes_of(db: Connection, conversation: str) -> set[str]:
    return {value for (value,) in db.execute("SELECT hash FROM cursors WHERE conversation = ?", (conversation,))}


def _last_seed(db: Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM changes WHERE kind = 'seed'").fetchone()[0])


def _position(db: Connection, name: str, hashes: Sequence[str]) -> tuple[int, str]:
    """How many lines have been read since the map was seeded, and under which conversation's name.

    Two conversations that only open alike are different ones. So a match counts if it is the whole of
    either, or if the two have the same name, as when a chat was edited midway.
    """
    query, since = "SELECT conversation, is_end FROM cursors WHERE hash = ? AND change > ?", _last_seed(db)
    for count in range(len(hashes) - 1, 0, -1):
        for conversation, is_end in db.execute(query, (hashes[count], since)).fetchall():
            if is_end or conversation == name or count == len(hashes) - 1:
                return count, conversation
    return 0, ""


def _logged(db: Connection, transcript: Transcript) -> dict[str, tuple[int, bool]]:
    """The run log's hash of the text up to each turn: how many turns, and whether the original tool applied it."""
    counts = {value: count for count, value in enumerate(transcript.running_hashes(), 1)}
    counts |= {text_hash(transcript.raw): len(transcript.turns)} if transcript.raw and transcript.turns else {}
    query = "SELECT line FROM runs WHERE transcript = ? AND conversation IS NULL"
    return {
        value: (
            count,
            any((parse_run(line) or {}).get("applied") for (line,) in db.execute(query, (value,)).fetchall()),
        )
        for value, count in counts.items()
    }


def _joined(turns: Sequence[Turn], lines: Sequence[_Line]) -> tuple[Turn, ...]:
    groups = groupby(lines, key=lambda line: line[0])
    return tuple(turns[number].replace(text="\n".join(text for _, text in group)) for number, group in groups)
