"""The run log."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Connection

from attractor.sources.original import Json, parse_run
from attractor.store import tombstones
from attractor.store.cursors import Unread


@dataclass(frozen=True)
class Run:
    """`record` is the run in the original shape, or None for a line of the log that is no run."""

    id: int
    line: bytes
    record: Json | None
    conversation: str | None
    cursor: str | None
    change: int | None


def render(record: Json) -> bytes:
    # Escaped to ASCII, so that a script's `splitlines()` or default encoding cannot break a line.
    return json.dumps(record, separators=(",", ":")).encode()


def add(
    db: Connection, line: bytes, part: Unread | None = None, change: int | None = None, provenance: str | None = None
) -> int:
    source = (part.conversation.id, part.end) if part else (None, None)
    values = (line, (parse_run(line) or {}).get("transcript"), *source, change, provenance)
    insert = "INSERT INTO runs (line, transcript, conversation, cursor, change, provenance) VALUES (?, ?, ?, ?, ?, ?)"
    return int(db.execute(insert, values).lastrowid or 0)


def all_runs(db: Connection) -> Iterator[Run]:
    for number, line, *rest in db.execute("SELECT id, line, conversation, cursor, change FROM runs").fetchall():
        yield Run(number, line, parse_run(line), *rest)


def record(db: Connection, run: int) -> Json | None:
    """None once the run has been forgotten."""
    row = db.execute("SELECT line FROM runs WHERE id = ?", (run,)).fetchone()
    return row and parse_run(row[0])


def provenance(db: Connection, run: Run) -> str | None:
    stored: str | None = db.execute("SELECT provenance FROM runs WHERE id = ?", (run.id,)).fetchone()[0]
    return stored


def rewrite(db: Connection, run: Run, line: bytes | None) -> None:
    """Change or delete a line. The old one is buried, so that a stale export cannot bring it back."""
    tombstones.bury(db, "line", run.line)
    if line is None:
        db.execute("DELETE FROM runs WHERE id = ?", (run.id,))
    else:
        db.execute("UPDATE runs SET line = ? WHERE id = ?", (line, run.id))
    db.execute("DELETE FROM exports WHERE name = 'runs'")
