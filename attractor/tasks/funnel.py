"""Where a relevant question fails: was its evidence captured in the memory, and selected into the block?"""

from collections.abc import Iterable, Sequence

from attractor.context.block import Block
from attractor.memory.state import State
from attractor.text.matching import holds


def _covers(texts: Iterable[str], evidence: Sequence[Sequence[str]]) -> int:
    """Every fact needs one of its quotes in one of the texts."""
    held = list(texts)
    return int(all(any(holds(text, quote) for text in held for quote in quotes) for quotes in evidence))


def funnel(evidence: Sequence[Sequence[str]], block: Block, state: State | None) -> dict[str, int | None]:
    """`state` is Attractor's own memory, where the block came from it. No other system shows what it captured."""
    if not evidence:
        return {"captured": None, "selected": None}
    # A written note paraphrases the user, so it is known by its quote. A ready one has none.
    quotes = {note.id: note.quote if note.conversation else note.text for note in (state.notes if state else ())}
    sent = (quotes.get(item.id, item.text) if item.kind == "note" else item.text for item in block.items)
    return {"captured": _covers(quotes.values(), evidence) if state else None, "selected": _covers(sent, evidence)}
