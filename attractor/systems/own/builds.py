"""A study's builds of Attractor's own memory: taken from another study, found from an earlier run, or made now."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from attractor.analysis.arms import OWN
from attractor.context.block import Frame
from attractor.data.cases import Case
from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.files.bundled import PACKAGE, code_hash
from attractor.memory.state import Rule
from attractor.models.names import fingerprint
from attractor.systems.interface import Memory, Opening, System
from attractor.systems.own.frozen import Frozen, FrozenMemory, MemoryKey, Snapshot, read_memory, sources, write_memory
from attractor.systems.own.memory import BuiltMemory, Method, ReplayedMemory

_AS_MANY_AS_THE_MODELS_TAKE = 100_000
_BUILD_CODE = (
    *("memory/**/*", "pipeline/**/*", "text/**/*", "systems/own/memory.py", "data/dataset.py"),
    *("models/calls.py", "models/prompts.py", "models/reply.py", "models/schemas.py", "sources/conversation.py"),
)


def build_code_hash() -> str:
    """Covers the prompts and code of a build. When only code has changed, the journal replays every call."""
    files = [sorted(PACKAGE.glob(pattern)) for pattern in _BUILD_CODE]
    # A file that has moved must not drop out of the hash unnoticed.
    assert all(files), "A file of _BUILD_CODE is gone."
    return code_hash(file for some in files for file in some)


class Builds:
    """`given` holds memories that need no build. `folders` are searched for others, and the first gets new ones."""

    def __init__(self, methods: Sequence[Method], count: int, given: Frozen | None, folders: Sequence[Path]) -> None:
        self._methods, self._folders = {method.variant: method for method in methods}, folders
        self.variants = list(given.variants if given else self._methods)
        self.count = given.builds if given else count
        self.memories = dict(given.memories) if given else {}
        self.models = [model for method in methods for model in method.models.values()]
        self._code = build_code_hash() if methods else ""

    def system(self, variant: str, frame: Frame) -> System:
        def open_memory(opening: Opening) -> Memory:
            if frozen := self.find(variant, opening.build, opening.case):
                return ReplayedMemory(frame, frozen)
            recipe = self._recipe(variant, opening.build, opening.case)
            return BuiltMemory(frame, opening, self._methods[variant], recipe, self.keep)

        return System(OWN, open_memory, concurrency=_AS_MANY_AS_THE_MODELS_TAKE)

    def find(self, variant: str, build: int, case: Case) -> FrozenMemory | None:
        key = MemoryKey(variant, build, case.history.id)
        if key not in self.memories:
            recipe = self._recipe(variant, build, case)
            for path in [_cached(folder, recipe) for folder in self._folders[:1]] + list(map(key.path, self._folders)):
                with suppress(AttractorError):
                    if key not in self.memories and (memory := read_memory(path)).recipe == recipe:
                        self.memories[key] = memory
        return self.memories.get(key)

    def known(self, cases: Sequence[Case]) -> Frozen:
        """Those of these cases that need no build now."""
        for variant, build, case in product(self._methods, range(1, self.count + 1), cases):
            self.find(variant, build, case)
        return self.frozen(cases)

    def frozen(self, cases: Sequence[Case]) -> Frozen:
        builds = range(1, self.count + 1)
        keys = [
            MemoryKey(variant, build, case.history.id)
            for variant in self.variants
            for build in builds
            for case in cases
        ]
        return Frozen(self.variants, self.count, {key: self.memories[key] for key in keys if key in self.memories})

    def _recipe(self, variant: str, build: int, case: Case) -> str:
        method, read = self._methods[variant], sources(case.history)
        models = {role: fingerprint(model) for role, model in method.models.items()}
        settings = (method.variant, method.leg, method.rule, method.notes, method.seed)
        return digest(self._code, models, settings, case.history.id, build, [read[count] for count in case.cutoffs])

    def keep(self, memory: FrozenMemory) -> None:
        self.memories[memory.key] = memory
        for folder in self._folders[:1]:
            write_memory(_cached(folder, memory.recipe), memory)


def _cached(folder: Path, recipe: str) -> Path:
    return folder / "cache" / "memories" / f"{recipe}.json"


def unbuilt(cases: Sequence[Case], rule: Rule, builds: int) -> Frozen:
    """For histories of ready memories alone, and for studies in which no arm uses a build."""
    memories = {}
    for case in cases:
        start = Snapshot(conversations=0, source=sources(case.history)[0], state=case.history.start(rule))
        # With the source of no conversation, these cannot be mistaken for a build by a study that reuses them.
        snapshots = tuple(start.replace(conversations=count) for count in case.cutoffs)
        for build in range(1, builds + 1):
            memories[MemoryKey("", build, case.history.id)] = FrozenMemory(
                history=case.history.id, build=build, snapshots=snapshots
            )
    return Frozen([""], builds, memories)
