"""The build task's parts: a sample for each history and build, and a solver that freezes its memory."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from inspect_ai.dataset import Sample
from inspect_ai.model import Model, ModelOutput, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver

import attractor
from attractor.context.render import render_context
from attractor.digest import digest
from attractor.models.journal import Journal
from attractor.models.names import fingerprint
from attractor.pipeline.stage import Caller
from attractor.pipeline.step import take_step
from attractor.study.bundled import code_hash
from attractor.study.choices import labelled
from attractor.study.config import BuildConfig, Variant
from attractor.study.design import Case
from attractor.study.memories import Memory, MemoryKey, Snapshot, sources
from attractor.study.watch import Watch

_ROLES = ("summary", "update")
_BUILD_MODULES = (
    "models/calls",
    "models/prompts",
    "models/schemas",
    "sources/conversation",
    "study/build",
    "study/data/dataset",
)


def builders(config: BuildConfig, variant: Variant) -> dict[str, Model]:
    assert config.models.summary is not None
    update = labelled(config.models.update)[variant.leg]
    return {"summary": config.load(config.models.summary), "update": config.load(update)}


def method_hash(config: BuildConfig, variant: Variant, models: Mapping[str, Model]) -> str:
    """Covers the prompts and code of a build. When only code has changed, the journal replays every call."""
    package = Path(attractor.__file__).parent
    files = [f for part in ("memory", "pipeline", "text") for f in sorted((package / part).rglob("*"))]
    files += [package / f"{name}.py" for name in _BUILD_MODULES]
    return digest(code_hash(files), [fingerprint(models[role]) for role in _ROLES], variant, config.notes, config.seed)


def recipe(method: str, case: Case, build: int) -> str:
    read = sources(case.history)
    return digest(method, case.history.id, build, [read[count] for count in case.cutoffs])


@dataclass
class Builds:
    """`work` holds each case with the number of its build."""

    config: BuildConfig
    variant: Variant
    work: Sequence[tuple[Case, int]]
    keep: Callable[[Memory], None]
    journal: Journal = field(default_factory=Journal)
    watch: Watch = field(default_factory=Watch)

    def by_name(self) -> dict[str, tuple[Case, int]]:
        return {str(MemoryKey(self.variant.name, build, case.history.id)): (case, build) for case, build in self.work}

    def samples(self) -> list[Sample]:
        return [
            Sample(id=name, input=f"Freeze after {list(case.cutoffs)} conversations.")
            for name, (case, _) in self.by_name().items()
        ]


@solver
def build_memory(builds: Builds) -> Solver:
    work, method = builds.by_name(), ""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        nonlocal method
        models = {role: get_model(role=role, required=True) for role in _ROLES}
        method = method or method_hash(builds.config, builds.variant, models)
        with builds.watch.guard(str(state.sample_id)):
            memory = await _built(*work[str(state.sample_id)], builds, models, method)
            builds.keep(memory)
            state.output = ModelOutput.from_content("", render_context(memory.snapshots[-1].state).text)
        return state

    return solve


async def _built(case: Case, build: int, builds: Builds, models: Mapping[str, Model], method: str) -> Memory:
    history, config, variant = case.history, builds.config, builds.variant
    state = history.start(variant.rule)
    frozen = {0: state}
    steps = []
    for count, conversation in enumerate(case.conversations(), 1):
        builds.watch.check()
        # The summarizer has no label, so all variants of one build get the very same summaries.
        scope = (config.seed, history.id, conversation.id, build)
        summarizer = Caller(models["summary"], scope, builds.journal)
        updater = Caller(models["update"], scope, builds.journal, variant.leg)
        steps.append(await take_step(state, conversation, summarizer, updater, config.notes))
        state = steps[-1].applied_to(state)
        if count in case.cutoffs:
            frozen[count] = state
        builds.watch.done()
    read = sources(history)
    return Memory(
        history=history.id,
        variant=variant.name,
        leg=variant.leg,
        build=build,
        recipe=recipe(method, case, build),
        models={role: str(model) for role, model in models.items()},
        snapshots=tuple(Snapshot(conversations=n, source=read[n], state=frozen[n]) for n in case.cutoffs),
        steps=tuple(steps),
    )
