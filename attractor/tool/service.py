"""Model work for a process that stays up: requests to ingest, and the queue."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from filelock import Timeout

from attractor.errors import BusyError, ConflictError, PausedError
from attractor.memory.wording import one_line
from attractor.sources.conversation import Transcript
from attractor.sources.original import Json
from attractor.store import receipts, runs
from attractor.store.receipts import Mark, Receipt
from attractor.store.store import Store, seeded
from attractor.tool import queue
from attractor.tool.engines import Engines
from attractor.tool.ingest import UnreadableError, ingest
from attractor.tool.recall import index_notes
from attractor.tool.starting import start_if_empty

MAX_INGESTS = 200
_NO_IMPORT: Json = {"running": False, "total": 0, "done": 0, "failed": 0, "skipped": "", "error": None}
_LOOK_SECONDS = 1
_PAUSE_SECONDS = 300

_log = logging.getLogger("attractor.server")


class Service:
    """All its methods must run on one event loop, to which Inspect's connections are bound."""

    def __init__(self, store: Store, engines: Engines) -> None:
        self._store, self._engines = store, engines
        self._ingests = 0
        self._marked: WeakValueDictionary[Mark | object, asyncio.Lock] = WeakValueDictionary()
        self._retry_at: dict[int, float] = {}
        self._importing: asyncio.Task[None] | None = None
        self.imported: Json = dict(_NO_IMPORT)

    async def start_import(self, transcripts: Sequence[Transcript], skipped: str) -> Json:
        """`imported` follows its progress. One that a restart cuts short goes on when the file is sent again."""
        if self.imported["running"]:
            raise ConflictError("An import is running. Wait until it ends.")
        self.imported = _NO_IMPORT | {"running": True, "total": len(transcripts), "skipped": skipped}
        self._importing = asyncio.create_task(self._import(transcripts))
        return dict(self.imported)

    async def _import(self, transcripts: Sequence[Transcript]) -> None:
        try:
            await start_if_empty(self._store, transcripts, self._engines)
            for transcript in transcripts:
                try:
                    await ingest(self._store, transcript, self._engines)
                except UnreadableError:
                    self.imported["failed"] += 1
                index_notes(self._store)
                self.imported["done"] += 1
                await asyncio.sleep(0)
        except Exception as error:  # Nobody awaits this, so the page is told.
            self.imported["error"] = one_line(str(error), 300)
        finally:
            self.imported["running"] = False

    async def ingest(self, transcript: Transcript, mark: Mark | None) -> Json:
        """What the update did. A marked request that is sent again gets the first one's outcome."""
        if self._ingests >= MAX_INGESTS:
            raise BusyError(f"The server is at its limit of {MAX_INGESTS} ingests at a time.")
        self._ingests += 1
        try:
            # A retry waits for the first try, and so costs no model call.
            async with self._marked.setdefault(mark or object(), asyncio.Lock()):
                done = await ingest(self._store, transcript, self._engines, mark)
        finally:
            self._ingests -= 1
        index_notes(self._store)
        with self._store.reading() as db:
            receipt = done.receipt if done else mark and receipts.find(db, mark)
            if receipt and (record := runs.record(db, receipt.run)):
                return _outcome(receipt, record)
            state = seeded(db).state
        unchanged: Json = {
            "entropyAfter": state.entropy,
            "trajectoryAfter": state.trajectory,
            "summary": "",
            "vibes": [],
        }
        return _outcome(Receipt(0, 0, 0, False), unchanged | {"update": {"emerging_patterns": []}})

    async def work(self) -> None:
        """Attempt queued jobs, whoever queued them, until cancelled."""
        while True:
            try:
                with suppress(Timeout):
                    while self._store.exists() and await self._attempt_next():
                        await asyncio.sleep(0)
            except Exception as error:  # A damaged file or a usage limit can be mended while the server runs.
                _log.warning("The queue waits: %s", one_line(str(error), 300))
                await asyncio.sleep(_PAUSE_SECONDS if isinstance(error, PausedError) else 10 * _LOOK_SECONDS)
            await asyncio.sleep(_LOOK_SECONDS)

    async def _attempt_next(self) -> bool:
        with queue.lock(self._store).acquire(blocking=False):
            waiting = queue.waiting(self._store)
            self._retry_at = {job.id: self._retry_at.get(job.id, 0) for job in waiting}
            job = next((job for job in waiting if self._retry_at[job.id] <= time.monotonic()), None)
            if job:
                await queue.attempt(self._store, job, self._engines)
                self._retry_at[job.id] = time.monotonic() + 2 ** (job.attempts + 1)
        return job is not None


def _outcome(receipt: Receipt, record: Json) -> Json:
    """The text comes from the run log, so what has been forgotten since is gone here too."""
    update = record["update"]
    return {
        "basins_touched": receipt.touched,
        "new_connections": receipt.connected,
        "emerging_patterns": update["emerging_patterns"],
        "new_basin": update["new_basin"]["label"] if receipt.founded else None,
        "entropy": record["entropyAfter"],
        "trajectory": record["trajectoryAfter"],
        "summary": record["summary"],
        "vibes": record["vibes"],
    }
