"""What a stored study shows: its tables, the same as people read them, and their reading."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from attractor.analysis.context_sheets import context_sheets
from attractor.analysis.dynamics import dynamics_reading, dynamics_sheet, dynamics_table
from attractor.analysis.headline import Answer, headline
from attractor.analysis.leg_sheets import leg_reading, leg_sheets
from attractor.analysis.legs import leg_tables
from attractor.analysis.noise import noise_tables
from attractor.analysis.reading import reading
from attractor.analysis.report.stored import Stored
from attractor.analysis.sheets import Sheet, builds_sheet
from attractor.analysis.tables import study_tables


@dataclass(frozen=True)
class Findings:
    """`n` and `models` go with every table."""

    study: Stored
    tables: dict[str, pd.DataFrame]
    sheets: Sequence[Sheet]
    headline: Sequence[Answer]
    reading: Sequence[str]
    n: str

    @property
    def models(self) -> str:
        return "; ".join(f"{role}: {names}" for role, names in self.study.manifest.roles.items())

    @property
    def title(self) -> str:
        manifest = self.study.manifest
        return manifest.name + (f", shard {manifest.shard.index} of {manifest.shard.of}" if manifest.shard else "")


def findings(study: Stored) -> Findings:
    manifest, scores, settings = study.manifest, study.scores, study.manifest.config
    recorded = {"builds": manifest.builds, "judge": manifest.judge}
    tables = {name: pd.DataFrame(list(rows)).convert_dtypes() for name, rows in recorded.items() if rows}
    answers: Sequence[Answer] = ()
    if settings.kind == "context":
        family = [(contrast.metric, contrast.arm, contrast.baseline) for contrast in settings.family]
        tables = study_tables(scores, family, settings.margin / 100) | tables
        sheets, lines, answers = context_sheets(tables), reading(tables), headline(tables)
        asked = scores.drop_duplicates(["history", "question"])["kind"].value_counts().sort_index()
        counts = {f"{kind} questions": count for kind, count in asked.items()}
        counts["replicates"] = scores["replicate"].nunique()
    elif settings.kind == "dynamics":
        tables = {"dynamics": dynamics_table(scores)} | tables
        sheets = [dynamics_sheet(tables["dynamics"]), builds_sheet(tables["builds"])]
        lines, counts = dynamics_reading(tables["dynamics"]), {"builds of each": scores["build"].nunique()}
    else:
        tables = leg_tables(scores) | (noise_tables(scores, settings.difference) if settings.kind == "noise" else {})
        sheets, lines = leg_sheets(tables), leg_reading(tables)
        counts = {"conversations": len(scores.drop_duplicates(["history", "conversation"]))}
        counts |= {"summaries of each": scores["summary"].nunique(), "replicates": scores["replicate"].nunique()}
    n = "; ".join(f"{name}: {count}" for name, count in {"histories": scores["history"].nunique(), **counts}.items())
    lines += [*_cautions(study, tables), *manifest.cautions, *manifest.failures]
    return Findings(study, tables, sheets, answers, lines, n)


def _cautions(study: Stored, tables: Mapping[str, pd.DataFrame]) -> Iterator[str]:
    if study.manifest.shard:
        yield "This is one shard. For the study's tables, give the folders of all its shards to `attractor report`."
    if "builds" in tables and (failed := tables["builds"]["failed"].sum()):
        yield f"{failed} requests of the build drew no valid reply, so the memories lack their part."
    if "judge" in tables and not tables["judge"]["passed"].all():
        yield "The judge failed its trial, so it scored nothing: leaks are scored by code, as without a judge."
    elif "judge" in tables:
        yield "The judge scored leaks, and the open answers that code cannot check."
