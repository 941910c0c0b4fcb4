"""Blocks that a study compares the memory's own with."""

import random
from collections.abc import Iterable, Sequence

from attractor.context.block import Block, Frame, Item
from attractor.context.render import basin_entries, fitted_block, note_entries
from attractor.memory.state import State
from attractor.memory.wording import inert


def notes_block(state: State, frame: Frame) -> Block:
    """The notes in order of date, with no basin or weight."""
    return fitted_block(note_entries(state.notes), None, frame)


def random_block(state: State, tokens: int, seed: int, frame: Frame) -> Block:
    """The fullest of several random draws, since one draw often stops well short of the tokens allowed."""
    entries, chance = [*note_entries(state.notes), *basin_entries(state.basins)], random.Random(seed)
    draws = (fitted_block(chance.sample(entries, min(len(entries), 50 + tokens)), tokens, frame) for _ in range(5))
    return max(draws, key=lambda block: block.tokens)


def text_block(lines: Iterable[str], budget: int | None, frame: Frame) -> Block:
    """Any text, in the same frame and as inert as the memory's."""
    safe: Sequence[str] = list(filter(None, map(inert, lines)))
    return fitted_block([(Item("text", "", line), line) for line in safe], budget, frame)
