"""Starting a memory from the conversations that it is about to read."""

from collections.abc import Sequence
from contextlib import suppress

from attractor.errors import ConflictError, UnseededError
from attractor.memory.state import State
from attractor.pipeline.seeds import propose_seeds
from attractor.pipeline.stage import Caller
from attractor.sources.conversation import Transcript
from attractor.store.store import Store
from attractor.tool.edit import seed_store
from attractor.tool.engines import Engines


async def start_if_empty(store: Store, transcripts: Sequence[Transcript], engines: Engines) -> State | None:
    """The new memory, with basins that the summary model proposed. None if there was one already."""
    with suppress(UnseededError):
        store.current()
        return None
    seeds = await propose_seeds(transcripts, Caller(engines.summary, ("seeds",)))
    with suppress(ConflictError):  # Another process started it meanwhile.
        return seed_store(store, seeds, "baseline", force=False)
    return None
