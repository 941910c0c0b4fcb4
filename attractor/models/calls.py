"""One call to a model, with its failures sorted into those worth repeating and those that are not."""

import re
from collections.abc import Awaitable, Callable
from weakref import WeakSet

from inspect_ai.model import ChatMessage, ContentReasoning, ContentText, GenerateConfig, Model, ModelOutput

from attractor.errors import AttractorError
from attractor.memory.reply import thinking_length
from attractor.memory.wording import one_line
from attractor.models.names import is_embedded
from attractor.models.ollama import require_whole_prompt
from attractor.models.reply import Reply, Status
from attractor.models.retries import CURRENT_CALL, default_timeout, is_timeout, set_up_retries
from attractor.models.thinking import ALLOWANCES, LEAST_EFFORT, thinking

_HOPELESS = {
    400: "rejected the request",
    401: "did not accept the API key",
    402: "needs payment",
    403: "denied access",
    404: "does not know this model",
}

# What has been learnt from replies about models that `thinking` does not know.
_THINK_ANYWAY: WeakSet[Model] = WeakSet()
_REFUSE_TO_STOP: WeakSet[Model] = WeakSet()


class ProviderError(AttractorError):
    """A call that still failed after its retries. A later run may succeed."""


class StalledError(ProviderError):
    """One whose last attempt timed out."""


Send = Callable[[GenerateConfig], Awaitable[ModelOutput]]


async def call(
    model: Model,
    messages: list[ChatMessage],
    config: GenerateConfig,
    send: Send | None = None,
    *,
    purpose: str = "a request",
) -> Reply:
    """`config.max_tokens` is the room for the answer itself: thinking gets more. A solver passes as `send`
    its own way to ask this model for these messages. `purpose` names the call in messages.

    Raises ProviderError for an outage, and AttractorError for what no retry can mend.
    """
    CURRENT_CALL.set(f"The call to {model} for {purpose}")
    set_up_retries(model)
    if model.config.batch:
        from attractor.models.batches import record_batches  # It imports both providers' SDKs.

        record_batches(model)
    try:
        outputs = await _generate(
            model, messages, config, send or (lambda request: model.generate(messages, config=request, cache=False))
        )
    except AttractorError:
        raise
    except Exception as error:
        raise _sorted(model, error) from error
    output = outputs[-1]
    if output.stop_reason == "model_length":
        raise AttractorError(
            f"The prompt is over the context of {model} ({one_line(output.error or output.completion, 200)}). "
            "Use a model with a longer context, or a shorter prompt."
        )
    metadata = output.metadata or {}
    usages = [each.usage for each in outputs if each.usage]
    cache_writes = sum(usage.input_tokens_cache_write or 0 for usage in usages)
    return Reply(
        text=output.completion,
        status=reply_status(output, str(model)),
        model=str(model),
        served_by=output.model,
        input_tokens=cache_writes + sum(usage.input_tokens + (usage.input_tokens_cache_read or 0) for usage in usages),
        cache_write_tokens=cache_writes,
        output_tokens=sum(usage.output_tokens for usage in usages),
        seconds=metadata.get("seconds", output.time),
        cli_version=metadata.get("cli_version"),
        option_logprobs=metadata.get("option_logprobs"),
    )


async def _generate(model: Model, messages: list[ChatMessage], config: GenerateConfig, send: Send) -> list[ModelOutput]:
    """Every output that was paid for. The last is the answer."""
    settings, allowance = thinking(str(model), model.config.reasoning_effort)
    if model in _REFUSE_TO_STOP:
        settings = {}
    if model in _THINK_ANYWAY:
        allowance = allowance or ALLOWANCES[LEAST_EFFORT]
    limit = config.max_tokens or model.config.max_tokens
    request = config.merge(GenerateConfig(**settings, max_tokens=limit and limit + allowance))
    # An embedded model's calls queue for the cores, and a batch may take a day.
    if not (model.config.attempt_timeout or model.config.batch or is_embedded(model)):
        request.attempt_timeout = default_timeout(request.max_tokens)
    try:
        output = await send(request)
    except Exception as error:
        status, detail = _status_and_message(error)
        # Some servers refuse to hear of thinking at all. Only our own default is withdrawn, never the user's setting.
        if not (settings and status in (400, 422) and re.search("reason|think|effort|template_kwargs", detail, re.I)):
            raise
        _REFUSE_TO_STOP.add(model)
        return await _generate(model, messages, config, send)
    if str(model).startswith("ollama/"):
        await require_whole_prompt(model, messages, output)
    if not allowance and output.stop_reason == "max_tokens" and _thought(output):
        _THINK_ANYWAY.add(model)
        return [output, *await _generate(model, messages, config, send)]
    return [output]


def _thought(output: ModelOutput) -> bool:
    if (output.usage and output.usage.reasoning_tokens) or (output.metadata or {}).get("thought"):
        return True
    shown = any(isinstance(part, ContentReasoning) for part in output.message.content)
    return shown or thinking_length(output.completion) > 0


def reply_status(output: ModelOutput, model: str) -> Status:
    # OpenAI's refusal is an ordinary reply with a flag.
    flagged = any(isinstance(part, ContentText) and part.refusal for part in output.message.content)
    if output.stop_reason == "content_filter" or flagged:
        return "refused"
    if output.stop_reason == "max_tokens":
        return "truncated"
    # Inspect has no name for Anthropic's `schema_enforcement_failed`. Other providers say `unknown` of good replies.
    if output.stop_reason == "unknown" and model.startswith("anthropic/"):
        return "malformed"
    return "ok" if output.completion.strip() else "empty"


def _status_and_message(error: BaseException) -> tuple[int | None, str]:
    # Inspect wraps the provider's error, which is the one that has a status and a useful message.
    while getattr(error, "status_code", None) is None and error.__cause__ is not None:
        error = error.__cause__
    message = str(getattr(error, "provider_message", None) or error) or type(error).__name__
    return getattr(error, "status_code", None), one_line(message, 300)


def _sorted(model: Model, error: BaseException) -> AttractorError:
    if is_timeout(error.__cause__ or error):
        return StalledError(
            f"{CURRENT_CALL.get()} timed out. If it is only slow, raise a study's 'timeout' or lower 'connections'."
        )
    status, detail = _status_and_message(error)
    if status in _HOPELESS:
        return AttractorError(f"The provider of {model} {_HOPELESS[status]}: {detail}")
    return ProviderError(f"{model} gave no reply: {detail}")
