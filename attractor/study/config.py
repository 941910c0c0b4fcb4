"""A study's config. `docs/studies.md` describes each key."""

from typing import Annotated, Any, Literal, Self

from inspect_ai.model import GenerateConfig, Model
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from attractor.context.block import Frame
from attractor.errors import AttractorError, suggestion
from attractor.files.yamlfile import AnyCase, Form, Listed
from attractor.memory.state import Rule, Words
from attractor.memory.wording import inert
from attractor.models.names import full_name, load_model
from attractor.pipeline.summary import NoteStyle
from attractor.study.arms import ARM_KINDS, Arm
from attractor.study.dataset import Format, Id, require_distinct

_Positive = Annotated[int, Field(ge=1)]
_Count = Annotated[int, Field(ge=0)]


class ModelChoice(Form):
    """A model's name, alone or with settings."""

    name: Annotated[Words, AfterValidator(full_name)]
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    reasoning_effort: Annotated[Literal["none", "minimal", "low", "medium", "high"], AnyCase] | None = None
    base_url: str | None = None


_Role = Annotated[ModelChoice, BeforeValidator(lambda given: {"name": given} if isinstance(given, str) else given)]


class Models(Form):
    reader: _Role
    summary: _Role | None = None
    update: _Role | None = None


class Draw(Form):
    """How much of the dataset to use. Counts are drawn by the study's seed."""

    histories: _Positive | None = None
    only: Listed[Id] = ()
    conversations: _Count | None = None
    relevant: _Count | None = None
    unrelated: _Count | None = None


class _Frame(Form):
    tag: Annotated[str, Field(pattern=r"^[A-Za-z][\w-]{0,39}$")] = Frame.tag
    intro: Annotated[str, AfterValidator(inert)] = Frame.intro


def _arm(name: str) -> str:
    if name not in ARM_KINDS:
        raise ValueError(f"unknown arm '{name}'. {suggestion(name, ARM_KINDS)}")
    return name


def _separated(given: Any) -> Any:
    """`none, full` without its brackets is still a list."""
    return [part for part in given.replace(";", ",").split(",") if part.strip()] if isinstance(given, str) else given


class Config(Form):
    format: Format = 1
    description: str = ""
    dataset: Words
    sample: Draw = Draw()
    models: Models
    arms: Annotated[
        tuple[Annotated[str, AnyCase, AfterValidator(_arm)], ...], BeforeValidator(_separated), Field(min_length=1)
    ] = ("none", "full", "budgeted")
    budgets: Annotated[tuple[_Positive, ...], BeforeValidator(_separated), Field(min_length=1, max_length=50)] = (100,)
    replicates: Annotated[int, Field(ge=1, le=1000)] = 1
    seed: int = 0
    rule: Annotated[Rule, AnyCase] = "baseline"
    notes: Annotated[NoteStyle, AnyCase] | None = None
    memories: str | None = None
    frame: _Frame = _Frame()
    answer_tokens: Annotated[int, Field(ge=1, le=100_000)] = 256
    connections: Annotated[int, Field(ge=1, le=1000)] = 8
    retries: Annotated[int, Field(ge=0, le=20)] = 4

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        require_distinct("arm", self.arms)
        require_distinct("budget", map(str, self.budgets))
        builders = (self.models.summary, self.models.update)
        if self.memories is None and not all(builders):
            raise ValueError("models needs 'summary' and 'update' to build memories, unless 'memories' names a study")
        if self.memories is not None and (any(builders) or {"rule", "notes"} & self.model_fields_set):
            raise ValueError("'memories' reuses a build, so remove 'rule', 'notes' and the summary and update models")
        return self

    def planned_arms(self) -> list[Arm]:
        frame = Frame(self.frame.tag, self.frame.intro)
        return [
            Arm(kind, budget, frame)
            for kind in self.arms
            for budget in (self.budgets if ARM_KINDS[kind].budgeted else (None,))
        ]

    def arm(self, name: str | None) -> Arm:
        """Inspect's command line reads `none` as None."""
        arms = {arm.name: arm for arm in self.planned_arms()}
        if (name := name or "none") not in arms:
            raise AttractorError(f"The config has no arm '{name}'. {suggestion(name, arms)}")
        return arms[name]

    def load(self, choice: ModelChoice) -> Model:
        settings = GenerateConfig(
            temperature=choice.temperature,
            reasoning_effort=choice.reasoning_effort,
            # Inspect's defaults are endless retries and up to 100 connections.
            max_retries=self.retries,
            max_connections=self.connections,
        )
        return load_model(choice.name, settings, choice.base_url)
