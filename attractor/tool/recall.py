"""The block for the person whose store this is."""

import os

from attractor.context.block import Block, Frame
from attractor.context.render import framed_block
from attractor.memory.state import LABEL_CHARS, State
from attractor.memory.wording import inert


def subject() -> str | None:
    """What to call the person, if not "the user"."""
    return inert(os.environ.get("ATTRACTOR_SUBJECT", ""), LABEL_CHARS) or None


def recall(state: State, query: str | None, budget: int | None) -> Block:
    frame = Frame(intro=Frame.intro.replace("this user", subject() or "this user"))
    return framed_block(state, query, budget, frame)
