"""From what a system recalled to a block: in the frame that all arms share, and within its budget."""

from bisect import bisect_right
from collections.abc import Sequence

from attractor.context.block import Block, Frame, Item
from attractor.memory.wording import inert
from attractor.text.tokens import count_tokens


def as_block(recalled: Sequence[str], budget: int | None, frame: Frame) -> tuple[Block, bool]:
    """And whether it had to be cut. What comes first is kept, and a first line that is too long alone is shortened."""
    lines = [safe for part in recalled for line in part.splitlines() if (safe := inert(line))]
    if not any(character.isalnum() for line in lines for character in line):
        lines = []  # As when a system prints an empty list.
    kept = lines
    if budget is not None:
        # No line takes less than a token, which bounds the work on a very long reply.
        counts = range(1, min(len(lines), budget) + 1)
        kept = lines[: bisect_right(counts, budget, key=lambda count: count_tokens(frame.around(lines[:count])))]
        if lines and not kept:
            lengths = range(1, min(len(lines[0]), 20 * budget))
            length = bisect_right(lengths, budget, key=lambda n: count_tokens(frame.around([f"{lines[0][:n]}…"])))
            shortened = [f"{lines[0][:length]}…"]
            kept = shortened if length and count_tokens(frame.around(shortened)) <= budget else []
    return Block(frame.around(kept), tuple(Item("text", "", line) for line in kept)), kept != lines


def room_inside(budget: int, frame: Frame) -> int:
    """The tokens that the frame leaves for lines, each with its line break."""
    return budget - count_tokens(frame.around(["-"])) + count_tokens("-\n")
