"""The application: its routes, its page, its errors, and the process that serves them."""

import logging
import re
import socket
from collections.abc import Callable
from importlib.metadata import version
from json import JSONDecodeError
from pathlib import Path

import uvicorn
from anyio.from_thread import start_blocking_portal
from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.security import HTTPBearer
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from attractor.errors import AttractorError, BusyError, ConflictError, NotFoundError, UnseededError, explain_problems
from attractor.memory.wording import one_line
from attractor.server import editing
from attractor.server.access import MAX_BODY_BYTES, PAGE, PAGE_FILES, TOO_LARGE, Gate, Tokens, refusal
from attractor.server.routes import UNSEEDED, Served, router
from attractor.sources.original import note_json
from attractor.store.database import UnwritableError
from attractor.store.store import Store
from attractor.tool.engines import Engines
from attractor.tool.forget import WideForgetError
from attractor.tool.service import Service

# Input is checked before it reaches the tool, so any other error of ours is the model's or the store's.
_STATUS: dict[type, int] = {NotFoundError: 404, ConflictError: 409, BusyError: 429, UnwritableError: 503}
_SHUTDOWN_SECONDS = 30

_log = logging.getLogger("attractor.server")


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        _log.info("Stopping. Requests get %d seconds to finish, and queued jobs are kept.", _SHUTDOWN_SECONDS)
        await super().shutdown(sockets)


def serve(store: Store, engines: Engines, tokens: Tokens, source: Path | None, listener: socket.socket) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    _log.addHandler(handler)
    _log.setLevel(logging.INFO)
    _log.propagate = False
    with start_blocking_portal() as portal:
        served = Served(store, source, Service(store, engines), portal)
        worker = portal.start_task_soon(served.service.work)
        app = Gate(RequestBodyLimitMiddleware(_application(served), MAX_BODY_BYTES), tokens)
        config = uvicorn.Config(
            app,
            access_log=False,
            log_level="warning",
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        _Server(config).run([listener])
        worker.cancel()


def _application(served: Served) -> FastAPI:
    # FastAPI's own documentation pages load scripts from other hosts.
    app = FastAPI(
        title="Attractor",
        version=version("attractor"),
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.served = served
    for routes in (router, editing.router):
        # The dependency is for the schema. `Gate` does the checking.
        app.include_router(routes, dependencies=[Depends(HTTPBearer(auto_error=False))])
    for path, name in PAGE_FILES.items():
        app.add_route(path, _page_file(name), include_in_schema=False)
    for kind in (AttractorError, OSError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _error)
    return app


def _page_file(name: str) -> Callable[[Request], Response]:
    return lambda _: FileResponse(PAGE / name)


def _error(_: Request, error: Exception) -> Response:
    if isinstance(error.__cause__, UnicodeError | RecursionError | JSONDecodeError) and not isinstance(
        error, ValueError
    ):
        return refusal(400, "The body is not valid JSON in UTF-8, or is nested too deeply.")
    if isinstance(error, HTTPException):
        reply = refusal(error.status_code, TOO_LARGE if error.status_code == 413 else error.detail)
        reply.headers.update(error.headers or {})
        return reply
    if isinstance(error, RequestValidationError):
        return refusal(400, one_line(re.sub(r"\bbody(?: >|:) (?!is |should )", "", explain_problems(error.errors()))))
    if isinstance(error, WideForgetError):
        message = f'{one_line(str(error))} Nothing was changed. Send "confirm": true to go ahead.'
        return refusal(409, message, warning=one_line(str(error)), notes=list(map(note_json, error.notes)))
    if isinstance(error, UnseededError):
        return refusal(400, UNSEEDED)
    if isinstance(error, AttractorError | OSError):
        status, message = _STATUS.get(type(error), 500), one_line(str(error))
        if status >= 500:
            _log.error("%s", message)
        return refusal(status, message)
    return refusal(500, "The server failed. Its log has the cause.")
