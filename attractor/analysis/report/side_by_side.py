"""Several studies side by side. Nothing is pooled: their questions and readers may differ."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import pandas as pd
from matplotlib.figure import Figure

from attractor.analysis.headline import memories_over_none
from attractor.analysis.report.drawing import Picture, forest, picture
from attractor.analysis.report.findings import Findings
from attractor.analysis.sheets import Sheet
from attractor.digest import digest

_MOST_LINES = 40


def beside_sheets(studies: Sequence[Findings]) -> list[Sheet]:
    """Tables of one title become one, in which rows of one name follow each other."""
    described = [[found.title, found.n, found.models, _memories(found)] for found in studies]
    note = "Two studies used the same builds of Attractor's own memory only if that hash is the same."
    made = [Sheet("Studies", ["study", "n", "models", "hash of its memories"], described, note)]
    for title in dict.fromkeys(sheet.title for found in studies for sheet in found.sheets):
        alike = [(found.title, sheet) for found in studies for sheet in found.sheets if sheet.title == title]
        columns = list(dict.fromkeys(column for _, sheet in alike for column in _columns(sheet)))
        header, rows = [name for name, _ in columns], []
        for name, sheet in alike:
            for row in sheet.rows:
                cells = dict(zip(_columns(sheet), row, strict=True))
                rows.append([name, *(cells.get(column, "-") for column in columns)])
        names = 3 if header[0] == "metric" else 2
        order = list(dict.fromkeys(tuple(row[1:names]) for row in rows))
        rows.sort(key=lambda row: order.index(tuple(row[1:names])))
        notes = {name: sheet.note for name, sheet in alike}
        shared = len(set(notes.values())) == 1
        note = alike[0][1].note if shared else " ".join(f"{name}: {note}" for name, note in notes.items())
        made.append(replace(alike[0][1], header=["study", *header], rows=rows, note=note, source=None))
    return made


def _columns(sheet: Sheet) -> list[tuple[str, int]]:
    """Each heading, with how often it has come before, since a heading may repeat."""
    return [(name, list(sheet.header[:place]).count(name)) for place, name in enumerate(sheet.header)]


def _memories(found: Findings) -> str:
    held = found.study.manifest.model_dump().get("memories", {})
    built = {name: entry["snapshots"] for name, entry in held.items() if entry["models"]}
    return digest(built) if built else "-"


def beside_figures(studies: Sequence[Findings]) -> Iterator[Picture]:
    def lines(metric: str) -> pd.DataFrame:
        rows = [
            {**row, "arm": arm, "study": found.title}
            for found in studies
            if found.study.manifest.config.kind == "context"
            for arm, row in memories_over_none(found.tables, metric).items()
            if row["verdict"] != "withheld"
        ]
        return pd.DataFrame(sorted(rows, key=lambda row: row["arm"])[:_MOST_LINES])

    panels = {metric: rows for metric in ("accuracy", "leakage") if len(rows := lines(metric))}

    def draw(figure: Figure) -> None:
        grid = figure.subplots(len(panels), squeeze=False, height_ratios=[len(rows) + 1 for rows in panels.values()])
        for axes, (metric, rows) in zip(grid[:, 0], panels.items(), strict=True):
            forest(axes, list(rows["arm"] + ", " + rows["study"]), rows.to_dict("records"))
            axes.set_xlabel(f"{metric.capitalize()} over none, points")

    if panels:
        caption = "Each memory against none, in each study, with 95% intervals. Filled marks were declared."
        yield picture(
            "studies", caption, sum(0.8 + 0.2 * len(rows) for rows in panels.values()), draw, pd.concat(panels.values())
        )
