"""The llama.cpp engine: its server, run inside this process, taking one call at a time."""

import os
import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import anyio
import httpx

from attractor.errors import AttractorError
from attractor.models.embedded.engine import CONTEXT_TOKENS, Completion, Cores, Prompt, Sampling

# Each call uses every core, so the models of one process take turns.
_CORES = anyio.Lock()


def _start_server(path: Path, key: str) -> Any:
    # Threads that spin for long lose most of their speed once another process wants a core, and
    # threads that never spin decode at half speed.
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")
    try:
        import xllamacpp
    except ImportError as error:
        raise AttractorError(f"llama.cpp cannot run here: {error}. On Linux it needs the package libgomp1.") from error

    params = xllamacpp.CommonParams()
    params.model.path = str(path)
    params.n_ctx = CONTEXT_TOKENS
    params.n_parallel = 1
    if Cores.limit:
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = Cores.limit
    params.n_batch = params.n_ubatch = 256  # A cancelled call stops between batches.
    params.cache_ram_mib = max(128, min(1024, path.stat().st_size // 2**21))
    params.slot_prompt_similarity = 1e-6  # However short a held prefix is, swap no cached prompt in for it.
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [key]  # The prefix cache holds people's memories.
    params.ui = False
    params.verbosity = -1
    try:
        server = xllamacpp.Server(params)
    except RuntimeError as error:
        raise AttractorError(f"{path} did not load: it is not a complete GGUF model.") from error
    # A server that has answered nothing can hang when it is dropped.
    server.handle_completions({"prompt": "a", "max_tokens": 1})
    return server


class LlamaEngine:
    def __init__(self, path: Path) -> None:
        self._key = secrets.token_urlsafe()
        self._server = _start_server(path, self._key)
        self.address = self._server.listening_address
        self._prefixes: set[int] = set()

    def close(self) -> None:
        del self._server

    async def _post(self, route: str, **body: Any) -> Any:
        """A cancelled request closes its connection, which stops the server's work on it."""
        async with httpx.AsyncClient(
            base_url=self.address,
            headers={"Authorization": f"Bearer {self._key}"},
            timeout=None,
            trust_env=False,
            verify=False,  # Plain HTTP on loopback: loading certificates would only cost time.
        ) as client:
            response = await client.post(route, json=body)
        if response.is_error:
            raise RuntimeError(f"llama.cpp refused {route}: {response.text[:300]}")
        return response.json()

    async def apply_template(self, messages: list[dict[str, str]]) -> str:
        reply = await self._post("/apply-template", messages=messages, chat_template_kwargs={"enable_thinking": False})
        return str(reply["prompt"])

    async def tokenize(self, text: str, *, special: bool = False, start: bool = False) -> list[int]:
        reply = await self._post("/tokenize", content=text, parse_special=special, add_special=start)
        return list(reply["tokens"])

    async def complete(self, prompt: Prompt, sampling: Sampling) -> Completion:
        async with _CORES:
            start = time.perf_counter()
            completion = await self._complete(prompt, sampling)
            return replace(completion, seconds=time.perf_counter() - start)

    async def _complete(self, prompt: Prompt, sampling: Sampling) -> Completion:
        cached = prompt.prefix if prompt.prefix and await self._hold(prompt.tokens[: prompt.prefix]) else 0
        if sampling.candidates:
            return Completion(logprobs=await self._logprobs(prompt.tokens, sampling.candidates), cached_tokens=cached)
        settings = {
            "n_predict": sampling.max_tokens,
            "temperature": sampling.temperature,
            "top_k": sampling.top_k,
            "top_p": sampling.top_p,
            "min_p": sampling.min_p,
            "seed": sampling.seed,
            "stop": sampling.stop,
            "grammar": sampling.grammar,
        }
        given = {name: value for name, value in settings.items() if value is not None}
        reply = await self._post("/completion", prompt=prompt.tokens, cache_prompt=True, **given)
        return Completion(reply["content"], reply["stop_type"] == "limit", reply["tokens_predicted"], cached)

    async def _hold(self, prefix: Sequence[int]) -> bool:
        """Leave exactly this prefix evaluated, and say whether the cache had it.

        Arithmetic differs with how a prompt is cut into batches, by enough to change a seeded reply.
        Reusing whole prefixes only, each first evaluated from nothing, cuts every prompt the same way
        whatever ran before it.
        """
        # The extra token is one that no message starts with, so that nothing after the prefix is kept.
        request = {"prompt": [*prefix, *prefix[:1]], "n_predict": 1}
        key = hash(tuple(prefix))
        if key in self._prefixes:
            reply = await self._post("/completion", **request, cache_prompt=True)
            if reply["timings"]["cache_n"] == len(prefix):
                return True
        await self._post("/completion", **request, cache_prompt=False)
        self._prefixes.add(key)
        return False

    async def _logprobs(self, prompt: Sequence[int], candidates: Sequence[int]) -> list[float]:
        """After the first candidate, only the prompt's last token is read again."""
        logprobs = []
        for token in candidates:
            # The bias forces the token; the probability reported is the one from before the bias.
            forced = {"n_predict": 1, "n_probs": 1, "temperature": 0, "logit_bias": [[token, 1000]]}
            reply = await self._post("/completion", prompt=prompt, cache_prompt=True, **forced)
            logprobs.append(reply["completion_probabilities"][0]["logprob"])
        return logprobs
