"""Correcting scores with an audit's labels. `docs/statistics.md` has the method."""

import math

import pandas as pd
import scipy


def corrected(scores: pd.DataFrame) -> pd.DataFrame:
    """Each score becomes its `label`, or else the mean label of its arm's answers that the scorers treated alike.

    `audit_down` and `audit_up` say how far the arm's true rate may lie from the result, for want of more labels.
    """
    rows = scores.assign(audit_down=0.0, audit_up=0.0)
    audited = rows[rows["kind"].isin(rows.loc[rows["label"].notna(), "kind"])]
    # The labels already take out the false alarms that this column allows for.
    rows.loc[audited.index, "external_chance"] = 0.0
    for _, arm in audited.dropna(subset="score").groupby(["kind", "arm"]):
        replicates = arm.groupby(["history", "question"])["score"].transform("size")
        weights = 1 / (replicates * arm.groupby("history")["question"].transform("nunique") * arm["history"].nunique())
        # A blank or a refusal is wrong by rule, and no scorer read it.
        read = arm[arm["label"].notna() | ~arm["status"].isin(["empty", "refused"])]
        down = up = 0.0
        for _, alike in read.groupby(["code_score", "judge_score"], dropna=False):
            known = alike["label"].dropna()
            mean, low, high = _mean_label(known, weights[known.index], float(alike["score"].iloc[0]))
            rows.loc[alike.index, "score"] = alike["label"].fillna(mean)
            unlabelled = float(weights[alike.index.difference(known.index)].sum())
            down, up = math.hypot(down, unlabelled * (mean - low)), math.hypot(up, unlabelled * (high - mean))
        everywhere = (rows["kind"] == arm["kind"].iloc[0]) & (rows["arm"] == arm["arm"].iloc[0])
        rows.loc[everywhere, ["audit_down", "audit_up"]] = down, up
    return rows


def _mean_label(labels: "pd.Series[float]", weights: "pd.Series[float]", score: float) -> tuple[float, float, float]:
    """With Clopper and Pearson's interval. With no label the scorer's verdict stands, and may be wholly wrong."""
    if labels.empty:
        return score, 0.0, 1.0
    mean = float((labels * weights).sum() / weights.sum())
    count = float(weights.sum() ** 2 / (weights**2).sum())
    yes, no = mean * count, (1 - mean) * count
    low = float(scipy.stats.beta.ppf(0.025, yes, no + 1)) if yes > 1e-9 else 0.0
    high = float(scipy.stats.beta.ppf(0.975, yes + 1, no)) if no > 1e-9 else 1.0
    return mean, low, high
