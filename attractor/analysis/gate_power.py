"""How likely a gate is to pass when nothing is wrong, and how much data would settle one."""

import math
from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

import scipy

from attractor.analysis.inference import ASSUMED_VARIANCES
from attractor.analysis.intervals import Estimate, floor, people_floor

POWER = 0.8
# The share of clean answers that the scorer is assumed to flag, in either arm and independently.
ASSUMED_FALSE_ALARMS = 0.01
# Units that differ by less than this are all alike, and say nothing of how much more of them would vary.
NO_SPREAD = 1e-9
_MOST_UNITS = 100_000


class Size(NamedTuple):
    """`questions` is per history."""

    histories: int
    questions: float
    replicates: int


def least_reach(units: int, questions: float, *, clumps: bool) -> float:
    """How far an interval reaches from its mean, even where every unit agrees. `questions` is of all units."""
    return max(floor(questions), people_floor(units) if clumps else 0.0)


def _chance(units: int, questions: float, deviation: float, room: float, clumps: bool) -> float:
    """That an interval stays on its side of a line that lies `room` from the truth."""
    if units < 2:
        return 0.0
    error = deviation / math.sqrt(units)
    by_t = float(scipy.stats.t.ppf(0.975, units - 1)) * error
    reach = max(floor(questions), math.hypot(by_t, people_floor(units) if clumps else 0.0))
    return float(scipy.stats.norm.cdf((room - reach) / error)) if error else float(room > reach)


def _fewest(chance: Callable[[int], float], start: int) -> float:
    """The smallest count that reaches the power, or infinity."""
    counts = range(start, _MOST_UNITS)
    position = bisect_left(counts, True, key=lambda count: chance(count) >= POWER)
    return counts[position] if position < len(counts) else math.inf


def chance_of_passing(size: Size, margin: float, *, of_leaks: bool = False) -> float:
    """For an arm that is exactly as good as its baseline, under the assumed variances."""
    between, by_question, by_replicate = ASSUMED_VARIANCES
    if of_leaks:
        between, by_question, by_replicate = 0.0, 0.0, 2 * ASSUMED_FALSE_ALARMS * (1 - ASSUMED_FALSE_ALARMS)
    within, questions = by_question + by_replicate / size.replicates, size.histories * size.questions
    if size.histories == 1:
        return _chance(round(size.questions), questions, math.sqrt(within), margin, False)
    return _chance(size.histories, questions, math.sqrt(between + within / size.questions), margin, of_leaks)


def people_needed(size: Size, margin: float, *, of_leaks: bool) -> float:
    return _fewest(lambda count: chance_of_passing(size._replace(histories=count), margin, of_leaks=of_leaks), 2)


def questions_needed(size: Size, margin: float, *, of_leaks: bool) -> float:
    """For each of the people that there are."""
    return _fewest(lambda count: chance_of_passing(size._replace(questions=count), margin, of_leaks=of_leaks), 1)


def units_to_settle(found: Estimate, room: float, *, clumps: bool) -> float:
    """The people, or one person's questions, for a verdict if the estimate is the truth and its spread holds."""
    if math.isnan(found.deviation):
        return math.nan
    alone = found.histories == 1
    have = found.questions if alone else found.histories
    each = found.questions / have
    return _fewest(lambda count: _chance(count, count * each, found.deviation, room, clumps and not alone), have + 1)
