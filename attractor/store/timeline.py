"""The memory as it was after each change."""

import json
from sqlite3 import Connection

from attractor.errors import NotFoundError
from attractor.memory.state import Note, State
from attractor.sources.original import Json, note_json, parse_run, state_json

MOST_CHANGES = 500


def changes(db: Connection) -> list[Json]:
    """The latest ones, oldest first, each with its basins' weights and the conversation that made it, if one did."""
    rows = db.execute("SELECT id, kind, map FROM changes ORDER BY id DESC LIMIT ?", (MOST_CHANGES,)).fetchall()
    query = "SELECT change, line, conversation FROM runs WHERE change >= ?"
    runs = {change: rest for change, *rest in db.execute(query, (rows[-1][0] if rows else 0,))}
    found = []
    for number, kind, held in reversed(rows):
        line, conversation = runs.get(number, (None, None))
        run, weights = (line and parse_run(line)) or {}, {b["id"]: b["weight"] for b in json.loads(held)["basins"]}
        cause = {"conversation": conversation, "date": run.get("ts"), "summary": run.get("summary")}
        found.append({"id": number, "kind": kind, "weights": weights, **cause})
    return found


def after(db: Connection, change: int) -> Json:
    """The map after a change, and the notes that it added and took away."""
    row = db.execute("SELECT map FROM changes WHERE id = ?", (change,)).fetchone()
    if row is None:
        raise NotFoundError(f"There is no change {change}. It may have been undone.")
    found: Json = {"state": state_json(State.model_validate_json(row[0]))}
    for column in ("added", "removed"):
        rows = db.execute(f"SELECT note FROM notes WHERE {column} = ?", (change,))
        found[column] = [note_json(Note.model_validate_json(note)) for (note,) in rows]
    return found
