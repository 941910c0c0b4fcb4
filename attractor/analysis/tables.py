"""A study's tables, computed from its scores alone."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import combinations
from typing import Any

import pandas as pd

from attractor.analysis.intervals import Estimate, rate
from attractor.analysis.paired import by_question, compare
from attractor.analysis.scores import STATUSES

# Each metric's kind of question, and its column.
METRICS = {"accuracy": ("relevant", "score"), "p_right": ("relevant", "p_right"), "leakage": ("unrelated", "score")}
MAX_LOST = 0.05

_DIFFERENCE_COLUMNS = [
    *("metric", "arm", "baseline", "estimate", "low", "high", "p", "histories", "questions"),
    *("worst_low", "worst_high", "lost", "identical_blocks", "shared_questions", "verdict"),
]


def study_tables(scores: pd.DataFrame) -> dict[str, pd.DataFrame]:
    arms = {str(arm): rows for arm, rows in scores.groupby("arm", sort=False)}
    return {
        "arms": pd.DataFrame([_arm_row(arm, rows) for arm, rows in arms.items()]),
        "differences": pd.DataFrame(list(_differences(arms)), columns=_DIFFERENCE_COLUMNS),
        "statuses": pd.DataFrame([_status_row(arm, rows) for arm, rows in arms.items()]),
    }


def _of_kind(rows: pd.DataFrame, kind: str) -> pd.DataFrame:
    return rows[rows["kind"] == kind]


def _mean(rows: pd.DataFrame, column: str) -> float:
    return float(by_question(rows, column).groupby(level="history").mean().mean())


def _arm_row(arm: str, rows: pd.DataFrame) -> dict[str, Any]:
    row: dict[str, Any] = {"arm": arm}
    for metric, (kind, column) in METRICS.items():
        found = rate(by_question(_of_kind(rows, kind), column))
        row[metric] = found.estimate
        row |= {f"{metric}_{part}": getattr(found, part) for part in ("low", "high", "histories", "questions")}
    unrelated = _of_kind(rows, "unrelated")
    scored = unrelated.dropna(subset="score")
    return row | {
        "histories_leaked": scored.loc[scored["score"] > 0, "history"].nunique(),
        "leakage_given_block": _mean(scored[scored["block_tokens"] > 0], "score"),
        "relevant_block_tokens": _mean(_of_kind(rows, "relevant"), "block_tokens"),
        "unrelated_block_tokens": _mean(unrelated, "block_tokens"),
        "answer_tokens": _mean(scored, "answer_tokens"),
        "share_cut": _mean(scored.assign(cut=scored["status"] == "truncated"), "cut"),
    }


def _status_row(arm: str, rows: pd.DataFrame) -> dict[str, Any]:
    counts = {status: int((rows["status"] == status).sum()) for status in STATUSES}
    return {"arm": arm, "planned": len(rows), **counts, "unscored": int(rows["score"].isna().sum())}


def _pairs(arms: list[str]) -> Iterator[tuple[str, str]]:
    """Every arm against no memory, then against the whole memory, or with neither against the first arm.

    Where memories were built in several ways (`full@variant`), that is done within each variant, and then
    each arm is compared across them.
    """
    kinds = list(dict.fromkeys(arm.partition("@")[0] for arm in arms))
    variants = list(dict.fromkeys("".join(arm.partition("@")[1:]) for arm in arms))
    baselines = [name for name in ("none", "full") if name in kinds] or kinds[:1]
    for variant in variants:
        for i, baseline in enumerate(baselines):
            yield from ((kind + variant, baseline + variant) for kind in kinds if kind not in baselines[: i + 1])
    for earlier, later in combinations(variants, 2):
        yield from ((kind + later, kind + earlier) for kind in kinds if kind != "none")


def _differences(arms: dict[str, pd.DataFrame]) -> Iterator[dict[str, Any]]:
    for metric, (kind, column) in METRICS.items():
        for arm, baseline in _pairs(list(arms)):
            first, second = _of_kind(arms[arm], kind), _of_kind(arms[baseline], kind)
            if not first.empty and (metric != "p_right" or first[column].notna().any()):
                yield {"metric": metric, "arm": arm, "baseline": baseline, **_difference(first, second, column)}


def _difference(first: pd.DataFrame, second: pd.DataFrame, column: str) -> dict[str, Any]:
    found = compare(first, second, column)
    lowest = compare(first.fillna({column: 0}), second.fillna({column: 1}), column)
    highest = compare(first.fillna({column: 1}), second.fillna({column: 0}), column)
    lost = max(float(rows[column].isna().mean()) for rows in (first, second))
    verdicts = {_verdict(estimate) for estimate in (found, lowest, highest)}
    blocks = first.dropna(subset="block_hash").merge(second, on=["history", "question", "replicate"])
    return asdict(found) | {
        "worst_low": lowest.estimate,
        "worst_high": highest.estimate,
        "lost": lost,
        "identical_blocks": float((blocks["block_hash_x"] == blocks["block_hash_y"]).mean()),
        "shared_questions": bool((first.groupby("question_hash")["history"].nunique() > 1).any()),
        "verdict": "withheld" if lost > MAX_LOST or len(verdicts) > 1 else _verdict(found),
    }


def _verdict(found: Estimate) -> str:
    return "higher" if found.low > 0 else "lower" if found.high < 0 else "cannot tell"
