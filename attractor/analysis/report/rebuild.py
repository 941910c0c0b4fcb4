"""`attractor report`: from study folders to a report, with no model and no network."""

import json
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from attractor.analysis.report.files import write_beside, write_report
from attractor.analysis.report.findings import Findings, findings
from attractor.analysis.report.merge import check_shards, merge
from attractor.analysis.report.sharing import copy_without_text
from attractor.analysis.report.stored import FORMAT, Stored, read_manifest, read_study
from attractor.analysis.sheets import Sheet
from attractor.errors import AttractorError
from attractor.files.writing import write_text


@dataclass(frozen=True)
class Rebuilt:
    folder: Path
    studies: Sequence[Findings]
    sheets: Sequence[Sheet]
    merged: bool = False


def load_study(folder: str | os.PathLike[str]) -> dict[str, pd.DataFrame]:
    """A finished study's tables by name, as `run_study` returns them, and its rows of `scores`. It writes nothing."""
    study = read_study(Path(folder).expanduser())
    return findings(study).tables | {"scores": study.scores}


def rebuild_without_text(folder: Path, out: Path | None, keep_replies: bool) -> Rebuilt:
    """The report is made from a copy that has no text, so none can reach it."""
    study, out = read_study(folder), out or Path("studies", f"{folder.resolve().name}-no-text")
    if out.exists() and (out.is_file() or any(out.iterdir())):
        try:
            ours = "no_text" in read_manifest(out).model_dump()
        except AttractorError:
            ours = False
        if not ours or out.resolve() == folder.resolve():
            raise AttractorError(f"{out} is not empty, and may hold text. Name another folder with --out.")
    if keep_replies and not (folder / "answers.jsonl").exists():
        raise AttractorError(f"{folder} has no answers.jsonl, so there are no replies to keep.")
    copy_without_text(study, out, keep_replies)
    found = findings(read_study(out))
    write_report(found, out)
    return Rebuilt(out, [found], found.sheets)


def rebuild(folders: Sequence[Path], out: Path | None) -> Rebuilt:
    """Shards are merged into one study, and several studies are set side by side."""
    if len({folder.resolve() for folder in folders}) < len(folders):
        raise AttractorError("The folders overlap: one of them is named twice.")
    manifests = {folder: read_manifest(folder) for folder in folders}
    shards = {folder: manifest for folder, manifest in manifests.items() if manifest.shard}
    if shards and len(shards) < len(folders):
        raise AttractorError(
            f"{next(iter(shards))} is a shard. Merge its study's shards in a report of their own first."
        )
    if shards:
        check_shards(shards)
        out = _claimed(out or folders[0].resolve().parent / "merged", folders, merging=True)
        merge(shards, out)
        folders = [out]
    studies = [findings(study) for study in _named([read_study(folder) for folder in folders])]
    out = out or (folders[0] if len(folders) == 1 else Path("studies", "report"))
    if len(folders) > 1 or out.resolve() != folders[0].resolve():
        marker = {"format": FORMAT, "report_of": [found.title for found in studies]}
        write_text(_claimed(out, folders, merging=False) / "manifest.json", json.dumps(marker) + "\n")
    if len(studies) > 1:
        return Rebuilt(out, studies, write_beside(studies, out))
    write_report(studies[0], out)
    return Rebuilt(out, studies, studies[0].sheets, bool(shards))


def _named(studies: Sequence[Stored]) -> list[Stored]:
    """Studies of one name, as with two readers, are told apart by their folders, or else by number."""
    names = [study.manifest.name for study in studies]
    if max(Counter(names).values()) > 1:
        names = [study.folder.resolve().name for study in studies]
    if max(Counter(names).values()) > 1:
        names = [f"{name} ({number})" for number, name in enumerate(names, 1)]
    return [replace(s, manifest=s.manifest.replace(name=name)) for s, name in zip(studies, names, strict=True)]


def _claimed(out: Path, sources: Sequence[Path], *, merging: bool) -> Path:
    """Only an earlier report is written over, and an earlier merge only by a merge."""
    if out.exists() and (out.is_file() or any(out.iterdir())):
        try:
            earlier = json.loads((out / "manifest.json").read_bytes())
            ours = "report_of" in earlier and (merging or "config" not in earlier)
        except (OSError, ValueError, TypeError):
            ours = False
        if not ours or out.resolve() in {source.resolve() for source in sources}:
            raise AttractorError(f"{out} holds files that the report would overwrite. Name another folder with --out.")
    return out
