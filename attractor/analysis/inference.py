"""What goes beyond single differences: the no-worse verdict, variance components, and power."""

import math
from bisect import bisect_left
from typing import Any

import pandas as pd
import scipy

from attractor.analysis.intervals import Estimate, floor
from attractor.analysis.paired import by_question

# Variances of a paired difference between histories, questions and replicates. They are assumed, for planning.
ASSUMED_VARIANCES = (0.019, 0.04, 0.28)


def no_worse_verdict(found: Estimate, margin: float) -> str:
    return "pass" if found.low > -margin else "fail" if found.high < -margin else "inconclusive"


def variance_components(first: pd.DataFrame, second: pd.DataFrame) -> dict[str, Any]:
    """Nested moments of the paired difference. With one replicate, `question` includes the replicates' part."""
    differences = (by_question(first, "score") - by_question(second, "score")).dropna()
    by_history = differences.groupby(level="history")
    counts = by_history.size()
    squares, freedom = float(((differences - by_history.transform("mean")) ** 2).sum()), int((counts - 1).sum())
    within = squares / freedom if freedom else math.nan
    # Arms share seeds and option orders, so their noise is correlated: it is that of the difference that counts.
    pairs = first.merge(second, on=["history", "question", "replicate"])
    gaps = (pairs["score_x"] - pairs["score_y"]).groupby([pairs["history"], pairs["question"]]).agg(["var", "count"])
    replicate = float(gaps["var"].mean())
    shared = replicate * float((1 / gaps.loc[gaps["count"] > 0, "count"]).mean())
    found = {
        "history": float(by_history.mean().var()) - within * float((1 / counts).mean()),
        "question": within - (0 if math.isnan(shared) else shared),
        "replicate": replicate,
    }
    return found | {"negative": any(value < -1e-12 for value in found.values())}


def _error(histories: int, questions: float, replicates: int) -> tuple[float, int]:
    """The standard error of a difference under the assumed variances, and its degrees of freedom."""
    h, q, e = ASSUMED_VARIANCES
    within = (q + e / replicates) / questions
    return (
        (math.sqrt((h + within) / histories), histories - 1)
        if histories > 1
        else (math.sqrt(within), round(questions) - 1)
    )


def smallest_effect(histories: int, questions: float, replicates: int) -> float:
    """The smallest difference that is found with 80% power. `questions` is per history."""
    error, freedom = _error(histories, questions, replicates)
    if freedom < 1:
        return 1.0
    return min(1.0, max(float(sum(scipy.stats.t.ppf([0.975, 0.8], freedom))) * error, floor(histories * questions)))


def units_needed(variance: float, difference: float) -> float:
    """The fewest independent units with which a paired t test at 5% has 80% power."""
    if math.isnan(variance):
        return math.nan

    def enough(count: int) -> bool:
        return bool(sum(scipy.stats.t.ppf([0.975, 0.8], count - 1)) * math.sqrt(variance / count) <= difference)

    return 2 + bisect_left(range(2, 10**8), True, key=enough)
