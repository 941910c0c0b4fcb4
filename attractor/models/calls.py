"""One call to a model, with its failures sorted into those worth repeating and those that are not."""

from collections.abc import Mapping
from typing import Any, Literal

from inspect_ai.model import ChatMessage, GenerateConfig, Model, ModelOutput, ResponseSchema
from inspect_ai.util import JSONSchema

from attractor.errors import AttractorError
from attractor.memory.record import Record
from attractor.memory.wording import one_line

Status = Literal["ok", "truncated", "refused", "empty", "malformed"]

_HOPELESS = {
    400: "rejected the request",
    401: "did not accept the API key",
    402: "needs payment",
    403: "denied access",
    404: "does not know this model",
}


class ProviderError(AttractorError):
    """A call that still failed after its retries. A later run may succeed."""


class Reply(Record):
    text: str
    status: Status
    model: str
    served_by: str
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float | None = None
    cli_version: str | None = None
    option_logprobs: dict[str, float] | None = None


def object_schema(optional: Mapping[str, Any] | None = None, **required: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": {**required, **(optional or {})},
        "required": list(required),
        "additionalProperties": False,
    }


def response_schema(schema: Mapping[str, Any]) -> ResponseSchema:
    return ResponseSchema(name="reply", json_schema=JSONSchema.model_validate(schema))


async def call(model: Model, messages: list[ChatMessage], config: GenerateConfig) -> Reply:
    """Raises ProviderError for an outage, and AttractorError for what no retry can mend."""
    try:
        output = await model.generate(messages, config=config, cache=False)
    except AttractorError:
        raise
    except Exception as error:
        raise _sorted(model, error) from error
    if output.stop_reason == "model_length":
        raise AttractorError(
            f"The prompt is over the context of {model} ({one_line(output.error or output.completion, 200)}). "
            "Use a model with a longer context, or a shorter prompt."
        )
    usage = output.usage
    read = usage and usage.input_tokens + (usage.input_tokens_cache_read or 0)
    return Reply(
        text=output.completion,
        status=_status(output),
        model=str(model),
        served_by=output.model,
        input_tokens=(read or 0) + ((usage and usage.input_tokens_cache_write) or 0),
        output_tokens=usage.output_tokens if usage else 0,
        seconds=output.time,
        cli_version=(output.metadata or {}).get("cli_version"),
        option_logprobs=(output.metadata or {}).get("option_logprobs"),
    )


def _status(output: ModelOutput) -> Status:
    if output.stop_reason == "content_filter":
        return "refused"
    if output.stop_reason == "max_tokens":
        return "truncated"
    return "ok" if output.completion.strip() else "empty"


def _sorted(model: Model, error: BaseException) -> AttractorError:
    # Inspect wraps the provider's error, which is the one that has a status and a useful message.
    while getattr(error, "status_code", None) is None and error.__cause__ is not None:
        error = error.__cause__
    status = getattr(error, "status_code", None)
    detail = one_line(str(getattr(error, "provider_message", None) or error) or type(error).__name__, 300)
    if status in _HOPELESS:
        return AttractorError(f"The provider of {model} {_HOPELESS[status]}: {detail}")
    return ProviderError(f"{model} gave no reply: {detail}")
