"""The `embedded` Inspect provider: small models on the CPU, with no key."""

import json
from typing import Any

import httpx
from inspect_ai.model import ChatMessage, GenerateConfig, ModelAPI, ModelOutput, ModelUsage
from inspect_ai.tool import ToolChoice, ToolInfo

from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.models.grammar import JSON_STYLE, grammar
from attractor.models.llama import CONTEXT_TOKENS, Llama, llama
from attractor.models.weights import weights
from attractor.text.tokens import count_tokens

_DEFAULT_TEMPERATURE = 0.7


class EmbeddedAPI(ModelAPI):
    """With `extra_body={"score_options": True}` and a schema of one enum, the output's metadata holds
    `option_logprobs`, by option."""

    def __init__(self, model_name: str, **settings: Any) -> None:
        super().__init__(model_name, **settings)
        self.weights = weights(model_name)
        self.identity = digest(self.weights.sha256, _DEFAULT_TEMPERATURE, JSON_STYLE)

    def max_connections(self) -> int:
        return 1

    def max_tokens(self) -> int:
        return 1024

    def should_retry(self, ex: Exception) -> bool:
        """The engine can drop a connection, and still take the next."""
        return isinstance(ex, httpx.ReadError | httpx.WriteError | httpx.RemoteProtocolError)

    async def count_text_tokens(self, text: str) -> int:
        return count_tokens(text)  # Inspect's default downloads a vocabulary.

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput:
        if tools:
            raise AttractorError("Embedded models cannot call tools.")
        schema = config.response_schema.json_schema.model_dump(exclude_none=True) if config.response_schema else None
        async with llama(self.weights) as engine:
            prompt, prefix = await engine.chat_tokens([(message.role, message.text) for message in input])
            # Without room for the reply, some arms' answers would be cut shorter than others.
            if len(prompt) + (config.max_tokens or 0) > CONTEXT_TOKENS:
                problem = (
                    f"{len(prompt):,} tokens of prompt and {config.max_tokens:,} for the reply, "
                    f"in a context of {CONTEXT_TOKENS:,}"
                )
                return ModelOutput.from_content(self.model_name, problem, "model_length", error=problem)
            cached = prefix if prefix and await engine.hold(prompt[:prefix]) else 0
            reply = await engine.complete(prompt, **_settings(config, schema))
            output = ModelOutput.from_content(
                self.model_name, reply["content"], "max_tokens" if reply["stop_type"] == "limit" else "stop"
            )
            if schema and (config.extra_body or {}).get("score_options"):
                output.metadata = {"option_logprobs": await _option_logprobs(engine, prompt, schema)}
        written = reply["tokens_predicted"]
        output.usage = ModelUsage(
            input_tokens=len(prompt) - cached,
            input_tokens_cache_read=cached,
            output_tokens=written,
            total_tokens=len(prompt) + written,
        )
        return output


def _settings(config: GenerateConfig, schema: dict[str, Any] | None) -> dict[str, Any]:
    settings = {
        "n_predict": config.max_tokens,
        "temperature": _DEFAULT_TEMPERATURE if config.temperature is None else config.temperature,
        "top_p": config.top_p,
        "top_k": config.top_k,
        "seed": config.seed,
        "stop": config.stop_seqs,
        "grammar": schema and grammar(schema),
    }
    return {name: value for name, value in settings.items() if value is not None}


async def _option_logprobs(engine: Llama, prompt: list[int], schema: dict[str, Any]) -> dict[str, float] | None:
    ((field, choice),) = schema["properties"].items()
    options = choice["enum"]
    # How a model likes to close its JSON says nothing about the option, so the ending is left out,
    # unless one option begins another and only the closing quotation mark tells them apart.
    nested = any(a != b and b.startswith(a) for a in options for b in options)
    ending = "}" if nested else '"}'
    replies = [json.dumps({field: option}, ensure_ascii=False).removesuffix(ending) for option in options]
    logprobs = await engine.logprobs(prompt, replies)
    return None if logprobs is None else dict(zip(options, logprobs, strict=True))
