"""Tables as people read them: a title, rounded figures and a note, for the terminal and for Markdown."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from attractor.analysis.reading import points
from attractor.analysis.scores import STATUSES

Row = Mapping[Any, Any]


@dataclass(frozen=True)
class Sheet:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def markdown(self) -> str:
        lines = [self.header, ["---"] * len(self.header), *self.rows]
        table = "\n".join(f"| {' | '.join(map(markdown_text, line))} |" for line in lines)
        return f"## {markdown_text(self.title)}\n\n{table}\n\n{markdown_text(self.note)}".strip()


def markdown_text(text: str) -> str:
    return re.sub(r"([\\`*_<>|&~$]|\](?=[(\[]))", r"\\\1", text)


def sheet(title: str, table: pd.DataFrame, cells: Mapping[str, Callable[[Row], str]], note: str = "") -> Sheet:
    """Columns in which no row has a figure are left out."""
    columns = {name: [cell(row) for row in table.to_dict("records")] for name, cell in cells.items()}
    columns = {name: values for name, values in columns.items() if set(values) != {"-"}}
    return Sheet(title, list(columns), list(zip(*columns.values(), strict=True)), note)


def figure(column: str, style: str = "") -> Callable[[Row], str]:
    return lambda row: "-" if pd.isna(row[column]) else format(row[column], style)


def _rate(metric: str) -> Callable[[Row], str]:
    def cell(row: Row) -> str:
        mean, low, high = (100 * row[metric + part] for part in ("", "_low", "_high"))
        return "-" if pd.isna(mean) else f"{mean:.1f} [{low:.1f}, {high:.1f}]"

    return cell


def _span(row: Row, low: str, high: str) -> str:
    return f"[{points(row[low])}, {points(row[high])}]"


def sheets(tables: Mapping[str, pd.DataFrame]) -> list[Sheet]:
    arms, statuses = tables["arms"], tables["statuses"]
    made = []
    if arms["accuracy_questions"].any():
        made.append(_help(arms))
    if arms["leakage_questions"].any():
        made.append(_leakage(arms))
    if not tables["differences"].empty:
        made.append(_differences(tables["differences"]))
    cells = {name: figure(name) for name in ("arm", "planned", *STATUSES)}
    made.append(sheet("Answers", statuses, cells, "An open answer cut at the length limit is still scored."))
    return [*made, builds_sheet(tables["builds"])]


def builds_sheet(builds: pd.DataFrame) -> Sheet:
    return sheet("Memory builds", builds, {name.replace("_", " "): figure(name) for name in builds.columns})


def _help(arms: pd.DataFrame) -> Sheet:
    cells = {
        "arm": figure("arm"),
        "accuracy %": _rate("accuracy"),
        "P(right option) %": _rate("p_right"),
        "block tokens": figure("relevant_block_tokens", ".0f"),
        "histories": figure("accuracy_histories"),
        "questions": figure("accuracy_questions"),
    }
    return sheet("Help, on relevant questions", arms, cells, "95% Wilson intervals, clustered by history.")


def _leakage(arms: pd.DataFrame) -> Sheet:
    cells = {
        "arm": figure("arm"),
        "leakage %": _rate("leakage"),
        "histories leaked": lambda row: f"{row['histories_leaked']} of {row['leakage_histories']}",
        "given a block": figure("leakage_given_block", ".0%"),
        "block tokens": figure("unrelated_block_tokens", ".0f"),
        "answer tokens": figure("answer_tokens", ".0f"),
        "cut": figure("share_cut", ".0%"),
    }
    note = (
        f"{arms['leakage_questions'].max()} questions. Every arm is scored against the same memories, "
        "so only the excess over none is due to the block."
    )
    return sheet("Leakage, on unrelated questions", arms, cells, note)


def _differences(differences: pd.DataFrame) -> Sheet:
    cells: dict[str, Callable[[Row], str]] = {
        "metric": lambda row: str(row["metric"]).replace("p_right", "P(right)"),
        "comparison": lambda row: f"{row['arm']} - {row['baseline']}",
        "points": lambda row: f"{points(row['estimate'])} {_span(row, 'low', 'high')}" if row["questions"] else "-",
        "worst case": lambda row: _span(row, "worst_low", "worst_high") if row["lost"] else "-",
        "verdict": figure("verdict"),
    }
    note = "95% t intervals on history means, with a floor on the width."
    if differences["lost"].any():
        note += " The worst case sets every unscored answer to 0 or to 1."
    return sheet("Paired differences", differences, cells, note)
