"""The detached process that queues a finished session, and then works through the queue."""

import asyncio
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from attractor.errors import AttractorError, PausedError
from attractor.memory.wording import one_line
from attractor.sources.sessions import read_session
from attractor.store import jobs
from attractor.store.store import Store
from attractor.tool.recall import index_notes, recall

# Before each round over the jobs that are left. Later rounds come with the next session's end.
_PAUSES_SECONDS = (0, 3, 30)


def work(store: Store, transcript: Path) -> None:
    if transcript.is_file():  # A session in which nothing was said has no file.
        store.enqueue(transcript.resolve())
    # The folder of the session that started us has no say in the memory's models or keys.
    os.chdir(store.path.parent)
    with suppress(AttractorError):
        recall(store, "Fetch what a prompt's hook needs.", 100).tokens  # noqa: B018
    with FileLock(store.path.with_suffix(".worker-lock"), mode=0o600), suppress(PausedError):
        for pause in _PAUSES_SECONDS:
            if due := _due(store):
                time.sleep(pause)
                for job in due:
                    _attempt(store, job)
                    index_notes(store)


def _due(store: Store) -> list[jobs.Job]:
    with store.reading() as db:
        return [job for job in jobs.all_jobs(db) if job.attempts < jobs.MAX_ATTEMPTS]


def _attempt(store: Store, job: jobs.Job) -> None:
    # Imported once the job is safely queued, since Inspect takes seconds to load.
    from attractor.tool.engines import choose_engines
    from attractor.tool.ingest import ingest

    try:
        if Path(job.path).exists():
            asyncio.run(ingest(store, read_session(Path(job.path)), choose_engines(None)))
    except Exception as error:  # Nobody is watching, so every failure is recorded for `show`.
        paused = isinstance(error, PausedError)
        with store.writing() as db:
            jobs.fail(db, job, one_line(str(error), 300), counts=not paused)
        if paused:
            raise
    else:
        with store.writing() as db:
            jobs.finish(db, job)


if __name__ == "__main__":
    work(Store.from_environment(), Path(sys.argv[1]))
