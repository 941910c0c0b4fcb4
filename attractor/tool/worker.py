"""The detached process that queues a finished session, and then works through the queue."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path

from attractor.errors import PausedError
from attractor.store.store import Store
from attractor.tool import queue
from attractor.tool.indexer import prepare

# Before each round over the jobs that are left. Later rounds come with the next session's end.
_PAUSES_SECONDS = (0, 3, 30)


def work(store: Store, transcript: Path) -> None:
    if transcript.is_file():  # A session in which nothing was said has no file.
        store.enqueue(transcript.resolve())
    # The folder of the session that started us has no say in the memory's models or keys.
    os.chdir(store.path.parent)
    prepare(store)
    with queue.lock(store), suppress(PausedError):
        asyncio.run(_rounds(store))


async def _rounds(store: Store) -> None:
    for pause in _PAUSES_SECONDS:
        if due := queue.waiting(store):
            await asyncio.sleep(pause)
            for job in due:
                await queue.attempt(store, job)


if __name__ == "__main__":
    work(Store.from_environment(), Path(sys.argv[1]))
