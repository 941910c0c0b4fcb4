"""Writing a diff: its page, its summary for a pull request, its table and its JUnit file."""

from pathlib import Path

import pandas as pd

from attractor.analysis.diff.changes import Diff, side_name
from attractor.analysis.diff.summary import case_name, changes_sheet, conclusion, notices, reason, reasons, setup_sheet
from attractor.analysis.gates import FAILED
from attractor.analysis.moves import moves
from attractor.analysis.reading import counted, in_words
from attractor.analysis.report.browser import browser
from attractor.analysis.report.junit import junit
from attractor.analysis.report.page import render
from attractor.analysis.report.stored import records
from attractor.analysis.sheets import markdown_text
from attractor.files.tables import table_bytes
from attractor.files.writing import write_bytes

PAGE = "diff.html"


def _flipped(diff: Diff) -> tuple[pd.DataFrame, dict[str, str]]:
    """Both studies' scores as one, for the questions and arms whose score moved, and each new arm's old one."""
    baselines = {side_name(arm, "new"): side_name(arm, "old") for arm in diff.paired.new["arm"].unique()}
    sides = {"old": diff.paired.old, "new": diff.paired.new}
    both = pd.concat(rows.assign(plain=rows["arm"], arm=rows["arm"] + f" ({side})") for side, rows in sides.items())
    moved = moves(both, baselines).query("move != ''")
    moved = moved.assign(plain=moved["arm"].str.removesuffix(" (new)"))[["history", "question", "plain"]]
    order = {arm: place for place, arm in enumerate(name for pair in baselines.items() for name in reversed(pair))}
    return both.merge(moved).sort_values("arm", key=lambda arms: arms.map(order), kind="stable"), baselines


def write_diff(diff: Diff, out: Path) -> None:
    scores, baselines = _flipped(diff)
    answers = (
        answer | {"arm": side_name(str(answer.get("arm")), side)}
        for side, study in (("old", diff.old), ("new", diff.new))
        for answer in records(study.folder / "answers.jsonl")
    )
    shown = browser(scores, baselines, answers, cause="The change")
    flips = f"{counted(shown.counts['worse'], 'question')} got worse in some arm, and {shown.counts['better']} better."
    title = f"From {diff.old.folder.resolve().name} to {diff.new.folder.resolve().name}"
    page = render(
        "diff.html",
        title=title,
        stance="stop" if diff.status == FAILED else "wait" if diff.status else "ship",
        conclusion=conclusion(diff),
        reasons=reasons(diff),
        notices=[*notices(diff), flips],
        sheets=[changes_sheet(diff.changes), setup_sheet(diff)],
        browser=shown,
    )
    texts = {
        PAGE: page,
        "diff.md": _markdown(diff, flips),
        "diff.junit.xml": junit(title, [(case_name(row), row["verdict"], reason(row)) for row in diff.deciding]),
    }
    for name, text in texts.items():
        write_bytes(out / name, text.encode(errors="replace"))
    write_bytes(out / "diff.csv", table_bytes(diff.changes.drop(columns="baseline")))


def _markdown(diff: Diff, flips: str) -> str:
    """It holds no question, block or answer, since a pull request may be public."""
    parts = list(dict.fromkeys(f"the system {d.system}" if d.system else d.part for d in diff.differences))
    differed = f"What differed: {in_words(parts) if parts else 'nothing that a manifest records'}."
    lines = "\n".join(f"- {markdown_text(line)}" for line in (*reasons(diff), differed, flips, *notices(diff)))
    table = changes_sheet(diff.changes[diff.changes["counts"]]).markdown()
    return f"**{markdown_text(conclusion(diff))}**\n\n{lines}\n\n#{table}\n"
