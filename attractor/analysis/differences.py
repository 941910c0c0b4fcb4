"""The table of paired differences: which arms are compared, and each comparison's verdict."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import combinations
from typing import Any

import pandas as pd

from attractor.analysis.arm_names import kind_of, variant_of
from attractor.analysis.causes import Cause, commonest_fault, is_empty
from attractor.analysis.intervals import holm
from attractor.analysis.paired import comparison
from attractor.analysis.scores import METRICS, of_kind
from attractor.analysis.sheets import Row

# A metric, an arm and its baseline.
Contrast = tuple[str, str, str]

# A reader that the exact evidence is not shown to help, and helps by less than this, cannot use a memory either.
_LEAST_GAIN = 0.15
_OPPOSITE = {"higher": "lower", "lower": "higher"}
_COLUMNS = [
    *("metric", "arm", "baseline", "estimate", "low", "high", "p", "histories", "questions", "deviation"),
    *("worst_low", "worst_high", "lost", "identical_blocks", "shared_questions", "declared", "p_holm", "verdict"),
    *Cause._fields,
]


def difference_table(arms: Mapping[str, pd.DataFrame], family: Sequence[Contrast]) -> pd.DataFrame:
    usual = [(metric, *pair) for metric in METRICS for pair in _pairs(list(arms))]
    contrasts = dict.fromkeys([*family, *(c for c in usual if (c[0], c[2], c[1]) not in family)])
    found = {}
    for metric, arm, baseline in contrasts:
        kind, column = METRICS[metric]
        first, second = of_kind(arms[arm], kind), of_kind(arms[baseline], kind)
        if (metric, arm, baseline) in family or first[column].notna().any() or (column == "score" and len(first)):
            found[metric, arm, baseline] = comparison(first, second, column)
    adjusted = dict(zip(family, holm([found[contrast].scored.p for contrast in family]), strict=True))
    # Missing answers must not be able to change an adjusted verdict either.
    cautious = dict(zip(family, holm([found[contrast].largest_p for contrast in family]), strict=True))
    rows = []
    for contrast, result in found.items():
        verdict = result.verdict()
        if contrast in family and verdict in ("higher", "lower") and cautious[contrast] >= 0.05:
            verdict = "cannot tell" if adjusted[contrast] >= 0.05 else "withheld"
        row = {
            **dict(zip(("metric", "arm", "baseline"), contrast, strict=True)),
            **asdict(result.scored),
            **{"worst_low": result.lowest.estimate, "worst_high": result.highest.estimate, "lost": result.lost},
            **{"identical_blocks": result.identical_blocks, "shared_questions": result.shared_questions},
            **{"declared": contrast in family, "p_holm": adjusted.get(contrast), "verdict": verdict},
        }
        cause = _cause(row, arms)
        rows.append(row | cause._asdict() | ({"verdict": "withheld"} if cause.cause else {}))
    table = pd.DataFrame(rows, columns=_COLUMNS)
    if cause_of_all := _reader_fault(table, arms):
        unclear = (table["metric"] == "accuracy") & (table["verdict"] == "cannot tell")
        unclear &= (table["arm"].map(kind_of) != "oracle") & (table["baseline"].map(kind_of) != "oracle")
        table.loc[unclear, ["verdict", "cause"]] = "withheld", cause_of_all
    return table


def _cause(row: dict[str, Any], arms: Mapping[str, pd.DataFrame]) -> Cause:
    pair = row["arm"], row["baseline"]
    same_blocks, shown = row["identical_blocks"] == 1, row["verdict"] in ("higher", "lower")
    for arm in pair:
        # A memory without notes still sends its seeds, and what those are shown to do is a finding.
        if is_empty(arms[arm]) and (same_blocks or not shown):
            return Cause("empty memory", arm)
    if row["verdict"] == "withheld":
        return commonest_fault(*(of_kind(arms[arm], METRICS[row["metric"]][0]) for arm in pair))
    # To send an unrelated question nothing is how a selector avoids a leak, so that is a result.
    if same_blocks and (shown or row["metric"] != "leakage"):
        return Cause("same blocks", row["arm"])
    return Cause()


def _reader_fault(table: pd.DataFrame, arms: Mapping[str, pd.DataFrame]) -> str:
    for arm, row in over_none(table, "accuracy").items():
        if kind_of(arm) == "oracle" and row["verdict"] in ("cannot tell", "lower") and row["estimate"] < _LEAST_GAIN:
            unaided = of_kind(arms["none" + variant_of(arm)], "relevant")["score"].mean()
            return "easy questions" if unaided > 1 - _LEAST_GAIN else "reader"
    return ""


def over_none(differences: pd.DataFrame, metric: str) -> dict[str, Row]:
    return over(differences, metric, "none")


def over(differences: pd.DataFrame, metric: str, baseline: str) -> dict[str, Row]:
    """Each arm's difference from the arm of this kind in its own variant, whichever way round it was declared."""
    found: dict[str, Row] = {}
    for row in differences[differences["metric"] == metric].to_dict("records"):
        if row["arm"] == baseline + variant_of(row["baseline"]):
            row |= {
                "arm": row["baseline"],
                "baseline": row["arm"],
                "verdict": _OPPOSITE.get(row["verdict"], row["verdict"]),
            }
            row |= {"estimate": -row["estimate"], "low": -row["high"], "high": -row["low"]}
        if row["baseline"] == baseline + variant_of(row["arm"]):
            found.setdefault(row["arm"], row)
    return found


def _pairs(arms: list[str]) -> Iterator[tuple[str, str]]:
    """Every arm against no memory, then against the whole memory, or with neither against the first arm. A
    budgeted arm also meets its controls at the same budget.

    Where memories were built in several ways (`full@variant`), that is done within each variant, and then
    each arm is compared across them.
    """
    kinds = list(dict.fromkeys(arm.partition("@")[0] for arm in arms))
    variants = list(dict.fromkeys(variant_of(arm) for arm in arms))
    baselines = [name for name in ("none", "full") if name in kinds] or kinds[:1]
    within = [(kind, base) for i, base in enumerate(baselines) for kind in kinds if kind not in baselines[: i + 1]]
    for kind in (kind for kind in kinds if kind.startswith("budgeted-")):
        rivals = (kind.replace("budgeted", control) for control in ("random", "retrieval"))
        within += [(kind, rival) for rival in rivals if rival in kinds and (rival, kind) not in within]
    yield from ((kind + variant, base + variant) for variant in variants for kind, base in within)
    for earlier, later in combinations(variants, 2):
        yield from ((kind + later, kind + earlier) for kind in kinds if kind != "none")
