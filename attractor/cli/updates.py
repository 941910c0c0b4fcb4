"""How an update is shown, for `ingest`, `compare`, `replay` and `runs`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean, stdev

from attractor.memory.update import Update


def spread(values: Sequence[float], style: str) -> str:
    """One value, or the mean ± the standard deviation."""
    return format(fmean(values), style) + (f" ±{stdev(values):{style.lstrip('+')}}" if len(values) > 1 else "")


def _tally(items: Iterable[str], replicates: int) -> str:
    counts = Counter(items).most_common()
    return "\n".join(item if replicates == 1 else f"{item} ({n}/{replicates})" for item, n in counts) or "none"


def update_cells(updates: Sequence[Update]) -> dict[str, str]:
    """The replicates of one update. A basin that a replicate left alone counts as a delta of zero."""
    deltas = [{entry.id: entry.weight_delta for entry in update.basin_updates} for update in updates]
    touched = dict.fromkeys(name for some in deltas for name in some)
    links = (
        link
        for update in updates
        for link in {" + ".join(sorted((c.source, c.target))) for c in update.new_connections}
    )
    return {
        "deltas": "\n".join(f"{name} {spread([d.get(name, 0) for d in deltas], '+.2f')}" for name in touched) or "none",
        "connections": _tally(sorted(links), len(updates)),
        "emerging": _tally((p for update in updates for p in dict.fromkeys(update.emerging_patterns)), len(updates)),
        "new basin": _tally((update.new_basin.label for update in updates if update.new_basin), len(updates)),
    }
