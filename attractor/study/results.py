"""A finished run, and writing it to the study's folder.

Nothing outside `cache/` and `logs/` is written before a run's calls are done, so a failed run keeps the
last results.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from attractor.analysis.scores import read_scores
from attractor.analysis.sheets import Sheet, markdown_text
from attractor.files.tables import write_table
from attractor.files.writing import write_text
from attractor.study.design import Design
from attractor.study.manifest import manifest
from attractor.study.memories import Frozen, write_memory
from attractor.study.records import summary_record


@dataclass(frozen=True)
class Results:
    """`reader_calls` is what a context study would cost with another reader."""

    design: Design
    folder: Path
    title: str
    tables: dict[str, pd.DataFrame]
    sheets: Sequence[Sheet]
    reading: Sequence[str]
    reader_calls: int = 0


def write_memories(folder: Path, frozen: Frozen) -> None:
    written = {key.path(folder): memory for key, memory in frozen.memories.items()}
    for path, memory in written.items():
        write_memory(path, memory)
    for path in set((folder / "memories").rglob("*.json")) - set(written):
        path.replace(folder / "cache" / f"unused-{path.parent.name}-{path.name}")
    summaries = {
        (memory.history, memory.build, step.conversation): summary_record(
            memory.history, memory.models["summary"], memory.build, step
        )
        for memory in frozen.memories.values()
        for step in memory.steps
        if step.summary
    }
    write_lines(folder / "summaries.jsonl", summaries.values())


def write_lines(path: Path, records: Iterable[Mapping[str, Any]]) -> None:
    write_text(path, "".join(json.dumps(record) + "\n" for record in records))


def write_scores(folder: Path, records: Iterable[Mapping[str, Any]], columns: Mapping[str, str]) -> pd.DataFrame:
    """Returns the scores as read back, so that tables depend on nothing but that file."""
    rows = [[record.get(name) for name in columns] for record in records]
    write_table(folder / "scores.csv", pd.DataFrame(rows, columns=list(columns), dtype=object))
    return read_scores(folder / "scores.csv", columns)


def write_results(results: Results, models: Mapping[str, Any], frozen: Frozen | None = None) -> Results:
    folder = results.folder
    for path in (folder / "tables").glob("*.csv"):
        if path.stem not in results.tables:
            path.replace(folder / "cache" / f"unused-{path.name}")
    for name, table in results.tables.items():
        write_table(folder / "tables" / f"{name}.csv", table)
    write_text(folder / "report.md", _report(results))
    write_text(folder / "manifest.json", json.dumps(manifest(results.design, models, frozen), indent=1) + "\n")
    return results


def _report(results: Results) -> str:
    parts = [
        f"# {markdown_text(results.title)}",
        markdown_text(results.design.config.description),
        "\n".join(f"- {markdown_text(line)}" for line in results.reading),
        *(sheet.markdown() for sheet in results.sheets),
        markdown_text(results.design.card.credit),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"
