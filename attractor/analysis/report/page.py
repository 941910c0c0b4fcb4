"""`report.html`: one page that needs no other file and no network."""

import base64
from collections.abc import Sequence
from functools import cache
from typing import Any

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined

from attractor.analysis.arms import Arms
from attractor.analysis.moves import memory_baselines
from attractor.analysis.report.browser import browser
from attractor.analysis.report.downloads import named, picture_files, sheet_files
from attractor.analysis.report.drawing import Picture
from attractor.analysis.report.findings import Findings
from attractor.analysis.report.glossary import described
from attractor.analysis.report.stored import records
from attractor.analysis.sheets import Sheet, figure, sheet
from attractor.analysis.tables import final_scores

_MOST_PEOPLE = 500


@cache
def _templates() -> Environment:
    loader = PackageLoader(__package__)
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    templates.filters["base64"] = lambda content: base64.b64encode(content).decode()
    templates.filters["present"] = lambda sections: {name: title for name, title in sections.items() if title}
    templates.globals |= {"named": named, "sheet_files": sheet_files, "picture_files": picture_files}
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return templates


def render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(**values)


def study_page(found: Findings, pictures: Sequence[Picture]) -> str:
    values: dict[str, object] = {"arms": {}, "people": [], "browser": None}
    if found.study.manifest.config.kind == "context":
        study, arms = found.study, Arms.of(found.tables["arms"])
        people = [_people(found.tables["histories"], metric, found.about) for metric in ("accuracy", "leakage")]
        answers = records(study.folder / "answers.jsonl")
        values = {
            "arms": {arm: described(info) for arm, info in arms.items()},
            "people": [grid for grid in people if grid["rows"]],
            "browser": browser(final_scores(study.scores, study.labels), memory_baselines(arms), answers),
        }
    return render("study.html", title=found.title, found=found, pictures=pictures, **values)


def beside_page(studies: Sequence[Findings], sheets: Sequence[Sheet], pictures: Sequence[Picture]) -> str:
    return render("beside.html", title="Studies side by side", studies=studies, sheets=sheets, pictures=pictures)


def _people(table: pd.DataFrame, metric: str, about: str) -> dict[str, Any]:
    grid = table.pivot(index="history", columns="arm", values=metric)[table["arm"].unique()].dropna(how="all")
    rows = [(name, [None if pd.isna(v) else v for v in values]) for name, *values in grid.itertuples()]
    cells = {"person": figure("the person")} | {arm: figure(arm, ".0%") for arm in grid.columns}
    printed = sheet(f"{metric.capitalize()} per person", grid.rename_axis("the person").reset_index(), cells)
    shown = {"metric": metric, "arms": list(grid.columns), "rows": rows[:_MOST_PEOPLE], "total": len(rows)}
    return shown | {"files": sheet_files(f"{metric}-per-person", printed, about)}
