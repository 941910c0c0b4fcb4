"""The OpenVINO engine: one thread that runs all waiting calls together, a step at a time."""

import asyncio
import threading
import time
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import gguf
import numpy as np
from jinja2.sandbox import ImmutableSandboxedEnvironment
from llguidance import LLTokenizer
from numpy.typing import NDArray
from tokenizers import Tokenizer

from attractor.models.embedded.decoding import Decoder
from attractor.models.embedded.engine import Completion, Prompt, Sampling
from attractor.models.embedded.network import Chunk, Network
from attractor.models.embedded.prefixes import Lease, PrefixCache

# Larger steps are hardly faster, and leave replies waiting longer for their next token.
_STEP_TOKENS = 384
# Each step uses every core, so the models of one process take turns.
_CORES = threading.Lock()


@dataclass(eq=False)
class _Call:
    """`unread` is what the model must read before it gives the next logits."""

    prompt: NDArray[np.int32]
    max_tokens: int
    decoder: Decoder
    result: Future[Completion] = field(default_factory=Future)
    unread: list[int] = field(default_factory=list)
    cached: int = 0
    seconds: float = 0.0


class BatchingEngine:
    def __init__(self, path: Path) -> None:
        # Copy-on-write, as OpenVINO shares only arrays that it may write to. It never does.
        file = gguf.GGUFReader(path, "c")
        keys = gguf.Keys.Tokenizer
        vocabulary = file.fields[keys.HF_JSON].contents()
        self._template = ImmutableSandboxedEnvironment().from_string(file.fields[keys.CHAT_TEMPLATE].contents())
        self._for_templates, self._for_text = Tokenizer.from_str(vocabulary), Tokenizer.from_str(vocabulary)
        self._for_text.encode_special_tokens = True
        self._for_replies = LLTokenizer(vocabulary, eos_token=file.fields[keys.EOS_ID].contents())
        self._network = Network(file)
        self._cache = PrefixCache(self._network)
        self._waiting: list[_Call] = []
        self._running: dict[_Call, Lease] = {}
        self._changed = threading.Condition()
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="embedded model", daemon=True)
        self._thread.start()

    async def apply_template(self, messages: list[dict[str, str]]) -> str:
        return self._template.render(messages=messages, add_generation_prompt=True)

    async def tokenize(self, text: str, *, special: bool = False, start: bool = False) -> list[int]:
        return list((self._for_templates if special else self._for_text).encode(text, add_special_tokens=start).ids)

    async def complete(self, prompt: Prompt, sampling: Sampling) -> Completion:
        call = _Call(np.array(prompt.tokens, np.int32), sampling.max_tokens, Decoder(sampling, self._for_replies))
        with self._changed:
            self._waiting.append(call)
            self._changed.notify()
        return await asyncio.wrap_future(call.result)

    def close(self) -> None:
        """Must come before Python exits, which crashes while a thread is inside OpenVINO."""
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._network.interrupt()
        self._thread.join()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._waiting or self._running)
                if self._closed:
                    return
                self._waiting = [call for call in self._waiting if not call.result.cancelled()]
            try:
                for call in [call for call in self._running if call.result.cancelled()]:
                    self._cache.finish(self._running.pop(call))
                self._admit()
                if self._running:
                    self._step()
            except Exception as error:  # Left to end this thread, it would hang every caller.
                for call in list(self._running):
                    self._finish(call, error)

    def _admit(self) -> None:
        """Start calls, oldest first, until the next step is full."""
        with self._changed:
            for call in list(self._waiting):
                if sum(len(running.unread) for running in self._running) >= _STEP_TOKENS:
                    return
                if self._cache.worth_waiting(call.prompt):
                    continue
                lease = self._cache.lease(call.prompt, call.max_tokens)
                if lease is None:
                    return
                call.unread, call.cached = call.prompt[lease.filled :].tolist(), lease.filled
                self._waiting.remove(call)
                self._running[call] = lease

    def _step(self) -> None:
        chunks: dict[_Call, Chunk] = {}
        room = _STEP_TOKENS
        for call, lease in self._running.items():
            count = len(call.unread)
            # A prompt may be cut anywhere, but no piece may be a lone token: those are computed with other rounding.
            if lease.filled < len(call.prompt) and count - max(room, 2) >= 2:
                count = max(room, 2)
            chunks[call] = Chunk(call.unread[:count], lease.filled, lease.blocks)
            room -= count
        with _CORES:
            start = time.perf_counter()
            results = self._network.run(list(chunks.values()))
            seconds_a_token = (time.perf_counter() - start) / (_STEP_TOKENS - room)
        for (call, chunk), logits in zip(chunks.items(), results, strict=True):
            call.seconds += seconds_a_token * len(chunk.tokens)
            self._running[call].filled += len(chunk.tokens)
            del call.unread[: len(chunk.tokens)]
            if call.unread:
                continue
            try:
                following = call.decoder.advance(logits)
            except ValueError as error:
                self._finish(call, error)
                continue
            if isinstance(following, Completion):
                self._finish(call, replace(following, cached_tokens=call.cached, seconds=call.seconds))
            else:
                call.unread = following

    def _finish(self, call: _Call, outcome: Completion | Exception) -> None:
        self._cache.finish(self._running.pop(call))
        with suppress(InvalidStateError):  # The caller has cancelled it meanwhile.
            if isinstance(outcome, Completion):
                call.result.set_result(outcome)
            else:
                call.result.set_exception(outcome)
