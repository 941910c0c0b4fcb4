"""The present state, and the changes that led to it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Literal

from attractor.memory.state import Note, State
from attractor.sources.original import Json

Kind = Literal["seed", "ingest", "basin change", "note change", "outside edit"]


@dataclass(frozen=True)
class Saved:
    """`change` is the number of the change that made this state."""

    state: State
    history: list[Json]
    change: int
    kind: Kind


def map_json(state: State) -> str:
    return state.model_dump_json(exclude={"notes"})


def load(db: Connection, *, notes: bool = True) -> Saved | None:
    row = db.execute("SELECT id, kind, map, history FROM changes ORDER BY id DESC LIMIT 1").fetchone()
    if row is None:
        return None
    held = [Note.model_validate_json(note) for note in _live_notes(db)] if notes else []
    state = State.model_validate_json(row[2]).replace(notes=sorted(held, key=lambda note: note.date))
    return Saved(state, json.loads(row[3]), row[0], row[1])


def save(db: Connection, kind: Kind, state: State, history: Sequence[Json]) -> int:
    insert = "INSERT INTO changes (kind, map, history) VALUES (?, ?, ?) RETURNING id"
    ((change,),) = db.execute(insert, (kind, map_json(state), json.dumps(history, ensure_ascii=False))).fetchall()
    before, after = _live_notes(db), dict.fromkeys(note.model_dump_json() for note in state.notes)
    gone = [(change, row) for note, row in before.items() if note not in after]
    db.executemany("UPDATE notes SET removed = ? WHERE rowid = ?", gone)
    db.executemany("INSERT INTO notes (note, added) VALUES (?, ?)", [(n, change) for n in after if n not in before])
    return int(change)


def drop(db: Connection, change: int) -> bool:
    """Take back the last change, unless it is the only one. Its notes and cursors follow by their keys."""
    earlier = "EXISTS (SELECT 1 FROM changes WHERE id < :change)"
    return db.execute(f"DELETE FROM changes WHERE id = :change AND {earlier}", {"change": change}).rowcount > 0


def _live_notes(db: Connection) -> dict[str, int]:
    return dict(db.execute("SELECT note, rowid FROM notes WHERE removed IS NULL ORDER BY rowid"))
