"""The SQLite file: creating it, checking its version, and transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from attractor.errors import AttractorError

# Format 2 has the tables of format 1. Its notes may count their repeats, and its vectors name their model.
FORMAT = 2
_APPLICATION_ID = 0x41545452


class UnwritableError(AttractorError):
    """The store is whole, but cannot be written now: it is locked or read-only, or the disk is full."""


def create(path: Path) -> None:
    """The file appears complete or not at all, so an empty one can only be a damaged one."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _errors(path), TemporaryDirectory(dir=path.parent, prefix=".new-") as scratch:
        new = Path(scratch, path.name)
        new.touch(0o600)
        with closing(sqlite3.connect(new)) as db:
            schema = files("attractor.store").joinpath("schema.sql").read_text(encoding="utf-8")
            db.executescript(
                f"BEGIN; {schema} PRAGMA user_version = {FORMAT}; PRAGMA application_id = {_APPLICATION_ID}; COMMIT;"
            )
        with suppress(FileExistsError):  # Another process was first.
            os.link(new, path)


@contextmanager
def connect(path: Path, wait: float) -> Iterator[sqlite3.Connection]:
    # The default rollback journal is deleted at each commit, where a write-ahead log would keep old text.
    with _errors(path), closing(sqlite3.connect(path, timeout=wait, isolation_level=None)) as db:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise sqlite3.DatabaseError("it is not a store")
        if version not in (1, FORMAT):
            raise AttractorError(f"{path} is in format {version}, which needs a newer version of Attractor.")
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA secure_delete = ON")
        yield db


@contextmanager
def transaction(db: sqlite3.Connection, *, write: bool) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    try:
        yield
        if write and db.execute("PRAGMA user_version").fetchone()[0] != FORMAT:
            db.execute(f"PRAGMA user_version = {FORMAT}")
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


@contextmanager
def _errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        name = getattr(error, "sqlite_errorname", "")
        if any(cause in name for cause in ("BUSY", "LOCKED", "FULL", "IOERR", "READONLY", "CANTOPEN")):
            raise UnwritableError(f"Cannot use the store {path}: {error}.") from error
        raise AttractorError(
            f"The store {path} is damaged ({error}) and was left as it is. Restore it from a backup, or move it "
            "away to go on from the exported map and runs, without notes."
        ) from error
