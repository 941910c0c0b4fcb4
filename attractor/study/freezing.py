"""Getting a study's frozen memories: from another study, from an earlier run, or by building them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from inspect_ai.model import Model

from attractor.errors import AttractorError
from attractor.progress import progress
from attractor.study.build import Builds, builders, method_hash, recipe
from attractor.study.config import BuildConfig, Variant
from attractor.study.design import Design
from attractor.study.execution import execute, wiring
from attractor.study.folder import Workspace, default_folder
from attractor.study.memories import (
    Frozen,
    Memory,
    MemoryKey,
    Snapshot,
    read_memory,
    reuse_memories,
    sources,
    write_memory,
)
from attractor.study.watch import Watch


class MemorySource:
    """Made before a study's folder is touched, so that a wrong name, key or path shows first."""

    def __init__(self, design: Design, config: BuildConfig) -> None:
        self._design, self._config = design, config
        self._reused = reuse_memories(design.beside(config.memories), design.cases) if config.memories else None
        self._models = {variant: builders(config, variant) for variant in config.variants()}
        if not (self._reused or self._models):
            self._reused = _unbuilt(design, config)
        self.variants = self._reused.variants if self._reused else [variant.name for variant in self._models]

    def frozen(self, space: Workspace) -> Frozen:
        return self._reused or _build(self._design, self._config, self._models, space)


def _unbuilt(design: Design, config: BuildConfig) -> Frozen:
    """For ready memories, and for arms that need none."""
    memories = {}
    for case in design.cases:
        start = Snapshot(conversations=0, source=sources(case.history)[0], state=case.history.start(config.rule[0]))
        # With the source of no conversation, these cannot be mistaken for a build by a study that reuses them.
        memory = Memory(history=case.history.id, snapshots=tuple(start.replace(conversations=n) for n in case.cutoffs))
        memories[memory.key] = memory
    return Frozen([""], 1, memories)


def _build(
    design: Design, config: BuildConfig, models: Mapping[Variant, Mapping[str, Model]], space: Workspace
) -> Frozen:
    memories: dict[MemoryKey, Memory] = {}

    def cached(wanted: str) -> Path:
        return space.folder / "cache" / "memories" / f"{wanted}.json"

    def keep(memory: Memory) -> None:
        write_memory(cached(memory.recipe), memory)
        memories[memory.key] = memory

    defaults = dict.fromkeys((default_folder(design.name), default_folder(design.name, shard=design.shard)))
    numbers = range(1, config.builds + 1)
    pending = []
    for variant, roles in models.items():
        method, work = method_hash(config, variant, roles), []
        for case, build in ((case, build) for build in numbers for case in design.cases):
            key, wanted = MemoryKey(variant.name, build, case.history.id), recipe(method, case, build)
            # The config's default folder is searched too, so that another reader gets the same memories.
            places = [cached(wanted), key.path(space.folder), *map(key.path, defaults)]
            if found := _matching(places, wanted):
                memories[key] = found
            else:
                work.append((case, build))
        if work:
            pending.append((variant, work))
    if pending:
        with progress("Building memories", sum(c.cutoffs[-1] for _, work in pending for c, _ in work)) as advance:
            watch, wire = Watch(advance, space.failures), wiring("build")
            tasks = [wire(Builds(config, v, work, keep, space.journal, watch), models[v]) for v, work in pending]
            execute(tasks, [model for roles in models.values() for model in roles.values()], space.folder, watch)
    if not memories:
        raise AttractorError(f"No memory could be built. {next(iter(space.failures.values()))}")
    keys = (MemoryKey(v.name, build, case.history.id) for v in models for build in numbers for case in design.cases)
    return Frozen([v.name for v in models], config.builds, {key: memories[key] for key in keys if key in memories})


def _matching(paths: Iterable[Path], wanted: str) -> Memory | None:
    for path in paths:
        with suppress(AttractorError):
            if (memory := read_memory(path)).recipe == wanted:
                return memory
    return None
