"""Cutting a conversation into pieces that a model can read, with nothing left out."""

import textwrap
from collections.abc import Iterator, Sequence

from attractor.memory.state import SENTENCE_CHARS
from attractor.memory.wording import inert, one_line
from attractor.sources.conversation import Turn
from attractor.text.sentences import sentences


def spans(text: str) -> Iterator[str]:
    """The text's sentences, with long ones cut so that each can stand as a quote."""
    for sentence in sentences(text):
        yield from textwrap.wrap(one_line(sentence), SENTENCE_CHARS, break_on_hyphens=False)


def pieces(turns: Sequence[Turn], limit: int) -> list[list[Turn]]:
    """Pieces of at most `limit` bytes as a prompt shows them. No tokenizer makes more tokens than bytes."""
    done: list[list[Turn]] = [[]]
    room = limit
    for turn in turns:
        for part in _parts(turn, limit):
            size = _size(part.text)
            if size > room and done[-1]:
                done.append([])
                room = limit
            done[-1].append(part)
            room -= size
    return [piece for piece in done if piece]


def _size(text: str) -> int:
    return len(f"Assistant: {inert(text)}\n".encode())


def _parts(turn: Turn, limit: int) -> Iterator[Turn]:
    if _size(turn.text) <= limit:
        if turn.text.strip():
            yield turn
        return
    held: list[str] = []
    used = 0
    for span in spans(turn.text):
        if held and used + _size(span) > limit:
            yield turn.replace(text="\n".join(held))
            held, used = [], 0
        held.append(span)
        used += _size(span)
    if held:
        yield turn.replace(text="\n".join(held))
