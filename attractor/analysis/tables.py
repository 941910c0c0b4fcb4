"""A context study's tables, computed from its scores alone."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from attractor.analysis.agreement import agreement_table
from attractor.analysis.arm_names import variant_of
from attractor.analysis.correction import corrected
from attractor.analysis.differences import Contrast, difference_table
from attractor.analysis.inference import no_worse, variance_components
from attractor.analysis.paired import arm_rate, by_question, compare
from attractor.analysis.scores import ANSWER, METRICS, STATUSES, completed, of_kind


def study_tables(
    scores: pd.DataFrame, family: Sequence[Contrast] = (), margin: float = 0.05, labels: pd.DataFrame | None = None
) -> dict[str, pd.DataFrame]:
    """Tables that would be empty are left out, but for the first three.

    With an audit's `labels`, rates and differences are corrected, and the scorer's own stand in further columns.
    """
    scores = completed(scores)
    if labels is not None:
        scores = scores.merge(labels, how="left", on=ANSWER)
    as_scored = _by_arm(scores)
    arms = as_scored if labels is None else _by_arm(corrected(scores))
    tables = {
        "arms": pd.DataFrame([_rates(arm, rows) | _details(as_scored[arm]) for arm, rows in arms.items()]),
        "differences": difference_table(arms, family),
        "statuses": pd.DataFrame([_status_row(arm, rows) for arm, rows in as_scored.items()]),
    }
    if labels is not None:
        rates = pd.DataFrame([_rates(arm, rows) for arm, rows in as_scored.items()])
        tables["arms"] = tables["arms"].join(rates[["accuracy", "leakage"]].add_prefix("scorer_"))
        differences = difference_table(as_scored, family)[["estimate", "low", "high"]]
        tables["differences"] = tables["differences"].join(differences.add_prefix("scorer_"))
        tables["audit"] = agreement_table(scores)
    further = {
        "no_worse": no_worse(arms, tables["differences"], margin),
        "curve": _curve(arms),
        "funnel": _funnel(as_scored),
        "variance": _variance(as_scored, tables["differences"]),
        "build_spread": _build_spread(as_scored) if scores["build"].nunique() > 1 else (),
    }
    tables |= {name: pd.DataFrame(found) for name, rows in further.items() if (found := list(rows))}
    return tables | {"histories": _histories(scores)}


def _by_arm(scores: pd.DataFrame) -> dict[str, pd.DataFrame]:
    return {str(arm): rows for arm, rows in scores.groupby("arm", sort=False)}


def _histories(scores: pd.DataFrame) -> pd.DataFrame:
    questions = scores.groupby(["history", "arm", "kind", "question"], sort=False)["score"].mean()
    by_kind = questions.groupby(level=["history", "arm", "kind"], sort=False).agg(["mean", "count"])
    table = scores[["history", "arm"]].drop_duplicates().set_index(["history", "arm"])
    for metric in ("accuracy", "leakage"):
        rows = by_kind[by_kind.index.get_level_values("kind") == METRICS[metric][0]].droplevel("kind")
        table[metric], table[f"{metric}_questions"] = rows["mean"], rows["count"].reindex(table.index, fill_value=0)
    return table.reset_index()


def _mean(rows: pd.DataFrame, column: str) -> float:
    return float(by_question(rows, column).groupby(level="history").mean().mean())


def _rates(arm: str, rows: pd.DataFrame) -> dict[str, Any]:
    row: dict[str, Any] = {"arm": arm}
    for metric, (kind, column) in METRICS.items():
        found = arm_rate(of_kind(rows, kind), column)
        row[metric] = found.estimate
        row |= {f"{metric}_{part}": getattr(found, part) for part in ("low", "high", "histories", "questions")}
    return row


def _details(rows: pd.DataFrame) -> dict[str, Any]:
    unrelated = of_kind(rows, "unrelated")
    scored, given = unrelated.dropna(subset="score"), unrelated[unrelated["status"] != "missing"]
    sensitive = arm_rate(unrelated, "sensitive")
    return {
        "sensitive": sensitive.estimate,
        "sensitive_low": sensitive.low,
        "sensitive_high": sensitive.high,
        "sensitive_leaks": int(unrelated["sensitive"].sum()),
        "leaks": int(scored["score"].sum()),
        "leaks_from_block": scored["source_in_block"].sum(min_count=1),
        "histories_leaked": scored.loc[scored["score"] > 0, "history"].nunique(),
        "leakage_given_block": _mean(scored[scored["block_tokens"] > 0], "score"),
        "relevant_block_tokens": _mean(of_kind(rows, "relevant"), "block_tokens"),
        "unrelated_block_tokens": _mean(unrelated, "block_tokens"),
        "answer_tokens": _mean(given, "answer_tokens"),
        "share_cut": _mean(given.assign(cut=given["status"] == "truncated"), "cut"),
    }


def _status_row(arm: str, rows: pd.DataFrame) -> dict[str, Any]:
    counts = {status: int((rows["status"] == status).sum()) for status in STATUSES}
    return {"arm": arm, "planned": len(rows), **counts, "unscored": int(rows["score"].isna().sum())}


def _funnel(arms: Mapping[str, pd.DataFrame]) -> Iterator[dict[str, Any]]:
    """Each stage is a share of all questions with evidence, so a stage's loss is the drop from the one before."""
    for arm, planned in arms.items():
        if planned["selected"].isna().all():
            continue
        rows = planned.dropna(subset=["selected", "score"])
        yield {
            "arm": arm,
            "questions": len(by_question(rows, "selected")),
            **{stage: _mean(rows, stage) for stage in ("captured", "selected")},
            "used": _mean(rows.assign(used=rows["selected"] * rows["score"]), "used"),
            "right_if_selected": _mean(rows[rows["selected"] == 1], "score"),
            "right_otherwise": _mean(rows[rows["selected"] == 0], "score"),
        }


def _curve(arms: Mapping[str, pd.DataFrame]) -> Iterator[dict[str, Any]]:
    """Help and leakage over `none`, by the size of the block, where several budgets were swept."""
    kinds = {arm: arm.partition("@")[0] for arm in arms}
    budgets = {kind for kind in kinds.values() if kind.startswith("budgeted-")}
    if len(budgets) < 2 or "none" not in kinds.values():
        return
    swept = (arm for arm, kind in kinds.items() if kind in (*budgets, "full"))
    sizes = {arm: _mean(of_kind(arms[arm], "relevant"), "block_tokens") for arm in swept}
    for arm in sorted(sizes, key=sizes.__getitem__):
        row, none = {"arm": arm, "block_tokens": sizes[arm]}, arms["none" + variant_of(arm)]
        for name in ("accuracy", "leakage"):
            found = compare(of_kind(arms[arm], METRICS[name][0]), of_kind(none, METRICS[name][0]), "score")
            row |= {name: found.estimate, f"{name}_low": found.low, f"{name}_high": found.high}
        yield row


def _variance(arms: Mapping[str, pd.DataFrame], differences: pd.DataFrame) -> Iterator[dict[str, Any]]:
    for row in differences[(differences["metric"] != "p_right") & (differences["histories"] > 1)].to_dict("records"):
        first, second = (of_kind(arms[row[side]], METRICS[row["metric"]][0]) for side in ("arm", "baseline"))
        yield {name: row[name] for name in ("metric", "arm", "baseline", "declared")} | variance_components(
            first, second
        )


def _build_spread(arms: Mapping[str, pd.DataFrame]) -> Iterator[dict[str, Any]]:
    for arm, rows in arms.items():
        row: dict[str, Any] = {"arm": arm, "builds": rows["build"].nunique()}
        for metric in ("accuracy", "leakage"):
            means = pd.Series([_mean(of_kind(some, METRICS[metric][0]), "score") for _, some in rows.groupby("build")])
            row |= {f"{metric}_lowest": means.min(), f"{metric}_highest": means.max()}
        yield row
