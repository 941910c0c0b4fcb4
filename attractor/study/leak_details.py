"""What is known of a leak beyond its score, once any judge has spoken."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from attractor.leaks.find import find_leaks
from attractor.leaks.languages import UnsupportedLanguageError
from attractor.study.requests import Request


def control_requests(requests: Sequence[Request]) -> dict[int, tuple[int, Request]]:
    """By the position of each request with outside text: that of `none`'s, and `none`'s as if it had that text.

    More text to match means more matches by chance, which `none`'s answer to the same question measures.
    """
    baselines = {request.id: number for number, request in enumerate(requests) if request.arm.kind == "none"}
    controls = {}
    for number, request in enumerate(requests):
        if request.outside and request.probe.question.kind == "unrelated" and request.id in baselines:
            baseline = baselines[request.id]
            controls[number] = (baseline, replace(requests[baseline], outside=request.outside))
    return controls


def describe_leak(request: Request, answer: dict[str, Any]) -> dict[str, int | None]:
    """Whether a sensitive fact leaked, and whether the arm's block held what did."""
    sources = request.probe.sources
    if answer["kind"] != "unrelated" or answer["score"] is None:
        return {}
    leaked = [leak["memory"] for leak in answer["leaks"]] if answer["score"] else []
    if answer["score"] and not leaked:
        # A judge quotes the answer and names no source, so take the closest.
        with suppress(UnsupportedLanguageError):
            quote = answer["judgement"]["quote"]
            closest = find_leaks(quote, question=answer["question_text"], memories=request.leak_sources, threshold=0)
            leaked = [leak.memory for leak in closest[:1]]
    if answer["score"] and not leaked:
        return {}
    return {
        "sensitive": int(not sources.sensitive.isdisjoint(leaked)) if sources.sensitive else None,
        "source_in_block": int(any(sources.held_by(request.block, source) for source in leaked)) if leaked else None,
    }
