"""A compiled model with its attention cache: from the new tokens of several sequences to their logits."""

import mmap
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from typing import Any, NamedTuple

import gguf
import numpy as np
from numpy.typing import NDArray

from attractor.models.embedded.engine import CONTEXT_TOKENS, Cores
from attractor.models.embedded.graph import Graph, dimensions
from attractor.models.embedded.offline import ov

# Tokens in one block of the attention cache, as OpenVINO fixes it on a CPU.
BLOCK_TOKENS = 32
# With the first three, a token's arithmetic does not depend on what shares its batch.
SETTINGS = {
    "INFERENCE_PRECISION_HINT": "f32",
    "KV_CACHE_PRECISION": "f16",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": 128,
    "ENABLE_CPU_PINNING": False,  # Pinned threads would fight other processes for the same cores.
}

_CACHE_BYTES = 800_000_000
# The first block of the cache belongs to no sequence.
_PADDING_BLOCK = 0


class Chunk(NamedTuple):
    """The next `tokens` of a sequence that has `past` tokens in `blocks` already."""

    tokens: Sequence[int]
    past: int
    blocks: Sequence[int]


class Network:
    def __init__(self, file: gguf.GGUFReader) -> None:
        self._size = size = dimensions(file)
        threads = {"INFERENCE_NUM_THREADS": Cores.limit} if Cores.limit else {}
        compiled = ov.Core().compile_model(Graph(file).model(), "CPU", SETTINGS | threads)
        self._threads = compiled.get_property("INFERENCE_NUM_THREADS")
        self._request = compiled.create_infer_request()

        token_bytes = 2 * size.layers * size.kv_heads * size.head_size * 2
        cache_tokens = max(CONTEXT_TOKENS, min(2 * CONTEXT_TOKENS, _CACHE_BYTES // token_bytes))
        self.blocks = range(_PADDING_BLOCK + 1, _PADDING_BLOCK + 1 + cache_tokens // BLOCK_TOKENS)
        self._caches = []
        for port in compiled.inputs:
            if "_cache." in port.any_name:
                # Zeros take no memory until they are written.
                cache = np.zeros((self.blocks.stop, size.kv_heads, BLOCK_TOKENS, size.head_size), np.float16)
                self._request.set_tensor(port, ov.Tensor(cache, shared_memory=True))
                self._caches.append(cache)
        with _releasing_pages(file.data.base):
            self.run([Chunk([0, 0], 0, [_PADDING_BLOCK])])

    def copy_block(self, source: int, target: int) -> None:
        for cache in self._caches:
            cache[target] = cache[source]

    def run(self, chunks: Sequence[Chunk]) -> NDArray[np.float32]:
        """The logits after each chunk's last token."""
        wanted = len(chunks)
        # Given only single tokens, and fewer than it has threads, attention would sum in another order.
        if wanted < self._threads and all(len(chunk.tokens) == 1 for chunk in chunks):
            chunks = [*chunks, Chunk([0, 0], 0, [_PADDING_BLOCK])]
        tokens: list[int] = []
        positions: list[int] = []
        blocks: list[int] = []
        block_begins = [0]
        for chunk in chunks:
            end = chunk.past + len(chunk.tokens)
            tokens += chunk.tokens
            positions += range(chunk.past, end)
            blocks += chunk.blocks[: blocks_for(end)]
            block_begins.append(len(blocks))
        begins = [0, *accumulate(len(chunk.tokens) for chunk in chunks)]
        integers = {
            "tokens": tokens,
            "last_rows": [end - 1 for end in begins[1 : wanted + 1]],
            "past_lens": [chunk.past for chunk in chunks],
            "subsequence_begins": begins,
            "block_indices": blocks,
            "block_indices_begins": block_begins,
            "max_context_len": max(positions) + 1,
        }
        inputs: dict[str, Any] = {name: np.array(values, np.int32) for name, values in integers.items()}
        frequencies = self._size.rope_base ** (-np.arange(0, self._size.head_size, 2) / self._size.head_size)
        angles = np.tile(np.outer(positions, frequencies), 2)[:, None, None, :]
        inputs |= {"cos": np.cos(angles).astype(np.float32), "sin": np.sin(angles).astype(np.float32)}
        logits: NDArray[np.float32] = self._request.infer(inputs)[0]
        return logits

    def interrupt(self) -> None:
        """From another thread, make the run in progress raise."""
        self._request.cancel()


def blocks_for(tokens: int) -> int:
    return -(-tokens // BLOCK_TOKENS)


@contextmanager
def _releasing_pages(mapped: Any) -> Iterator[None]:
    """The first run copies the weights into OpenVINO's own layout. Without this, both copies would stay in memory."""
    done = threading.Event()

    def release() -> None:
        finished = False
        while not finished:
            finished = done.wait(0.05)
            if hasattr(mmap, "MADV_DONTNEED"):  # Windows has no such call.
                mapped.madvise(mmap.MADV_DONTNEED)

    thread = threading.Thread(target=release)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
