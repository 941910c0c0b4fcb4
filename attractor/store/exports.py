"""Keeping `state.json` and `runs.jsonl` in step with the store, in both directions.

A file is written after the change that it shows is committed, so a kill can leave it behind but never
ahead. The store remembers what each file last held: one that holds anything else was edited from outside.
"""

import hashlib
import json
import os
from collections import Counter
from glob import escape
from pathlib import Path
from sqlite3 import Connection

from attractor.errors import AttractorError
from attractor.files.writing import write_bytes
from attractor.sources.original import parse_state_file, render_state_file
from attractor.store import runs, states, tombstones


def in_step(db: Connection, state_file: Path, runs_file: Path) -> bool:
    change = db.execute("SELECT coalesce(max(id), 0) FROM changes").fetchone()[0]
    state_seen = [_hash(_content(state_file)), change]
    return _seen(db, "state") == state_seen and _seen(db, "runs") == [_signature(runs_file), _last_run(db)]


def synchronise(db: Connection, state_file: Path, runs_file: Path) -> None:
    """Needs the write lock."""
    for file in (state_file, runs_file):
        for leftover in file.parent.glob(f".{escape(file.name)}.*.tmp"):
            leftover.unlink(missing_ok=True)
    _state(db, state_file)
    _runs(db, runs_file)


def mark_state_stale(db: Connection) -> None:
    """For a change that is no new row of `changes`."""
    _record(db, "state", _seen(db, "state")[0], -1)


def _seen(db: Connection, name: str) -> list[object]:
    row = db.execute("SELECT seen FROM exports WHERE name = ?", (name,)).fetchone()
    return list(json.loads(row[0])) if row else [None, None]


def _record(db: Connection, name: str, *seen: object) -> None:
    db.execute("INSERT OR REPLACE INTO exports VALUES (?, ?)", (name, json.dumps(seen)))


def _content(file: Path) -> bytes | None:
    return file.read_bytes() if file.exists() else None


def _hash(content: bytes | None) -> str:
    return "absent" if content is None else hashlib.sha256(content).hexdigest()


def _state(db: Connection, file: Path) -> None:
    found, saved = _content(file), states.load(db, notes=False)
    seen, shown = _seen(db, "state")
    wanted = render_state_file(saved.state, saved.history).encode() if saved else None
    change = saved.change if saved else 0
    if found is not None and found != wanted and _hash(found) != seen:
        change = _take_in(db, file, found)
    elif wanted is not None and found != wanted and (found is None or shown != change):
        write_bytes(file, found := wanted)
    _record(db, "state", _hash(found), change)


def _take_in(db: Connection, file: Path, content: bytes) -> int:
    """The file decides the map. What it cannot hold, the rule and the notes, is kept."""
    saved = states.load(db)
    try:
        state, history = parse_state_file(content)
    except AttractorError as error:
        remedy = "Mend it, or delete it to have it written again from the store." if saved else "Mend it first."
        raise AttractorError(f"{file} is damaged ({error}) and was left as it is. {remedy}") from error
    if saved:
        if render_state_file(state, history) == render_state_file(saved.state, saved.history):
            return saved.change  # Only its layout differs.
        ids = {basin.id for basin in state.basins}
        notes = [note if note.basin in ids else note.replace(basin=None) for note in saved.state.notes]
        state = state.replace(rule=saved.state.rule, patterns=saved.state.patterns, notes=notes)
    return states.save(db, "outside edit", state, history)


def _signature(file: Path) -> str:
    return f"{file} {file.stat().st_size} {file.stat().st_mtime_ns}" if file.exists() else "absent"


def _last_run(db: Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM runs").fetchone()[0])


def _runs(db: Connection, file: Path) -> None:
    signature, last = _seen(db, "runs")
    if signature != _signature(file) or not file.exists():
        _reconcile(db, file)
    elif new := db.execute("SELECT line FROM runs WHERE id > ?", (last,)).fetchall():
        # Appending keeps an import of thousands of conversations linear.
        with file.open("ab") as log:
            log.write(b"".join(line + b"\n" for (line,) in new))
            log.flush()
            os.fsync(log.fileno())
    _record(db, "runs", _signature(file), _last_run(db))


def _reconcile(db: Connection, file: Path) -> None:
    """Lines that we did not write are taken in, and leave the store again when they leave the file."""
    found = _content(file)
    lines = [line for line in (found or b"").splitlines() if line.strip()]
    stored = db.execute("SELECT id, line, conversation IS NULL FROM runs").fetchall()
    if lines and found and not found.endswith(b"\n") and any(line.startswith(lines[-1]) for _, line, _ in stored):
        lines.pop()  # An append of ours that was cut short.
        stored = [(number, line, False) for number, line, _ in stored]
    unknown = Counter(lines)
    rewritten = _seen(db, "runs") == [None, None]
    for number, line, foreign in stored:
        if foreign and found and not rewritten and unknown[line] <= 0:
            db.execute("DELETE FROM runs WHERE id = ?", (number,))
        unknown[line] -= 1
    for line in lines:
        if unknown[line] > 0 and not tombstones.is_buried(db, "line", line):
            unknown[line] -= 1
            runs.add(db, line)
    wanted = b"".join(line + b"\n" for (line,) in db.execute("SELECT line FROM runs"))
    if wanted != (found or b""):
        write_bytes(file, wanted)
