"""The build task's parts: a sample for each history, and a solver that freezes its memory."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from inspect_ai.dataset import Sample
from inspect_ai.model import Model, ModelOutput, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver

import attractor
from attractor.context.render import render_context
from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.memory.rules import seed
from attractor.models.names import fingerprint
from attractor.pipeline.stage import Caller
from attractor.pipeline.step import take_step
from attractor.study.config import Config
from attractor.study.design import Case
from attractor.study.memories import Memory, Snapshot, sources
from attractor.study.watch import Watch

_ROLES = ("summary", "update")


def builders(config: Config) -> dict[str, Model]:
    if config.models.summary is None or config.models.update is None:
        raise AttractorError("This config reuses frozen memories, so it has nothing to build.")
    return {"summary": config.load(config.models.summary), "update": config.load(config.models.update)}


def method_hash(config: Config, models: Mapping[str, Model]) -> str:
    """Covers the prompts and code of a build. When only code has changed, the cache replays every call."""
    package = Path(attractor.__file__).parent
    files = [f for part in ("memory", "pipeline", "text") for f in sorted((package / part).rglob("*"))]
    code = [file.read_text(encoding="utf-8") for file in files if file.suffix in (".py", ".md")]
    return digest(code, [fingerprint(models[role]) for role in _ROLES], config.rule, config.notes, config.seed)


def recipe(method: str, case: Case) -> str:
    read = sources(case.history)
    return digest(method, case.history.id, [read[count] for count in case.cutoffs()])


@dataclass
class Builds:
    config: Config
    cases: Sequence[Case]
    keep: Callable[[Memory], None]
    watch: Watch = field(default_factory=Watch)
    cached: bool = False

    def samples(self) -> list[Sample]:
        return [
            Sample(id=case.history.id, input=f"Freeze after {case.cutoffs()} conversations.") for case in self.cases
        ]


@solver
def build_memory(builds: Builds) -> Solver:
    cases = {case.history.id: case for case in builds.cases}
    method = ""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        nonlocal method
        models = {role: get_model(role=role, required=True) for role in _ROLES}
        method = method or method_hash(builds.config, models)
        case = cases[str(state.sample_id)]
        with builds.watch.guard(case.history.id):
            memory = await _built(case, builds, models, method)
            builds.keep(memory)
            state.output = ModelOutput.from_content("", render_context(memory.snapshots[-1].state).text)
        return state

    return solve


async def _built(case: Case, builds: Builds, models: Mapping[str, Model], method: str) -> Memory:
    history, config, cutoffs = case.history, builds.config, case.cutoffs()
    state = seed(history.seeds, config.rule)
    frozen = {0: state}
    steps = []
    for count, conversation in enumerate(history.timeline()[: cutoffs[-1]], 1):
        builds.watch.check()
        scope = (config.seed, history.id, conversation.id)
        summarizer, updater = (Caller(models[role], scope, builds.cached) for role in _ROLES)
        steps.append(await take_step(state, conversation, summarizer, updater, config.notes))
        state = steps[-1].applied_to(state)
        if count in cutoffs:
            frozen[count] = state
        builds.watch.done()
    read = sources(history)
    return Memory(
        history=history.id,
        recipe=recipe(method, case),
        models={role: str(model) for role, model in models.items()},
        snapshots=tuple(Snapshot(conversations=n, source=read[n], state=frozen[n]) for n in cutoffs),
        steps=tuple(steps),
    )
