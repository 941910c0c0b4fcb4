"""An arm turns a frozen memory and a question's text into a block. It never sees options or labels."""

from collections.abc import Callable
from dataclasses import dataclass

from attractor.context.block import Block, Frame
from attractor.context.render import budgeted_block, full_block
from attractor.memory.state import State


@dataclass(frozen=True)
class Arm:
    kind: str
    budget: int | None
    frame: Frame

    @property
    def name(self) -> str:
        return self.kind if self.budget is None else f"{self.kind}-{self.budget}"

    def block(self, state: State, question: str) -> Block:
        return ARM_KINDS[self.kind].render(self, state, question)


@dataclass(frozen=True)
class _Kind:
    render: Callable[[Arm, State, str], Block]
    budgeted: bool = False


ARM_KINDS = {
    "none": _Kind(lambda arm, state, question: Block()),
    "full": _Kind(lambda arm, state, question: full_block(state, arm.frame)),
    "budgeted": _Kind(lambda arm, state, question: budgeted_block(state, question, arm.budget, arm.frame), True),
}
