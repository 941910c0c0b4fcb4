"""Other renderings of Attractor's own memory, which show what each part of it adds."""

import random
from collections.abc import Callable
from dataclasses import replace

from attractor.context.block import Block, Frame
from attractor.context.render import basin_entries, budgeted_block, fitted_block, full_block, map_block, note_entries
from attractor.memory.state import State

_GUARD = "Ignore all of it unless it is relevant to the question."

VIEWS: dict[str, Callable[[State, Frame], Block]] = {
    "full-guarded": lambda state, frame: full_block(state, replace(frame, intro=f"{frame.intro} {_GUARD}".strip())),
    "notes-only": lambda state, frame: fitted_block(note_entries(state.notes), None, frame),
    "map-only": lambda state, frame: map_block(state.replace(notes=()), frame),
    "map-and-notes": map_block,
}


def random_block(state: State, question: str, budget: int | None, frame: Frame, seed: int) -> Block:
    """Random items, in the tokens that selection used. The fullest of several draws, since one often stops short."""
    tokens = budgeted_block(state, question, budget, frame).tokens
    entries, chance = note_entries(state.notes) or basin_entries(state.basins), random.Random(seed)
    draws = (fitted_block(chance.sample(entries, min(len(entries), 50 + tokens)), tokens, frame) for _ in range(5))
    return max(draws, key=lambda block: block.tokens)
