"""Reading a memory from a server, ours or the original tool's."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
from pydantic import TypeAdapter

from attractor.context.block import Item
from attractor.errors import AttractorError
from attractor.memory.state import State
from attractor.memory.wording import one_line
from attractor.sources.original import PREFIX, Json, check_history, parse_state_file

_TIMEOUT_SECONDS = 60


def state(url: str) -> State:
    with _reply(url, "GET", "?notes=true") as reply:
        if not reply["initialized"]:
            raise AttractorError("The server has no memory yet.")
        found, _ = parse_state_file(json.dumps(reply).encode())
        return found.replace(rule=reply.get("rule", found.rule), notes=reply.get("notes", ()))


def history(url: str) -> list[Json]:
    with _reply(url, "GET", "/history") as reply:
        return check_history(reply["history"])


def block(url: str, query: str | None, budget: int | None) -> Json:
    with _reply(url, "POST", "/context", {"query": query, "budget": budget}) as reply:
        TypeAdapter(tuple[str, int, list[Item]]).validate_python((reply["text"], reply["tokens"], reply["items"]))
        return reply


def _token() -> str:
    file = Path.home() / ".claude" / "attractor-token"
    given = os.environ.get("ATTRACTOR_READ_TOKEN") or os.environ.get("ATTRACTOR_TOKEN")
    token = (given or (file.read_text(encoding="utf-8-sig", errors="replace") if file.exists() else "")).strip()
    # Checked here, because the error for a bad header would quote it.
    if not (token and token.isascii() and token.isprintable()):
        raise AttractorError(f"ATTRACTOR_API_URL needs a token: one line of ASCII in {file}, or ATTRACTOR_READ_TOKEN.")
    return token


@contextmanager
def _reply(url: str, method: str, path: str, body: Json | None = None) -> Iterator[Json]:
    """Whatever the caller cannot read in the reply is put down to the server."""
    headers = {"authorization": f"Bearer {_token()}", "content-type": "application/json"}
    address = url.rstrip("/").removesuffix(PREFIX) + PREFIX + path
    try:
        response = httpx.request(
            method, address, headers=headers, content=json.dumps(body) if body else None, timeout=_TIMEOUT_SECONDS
        )
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise AttractorError(f"Cannot reach the server at ATTRACTOR_API_URL: {error}") from error
    try:
        if response.status_code != httpx.codes.OK:
            complaint = one_line(response.json()["error"], 300)
            raise AttractorError(f"The server answered {response.status_code}: {complaint}")
        yield response.json()
    except AttractorError:
        raise
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise AttractorError(
            f"ATTRACTOR_API_URL is not an Attractor server: its reply, with status {response.status_code}, is not ours."
        ) from error
