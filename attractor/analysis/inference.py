"""What goes beyond single differences: the no-worse verdict, variance components, and power."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd
from scipy import stats

from attractor.analysis.intervals import Estimate, floor
from attractor.analysis.paired import MAX_LOST, Comparison, by_question, comparison

# Variances of a paired difference between histories, questions and replicates. They are assumed, for planning.
ASSUMED_VARIANCES = (0.019, 0.04, 0.28)


def no_worse_verdict(found: Estimate, margin: float) -> str:
    return "pass" if found.low > -margin else "fail" if found.high < -margin else "inconclusive"


def no_worse(arms: Mapping[str, pd.DataFrame], differences: pd.DataFrame, margin: float) -> Iterator[dict[str, Any]]:
    """Budgets are tested largest first, and testing stops at the first that does not pass.

    `arms` holds relevant questions. Matching `full` means nothing unless `full` beats `none`.
    """
    accuracy = differences[differences["metric"] == "accuracy"]
    verdicts = set(zip(accuracy["arm"], accuracy["baseline"], accuracy["verdict"], strict=True))
    for full in (name for name in arms if name.partition("@")[0] == "full"):
        variant = full.removeprefix("full")
        if f"none{variant}" not in arms:
            continue
        helps = bool(verdicts & {(full, f"none{variant}", "higher"), (f"none{variant}", full, "lower")})
        names = (name.removesuffix(variant) for name in arms if name.startswith("budgeted-") and name.endswith(variant))
        testing = True
        for budget in sorted((int(name.removeprefix("budgeted-")) for name in names), reverse=True):
            found = comparison(arms[f"budgeted-{budget}{variant}"], arms[full], "score")
            verdict = _verdict(found, margin, helps) if testing else "not tested"
            testing = verdict == "pass"
            yield {
                **{"arm": f"budgeted-{budget}{variant}", "margin": margin, "estimate": found.scored.estimate},
                **{"low": found.scored.low, "high": found.scored.high, "full_helps": helps},
                **{"identical_blocks": found.identical_blocks, "verdict": verdict},
            }


def _verdict(found: Comparison, margin: float, helps: bool) -> str:
    verdicts = {no_worse_verdict(estimate, margin) for estimate in (found.scored, found.lowest, found.highest)}
    if found.lost > MAX_LOST or len(verdicts) > 1:
        return "withheld"
    verdict = verdicts.pop()
    return "inconclusive" if verdict == "pass" and not helps else verdict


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
    return min(1.0, max(float(sum(stats.t.ppf([0.975, 0.8], freedom))) * error, floor(histories * questions)))


def chance_of_passing(histories: int, questions: float, replicates: int, margin: float) -> float:
    """For a budget that is exactly as good as `full`, given that `full` beats `none`."""
    error, freedom = _error(histories, questions, replicates)
    if freedom < 1:
        return 0.0
    by_t = stats.nct.sf(stats.t.ppf(0.975, freedom), freedom, margin / error)
    return float(min(by_t, stats.norm.sf((floor(histories * questions) - margin) / error)))
