"""The application: its routes, its page, its errors, and the process that serves them."""

import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version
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
from attractor.server.access import MAX_BODY_BYTES, PAGE_FILES, Gate, Tokens, refusal
from attractor.server.routes import UNSEEDED, Served, router
from attractor.store.database import UnwritableError
from attractor.store.store import Store
from attractor.tool.engines import Engines
from attractor.tool.service import Service

# Input is checked before it reaches the tool, so any other error of ours is the model's or the store's.
_STATUS: dict[type, int] = {NotFoundError: 404, ConflictError: 409, BusyError: 429, UnwritableError: 503}
_SHUTDOWN_SECONDS = 30


def serve(store: Store, engines: Engines, tokens: Tokens, source: Path | None, listener: socket.socket) -> None:
    log, handler = logging.getLogger("attractor.server"), logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    app = Gate(RequestBodyLimitMiddleware(_application(store, engines, source), MAX_BODY_BYTES), tokens)
    config = uvicorn.Config(
        app, access_log=False, log_level="warning", ws="none", timeout_graceful_shutdown=_SHUTDOWN_SECONDS
    )
    uvicorn.Server(config).run([listener])


def _application(store: Store, engines: Engines, source: Path | None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with start_blocking_portal() as portal:
            service = Service(store, engines)
            app.state.served = Served(store, source, service, portal)
            portal.start_task_soon(service.work)
            yield
            portal.call(portal.stop, True)  # A job that is cut off stays queued.

    # FastAPI's own documentation pages load scripts from other hosts.
    app = FastAPI(
        title="Attractor",
        version=version("attractor"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.include_router(router, dependencies=[Depends(HTTPBearer(auto_error=False))])  # For the schema: `Gate` checks.
    for path, name in PAGE_FILES.items():
        app.add_route(path, _page_file(name), include_in_schema=False)
    for kind in (AttractorError, OSError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _error)
    return app


def _page_file(name: str) -> Callable[[Request], Response]:
    return lambda _: FileResponse(Path(__file__).parent / "page" / name)


def _error(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        reply = refusal(error.status_code, error.detail)
        reply.headers.update(error.headers or {})
        return reply
    if isinstance(error, RequestValidationError):
        if any(problem["type"] == "json_invalid" for problem in error.errors()):
            return refusal(400, "The body is not valid JSON.")
        return refusal(400, one_line(explain_problems(error.errors()).replace("body > ", "")))
    if isinstance(error, UnseededError):
        return refusal(400, UNSEEDED)
    if isinstance(error, AttractorError | OSError):
        return refusal(_STATUS.get(type(error), 500), one_line(str(error)))
    return refusal(500, "The server failed. Its log has the cause.")
