"""Which models the daily tool uses, and how it calls them."""

import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass

from inspect_ai.model import GenerateConfig, Model

from attractor.models.embedded.catalog import DEFAULT_BUILDER
from attractor.models.names import full_name, load_without_config

_ORIGINAL = {"SUMMARY": "claude-haiku-4-5-20251001", "UPDATE": "claude-opus-5"}


@dataclass(frozen=True)
class Engines:
    summary: Model
    update: Model


def daily_model(name: str) -> Model:
    # Anthropic takes no temperature, and small models follow their examples better with a low one.
    temperature = 0.3 if full_name(name).startswith("embedded/") else None
    return load_without_config(name, GenerateConfig(temperature=temperature, max_connections=4))


def configured(stage: str) -> str | None:
    return os.environ.get(f"ATTRACTOR_{stage}_MODEL", "").strip() or None


def choose_engines(model: str | None) -> Engines:
    """`model` for both stages, or else each one's variable, or else the default for this machine."""
    defaults = _ORIGINAL if shutil.which("claude") else dict.fromkeys(_ORIGINAL, DEFAULT_BUILDER)
    return Engines(*(daily_model(model or configured(stage) or default) for stage, default in defaults.items()))


def legs(given: str | None) -> list[str]:
    names = given or os.environ.get("ATTRACTOR_COMPARE_MODELS") or ",".join(_default_legs())
    return [full_name(name) for name in names.split(",") if name.strip()]


def _default_legs() -> Iterator[str]:
    engines = ["cli"] * bool(shutil.which("claude")) + ["api"] * bool(os.environ.get("ANTHROPIC_API_KEY"))
    yield from (f"{engine}:{model}" for engine in engines for model in _ORIGINAL.values())
    if not engines:
        yield from ("embedded/smollm2-135m", DEFAULT_BUILDER)
