"""Comparing update models, from the scores of a grid. `docs/updates.md` has the method."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import combinations
from statistics import fmean
from typing import Any

import pandas as pd

from attractor.analysis.intervals import holm, plain_mean
from attractor.analysis.paired import MAX_LOST

# The one measure that gets a verdict. With a verdict on each, two equal legs would often differ somewhere.
PRIMARY = "mean_delta"
MEASURES = (
    *(PRIMARY, "delta_size", "share_positive", "share_clamped", "basins_touched", "unknown_basins", "connections"),
    *("emerging_patterns", "new_basins", "precision", "recall", "invalid_replies"),
    *("input_tokens", "output_tokens", "seconds", "cost"),
)
GRID_COLUMNS = {
    **{"history": "str", "conversation": "str", "writer": "str", "fixed": "bool", "summary": "int", "leg": "str"},
    **{"replicate": "int", "status": "str", "served_by": "str", "calls": "float"},
    **dict.fromkeys(MEASURES, "float"),
    **dict.fromkeys(("deltas", "state_hash", "summary_hash", "update_hash"), "str"),
}
OWN = "each leg itself"
CONVERSATION = ["history", "conversation"]

_DIFFERENCE_COLUMNS = [
    *("writer", "leg", "baseline", "measure", "estimate", "low", "high", "p", "histories", "conversations"),
    *("lost", "p_holm", "verdict"),
]


def by_writer(scores: pd.DataFrame) -> Iterator[tuple[str, dict[str, pd.DataFrame]]]:
    """Legs are compared only on summaries by one writer, or on their own."""
    for writer, rows in scores.groupby(scores["writer"].where(scores["fixed"], OWN), sort=False):
        yield str(writer), {str(leg): some for leg, some in rows.groupby("leg", sort=False)}


def leg_tables(scores: pd.DataFrame) -> dict[str, pd.DataFrame]:
    groups = list(by_writer(scores))
    agreement = [row for writer, legs in groups for row in _agreement(writer, legs)]
    return {
        "legs": pd.DataFrame([_leg_row(writer, leg, rows) for writer, legs in groups for leg, rows in legs.items()]),
        "differences": leg_differences(scores),
        "agreement": pd.DataFrame(agreement, columns=["writer", "leg", "other", *_AGREEMENT_COLUMNS]),
    }


def _per_summary(rows: pd.DataFrame, measure: str) -> "pd.Series[float]":
    return rows.groupby([*CONVERSATION, "summary"])[measure].mean()


def per_conversation(values: "pd.Series[float]") -> "pd.Series[float]":
    return values.groupby(level=CONVERSATION).mean().dropna()


def paired(first: pd.DataFrame, second: pd.DataFrame, measure: str) -> "pd.Series[float]":
    """The difference of the two legs' means, on each summary that both have."""
    return (_per_summary(first, measure) - _per_summary(second, measure)).dropna()


def _leg_row(writer: str, leg: str, rows: pd.DataFrame) -> dict[str, Any]:
    variety = rows.groupby([*CONVERSATION, "summary"])["update_hash"].agg(["count", "nunique"])
    repeated = variety[variety["count"] > 1]
    row = {
        "writer": writer,
        "leg": leg,
        "served_by": "; ".join(sorted(rows["served_by"].dropna().unique())),
        "histories": rows["history"].nunique(),
        "conversations": len(rows[CONVERSATION].drop_duplicates()),
        "planned": len(rows),
        "unreached": int(rows[PRIMARY].isna().sum()),
        "no_ops": int((rows[PRIMARY].notna() & (rows["status"] != "ok")).sum()),
        "identical_replicates": float((repeated["nunique"] == 1).mean()),
    }
    for measure in MEASURES:
        found = plain_mean(per_conversation(_per_summary(rows, measure)))
        row |= {measure: found.estimate, f"{measure}_low": found.low, f"{measure}_high": found.high}
    return row


def leg_differences(scores: pd.DataFrame, measures: Sequence[str] = MEASURES) -> pd.DataFrame:
    rows: list[dict[str, Any]] = []
    for writer, legs in by_writer(scores):
        for baseline, leg in combinations(legs, 2):
            lost = max(float(legs[name][PRIMARY].isna().mean()) for name in (leg, baseline))
            for measure in measures:
                found = asdict(plain_mean(per_conversation(paired(legs[leg], legs[baseline], measure))))
                if found["questions"] or measure == PRIMARY:
                    names = {"writer": writer, "leg": leg, "baseline": baseline, "measure": measure}
                    rows.append(names | found | {"conversations": found["questions"], "lost": lost})
    primary = [row for row in rows if row["measure"] == PRIMARY]
    for row, adjusted in zip(primary, holm([row["p"] for row in primary]), strict=True):
        direction = "higher" if row["estimate"] > 0 else "lower"
        row["p_holm"] = adjusted
        row["verdict"] = "withheld" if row["lost"] > MAX_LOST else direction if adjusted < 0.05 else "cannot tell"
        if row["verdict"] == direction and not _holds_on_valid_updates(scores, row):
            row["verdict"] = "withheld"
    return pd.DataFrame(rows, columns=_DIFFERENCE_COLUMNS)


def _holds_on_valid_updates(scores: pd.DataFrame, row: dict[str, Any]) -> bool:
    """An update that could not be read counts as no change, which can pass for a difference between models."""
    valid = scores[(scores["writer"] == row["writer"]) & (scores["status"] == "ok")]
    first, second = (valid[valid["leg"].astype(str) == row[side]] for side in ("leg", "baseline"))
    found = plain_mean(per_conversation(paired(first, second, PRIMARY)))
    return bool(found.p < 0.05 and found.estimate * row["estimate"] > 0)


_AGREEMENT_COLUMNS = [f"{name}{part}" for name in ("overlap", "distance") for part in ("", "_low", "_high")]


def _agreement(writer: str, legs: dict[str, pd.DataFrame]) -> Iterator[dict[str, Any]]:
    """Each leg with itself, and with each other, over pairs of valid updates of one conversation."""
    valid = {leg: rows[rows["status"] == "ok"] for leg, rows in legs.items()}
    # Under free summaries two legs never share one, so a leg must not share one with itself either.
    shared, apart = ([], "summary") if writer == OWN else (["summary"], "replicate")
    for leg, other in [*((leg, leg) for leg in legs), *combinations(legs, 2)]:
        first, second = (valid[name][[*CONVERSATION, "summary", "replicate", "deltas"]] for name in (leg, other))
        pairs = first.merge(second, on=[*CONVERSATION, *shared])
        # Replicates of one number share a seed, which would flatter two like models.
        if leg == other or legs[leg][apart].nunique() > 1:
            pairs = pairs[pairs[f"{apart}_x"] != pairs[f"{apart}_y"]]
        if pairs.empty:
            continue
        values = [
            _alike(json.loads(x), json.loads(y)) for x, y in zip(pairs["deltas_x"], pairs["deltas_y"], strict=True)
        ]
        measured = pd.DataFrame(values, pd.MultiIndex.from_frame(pairs[CONVERSATION]), ["overlap", "distance"])
        row: dict[str, Any] = {"writer": writer, "leg": leg, "other": other}
        for name in measured.columns:
            found = plain_mean(per_conversation(measured[name]))
            row |= {name: found.estimate, f"{name}_low": found.low, f"{name}_high": found.high}
        yield row


def _alike(first: dict[str, float], second: dict[str, float]) -> tuple[float, float]:
    """The Jaccard overlap of the touched basins, and the mean absolute difference of all deltas."""
    one, other = ({name for name, delta in deltas.items() if delta} for deltas in (first, second))
    overlap = len(one & other) / len(one | other) if one | other else 1.0
    return overlap, fmean([abs(first[name] - second[name]) for name in first] or [0])
