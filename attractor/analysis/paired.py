"""Comparing two arms on the questions that both answered."""

from dataclasses import dataclass
from typing import Literal

import pandas as pd

from attractor.analysis.intervals import Estimate, difference
from attractor.errors import AttractorError, suggestion

# An arm with a larger share of unscored answers gets no verdict.
MAX_LOST = 0.05


def by_question(rows: pd.DataFrame, column: str) -> "pd.Series[float]":
    """Each question's mean over its scored replicates. Questions with none are left out."""
    return rows.groupby(["history", "question"], observed=True)[column].mean().dropna()


def compare(first: pd.DataFrame, second: pd.DataFrame, column: str) -> Estimate:
    return difference((by_question(first, column) - by_question(second, column)).dropna())


@dataclass(frozen=True)
class Comparison:
    """A difference on the scored answers, and with every unscored one set against it and for it."""

    scored: Estimate
    lowest: Estimate
    highest: Estimate
    lost: float
    identical_blocks: float
    shared_questions: bool

    @property
    def largest_p(self) -> float:
        return max(estimate.p for estimate in (self.scored, self.lowest, self.highest))

    def verdict(self) -> str:
        estimates = (self.scored, self.lowest, self.highest)
        verdicts = {"higher" if e.low > 0 else "lower" if e.high < 0 else "cannot tell" for e in estimates}
        return "withheld" if self.lost > MAX_LOST or len(verdicts) > 1 else verdicts.pop()


def comparison(first: pd.DataFrame, second: pd.DataFrame, column: str) -> Comparison:
    blocks = first.dropna(subset="block_hash").merge(second, on=["history", "question", "replicate"])
    return Comparison(
        scored=compare(first, second, column),
        lowest=compare(first.fillna({column: 0}), second.fillna({column: 1}), column),
        highest=compare(first.fillna({column: 1}), second.fillna({column: 0}), column),
        lost=max(float(rows[column].isna().mean()) for rows in (first, second)),
        identical_blocks=float((blocks["block_hash_x"] == blocks["block_hash_y"]).mean()),
        shared_questions=bool((first.groupby("question_hash")["history"].nunique() > 1).any()),
    )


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
