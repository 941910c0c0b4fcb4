"""What the provider asks of an engine, and what the engines share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

CONTEXT_TOKENS = 8192


class Cores:
    """`limit` is how many an engine may use. A study's worker sets it, and None leaves it to the engine."""

    limit: int | None = None


@dataclass(frozen=True)
class Sampling:
    """With `candidates`, nothing is sampled: the reply is the likeliest of those tokens."""

    max_tokens: int
    temperature: float = 0.7
    top_k: int = 40
    top_p: float = 0.95
    min_p: float = 0.05
    seed: int | None = None
    stop: tuple[str, ...] = ()
    grammar: str | None = None
    candidates: tuple[int, ...] = ()


@dataclass(frozen=True)
class Prompt:
    """`prefix` counts the tokens before the last message's text."""

    tokens: list[int]
    prefix: int


@dataclass(frozen=True)
class Completion:
    """`logprobs` are those of the candidates, in their order, and `text` is then empty.

    `seconds` is this call's share of the engine's time, which leaves out any wait for other calls.
    """

    text: str = ""
    truncated: bool = False
    written_tokens: int = 1
    cached_tokens: int = 0
    logprobs: list[float] = field(default_factory=list)
    seconds: float = field(default=0.0, compare=False)


class Engine(Protocol):
    async def apply_template(self, messages: list[dict[str, str]]) -> str: ...

    async def tokenize(self, text: str, *, special: bool = False, start: bool = False) -> list[int]: ...

    async def complete(self, prompt: Prompt, sampling: Sampling) -> Completion:
        """Cancelling this stops the work. The result depends on nothing but the arguments."""
        ...

    def close(self) -> None: ...


async def chat_prompt(engine: Engine, messages: Sequence[tuple[str, str]]) -> Prompt:
    """The prompt for (role, text) messages.

    Only the template's own special tokens count as such, so no text can forge a turn.
    """
    slots = [{"role": role, "content": f"[[slot {i}]]"} for i, (role, _) in enumerate(messages)]
    tokens: list[int] = []
    prefix = 0
    for i, part in enumerate(re.split(r"\[\[slot (\d+)\]\]", await engine.apply_template(slots))):
        if i % 2:
            prefix = len(tokens)
            tokens += await engine.tokenize(messages[int(part)][1])
        else:
            tokens += await engine.tokenize(part, special=True, start=i == 0)
    return Prompt(tokens, prefix)
