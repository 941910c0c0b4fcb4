"""Comparing two arms on the questions that both answered."""

from typing import Literal

import pandas as pd

from attractor.analysis.intervals import Estimate, difference
from attractor.errors import AttractorError, suggestion


def by_question(rows: pd.DataFrame, column: str) -> "pd.Series[float]":
    """Each question's mean over its scored replicates. Questions with none are left out."""
    return rows.groupby(["history", "question"], observed=True)[column].mean().dropna()


def compare(first: pd.DataFrame, second: pd.DataFrame, column: str) -> Estimate:
    return difference((by_question(first, column) - by_question(second, column)).dropna())


def paired_difference(
    scores: pd.DataFrame, arm: str, baseline: str, *, kind: Literal["relevant", "unrelated"] | None = None
) -> Estimate:
    """`arm` minus `baseline`, with `.estimate`, and `.low` and `.high` of its 95% interval.

    `scores` holds rows of `scores.csv`, of one model. `kind` is `relevant` for accuracy or `unrelated` for
    leakage; where the rows have both, the default is accuracy.
    """
    if absent := [name for name in ("history", "question", "arm", "score") if name not in scores]:
        raise AttractorError(f"The scores lack the column '{absent[0]}'.")
    if scores[["history", "question"]].isna().any(axis=None):
        raise AttractorError("Some scores have no history or no question.")
    if "model" in scores and scores["model"].nunique() > 1:
        raise AttractorError("The scores are of several models. Pass the rows of one.")
    if "kind" in scores and (kind or scores["kind"].nunique() > 1):
        scores = scores[scores["kind"] == (kind or "relevant")]
    values = pd.to_numeric(scores["score"]).astype(float)
    if not values.dropna().between(0, 1).all():
        raise AttractorError("Scores must lie between 0 and 1.")
    scores = scores.assign(score=values.where(scores["status"] != "missing") if "status" in scores else values)
    result = compare(_rows(scores, arm), _rows(scores, baseline), "score")
    if not result.questions:
        raise AttractorError(f"No question has a score in both '{arm}' and '{baseline}'.")
    return result


def _rows(scores: pd.DataFrame, arm: str) -> pd.DataFrame:
    """The arm's rows. Where a study has one budget, `budgeted` stands for `budgeted-100`."""
    names = [str(name) for name in scores["arm"].unique()]
    matches = [arm] if arm in names else [name for name in names if name.rstrip("0123456789") == f"{arm}-"]
    if len(matches) > 1:
        raise AttractorError(f"'{arm}' has several budgets. Name one of: {', '.join(matches)}.")
    if not matches:
        raise AttractorError(f"The scores have no arm '{arm}' of this kind. {suggestion(arm, names)}")
    return scores[scores["arm"] == matches[0]]
