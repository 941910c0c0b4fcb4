"""The config of each kind of study. `docs/studies.md` and `docs/updates.md` describe the keys."""

import re
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self

from inspect_ai.model import BatchConfig, GenerateConfig, Model, ModelInfo, get_model_info, set_model_info
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from attractor.analysis.gates import checked_margin
from attractor.analysis.metrics import METRICS
from attractor.context.block import Frame
from attractor.data.dataset import Format, Id, Split, require_distinct
from attractor.design.arms import check_system_name, plan_arms
from attractor.design.model_choices import ModelChoice, Role, Roles, labelled
from attractor.errors import AttractorError, suggestion
from attractor.files.lists import Listed, Separated
from attractor.files.yamlfile import AnyCase, Form, as_form
from attractor.memory.state import Rule, Words
from attractor.memory.wording import inert
from attractor.models.names import load_model
from attractor.models.reply import Reply
from attractor.pipeline.summary import NoteStyle
from attractor.systems.settings import SystemSettings

_Positive = Annotated[int, Field(ge=1)]
_Count = Annotated[int, Field(ge=0)]
_Replicates = Annotated[int, Field(ge=1, le=1000)]
_Rules = Separated[Annotated[Rule, AnyCase]]
_BATCH_REQUESTS = 10_000


class Draw(Form):
    """How much of the dataset to use. Counts of histories and questions are drawn by the study's seed."""

    histories: _Positive | None = None
    only: Separated[Id] = ()
    split: Split | None = None
    conversations: _Count | None = None
    relevant: _Count | None = None
    unrelated: _Count | None = None


class _Models(Form):
    def choices(self) -> list[ModelChoice]:
        roles = (role if isinstance(role, tuple) else (role,) for _, role in self)
        return [choice for role in roles for choice in role if choice]


class Config(Form):
    format: Format = 1
    description: str = ""
    dataset: Words | None = None
    sample: Draw = Draw()
    models: _Models
    seed: int = 0
    notes: Annotated[NoteStyle, AnyCase] | None = None
    connections: Annotated[int, Field(ge=1, le=1000)] = 8
    retries: Annotated[int, Field(ge=0, le=20)] = 4
    timeout: Annotated[int, Field(ge=1, le=86_400)] | None = None
    spend_limit: Annotated[float, Field(ge=0)] | None = None
    batch_seconds: Annotated[float, Field(ge=0.1, le=3600)] = 15

    @model_validator(mode="after")
    def _priced(self) -> Self:
        for choice in self.models.choices() if self.spend_limit is not None else ():
            if choice.cost(0, 0) is None:
                raise ValueError(f"'spend_limit' needs the 'prices' of {choice.name}")
        return self

    def load(self, choice: ModelChoice) -> Model:
        batch = BatchConfig(size=_BATCH_REQUESTS, send_delay=self.batch_seconds, tick=self.batch_seconds)
        settings = GenerateConfig(
            temperature=choice.temperature,
            reasoning_effort=choice.reasoning_effort,
            # Inspect's defaults are endless retries and up to 100 connections.
            max_retries=self.retries,
            attempt_timeout=None if choice.embedded or choice.batch else self.timeout,
            max_connections=_BATCH_REQUESTS if choice.batch else None if choice.embedded else self.connections,
            batch=batch if choice.batch else None,
        )
        if choice.rates:
            known = get_model_info(choice.name) or ModelInfo()
            set_model_info(choice.name, known.model_copy(update={"cost": choice.rates}))
        return load_model(choice.name, settings, choice.base_url)

    def cost(self, reply: Reply) -> float | None:
        """None if the config has no prices for the reply's model."""
        for choice in self.models.choices():
            if choice.name == reply.model:
                return choice.cost(reply.input_tokens, reply.output_tokens, reply.cache_write_tokens)
        return 0.0 if reply.model.startswith("embedded/") else None


class Variant(NamedTuple):
    """One way to build the memories. `name` is empty where a study has only one."""

    name: str
    leg: str
    rule: Rule


class _Builders(_Models):
    summary: Role | None = None
    update: Roles = ()


class BuildConfig(Config):
    """A study that builds memories, or reuses another's."""

    dataset: Words
    models: _Builders = _Builders()
    rule: Annotated[_Rules, Field(min_length=1)] = ("baseline",)
    builds: _Replicates = 1
    memories: str | None = None

    @model_validator(mode="after")
    def _builds_or_reuses(self) -> Self:
        require_distinct("rule", self.rule)
        if self.models.update and not self.models.summary:
            raise ValueError("models needs both 'summary' and 'update' to build memories")
        if self.memories is not None and (self.models.update or {"rule", "notes", "builds"} & self.model_fields_set):
            raise ValueError("'memories' reuses a build, so remove 'rule', 'notes', 'builds' and the update model")
        return self

    def variants(self) -> list[Variant]:
        legs = labelled(self.models.update)
        return [
            Variant("+".join([leg] * (len(legs) > 1) + [rule] * (len(self.rule) > 1)), leg, rule)
            for leg in legs
            for rule in self.rule
        ]


class _ContextModels(_Builders):
    reader: Role
    judge: Role | None = None


class _Frame(Form):
    tag: Annotated[str, Field(pattern=r"^[A-Za-z][\w-]{0,39}$")] = Frame.tag
    intro: Annotated[str, AfterValidator(inert)] = Frame.intro


def _metric(name: str) -> str:
    if name not in METRICS:
        raise ValueError(f"unknown metric '{name}'. {suggestion(name, METRICS)}")
    return name


class _Contrast(Form):
    metric: Annotated[str, AnyCase, AfterValidator(_metric)]
    arm: Words
    baseline: Words


def _without_unit(value: object) -> object:
    return re.sub(r"(?i)\s*(%|points?|pts?|pp)\s*$", "", value) if isinstance(value, str) else value


class _Gate(_Contrast):
    margin: Annotated[float, BeforeValidator(_without_unit), AfterValidator(checked_margin)] | None = None


_SystemName = Annotated[str, AnyCase, AfterValidator(check_system_name)]


class ContextConfig(BuildConfig):
    kind: Annotated[Literal["context"], AnyCase] = "context"
    models: _ContextModels
    arms: Annotated[Separated[Annotated[str, AnyCase]], Field(min_length=1)] = ("none", "full", "budgeted")
    systems: Annotated[dict[_SystemName, SystemSettings], Field(max_length=100)] = Field(default_factory=dict)
    system_prompt: str | None = None
    transcript_tokens: _Positive | None = None
    budgets: Annotated[Separated[_Positive], Field(min_length=1, max_length=50)] = (100,)
    replicates: _Replicates = 1
    form: Annotated[Literal["choice", "open"], AnyCase] = "choice"
    file: str | None = None
    python: Annotated[str, Field(pattern=r"^.+:\w+$")] | None = None
    family: Listed[_Contrast] = ()
    gates: Listed[_Gate] = ()
    margin: Annotated[float, Field(ge=1, le=50)] = 5
    frame: _Frame = _Frame()
    answer_tokens: Annotated[int, Field(ge=1, le=100_000)] = 256
    answer_words: Annotated[int, Field(ge=1, le=100_000)] | None = None

    @property
    def arm_names(self) -> tuple[str, ...]:
        by_default = self.systems and "arms" not in self.model_fields_set
        return ("none", "transcript", *self.systems) if by_default else self.arms

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        require_distinct("arm", self.arms)
        plan_arms(self.arm_names, self.budgets, self.systems, {})
        require_distinct("budget", map(str, self.budgets))
        require_distinct(
            "comparison", (f"{c.metric}: {' and '.join(sorted((c.arm, c.baseline)))}" for c in self.family)
        )
        if self.answer_words and self.answer_words > self.answer_tokens:
            raise ValueError("'answer_words' asks for more than 'answer_tokens' allows. Allow two tokens a word")
        for arm, given in (("file", self.file), ("python", self.python)):
            if (arm in self.arms) != bool(given):
                raise ValueError(f"the arm '{arm}' and the key '{arm}' go together, and only one is given")
        return self


class DynamicsConfig(BuildConfig):
    kind: Annotated[Literal["dynamics"], AnyCase]
    reapply: _Rules = ()


class _GridModels(_Models):
    summary: Roles = ()
    update: Annotated[Roles, Field(min_length=1)]


class GridConfig(Config):
    """Summaries × updates. `summaries` is `fixed`, `free`, or the path of stored ones."""

    kind: Annotated[Literal["updates", "noise"], AnyCase]
    models: _GridModels
    summaries: Annotated[Words, AfterValidator(lambda s: s.lower() if s.lower() in ("fixed", "free") else s)] = "fixed"
    summary_replicates: _Replicates = 1
    replicates: _Replicates = 1
    states: str | None = None
    rule: Annotated[Rule, AnyCase] = "baseline"
    difference: Annotated[float, Field(ge=0.001, le=1)] = 0.04

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if (self.summaries == "fixed") != bool(self.models.summary):
            raise ValueError("fixed summaries need a 'summary' model, and free or stored ones take none")
        if self.dataset is None and not (self.states and self.stored):
            raise ValueError("'dataset' is required, unless 'summaries' and 'states' name a run log and a state.json")
        if self.stored and self.summary_replicates > 1:
            raise ValueError("stored summaries are not written again, so remove 'summary_replicates'")
        if self.kind == "noise" and (self.replicates < 3 or (self.summary_replicates < 3 and not self.stored)):
            raise ValueError("a noise study needs 'summary_replicates' and 'replicates' of at least 3")
        return self

    @property
    def stored(self) -> bool:
        return self.summaries not in ("fixed", "free")


AnyConfig = ContextConfig | DynamicsConfig | GridConfig

_KINDS: dict[str, type[AnyConfig]] = {
    "context": ContextConfig,
    "updates": GridConfig,
    "noise": GridConfig,
    "dynamics": DynamicsConfig,
}


def as_config(path: Path, content: object) -> AnyConfig:
    keys = {str(key).lower(): value for key, value in content.items()} if isinstance(content, dict) else {}
    kind = str(keys.get("kind") or "context").strip().lower()
    if kind not in _KINDS:
        raise AttractorError(f"{path}: there is no kind of study '{kind}'. {suggestion(kind, _KINDS)}")
    return as_form(path, content, _KINDS[kind])
