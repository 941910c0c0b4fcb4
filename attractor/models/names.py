"""From the name that a user types to a ready Inspect model."""

import os
import re

from dotenv import find_dotenv, load_dotenv
from inspect_ai.model import GenerateConfig, Model, get_model

from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.models.embedded.provider import EmbeddedAPI
from attractor.models.thinking import thinking

BATCH_PROVIDERS = ("anthropic", "openai")
_ORIGINAL_PREFIXES = {"cli": "claude-cli", "api": "anthropic"}
# Settings of how a request travels, which leave its reply as it is.
_DELIVERY = {"batch", "max_connections", "max_retries", "timeout", "attempt_timeout"}


def full_name(name: str) -> str:
    """Inspect's `provider/model`. The original tool's `cli:MODEL`, `api:MODEL` and bare `MODEL` work too."""
    name = name.strip()
    engine, colon, model = name.partition(":")
    if colon and engine.lower() in _ORIGINAL_PREFIXES:
        return f"{_ORIGINAL_PREFIXES[engine.lower()]}/{model}"
    provider, slash, model = name.partition("/")
    return f"{provider.lower()}/{model}" if slash else f"claude-cli/{name}"


def load_model(name: str, config: GenerateConfig, base_url: str | None = None) -> Model:
    """The model, downloaded if it is embedded. Fails here, before any call, if its name or key is wrong."""
    load_dotenv(find_dotenv(usecwd=True))  # Inspect reads keys there too, but only once a task starts.
    try:
        return get_model(full_name(name), config=config, base_url=base_url, memoize=False)
    except AttractorError:
        raise
    except Exception as error:  # Each provider has errors of its own.
        reason = " ".join(re.sub(r"\[/?(?:bold|blue)[^\]]*\]|ERROR:", "", str(error)).split())
        if "not recognized" in reason:
            raise AttractorError(
                f"Unknown model '{name}': Inspect has no provider '{full_name(name).partition('/')[0]}'. "
                "A name looks like embedded/granite-3.3-2b or anthropic/claude-haiku-4-5."
            ) from error
        raise AttractorError(f"Cannot use the model '{name}'. {reason}") from error


def load_without_config(name: str, settings: GenerateConfig) -> Model:
    """For commands in which a user can set no 'timeout', and so get one that a slow server of their own can keep."""
    timeout = None if full_name(name).startswith("embedded/") else 600
    return load_model(name, GenerateConfig(max_retries=2, attempt_timeout=timeout).merge(settings))


def is_embedded(model: Model) -> bool:
    return isinstance(model.api, EmbeddedAPI)


def can_reword(model: Model) -> bool:
    """Whether it can say what taste a remark shows. SmolLM2 repeats the conversation instead."""
    return not (is_embedded(model) and model.name.lower().startswith("smollm2"))


def fingerprint(model: Model, *, with_thinking: bool = True) -> str:
    """Changes whenever the model's replies might: with its weights, its address or its settings.

    Folders of format 1 may know a model without what it is told about thinking by default.
    """
    settings = model.config.model_dump(exclude_none=True, exclude=_DELIVERY)
    if isinstance(model.api, EmbeddedAPI):
        return digest(model.api.identity, settings)
    provider = str(model).partition("/")[0]
    # vLLM's provider learns its address on the first call, and a server that Inspect starts has a new port each run.
    address = model.explicit_base_url if provider in ("vllm", "sglang") else model.api.base_url
    address = address or os.environ.get(f"{provider.upper().replace('-', '_')}_BASE_URL")
    implied = thinking(str(model), model.config.reasoning_effort)
    if with_thinking and (implied.settings or implied.allowance):
        settings["thinking"] = implied
    return digest(str(model), address, settings)
