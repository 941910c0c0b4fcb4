"""A copy of a study that holds none of its people's or models' words."""

import json
from collections.abc import Callable
from pathlib import Path

from attractor.analysis.report.merge import score_rows, write_score_rows
from attractor.analysis.report.stored import AUDIT_FILE, COSTS_FILE, Stored, records, scores_hash
from attractor.files.writing import write_lines, write_text

_COST_KEYS = ("format", "system", "variant", "history", "build", "adds", "recalls", "calls", "cost")
_REPLY_KEYS = (
    *("format", "model", "history", "question", "kind", "arm", "build", "replicate", "seed", "key", "status", "score"),
    *("reply_status", "text", "option_logprobs", "served_by", "seconds", "block_tokens"),
    *("input_tokens", "cache_write_tokens", "output_tokens"),
)


def copy_without_text(study: Stored, out: Path, keep_replies: bool) -> None:
    """Only figures, ids and the config go, and the reader's replies if they are asked for. Tags, basins' names and
    errors are left behind, as any may quote someone."""
    numbers: dict[str, str] = {}

    def numbered(basin: str) -> str:
        return numbers.setdefault(basin, f"basin-{len(numbers) + 1}")

    cleaners: dict[str, Callable[[str], str]] = {
        "tags": lambda cell: "",
        "basin": numbered,
        "deltas": lambda cell: json.dumps({numbered(basin): delta for basin, delta in json.loads(cell).items()}),
    }
    rows = []
    for row in score_rows(study.folder):
        rows.append(row | {name: clean(row[name]) for name, clean in cleaners.items() if row.get(name)})
    write_score_rows(out, rows)
    write_lines(
        out / COSTS_FILE, ({key: job.get(key) for key in _COST_KEYS} for job in records(study.folder / COSTS_FILE))
    )
    (out / "answers.jsonl").unlink(missing_ok=True)
    if keep_replies:
        answers = records(study.folder / "answers.jsonl")
        write_lines(out / "answers.jsonl", ({key: a[key] for key in _REPLY_KEYS if key in a} for a in answers))
    (out / AUDIT_FILE).unlink(missing_ok=True)
    if study.audit and study.labels is not None:
        write_text(out / AUDIT_FILE, study.audit.replace(scores=scores_hash(out)).model_dump_json())
    failures = len(study.manifest.failures)
    left_out = [f"Notices of the run that were left out, as they may quote text: {failures}."] if failures else []
    changes = {"scores": scores_hash(out), "failures": left_out, "report_of": [study.manifest.name], "no_text": True}
    write_text(out / "manifest.json", study.manifest.as_json(**changes))
