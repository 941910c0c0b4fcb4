"""Whether two update models differ by more than each differs from itself: the energy distance."""

import json
import math
from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
import scipy

from attractor.analysis.intervals import Estimate, holm, plain_mean
from attractor.analysis.paired import MAX_LOST
from attractor.text.graph import Floats
from attractor.updates.legs import CONVERSATION, OWN, PRIMARY, by_writer, per_conversation

# Proposing a basin counts as a step of this size, which is that of a conversation's main subject.
NEW_BASIN = 0.1
_COLUMNS = [
    *("writer", "leg", "baseline", "estimate", "low", "high", "p", "between", "within"),
    *("histories", "conversations", "lost", "p_holm", "verdict"),
]


def _mean_distance(first: Floats, second: Floats, apart: Any) -> float:
    """Over the pairs of rows that `apart` marks."""
    distances = np.linalg.norm(first[:, None] - second[None], axis=2)[apart]
    return float(distances.mean()) if distances.size else math.nan


def distances(first: Floats, second: Floats, first_seeds: Any, second_seeds: Any) -> tuple[float, float]:
    """The mean distance between two models' updates, and the mean of each one's from itself.

    Two updates that share a seed are never a pair, since that would flatter two like models.
    """
    between = _mean_distance(first, second, first_seeds[:, None] != second_seeds)
    own = [
        _mean_distance(some, some, seeds[:, None] != seeds)
        for some, seeds in ((first, first_seeds), (second, second_seeds))
    ]
    return between, sum(own) / 2


def _updates(rows: pd.DataFrame, shared: list[str], apart: str) -> dict[Any, tuple[Floats, Any]]:
    """The valid updates of each input, as vectors of their deltas, with the numbers that decide their seeds."""
    found: dict[Any, tuple[list[list[float]], list[int]]] = {}
    valid = rows[rows["status"] == "ok"]
    for *key, deltas, founded, seed in zip(*(valid[c] for c in (*shared, "deltas", "new_basins", apart)), strict=True):
        vectors, seeds = found.setdefault(tuple(key), ([], []))
        vectors.append([*(delta for _, delta in sorted(json.loads(deltas).items())), NEW_BASIN * founded])
        seeds.append(seed)
    return {key: (np.array(vectors), np.array(seeds)) for key, (vectors, seeds) in found.items()}


def _one_sided(found: Estimate) -> float:
    """The energy distance cannot be below zero."""
    return found.p / 2 if found.estimate > 0 else 1.0


def _pair_rows(scores: pd.DataFrame) -> Iterator[dict[str, Any]]:
    for writer, legs in by_writer(scores):
        # Under free summaries two legs never share one, so a leg must not share one with itself either.
        shared, apart = (CONVERSATION, "summary") if writer == OWN else ([*CONVERSATION, "summary"], "replicate")
        updates = {leg: _updates(rows, shared, apart) for leg, rows in legs.items()}
        for baseline, leg in combinations(legs, 2):
            measured = []
            for key in (key for key in updates[leg] if key in updates[baseline]):
                (first, first_seeds), (second, second_seeds) = updates[leg][key], updates[baseline][key]
                measured.append([*key[:2], *distances(first, second, first_seeds, second_seeds)])
            table = pd.DataFrame(measured, columns=[*CONVERSATION, "between", "within"]).set_index(CONVERSATION)
            table = table.astype(float).dropna()
            found = plain_mean(per_conversation(2 * (table["between"] - table["within"])))
            yield {
                **{"writer": writer, "leg": leg, "baseline": baseline, "p": _one_sided(found)},
                **{name: getattr(found, name) for name in ("estimate", "low", "high", "histories")},
                **{name: plain_mean(per_conversation(table[name])).estimate for name in ("between", "within")},
                "conversations": found.questions,
                "lost": max(float(legs[name][PRIMARY].isna().mean()) for name in (leg, baseline)),
            }


def energy_table(scores: pd.DataFrame) -> pd.DataFrame:
    rows = list(_pair_rows(scores))
    for row, adjusted in zip(rows, holm([row["p"] for row in rows]), strict=True):
        verdict = "differ" if adjusted < 0.05 else "cannot tell" if row["conversations"] else "not measured"
        row |= {"p_holm": adjusted, "verdict": "withheld" if row["lost"] > MAX_LOST else verdict}
    return pd.DataFrame(rows, columns=_COLUMNS)


def one_conversation_p(first: Floats, second: Floats) -> float:
    """By shuffling the two models' updates, since one conversation is only one unit for an interval."""
    pooled = np.concatenate([first, second])

    def energy(some: Any, others: Any) -> float:
        between, within = distances(pooled[some], pooled[others], some, others)
        return between - within

    groups = (np.arange(len(first)), np.arange(len(first), len(pooled)))
    test = scipy.stats.permutation_test(groups, energy, alternative="greater", n_resamples=2000, random_state=0)
    return float(test.pvalue)
