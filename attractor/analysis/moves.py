"""Which questions an arm made better or worse than its baseline had them."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from attractor.analysis.arms import Arms


def memory_baselines(arms: Arms) -> dict[str, str]:
    return {arm: none for arm in arms if arms.is_memory(arm) and (none := arms.none_of(arm))}


def moves(scores: pd.DataFrame, baselines: Mapping[str, str]) -> pd.DataFrame:
    """A row for each question and each arm that has a baseline. `move` is `worse`, `better` or empty.

    Replicates are averaged. To leak more often is to be worse.
    """
    place = ["history", "question", "kind"]
    # After an audit a score is a chance, and counts as the likelier outcome.
    outcomes = scores.assign(score=(scores["score"] > 0.5).astype(float).where(scores["score"].notna()))
    means = outcomes.groupby([*place, "arm"], sort=False)["score"].mean().reset_index()
    rows = means.assign(baseline=means["arm"].map(dict(baselines)).astype("str")).dropna(subset="baseline")
    rows = rows.merge(means.rename(columns={"arm": "baseline", "score": "before"}), on=[*place, "baseline"])
    gain = (rows["score"] - rows["before"]) * np.where(rows["kind"] == "relevant", 1, -1)
    return rows.assign(move=np.select([gain < 0, gain > 0], ["worse", "better"], ""))


def move_rows(scores: pd.DataFrame, arms: Arms) -> Iterator[dict[str, Any]]:
    for arm, rows in moves(scores, memory_baselines(arms)).groupby("arm", sort=False):
        worse, better = rows[rows["move"] == "worse"], rows[rows["move"] == "better"]
        by_leak = int((worse["kind"] == "unrelated").sum())
        yield {"arm": arm, "questions": len(rows), "better": len(better), "worse": len(worse), "by_leak": by_leak}
