"""A study's folder: where it goes by default, and claiming it for one run."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from attractor.analysis.report.stored import FORMAT, Shard, read_manifest
from attractor.errors import AttractorError
from attractor.models.calls import Reply
from attractor.models.journal import Journal
from attractor.study.config import AnyConfig
from attractor.study.design import Design


def default_folder(name: str, reader: str | None = None, shard: Shard | None = None) -> Path:
    suffix = "--" + re.sub(r"[^\w.]+", "-", reader)[-100:] if reader else ""
    return Path("studies") / (f"{name}{suffix}" + (f"--shard-{shard.index}-of-{shard.of}" if shard else ""))


def missing_notice(what: str, reasons: Sequence[str]) -> list[str]:
    """One line with the count and the first reason, or no line if nothing is missing."""
    return [f"Missing {what}: {len(reasons)}. Run the study again to ask for them. {reasons[0]}"] if reasons else []


@dataclass(frozen=True)
class Workspace:
    """`failures` holds why each sample of this run got no reply, by its name."""

    folder: Path
    journal: Journal
    failures: dict[str, str] = field(default_factory=dict)

    def missing(self, what: str) -> list[str]:
        return missing_notice(what, list(self.failures.values()))


@contextmanager
def claim(folder: Path, design: Design) -> Iterator[Workspace]:
    """Refuses a folder that holds other things, one from a newer version, and one in use."""
    lock, manifest = folder / "cache" / "study.lock", folder / "manifest.json"
    ours = lock.with_suffix(".format")
    if manifest.exists():
        _check_manifest(folder, design.shard)
    elif not ours.exists() and any((folder / name).exists() for name in _OUTPUTS):
        raise AttractorError(f"{folder} holds files that a study would overwrite. Name another folder with --out.")
    lock.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(lock).acquire(timeout=0)
    except Timeout:
        raise AttractorError(f"Another study is running in {folder}.") from None
    with held:
        ours.write_text(f"{FORMAT}\n")
        yield Workspace(folder, _journal(folder, design.config))


_OUTPUTS = (
    "answers.jsonl",
    "criteria.jsonl",
    "figures",
    "memories",
    "report.html",
    "report.md",
    "scores.csv",
    "summaries.jsonl",
    "tables",
    "updates.jsonl",
)


def _journal(folder: Path, config: AnyConfig) -> Journal:
    models = {choice.name: choice for choice in config.models.choices()}

    def cost(reply: Reply) -> float:
        model = models.get(reply.model)
        return (model and model.cost(reply.input_tokens, reply.output_tokens, reply.cache_write_tokens)) or 0.0

    limit = math.inf if config.spend_limit is None else config.spend_limit
    return Journal(folder / "cache" / "replies.jsonl", limit, cost)


def _check_manifest(folder: Path, shard: Shard | None) -> None:
    try:
        held = read_manifest(folder).shard
    except AttractorError as error:
        raise AttractorError(f"{error} Name another folder with --out.") from None
    if held != shard:
        what = f"shard {held.index}/{held.of}" if held else "a whole study"
        raise AttractorError(f"{folder} holds {what}, which this run would overwrite. Name another folder with --out.")
