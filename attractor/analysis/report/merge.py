"""Putting a study's shards together, into the folder that one run would have written."""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from attractor.analysis.report.stored import Manifest, check_scores, records, scores_hash
from attractor.errors import AttractorError
from attractor.files.writing import write_bytes, write_lines, write_text

_Row = TypeVar("_Row", bound=Mapping[str, Any])

# These may differ from one machine to the next without changing a result.
_LOCAL = ("batch_seconds", "connections", "retries", "spend_limit", "timeout")


def check_shards(shards: Mapping[Path, Manifest]) -> None:
    (first, model), *others = shards.items()
    for folder, manifest in others:
        ours, theirs = _identity(model), _identity(manifest)
        if different := [name for name in {**ours, **theirs} if ours.get(name) != theirs.get(name)]:
            raise AttractorError(f"{first} and {folder} are not shards of one study. They differ in: {different[0]}.")
    seen: dict[int, Path] = {}
    for folder, manifest in shards.items():
        assert manifest.shard is not None
        check_scores(folder, manifest)
        if (other := seen.setdefault(manifest.shard.index, folder)) != folder:
            raise AttractorError(f"{other} and {folder} overlap: both are shard {manifest.shard.index}.")
    assert model.shard is not None
    if absent := [str(index) for index in range(1, model.shard.of + 1) if index not in seen]:
        raise AttractorError(f"Of the study's {model.shard.of} shards, these are missing: {', '.join(absent[:20])}.")


def _identity(manifest: Manifest) -> dict[str, object]:
    content = manifest.model_dump(mode="json")
    return {
        "the number of shards": manifest.shard and manifest.shard.of,
        **{f"the config's '{key}'": value for key, value in content["config"].items() if key not in _LOCAL},
        "the dataset": manifest.dataset.hash,
        "the weights of a model": {role: entry.get("sha256") for role, entry in manifest.models.items()},
        **{f"the {key}": content.get(key) for key in ("inputs", "systems", "prompts", "code", "tokenizer", "embedder")},
        "whether the judge passed its trial": all(row["passed"] for row in manifest.judge),
    }


def merge(shards: Mapping[Path, Manifest], out: Path) -> None:
    """The shards must have been checked."""
    folders = sorted(shards, key=lambda folder: getattr(shards[folder].shard, "index", 0))
    write_score_rows(out, _in_order([row for folder in folders for row in score_rows(folder)]))
    for name in ("answers.jsonl", "updates.jsonl", "summaries.jsonl", "criteria.jsonl", "costs.jsonl", "recalls.jsonl"):
        (out / name).unlink(missing_ok=True)
        if any((folder / name).exists() for folder in folders):
            distinct = {json.dumps(record): record for folder in folders for record in records(folder / name)}
            write_lines(out / name, _in_order(list(distinct.values())))
    for stale in (out / "memories").rglob("*.json"):
        stale.unlink()
    for folder in folders:
        for path in (folder / "memories").rglob("*.json"):
            write_bytes(out / path.relative_to(folder), path.read_bytes())
    manifest = _merged([shards[folder] for folder in folders])
    write_text(out / "manifest.json", manifest.as_json(scores=scores_hash(out), report_of=[manifest.name]))


def score_rows(folder: Path) -> Iterator[dict[str, str]]:
    """As text, so that no figure is rounded on the way."""
    with (folder / "scores.csv").open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)


def write_score_rows(folder: Path, rows: Sequence[Mapping[str, str]]) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    write_text(folder / "scores.csv", text.getvalue())


def _in_order(rows: Sequence[_Row]) -> list[_Row]:
    """One run goes through the histories once for each arm, or each way of building, and each build."""

    def group(row: _Row) -> object:
        return (
            (row["leg"], row["proposed_under"])
            if "proposed_under" in row
            else row.get("arm", "").removesuffix(f"@{row.get('variant', row.get('arm', '').partition('@')[2])}")
        )

    place = {name: number for number, name in enumerate(dict.fromkeys(map(group, rows)))}
    return sorted(rows, key=lambda row: (place[group(row)], int(row.get("build", 1)), row.get("history", "")))


def _merged(manifests: Sequence[Manifest]) -> Manifest:
    contents = [manifest.model_dump(mode="json", exclude_unset=True) for manifest in manifests]
    merged = {key: value for key, value in contents[0].items() if key != "shard"}
    for role, entry in merged["models"].items():
        for key in ("served_by", "cli_versions"):
            entry[key] = sorted({value for content in contents for value in content["models"][role][key]})
    merged["builds"] = [_summed(rows) for rows in zip(*(manifest.builds for manifest in manifests), strict=True)]
    merged["memories"] = {name: entry for content in contents for name, entry in content["memories"].items()}
    merged["finished"] = max(content["finished"] for content in contents)
    merged["cautions"] = list(dict.fromkeys(line for manifest in manifests for line in manifest.cautions))
    merged["failures"] = [f"Shard {i}: {line}" for i, manifest in enumerate(manifests, 1) for line in manifest.failures]
    return Manifest.model_validate(merged)


def _summed(rows: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    total: Counter[str] = Counter()
    for row in rows:
        total.update({name: count for name, count in row.items() if name != "stage"})
    return {"stage": rows[0]["stage"], **total}
