"""A memory behind HTTP. `docs/own-memory.md` has the protocol."""

import asyncio
import json
from functools import cache
from typing import Any

import httpx

from attractor.sources.limits import MB, check_size

_MAX_REPLY_BYTES = 10 * MB
_SECONDS_BETWEEN_POLLS = 0.5

_ssl_context = cache(httpx.create_ssl_context)  # Reading the certificates takes longer than most calls.


class Service:
    def __init__(self, user: str, url: str, headers: dict[str, str], options: dict[str, Any]) -> None:
        self._common = {"user": user, "options": options}
        # The harness times each call out.
        self._client = httpx.AsyncClient(base_url=url, headers=headers, timeout=None, verify=_ssl_context())

    async def add(self, conversation: dict[str, Any]) -> None:
        await self._post("add", conversation=conversation)

    async def recall(self, question: str, budget: int | None, at: str | None) -> Any:
        while True:
            status, body = await self._post("recall", question=question, budget=budget, at=at)
            if status != httpx.codes.ACCEPTED:
                break
            await asyncio.sleep(_SECONDS_BETWEEN_POLLS)
        reply = json.loads(body)
        if isinstance(reply, dict) and "memories" not in reply:
            raise ValueError("the reply to /recall has no key 'memories'")
        return reply["memories"] if isinstance(reply, dict) else reply

    async def close(self) -> None:
        await self._post("close", optional=True)
        await self._client.aclose()

    async def _post(self, route: str, *, optional: bool = False, **fields: object) -> tuple[int, bytes]:
        body = bytearray()
        async with self._client.stream("POST", route, json=self._common | fields) as response:
            async for part in response.aiter_bytes():
                body += part
                check_size(f"The reply to /{route}", len(body), _MAX_REPLY_BYTES)
        if not response.is_success and not (optional and response.status_code in (404, 405, 501)):
            problem = f"/{route} answered {response.status_code}: {body[:2000].decode(errors='replace')}"
            raise httpx.HTTPStatusError(problem, request=response.request, response=response)
        return response.status_code, bytes(body)
