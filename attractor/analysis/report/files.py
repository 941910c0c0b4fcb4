"""Writing a report: tables in three formats, figures in two, and the two pages."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import pandas as pd

from attractor.analysis.gates import gate_name, gate_reason
from attractor.analysis.report.context_figures import context_figures
from attractor.analysis.report.downloads import captioned, named
from attractor.analysis.report.drawing import Picture
from attractor.analysis.report.findings import Findings
from attractor.analysis.report.junit import junit
from attractor.analysis.report.latex import latex_table
from attractor.analysis.report.page import beside_page, study_page
from attractor.analysis.report.side_by_side import beside_figures, beside_sheets
from attractor.analysis.sheets import Sheet, markdown_text
from attractor.files.tables import table_bytes
from attractor.files.writing import write_bytes
from attractor.updates.figures import grid_figures, trajectories

_JUNIT = "junit.xml"
# The tables that have intervals.
_RATES = ("arms", "legs")
_DIFFERENCES = ("differences", "no_worse", "curve", "agreement", "tags", "gates", "energy")


def write_report(found: Findings, out: Path) -> None:
    pictures = _pictures(found)
    sheets = [captioned(sheet, found.about) for sheet in found.sheets]
    parts = [f"# {markdown_text(found.title)}", *_summary(found), *(sheet.markdown() for sheet in found.sheets)]
    texts = {"report.md": _joined([*parts, markdown_text(found.study.manifest.dataset.credit)])}
    if "gates" in found.tables:
        rows = found.tables["gates"].to_dict("records")
        texts[_JUNIT] = junit(found.title, [(gate_name(row), row["verdict"], gate_reason(row)) for row in rows])
    _write(out, _described(found), sheets, pictures, texts | {"report.html": study_page(found, pictures)})


def write_beside(studies: Sequence[Findings], out: Path) -> list[Sheet]:
    sheets, pictures = beside_sheets(studies), list(beside_figures(studies))
    stacked: dict[str, list[pd.DataFrame]] = {}
    for found in studies:
        kind = found.study.manifest.config.kind
        for name, table in _described(found).items():
            table.insert(0, "study", found.title)
            stacked.setdefault(name if kind == "context" else f"{kind}_{name}", []).append(table.astype(object))
    parts = ["# Studies side by side", *(sheet.markdown() for sheet in sheets)]
    for found in studies:
        parts += [
            f"## {markdown_text(found.title)}",
            *_summary(found),
            markdown_text(found.study.manifest.dataset.credit),
        ]
    about = " ".join(f"{found.title}: {found.about}" for found in studies)
    described = [sheets[0], *(captioned(sheet, about) for sheet in sheets[1:])]
    texts = {"report.md": _joined(parts), "report.html": beside_page(studies, sheets, pictures)}
    _write(out, {name: pd.concat(tables) for name, tables in stacked.items()}, described, pictures, texts)
    return sheets


def _pictures(found: Findings) -> list[Picture]:
    kind, scores = found.study.manifest.config.kind, found.study.scores
    if kind == "dynamics":
        return [trajectories(scores)]
    return list(context_figures(found.tables) if kind == "context" else grid_figures(scores, found.tables))


def _described(found: Findings) -> dict[str, pd.DataFrame]:
    methods = dict.fromkeys(_RATES, found.methods.rates) | dict.fromkeys(_DIFFERENCES, found.methods.differences)
    if found.study.manifest.config.kind == "noise":
        methods["variance"] = found.methods.rates
    return {
        name: table.assign(n=found.n, interval_method=methods.get(name, "none"), models=found.models)
        for name, table in found.tables.items()
    }


def _summary(found: Findings) -> Iterator[str]:
    if found.decision:
        yield f"**Decision:** {markdown_text(found.decision.text)}"
    yield "\n".join(f"- {markdown_text(line)}" for line in found.gates)
    yield markdown_text(found.study.manifest.config.description)
    yield markdown_text(found.about)
    yield "**Health check**"
    yield "\n".join(f"- {markdown_text(line)}" for line in found.health)
    for answer in found.headline:
        yield f"**{answer.question} {markdown_text(answer.short)}.** {markdown_text(' '.join(answer.evidence))}"
    yield "\n".join(f"- {markdown_text(line)}" for line in found.reading)


def _joined(parts: Sequence[str]) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"


def _write(
    out: Path,
    tables: Mapping[str, pd.DataFrame],
    sheets: Sequence[Sheet],
    pictures: Sequence[Picture],
    texts: Mapping[str, str],
) -> None:
    texts = dict(texts)
    for name, sheet in named(sheets).items():
        texts |= {f"tables/{name}.md": sheet.markdown() + "\n", f"tables/{name}.tex": latex_table(sheet, name)}
    contents = {out / name: text.encode(errors="replace") for name, text in texts.items()}
    contents |= {out / "tables" / f"{name}.csv": table_bytes(table) for name, table in tables.items()}
    for picture in pictures:
        stem = out / "figures" / picture.name
        contents |= {stem.with_suffix(".svg"): picture.svg, stem.with_suffix(".pdf"): picture.pdf}
    for path, content in contents.items():
        write_bytes(path, content)
    # What an earlier report left would pass for a part of this one. It may be the user's, so it is only moved.
    for path in {*out.glob("tables/*.*"), *out.glob("figures/*.*"), *out.glob(_JUNIT)} - set(contents):
        (out / "cache").mkdir(exist_ok=True)
        path.replace(out / "cache" / f"unused-{path.name}")
