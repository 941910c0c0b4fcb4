"""Calling one person's memory: on a thread of its own, with a timeout and retries, and timing each call."""

import asyncio
import contextvars
import inspect
import queue
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from attractor.context.block import Block
from attractor.errors import PausedError
from attractor.memory.wording import one_line, storable
from attractor.models.retries import retry_after
from attractor.systems.interface import USER_MODULE, Memory, Opening, Recalled, System, SystemFailedError
from attractor.systems.secrets import struck_from_block, struck_from_error

_FIRST_PAUSE_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 10
_MAX_RECALLED_CHARS = 10_000_000
# After this many calls in a row have failed, the next get no retry.
_IMPATIENT_AFTER = 3
# A system is taken to be down once every call has failed for this many people in a row.
_DOWN_AFTER = 8


@dataclass
class Outage:
    """The calls to one system that have failed since its last answer."""

    calls: int = 0
    people: set[str] = field(default_factory=set)
    reason: str = ""


def _place(error: Exception) -> str:
    """The last line of the user's own file that the error passed through, if there is one."""
    place = ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__", "").startswith(USER_MODULE):
            place = f" at line {line} of {Path(frame.f_code.co_filename).name}"
    return place


class _Worker:
    """One thread for all of a memory's calls, as SQLite and the like need. One that hangs cannot hold up the exit."""

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = queue.SimpleQueue()
        self.busy = False
        threading.Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        while job := self._jobs.get():
            function, future = job
            if future.set_running_or_notify_cancel():
                self.busy = True
                try:
                    result = function()
                    self.busy = False
                    future.set_result(result)
                except BaseException as error:
                    self.busy = False
                    # SystemExit would end the study, and a future cannot hold StopIteration.
                    usual = isinstance(error, Exception) and not isinstance(error, StopIteration)
                    future.set_exception(error if usual else RuntimeError(repr(error)))

    async def run(self, function: Callable[[], Any]) -> Any:
        future: Future[Any] = Future()
        self._jobs.put((partial(contextvars.copy_context().run, function), future))
        return await asyncio.wrap_future(future)

    def stop(self) -> None:
        self._jobs.put(None)


class Driver:
    memory: Memory

    def __init__(self, system: System, opening: Opening, retries: int, outage: Outage) -> None:
        self._system, self._opening, self._retries, self._outage = system, opening, retries, outage
        self._worker = _Worker() if system.external else None

    async def open(self) -> None:
        if len(self._outage.people) >= _DOWN_AFTER:
            raise SystemFailedError(self._outage.reason)
        # An async class may make objects that belong to the running loop.
        self.memory, _ = await self._call(
            "__init__", partial(self._system.open, self._opening), inline=self._system.is_async
        )

    async def add(self, conversation: dict[str, Any]) -> float:
        """Returns the seconds that it took."""
        return (await self._call("add", partial(self.memory.add, conversation)))[1]

    async def recall(self, question: str, budget: int | None, at: str | None) -> tuple[Recalled, float]:
        dated = {"at": at} if "at" in inspect.signature(self.memory.recall).parameters else {}
        recalled, seconds = await self._call("recall", partial(self.memory.recall, question, budget, **dated))
        self._outage.people.clear()
        if isinstance(recalled, Block):
            return recalled, seconds
        parts = [recalled] if isinstance(recalled, str) else recalled
        if not isinstance(parts, list | tuple) or not all(isinstance(part, str) for part in parts):
            given = type(recalled).__name__ + " of other things" * isinstance(recalled, list | tuple)
            raise SystemFailedError(
                f"{self._system.name}'s recall must return a string or a list of strings, not {given}."
            )
        if sum(map(len, parts)) > _MAX_RECALLED_CHARS:
            raise SystemFailedError(
                f"{self._system.name}'s recall is over the limit of {_MAX_RECALLED_CHARS:,} characters."
            )
        return [storable(struck_from_block(part, self._system.secrets, self._said())) for part in parts], seconds

    def _said(self) -> Iterator[str]:
        history = self._opening.case.history
        yield from history.memories
        yield from (turn.text for conversation in history.timeline for turn in conversation.turns)

    @property
    def can_close(self) -> bool:
        return hasattr(getattr(self, "memory", None), "close")

    async def close(self) -> None:
        try:
            if close := getattr(getattr(self, "memory", None), "close", None):
                await self._call("close", close)
        finally:
            if self._worker:
                self._worker.stop()

    async def _call(self, method: str, function: Callable[[], Any], *, inline: bool = False) -> tuple[Any, float]:
        """The result, and the seconds of all attempts."""
        if not self._system.external:
            start = self._clock()
            return await self._attempt(function, inline=True), self._clock() - start
        retries, seconds = self._retries if self._outage.calls < _IMPATIENT_AFTER else 0, 0.0
        timed_out = f"took over {self._system.timeout or 0:g} seconds, its 'timeout'."
        builder, pause = self._opening.builder, 0.0
        for attempt in range(retries + 1):
            await asyncio.sleep(pause)
            start, stuck = self._clock(), bool(self._worker and self._worker.busy)
            builder_failures = builder and builder.failures
            try:
                async with asyncio.timeout(self._system.timeout) as limit:
                    result = await self._attempt(function, inline=inline)
            except PausedError:
                raise
            except Exception as error:
                earlier = f"had a call that {timed_out} On another thread, it " if stuck else ""
                failed = f"{earlier}failed{_place(error)} with {type(error).__name__}: {error}"
                problem = timed_out if limit.expired() else failed
                if builder and builder.failures != builder_failures:
                    break  # The model's call has had its own retries.
                pause = retry_after(error) or min(_LONGEST_PAUSE_SECONDS, _FIRST_PAUSE_SECONDS * 2**attempt)
                continue
            finally:
                seconds += self._clock() - start
            if method in ("add", "recall"):
                self._outage.calls = 0
            return result, seconds
        reason = one_line(f"{self._system.name}'s {method} {struck_from_error(problem, self._system.secrets)}", 400)
        self._outage.calls += 1
        if method != "close":
            self._outage.people.add(self._opening.case.history.id)
            self._outage.reason = reason
        raise SystemFailedError(reason)

    def _clock(self) -> float:
        builder = self._opening.builder
        return builder.clock() if builder else time.perf_counter()

    async def _attempt(self, function: Callable[[], Any], *, inline: bool) -> Any:
        if inline or self._worker is None or inspect.iscoroutinefunction(function):
            result = function()
        elif self._worker.busy:
            # A call that timed out still has the memory's own thread, which is used again once it is free.
            spare = _Worker()
            try:
                result = await spare.run(function)
            finally:
                spare.stop()
        else:
            result = await self._worker.run(function)
        return await result if inspect.isawaitable(result) else result
