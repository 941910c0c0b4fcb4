"""The notes' embeddings, kept so that a prompt need not wait for them. Each goes when its note does."""

from collections.abc import Mapping
from sqlite3 import Connection

_LIVE = "SELECT json_extract(note, '$.text'), vector FROM notes WHERE removed IS NULL"
# A vector starts with the version of the model that made it. One by another model counts as none.
_CURRENT = "coalesce(substr(vector, 1, length(:version)) = :version, 0)"


def by_text(db: Connection, version: bytes) -> dict[str, bytes]:
    return dict(db.execute(f"{_LIVE} AND {_CURRENT}", {"version": version}))


def lacking(db: Connection, version: bytes) -> set[str]:
    return {text for text, _ in db.execute(f"{_LIVE} AND NOT {_CURRENT}", {"version": version})}


def keep(db: Connection, vectors: Mapping[str, bytes]) -> None:
    """A note that was forgotten meanwhile has no row, so nothing of it comes back."""
    rows = db.execute("SELECT rowid, json_extract(note, '$.text') FROM notes WHERE removed IS NULL").fetchall()
    db.executemany(
        "UPDATE notes SET vector = ? WHERE rowid = ?", [(vectors[t], row) for row, t in rows if t in vectors]
    )
