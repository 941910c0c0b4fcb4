"""Who may do what. It is decided before a body is read, and a path that is not listed here needs a token."""

import logging
import os
from asyncio import CancelledError
from dataclasses import dataclass, field
from hmac import compare_digest
from pathlib import Path

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from attractor.errors import AttractorError
from attractor.sources.limits import MAX_CONVERSATION_BYTES, MB
from attractor.sources.original import PREFIX

MAX_BODY_BYTES = MAX_CONVERSATION_BYTES
TOO_LARGE = f"The body is over the limit of {MAX_BODY_BYTES // MB} MB."
PAGE = Path(__file__).parent / "page"
PAGE_FILES = {"/": "index.html"} | {
    f"/{file.relative_to(PAGE).as_posix()}": str(file.relative_to(PAGE))
    for pattern in ("*.css", "*.js")
    for file in PAGE.rglob(pattern)
}

_PUBLIC = {*PAGE_FILES, "/openapi.json"}
_HEADERS = {
    "cache-control": "no-store",
    "content-security-policy": "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}

_log = logging.getLogger("attractor.server")


@dataclass(frozen=True)
class Tokens:
    full: str = field(repr=False)
    read_only: str = field(repr=False)

    @classmethod
    def take_from_environment(cls) -> "Tokens":
        """They are removed there, so that no program that a model call starts can see them."""
        full, read_only = (os.environ.pop(name, "").strip() for name in ("ATTRACTOR_TOKEN", "ATTRACTOR_READ_TOKEN"))
        if not full:
            raise AttractorError("Set ATTRACTOR_TOKEN to a long random secret, such as `openssl rand -hex 32` gives.")
        if not all(token.isascii() and token.isprintable() for token in (full, read_only)):
            raise AttractorError("A token must be printable ASCII, or no client could send it in a header.")
        if full == read_only:
            raise AttractorError("ATTRACTOR_READ_TOKEN must differ from ATTRACTOR_TOKEN.")
        return cls(full, read_only)


def refusal(status: int, message: str, **more: object) -> JSONResponse:
    headers = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "30"}, 503: {"retry-after": "30"}}
    return JSONResponse({"error": message, **more}, status, headers.get(status))


@dataclass
class Gate:
    app: ASGIApp
    tokens: Tokens

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        begun = False

        async def sending(message: Message) -> None:
            nonlocal begun
            if message["type"] == "http.response.start":
                begun = True
                MutableHeaders(scope=message).update(_HEADERS)
                # The route and not the URL, which holds whatever a client put there: a question, or a token.
                route = getattr(scope.get("route"), "path", "-")
                _log.info("%s %s %s %s", scope["client"][0], scope["method"], route, message["status"])
            await send(message)

        # The original takes a slash at the end, and any body for JSON.
        scope["path"] = scope["path"].removesuffix("/") or "/"
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        try:
            await (self._refusal(scope) or self.app)(scope, receive, sending)
        except CancelledError:
            if not begun:
                await refusal(503, "The server is stopping.")(scope, receive, sending)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        headers, method, path = Headers(scope=scope), scope["method"], scope["path"]
        if method in ("GET", "HEAD") and path in _PUBLIC:
            return None
        scheme, _, given = headers.get("authorization", "").partition(" ")
        full, read_only = (
            bool(token) and scheme.lower() == "bearer" and compare_digest(given.strip().encode(), token.encode())
            for token in (self.tokens.full, self.tokens.read_only)
        )
        if not (full or read_only):
            return refusal(401, "Send a valid token, as `Authorization: Bearer TOKEN`.")
        scope["may_write"] = full
        if not (full or method == "GET" or (method, path) == ("POST", f"{PREFIX}/context")):
            return refusal(403, "This token is read-only.")
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return refusal(413, TOO_LARGE)
        return None
