"""The run log."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Connection

from attractor.sources.original import Json, parse_run
from attractor.store import tombstones


@dataclass(frozen=True)
class Run:
    """`record` is the run in the original shape, or None for a line of the log that is no run."""

    id: int
    line: bytes
    record: Json | None
    conversation: str | None
    change: int | None


def render(record: Json) -> bytes:
    # Escaped to ASCII, so that a script's `splitlines()` or default encoding cannot break a line.
    return json.dumps(record, separators=(",", ":")).encode()


def add(
    db: Connection,
    line: bytes,
    conversation: str | None = None,
    change: int | None = None,
    provenance: str | None = None,
) -> int:
    transcript = (parse_run(line) or {}).get("transcript")
    insert = "INSERT INTO runs (line, transcript, conversation, change, provenance) VALUES (?, ?, ?, ?, ?) RETURNING id"
    return int(db.execute(insert, (line, transcript, conversation, change, provenance)).fetchall()[0][0])


def all_runs(db: Connection) -> Iterator[Run]:
    for number, line, conversation, change in db.execute("SELECT id, line, conversation, change FROM runs").fetchall():
        yield Run(number, line, parse_run(line), conversation, change)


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
