"""Whether a model thinks before it answers, how to stop it, and which settings its provider would drop.

Thinking counts against a reply's token limit and comes first, so it needs an allowance of its own.
"""

import re
from typing import Any, NamedTuple

# Tokens. They are also the budgets that Inspect gives the Claude models that take one.
ALLOWANCES = {"minimal": 2048, "low": 4096, "medium": 10_000, "high": 16_000}
# The effort of a model that cannot stop thinking, unless its config names another.
LEAST_EFFORT = "low"

_CLAUDE_PROVIDERS = ("anthropic", "claude-cli")


class Thinking(NamedTuple):
    """`settings` go into each request, beyond those that the user gave."""

    settings: dict[str, Any]
    allowance: int


def _claude_version(model: str) -> tuple[int, int] | None:
    found = re.search(r"claude-(?:[a-z]+-)?(\d)(?:[-.](\d{1,2})(?!\d))?", model)
    return (int(found[1]), int(found[2] or 0)) if found else None


def _gpt_version(model: str) -> tuple[int, int] | None:
    found = re.search(r"gpt-(\d)(?:\.(\d+))?", model)
    return (int(found[1]), int(found[2] or 0)) if found else None


def _takes_budget(name: str) -> bool:
    """Claude before 4.6 thinks within a number of tokens. Later models take an effort."""
    version = _claude_version(name.lower())
    return version is not None and version < (4, 6)


def _never_thinks(provider: str, model: str) -> bool:
    if provider in _CLAUDE_PROVIDERS:
        return (_claude_version(model) or (5, 0)) < (3, 7)
    if provider == "openai":
        return (_gpt_version(model) or (5, 0)) < (5, 0) or "-chat" in model
    return provider == "embedded"


def _always_thinks(provider: str, model: str) -> bool:
    if provider in _CLAUDE_PROVIDERS:
        return bool(re.search("fable|mythos", model)) or ("opus" in model and (_claude_version(model) or ()) >= (5, 5))
    if provider == "openai" and not _never_thinks(provider, model):
        return _gpt_version(model) == (5, 0) or bool(re.search(r"(^|/)o\d|codex|-pro|astra|\.\d-sol", model))
    return False


def thinking(name: str, effort: str | None) -> Thinking:
    """For the model `provider/model` and the effort that the user gave. With none given, it thinks only if it must."""
    provider, _, model = name.lower().partition("/")
    if effort not in (None, "none"):
        return Thinking({}, ALLOWANCES.get(effort, max(ALLOWANCES.values()) * 2))
    if _always_thinks(provider, model):
        if provider == "openai" and "-pro" in model:  # These refuse a low effort.
            return Thinking({}, ALLOWANCES["high"])
        return Thinking({"reasoning_effort": LEAST_EFFORT}, ALLOWANCES[LEAST_EFFORT])
    # Inspect does not pass `none` on to Ollama, and these servers leave thinking to the model's chat template.
    if provider == "ollama":
        return Thinking({"extra_body": {"reasoning": {"effort": "none"}}}, 0)
    if provider in ("vllm", "sglang"):
        return Thinking({"extra_body": {"chat_template_kwargs": {"enable_thinking": False}}}, 0)
    off_already = provider == "claude-cli" or _takes_budget(name) or _never_thinks(provider, model)
    return Thinking({} if effort or off_already else {"reasoning_effort": "none"}, 0)


def check_settings(name: str, temperature: float | None, effort: str | None) -> None:
    """Raises ValueError for a setting that would not reach the model, as a study would record it as if it had."""
    provider, _, model = name.lower().partition("/")
    asked_to_think = effort not in (None, "none")
    if temperature is not None and provider in _CLAUDE_PROVIDERS:
        raise ValueError(f"{name} takes no 'temperature'. Remove it, and measure noise with 'replicates'")
    if temperature is not None and provider == "openai" and (asked_to_think or _always_thinks(provider, model)):
        raise ValueError(f"{name} takes no 'temperature' while it thinks. Remove it")
    if asked_to_think and _never_thinks(provider, model):
        raise ValueError(f"{name} cannot be asked to think. Remove 'reasoning_effort'")
    if effort == "none" and _always_thinks(provider, model):
        raise ValueError(f"{name} cannot stop thinking. Remove 'reasoning_effort', and it thinks as little as it can")
    lacks_minimal = provider in ("claude-cli", "ollama") or (provider == "anthropic" and not _takes_budget(name))
    if effort == "minimal" and lacks_minimal:
        raise ValueError(f"{name} has no 'reasoning_effort: minimal'. Use none or low")
