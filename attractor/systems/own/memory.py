"""Attractor's own memory behind the interface that all systems share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from inspect_ai.model import Model

from attractor.context.block import Block, Frame
from attractor.context.render import budgeted_block, full_block
from attractor.memory.rules import seed
from attractor.memory.state import Rule
from attractor.pipeline.seeds import propose_seeds
from attractor.pipeline.stage import Caller
from attractor.pipeline.step import Step, take_step
from attractor.pipeline.summary import NoteStyle
from attractor.sources.conversation import Conversation
from attractor.systems.interface import Opening
from attractor.systems.own.frozen import FrozenMemory, Snapshot, sources


@dataclass(frozen=True)
class Method:
    """One way to build the memories. `variant` is empty if a study has only one. `leg` labels its update model."""

    variant: str
    leg: str
    rule: Rule
    models: Mapping[str, Model]
    notes: NoteStyle | None
    seed: int


class OwnMemory:
    """`snapshot` is its state at the latest cutoff."""

    snapshot: Snapshot

    def __init__(self, frame: Frame) -> None:
        self._frame = frame

    def recall(self, question: str, budget: int | None) -> Block:
        state = self.snapshot.state
        return (
            full_block(state, self._frame) if budget is None else budgeted_block(state, question, budget, self._frame)
        )


class ReplayedMemory(OwnMemory):
    """One that an earlier build froze. It calls no model."""

    def __init__(self, frame: Frame, frozen: FrozenMemory) -> None:
        super().__init__(frame)
        self._snapshots, self._read = {snapshot.conversations: snapshot for snapshot in frozen.snapshots}, 0
        self.snapshot = frozen.snapshots[0]

    def add(self, conversation: dict[str, Any]) -> None:
        self._read += 1
        self.snapshot = self._snapshots.get(self._read, self.snapshot)


class BuiltMemory(OwnMemory):
    """One that the models build now. It is frozen and handed to `keep` with its last conversation."""

    def __init__(
        self, frame: Frame, opening: Opening, method: Method, recipe: str, keep: Callable[[FrozenMemory], None]
    ) -> None:
        super().__init__(frame)
        self._opening, self._method, self._recipe, self._keep = opening, method, recipe, keep
        self._state, self._sources = opening.case.history.start(method.rule), sources(opening.case.history)
        self._steps: list[Step] = []
        self._snapshots: list[Snapshot] = []
        self._freeze()

    async def add(self, conversation: dict[str, Any]) -> None:
        opening, method, said = self._opening, self._method, Conversation.model_validate(conversation)
        # The summarizer has no label, so all variants of one build get the very same summaries.
        scope = (method.seed, opening.case.history.id, said.id, opening.build)
        subject = f"{opening.case.history.id}/{said.id}"
        summarizer = Caller(method.models["summary"], scope, opening.journal, subject=subject)
        updater = Caller(method.models["update"], scope, opening.journal, method.leg, subject)
        if not self._state.basins:
            # Only what precedes the next question may shape them.
            earliest = opening.case.history.timeline[: min(cutoff for cutoff in opening.case.cutoffs if cutoff)]
            self._state = seed(await propose_seeds(earliest, summarizer), method.rule).replace(notes=self._state.notes)
        self._steps.append(await take_step(self._state, said, summarizer, updater, method.notes))
        self._state = self._steps[-1].applied_to(self._state)
        self._freeze()

    def _freeze(self) -> None:
        case, method, read = self._opening.case, self._method, len(self._steps)
        if read in case.cutoffs:
            self.snapshot = Snapshot(conversations=read, source=self._sources[read], state=self._state)
            self._snapshots.append(self.snapshot)
        if read == case.cutoffs[-1]:
            frozen = FrozenMemory(
                history=case.history.id,
                variant=method.variant,
                leg=method.leg,
                build=self._opening.build,
                recipe=self._recipe,
                models={role: str(model) for role, model in method.models.items()},
                snapshots=tuple(self._snapshots),
                steps=tuple(self._steps),
            )
            self._keep(frozen)
