"""The durable queue, which the hook's worker and the server share.

A job is closed only after its ingest is committed. If a kill falls between the two, the next attempt finds
nothing new in the conversation, so each counts exactly once.
"""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from attractor.errors import BusyError, NotFoundError, PausedError
from attractor.memory.wording import one_line
from attractor.sources.conversation import Transcript
from attractor.sources.read import find_in, read_source
from attractor.sources.sessions import read_session
from attractor.store import jobs
from attractor.store.store import Store, seeded
from attractor.tool.recall import index_notes

if TYPE_CHECKING:
    from attractor.tool.engines import Engines

MAX_QUEUED = 1000


def lock(store: Store) -> FileLock:
    """Held while a job is attempted, so that two workers never pay for the same one."""
    return FileLock(store.path.with_suffix(".worker-lock"), mode=0o600)


def trigger(store: Store, source: Path, conversation: str) -> None:
    store.current()
    find_in(source, conversation)
    with store.writing() as db:
        if len([job for job in jobs.queued(db) if job.conversation != conversation]) >= MAX_QUEUED:
            raise BusyError(f"The queue is at its limit of {MAX_QUEUED:,} conversations.")
        jobs.enqueue(db, str(source), conversation)


def triggered(store: Store, conversation: str) -> jobs.Job:
    with store.reading() as db:
        seeded(db)
        if not (job := conversation and jobs.latest(db, conversation)):
            raise NotFoundError("No conversation of that id has been triggered.")
    return job


def waiting(store: Store) -> list[jobs.Job]:
    with store.reading() as db:
        return jobs.queued(db)


async def attempt(store: Store, job: jobs.Job, engines: "Engines | None" = None) -> None:
    """Nobody is watching, so a failure is recorded with the job. Only a pause is raised."""
    # Imported once the job is safely queued, since Inspect takes seconds to load.
    from attractor.tool.engines import choose_engines
    from attractor.tool.ingest import ingest

    try:
        for transcript in _transcripts(job):
            await ingest(store, transcript, engines or choose_engines(None))
    except Exception as error:
        paused = isinstance(error, PausedError)
        with store.writing() as db:
            jobs.fail(db, job, one_line(str(error).replace(f"{job.path}{os.sep}", ""), 300), counts=not paused)
        if paused:
            raise
    else:
        with store.writing() as db:
            jobs.finish(db, job)
        index_notes(store)


def _transcripts(job: jobs.Job) -> list[Transcript]:
    path = Path(job.path)
    if job.conversation:
        return read_source(str(find_in(path, job.conversation)))
    return [read_session(path)] if path.exists() else []
