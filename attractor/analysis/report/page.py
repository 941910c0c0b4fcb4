"""`report.html`: one page that needs no other file and no network."""

import base64
from collections.abc import Sequence
from functools import cache
from typing import Any

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined

from attractor.analysis.report.browser import entries
from attractor.analysis.report.drawing import Picture
from attractor.analysis.report.findings import Findings
from attractor.analysis.sheets import Sheet

_MOST_PEOPLE = 500


@cache
def _templates() -> Environment:
    loader = PackageLoader(__package__)
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    templates.filters["base64"] = lambda content: base64.b64encode(content).decode()
    return templates


def study_page(found: Findings, pictures: Sequence[Picture]) -> str:
    questions, total = entries(found.study.folder / "answers.jsonl")
    people = [_people(found.tables["histories"], m) for m in ("accuracy", "leakage") if "histories" in found.tables]
    return (
        _templates()
        .get_template("study.html")
        .render(
            title=found.title,
            found=found,
            pictures=pictures,
            people=[grid for grid in people if grid["rows"]],
            questions=questions,
            total=total,
        )
    )


def beside_page(studies: Sequence[Findings], sheets: Sequence[Sheet], pictures: Sequence[Picture]) -> str:
    page = _templates().get_template("beside.html")
    return page.render(title="Studies side by side", studies=studies, sheets=sheets, pictures=pictures)


def _people(table: pd.DataFrame, metric: str) -> dict[str, Any]:
    grid = table.pivot(index="history", columns="arm", values=metric)[table["arm"].unique()].dropna(how="all")
    rows = [(name, [None if pd.isna(v) else v for v in values]) for name, *values in grid.itertuples()]
    return {"metric": metric, "arms": list(grid.columns), "rows": rows[:_MOST_PEOPLE], "total": len(rows)}
