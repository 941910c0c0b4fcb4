"""Batches that are paid for once: each is recorded when it is sent, and collected by whichever run is alive then.

Inspect builds, sends and reads the batches. It has no public way back to one, so this extends its private classes.
"""

import json
from typing import Any

import anthropic
import anyio
import httpx2
from inspect_ai.model import Model
from inspect_ai.model._generate_config import normalized_batch_config
from inspect_ai.model._providers._anthropic_batch import AnthropicBatcher
from inspect_ai.model._providers._openai_batch import OpenAIBatcher
from inspect_ai.model._providers.util.batch import Batch, Batcher, BatchRequest
from inspect_ai.model._providers.util.hooks import HttpxHooks
from inspect_ai.model._retry import batch_admin_retry_config
from openai import APIConnectionError
from openai.types.chat import ChatCompletion
from openai.types.responses import Response
from tenacity import retry

from attractor.digest import digest
from attractor.models.journal import ASKING
from attractor.models.ledger import Ledger
from attractor.models.names import BATCH_PROVIDERS
from attractor.models.reply import Reply

# Inspect gives each failed request of an Anthropic batch the status 500, and tells them apart by class alone.
_TRUE_STATUS = {
    anthropic.BadRequestError: 400,
    anthropic.AuthenticationError: 401,
    anthropic.PermissionDeniedError: 403,
    anthropic.NotFoundError: 404,
    anthropic.RateLimitError: 429,
}
# Text in any language takes more than this for each token, so a request's size bounds its tokens.
_FEWEST_BYTES_A_TOKEN = 2
_LIMITS = ("max_tokens", "max_completion_tokens", "max_output_tokens")


class _RejectedError(Exception):
    """The provider turned down a whole batch, or one request of it, before running it."""

    status_code = 400


class _Recording(Batcher[Any, Any]):
    model: str
    _ledger: Ledger

    def __init__(self, *args: Any, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self._collecting = anyio.Lock()
        self._collected: dict[str, dict[str, Any]] = {}
        self._failed: set[str] = set()

    async def generate_for_request(self, request: dict[str, Any]) -> Any:
        journal, key = ASKING.get()
        self._ledger = journal.ledger
        body = {name: value for name, value in request.items() if name != "extra_headers"}
        text = json.dumps(body, ensure_ascii=False, sort_keys=True, default=lambda absent: None)
        name, dearest = f"{key}-{digest(text)}", self._dearest(text, body)
        await journal.when_there_is_room("reserve", name, dearest)
        if name not in self._failed and (batch := journal.ledger.batch_of(name)):
            result = (await self._collect(batch)).pop(name, None)
            if result is not None and not isinstance(result, Exception):
                return result
        self._failed.discard(name)
        # Inspect takes this header for the request's id in the batch.
        request["extra_headers"] = {**request.get("extra_headers", {}), HttpxHooks.REQUEST_ID_HEADER: name}
        return await super().generate_for_request(request)

    def _dearest(self, text: str, body: dict[str, Any]) -> Reply:
        read = len(text.encode(errors="replace")) // _FEWEST_BYTES_A_TOKEN
        written = max(body[name] for name in _LIMITS if isinstance(body.get(name), int))
        tokens = {"input_tokens": read, "cache_write_tokens": read, "output_tokens": written}
        return Reply.model_validate({"text": "", "status": "ok", "model": self.model, "served_by": "", **tokens})

    async def _create_batch(self, batch: list[BatchRequest[Any]]) -> str:
        # Ctrl-C must not come between sending a batch and recording it.
        with anyio.CancelScope(shield=True):
            created = await super()._create_batch(batch)  # type: ignore[safe-super]
            self._ledger.add_batch(created, [request.custom_id for request in batch])
        return created

    async def _resolve_inflight_batch(self, batch: Batch[Any], results: dict[str, Any]) -> None:
        if batch.id not in self._inflight_batches:
            raise _RejectedError  # It is one that `_collect` asked about.
        for name, result in results.items():
            if isinstance(result, Exception):
                self._failed.add(name)
                results[name] = _classed(result)
        await super()._resolve_inflight_batch(batch, results)

    async def _collect(self, name: str) -> dict[str, Any]:
        """The results of a batch that was sent before, once it has ended. There are none if it is gone."""
        batch, patiently = Batch[Any](name, {}), retry(**self._retry_config, reraise=True)
        while name not in self._collected:
            async with self._collecting:
                if name in self._collected:
                    break
                try:
                    ended = (await patiently(self._check_batch)(batch)).completion_info
                    if ended is None:
                        await anyio.sleep(self._tick)
                    else:
                        self._collected[name] = await patiently(self._handle_batch_result)(batch, ended)
                except Exception as error:
                    if not isinstance(error, _RejectedError) and getattr(error, "status_code", None) != 404:
                        raise
                    self._collected[name] = {}
        return self._collected[name]


def _classed(error: Exception) -> Exception:
    """As the same failure would be outside a batch, so that it is retried or stops the study for the same reasons."""
    if isinstance(error, anthropic.APIStatusError):
        error.status_code = _TRUE_STATUS.get(type(error), error.status_code)
    elif type(error) is RuntimeError:  # Inspect words OpenAI's errors so, with their code in brackets.
        if any(word in str(error) for word in ("expired", "cancelled", "without a result", "token_limit_exceeded")):
            return APIConnectionError(message=str(error), request=httpx2.Request("POST", "/v1/batches"))
        return _RejectedError(str(error))
    return error


class _Anthropic(_Recording, AnthropicBatcher):
    pass


class _OpenAI(_Recording, OpenAIBatcher[Any]):
    pass


def record_batches(model: Model) -> None:
    """Call before each request of a model in batch mode: a provider drops its batchers when it renews its client."""
    api: Any = model.api
    # Plain `inspect eval --batch` may name any provider, and gives no settings.
    provider, settings = str(model).partition("/")[0], normalized_batch_config(model.config.batch)
    if provider not in BATCH_PROVIDERS or settings is None:
        return
    if isinstance(api._batcher if provider == "anthropic" else api._completions_batcher, _Recording):
        return
    common = (api.client, settings, batch_admin_retry_config(api.model_name, model.config, api.should_retry))
    batchers: dict[str, _Recording]
    if provider == "anthropic":
        batchers = {"_batcher": _Anthropic(*common)}
    else:
        batchers = {
            "_completions_batcher": _OpenAI(*common, ChatCompletion),
            "_responses_batcher": _OpenAI(*common, Response, endpoint="/v1/responses"),
        }
    for attribute, batcher in batchers.items():
        batcher.model = str(model)
        setattr(api, attribute, batcher)
