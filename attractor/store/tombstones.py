"""Hashes of what has been forgotten."""

import hashlib
import json
from collections.abc import Iterable
from sqlite3 import Connection
from typing import Literal

from attractor.text.phrases import Phrase, Redactor

_Kind = Literal["conversation", "line", "note"]


def bury(db: Connection, kind: _Kind, content: bytes) -> None:
    db.execute("INSERT OR IGNORE INTO tombstones VALUES (?, ?)", (kind, hashlib.sha256(content).hexdigest()))


def is_buried(db: Connection, kind: _Kind, content: bytes) -> bool:
    query = "SELECT 1 FROM tombstones WHERE kind = ? AND value = ?"
    return db.execute(query, (kind, hashlib.sha256(content).hexdigest())).fetchone() is not None


def any_buried(db: Connection, kind: _Kind, names: Iterable[str]) -> bool:
    buried = {value for (value,) in db.execute("SELECT value FROM tombstones WHERE kind = ?", (kind,))}
    return bool(buried) and any(hashlib.sha256(name.encode()).hexdigest() in buried for name in names)


def bury_phrases(db: Connection, phrases: Iterable[Phrase]) -> None:
    db.executemany("INSERT OR IGNORE INTO tombstones VALUES ('phrase', ?)", [(json.dumps(p),) for p in phrases])


def unbury_phrase(db: Connection, phrase: Phrase) -> bool:
    return db.execute("DELETE FROM tombstones WHERE kind = 'phrase' AND value = ?", (json.dumps(phrase),)).rowcount > 0


def redactor(db: Connection) -> Redactor:
    rows = db.execute("SELECT value FROM tombstones WHERE kind = 'phrase'")
    return Redactor(Phrase(*json.loads(value)) for (value,) in rows)


def count(db: Connection) -> int:
    """Rises with every `forget`."""
    return int(db.execute("SELECT count(*) FROM tombstones").fetchone()[0])
