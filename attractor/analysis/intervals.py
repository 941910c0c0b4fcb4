"""95% intervals, with the history as the unit. `docs/statistics.md` has the method."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import pandas as pd
import scipy

_ROUNDING = 1e-12


@dataclass(frozen=True)
class Estimate:
    """A mean with its 95% interval, and the counts behind it. With no data, the figures are NaN.

    `deviation` is the standard deviation of the independent units, for working out how many a study needs.
    """

    estimate: float = math.nan
    low: float = math.nan
    high: float = math.nan
    histories: int = 0
    questions: int = 0
    p: float = math.nan
    deviation: float = math.nan


def _units(values: "pd.Series[float]") -> tuple["pd.Series[float]", float, int]:
    """The independent units' means, the effective number of questions, and the number of histories."""
    by_history = values.groupby(level="history")
    counts = by_history.size()
    effective = float(len(counts) ** 2 / (1 / counts).sum())
    return (values if len(counts) == 1 else by_history.mean()), effective, len(counts)


def floor(questions: float) -> float:
    """The largest rate of disagreement that this many questions would miss altogether one time in forty."""
    return float(1 - 0.025 ** (1 / questions))


def difference(differences: "pd.Series[float]") -> Estimate:
    """From each question's paired difference, indexed by history and question."""
    if differences.empty:
        return Estimate()
    units, effective, histories = _units(differences)
    mean = float(units.mean())
    if len(units) == 1:
        return Estimate(mean, -1.0, 1.0, histories, 1, 1.0)
    error = float(units.std()) / math.sqrt(len(units))
    half = max(float(scipy.stats.t.ppf(0.975, len(units) - 1)) * error, floor(effective))
    p_t = float(2 * scipy.stats.t.sf(abs(mean) / error, len(units) - 1)) if error else float(mean == 0)
    p = min(1.0, max(p_t, 2 * (1 - abs(mean)) ** effective))
    # Five questions or fewer can all go one way by chance, so they never show a difference.
    if (by_chance := 2 * 0.5**effective) > 0.05:
        half, p = max(half, 2 * floor(effective) * abs(mean)), max(p, by_chance)
    return Estimate(
        mean, max(-1.0, mean - half), min(1.0, mean + half), histories, len(differences), p, float(units.std())
    )


def rate(scores: "pd.Series[float]") -> Estimate:
    """From each question's mean score: Wilson's interval with t, on the sample size that clustering leaves."""
    if scores.empty:
        return Estimate()
    units, n, histories = _units(scores)
    mean = float(units.mean())
    if len(units) == 1:
        return Estimate(mean, 0.0, 1.0, histories, 1)
    variance = float(units.var()) / len(units)
    if histories > 1 and variance > 0:
        n = min(n, mean * (1 - mean) / variance)
    t2 = float(scipy.stats.t.ppf(0.975, len(units) - 1)) ** 2
    centre = (mean + t2 / (2 * n)) / (1 + t2 / n)
    half = math.sqrt(t2 * (mean * (1 - mean) / n + t2 / (4 * n**2))) / (1 + t2 / n)
    low, high = max(0.0, min(mean, centre - half)), min(1.0, max(mean, centre + half))
    return Estimate(mean, low, high, histories, len(scores), deviation=float(units.std()))


def people_floor(histories: int) -> float:
    """The largest share of people that a sample of this many would miss altogether one time in twenty."""
    return float(1 - 0.05 ** (1 / histories))


def allow_for_clumps(found: Estimate, *, down: bool, up: bool) -> Estimate:
    """Leaks clump in few people, whom a sample can miss, so its spread says too little about those that it missed.

    `up` is whether the arm can leak, and `down` whether its baseline can.
    """
    if found.histories < 2:
        return found
    unseen, mean = people_floor(found.histories), found.estimate
    seen = float(scipy.stats.t.ppf(0.975, found.histories - 1)) * found.deviation / math.sqrt(found.histories)
    below = math.hypot(seen, unseen * (1 + min(mean, 0))) if down else 0.0
    above = math.hypot(seen, unseen * (1 - max(mean, 0))) if up else 0.0
    return _reaching(found, below, above, least=-1.0)


def widened(found: Estimate, down: float, up: float, least: float) -> Estimate:
    """With a further, independent error of this size on each side."""
    if not (down or up) or not found.questions:
        return found
    below, above = math.hypot(found.estimate - found.low, down), math.hypot(found.high - found.estimate, up)
    return _reaching(found, below, above, least)


def _reaching(found: Estimate, below: float, above: float, least: float) -> Estimate:
    """At least this far to each side, within `least` and 1. If that takes in zero, p is over 0.05."""
    mean = found.estimate
    toward_zero = below if mean > 0 else above
    p = float(2 * scipy.stats.norm.sf(scipy.stats.norm.ppf(0.975) * abs(mean) / toward_zero)) if toward_zero else 0.0
    low, high = max(least, min(found.low, mean - below)), min(1.0, max(found.high, mean + above))
    return replace(found, low=low, high=high, p=max(found.p, p))


def plain_mean(values: "pd.Series[float]") -> Estimate:
    """The t interval with no floor or clipping, for deltas, counts and costs. `questions` counts the values.

    Units that do not vary say nothing of the variance, so there is no interval, and p is the sign test's.
    """
    if values.empty:
        return Estimate()
    units, _, histories = _units(values)
    mean = float(units.mean())
    if float(units.max() - units.min()) < _ROUNDING:
        p = 1.0 if abs(mean) < _ROUNDING else min(1.0, 2 * 0.5 ** len(units))
        return Estimate(mean, math.nan, math.nan, histories, len(values), p)
    error = float(units.std()) / math.sqrt(len(units))
    half = float(scipy.stats.t.ppf(0.975, len(units) - 1)) * error
    p = float(2 * scipy.stats.t.sf(abs(mean) / error, len(units) - 1))
    return Estimate(mean, mean - half, mean + half, histories, len(values), p)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's adjusted p-values. A comparison with no data counts as p = 1."""
    known = [1.0 if math.isnan(p) else p for p in p_values]
    adjusted, highest = list(known), 0.0
    for rank, position in enumerate(sorted(range(len(known)), key=known.__getitem__)):
        adjusted[position] = highest = max(highest, min(1.0, (len(known) - rank) * known[position]))
    return adjusted
