"""The routes by which a person corrects their memory, looks back through it, and starts it from a file."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Query, Request

from attractor.errors import AttractorError, UnseededError
from attractor.server import replies, requests
from attractor.server.routes import ERRORS, ServedHere, gives
from attractor.sources.original import PREFIX, Json, note_json
from attractor.sources.read import read_upload
from attractor.sources.skips import Skips
from attractor.store import timeline
from attractor.tool import edit, forget, notes

router = APIRouter(prefix=PREFIX, responses=ERRORS)

_FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}}


@router.get("/access", **gives(replies.Access))
def read_access(request: Request) -> Json:
    """Whether this token may change the memory."""
    return {"write": request.scope["may_write"]}


@router.post("/notes", **gives(replies.NoteChanged))
def add_note(served: ServedHere, body: requests.NewNote) -> Json:
    """Add a note of the user's own, which no model replaces. 409 if one has these words."""
    return {"success": True, "note": note_json(notes.add_note(served.store, body.text, body.basin))}


@router.patch("/notes/{note_id}", **gives(replies.NoteChanged))
def edit_note(served: ServedHere, note_id: str, body: requests.NoteEdit) -> Json:
    """Reword a note, which gives it a new id and makes it the user's own, or move it."""
    note = notes.edit_note(served.store, note_id, text=body.text, basin=body.basin)
    return {"success": True, "note": note_json(note)}


@router.delete("/notes/{note_id}", **gives(replies.NoteChanged))
def remove_note(served: ServedHere, note_id: str) -> Json:
    """Take a note out of the memory. The store keeps it for an undo."""
    return {"success": True, "note": note_json(notes.remove_note(served.store, note_id))}


@router.post("/undo", **gives(replies.Acknowledged))
def undo(served: ServedHere) -> Json:
    """Take back the last change, of any kind. 409 if there is none."""
    kind, _ = edit.undo(served.store)
    return {"success": True, "message": f"Undid the last {kind}."}


@router.post("/forget", **gives(replies.Forgotten))
def forget_for_good(served: ServedHere, body: requests.Forgetting) -> Json:
    """Erase a note, a conversation or some words. Many notes or a common word give 409 and a list, unless confirmed."""
    gone = forget.forget(served.store, body.target, confirmed=body.confirm)
    return {"success": True, "notes": list(map(note_json, gone.notes)), "runs_deleted": gone.runs_deleted}


@router.post("/allow", **gives(replies.Acknowledged))
def allow(served: ServedHere, body: requests.Allowing) -> Json:
    """Let forgotten words into later conversations again."""
    forget.allow(served.store, body.words)
    return {"success": True, "message": "Those words are no longer cut from later conversations."}


@router.get("/changes", **gives(replies.Changes))
def read_changes(served: ServedHere) -> Json:
    """The last 500 changes, oldest first, with the weights after each."""
    with suppress(UnseededError), served.store.reading() as db:
        return {"changes": timeline.changes(db)}
    return {"changes": []}


@router.get("/changes/{change}", **gives(replies.Past))
def read_change(served: ServedHere, change: Annotated[int, Path(ge=0, lt=2**63)]) -> Json:
    """The map after a change, and the notes that it added and removed."""
    with served.store.reading() as db:
        return timeline.after(db, change)


@router.post("/import", openapi_extra=_FILE, **gives(replies.Import))
async def start_import(served: ServedHere, request: Request, name: Annotated[str, Query(max_length=1000)]) -> Json:
    """Read an export, a session or a text file, as `name` says, and start the memory if need be. 409 while one runs."""
    content, skips = await request.body(), Skips()
    try:
        transcripts = await asyncio.to_thread(read_upload, name, content, skips)
    except AttractorError as error:
        raise HTTPException(400, str(error)) from None
    work = served.portal.start_task_soon(served.service.start_import, transcripts, skips.sentence())
    return await asyncio.wrap_future(work)


@router.get("/import", **gives(replies.Import))
def read_import(served: ServedHere) -> Json:
    """How far the last import has come."""
    return dict(served.service.imported)
