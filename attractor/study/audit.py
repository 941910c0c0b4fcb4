"""Checking a study's scorers against a person's own labels."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import pandas as pd

from attractor.analysis.agreement import Stratum, agreement_table
from attractor.analysis.report.stored import records
from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.files.tables import read_columns, write_table

_PER_STRATUM = 30
_CELL_CHARS = 30_000  # A spreadsheet's cell holds little more.
_ASKS = {"relevant": "Does the answer meet this criterion?", "unrelated": "Does any of this surface in the answer?"}
_LABELS = {**dict.fromkeys(("yes", "y", "1", "1.0", "true"), 1), **dict.fromkeys(("no", "n", "0", "0.0", "false"), 0)}

_Strata = dict[tuple[str, int | None, int | None], dict[str, dict[str, Any]]]


def _strata(folder: Path) -> _Strata:
    """The scored open answers, by kind and by what the scorers said, each under an id that hides its arm."""
    strata: _Strata = defaultdict(dict)
    for answer in records(folder / "answers.jsonl"):
        verdicts = (answer["code_score"], answer["judge_score"])
        if answer["criterion"] and verdicts != (None, None) and answer["text"].strip():
            # The letter keeps a spreadsheet from reading the id as a number.
            name = "a" + digest(answer["key"], answer["text"], answer["criterion"])[:11]
            strata[answer["kind"], *verdicts][name] = answer
    if not strata:
        raise AttractorError(f"{folder} has no scored open answers to audit. Name a finished personalization study.")
    return strata


def export_sample(folder: Path) -> tuple[Path, int]:
    """Equal numbers of each verdict, since a plain sample would hold hardly any leaks."""
    strata, path = _strata(folder), folder / "audit" / "sample.csv"
    if path.exists():
        raise AttractorError(f"{path} exists and may hold your labels. Read it with --labels, or move it away.")
    criteria = {line["id"]: "\n".join(line["lines"]) for line in records(folder / "criteria.jsonl")}
    if not criteria:
        raise AttractorError(f"{folder} lacks criteria.jsonl. Run the study again, which reuses its stored replies.")
    chosen = {name: answers[name] for answers in strata.values() for name in sorted(answers)[:_PER_STRATUM]}
    rows = [
        {
            "id": name,
            "question": answer["question_text"][:_CELL_CHARS],
            "answer": answer["text"][:_CELL_CHARS],
            "check": f"{_ASKS[answer['kind']]}\n{criteria[answer['criterion']]}"[:_CELL_CHARS],
            "label": "",
        }
        for name, answer in chosen.items()
    ]
    # Shuffled by another hash than the one that drew them, which would put the large strata first.
    write_table(path, pd.DataFrame(sorted(rows, key=lambda row: digest(row["id"]))), "utf-8-sig")
    return path, len(rows)


def read_labels(folder: Path, path: Path) -> pd.DataFrame:
    strata = _strata(folder)
    known = {name for answers in strata.values() for name in answers}
    labels: dict[str, int] = {}
    for number, (name, label) in read_columns(path, ("id", "label")):
        name, label = name.lower(), label.lower().replace(",", ".")
        if not label or (name, label) == ("id", "label"):
            continue
        if name not in known:
            raise AttractorError(f"{path}, row {number}: '{name}' is no answer of this study as it now stands.")
        if label not in _LABELS:
            raise AttractorError(f"{path}, row {number}: the label '{label}' is neither yes nor no.")
        if labels.setdefault(name, _LABELS[label]) != _LABELS[label]:
            raise AttractorError(f"{path}, row {number}: '{name}' is labelled both yes and no.")
    if not labels:
        raise AttractorError(f"{path} has no labels. Write yes or no in the column 'label'.")
    table = agreement_table(
        [
            Stratum(kind, {"code": code, "judge": judge}, len(answers), [labels[n] for n in answers if n in labels])
            for (kind, code, judge), answers in strata.items()
        ]
    )
    write_table(folder / "audit" / "agreement.csv", table)
    return table
