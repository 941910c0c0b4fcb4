"""A finished study as its folder holds it. Every report is made from this alone."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import pandas as pd
from pydantic import ConfigDict, ValidationError

from attractor.analysis.scores import ANSWER, COLUMNS, read_scores
from attractor.errors import AttractorError, explain
from attractor.memory.record import Record
from attractor.updates.dynamics import DYNAMICS_COLUMNS
from attractor.updates.legs import GRID_COLUMNS

FORMAT = 2
# Format 1 lacks some columns of a context study's scores.
READABLE_FORMATS = (1, 2)
COSTS_FILE = "costs.jsonl"
AUDIT_FILE = Path("audit", "labels.json")
SCORE_COLUMNS = {"context": COLUMNS, "updates": GRID_COLUMNS, "noise": GRID_COLUMNS, "dynamics": DYNAMICS_COLUMNS}


class Shard(Record):
    """`index` counts from 1."""

    index: int
    of: int


class _Open(Record):
    """Keys that no report needs are kept as they are."""

    model_config = ConfigDict(extra="allow")


class _Contrast(Record):
    metric: str
    arm: str
    baseline: str


class _Gate(_Contrast):
    margin: float | None = None


class _Settings(_Open):
    kind: Literal["context", "updates", "noise", "dynamics"]
    description: str = ""
    family: tuple[_Contrast, ...] = ()
    gates: tuple[_Gate, ...] = ()
    form: str = "choice"
    margin: float = 5
    difference: float = 0.04


class _Dataset(_Open):
    hash: str
    credit: str = ""


class Manifest(_Open):
    """`cautions` concern the whole study, and `failures` this run of it. `builds` and `judge` are the rows of
    the two tables that do not follow from the scores."""

    format: int
    name: str
    config: _Settings
    dataset: _Dataset
    scores: str
    roles: dict[str, str]
    models: dict[str, dict[str, Any]]
    shard: Shard | None = None
    builds: tuple[dict[str, Any], ...] = ()
    judge: tuple[dict[str, Any], ...] = ()
    cautions: tuple[str, ...] = ()
    failures: tuple[str, ...] = ()

    def as_json(self, **more: object) -> str:
        return json.dumps(self.model_dump(mode="json", exclude_unset=True) | more, indent=1) + "\n"


class Label(Record):
    history: str
    question: str
    arm: str
    replicate: int
    label: Literal[0, 1]


class Audit(Record):
    """`scores` is the hash of the scores that the labelled sample was drawn from."""

    format: Literal[2] = 2
    scores: str
    labels: tuple[Label, ...]


@dataclass(frozen=True)
class Stored:
    folder: Path
    manifest: Manifest
    scores: pd.DataFrame
    audit: Audit | None = None

    @cached_property
    def labels(self) -> pd.DataFrame | None:
        """A sample that was drawn from other scores is no fair sample of these."""
        if self.audit is None or self.audit.scores != self.manifest.scores:
            return None
        return pd.DataFrame([label.model_dump() for label in self.audit.labels]).drop_duplicates(ANSWER)


def read_manifest(folder: Path) -> Manifest:
    path = folder / "manifest.json"
    if not path.is_file():
        raise AttractorError(f"{folder} holds no finished study: it has no manifest.json.")
    try:
        content = json.loads(path.read_bytes())
        version = content["format"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise AttractorError(f"{path} is not a study's manifest.") from None
    if version not in READABLE_FORMATS:
        raise AttractorError(f"{path} is in format {version}, which needs a newer version of Attractor.")
    try:
        return Manifest.model_validate(content)
    except ValidationError as error:
        raise AttractorError(f"{path} is not a study's manifest: {explain(error)}.") from None


def read_study(folder: Path, *, audit: bool = True) -> Stored:
    manifest = read_manifest(folder)
    check_scores(folder, manifest)
    scores, path = read_scores(folder / "scores.csv", SCORE_COLUMNS[manifest.config.kind]), folder / AUDIT_FILE
    try:
        labelled = Audit.model_validate_json(path.read_bytes()) if audit and path.exists() else None
    except ValidationError as error:
        raise AttractorError(f"{path} is damaged: {explain(error)}. Read your labels again with --labels.") from None
    return Stored(folder, manifest, scores, labelled)


def scores_hash(folder: Path) -> str:
    """Whatever the line endings, which git may change."""
    return hashlib.sha256((folder / "scores.csv").read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]


def check_scores(folder: Path, manifest: Manifest) -> None:
    """A spreadsheet rounds, reformats ids and drops rows without a word, and the tables would follow."""
    if scores_hash(folder) != manifest.scores:
        raise AttractorError(
            f"{folder / 'scores.csv'} has changed since the study wrote it. Restore it, or run the study again, "
            "which reuses its stored replies."
        )


def records(path: Path) -> Iterator[dict[str, Any]]:
    """The objects of a `.jsonl` file, which a shared folder may lack."""
    if path.exists():
        with path.open("rb") as file:
            for number, line in enumerate(file, 1):
                try:
                    yield from [dict(json.loads(line))] if line.strip() else []
                except (ValueError, TypeError, RecursionError):
                    raise AttractorError(f"{path} is damaged at line {number}.") from None
