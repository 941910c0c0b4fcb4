"""Who holds which blocks of the attention cache, so that prompts with a common start read it once."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from attractor.models.embedded.network import BLOCK_TOKENS, Network, blocks_for

# Each new prompt is compared with all of them.
_FINISHED_PROMPTS_KEPT = 64


@dataclass(eq=False)
class Lease:
    """The blocks of one sequence. `filled` counts the tokens that they hold: the prompt's, then the reply's."""

    prompt: NDArray[np.int32]
    blocks: list[int]
    filled: int
    in_use: bool = True

    def common_start(self, prompt: NDArray[np.int32]) -> int:
        length = min(len(prompt), len(self.prompt))
        differences = np.flatnonzero(prompt[:length] != self.prompt[:length])
        return int(differences[0]) if len(differences) else length

    def reusable(self, prompt: NDArray[np.int32]) -> int:
        """Two tokens are always left to read, because a lone one is computed as a reply's is, with other rounding."""
        return max(0, min(self.common_start(prompt), self.filled, len(prompt) - 2))


class PrefixCache:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._free = list(reversed(network.blocks))
        self._holders: Counter[int] = Counter()
        self._leases: list[Lease] = []  # The least recently used comes first.

    def worth_waiting(self, prompt: NDArray[np.int32]) -> bool:
        """Whether another sequence is about to read a block's worth more of this prompt than is cached now."""
        cached = max((lease.reusable(prompt) for lease in self._leases), default=0)
        unread = (lease for lease in self._leases if lease.in_use and lease.filled < len(lease.prompt))
        return any(lease.common_start(prompt) >= cached + BLOCK_TOKENS for lease in unread)

    def lease(self, prompt: NDArray[np.int32], reply_tokens: int) -> Lease | None:
        """Room for the prompt and its longest reply, with as much filled in as is cached. None if there is no room."""
        while True:
            source = max(reversed(self._leases), key=lambda lease: lease.reusable(prompt), default=None)
            filled = source.reusable(prompt) if source else 0
            shared = source.blocks[: filled // BLOCK_TOKENS] if source else []
            needed = blocks_for(len(prompt) + reply_tokens) - len(shared)
            if needed <= len(self._free):
                break
            finished = [lease for lease in self._leases if not lease.in_use]
            if not finished:
                return None
            self._drop(next((lease for lease in finished if lease is not source), finished[0]))
        own = [self._free.pop() for _ in range(needed)]
        if source:
            if filled % BLOCK_TOKENS:
                self._network.copy_block(source.blocks[len(shared)], own[0])
            self._leases.remove(source)
            self._leases.append(source)
        self._leases.append(Lease(prompt, shared + own, filled))
        self._holders.update(shared + own)
        return self._leases[-1]

    def finish(self, lease: Lease) -> None:
        """The reply's blocks are freed, and the prompt's are kept until the room is needed."""
        lease.in_use, lease.filled = False, min(lease.filled, len(lease.prompt))
        kept = blocks_for(lease.filled)
        self._release(lease.blocks[kept:])
        del lease.blocks[kept:]
        finished = [other for other in self._leases if not other.in_use]
        if len(finished) > _FINISHED_PROMPTS_KEPT:
            self._drop(finished[0])

    def _drop(self, lease: Lease) -> None:
        self._leases.remove(lease)
        self._release(lease.blocks)

    def _release(self, blocks: list[int]) -> None:
        for block in reversed(blocks):
            self._holders[block] -= 1
            if not self._holders[block]:
                self._free.append(block)
