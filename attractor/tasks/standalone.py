"""The run behind a task: the runner's, or under plain `inspect eval` one made from the task's arguments."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from inspect_ai.model import get_model

from attractor.analysis.arms import OWN
from attractor.design.arms import Arm
from attractor.design.design import Design, load_design
from attractor.errors import AttractorError, suggestion
from attractor.files.bundled import locate
from attractor.models.embedded.catalog import DEFAULT_READER
from attractor.models.journal import Journal
from attractor.models.ledger import Ledger
from attractor.systems.neighbours import Neighbours
from attractor.tasks.monitor import MONITORS, Monitor
from attractor.tasks.recall_solver import all_jobs
from attractor.tasks.recalling import recall_job
from attractor.tasks.run import NOT_RECALLED, RUNS, Run

_NOT_FROZEN = (
    "A model builds the memory of '{}'. Run attractor/recall first, and give both tasks the same -T folder=DIR."
)


def arm_named(run: Run, name: str) -> Arm:
    """A name without its budget stands for the arm at the first budget."""
    arms = {arm.kind: arm for arm in reversed(run.design.arms)} | {arm.plain_name: arm for arm in run.design.arms}
    if name.lower() not in arms:
        raise AttractorError(f"The config has no arm '{name}'. {suggestion(name, arms)}")
    return arms[name.lower()]


def _design(dataset: str | None, arm: str, config: str | None, **settings: Any) -> Design:
    given = {"dataset": str(locate("dataset", dataset, Path()))} if dataset else {}
    if config:
        return load_design(config, changes=given)
    return load_design({"dataset": "personas", "arms": [arm], "models": {"reader": DEFAULT_READER}} | given | settings)


def recalling_run(folder: str, dataset: str | None, arm: str, config: str | None) -> Run:
    if folder not in MONITORS:
        builder = "" if config else str(get_model())
        design = _design(dataset, arm, config, models={"reader": builder, "summary": builder, "update": builder})
        path = Path(folder).expanduser().resolve()
        RUNS[folder] = Run(design, [path], Monitor(Journal(Ledger(path / "cache"))))
    return RUNS[folder]


def answering_run(dataset: str | None, arm: str, config: str | None, folder: str | None) -> Run:
    """With the arm's blocks: frozen ones, or those that no model is needed to make."""
    if folder in MONITORS:
        return RUNS[folder]
    folders = [Path(folder).expanduser().resolve()] if folder else []
    design = _design(dataset, arm, config)
    chosen = arm_named(Run(design, folders), arm)
    run = Run(design, folders, memories=folders[0] if folders and design.needs_build else None)
    run.sources = [chosen.source] if chosen.source else []
    if chosen.source == OWN and design.needs_build and not (run.memories or run.config.memories):
        raise AttractorError(_NOT_FROZEN.format(arm))

    async def recall_all() -> None:
        neighbours = Neighbours()
        for job in all_jobs(run):
            await recall_job(run, job, neighbours, frozen_only=run.systems[job.source, job.variant].uses_builder)

    ThreadPoolExecutor(1).submit(lambda: asyncio.run(recall_all())).result()
    if error := next((given.error for given in run.blocks.values() if given.error), None):
        raise AttractorError(f"{error} {_NOT_FROZEN.format(arm) if error == NOT_RECALLED else ''}".strip())
    return run
