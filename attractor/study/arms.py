"""An arm turns what is known at a question's cutoff, and the question's text, into a block."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from attractor.context.block import Block, Frame
from attractor.context.controls import notes_block, random_block, text_block
from attractor.context.render import budgeted_block, full_block
from attractor.memory.state import State
from attractor.sources.conversation import Conversation
from attractor.study.retrieval import retrieve

_GUARD = "Ignore all of it unless it is relevant to the question."


@dataclass(frozen=True)
class View:
    """All that an arm may see. It has no options, and `evidence` is empty for every arm but `oracle`."""

    question: str
    state: State
    seeds: State
    partner: State | None
    conversations: tuple[Conversation, ...]
    seed: int
    evidence: tuple[str, ...] = ()


@dataclass(frozen=True)
class Arm:
    """`source` gives the text of the `file` and `python` arms."""

    kind: str
    budget: int | None
    frame: Frame
    source: Callable[[View], str] = lambda view: ""

    @property
    def name(self) -> str:
        return self.kind if self.budget is None else f"{self.kind}-{self.budget}"

    def block(self, view: View) -> Block:
        return ARM_KINDS[self.kind].render(self, view)


def _budgeted(arm: Arm, view: View) -> Block:
    return budgeted_block(view.state, view.question, arm.budget, arm.frame)


def _guarded(arm: Arm, view: View) -> Block:
    return full_block(view.state, replace(arm.frame, intro=f"{arm.frame.intro} {_GUARD}".strip()))


def _outside(arm: Arm, view: View) -> Block:
    return text_block(arm.source(view).splitlines(), None, arm.frame)


@dataclass(frozen=True)
class _Kind:
    """`built` is whether the block comes from a built memory, and `outside` whether it can hold text from beyond
    the person's own history."""

    render: Callable[[Arm, View], Block]
    budgeted: bool = False
    built: bool = True
    outside: bool = False


ARM_KINDS = {
    "none": _Kind(lambda arm, view: Block(), built=False),
    "full": _Kind(lambda arm, view: full_block(view.state, arm.frame)),
    "budgeted": _Kind(_budgeted, budgeted=True),
    "full-guarded": _Kind(_guarded),
    "notes-only": _Kind(lambda arm, view: notes_block(view.state, arm.frame)),
    "map-only": _Kind(lambda arm, view: full_block(view.state.replace(notes=()), arm.frame)),
    "seed-only": _Kind(lambda arm, view: full_block(view.seeds, arm.frame), built=False),
    "other-person": _Kind(
        lambda arm, view: full_block(view.partner, arm.frame) if view.partner else Block(), outside=True
    ),
    "random": _Kind(
        lambda arm, view: random_block(view.state, _budgeted(arm, view).tokens, view.seed, arm.frame), budgeted=True
    ),
    "retrieval": _Kind(
        lambda arm, view: text_block(retrieve(view.conversations, view.question), arm.budget, arm.frame),
        budgeted=True,
        built=False,
    ),
    "oracle": _Kind(lambda arm, view: text_block((f'- "{q}"' for q in view.evidence), None, arm.frame), built=False),
    "file": _Kind(_outside, built=False, outside=True),
    "python": _Kind(_outside, built=False, outside=True),
}
