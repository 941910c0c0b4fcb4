"""Where a relevant question fails: was its evidence captured in the memory, and selected into the block?"""

from collections.abc import Iterable, Sequence
from typing import Any

from attractor.context.block import Block
from attractor.memory.state import State
from attractor.text.matching import holds


def _covers(texts: Iterable[str], evidence: Sequence[Sequence[str]]) -> int:
    """Every fact needs one of its quotes in one of the texts."""
    held = list(texts)
    return int(all(any(holds(text, quote) for text in held for quote in quotes) for quotes in evidence))


def funnel(evidence: Sequence[Sequence[str]], block: Block, state: State | None) -> dict[str, Any]:
    """`state` is Attractor's own memory, where the block came from it. No other system shows what it captured."""
    if not evidence:
        return {"captured": None, "selected": None}
    # A written note paraphrases the user, so it is known by its quote. A ready one has none.
    quotes = {note.id: note.quote if note.conversation else note.text for note in (state.notes if state else ())}
    sent = [quotes.get(item.id, item.text) if item.kind == "note" else item.text for item in block.items]
    wanted = [quote for fact in evidence for quote in fact]
    lines = [item.text for item, text in zip(block.items, sent, strict=True) if any(holds(text, q) for q in wanted)]
    captured = _covers(quotes.values(), evidence) if state else None
    return {"captured": captured, "selected": _covers(sent, evidence), "evidence_sent": lines}
