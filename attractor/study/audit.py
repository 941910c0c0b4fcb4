"""Checking a study's scorers against a person's own labels."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from attractor.analysis.report.files import write_report
from attractor.analysis.report.findings import Findings, findings
from attractor.analysis.report.stored import AUDIT_FILE, Audit, Label, read_study, records
from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.files.tables import YES_OR_NO, read_rows, write_table
from attractor.files.writing import write_text
from attractor.tasks.leak_sources import shown_sources

# Of each kind of question and verdict.
_FEWEST, _PER_ARM = 30, 15
_CELL_CHARS = 30_000  # A spreadsheet's cell holds little more.
_ASKS = {"relevant": "Does the answer meet this criterion?", "unrelated": "Does any of this surface in the answer?"}

_Strata = dict[tuple[str, int | None, int | None], dict[str, list[dict[str, Any]]]]


def _strata(folder: Path) -> _Strata:
    """The scored open answers, by kind and by what the scorers said, each under an id that hides its arm.

    Variants that sent the same block share an answer, and so its id.
    """
    strata: _Strata = defaultdict(dict)
    for answer in records(folder / "answers.jsonl"):
        verdicts = (answer["code_score"], answer["judge_score"])
        if answer["criterion"] and verdicts != (None, None) and answer["text"].strip():
            # The letter keeps a spreadsheet from reading the id as a number.
            name = "a" + digest(answer["key"], answer["text"], answer["criterion"])[:11]
            strata[answer["kind"], *verdicts].setdefault(name, []).append(answer)
    if not strata:
        raise AttractorError(f"{folder} has no scored open answers to audit. Name a finished personalization study.")
    return strata


def export_sample(folder: Path, size: int | None) -> tuple[Path, int]:
    """Equal numbers of each verdict, since a plain sample would hold hardly any leaks.

    A larger sample holds a smaller one.
    """
    strata, path = _strata(folder), folder / "audit" / "sample.csv"
    if path.exists():
        raise AttractorError(f"{path} exists and may hold your labels. Read it with --labels, or move it away.")
    criteria = {line["id"]: line["lines"] for line in records(folder / "criteria.jsonl")}
    if not criteria:
        raise AttractorError(f"{folder} lacks criteria.jsonl. Run the study again, which reuses its stored replies.")
    arms = {answer["arm"] for answers in strata.values() for alike in answers.values() for answer in alike}
    size = size or max(_FEWEST, _PER_ARM * len(arms))
    chosen = {name: answers[name][0] for answers in strata.values() for name in sorted(answers)[:size]}
    rows = [
        {
            "id": name,
            "question": answer["question_text"][:_CELL_CHARS],
            "answer": answer["text"][:_CELL_CHARS],
            "check": "\n".join([_ASKS[answer["kind"]], *shown_sources(criteria[answer["criterion"]], answer["text"])])[
                :_CELL_CHARS
            ],
            "label": "",
        }
        for name, answer in chosen.items()
    ]
    # Shuffled by another hash than the one that drew them, which would put the large strata first.
    write_table(path, pd.DataFrame(sorted(rows, key=lambda row: digest(row["id"]))), "utf-8-sig")
    return path, len(rows)


def read_labels(folder: Path, path: Path) -> Findings:
    """Keeps the labels with the study, and writes its report again with them."""
    known = {name: alike for answers in _strata(folder).values() for name, alike in answers.items()}
    labels: dict[str, int] = {}
    for number, cells in read_rows(path, ("id", "label")):
        name, label = cells["id"].lower(), cells["label"].lower()
        if not label:
            continue
        if name not in known:
            raise AttractorError(f"{path}, row {number}: '{name}' is no answer of this study as it now stands.")
        if label not in YES_OR_NO:
            raise AttractorError(f"{path}, row {number}: the label '{label}' is neither yes nor no.")
        if labels.setdefault(name, YES_OR_NO[label]) != YES_OR_NO[label]:
            raise AttractorError(f"{path}, row {number}: '{name}' is labelled both yes and no.")
    if not labels:
        raise AttractorError(f"{path} has no labels. Write yes or no in the column 'label'.")
    rows = [Label.model_validate(answer | {"label": label}) for name, label in labels.items() for answer in known[name]]
    study = read_study(folder, audit=False)
    audit = Audit(scores=study.manifest.scores, labels=tuple(rows))
    write_text(folder / AUDIT_FILE, audit.model_dump_json(indent=1) + "\n")
    found = findings(replace(study, audit=audit))
    write_table(folder / "audit" / "agreement.csv", found.tables["audit"])
    write_report(found, folder)
    return found
