"""Tables as people read them: a title, rounded figures and a note, for the terminal and for Markdown."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from attractor.memory.wording import one_line

Row = Mapping[Any, Any]


@dataclass(frozen=True)
class Sheet:
    """`source` is the table that it was printed from, if there is one."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    source: pd.DataFrame | None = field(default=None, compare=False)

    def markdown(self) -> str:
        lines = [self.header, ["---"] * len(self.header), *self.rows]
        table = "\n".join(f"| {' | '.join(map(markdown_text, line))} |" for line in lines)
        return f"## {markdown_text(self.title)}\n\n{table}\n\n{markdown_text(self.note)}".strip()


def markdown_text(text: str) -> str:
    return re.sub(r"([\\`*_<>|&~$]|\](?=[(\[]))", r"\\\1", one_line(text))


def sheet(title: str, table: pd.DataFrame, cells: Mapping[str, Callable[[Row], str]], note: str = "") -> Sheet:
    """Columns in which no row has a figure are left out."""
    columns = {name: [cell(row) for row in table.to_dict("records")] for name, cell in cells.items()}
    columns = {name: values for name, values in columns.items() if set(values) != {"-"}}
    return Sheet(title, list(columns), list(zip(*columns.values(), strict=True)), note, table)


def figure(column: str, style: str = "") -> Callable[[Row], str]:
    return lambda row: "-" if pd.isna(row[column]) else format(row[column], style)


def rate_cell(name: str, style: str = ".1f") -> Callable[[Row], str]:
    """A percentage with its interval."""

    def cell(row: Row) -> str:
        mean, low, high = (format(100 * row[name + part], style) for part in ("", "_low", "_high"))
        return "-" if pd.isna(row[name]) else f"{mean} [{low}, {high}]"

    return cell


def builds_sheet(builds: pd.DataFrame) -> Sheet:
    return sheet("Memory builds", builds, {name.replace("_", " "): figure(name) for name in builds.columns})
