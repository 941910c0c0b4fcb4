"""Gates: is an arm worse than its baseline by more than a margin? `docs/statistics.md` has the rule."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from attractor.analysis.causes import Cause, cause_of, commonest_fault, empty_share
from attractor.analysis.gate_power import NO_SPREAD, units_to_settle
from attractor.analysis.health import REMEDIES
from attractor.analysis.inference import no_worse_verdict
from attractor.analysis.intervals import Estimate
from attractor.analysis.metrics import METRICS
from attractor.analysis.paired import MAX_LOST, audit_error, comparison, may_leak
from attractor.analysis.reading import size_in_words
from attractor.analysis.scores import of_kind
from attractor.analysis.sheets import Row

FAILED, UNSETTLED = 3, 4


class Gate(NamedTuple):
    """`margin` is a share, and not points."""

    metric: str
    arm: str
    baseline: str
    margin: float


def checked_margin(points: float) -> float:
    """Raises ValueError. A margin under one point is far likelier a share, such as 0.05 for 5 points."""
    if not (points == 0 or 1 <= points <= 100):
        raise ValueError(f"a margin is in points, 0 or from 1 to 100, and not {points:g}. For 5% write 5")
    return points


def is_harm(metric: str) -> bool:
    """Whether more of it is worse."""
    return metric == "leakage"


def _as_gain(found: Estimate, metric: str) -> Estimate:
    return Estimate(-found.estimate, -found.high, -found.low) if is_harm(metric) else found


def gate_verdict(found: Estimate, metric: str, margin: float) -> str:
    return no_worse_verdict(_as_gain(found, metric), margin)


def gate_row(
    gate: Gate, arm: pd.DataFrame, baseline: pd.DataFrame, study_fault: str = "", *, may_be_empty: bool = False
) -> dict[str, Any]:
    """From all of the two arms' scores. `study_fault` is a cause that makes a pass mean nothing, if there is one.

    A failure that holds in the worst case stands, whatever else went wrong. With `may_be_empty`, a baseline that
    held nothing is no fault.
    """
    kind, column, *_ = METRICS[gate.metric]
    first, second = of_kind(arm, kind), of_kind(baseline, kind)
    found = comparison(first, second, column)
    cases = (found.scored, found.lowest, found.highest)
    verdicts = {gate_verdict(case, gate.metric, gate.margin) for case in cases}
    cause = Cause()
    if verdicts != {"fail"}:
        cause = Cause(study_fault)
        for name, rows, asked in ((gate.baseline, baseline, second), (gate.arm, arm, first)):
            if empty_share(rows) > 0.5 and not (may_be_empty and rows is baseline):
                cause = Cause("empty memory", name)
            elif kind == "unrelated" and asked["provisional"].mean() > 0.5:
                cause = Cause("truncated", name)
        if arm[["foreign_block", "foreign_answer"]].sum().any():
            cause = Cause("mixed people", gate.arm)
        if found.lost > MAX_LOST or len(verdicts) > 1 or not found.scored.questions:
            cause = commonest_fault(first, second)
    verdict, scored = "withheld" if cause.cause else verdicts.pop(), found.scored
    needed = math.nan
    if verdict == "inconclusive":
        room = gate.margin + _as_gain(scored, gate.metric).estimate
        # A pass must rule out unseen people in whom the arm leaks, and a failure those in whom the baseline does.
        needed = units_to_settle(scored, abs(room), clumps=may_leak(second if room < 0 else first))
    # More people would not narrow the part of an interval that is due to an audit's few labels.
    doubts = [sum(audit_error(rows, column)) for rows in (first, second)]
    return {
        **gate._asdict(),
        "needs_labels": bool(2 * math.hypot(*doubts) ** 2 > (scored.high - scored.low) ** 2),
        **{name: getattr(scored, name) for name in ("estimate", "low", "high", "histories", "questions", "deviation")},
        **{"identical_blocks": found.identical_blocks, "verdict": verdict, **cause._asdict(), "needed": needed},
    }


def gate_rows(
    gates: Sequence[Gate], scores: Mapping[str, pd.DataFrame], differences: pd.DataFrame
) -> Iterator[dict[str, Any]]:
    """`scores` is by arm. With a reader that cannot use the evidence, any two arms are alike in accuracy."""
    of_reader = min(set(differences["cause"]) & {"reader", "easy questions"}, default="")
    for gate in gates:
        yield gate_row(gate, scores[gate.arm], scores[gate.baseline], "" if is_harm(gate.metric) else of_reader)


def exit_status(verdicts: Iterable[str]) -> int:
    found = set(verdicts)
    return FAILED if "fail" in found else 0 if found <= {"pass"} else UNSETTLED


def gate_name(row: Row) -> str:
    of_arm = f"{METRICS[row['metric']].title} of {row['arm']}"
    if not row["margin"]:
        return f"{of_arm}, {'below' if is_harm(row['metric']) else 'above'} that of {row['baseline']}"
    return f"{of_arm}, within {100 * row['margin']:g} points of {row['baseline']}"


def gate_reason(row: Row) -> str:
    """What the verdict rests on, and what to do if there is none."""
    if row["verdict"] == "withheld":
        cause = cause_of(row)
        where = f" in {cause.cause_arm}" if cause.cause in ("empty memory", "mixed people") else ""
        return f"No verdict: {cause}{where}. {REMEDIES[cause.cause]}"
    said = f"The difference is {size_in_words(row)}."
    if row["verdict"] != "inconclusive":
        return said
    if row["needs_labels"]:
        return f"{said} Most of that doubt is from the audit's few labels, so a larger audit may settle it."
    units, have = ("questions", row["questions"]) if row["histories"] == 1 else ("people", row["histories"])
    if math.isnan(row["needed"]):
        return f"{said} One question is too few to tell."
    if math.isinf(row["needed"]):
        return f"{said} That is so near the margin that no likely number of {units} would settle it."
    more = f"{row['needed'] - have:,.0f} more {units}"
    if row["deviation"] < NO_SPREAD:
        return f"{said} It takes at least {more} to settle it, and more if they vary: these {have} did not."
    return f"{said} About {more} would probably settle it."


def gate_sentence(row: Row) -> str:
    return f"{row['verdict'].capitalize()}. {gate_name(row)}. {gate_reason(row)}"
