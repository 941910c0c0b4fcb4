"""Requests that must count once, however often they are sent. A receipt holds no text, so forgetting can pass it by."""

from sqlite3 import Connection
from typing import NamedTuple

from attractor.errors import ConflictError


class Mark(NamedTuple):
    """The hashes of the client's name for a request, and of the request."""

    name: str
    request: str


class Receipt(NamedTuple):
    """A run, and what of its update took effect: counts of basins and connections, and whether a basin was added."""

    run: int
    touched: int
    connected: int
    founded: bool


def keep(db: Connection, mark: Mark, receipt: Receipt) -> None:
    db.execute("INSERT INTO receipts VALUES (?, ?, ?, ?, ?, ?)", (*mark, *receipt))


def find(db: Connection, mark: Mark) -> Receipt | None:
    query = "SELECT request, run, touched, connected, founded FROM receipts WHERE mark = ?"
    row = db.execute(query, (mark.name,)).fetchone()
    if row and row[0] != mark.request:
        raise ConflictError("This Idempotency-Key has been used for a different request.")
    return row and Receipt(*row[1:])
