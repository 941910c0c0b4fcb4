"""A finished run, and writing it to the study's folder.

Nothing outside `cache/` and `logs/` is written before a run's calls are done, so a failed run keeps the
last results.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from attractor.analysis.report.findings import Findings, findings
from attractor.analysis.report.stored import SCORE_COLUMNS, Manifest, read_study, scores_hash
from attractor.design.design import Design
from attractor.files.tables import write_table
from attractor.files.writing import write_lines, write_text
from attractor.systems.own.frozen import Frozen, write_memory
from attractor.updates.measures import summary_record


@dataclass(frozen=True)
class Results:
    """`reader_calls` is what a context study would cost with another reader."""

    design: Design
    folder: Path
    findings: Findings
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


def write_scores(folder: Path, manifest: Manifest, records: Iterable[Mapping[str, Any]]) -> None:
    columns = list(SCORE_COLUMNS[manifest.config.kind])
    rows = [[record.get(name) for name in columns] for record in records]
    write_table(folder / "scores.csv", pd.DataFrame(rows, columns=columns, dtype=object))
    write_text(folder / "manifest.json", manifest.as_json(scores=scores_hash(folder)))


def report(folder: Path) -> Findings:
    """The report is made from the files as written, just as `attractor report` would make it."""
    from attractor.analysis.report.files import write_report  # Matplotlib need not be in memory while the study runs.

    found = findings(read_study(folder))
    write_report(found, folder)
    return found
