"""Stopping a study whose replies cannot be used, before it pays for the rest."""

from collections import Counter
from dataclasses import dataclass, field

STOPPED = "The study stopped early"
_FEWEST_REPLIES = 50
_NEARLY_ALL = 0.9


@dataclass
class EarlyStop:
    """Counts a run's replies, all together and the choices apart: open answers can be sound where choices are not.

    Where the config chose `answer_tokens`, an open answer that is cut at that length is what it asked for.
    """

    limit_was_chosen: bool = False
    _counts: dict[str, Counter[str]] = field(default_factory=lambda: {"replies": Counter(), "choices": Counter()})
    _reasons: dict[str, str] = field(default_factory=dict)

    def count(self, status: str, *, is_choice: bool, scored: bool) -> None:
        if status == "truncated" and scored and self.limit_was_chosen:
            status = "ok"
        for name in ("replies", "choices") if is_choice else ("replies",):
            counts = self._counts[name]
            counts[status] += 1
            cut, unreadable, total = counts["truncated"], counts["malformed"] + counts["empty"], counts.total()
            if total >= _FEWEST_REPLIES and cut + unreadable >= _NEARLY_ALL * total:
                trouble = "cut at the token limit. Raise 'answer_tokens'" if cut >= unreadable else "unreadable"
                self._reasons.setdefault(name, f"{STOPPED}, as nearly all of {total} {name} were {trouble}.")

    def reason(self, *, is_choice: bool) -> str | None:
        """Why a request should not be sent, if it should not."""
        return self._reasons.get("replies") or (self._reasons.get("choices") if is_choice else None)
