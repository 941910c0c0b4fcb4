"""What a memory system is to a study. `docs/own-memory.md` has the same for users."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

from inspect_ai.model import GenerateConfig, Model

from attractor.context.block import Block
from attractor.data.cases import Case
from attractor.digest import derive_seed, digest
from attractor.errors import AttractorError
from attractor.memory.reply import without_thinking
from attractor.models.calls import call
from attractor.models.journal import Journal
from attractor.models.names import fingerprint, is_embedded
from attractor.models.prompts import Prompt
from attractor.models.reply import Reply
from attractor.models.schemas import response_schema

# How the name of a module that is loaded from a user's file begins.
USER_MODULE = "attractor_user_"
# Only Attractor's own memory makes its own block.
Recalled = str | list[str] | Block


class Memory(Protocol):
    """One person's memory. Either method may be async. `recall` may also take `at`, and there may be a `close`."""

    def add(self, conversation: dict[str, Any]) -> Awaitable[None] | None: ...

    def recall(self, question: str, budget: int | None) -> Awaitable[Recalled] | Recalled: ...


@dataclass
class Builder:
    """The study's own model, for a memory whose constructor has a parameter `builder`.

    Its calls are journaled, so none is paid for twice, and they count toward the study's spending limit.
    """

    model: Model
    journal: Journal
    scope: tuple[object, ...]
    purpose: str
    replies: list[Reply] = field(default_factory=list)
    failures: int = 0
    _ahead_seconds: float = 0
    _waiting: int = 0
    _stopped_at: float = 0
    _loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)

    @property
    def embedded(self) -> bool:
        return is_embedded(self.model)

    def clock(self) -> float:
        """For timing a memory. A reply from the journal counts for what it took when it was made.

        So does an embedded model's. The clock stands still while that works, as it is also serving other people.
        """
        return (self._stopped_at if self._waiting else time.perf_counter()) + self._ahead_seconds

    @contextmanager
    def _clock_stopped(self) -> Iterator[None]:
        if not self._waiting:
            self._stopped_at = time.perf_counter()
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1
            if not self._waiting:
                self._ahead_seconds -= time.perf_counter() - self._stopped_at

    def ask(self, system: str, user: str, schema: Mapping[str, Any] | None = None, max_tokens: int = 2000) -> str:
        """For methods that are not async. With a JSON schema, the reply is JSON."""
        return asyncio.run_coroutine_threadsafe(self.ask_async(system, user, schema, max_tokens), self._loop).result()

    async def ask_async(
        self, system: str, user: str, schema: Mapping[str, Any] | None = None, max_tokens: int = 2000
    ) -> str:
        prompt = Prompt(system=system, user=user)
        settings = GenerateConfig(seed=derive_seed(self.scope, prompt), max_tokens=max_tokens)
        if schema:
            settings.response_schema = response_schema(schema, embedded=self.embedded)
        key = digest(fingerprint(self.model), self.scope, prompt, schema, max_tokens)
        has_own_time = self.embedded or self.journal.find(key) is not None
        try:
            ask = partial(call, self.model, prompt.messages(), settings, purpose=self.purpose)
            with self._clock_stopped() if has_own_time else nullcontext():
                reply = await self.journal.once(key, ask)
        except AttractorError:
            self.failures += 1
            raise
        if has_own_time:
            self._ahead_seconds += reply.seconds or 0
        self.replies.append(reply)
        return without_thinking(reply.text)


@dataclass(frozen=True)
class Opening:
    """What it takes to start one memory. `builder` is there for a system that uses one."""

    user: str
    case: Case
    build: int
    journal: Journal
    builder: Builder | None = None


@dataclass(frozen=True)
class System:
    """`identity` changes whenever its recalls might. With none, they are made anew on each run.

    An `external` system is someone else's code, so its calls are timed out and retried, and its blocks checked.
    """

    name: str
    open: Callable[[Opening], Memory]
    external: bool = False
    identity: str | None = None
    is_async: bool = False
    uses_builder: bool = False
    timeout: float | None = None
    wait: float = 0
    concurrency: int = 1
    secrets: tuple[str, ...] = ()


class SystemFailedError(AttractorError):
    """A call to a memory system that still failed after its retries. Only the answers that need it are lost."""
