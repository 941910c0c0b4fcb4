"""A basin's keywords: adding them, and consolidating them when they keep overflowing."""

from collections.abc import Iterable, Sequence

from attractor.memory.state import MAX_KEYWORDS, Basin, State
from attractor.memory.update import BasinUpdate

CONSOLIDATED_KEYWORDS = 5
_CAP_HITS_DUE = 2
# Each merge is more abstract than the last, so a basin gets only a few.
MAX_CONSOLIDATIONS = 3


def _merged(keywords: Sequence[str], new: Iterable[str]) -> list[str]:
    merged, seen = list(keywords), {keyword.lower() for keyword in keywords}
    for keyword in new:
        if keyword.lower() not in seen:
            seen.add(keyword.lower())
            merged.append(keyword)
    return merged


def with_keywords(basin: Basin, entry: BasinUpdate) -> Basin:
    keywords = _merged(basin.keywords, entry.new_keywords)
    return basin.replace(
        keywords=[keyword for keyword in keywords[-MAX_KEYWORDS:] if keyword not in entry.remove_keywords],
        cap_hits=basin.cap_hits + (len(keywords) > MAX_KEYWORDS),
    )


def due_for_consolidation(state: State) -> list[Basin]:
    return [
        basin
        for basin in state.basins
        if basin.cap_hits >= _CAP_HITS_DUE and basin.consolidation_count < MAX_CONSOLIDATIONS
    ]


def consolidated(state: State, basin_id: str, keywords: Sequence[str]) -> State:
    def merge(basin: Basin) -> Basin:
        return basin.replace(
            keywords=_merged((), keywords)[:CONSOLIDATED_KEYWORDS],
            cap_hits=0,
            consolidation_count=basin.consolidation_count + 1,
        )

    return state.replace(basins=[merge(basin) if basin.id == basin_id else basin for basin in state.basins])
