"""A study's folder: where it goes by default, and claiming it for one run."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from attractor.analysis.report.stored import FORMAT, Shard, read_manifest
from attractor.design.design import Design
from attractor.errors import AttractorError
from attractor.models.journal import Journal
from attractor.models.ledger import Ledger
from attractor.progress import progress, spending
from attractor.tasks.early_stop import EarlyStop
from attractor.tasks.monitor import MONITORS, Monitor, Trouble
from attractor.tasks.run import RUNS, Run


def default_folder(name: str, reader: str | None = None, shard: Shard | None = None) -> Path:
    suffix = "--" + re.sub(r"[^\w.]+", "-", reader)[-100:] if reader else ""
    return Path("studies") / (f"{name}{suffix}" + (f"--shard-{shard.index}-of-{shard.of}" if shard else ""))


def missing_notice(what: str, reasons: Sequence[str]) -> list[str]:
    """One line with the count and the first reason, or no line if nothing is missing."""
    if not reasons:
        return []
    return [f"Missing {what}: {len(reasons)}. {reasons[0].rstrip('.')}. Once that is mended, a rerun asks for them."]


@dataclass(frozen=True)
class Workspace:
    """A claimed folder. `config` is the path that tasks are given, and `format` that of the folder as it was found."""

    folder: Path
    monitor: Monitor
    config: str
    format: int
    progress: Callable[[str, int], AbstractContextManager[Callable[[], None]]]

    @property
    def name(self) -> str:
        return str(self.folder.resolve())

    def missing(self, what: str) -> list[str]:
        return missing_notice(what, list(self.monitor.failures.values()))


def new_run(design: Design, folder: Path) -> Run:
    """With its systems loaded. The config's default folder is searched too, so another reader gets the same blocks."""
    defaults = (default_folder(design.name), default_folder(design.name, shard=design.shard))
    run = Run(design, list(dict.fromkeys((folder, *defaults))))
    _ = run.systems, run.builds
    return run


@contextmanager
def claim(folder: Path, design: Design, run: Run | None = None) -> Iterator[Workspace]:
    """Refuses a folder that holds other things, one from a newer version, and one in use."""
    lock, found = folder / "cache" / "study.lock", FORMAT
    ours = lock.with_suffix(".format")
    if (folder / "manifest.json").exists():
        found = _checked_format(folder, design.shard)
    elif not ours.exists() and any((folder / name).exists() for name in _OUTPUTS):
        raise AttractorError(f"{folder} holds files that a study would overwrite. Name another folder with --out.")
    elif ours.exists() and ours.read_text().strip() == "1":
        found = 1
    lock.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(lock).acquire(timeout=0)
    except Timeout:
        raise AttractorError(f"Another study is running in {folder}.") from None
    with held:
        ours.write_text(f"{found}\n")
        config = design.config
        limit = math.inf if config.spend_limit is None else config.spend_limit
        ledger = Ledger(folder / "cache", limit, config.cost)
        monitor = Monitor(Journal(ledger), Trouble(EarlyStop("answer_tokens" in config.model_fields_set)))
        shown = partial(progress, note=lambda: spending(ledger.spent()))
        with opened(Workspace(folder, monitor, str(design.path), found, shown), run) as space:
            yield space


@contextmanager
def opened(space: Workspace, run: Run | None = None) -> Iterator[Workspace]:
    """Lets the tasks find the run by its folder."""
    MONITORS[space.name] = space.monitor
    if run:
        RUNS[space.name], run.monitor = run, space.monitor
    try:
        yield space
    finally:
        del MONITORS[space.name]
        RUNS.pop(space.name, None)


_OUTPUTS = (
    "answers.jsonl",
    "costs.jsonl",
    "criteria.jsonl",
    "figures",
    "junit.xml",
    "memories",
    "recalls.jsonl",
    "report.html",
    "report.md",
    "scores.csv",
    "summaries.jsonl",
    "tables",
    "updates.jsonl",
)


def _checked_format(folder: Path, shard: Shard | None) -> int:
    try:
        manifest = read_manifest(folder)
    except AttractorError as error:
        raise AttractorError(f"{error} Name another folder with --out.") from None
    if (held := manifest.shard) != shard:
        what = f"shard {held.index}/{held.of}" if held else "a whole study"
        raise AttractorError(f"{folder} holds {what}, which this run would overwrite. Name another folder with --out.")
    return manifest.format
