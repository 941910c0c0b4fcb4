"""The run log."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Connection

from attractor.store import tombstones
from attractor.store.original import Json


@dataclass(frozen=True)
class Run:
    """`record` is the run in the original shape, or None for a line of the log that is no run."""

    id: int
    line: bytes
    record: Json | None
    conversation: str | None
    change: int | None


def parse(line: bytes) -> Json | None:
    try:
        record = json.loads(line)
        str(record["model"] + record["transcript"] + record["ts"] + record["summary"])
        [entry["id"] + f"{entry['weight_delta']:f}" for entry in record["update"]["basin_updates"]]
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    return dict(record)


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
    transcript = (parse(line) or {}).get("transcript")
    insert = "INSERT INTO runs (line, transcript, conversation, change, provenance) VALUES (?, ?, ?, ?, ?) RETURNING id"
    return int(db.execute(insert, (line, transcript, conversation, change, provenance)).fetchall()[0][0])


def all_runs(db: Connection) -> Iterator[Run]:
    for number, line, conversation, change in db.execute("SELECT id, line, conversation, change FROM runs").fetchall():
        yield Run(number, line, parse(line), conversation, change)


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
