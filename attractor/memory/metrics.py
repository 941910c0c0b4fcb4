"""Figures that describe a set of weights and their recent path."""

import math
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import add
from typing import Literal

Trend = Literal["up-fast", "up", "flat", "down", "down-fast", "unknown"]
Trajectory = Literal["stable", "converging", "diverging", "restructuring"]

TREND_MARKS: dict[Trend, str] = {"up-fast": "^^", "up": "^", "flat": "=", "down": "~", "down-fast": "v", "unknown": ""}


def _total(values: Iterable[float]) -> float:
    # From Python 3.12 `sum` corrects rounding, which would move labels that compare raw doubles.
    return reduce(add, values, 0.0)


def entropy(weights: Sequence[float]) -> float:
    """Shannon entropy of the weights' shares, scaled to [0, 1]."""
    if len(weights) < 2:
        return 0.0
    total = _total(weights)
    return -_total(w / total * math.log2(w / total) for w in weights) / math.log2(len(weights))


def trend(path: Sequence[float]) -> Trend:
    if len(path) < 2:
        return "unknown"
    step = path[-1] - path[-2]
    if step > 0:
        return "up-fast" if step > 0.05 else "up"
    if step < 0:
        return "down-fast" if step < -0.05 else "down"
    return "flat"


def trajectory(paths: Sequence[Sequence[float]], dominant: Sequence[float]) -> Trajectory:
    steps = [abs(path[-1] - path[-2]) for path in paths if len(path) >= 2]
    if not steps:
        return "stable"
    change = _total(steps) / len(steps)
    if len(paths) >= 2 and trend(dominant) in ("up", "up-fast") and change < 0.1:
        return "converging"
    if change > 0.15:
        return "restructuring"
    return "diverging" if change > 0.05 else "stable"
