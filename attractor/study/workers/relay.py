"""The one actor that all of a study's workers talk to. It holds the ledger and the frozen recalls.

It may not share the driver's disk, so the driver fetches each new line from it and adds that to the study's folder.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import ray

from attractor.errors import AttractorError
from attractor.models.ledger import Ledger
from attractor.systems.recalls import Recalls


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

    def call(self, group: int, done: int, target: str, method: str, args: Any, keywords: Any) -> Any:
        """An error is returned, since Ray would put a traceback in the message of one that was raised."""
        self._done[group] = done
        try:
            return getattr(self._ledger if target == "ledger" else self._recalls, method)(*args, **keywords)
        except AttractorError as error:
            return error

    def news(self, written: int) -> News:
        """A line is forgotten only once the driver counts it among those `written`, so Ctrl-C can lose none."""
        del self._lines[: written - self._forgotten]
        self._forgotten, done, self._done = written, self._done, {}
        return News(self._lines, done, self._ledger.spent())

    def halt(self, reason: str) -> None:
        self._ledger.halt(reason)

    def used_recalls(self) -> dict[str, dict[str, Any]]:
        return self._recalls.used


@dataclass
class Link:
    """A group's line to the relay. Each call also tells how many steps the group has `done`."""

    relay: Any
    group: int
    done: int = 0

    def proxy(self, target: str) -> Any:
        """Has the methods of the relay's `ledger` or `recalls`."""
        return _Proxy(self, target)


@dataclass
class _Proxy:
    link: Link
    target: str

    def __getattr__(self, method: str) -> Callable[..., Any]:
        def call(*args: object, **keywords: object) -> Any:
            link = self.link
            # This waits for the relay, so that a reply is safe before the worker goes on.
            result = ray.get(link.relay.call.remote(link.group, link.done, self.target, method, args, keywords))
            if isinstance(result, AttractorError):
                raise result
            return result

        return call
