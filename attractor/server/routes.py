"""The routes that feed and read the memory. Each calls one function of the tool, and shapes its reply."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from anyio.from_thread import BlockingPortal
from fastapi import APIRouter, Depends, Header, HTTPException, Query, Request

from attractor.digest import digest
from attractor.errors import ConflictError, NotFoundError, UnseededError
from attractor.server import replies, requests
from attractor.sources.original import PREFIX, Json, memory_json, state_json
from attractor.store.receipts import Mark
from attractor.store.store import Store
from attractor.tool import edit, queue
from attractor.tool.recall import recall
from attractor.tool.service import Service

UNSEEDED = f"There is no memory yet. Start one with POST {PREFIX}/seed."


@dataclass(frozen=True)
class Served:
    """`service` runs in the thread of `portal`, so that no model call or long ingest holds up a read."""

    store: Store
    source: Path | None
    service: Service
    portal: BlockingPortal


async def _served(request: Request) -> Served:
    served: Served = request.app.state.served
    return served


def gives(shape: type) -> dict[str, Any]:
    return {"response_model": None, "responses": {200: {"model": shape}}}


ServedHere = Annotated[Served, Depends(_served)]
_Key = Annotated[str, Header(max_length=1000, description="A request that is sent again under its key counts once.")]

ERRORS: dict[int | str, dict[str, Any]] = {code: {"model": replies.Error} for code in ("4XX", "5XX")}
router = APIRouter(prefix=PREFIX, responses=ERRORS)


@router.get("", **gives(replies.Memory))
def read_state(served: ServedHere, notes: bool = False) -> Json:
    """The map. With `notes`, also its rule and its notes."""
    with suppress(UnseededError):
        state = served.store.current().state
        return {"initialized": True, **(memory_json(state) if notes else {"state": state_json(state)})}
    return {"initialized": False, "message": UNSEEDED}


@router.get("/history", **gives(replies.History))
def read_history(served: ServedHere) -> Json:
    """The weights at the last ten saves, oldest first."""
    with suppress(UnseededError):
        return {"history": served.store.current().history}
    return {"history": []}


@router.post("/context", **gives(replies.Block))
def context(served: ServedHere, question: requests.Question | None = None) -> Json:
    """The block to give a model. It changes nothing, so the read-only token may ask."""
    question = question or requests.Question()
    return recall(served.store, question.query, question.budget).as_json()


@router.get("/context", **gives(replies.Block))
def read_context(served: ServedHere, question: Annotated[requests.Question, Query()]) -> Json:
    """The same as POST, which keeps the question out of a proxy's log."""
    return context(served, question)


@router.post("/seed", **gives(replies.Seeded))
def seed(served: ServedHere, body: requests.Seeding) -> Json:
    """Start the memory. 409 if there is one, unless `force` is true."""
    try:
        state = edit.seed_store(served.store, body.seeds(), body.rule, force=body.force)
    except ConflictError as error:
        raise ConflictError('A memory exists already. Send "force": true to replace it.') from error
    return {"success": True, "message": f"Seeded {len(state.basins)} basins.", "state": state_json(state)}


@router.post("/basins", **gives(replies.BasinAdded))
def add_basin(served: ServedHere, body: requests.NewBasin) -> Json:
    """Add a basin at the seed weight. 409 if its name is taken."""
    basins = edit.add_basin(served.store, body.model_dump()).basins
    return {"success": True, "basin_id": basins[-1].id, "total_basins": len(basins)}


@router.delete("/basins/{basin_id}", **gives(replies.BasinRemoved))
def remove_basin(served: ServedHere, basin_id: str) -> Json:
    """Remove a basin and its connections. Its notes stay, unfiled."""
    basin, state = edit.remove_basin(served.store, basin_id)
    return {"success": True, "removed": basin.label, "remaining_basins": len(state.basins)}


@router.post("/ingest", **gives(replies.Ingested))
async def ingest_summary(served: ServedHere, body: requests.SummaryIngest, idempotency_key: _Key = "") -> Json:
    """Update the map from a summary of a conversation. It adds no notes."""
    outcome = await _ingest(served, body, idempotency_key)
    return {key: value for key, value in outcome.items() if key not in ("summary", "vibes")}


@router.post("/ingest-transcript", **gives(replies.TranscriptIngested))
async def ingest_transcript(served: ServedHere, body: requests.TranscriptIngest, idempotency_key: _Key = "") -> Json:
    """Update the map and the notes from a conversation. If nothing in it is new, `summary` is empty."""
    return await _ingest(served, body, idempotency_key)


async def _ingest(served: Served, body: requests.Ingest, key: str) -> Json:
    mark = Mark(digest(key), digest(body.model_dump())) if key else None
    work = served.portal.start_task_soon(served.service.ingest, body.transcript(), mark)
    return {"success": True, "source": body.source, **await asyncio.wrap_future(work)}


@router.post("/trigger", **gives(replies.Acknowledged))
def trigger(served: ServedHere, body: requests.Trigger) -> Json:
    """Queue a conversation of the server's source."""
    if served.source is None:
        raise HTTPException(400, "The server has no source of conversations. Start it with --source.")
    try:
        queue.trigger(served.store, served.source, body.conversation_id)
    except NotFoundError as error:
        raise HTTPException(400, str(error)) from error
    return {"success": True, "message": f"Queued. Its status is at GET {PREFIX}/trigger/{{conversation_id}}."}


@router.get("/trigger/{conversation_id}", **gives(replies.Job))
def read_trigger(served: ServedHere, conversation_id: str) -> Json:
    """How far a triggered conversation has come. `attempts` counts those that failed."""
    job = queue.triggered(served.store, conversation_id)
    return {"conversation_id": job.conversation, "status": job.status, "attempts": job.attempts, "error": job.error}
