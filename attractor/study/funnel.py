"""Where a relevant question fails: was its evidence captured in the memory, and selected into the block?"""

from collections.abc import Iterable, Sequence

from attractor.study.arms import ARM_KINDS
from attractor.study.requests import Request
from attractor.text.matching import holds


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
