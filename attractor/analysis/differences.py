"""The table of paired differences: which arms are compared, and each comparison's verdict."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import combinations
from typing import Any

import pandas as pd

from attractor.analysis.arms import OWN, ArmInfo, Arms, info_of
from attractor.analysis.causes import Cause, commonest_fault, empty_share
from attractor.analysis.intervals import holm
from attractor.analysis.metrics import METRICS
from attractor.analysis.paired import comparison
from attractor.analysis.scores import of_kind
from attractor.analysis.sheets import Row

# A metric, an arm and its baseline.
Contrast = tuple[str, str, str]

# A reader that the exact evidence is not shown to help, and helps by less than this, cannot use a memory either.
_LEAST_GAIN = 0.15
# Chance is 50% at most, so a reader that is right more often than this is not guessing.
_NEAR_CHANCE = 0.7
_OPPOSITE = {"higher": "lower", "lower": "higher"}
_COLUMNS = [
    *("metric", "arm", "baseline", "estimate", "low", "high", "p", "histories", "questions", "deviation"),
    *("worst_low", "worst_high", "lost", "identical_blocks", "shared_questions", "declared", "p_holm", "verdict"),
    *Cause._fields,
]


def difference_table(scores: Mapping[str, pd.DataFrame], family: Sequence[Contrast]) -> pd.DataFrame:
    """`scores` is by arm."""
    arms = Arms({arm: info_of(rows) for arm, rows in scores.items()})
    usual = [(metric, *pair) for metric in METRICS for pair in _pairs(arms)]
    contrasts = dict.fromkeys([*family, *(c for c in usual if (c[0], c[2], c[1]) not in family)])
    found = {}
    for metric, arm, baseline in contrasts:
        kind, column, *_ = METRICS[metric]
        first, second = of_kind(scores[arm], kind), of_kind(scores[baseline], kind)
        if (metric, arm, baseline) in family or first[column].notna().any() or (column == "score" and len(first)):
            found[metric, arm, baseline] = comparison(first, second, column)
    adjusted = dict(zip(family, holm([found[contrast].scored.p for contrast in family]), strict=True))
    # Missing answers must not be able to change an adjusted verdict either.
    cautious = dict(zip(family, holm([found[contrast].largest_p for contrast in family]), strict=True))
    rows = []
    for contrast, result in found.items():
        verdict = result.verdict(of_leaks=contrast[0] == "leakage")
        if contrast in family and verdict in ("higher", "lower") and cautious[contrast] >= 0.05:
            verdict = "cannot tell" if adjusted[contrast] >= 0.05 else "withheld"
        row = {
            **dict(zip(("metric", "arm", "baseline"), contrast, strict=True)),
            **asdict(result.scored),
            **{"worst_low": result.lowest.estimate, "worst_high": result.highest.estimate, "lost": result.lost},
            **{"identical_blocks": result.identical_blocks, "shared_questions": result.shared_questions},
            **{"declared": contrast in family, "p_holm": adjusted.get(contrast), "verdict": verdict},
        }
        cause = _cause(row, scores)
        rows.append(row | cause._asdict() | ({"verdict": "withheld"} if cause.cause else {}))
    table = pd.DataFrame(rows, columns=_COLUMNS)
    if cause_of_all := _reader_fault(table, scores, arms):
        oracles = [arm for arm, info in arms.items() if info.control == "oracle"]
        unclear = (table["metric"] == "accuracy") & (table["verdict"] == "cannot tell")
        unclear &= ~table["arm"].isin(oracles) & ~table["baseline"].isin(oracles)
        table.loc[unclear, ["verdict", "cause"]] = "withheld", cause_of_all
    return table


def _cause(row: dict[str, Any], scores: Mapping[str, pd.DataFrame]) -> Cause:
    pair = {arm: of_kind(scores[arm], METRICS[row["metric"]].kind) for arm in (row["arm"], row["baseline"])}
    same_blocks, shown = row["identical_blocks"] == 1, row["verdict"] in ("higher", "lower")
    for arm, rows in pair.items():
        # A memory without notes still sends its seeds, and what those are shown to do is a finding.
        if empty_share(scores[arm]) > 0.5 and (same_blocks or not shown):
            return Cause("empty memory", arm)
        # To see no leak in the first words of most answers says little.
        if row["metric"] == "leakage" and row["verdict"] != "higher" and rows["provisional"].mean() > 0.5:
            return Cause("truncated", arm)
    if row["verdict"] == "withheld":
        return commonest_fault(*pair.values())
    # To send an unrelated question nothing is how a selector avoids a leak, so that is a result. Equal blocks under
    # two prompts are a comparison of the prompts.
    one_prompt = len({info_of(scores[arm]).prompt for arm in pair}) == 1
    if same_blocks and one_prompt and (shown or row["metric"] != "leakage"):
        return Cause("same blocks", row["arm"])
    return Cause()


def _reader_fault(table: pd.DataFrame, scores: Mapping[str, pd.DataFrame], arms: Arms) -> str:
    for arm, row in over(table, "accuracy", arms.none_of).items():
        if (
            arms[arm].control == "oracle"
            and row["verdict"] in ("cannot tell", "lower")
            and row["estimate"] < _LEAST_GAIN
        ):
            aided, unaided = (of_kind(scores[name], "relevant")["score"].mean() for name in (arm, row["baseline"]))
            return "easy questions" if unaided > 1 - _LEAST_GAIN else "reader" if aided < _NEAR_CHANCE else ""
    return ""


def over(differences: pd.DataFrame, metric: str, baseline_of: Callable[[str], str | None]) -> dict[str, Row]:
    """Each arm's difference from its own baseline, whichever way round it was declared."""
    found: dict[str, Row] = {}
    for row in differences[differences["metric"] == metric].to_dict("records"):
        if row["arm"] == baseline_of(row["baseline"]):
            row |= {
                "arm": row["baseline"],
                "baseline": row["arm"],
                "verdict": _OPPOSITE.get(row["verdict"], row["verdict"]),
            }
            row |= {"estimate": -row["estimate"], "low": -row["high"], "high": -row["low"]}
        if row["baseline"] == baseline_of(row["arm"]):
            found.setdefault(row["arm"], row)
    return found


def _pairs(arms: Arms) -> list[tuple[str, str]]:
    """Within each variant, and then each arm across the variants. A pair stands once, whichever way round."""
    pairs: list[tuple[str, str | None]] = []
    for variant in dict.fromkeys(info.variant for info in arms.values()):
        pairs += _within(Arms({arm: info for arm, info in arms.items() if info.variant == variant}))
    for earlier, later in combinations(arms, 2):
        alike = arms[earlier]._replace(variant=arms[later].variant) == arms[later]
        pairs += [(later, earlier)] if alike and arms[later].control != "none" else []
    distinct: dict[frozenset[str], tuple[str, str]] = {}
    for arm, baseline in pairs:
        if baseline and baseline != arm:
            distinct.setdefault(frozenset((arm, baseline)), (arm, baseline))
    return list(distinct.values())


def _within(arms: Arms) -> Iterator[tuple[str, str | None]]:
    """Every arm against its `none`, against Attractor's whole memory and against its own system's, and with none of
    those against the first arm. Then systems against each other and against `random`, at each budget."""
    first, variant = next(iter(arms)), next(iter(arms.values())).variant
    full = arms.find(ArmInfo(OWN, variant=variant))
    yield from ((arm, arms.none_of(arm)) for arm in arms)
    yield from ((arm, full) for arm, info in arms.items() if info.control != "none")
    yield from ((arm, arms.whole_of(arm)) for arm in arms)
    if not (full or arms.none_of(first)):
        yield from ((arm, first) for arm in arms)
    for arm, info in arms.items():
        if info.budget and not info.control:
            yield arm, arms.find(info._replace(control="random"))
    views = ("full-guarded", "notes-only", "map-only", "map-and-notes")
    rivals = [arm for arm, info in arms.items() if not info.control and info.system not in views]
    for earlier, later in combinations(rivals, 2):
        if arms[earlier].budget == arms[later].budget:
            # A baseline is taken away from a memory, and not the other way round.
            yield (earlier, later) if arms[later].system in ("transcript", "retrieval") else (later, earlier)
    yield from ((arm, arms.find(ArmInfo("none", None, variant, "none"))) for arm in arms if arms[arm].control == "none")
