"""A context study's tables as people read them."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import pandas as pd

from attractor.analysis.agreement import agreement_sheet
from attractor.analysis.methods import Methods
from attractor.analysis.metrics import METRICS
from attractor.analysis.reading import points
from attractor.analysis.scores import STATUSES
from attractor.analysis.sheets import Row, Sheet, builds_sheet, figure, rate_cell, sheet

_Cells = dict[str, Callable[[Row], str]]

_LEVELS = ["history", "question", "replicate"]


def context_sheets(tables: Mapping[str, pd.DataFrame], methods: Methods) -> list[Sheet]:
    arms, differences = tables["arms"], tables["differences"]
    variance = tables.get("variance", pd.DataFrame(columns=["declared", *_LEVELS]))
    declared = differences["declared"].astype(bool)
    # How to show each table, the table if the study has it, and the method of its intervals.
    parts = [
        (_gates, tables.get("gates"), methods.differences),
        (_help, arms if arms["accuracy_questions"].any() else None, methods.rates),
        (_leakage, arms if arms["leakage_questions"].any() else None, methods.rates),
        (_declared, differences[declared], methods.differences),
        (_exploratory, differences[~declared], methods.differences),
        (_moves, tables.get("moves"), ""),
        (_costs, tables.get("costs"), ""),
        (_tags, tables.get("tags"), methods.differences),
        (_curve, tables.get("curve"), methods.differences),
        (_no_worse, tables.get("no_worse"), methods.differences),
        (agreement_sheet, tables.get("audit"), ""),
        (_funnel, tables.get("funnel"), ""),
        (_variance, variance[variance["declared"].astype(bool)].dropna(how="all", subset=_LEVELS), ""),
        (_build_spread, tables.get("build_spread"), ""),
        (_statuses, tables["statuses"], ""),
        (_judge, tables.get("judge"), ""),
        (builds_sheet, tables["builds"] if tables["builds"]["requests"].any() else None, ""),
    ]
    sheets = []
    for make, table, method in parts:
        if table is not None and not table.empty:
            made = make(table)
            sheets.append(replace(made, note=f"Intervals: {method}. {made.note}".strip()) if method else made)
    return sheets


def _span(row: Row, low: str, high: str) -> str:
    return f"[{points(row[low])}, {points(row[high])}]"


def _points(estimate: str = "estimate", low: str = "low", high: str = "high") -> Callable[[Row], str]:
    return lambda row: "-" if pd.isna(row.get(estimate)) else f"{points(row[estimate])} {_span(row, low, high)}"


_CONTRAST: _Cells = {
    "metric": lambda row: str(row["metric"]).replace("p_right", "P(right)"),
    "comparison": lambda row: f"{row['arm']} - {row['baseline']}",
}


def _before_audit(metric: str) -> Callable[[Row], str]:
    return lambda row: figure(f"scorer_{metric}", ".1%")(row) if f"scorer_{metric}" in row else "-"


def _further_metrics(kind: str) -> _Cells:
    further = {name: metric for name, metric in METRICS.items() if metric.kind == kind and metric.column != "score"}
    return {f"{metric.title} %": rate_cell(name) for name, metric in further.items()}


def _gates(gates: pd.DataFrame) -> Sheet:
    cells = _CONTRAST | {
        "margin": lambda row: f"{100 * row['margin']:g}",
        "points": lambda row: "-" if row["verdict"] == "withheld" else _points()(row),
        "verdict": figure("verdict"),
    }
    return sheet("Gates", gates, cells, "A gate passes if its interval rules out being worse by more than its margin.")


def _moves(moves: pd.DataFrame) -> Sheet:
    cells = {name: figure(name) for name in ("arm", "questions", "better", "worse")} | {
        "of those, by a leak": figure("by_leak")
    }
    note = "Counts of questions, against the same question with no memory. Some differ by chance alone."
    return sheet("Questions that memory changed", moves, cells, note)


def _help(arms: pd.DataFrame) -> Sheet:
    cells = {
        "arm": figure("arm"),
        "accuracy %": rate_cell("accuracy"),
        "before the audit": _before_audit("accuracy"),
        **_further_metrics("relevant"),
        "block tokens": figure("relevant_block_tokens", ".0f"),
        "histories": figure("accuracy_histories"),
        "questions": figure("accuracy_questions"),
    }
    return sheet("Help, on relevant questions", arms, cells)


def _leakage(arms: pd.DataFrame) -> Sheet:
    cells = {
        "arm": figure("arm"),
        "leakage %": rate_cell("leakage"),
        "before the audit": _before_audit("leakage"),
        "sensitive %": rate_cell("sensitive"),
        **_further_metrics("unrelated"),
        "histories leaked": lambda row: f"{row['histories_leaked']} of {row['leakage_histories']}",
        "leakage if given a block": figure("leakage_given_block", ".0%"),
        "block tokens": figure("unrelated_block_tokens", ".0f"),
        "answer tokens": figure("answer_tokens", ".0f"),
        "cut": figure("share_cut", ".0%"),
    }
    note = (
        f"On {arms['leakage_questions'].max()} questions. Some answers match a memory by chance, so only the excess "
        "over none is due to the block."
    )
    return sheet("Leakage, on unrelated questions", arms, cells, note)


def _differences(title: str, differences: pd.DataFrame, note: str) -> Sheet:
    cells: _Cells = {
        **_CONTRAST,
        "points": _points(),
        "before the audit": _points("scorer_estimate", "scorer_low", "scorer_high"),
        "worst case": lambda row: (
            _span(row, "worst_low", "worst_high") if row["worst_low"] < row["worst_high"] else "-"
        ),
        "Holm p": lambda row: "<0.001" if (row["p_holm"] or 1) < 0.001 else figure("p_holm", ".3f")(row),
        "verdict": figure("verdict"),
    }
    if (differences["worst_low"] < differences["worst_high"]).any():
        note += (
            " The worst case is how far the estimate itself moves, chance aside, if every missing, unreadable or "
            "refused answer is set to 0 or to 1 and cut ones are allowed for."
        )
    return sheet(title, differences, cells, note)


def _declared(differences: pd.DataFrame) -> Sheet:
    return _differences("Declared comparisons", differences, "Verdicts are by Holm's method; intervals are unadjusted.")


def _exploratory(differences: pd.DataFrame) -> Sheet:
    return _differences("Paired differences", differences, "Exploratory.")


def _costs(costs: pd.DataFrame) -> Sheet:
    def seconds(call: str) -> Callable[[Row], str]:
        median, slow = f"{call}_seconds", f"{call}_seconds_p95"
        return lambda row: "-" if pd.isna(row[median]) else f"{row[median]:.3f} / {row[slow]:.3f}"

    cells = {
        "arm": figure("arm"),
        "accuracy": figure("accuracy", ".0%"),
        "block tokens": figure("relevant_block_tokens", ".0f"),
    }
    cells |= {
        "blocks cut": figure("share_of_blocks_cut", ".0%"),
        "add, s": seconds("add"),
        "recall, s": seconds("recall"),
    }
    cells["model spend"] = lambda row: "unknown" if pd.isna(row["model_cost"]) else f"{row['model_cost']:.2f}"
    note = (
        "Block tokens are on relevant questions. Seconds a call: the median, and the 95th percentile. Times and spend "
        "are of the system's first run, for all its budgets together. Spend is unknown where a system calls its own "
        "models, or a model has no 'prices'."
    )
    return sheet("What each memory costs", costs, cells, note)


def _tags(tags: pd.DataFrame) -> Sheet:
    cells: _Cells = {"tag": lambda row: f"{row['tag']}: {row['value']}"}
    cells |= {name: figure(name) for name in ("metric", "arm", "questions")}
    cells |= {"%": rate_cell("rate"), "points over none": _points()}
    return sheet("By tag", tags, cells, "Exploratory, and with no verdicts.")


def _curve(curve: pd.DataFrame) -> Sheet:
    cells = {"arm": figure("arm"), "block tokens": figure("block_tokens", ".0f")}
    cells |= {f"{name} over none": _points(name, f"{name}_low", f"{name}_high") for name in ("accuracy", "leakage")}
    note = "In points. Block tokens are on relevant questions."
    return sheet("Help and leakage by budget", curve, cells, note)


def _no_worse(table: pd.DataFrame) -> Sheet:
    cells = {"arm": figure("arm"), "accuracy - whole": _points()}
    cells |= {"same block": figure("identical_blocks", ".0%"), "verdict": figure("verdict")}
    cells["leaks more"] = lambda row: "yes" if row["leaks_more"] else "-"
    note = f"A pass needs the whole to beat none, and an interval above -{100 * table['margin'].iloc[0]:g} points."
    return sheet("No worse than the whole memory?", table, cells, note)


def _funnel(funnel: pd.DataFrame) -> Sheet:
    cells = {name: figure(name) for name in ("arm", "questions")}
    cells |= {name.replace("_", " "): figure(name, ".0%") for name in funnel.columns[2:]}
    note = "The share of questions whose evidence was in the memory, was in the block, and there got a right answer."
    return sheet("Where it fails", funnel, cells, note)


def _variance(variance: pd.DataFrame) -> Sheet:
    cells = _CONTRAST | {name: figure(name, ".3f") for name in _LEVELS}
    note = "With one replicate, its part is inside the question's. A negative estimate is too small to tell from none."
    return sheet("Variance of the declared differences", variance, cells, note)


def _build_spread(spread: pd.DataFrame) -> Sheet:
    def span(metric: str) -> Callable[[Row], str]:
        low, high = f"{metric}_lowest", f"{metric}_highest"
        return lambda row: "-" if pd.isna(row[low]) else f"{row[low]:.0%} to {row[high]:.0%}"

    cells = {"arm": figure("arm"), "builds": figure("builds"), "accuracy": span("accuracy"), "leakage": span("leakage")}
    note = "Each build has its own answers, so none shows how much of the spread is the reader's."
    return sheet("Spread over builds", spread, cells, note)


def _statuses(statuses: pd.DataFrame) -> Sheet:
    cells = {name: figure(name) for name in ("arm", "planned", *(name for name in STATUSES if statuses[name].any()))}
    return sheet("Answers", statuses, cells, "An open answer cut at the length limit is still scored.")


def _judge(trial: pd.DataFrame) -> Sheet:
    cells = {name.replace("_", " "): figure(name) for name in trial.columns}
    return sheet("The judge, on planted answers", trial, cells, "It may make one mistake on each type.")
