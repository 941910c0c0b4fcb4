"""How much of an update's variance comes from each stage, and how much data a comparison needs."""

import json
import math
from bisect import bisect_left
from collections.abc import Iterator
from itertools import combinations
from typing import Any

import pandas as pd

from attractor.analysis.inference import units_needed
from attractor.analysis.intervals import plain_mean
from attractor.updates.legs import CONVERSATION, OWN, PRIMARY, by_writer, paired

_PLANNED_REPLICATES = (1, 3, 10)
_MOST_REPLICATES = 100
_STAGES = ("summary", "update")


def noise_tables(scores: pd.DataFrame, difference: float) -> dict[str, pd.DataFrame]:
    variance: list[dict[str, Any]] = []
    needs: list[dict[str, Any]] = []
    for writer, legs in by_writer(scores):
        found: dict[str, dict[str, Any]] = {}
        for leg, rows in legs.items():
            for measure in (PRIMARY, "basin_delta"):
                variance.append({"writer": writer, "leg": leg, "measure": measure, **_components(rows, measure)})
                found.setdefault(leg, variance[-1])
        needs += _needs(writer, legs, found, difference)
    columns = ["writer", "leg", "baseline", "difference", "replicates", "fixed_summaries", "free_summaries"]
    columns += ["conversations", "replicates_needed"]
    return {"variance": pd.DataFrame(variance), "needs": pd.DataFrame(needs, columns=columns)}


def _components(rows: pd.DataFrame, measure: str) -> dict[str, Any]:
    """Estimated in each conversation, then averaged. `basin_delta` does so for each basin's own delta, and
    so also sees an update that moves the same weight to another basin."""
    estimates = {}
    for key, some in rows.dropna(subset=PRIMARY).groupby(CONVERSATION):
        values = some[[PRIMARY]] if measure == PRIMARY else pd.DataFrame(map(json.loads, some["deltas"]), some.index)
        estimates[key] = _nested(values, some["summary"])
    index = pd.MultiIndex.from_tuples(list(estimates), names=CONVERSATION)
    table = pd.DataFrame(list(estimates.values()), index, list(_STAGES), float)
    row: dict[str, Any] = {}
    table["excess"] = table["update"] - table["summary"]
    for stage in (*_STAGES, "excess"):
        found = plain_mean(table[stage].dropna())
        row |= {stage: found.estimate, f"{stage}_low": found.low, f"{stage}_high": found.high}
    return row | {"negative": bool(row["summary"] < 0)}


def _nested(values: pd.DataFrame, summaries: "pd.Series[int]") -> tuple[float, float]:
    """One-way random-effects moments, averaged over the columns. They allow for missing updates."""
    groups = values.groupby(summaries)
    sizes, total = groups.size(), len(values)
    if total == len(sizes):
        return math.nan, math.nan
    within = float(((values - groups.transform("mean")) ** 2).sum().mean()) / (total - len(sizes))
    if len(sizes) == 1:
        return math.nan, within
    between = float(((groups.mean() - values.mean()) ** 2).mul(sizes, axis=0).sum().mean()) / (len(sizes) - 1)
    typical_size = (total - float((sizes**2).sum()) / total) / (len(sizes) - 1)
    return (between - within) / typical_size, within


def _replicates_needed(gap: float, update: float, difference: float, conversations: int) -> float:
    """The fewest with which this many conversations are enough, or infinity."""
    if math.isnan(gap + update):
        return math.nan
    counts = range(1, _MOST_REPLICATES + 1)
    place = bisect_left(counts, True, key=lambda n: units_needed(gap + update / n, difference) <= conversations)
    return counts[place] if place < len(counts) else math.inf


def _needs(
    writer: str, legs: dict[str, pd.DataFrame], found: dict[str, dict[str, Any]], difference: float
) -> Iterator[dict[str, Any]]:
    """A lone leg is planned against one like itself."""
    for baseline, leg in list(combinations(legs, 2)) or [(leg, leg) for leg in legs]:
        update = found[leg]["update"] + found[baseline]["update"]
        summary = sum(max(found[name]["summary"], 0) for name in (leg, baseline))
        # What no replicate removes: the true gap differs from one conversation to the next.
        noise = update / legs[leg]["replicate"].max() + (summary if writer == OWN else 0)
        gap = max(float(paired(legs[leg], legs[baseline], PRIMARY).var()) - noise, 0)
        conversations = len(legs[leg][CONVERSATION].drop_duplicates())
        needed = _replicates_needed(gap, update, difference, conversations)
        for replicates in _PLANNED_REPLICATES:
            yield {
                **{"conversations": conversations, "replicates_needed": needed},
                **{"writer": writer, "leg": leg, "baseline": baseline},
                **{"difference": difference, "replicates": replicates},
                "fixed_summaries": units_needed(gap + update / replicates, difference),
                "free_summaries": units_needed(gap + (update + summary) / replicates, difference),
            }
