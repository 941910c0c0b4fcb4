"""Changes that need no model: seeding, basins and undo."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from attractor.errors import ConflictError
from attractor.memory import basins
from attractor.memory.rules import seed
from attractor.memory.state import Basin, Rule, State
from attractor.sources.original import with_snapshot
from attractor.store import runs, states
from attractor.store.store import Store, seeded


def seed_store(store: Store, entries: Sequence[Any], rule: Rule, *, force: bool) -> State:
    now, state = datetime.now(UTC), seed(entries, rule)
    state = state.replace(basins=[basin.replace(last_active=now) for basin in state.basins], last_updated=now)
    with store.writing() as db:
        if not force and states.load(db, notes=False):
            raise ConflictError("A memory exists already. --force replaces it, and `attractor undo` brings it back.")
        states.save(db, "seed", state, with_snapshot([], state, now))
    return state


def add_basin(store: Store, entry: dict[str, Any]) -> State:
    """The new basin is the last."""
    now, given = datetime.now(UTC), seed([entry]).basins[0]
    with store.writing() as db:
        saved = seeded(db)
        state = basins.add_basin(saved.state, given, now)
        states.save(db, "basin change", state, with_snapshot(saved.history, state, now))
    return state


def remove_basin(store: Store, name: str) -> tuple[Basin, State]:
    now = datetime.now(UTC)
    with store.writing() as db:
        saved = seeded(db)
        basin = basins.find_basin(saved.state, name)
        state = basins.remove_basin(saved.state, basin.id, now)
        states.save(db, "basin change", state, with_snapshot(saved.history, state, now))
    return basin, state


def undo(store: Store) -> tuple[states.Kind, runs.Run | None]:
    """Take back the last change, of whatever kind. An undone run stays in the log, as not applied."""
    with store.writing() as db:
        last = seeded(db)
        run = next((run for run in runs.all_runs(db) if run.change == last.change), None)
        if not states.drop(db, last.change):
            raise ConflictError("There is nothing to undo.")
        if run and run.record:
            runs.rewrite(db, run, runs.render(run.record | {"applied": False}))
    return last.kind, run
