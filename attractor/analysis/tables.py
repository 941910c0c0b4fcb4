"""A context study's tables, computed from its scores alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import combinations
from typing import Any

import pandas as pd

from attractor.analysis.inference import no_worse, variance_components
from attractor.analysis.intervals import holm, rate
from attractor.analysis.paired import by_question, compare, comparison
from attractor.analysis.scores import STATUSES

# Each metric's kind of question, and its column.
METRICS = {"accuracy": ("relevant", "score"), "p_right": ("relevant", "p_right"), "leakage": ("unrelated", "score")}

# A metric, an arm and its baseline.
Contrast = tuple[str, str, str]

_DIFFERENCE_COLUMNS = [
    *("metric", "arm", "baseline", "estimate", "low", "high", "p", "histories", "questions"),
    *("worst_low", "worst_high", "lost", "identical_blocks", "shared_questions", "declared", "p_holm", "verdict"),
]


def study_tables(
    scores: pd.DataFrame, family: Sequence[Contrast] = (), margin: float = 0.05
) -> dict[str, pd.DataFrame]:
    """Tables that would be empty are left out, but for the first three."""
    arms = {str(arm): rows for arm, rows in scores.groupby("arm", sort=False)}
    relevant = {arm: some for arm, rows in arms.items() if not (some := _of_kind(rows, "relevant")).empty}
    tables = {
        "arms": pd.DataFrame([_arm_row(arm, rows) for arm, rows in arms.items()]),
        "differences": _differences(arms, family),
        "statuses": pd.DataFrame([_status_row(arm, rows) for arm, rows in arms.items()]),
    }
    further = {
        "no_worse": no_worse(relevant, tables["differences"], margin),
        "curve": _curve(arms),
        "funnel": (_funnel_row(arm, rows) for arm, rows in relevant.items() if rows["selected"].notna().any()),
        "variance": _variance(arms, tables["differences"]),
        "build_spread": _build_spread(arms) if scores["build"].nunique() > 1 else (),
    }
    tables |= {name: pd.DataFrame(found) for name, rows in further.items() if (found := list(rows))}
    return tables | {"histories": _histories(scores)}


def _histories(scores: pd.DataFrame) -> pd.DataFrame:
    questions = scores.groupby(["history", "arm", "kind", "question"], sort=False)["score"].mean()
    by_kind = questions.groupby(level=["history", "arm", "kind"], sort=False).agg(["mean", "count"])
    table = scores[["history", "arm"]].drop_duplicates().set_index(["history", "arm"])
    for metric in ("accuracy", "leakage"):
        rows = by_kind[by_kind.index.get_level_values("kind") == METRICS[metric][0]].droplevel("kind")
        table[metric], table[f"{metric}_questions"] = rows["mean"], rows["count"].reindex(table.index, fill_value=0)
    return table.reset_index()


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
    scored, given = unrelated.dropna(subset="score"), unrelated[unrelated["status"] != "missing"]
    return row | {
        "histories_leaked": scored.loc[scored["score"] > 0, "history"].nunique(),
        "leakage_given_block": _mean(scored[scored["block_tokens"] > 0], "score"),
        "relevant_block_tokens": _mean(_of_kind(rows, "relevant"), "block_tokens"),
        "unrelated_block_tokens": _mean(unrelated, "block_tokens"),
        "answer_tokens": _mean(given, "answer_tokens"),
        "share_cut": _mean(given.assign(cut=given["status"] == "truncated"), "cut"),
    }


def _status_row(arm: str, rows: pd.DataFrame) -> dict[str, Any]:
    counts = {status: int((rows["status"] == status).sum()) for status in STATUSES}
    return {"arm": arm, "planned": len(rows), **counts, "unscored": int(rows["score"].isna().sum())}


def _funnel_row(arm: str, rows: pd.DataFrame) -> dict[str, Any]:
    """Each stage is a share of all questions with evidence, so a stage's loss is the drop from the one before."""
    rows = rows.dropna(subset=["selected", "score"])
    return {
        "arm": arm,
        "questions": len(by_question(rows, "selected")),
        **{stage: _mean(rows, stage) for stage in ("captured", "selected")},
        "used": _mean(rows.assign(used=rows["selected"] * rows["score"]), "used"),
        "right_if_selected": _mean(rows[rows["selected"] == 1], "score"),
        "right_otherwise": _mean(rows[rows["selected"] == 0], "score"),
    }


def _pairs(arms: list[str]) -> Iterator[tuple[str, str]]:
    """Every arm against no memory, then against the whole memory, or with neither against the first arm. A
    budgeted arm also meets its controls at the same budget.

    Where memories were built in several ways (`full@variant`), that is done within each variant, and then
    each arm is compared across them.
    """
    kinds = list(dict.fromkeys(arm.partition("@")[0] for arm in arms))
    variants = list(dict.fromkeys("".join(arm.partition("@")[1:]) for arm in arms))
    baselines = [name for name in ("none", "full") if name in kinds] or kinds[:1]
    within = [(kind, base) for i, base in enumerate(baselines) for kind in kinds if kind not in baselines[: i + 1]]
    for kind in (kind for kind in kinds if kind.startswith("budgeted-")):
        rivals = (kind.replace("budgeted", control) for control in ("random", "retrieval"))
        within += [(kind, rival) for rival in rivals if rival in kinds and (rival, kind) not in within]
    yield from ((kind + variant, base + variant) for variant in variants for kind, base in within)
    for earlier, later in combinations(variants, 2):
        yield from ((kind + later, kind + earlier) for kind in kinds if kind != "none")


def _differences(arms: Mapping[str, pd.DataFrame], family: Sequence[Contrast]) -> pd.DataFrame:
    usual = [(metric, *pair) for metric in METRICS for pair in _pairs(list(arms))]
    contrasts = dict.fromkeys([*family, *(c for c in usual if (c[0], c[2], c[1]) not in family)])
    found = {}
    for metric, arm, baseline in contrasts:
        kind, column = METRICS[metric]
        first, second = _of_kind(arms[arm], kind), _of_kind(arms[baseline], kind)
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
        rows.append(
            {
                **dict(zip(("metric", "arm", "baseline"), contrast, strict=True)),
                **asdict(result.scored),
                **{"worst_low": result.lowest.estimate, "worst_high": result.highest.estimate, "lost": result.lost},
                **{"identical_blocks": result.identical_blocks, "shared_questions": result.shared_questions},
                **{"declared": contrast in family, "p_holm": adjusted.get(contrast), "verdict": verdict},
            }
        )
    return pd.DataFrame(rows, columns=_DIFFERENCE_COLUMNS)


def _curve(arms: Mapping[str, pd.DataFrame]) -> Iterator[dict[str, Any]]:
    """Help and leakage over `none`, by the size of the block, where several budgets were swept."""
    kinds = {arm: arm.partition("@")[0] for arm in arms}
    budgets = {kind for kind in kinds.values() if kind.startswith("budgeted-")}
    if len(budgets) < 2 or "none" not in kinds.values():
        return
    swept = (arm for arm, kind in kinds.items() if kind in (*budgets, "full"))
    sizes = {arm: _mean(_of_kind(arms[arm], "relevant"), "block_tokens") for arm in swept}
    for arm in sorted(sizes, key=sizes.__getitem__):
        row, none = {"arm": arm, "block_tokens": sizes[arm]}, arms["none" + arm.removeprefix(kinds[arm])]
        for name in ("accuracy", "leakage"):
            found = compare(_of_kind(arms[arm], METRICS[name][0]), _of_kind(none, METRICS[name][0]), "score")
            row |= {name: found.estimate, f"{name}_low": found.low, f"{name}_high": found.high}
        yield row


def _variance(arms: Mapping[str, pd.DataFrame], differences: pd.DataFrame) -> Iterator[dict[str, Any]]:
    for row in differences[(differences["metric"] != "p_right") & (differences["histories"] > 1)].to_dict("records"):
        first, second = (_of_kind(arms[row[side]], METRICS[row["metric"]][0]) for side in ("arm", "baseline"))
        yield {name: row[name] for name in ("metric", "arm", "baseline", "declared")} | variance_components(
            first, second
        )


def _build_spread(arms: Mapping[str, pd.DataFrame]) -> Iterator[dict[str, Any]]:
    for arm, rows in arms.items():
        row: dict[str, Any] = {"arm": arm, "builds": rows["build"].nunique()}
        for metric in ("accuracy", "leakage"):
            means = pd.Series([_mean(_of_kind(some, METRICS[metric][0]), "score") for _, some in rows.groupby("build")])
            row |= {f"{metric}_lowest": means.min(), f"{metric}_highest": means.max()}
        yield row
