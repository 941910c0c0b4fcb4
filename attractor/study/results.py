"""A finished run, and writing it to the study's folder."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
from inspect_ai.model import Model

from attractor.analysis.reading import reading
from attractor.analysis.scores import COLUMNS, read_scores
from attractor.analysis.sheets import markdown_text, sheets
from attractor.analysis.tables import study_tables
from attractor.files.writing import write_text
from attractor.study.design import Design
from attractor.study.manifest import manifest
from attractor.study.memories import Memory, memory_path, write_memory
from attractor.study.records import builds_table, summary_records


@dataclass(frozen=True)
class Results:
    design: Design
    folder: Path
    title: str
    tables: dict[str, pd.DataFrame]
    reading: list[str]


def write_results(
    folder: Path, design: Design, reader: Model, memories: Mapping[str, Memory], answers: Sequence[Mapping[str, Any]]
) -> Results:
    """Nothing outside `cache/` and `logs/` is written before this, so a failed run keeps the last results."""
    written = {memory_path(folder, name): memory for name, memory in memories.items()}
    for path, memory in written.items():
        write_memory(path, memory)
    for path in set((folder / "memories").glob("*.json")) - set(written):
        path.replace(folder / "cache" / f"unused-{path.name}")
    _write_lines(folder / "summaries.jsonl", summary_records(memories.values()))
    _write_lines(folder / "answers.jsonl", answers)
    _write_table(
        folder / "scores.csv", pd.DataFrame([[a[c] for c in COLUMNS] for a in answers], None, list(COLUMNS), object)
    )

    tables = {**study_tables(read_scores(folder / "scores.csv")), "builds": builds_table(memories.values())}
    for name, table in tables.items():
        _write_table(folder / "tables" / f"{name}.csv", table)
    built_by = sorted({name for memory in memories.values() for name in memory.models.values()})
    title = f"{design.name}: read by {reader}, memories built by {' and '.join(built_by)}"
    results = Results(design, folder, title, tables, [*reading(tables), *_cautions(tables, answers)])
    write_text(folder / "report.md", _report(results))
    write_text(folder / "manifest.json", json.dumps(manifest(design, reader, memories, answers), indent=1) + "\n")
    return results


def _write_lines(path: Path, records: Iterable[Mapping[str, Any]]) -> None:
    write_text(path, "".join(json.dumps(record) + "\n" for record in records))


def _write_table(path: Path, table: pd.DataFrame) -> None:
    write_text(path, table.to_csv(index=False, lineterminator="\n"))


def _cautions(tables: Mapping[str, pd.DataFrame], answers: Sequence[Mapping[str, Any]]) -> list[str]:
    lines = []
    if failed := tables["builds"]["failed"].sum():
        lines.append(f"{failed} requests of the build drew no valid reply, so the memories lack their part.")
    if errors := [answer["error"] for answer in answers if answer["error"]]:
        lines.append(f"{len(errors)} answers are missing; run the study again to ask for them. {errors[0]}")
    return lines


def _report(results: Results) -> str:
    parts = [
        f"# {markdown_text(results.title)}",
        markdown_text(results.design.config.description),
        "\n".join(f"- {markdown_text(line)}" for line in results.reading),
        *(sheet.markdown() for sheet in sheets(results.tables)),
        markdown_text(results.design.card.credit),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"
