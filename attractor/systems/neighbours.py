"""Closing people's memories late, so that a store which mixes people up holds others to mix them with."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from attractor.systems.driver import Driver, Outage
from attractor.systems.interface import SystemFailedError

KEPT_OPEN = 8


@dataclass
class Neighbours:
    """What one system's memories share. `room` is how many may stay open once they are finished."""

    room: int = 0
    outage: Outage = field(default_factory=Outage)
    finished: deque[tuple[Driver, dict[str, Any]]] = field(default_factory=deque)

    async def add(self, driver: Driver, record: dict[str, Any]) -> None:
        """`record` gets `unclosed` if closing fails."""
        if driver.can_close:
            self.finished.append((driver, record))
            await self.close(leaving=self.room)
        else:
            await driver.close()

    async def close(self, leaving: int = 0) -> None:
        while len(self.finished) > leaving:
            driver, record = self.finished.popleft()
            try:
                await driver.close()
            except SystemFailedError as failure:
                record["unclosed"] = str(failure)
