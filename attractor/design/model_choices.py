"""The models that a config names, and what it calls them."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from inspect_ai.model import ModelCost
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from attractor.data.dataset import Id, require_distinct
from attractor.files.lists import Separated
from attractor.files.yamlfile import AnyCase, Form
from attractor.memory.state import Words
from attractor.models.names import BATCH_PROVIDERS, full_name
from attractor.models.thinking import check_settings

_ENGINES = {"claude-cli": "cli", "anthropic": "api"}
_CACHE_WRITE_FACTOR = 1.25


class Prices(Form):
    """Per million tokens."""

    input: Annotated[float, Field(ge=0)]
    output: Annotated[float, Field(ge=0)]


class ModelChoice(Form):
    """A model's name, alone or with settings."""

    name: Annotated[Words, AfterValidator(full_name)]
    label: Id | None = None
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    reasoning_effort: Annotated[Literal["none", "minimal", "low", "medium", "high"], AnyCase] | None = None
    base_url: str | None = None
    prices: Prices | None = None
    batch: bool = False

    @model_validator(mode="after")
    def _takes_its_settings(self) -> Self:
        check_settings(self.name, self.temperature, self.reasoning_effort)
        # Inspect would ignore the setting, and the calls would cost twice what was planned.
        if self.batch and self.name.partition("/")[0] not in BATCH_PROVIDERS:
            raise ValueError(f"{self.name} has no batch mode. These providers do: {', '.join(BATCH_PROVIDERS)}")
        return self

    @property
    def embedded(self) -> bool:
        return self.name.startswith("embedded/")

    @property
    def rates(self) -> ModelCost | None:
        """As Inspect takes them, so that its logs show costs too. Reading from a provider's cache gets no discount."""
        if self.prices is None:
            return None
        read, written = self.prices.input, self.prices.output
        return ModelCost(
            input=read, output=written, input_cache_read=read, input_cache_write=_CACHE_WRITE_FACTOR * read
        )

    def cost(self, read: int, written: int, cache_writes: int = 0) -> float | None:
        """None if it is not known. An embedded model costs nothing. `cache_writes` are among the tokens read."""
        if (rates := self.rates) is None:
            return 0.0 if self.embedded else None
        return (
            (read - cache_writes) * rates.input + cache_writes * rates.input_cache_write + written * rates.output
        ) / 1e6


def labelled(choices: Sequence[ModelChoice]) -> dict[str, ModelChoice]:
    """By their own labels, or else by their short names, with the provider where two are alike."""
    parts = [(choice.name.partition("/")[0], choice.name.rpartition("/")[2]) for choice in choices]
    uses = Counter(short for _, short in parts)
    labels = [
        choice.label or (short if uses[short] == 1 else f"{_ENGINES.get(provider, provider)}:{short}")
        for choice, (provider, short) in zip(choices, parts, strict=True)
    ]
    require_distinct("model (give each a 'label')", labels)
    return dict(zip(labels, choices, strict=True))


def _distinct(choices: tuple[ModelChoice, ...]) -> tuple[ModelChoice, ...]:
    labelled(choices)
    return choices


Role = Annotated[ModelChoice, BeforeValidator(lambda given: {"name": given} if isinstance(given, str) else given)]
Roles = Annotated[Separated[Role], Field(max_length=50), AfterValidator(_distinct)]
