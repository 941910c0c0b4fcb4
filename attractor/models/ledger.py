"""What a study has paid for: its replies, the batches that it has sent, and what is left of its spending limit.

A study has one ledger, however many workers it has. No method waits, so that each can be called from afar.
"""

import math
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from attractor.errors import PausedError
from attractor.files.appending import Append, appended_records
from attractor.models.reply import Reply

REPLIES_FILE, BATCHES_FILE = "replies.jsonl", "batches.jsonl"
_BATCHES_FORMAT = 1
# How long a resumed study gets to come back to an earlier run's batches, before they can make it pause.
_SECONDS_TO_RESUME = 15


class Ledger:
    """Reads the files in `folder`, and adds to them. With no folder, it lasts as long as the process.

    A reply has a key. A request in a batch is named `KEY-HASH`, since one reply can take several requests.
    """

    def __init__(
        self, folder: Path | None = None, limit: float = math.inf, price: Callable[[Reply], float | None] | None = None
    ) -> None:
        self.append: Callable[[str, dict[str, object]], None] = Append(folder)
        self._limit, self._price = limit, price
        self._replies = dict(stored_replies(folder / REPLIES_FILE)) if folder else {}
        self._spent = sum(map(self._cost, self._replies.values()))
        self._batch_of: dict[str, str] = {}
        # The most that each unanswered request in a batch can cost, by key and request, and the sum of those.
        self._reserved: dict[str, dict[str, float]] = {}
        self._all_reserved = 0.0
        self._awaited: set[str] = set()
        self._first_refusal = math.inf
        self._halt: str | None = None
        for batch in appended_records(folder / BATCHES_FILE, _BATCHES_FORMAT) if folder else ():
            for request, most in batch["requests"].items():
                if _key(request) not in self._replies:
                    self._batch_of[request] = batch["id"]
                    self._reserve(request, most)

    def spent(self) -> float:
        return self._spent

    def find(self, key: str) -> Reply | None:
        return self._replies.get(key)

    def admit(self, key: str) -> Reply | bool:
        """The stored reply, or else whether it may be asked for now. Raises PausedError if it never may."""
        if key in self._replies:
            return self._replies[key]
        if self._halt:
            raise PausedError(self._halt)
        return key in self._reserved or self._has_room(0)

    def add(self, key: str, reply: Reply) -> Reply:
        """Returns the reply that stands, which is the first if two workers asked at once."""
        self.release(key)
        self._spent += self._cost(reply)
        if key not in self._replies:
            self._replies[key] = reply
            self.append(REPLIES_FILE, {"key": key, **reply.model_dump()})
        return self._replies[key]

    def halt(self, reason: str) -> None:
        """Nothing new is admitted from now on."""
        self._halt = reason

    def reserve(self, request: str, dearest: Reply) -> bool:
        """Whether the request may go in a batch now. A sent batch cannot be stopped, so it counts at its dearest."""
        key = _key(request)
        if request not in self._reserved.get(key, ()):
            if key not in self._awaited and not self._has_room(self._cost(dearest)):
                return False
            self._reserve(request, self._cost(dearest))
        self._awaited.add(key)
        return True

    def release(self, key: str) -> None:
        self._awaited.discard(key)
        self._all_reserved -= sum(self._reserved.pop(key, {}).values())
        if not self._reserved:
            self._all_reserved = 0.0  # Rounding must not leave a remainder.

    def add_batch(self, batch: str, requests: list[str]) -> None:
        self._batch_of |= dict.fromkeys(requests, batch)
        costs = {request: self._reserved.get(_key(request), {}).get(request, 0.0) for request in requests}
        self.append(BATCHES_FILE, {"format": _BATCHES_FORMAT, "id": batch, "requests": costs})

    def batch_of(self, request: str) -> str | None:
        """The last batch that the request was sent in."""
        return self._batch_of.get(request)

    def _cost(self, reply: Reply) -> float:
        return (self._price and self._price(reply)) or 0.0

    def _reserve(self, request: str, most: float) -> None:
        held = self._reserved.setdefault(_key(request), {})
        self._all_reserved += most - held.get(request, 0)
        held[request] = most

    def _has_room(self, cost: float) -> bool:
        """False if there may be room once a batch is back, since a reply seldom costs all that it could."""
        if self._halt:
            raise PausedError(self._halt)
        if self._spent + self._all_reserved + cost < self._limit:
            return True
        self._first_refusal = min(self._first_refusal, time.monotonic())
        resuming = self._reserved and time.monotonic() < self._first_refusal + _SECONDS_TO_RESUME
        if self._spent < self._limit and (self._awaited or resuming):
            return False
        pending = f" Batches that it has not collected may cost {self._all_reserved:.2f} more." * bool(self._reserved)
        raise PausedError(
            f"The study has spent {self._spent:.2f}, and its limit is {self._limit:g}.{pending} "
            "Raise 'spend_limit' and run the same command to go on."
        )


def _key(request: str) -> str:
    return request.partition("-")[0]


def stored_replies(path: Path) -> Iterator[tuple[str, Reply]]:
    for record in appended_records(path):
        try:
            # In `answers.jsonl`, `status` is the score's.
            yield record["key"], Reply.model_validate(record | {"status": record.get("reply_status", record["status"])})
        except (ValueError, KeyError):
            continue  # A missing answer, which is asked again.
