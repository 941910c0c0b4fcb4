"""Frozen memories: a history's state at each cutoff, with the steps that led there."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, product
from pathlib import Path
from typing import NamedTuple

from pydantic import Field, ValidationError

from attractor.data.cases import Case
from attractor.data.dataset import History
from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.files.writing import write_text
from attractor.memory.record import Record
from attractor.memory.state import Rule, State
from attractor.pipeline.step import Step

_FORMAT = 1


class Snapshot(Record):
    """The state after the first `conversations`. `source` is the hash of those and of the seeds."""

    conversations: int
    source: str
    state: State

    @cached_property
    def hash(self) -> str:
        return digest(self.state)


class MemoryKey(NamedTuple):
    variant: str
    build: int
    history: str

    def __str__(self) -> str:
        """Where a study has one variant and one build, this is just the history's id."""
        group = [re.sub(r"[^\w.+-]", "-", self.variant), f"build-{self.build}" if self.build > 1 else ""]
        return "/".join(filter(None, [".".join(filter(None, group)), self.history]))

    def path(self, study: Path) -> Path:
        return study / "memories" / f"{self}.json"


class FrozenMemory(Record):
    """`recipe` is the hash of all that went into the build."""

    history: str
    variant: str = ""
    leg: str = ""
    build: int = 1
    recipe: str = ""
    models: dict[str, str] = Field(default_factory=dict)
    snapshots: tuple[Snapshot, ...]
    steps: tuple[Step, ...] = ()

    @property
    def key(self) -> MemoryKey:
        return MemoryKey(self.variant, self.build, self.history)

    @property
    def rule(self) -> Rule:
        return self.snapshots[0].state.rule

    def after(self, conversations: int) -> Snapshot:
        return next(snapshot for snapshot in self.snapshots if snapshot.conversations == conversations)


@dataclass(frozen=True)
class Frozen:
    """A study's memories: one for each variant, build and history, except where a build failed."""

    variants: Sequence[str]
    builds: int
    memories: Mapping[MemoryKey, FrozenMemory]


def sources(history: History) -> list[str]:
    """The hash of what a build has read after 0, 1, 2… conversations."""
    return list(accumulate(history.timeline, digest, initial=digest(history.seeds, history.memories)))


def write_memory(path: Path, memory: FrozenMemory) -> None:
    content = memory.model_dump(mode="json", by_alias=True)
    text = json.dumps({"format": _FORMAT, "hash": digest(content), **content}, indent=1, ensure_ascii=False)
    write_text(path, text + "\n")


def read_memory(path: Path) -> FrozenMemory:
    try:
        content = json.loads(path.read_bytes())
        version, stated = content.pop("format"), content.pop("hash")
        memory = FrozenMemory.model_validate(content) if version == _FORMAT else None
    except OSError as error:
        raise AttractorError(f"Cannot read the frozen memory {path}: {error.strerror}.") from error
    except (ValidationError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise AttractorError(f"{path} is damaged, or is not a frozen memory.") from error
    if memory is None:
        raise AttractorError(f"{path} is in format {version}, which needs a newer version of Attractor.")
    if digest(content) != stated:
        raise AttractorError(f"{path} has changed since it was frozen: its hash does not match.")
    return memory


def check_source(path: Path, snapshot: Snapshot, history: History) -> None:
    if sources(history)[snapshot.conversations :][:1] != [snapshot.source]:
        raise AttractorError(f"{path} was built from other conversations or seeds than the dataset now has.")


def reuse_memories(source: Path, cases: Sequence[Case]) -> Frozen:
    """All of another study's variants and builds, provided that they were made from these very conversations."""
    study = source.parent if source.name == "memories" else source
    found = {memory.key: memory for memory in map(read_memory, sorted((study / "memories").rglob("*.json")))}
    if not found:
        raise AttractorError(f"{study} holds no frozen memories.")
    variants, builds = list(dict.fromkeys(key.variant for key in found)), max(key.build for key in found)
    memories = {}
    for variant, build, case in product(variants, range(1, builds + 1), cases):
        key = MemoryKey(variant, build, case.history.id)
        if key not in found:
            raise AttractorError(f"{study} holds no frozen memory of {key}.")
        for count in case.cutoffs:
            if count not in {snapshot.conversations for snapshot in found[key].snapshots}:
                raise AttractorError(f"{key.path(study)} was not frozen after {count} conversations, as needed here.")
            check_source(key.path(study), found[key].after(count), case.history)
        memories[key] = found[key]
    return Frozen(variants, builds, memories)
