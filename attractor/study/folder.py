"""A study's folder: where it goes by default, and claiming it for one run."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from attractor.errors import AttractorError
from attractor.models.calls import Reply
from attractor.models.journal import Journal
from attractor.study.config import AnyConfig

FORMAT = 1


def default_folder(name: str, reader: str | None = None) -> Path:
    suffix = "--" + re.sub(r"[^\w.]+", "-", reader)[-100:] if reader else ""
    return Path("studies") / f"{name}{suffix}"


@dataclass(frozen=True)
class Workspace:
    """`failures` holds why each sample of this run got no reply, by its name."""

    folder: Path
    journal: Journal
    failures: dict[str, str] = field(default_factory=dict)


@contextmanager
def claim(folder: Path, config: AnyConfig) -> Iterator[Workspace]:
    """Refuses a folder that holds other things, one from a newer version, and one in use."""
    lock, manifest = folder / "cache" / "study.lock", folder / "manifest.json"
    ours = lock.with_suffix(".format")
    if manifest.exists():
        _check_manifest(manifest)
    elif not ours.exists() and any((folder / name).exists() for name in _OUTPUTS):
        raise AttractorError(f"{folder} holds files that a study would overwrite. Name another folder with --out.")
    lock.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(lock).acquire(timeout=0)
    except Timeout:
        raise AttractorError(f"Another study is running in {folder}.") from None
    with held:
        ours.write_text(f"{FORMAT}\n")
        yield Workspace(folder, _journal(folder, config))


_OUTPUTS = (
    "answers.jsonl",
    "criteria.jsonl",
    "memories",
    "report.md",
    "scores.csv",
    "summaries.jsonl",
    "tables",
    "updates.jsonl",
)


def _journal(folder: Path, config: AnyConfig) -> Journal:
    models = {choice.name: choice for choice in config.models.choices()}

    def cost(reply: Reply) -> float:
        return (reply.model in models and models[reply.model].cost(reply.input_tokens, reply.output_tokens)) or 0.0

    limit = math.inf if config.spend_limit is None else config.spend_limit
    return Journal(folder / "cache" / "replies.jsonl", limit, cost)


def _check_manifest(path: Path) -> None:
    try:
        manifest = json.loads(path.read_bytes())
        version, _ = manifest["format"], manifest["versions"]["attractor"]
    except (ValueError, KeyError, TypeError):
        raise AttractorError(f"{path} is not a study's manifest. Name another folder with --out.") from None
    if version != FORMAT:
        raise AttractorError(f"{path} is in format {version}, which needs a newer version of Attractor.")
