"""One person's store, and the two ways to use it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from attractor.errors import UnseededError
from attractor.memory.wording import one_line
from attractor.store import database, exports, jobs, states

_UNSEEDED = (
    "There is no memory yet. Start one with `attractor ingest EXPORT`, or name its basins with `attractor seed FILE`."
)


@dataclass(frozen=True)
class Store:
    """`wait` is how many seconds to wait for another process's transaction."""

    state_file: Path
    runs_file: Path
    wait: float = 60

    @classmethod
    def from_environment(cls, wait: float = 60) -> "Store":
        def path(variable: str, name: str) -> Path:
            return Path(os.environ.get(variable) or Path.home() / ".attractor" / name).expanduser().resolve()

        return cls(path("ATTRACTOR_STATE", "state.json"), path("ATTRACTOR_RUNS", "runs.jsonl"), wait)

    @property
    def path(self) -> Path:
        return self.state_file.with_name(f"{self.state_file.name.removesuffix('.json')}.sqlite")

    def exists(self) -> bool:
        return any(file.exists() for file in (self.path, self.state_file, self.runs_file))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        if not self.exists():
            raise UnseededError(_UNSEEDED)
        self._catch_up()
        with database.connect(self.path, self.wait) as db, database.transaction(db, write=False):
            yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, on a state that includes any outside edit. The exports follow it."""
        with self._connect() as db, database.transaction(db, write=True):
            exports.synchronise(db, self.state_file, self.runs_file)
            yield db
        self._catch_up()

    def current(self) -> states.Saved:
        with self.reading() as db:
            return seeded(db)

    def enqueue(self, path: Path) -> None:
        """Works even while an exported file is damaged, so that no session is lost to a typo there."""
        with self._connect() as db:
            jobs.enqueue(db, str(path))

    def vacuum(self) -> None:
        with self._connect() as db:
            db.execute("VACUUM")

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        if not self.path.exists():
            database.create(self.path)
        with database.connect(self.path, self.wait) as db:
            yield db

    def _catch_up(self) -> None:
        try:
            with self._connect() as db:
                if not exports.in_step(db, self.state_file, self.runs_file):
                    with database.transaction(db, write=True):
                        exports.synchronise(db, self.state_file, self.runs_file)
        except (database.UnwritableError, OSError) as error:
            if not self.path.exists():
                raise
            # What is committed is safe and can be read. The next command that can write catches up.
            print(f"Warning: the exported files are not up to date. {one_line(str(error))}", file=sys.stderr)


def seeded(db: Connection) -> states.Saved:
    if (saved := states.load(db)) is None:
        raise UnseededError(_UNSEEDED)
    return saved
