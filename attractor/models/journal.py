"""Asking for each reply once, and keeping it as it arrives, so that a killed study loses none.

Inspect's own cache leaves refusals out, so a resumed study would ask them again and count too few.
"""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Any

import anyio

from attractor.models.ledger import Ledger
from attractor.models.reply import Reply

_SECONDS_BETWEEN_LOOKS = 0.25

# The journal and the key of the reply that this task is asking for.
ASKING: ContextVar[tuple["Journal", str]] = ContextVar("asking")


class Journal:
    """One process's way to a ledger. `replies` holds those that this process has used."""

    def __init__(self, ledger: Ledger | None = None) -> None:
        self.ledger = ledger or Ledger()
        self.replies: dict[str, Reply] = {}
        self._asking: dict[str, anyio.Lock] = {}
        self._queue = anyio.Lock()

    def find(self, key: str) -> Reply | None:
        return self.replies.get(key) or self.ledger.find(key)

    async def once(self, key: str, ask: Callable[[], Awaitable[Reply]]) -> Reply:
        """All who want this key get the same reply, even if they ask at the same time."""
        if key not in self.replies:
            async with self._asking.setdefault(key, anyio.Lock()):
                if key not in self.replies:
                    stored = await self.when_there_is_room("admit", key)
                    self.replies[key] = stored if isinstance(stored, Reply) else await self._ask(key, ask)
            self._asking.pop(key, None)
        return self.replies[key]

    async def call_ledger(self, method: str, *args: object) -> Any:
        """For what each call to a model needs. A worker's journal sends several of these at once."""
        return getattr(self.ledger, method)(*args)

    async def when_there_is_room(self, method: str, *args: object) -> Any:
        """Asks the ledger until it agrees. Thousands may wait for one batch, so only the first keeps looking."""
        if admission := await self.call_ledger(method, *args):
            return admission
        async with self._queue:
            while not (admission := await self.call_ledger(method, *args)):
                await anyio.sleep(_SECONDS_BETWEEN_LOOKS)
        return admission

    async def _ask(self, key: str, ask: Callable[[], Awaitable[Reply]]) -> Reply:
        token = ASKING.set((self, key))
        try:
            reply: Reply = await self.call_ledger("add", key, await ask())
            return reply
        except Exception:
            self.ledger.release(key)
            raise
        finally:
            ASKING.reset(token)
