"""One run of a study as its tasks see it: the systems, and the blocks that they have given so far."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from inspect_ai.model import Model, get_model_info

from attractor.analysis.arms import OWN
from attractor.context.block import Block, Frame
from attractor.data.cases import Case
from attractor.data.dataset import Question
from attractor.design.arms import Arm
from attractor.design.config import BuildConfig, ContextConfig
from attractor.design.design import Design
from attractor.design.model_choices import labelled
from attractor.errors import AttractorError
from attractor.models.names import fingerprint
from attractor.systems.built_in import file_system, function_system, retrieval_system, transcript_system
from attractor.systems.controls import fixed_block
from attractor.systems.interface import System
from attractor.systems.loading import load_system
from attractor.systems.own.builds import Builds, unbuilt
from attractor.systems.own.frozen import reuse_memories
from attractor.systems.own.memory import Method
from attractor.systems.recalls import Recalls
from attractor.tasks.monitor import Monitor

if TYPE_CHECKING:
    from attractor.tasks.samples import Plan

NOT_RECALLED = "It was not recalled."
# For `transcript`, by the reader. Our count of tokens is not the reader's, so a known context gets a wide margin.
_SMALL_CONTEXT_TOKENS, _LARGEST_TRANSCRIPT_TOKENS, _SHARE_OF_CONTEXT = 6000, 100_000, 0.7


class Job(NamedTuple):
    """One memory to fill and to ask. Only Attractor's own has variants."""

    source: str
    variant: str
    build: int
    case: Case

    @property
    def name(self) -> str:
        return "/".join(filter(None, (self.source, self.variant, self.case.history.id, str(self.build))))


class Given(NamedTuple):
    """What an arm gives one question. `cut` is whether the harness had to hold it to its budget."""

    block: Block = Block()
    cut: bool = False
    error: str | None = None


@dataclass
class Run:
    """`folders` are searched for frozen work, and the first gets what is new. `costs` has a record for each job.

    `memories` stands in for the config's key of that name. A plan turns `selects` off, and fills the budgets of
    Attractor's own memory with any notes, since selecting would take it as long as it takes the study.
    """

    design: Design
    folders: list[Path]
    monitor: Monitor = field(default_factory=Monitor)
    memories: Path | None = None
    selects: bool = True
    plan: "Plan | None" = None
    blocks: dict[tuple[Arm, int, str, str], Given] = field(default_factory=dict)
    costs: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def config(self) -> BuildConfig:
        return self.design.of_kind(BuildConfig)

    @cached_property
    def frame(self) -> Frame:
        config = self.config
        return Frame(config.frame.tag, config.frame.intro) if isinstance(config, ContextConfig) else Frame()

    @cached_property
    def sources(self) -> list[str]:
        """The memories that the study draws on."""
        named = dict.fromkeys(arm.source for arm in self.design.arms if arm.source)
        return list(named) if isinstance(self.config, ContextConfig) else [OWN]

    @cached_property
    def builder(self) -> Model | None:
        return self.config.load(self.config.models.summary) if self.config.models.summary else None

    @cached_property
    def builds(self) -> Builds:
        design, config = self.design, self.config
        if OWN in self.sources and self._reused:
            return Builds((), 1, reuse_memories(self._reused, design.cases), ())
        if design.needs_build and OWN in self.sources and not config.models.update:
            raise AttractorError(
                f"{design.path}: models needs 'summary' and 'update' to build memories, or name 'memories'."
            )
        if OWN not in self.sources or not config.models.update:
            return Builds(
                (), 1, unbuilt(design.cases if OWN in self.sources else (), config.rule[0], config.builds), ()
            )
        methods = []
        for variant in config.variants():
            assert self.builder is not None
            models = {"summary": self.builder, "update": config.load(labelled(config.models.update)[variant.leg])}
            methods.append(Method(variant.name, variant.leg, variant.rule, models, config.notes, config.seed))
        return Builds(methods, config.builds, None, self.folders)

    @cached_property
    def recalls(self) -> Recalls:
        return Recalls(self.folders, self._reused)

    @property
    def _reused(self) -> Path | None:
        return self.memories or (self.design.resolve(self.config.memories) if self.config.memories else None)

    @cached_property
    def systems(self) -> dict[tuple[str, str], System]:
        """By source and variant."""
        systems = {}
        for source in self.sources:
            for variant in self.builds.variants if source == OWN else [""]:
                systems[source, variant] = self._system(source, variant)
        return systems

    @property
    def identities(self) -> dict[str, str]:
        """Of the systems whose blocks are frozen."""
        return {name: system.identity for (name, _), system in self.systems.items() if system.identity}

    def _system(self, source: str, variant: str) -> System:
        if source == OWN:
            return self.builds.system(variant, self.frame)
        design, config = self.design, self.design.of_kind(ContextConfig)
        if source in config.systems:
            builder = fingerprint(self.builder) if self.builder else None
            return load_system(source, config.systems[source], design.resolve, config.connections, builder)
        if source == "file":
            return file_system(design.resolve(config.file or ""))
        if source == "python":
            return function_system(design.resolve, config.python or "")
        if source == "transcript":
            return transcript_system(config.transcript_tokens or _transcript_tokens(config), self.frame)
        return retrieval_system(self.frame)

    def jobs(self, source: str, variant: str) -> Iterator[Job]:
        for build in range(1, self.builds.count + 1):
            yield from (Job(source, variant, build, case) for case in self.design.cases)

    def conversations_to_add(self, case: Case) -> int:
        """To all the memories of this history."""
        return len(self.systems) * self.builds.count * case.cutoffs[-1]

    def given(self, arm: Arm, build: int, case: Case, question: Question) -> Given:
        if not arm.source:
            return Given(fixed_block(arm.control, case.history, question, self.frame))
        recalled_as = arm if arm.source == OWN else replace(arm, variant="")
        return self.blocks.get((recalled_as, build, case.history.id, question.id), Given(error=NOT_RECALLED))


def _transcript_tokens(config: ContextConfig) -> int:
    reader = config.models.reader
    if reader.embedded or reader.name.startswith("ollama/"):
        return _SMALL_CONTEXT_TOKENS
    known = get_model_info(reader.name)
    context = known and known.context_length
    return min(_LARGEST_TRANSCRIPT_TOKENS, int(_SHARE_OF_CONTEXT * context) if context else _LARGEST_TRANSCRIPT_TOKENS)


# By folder, as `MONITORS` is. The runner's tasks find their design here, and need not load it again.
RUNS: dict[str, Run] = {}
