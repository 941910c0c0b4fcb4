"""What a stored study shows: its tables, the same as people read them, and their reading."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from attractor.analysis.arms import Arms
from attractor.analysis.breakdowns import cost_rows
from attractor.analysis.context_sheets import context_sheets
from attractor.analysis.decision import Decision, decision
from attractor.analysis.gates import Gate, exit_status, gate_sentence
from attractor.analysis.headline import Answer, headline
from attractor.analysis.methods import Methods, methods
from attractor.analysis.reading import reading
from attractor.analysis.report.health import health_check
from attractor.analysis.report.stored import COSTS_FILE, Stored, records
from attractor.analysis.sheets import Sheet, builds_sheet
from attractor.analysis.tables import study_tables
from attractor.updates.dynamics import dynamics_reading, dynamics_sheet, dynamics_table
from attractor.updates.energy import energy_table
from attractor.updates.headline import update_decision, update_headline
from attractor.updates.leg_sheets import leg_reading, leg_sheets
from attractor.updates.legs import leg_tables
from attractor.updates.noise import noise_tables


@dataclass(frozen=True)
class Findings:
    """`n` and `models` go with every table."""

    study: Stored
    tables: dict[str, pd.DataFrame]
    sheets: Sequence[Sheet]
    health: list[str]
    headline: Sequence[Answer]
    decision: Decision | None
    reading: list[str]
    n: str
    methods: Methods

    @property
    def models(self) -> str:
        return "; ".join(f"{role}: {names}" for role, names in self.study.manifest.roles.items())

    @property
    def about(self) -> str:
        return f"n ({self.n}). Models ({self.models})."

    @property
    def stance(self) -> str:
        """The decision in a few words."""
        assert self.decision is not None
        words = {"ship": "Ship it", "wait": "Do not ship yet", "stop": "Do not ship"}
        words["careful"] = "Fit to ship, if you accept what this study cannot rule out"
        if self.study.manifest.config.kind != "context":
            words = {"ship": "Which to use", "wait": "No choice yet", "stop": "None is fit to use"}
        return words[self.decision.stance]

    @property
    def gates(self) -> list[str]:
        return list(map(gate_sentence, self.tables["gates"].to_dict("records"))) if "gates" in self.tables else []

    @property
    def exit_status(self) -> int:
        return exit_status(self.tables["gates"]["verdict"]) if "gates" in self.tables else 0

    @property
    def title(self) -> str:
        manifest = self.study.manifest
        return manifest.name + (f", shard {manifest.shard.index} of {manifest.shard.of}" if manifest.shard else "")


def findings(study: Stored) -> Findings:
    manifest, scores, settings = study.manifest, study.scores, study.manifest.config
    recorded = {"builds": manifest.builds, "judge": manifest.judge}
    tables = {name: pd.DataFrame(list(rows)).convert_dtypes() for name, rows in recorded.items() if rows}
    histories = scores["history"].nunique()
    method, answers, advice = methods(settings.kind, histories), [], None
    if settings.kind == "context":
        family = [(contrast.metric, contrast.arm, contrast.baseline) for contrast in settings.family]
        gates = []
        for gate in () if manifest.shard else settings.gates:
            margin = settings.margin if gate.margin is None else gate.margin
            gates.append(Gate(gate.metric, gate.arm, gate.baseline, margin / 100))
        tables = study_tables(scores, family, settings.margin / 100, study.labels, gates) | tables
        if costs := list(cost_rows(list(records(study.folder / COSTS_FILE)), tables["arms"], Arms.of(tables["arms"]))):
            tables["costs"] = pd.DataFrame(costs)
        sheets, lines, answers = context_sheets(tables, method), reading(tables), headline(tables)
        advice = None if manifest.shard else decision(tables, settings.margin / 100)
        asked = scores.drop_duplicates(["history", "question"])["kind"].value_counts().sort_index()
        counts = {f"{kind} questions": count for kind, count in asked.items()}
        builds = scores["build"].nunique()
        counts |= {"builds": builds} if builds > 1 else {}
        counts["replicates"] = scores["replicate"].nunique() // builds
    elif settings.kind == "dynamics":
        tables = {"dynamics": dynamics_table(scores)} | tables
        sheets = [dynamics_sheet(tables["dynamics"]), builds_sheet(tables["builds"])]
        lines, counts = dynamics_reading(tables["dynamics"]), {"builds of each": scores["build"].nunique()}
    else:
        tables = leg_tables(scores) | (noise_tables(scores, settings.difference) if settings.kind == "noise" else {})
        tables["energy"] = energy_table(scores)
        sheets, lines, answers = leg_sheets(tables, method), leg_reading(tables), update_headline(tables)
        advice = None if manifest.shard else update_decision(tables)
        counts = {"conversations": len(scores.drop_duplicates(["history", "conversation"]))}
        counts |= {"summaries of each": scores["summary"].nunique(), "replicates": scores["replicate"].nunique()}
    n = "; ".join(f"{name}: {count}" for name, count in {"histories": histories, **counts}.items())
    return Findings(study, tables, sheets, health_check(study, tables), answers, advice, lines, n, method)
