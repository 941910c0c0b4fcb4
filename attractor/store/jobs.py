"""Conversations that wait to be ingested."""

from sqlite3 import Connection
from typing import Literal, NamedTuple

MAX_ATTEMPTS = 9
_SELECT = "SELECT id, path, conversation, attempts, error, done FROM jobs"

Status = Literal["queued", "done", "failed"]


class Job(NamedTuple):
    """`path` is a session's file, or the source folder that holds `conversation`."""

    id: int
    path: str
    conversation: str
    attempts: int
    error: str | None
    done: bool

    @property
    def status(self) -> Status:
        return "done" if self.done else "queued" if self.attempts < MAX_ATTEMPTS else "failed"


def enqueue(db: Connection, path: str, conversation: str = "") -> None:
    """A job that is queued again gets a new id, so a worker still on the old one cannot finish it unread."""
    db.execute("INSERT OR REPLACE INTO jobs (path, conversation) VALUES (?, ?)", (path, conversation))


def unfinished(db: Connection) -> list[Job]:
    return [Job(*row) for row in db.execute(f"{_SELECT} WHERE done = 0 ORDER BY id")]


def queued(db: Connection) -> list[Job]:
    return [job for job in unfinished(db) if job.status == "queued"]


def latest(db: Connection, conversation: str) -> Job | None:
    row = db.execute(f"{_SELECT} WHERE conversation = ? ORDER BY id DESC", (conversation,)).fetchone()
    return row and Job(*row)


def finish(db: Connection, job: Job) -> None:
    """A client may still ask about a job that it named."""
    change = "UPDATE jobs SET done = 1, error = NULL" if job.conversation else "DELETE FROM jobs"
    db.execute(f"{change} WHERE id = ?", (job.id,))


def fail(db: Connection, job: Job, error: str, *, counts: bool) -> None:
    db.execute("UPDATE jobs SET attempts = attempts + ?, error = ? WHERE id = ?", (counts, error, job.id))
