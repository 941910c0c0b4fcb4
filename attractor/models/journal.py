"""Replies kept as they arrive, by the key of their request, so that a killed study loses none.

Inspect's own cache leaves refusals out, so a resumed study would ask them again and count too few.
"""

import json
import math
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path

import anyio

from attractor.errors import PausedError
from attractor.models.calls import Reply


class Journal:
    """With no path, it lasts as long as the process. Once all its replies have cost `limit`, it asks no more."""

    def __init__(
        self, path: Path | None = None, limit: float = math.inf, cost: Callable[[Reply], float] = lambda reply: 0.0
    ) -> None:
        self._limit, self._cost = limit, cost
        self._path = path
        self._asking: dict[str, anyio.Lock] = {}
        self.replies = dict(stored_replies(path)) if path else {}
        self._spent = sum(map(cost, self.replies.values()))

    def add(self, key: str, reply: Reply) -> None:
        self.replies[key] = reply
        self._spent += self._cost(reply)
        if self._path:
            with self._path.open("a", encoding="utf-8") as file:
                # The line break comes first, to end any line that a kill left half written.
                file.write("\n" + json.dumps({"key": key, **reply.model_dump()}))

    async def once(self, key: str, ask: Callable[[], Awaitable[Reply]]) -> Reply:
        """All who want this key get the same reply, even if they ask at the same time."""
        if key not in self.replies:
            async with self._asking.setdefault(key, anyio.Lock()):
                if key not in self.replies:
                    if self._spent >= self._limit:
                        raise PausedError(
                            f"The study has spent {self._spent:.2f}, and its limit is {self._limit:g}. "
                            "Raise 'spend_limit' and run the same command to go on."
                        )
                    self.add(key, await ask())
            self._asking.pop(key, None)
        return self.replies[key]


def stored_replies(path: Path) -> Iterator[tuple[str, Reply]]:
    if not path.exists():
        return
    with path.open("rb") as file:
        for line in file:
            try:
                record = json.loads(line)
                # In `answers.jsonl`, `status` is the score's.
                yield (
                    record["key"],
                    Reply.model_validate(record | {"status": record.get("reply_status", record["status"])}),
                )
            except (ValueError, KeyError, TypeError):
                continue  # Half written, or a missing answer: either is asked again.
