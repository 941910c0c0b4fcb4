"""llama.cpp's server, run inside this process, and the few requests that we make of it."""

import atexit
import os
import re
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from typing import Any

import anyio
import httpx

from attractor.errors import AttractorError
from attractor.models.weights import Weights

CONTEXT_TOKENS = 8192


@dataclass(frozen=True)
class _Server:
    engine: Any
    key: str
    turn: anyio.Lock = field(default_factory=anyio.Lock)
    prefixes: set[int] = field(default_factory=set)


@cache
def _server(weights: Weights) -> _Server:
    # Threads that spin for long lose most of their speed once another process wants a core, and
    # threads that never spin decode at half speed.
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")
    try:
        import xllamacpp
    except ImportError as error:
        raise AttractorError(
            f"Embedded models cannot run here: {error}. On Linux they need the package libgomp1."
        ) from error

    key = secrets.token_urlsafe()
    params = xllamacpp.CommonParams()
    params.model.path = str(weights.path)
    params.n_ctx = CONTEXT_TOKENS
    params.n_parallel = 1
    params.n_batch = params.n_ubatch = 256  # A cancelled call stops between batches.
    params.cache_ram_mib = max(128, min(1024, weights.path.stat().st_size // 2**21))
    params.slot_prompt_similarity = 1e-6  # However short a held prefix is, swap no cached prompt in for it.
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [key]  # The prefix cache holds people's memories.
    params.ui = False
    params.verbosity = -1
    try:
        engine = xllamacpp.Server(params)
    except RuntimeError as error:
        raise AttractorError(f"{weights.path} did not load: it is not a complete GGUF model.") from error
    # A server that has answered nothing can hang when it is dropped.
    engine.handle_completions({"prompt": "a", "max_tokens": 1})
    atexit.register(_server.cache_clear)
    return _Server(engine, key)


class Llama:
    def __init__(self, server: _Server, client: httpx.AsyncClient) -> None:
        self._server = server
        self._client = client

    async def _post(self, route: str, **body: Any) -> Any:
        response = await self._client.post(route, json=body)
        if response.is_error:
            raise RuntimeError(f"llama.cpp refused {route}: {response.text[:300]}")
        return response.json()

    async def tokenize(self, text: str, *, special: bool = False, start: bool = False) -> list[int]:
        reply = await self._post("/tokenize", content=text, parse_special=special, add_special=start)
        return list(reply["tokens"])

    async def chat_tokens(self, messages: Sequence[tuple[str, str]]) -> tuple[list[int], int]:
        """The prompt for (role, text) messages, and how many of its tokens precede the last text.

        Only the template's own special tokens count as such, so no text can forge a turn.
        """
        slots = [{"role": role, "content": f"[[slot {i}]]"} for i, (role, _) in enumerate(messages)]
        template = (await self._post("/apply-template", messages=slots))["prompt"]
        tokens: list[int] = []
        prefix = 0
        for i, part in enumerate(re.split(r"\[\[slot (\d+)\]\]", template)):
            if i % 2:
                prefix = len(tokens)
                tokens += await self.tokenize(messages[int(part)][1])
            else:
                tokens += await self.tokenize(part, special=True, start=i == 0)
        return tokens, prefix

    async def hold(self, prefix: Sequence[int]) -> bool:
        """Leave exactly this prefix evaluated, and say whether the cache had it.

        Arithmetic differs with how a prompt is cut into batches, by enough to change a seeded reply.
        Reusing whole prefixes only, each first evaluated from nothing, cuts every prompt the same way
        whatever ran before it.
        """
        # The extra token is one that no message starts with, so that nothing after the prefix is kept.
        request = {"prompt": [*prefix, *prefix[:1]], "n_predict": 1}
        key = hash(tuple(prefix))
        if key in self._server.prefixes:
            reply = await self._post("/completion", **request, cache_prompt=True)
            if reply["timings"]["cache_n"] == len(prefix):
                return True
        await self._post("/completion", **request, cache_prompt=False)
        self._server.prefixes.add(key)
        return False

    async def complete(self, prompt: Sequence[int], **settings: Any) -> Any:
        return await self._post("/completion", prompt=prompt, cache_prompt=True, **settings)

    async def logprobs(self, prompt: Sequence[int], replies: Sequence[str]) -> list[float] | None:
        """Each reply's log-probability after the prompt, leaving out the start that all of them share.

        None if a token is part of a multi-byte character, for which llama.cpp gives no probability.
        """
        encoded = [await self.tokenize(reply) for reply in replies]
        shared = len(list(takewhile(lambda column: len(set(column)) == 1, zip(*encoded, strict=False))))
        totals = []
        for tokens in encoded:
            total = 0.0
            for i in range(shared, len(tokens)):
                # The bias forces the token; the probability reported is the one from before the bias.
                forced = {"n_predict": 1, "n_probs": 1, "temperature": 0, "logit_bias": [[tokens[i], 1000]]}
                steps = (await self.complete([*prompt, *tokens[:i]], **forced)).get("completion_probabilities")
                if not steps or steps[0]["id"] != tokens[i]:
                    return None
                total += steps[0]["logprob"]
            totals.append(total)
        return totals


@asynccontextmanager
async def llama(weights: Weights) -> AsyncIterator[Llama]:
    """Sole use of the model, which is loaded the first time. Leaving cancels the call in progress."""
    server = _server(weights)
    async with (
        server.turn,
        httpx.AsyncClient(
            base_url=server.engine.listening_address,
            headers={"Authorization": f"Bearer {server.key}"},
            timeout=None,
            trust_env=False,
            verify=False,  # Plain HTTP on loopback: loading certificates would only cost time.
        ) as client,
    ):
        yield Llama(server, client)
