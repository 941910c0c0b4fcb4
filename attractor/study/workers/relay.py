"""The one actor that all of a study's workers talk to. It holds the ledger and the frozen recalls.

It may not share the driver's disk, so the driver fetches each new line from it and adds that to the study's folder.
"""

from typing import Any, NamedTuple

from attractor.errors import AttractorError
from attractor.models.ledger import Ledger
from attractor.systems.recalls import Recalls


class Call(NamedTuple):
    """Of a method of the `ledger` or the `recalls`."""

    target: str
    method: str
    args: tuple[object, ...]
    keywords: dict[str, object]


class News(NamedTuple):
    """`lines` are file names in `cache/` with a record for each. `done` has the steps so far of each group."""

    lines: list[tuple[str, dict[str, object]]]
    done: dict[int, int]
    spent: float


class Relay:
    def __init__(self, ledger: Ledger, recalls: Recalls) -> None:
        self._ledger, self._recalls = ledger, recalls
        self._lines: list[tuple[str, dict[str, object]]] = []
        self._forgotten = 0
        self._done: dict[int, int] = {}
        ledger.append = recalls.append = lambda name, record: self._lines.append((name, record))

    def call(self, group: int, done: int, calls: list[Call]) -> list[Any]:
        """An error is returned, since Ray would put a traceback in the message of one that was raised."""
        self._done[group], results = done, []
        for target, method, args, keywords in calls:
            try:
                owner = self._ledger if target == "ledger" else self._recalls
                results.append(getattr(owner, method)(*args, **keywords))
            except AttractorError as error:
                results.append(error)
        return results

    def news(self, written: int) -> News:
        """A line is forgotten only once the driver counts it among those `written`, so Ctrl-C can lose none."""
        del self._lines[: written - self._forgotten]
        self._forgotten, done, self._done = written, self._done, {}
        return News(self._lines, done, self._ledger.spent())

    def halt(self, reason: str) -> None:
        self._ledger.halt(reason)

    def used_recalls(self) -> dict[str, dict[str, Any]]:
        return self._recalls.used
