"""Where a relevant question fails: was its evidence captured in the memory, and selected into the block?"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from attractor.memory.notes import is_quoted
from attractor.study.arms import ARM_KINDS
from attractor.study.requests import Request
from attractor.text.words import content_words

_ENOUGH_OF_A_QUOTE = 0.6
_FEWEST_WORDS = 4


@lru_cache(maxsize=20_000)
def _stems(text: str) -> frozenset[str]:
    return frozenset(content_words(text))


def holds(text: str, quote: str) -> bool:
    """Whether the text has most of the quote's content words, or a quote of very few in full."""
    wanted = _stems(quote)
    if len(wanted) < _FEWEST_WORDS:
        return is_quoted(quote, [text])
    return len(wanted & _stems(text)) >= _ENOUGH_OF_A_QUOTE * len(wanted)


def _covers(texts: Iterable[str], evidence: Sequence[Sequence[str]]) -> int:
    """Every fact needs one of its quotes in one of the texts."""
    held = list(texts)
    return int(all(any(holds(text, quote) for text in held for quote in quotes) for quotes in evidence))


def funnel(request: Request) -> dict[str, int | None]:
    """`captured` applies to the arms that draw on a built memory."""
    probe = request.probe
    evidence = probe.history.evidence(probe.question)
    if not evidence or probe.snapshot is None:
        return {"captured": None, "selected": None}
    # A written note paraphrases the user, so it is known by its quote. A ready one has none.
    quotes = {note.id: note.quote if note.conversation else note.text for note in probe.snapshot.state.notes}
    sent = (quotes.get(item.id, item.text) if item.kind == "note" else item.text for item in request.block.items)
    own_memory = ARM_KINDS[request.arm.kind].built and request.arm.kind != "other-person"
    return {"captured": _covers(quotes.values(), evidence) if own_memory else None, "selected": _covers(sent, evidence)}
