"""The `embedded` Inspect provider: small models on the CPU, with no key."""

import atexit
from collections.abc import Iterable
from dataclasses import replace
from importlib.metadata import version
from typing import Any

import httpx
from inspect_ai.model import ChatMessage, GenerateConfig, Model, ModelAPI, ModelOutput, ModelUsage
from inspect_ai.tool import ToolChoice, ToolInfo

from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.models.embedded.engine import CONTEXT_TOKENS, Engine, Sampling, chat_prompt
from attractor.models.embedded.grammar import JSON_STYLE, grammar
from attractor.models.embedded.weights import Weights, weights
from attractor.text.tokens import count_tokens

# Calls that an engine is handed at once. With more, a token costs no less.
BATCH_CALLS = 32

_loaded: dict[Weights, Engine] = {}


def load_engine(file: Weights) -> Engine:
    if file not in _loaded:
        if file.for_openvino:
            from attractor.models.embedded.batching import BatchingEngine

            _loaded[file] = BatchingEngine(file.path)
        else:
            from attractor.models.embedded.llama import LlamaEngine

            _loaded[file] = LlamaEngine(file.path)
    return _loaded[file]


@atexit.register
def unload_all_but(models: Iterable[Model] = ()) -> None:
    """Frees the memory of the other models, which must be idle. They load again if they are called."""
    needed = {model.api.weights for model in models if isinstance(model.api, EmbeddedAPI)}
    for file in _loaded.keys() - needed:
        _loaded.pop(file).close()


class EmbeddedAPI(ModelAPI):
    """With `extra_body={"letters": "ABCD"}`, the reply is the letter that is likeliest as the next token, and the
    output's metadata holds `option_logprobs`, by letter."""

    def __init__(self, model_name: str, **settings: Any) -> None:
        super().__init__(model_name, **settings)
        self.weights = weights(model_name)
        package = "openvino" if self.weights.for_openvino else "xllamacpp"
        self.engine = f"{package} {version(package)}"
        self.identity = digest(self.weights.sha256, Sampling.temperature, JSON_STYLE)

    def max_connections(self) -> int:
        return BATCH_CALLS

    def max_tokens(self) -> int:
        return 1024

    def connection_key(self) -> str:
        return self.weights.sha256

    def should_retry(self, ex: Exception) -> bool:
        """llama.cpp can drop a connection, and still take the next."""
        return isinstance(ex, httpx.ReadError | httpx.WriteError | httpx.RemoteProtocolError)

    async def count_text_tokens(self, text: str) -> int:
        return count_tokens(text)  # Inspect's default downloads a vocabulary.

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput:
        if tools:
            raise AttractorError("Embedded models cannot call tools.")
        engine, sampling = load_engine(self.weights), _sampling(config, self.max_tokens())
        prompt = await chat_prompt(engine, [(message.role, message.text) for message in input])
        letters = (config.extra_body or {}).get("letters", "")
        if letters:
            candidates = [(await engine.tokenize(letter))[-1] for letter in letters]
            sampling = replace(sampling, max_tokens=1, candidates=tuple(candidates))
        read = len(prompt.tokens)
        # Without room for the reply, some arms' answers would be cut shorter than others.
        if read + sampling.max_tokens > CONTEXT_TOKENS:
            problem = (
                f"{read:,} tokens of prompt and {sampling.max_tokens:,} for the reply, "
                f"in a context of {CONTEXT_TOKENS:,}"
            )
            return ModelOutput.from_content(self.model_name, problem, "model_length", error=problem)
        reply = await engine.complete(prompt, sampling)
        metadata: dict[str, Any] = {"seconds": reply.seconds}
        if letters:
            logprobs = dict(zip(letters, reply.logprobs, strict=True))
            output = ModelOutput.from_content(self.model_name, max(logprobs, key=logprobs.__getitem__))
            metadata["option_logprobs"] = logprobs
        else:
            output = ModelOutput.from_content(self.model_name, reply.text, "max_tokens" if reply.truncated else "stop")
        output.metadata = metadata
        output.usage = ModelUsage(
            input_tokens=read - reply.cached_tokens,
            input_tokens_cache_read=reply.cached_tokens,
            output_tokens=reply.written_tokens,
            total_tokens=read + reply.written_tokens,
        )
        return output


def _sampling(config: GenerateConfig, max_tokens: int) -> Sampling:
    schema = config.response_schema
    return Sampling(
        max_tokens=config.max_tokens or max_tokens,
        stop=tuple(config.stop_seqs or ()),
        grammar=grammar(schema.json_schema.model_dump(exclude_none=True)) if schema else None,
        **config.model_dump(include={"temperature", "top_k", "top_p", "seed"}, exclude_none=True),
    )
