"""The raw conversations: the baseline that every memory has to beat."""

from typing import Any

from attractor.context.block import Frame
from attractor.memory.wording import inert
from attractor.systems.blocks import room_inside
from attractor.text.tokens import count_tokens


class Memory:
    """Where they do not all fit in the budget, or else in `max_tokens`, the newest turns are kept."""

    def __init__(self, user: str, max_tokens: int = 6000, frame: Frame | None = None) -> None:
        self._max_tokens, self._frame = max_tokens, frame or Frame()
        self._conversations: list[tuple[str, list[tuple[str, int]]]] = []

    def add(self, conversation: dict[str, Any]) -> None:
        heading = f"On {conversation['date'][:10]}:" if conversation["id"] != "memories" else "Earlier:"
        lines = [
            inert(turn["text"] if turn.get("name") else f"{turn['role'].title()}: {turn['text']}")
            for turn in conversation["turns"]
        ]
        self._conversations.append((heading, [(line, count_tokens(f"{line}\n")) for line in lines]))

    def recall(self, question: str, budget: int | None) -> list[str]:
        room = room_inside(budget or self._max_tokens, self._frame)
        kept: list[str] = []
        for heading, turns in reversed(self._conversations):
            room -= count_tokens(f"{heading}\n")
            fitting = []
            for line, tokens in reversed(turns):
                room -= tokens
                if room < 0:
                    break
                fitting.append(line)
            if not fitting and not kept and turns:
                return [turns[-1][0]]  # The harness shortens it.
            kept += [*fitting, heading] if fitting else []
            if room < 0:
                break
        return kept[::-1]
