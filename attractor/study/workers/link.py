"""A worker's line to the relay, which stands in for the ledger and the frozen recalls."""

import asyncio
from collections.abc import Callable
from typing import Any

import ray

from attractor.models.journal import Journal
from attractor.study.workers.relay import Call


class Link(Journal):
    """Each message also tells the relay how many steps the group has `done`.

    Every call waits for the relay's answer, so a reply is safe before its sample goes on.
    """

    def __init__(self, relay: Any, group: int) -> None:
        self._relay, self._group, self.done = relay, group, 0
        self._unsent: list[tuple[Call, asyncio.Future[Any]]] = []
        self._sender: asyncio.Task[None] | None = None
        ledger: Any = _Remote(self.call_now, "ledger")
        self.recalls: Any = _Remote(self.call_now, "recalls")
        super().__init__(ledger)

    def call_now(self, call: Call) -> Any:
        return _unless_error(ray.get(self._send([call]))[0])

    async def call_ledger(self, method: str, *args: object) -> Any:
        """Ray takes over a millisecond for a message, so the calls that pile up while one is under way go as one."""
        result = asyncio.get_running_loop().create_future()
        self._unsent.append((Call("ledger", method, args, {}), result))
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_unsent())
        return _unless_error(await asyncio.shield(result))

    async def _send_unsent(self) -> None:
        while self._unsent:
            sent, self._unsent = self._unsent, []
            try:
                results = await self._send([call for call, _ in sent])
            except Exception as error:
                results = [error] * len(sent)
            for (_, waiting), result in zip(sent, results, strict=True):
                waiting.set_result(result)

    def close(self) -> None:
        """Sends the replies that a cancelled group still holds."""
        ray.get(self._send([call for call, _ in self._unsent if call.method == "add"]))

    def _send(self, calls: list[Call]) -> Any:
        return self._relay.call.remote(self._group, self.done, calls)


class _Remote:
    def __init__(self, send: Callable[[Call], Any], target: str) -> None:
        self._send, self._target = send, target

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return lambda *args, **keywords: self._send(Call(self._target, method, args, keywords))


def _unless_error(result: Any) -> Any:
    if isinstance(result, Exception):
        raise result
    return result
