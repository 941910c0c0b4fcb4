"""Sessions that wait to be ingested."""

from sqlite3 import Connection
from typing import NamedTuple

MAX_ATTEMPTS = 9


class Job(NamedTuple):
    id: int
    path: str
    attempts: int
    error: str | None


def enqueue(db: Connection, path: str) -> None:
    """A session that ends again gets a new id, so a worker still on the old one cannot finish it unread."""
    db.execute("INSERT OR REPLACE INTO jobs (path) VALUES (?)", (path,))


def all_jobs(db: Connection) -> list[Job]:
    return [Job(*row) for row in db.execute("SELECT id, path, attempts, error FROM jobs ORDER BY id")]


def finish(db: Connection, job: Job) -> None:
    db.execute("DELETE FROM jobs WHERE id = ?", (job.id,))


def fail(db: Connection, job: Job, error: str, *, counts: bool) -> None:
    db.execute("UPDATE jobs SET attempts = attempts + ?, error = ? WHERE id = ?", (counts, error, job.id))
