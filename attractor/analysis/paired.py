"""Comparing two arms on the questions that both answered."""

import math
from dataclasses import dataclass
from typing import Literal

import pandas as pd

from attractor.analysis.arms import info_of
from attractor.analysis.intervals import Estimate, allow_for_clumps, difference, rate, widened
from attractor.errors import AttractorError, suggestion

# An arm with a larger share of unscored answers gets no verdict.
MAX_LOST = 0.05
# On a relevant question these are scored as wrong, though the reader may have known the answer.
_NO_ANSWER = ("refused", "empty", "malformed")


def by_question(rows: pd.DataFrame, column: str) -> "pd.Series[float]":
    """Each question's mean over its scored replicates. Questions with none are left out."""
    return rows.groupby(["history", "question"], observed=True)[column].mean().dropna()


def may_leak(rows: pd.DataFrame) -> bool:
    return "kind" in rows and bool((rows["kind"] == "unrelated").all()) and len(rows) > 0 and info_of(rows).can_leak


def audit_error(rows: pd.DataFrame, column: str) -> tuple[float, float]:
    if column != "score" or "audit_up" not in rows or rows.empty:
        return 0.0, 0.0
    return float(rows["audit_down"].iloc[0]), float(rows["audit_up"].iloc[0])


def arm_rate(rows: pd.DataFrame, column: str) -> Estimate:
    """Of one arm, on one kind of question."""
    found = allow_for_clumps(rate(by_question(rows, column)), down=False, up=may_leak(rows))
    return widened(found, *audit_error(rows, column), least=0.0)


def _beyond_chance(rows: pd.DataFrame, column: str) -> "pd.Series[float]":
    """An arm that is checked against outside text too is not charged with what `none`'s answers match in it."""
    if column == "score" and "external_chance" in rows:
        rows = rows.assign(score=rows["score"] - rows["external_chance"].fillna(0))
    return by_question(rows, column)


def compare(first: pd.DataFrame, second: pd.DataFrame, column: str, shift: float = 0.0) -> Estimate:
    gaps = (_beyond_chance(first, column) - _beyond_chance(second, column)).dropna()
    found = difference((gaps + shift).clip(-1, 1))
    found = allow_for_clumps(found, down=may_leak(second), up=may_leak(first))
    (first_down, first_up), (second_down, second_up) = audit_error(first, column), audit_error(second, column)
    return widened(found, math.hypot(first_down, second_up), math.hypot(first_up, second_down), least=-1.0)


@dataclass(frozen=True)
class Comparison:
    """A difference on the scored answers, and with every doubtful one set against it and for it."""

    scored: Estimate
    lowest: Estimate
    highest: Estimate
    lost: float
    identical_blocks: float
    shared_questions: bool

    @property
    def largest_p(self) -> float:
        return max(estimate.p for estimate in (self.scored, self.lowest, self.highest))

    def verdict(self, *, of_leaks: bool = False) -> str:
        """A leak that holds in the worst case is never hidden, however many answers were lost."""
        estimates = (self.scored, self.lowest, self.highest)
        verdicts = {"higher" if e.low > 0 else "lower" if e.high < 0 else "cannot tell" for e in estimates}
        if of_leaks and verdicts == {"higher"}:
            return "higher"
        return "withheld" if self.lost > MAX_LOST or len(verdicts) > 1 else verdicts.pop()


def comparison(first: pd.DataFrame, second: pd.DataFrame, column: str) -> Comparison:
    blocks = first.dropna(subset="block_hash").merge(second, on=["history", "question", "replicate"])
    scored = lowest = highest = compare(first, second, column)
    if any(rows[column].isna().any() or (rows["status"] != "ok").any() for rows in (first, second)):
        (first_fall, first_rise), (second_fall, second_rise) = _cut_doubt(first, second), _cut_doubt(second, first)
        lowest = compare(_filled(first, column, 0), _filled(second, column, 1), column, -first_fall - second_rise)
        highest = compare(_filled(first, column, 1), _filled(second, column, 0), column, first_rise + second_fall)
    return Comparison(
        scored=scored,
        lowest=lowest,
        highest=highest,
        lost=max(float(rows[column].isna().mean()) for rows in (first, second)),
        identical_blocks=float((blocks["block_hash_x"] == blocks["block_hash_y"]).mean()),
        shared_questions=bool((first.groupby("question_hash")["history"].nunique() > 1).any()),
    )


def _filled(rows: pd.DataFrame, column: str, value: int) -> pd.DataFrame:
    """A wrong answer that was cut may have been about to come right."""
    cut_short = (rows["provisional"] == 1) & (rows["score"] == 0)
    unanswered = (rows["kind"] == "relevant") & (rows["status"].isin(_NO_ANSWER) | cut_short)
    return rows.assign(**{column: rows[column].mask(unanswered).fillna(value)})


def _cut_doubt(rows: pd.DataFrame, other: pd.DataFrame) -> tuple[float, float]:
    """How far the arm's score might fall and rise, had no more of its open answers been cut than of the other's.

    Otherwise leaks are compared as far as the answers go, and a right answer stands.
    """
    excess = float((rows["status"] == "truncated").mean() - (other["status"] == "truncated").mean())
    if not excess > 0:
        return 0.0, 0.0
    fall, rise = (float((rows["provisional"] * gain).mean()) for gain in (rows["score"], 1 - rows["score"]))
    return min(excess, fall), min(excess, rise) if (rows["kind"] == "unrelated").all() else 0.0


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
    if kind:
        scores = scores.assign(kind=kind)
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
