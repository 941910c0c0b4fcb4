"""Frozen memories: a history's state at each cutoff, with the steps that led there."""

import json
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from pydantic import ValidationError

from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.files.writing import write_text
from attractor.memory.record import Record
from attractor.memory.state import State
from attractor.pipeline.step import Step
from attractor.study.dataset import History
from attractor.study.design import Case

_FORMAT = 1


class Snapshot(Record):
    """The state after the first `conversations`. `source` is the hash of those and of the seeds."""

    conversations: int
    source: str
    state: State

    @cached_property
    def hash(self) -> str:
        return digest(self.state)


class Memory(Record):
    """`recipe` is the hash of all that went into the build."""

    history: str
    recipe: str
    models: dict[str, str]
    snapshots: tuple[Snapshot, ...]
    steps: tuple[Step, ...]

    def after(self, conversations: int) -> Snapshot:
        return next(snapshot for snapshot in self.snapshots if snapshot.conversations == conversations)


def sources(history: History) -> list[str]:
    """The hash of what a build has read after 0, 1, 2… conversations."""
    return list(accumulate(history.timeline(), digest, initial=digest(history.seeds)))


def memory_path(study: Path, history: str) -> Path:
    return study / "memories" / f"{history}.json"


def write_memory(path: Path, memory: Memory) -> None:
    content = memory.model_dump(mode="json", by_alias=True)
    text = json.dumps({"format": _FORMAT, "hash": digest(content), **content}, indent=1, ensure_ascii=False)
    write_text(path, text + "\n")


def read_memory(path: Path) -> Memory:
    try:
        content = json.loads(path.read_bytes())
        version, stated = content.pop("format"), content.pop("hash")
        memory = Memory.model_validate(content) if version == _FORMAT else None
    except OSError as error:
        raise AttractorError(f"Cannot read the frozen memory {path}: {error.strerror}.") from error
    except (ValidationError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise AttractorError(f"{path} is damaged, or is not a frozen memory.") from error
    if memory is None:
        raise AttractorError(f"{path} is in format {version}, which needs a newer version of Attractor.")
    if digest(content) != stated:
        raise AttractorError(f"{path} has changed since it was frozen: its hash does not match.")
    return memory


def reuse_memory(study: Path, case: Case) -> Memory:
    """Another study's memory, provided that it was built from these very conversations."""
    path = memory_path(study.parent if study.name == "memories" else study, case.history.id)
    memory = read_memory(path)
    frozen = {snapshot.conversations: snapshot.source for snapshot in memory.snapshots}
    expected = sources(case.history)
    for count in case.cutoffs():
        if count not in frozen:
            raise AttractorError(f"{path} was not frozen after {count} conversations, which a question needs.")
        if frozen[count] != expected[count]:
            raise AttractorError(f"{path} was built from other conversations or seeds than the dataset now has.")
    return memory
