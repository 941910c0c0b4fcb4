"""The files that a page offers beside each table and figure. They lie inside the page, so it works alone."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import pandas as pd

from attractor.analysis.report.drawing import Picture
from attractor.analysis.report.latex import latex_figure, latex_table
from attractor.analysis.sheets import Sheet
from attractor.files.tables import table_bytes


class Download(NamedTuple):
    kind: str
    name: str
    media_type: str
    content: bytes


def named(sheets: Sequence[Sheet]) -> dict[str, Sheet]:
    """By a name that serves for its files, its LaTeX label and its link."""
    found: dict[str, Sheet] = {}
    for number, sheet in enumerate(sheets):
        name = "-".join(re.findall(r"[a-z0-9]+", sheet.title.lower()))[:100]
        found[f"{name}-{number}" if name in found else name] = sheet
    return found


def captioned(sheet: Sheet, about: str) -> Sheet:
    return replace(sheet, note=f"{sheet.note} {about}".strip())


def _latex(name: str, text: str) -> Download:
    return Download("LaTeX", f"{name}.tex", "application/x-tex", text.encode(errors="replace"))


def sheet_files(name: str, sheet: Sheet, about: str) -> list[Download]:
    """The CSV has the figures behind the table at full precision, where it comes from one table."""
    table = pd.DataFrame(sheet.rows, columns=list(sheet.header)) if sheet.source is None else sheet.source
    csv = Download("CSV", f"{name}.csv", "text/csv", table_bytes(table))
    return [csv, _latex(name, latex_table(captioned(sheet, about), name))]


def picture_files(picture: Picture) -> list[Download]:
    return [
        Download("SVG", f"{picture.name}.svg", "image/svg+xml", picture.svg),
        Download("PDF", f"{picture.name}.pdf", "application/pdf", picture.pdf),
        Download("CSV", f"{picture.name}.csv", "text/csv", table_bytes(picture.source)),
        _latex(picture.name, latex_figure(picture.name, picture.caption)),
    ]
