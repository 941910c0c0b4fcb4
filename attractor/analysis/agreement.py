"""A scorer's precision, recall and agreement, from labels on a sample that was stratified by its verdicts."""

import math
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from attractor.analysis.sheets import Sheet, figure, rate_cell, sheet

_DRAWS = 20_000
_MEASURES = ("precision", "recall", "agreement")


def agreement_table(scores: pd.DataFrame) -> pd.DataFrame:
    """`scores` has a column `label`. A stratum is the answers of one kind that the scorers treated alike."""
    read = scores[scores["label"].notna() | ~scores["status"].isin(["empty", "refused"])]
    rows = []
    for kind in ("relevant", "unrelated"):
        for scorer in ("code", "judge"):
            some = read[(read["kind"] == kind) & read[f"{scorer}_score"].notna()]
            if labelled := int(some["label"].count()):
                strata = some.groupby(["code_score", "judge_score"], dropna=False)["label"].agg(
                    ["size", "sum", "count"]
                )
                flagged = strata.index.get_level_values(f"{scorer}_score") == 1
                rows.append({"kind": kind, "scorer": scorer, "labelled": labelled, **_estimates(strata, flagged)})
    return pd.DataFrame(rows)


def _estimates(strata: pd.DataFrame, flagged: NDArray[np.bool_]) -> dict[str, Any]:
    """Strata weigh by their size in the study. Intervals draw each one's rate from its Jeffreys posterior."""
    size, yes, count = (strata[name].to_numpy() for name in ("size", "sum", "count"))

    def measures(rates: NDArray[np.float64]) -> list[NDArray[np.float64]]:
        true = rates * size
        found, passed = true[..., flagged].sum(axis=-1), (size - true)[..., ~flagged].sum(axis=-1)
        return [found / size[flagged].sum(), found / true.sum(axis=-1), (found + passed) / size.sum()]

    with np.errstate(invalid="ignore", divide="ignore"):
        points = measures(yes / count)
        draws = measures(np.random.default_rng(0).beta(yes + 0.5, count - yes + 0.5, (_DRAWS, len(strata))))
    row: dict[str, Any] = {}
    for name, point, drawn in zip(_MEASURES, map(float, points), draws, strict=True):
        low, high = (math.nan, math.nan) if math.isnan(point) else np.quantile(drawn, [0.025, 0.975])
        row |= {name: point, f"{name}_low": min(low, point), f"{name}_high": max(high, point)}
    return row


def agreement_sheet(table: pd.DataFrame) -> Sheet:
    cells = {name: figure(name) for name in ("kind", "scorer", "labelled")}
    cells |= {f"{name} %": rate_cell(name, ".0f") for name in _MEASURES}
    note = (
        "Weighted to the whole study, with 95% intervals that take answers as independent. A figure is blank "
        "where nothing was flagged or labelled yes, or a verdict has no labels."
    )
    return sheet("Scorers against your labels", table, cells, note)
