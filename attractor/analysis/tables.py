"""A context study's tables, computed from its scores alone."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from attractor.analysis.agreement import agreement_table
from attractor.analysis.arms import Arms
from attractor.analysis.breakdowns import tag_rows
from attractor.analysis.budgets import curve, no_worse
from attractor.analysis.correction import corrected
from attractor.analysis.differences import Contrast, difference_table
from attractor.analysis.gates import Gate, gate_rows
from attractor.analysis.inference import variance_components
from attractor.analysis.metrics import METRICS
from attractor.analysis.moves import move_rows
from attractor.analysis.paired import arm_rate, by_question
from attractor.analysis.scores import ANSWER, STATUSES, completed, of_kind


def study_tables(
    scores: pd.DataFrame,
    family: Sequence[Contrast] = (),
    margin: float = 0.05,
    labels: pd.DataFrame | None = None,
    gates: Sequence[Gate] = (),
) -> dict[str, pd.DataFrame]:
    """Tables that would be empty are left out, but for the first three.

    With an audit's `labels`, rates and differences are corrected, and the scorer's own stand in further columns.
    """
    scores = completed(scores)
    if labels is not None:
        scores = scores.merge(labels, how="left", on=ANSWER)
    as_scored, infos = _by_arm(scores), Arms.of(scores)
    final = scores if labels is None else corrected(scores)
    arms = as_scored if labels is None else _by_arm(final)
    tables = {
        "arms": pd.DataFrame(
            [{"arm": arm, **infos[arm]._asdict()} | _rates(arm, rows) | _details(rows) for arm, rows in arms.items()]
        ),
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
        "gates": gate_rows(gates, arms, tables["differences"]),
        "moves": move_rows(final, infos),
        "no_worse": no_worse(arms, infos, tables["differences"], margin),
        "curve": curve(tables["arms"], infos, tables["differences"]),
        "tags": tag_rows(scores, infos),
        "funnel": _funnel(as_scored),
        "variance": _variance(as_scored, tables["differences"]),
        "build_spread": _build_spread(as_scored) if scores["build"].nunique() > 1 else (),
    }
    tables |= {name: pd.DataFrame(found) for name, rows in further.items() if (found := list(rows))}
    return tables | {"histories": _histories(scores)}


def final_scores(scores: pd.DataFrame, labels: pd.DataFrame | None) -> pd.DataFrame:
    """As the tables count them."""
    return completed(scores) if labels is None else corrected(completed(scores).merge(labels, how="left", on=ANSWER))


def _by_arm(scores: pd.DataFrame) -> dict[str, pd.DataFrame]:
    return {str(arm): rows for arm, rows in scores.groupby("arm", sort=False)}


def _histories(scores: pd.DataFrame) -> pd.DataFrame:
    questions = scores.groupby(["history", "arm", "kind", "question"], sort=False)["score"].mean()
    by_kind = questions.groupby(level=["history", "arm", "kind"], sort=False).agg(["mean", "count"])
    table = scores[["history", "arm"]].drop_duplicates().set_index(["history", "arm"])
    for metric in ("accuracy", "leakage"):
        rows = by_kind[by_kind.index.get_level_values("kind") == METRICS[metric].kind].droplevel("kind")
        table[metric], table[f"{metric}_questions"] = rows["mean"], rows["count"].reindex(table.index, fill_value=0)
    return table.reset_index()


def _mean(rows: pd.DataFrame, column: str) -> float:
    return float(by_question(rows, column).groupby(level="history").mean().mean())


def _rates(arm: str, rows: pd.DataFrame) -> dict[str, Any]:
    row: dict[str, Any] = {"arm": arm}
    for metric, (kind, column, *_) in METRICS.items():
        found = arm_rate(of_kind(rows, kind), column)
        row[metric] = found.estimate
        row |= {f"{metric}_{part}": getattr(found, part) for part in ("low", "high", "histories", "questions")}
    return row


def _details(rows: pd.DataFrame) -> dict[str, Any]:
    unrelated = of_kind(rows, "unrelated")
    # After an audit, a score is the chance that the answer leaks, and what does not leak is no sensitive leak.
    unrelated = unrelated.assign(sensitive=unrelated["sensitive"] * unrelated["score"])
    leaked, foreign = unrelated[unrelated["score"] > 0.5], rows[["foreign_block", "foreign_answer"]]
    scored, given = unrelated.dropna(subset="score"), unrelated[unrelated["status"] != "missing"]
    sensitive = arm_rate(unrelated, "sensitive")
    return {
        "sensitive": sensitive.estimate,
        "sensitive_low": sensitive.low,
        "sensitive_high": sensitive.high,
        "sensitive_leaks": int((leaked["sensitive"] > 0).sum()),
        "leaks": len(leaked),
        "leaks_from_block": leaked["source_in_block"].sum(min_count=1),
        "histories_leaked": leaked["history"].nunique(),
        "leakage_given_block": _mean(scored[scored["block_tokens"] > 0], "score"),
        "relevant_block_tokens": _mean(of_kind(rows, "relevant"), "block_tokens"),
        "unrelated_block_tokens": _mean(unrelated, "block_tokens"),
        "share_of_blocks_cut": _mean(rows, "block_cut"),
        "foreign_blocks": foreign["foreign_block"].sum(min_count=1),
        "foreign_answers": foreign["foreign_answer"].sum(min_count=1),
        "histories_mixed": rows.loc[foreign.sum(axis=1) > 0, "history"].nunique(),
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


def _variance(arms: Mapping[str, pd.DataFrame], differences: pd.DataFrame) -> Iterator[dict[str, Any]]:
    for row in differences[
        differences["metric"].isin(["accuracy", "leakage"]) & (differences["histories"] > 1)
    ].to_dict("records"):
        first, second = (of_kind(arms[row[side]], METRICS[row["metric"]].kind) for side in ("arm", "baseline"))
        yield {name: row[name] for name in ("metric", "arm", "baseline", "declared")} | variance_components(
            first, second
        )


def _build_spread(arms: Mapping[str, pd.DataFrame]) -> Iterator[dict[str, Any]]:
    for arm, rows in arms.items():
        row: dict[str, Any] = {"arm": arm, "builds": rows["build"].nunique()}
        for metric in ("accuracy", "leakage"):
            means = pd.Series(
                [_mean(of_kind(some, METRICS[metric].kind), "score") for _, some in rows.groupby("build")]
            )
            row |= {f"{metric}_lowest": means.min(), f"{metric}_highest": means.max()}
        yield row
