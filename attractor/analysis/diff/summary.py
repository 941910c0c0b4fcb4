"""A diff in words and tables, for the terminal, the page and a pull request."""

import pandas as pd

from attractor.analysis.diff.changes import Diff
from attractor.analysis.gates import FAILED, UNSETTLED, gate_reason
from attractor.analysis.reading import in_words
from attractor.analysis.sheets import Row, Sheet, figure, sheet

# Each measure's name, its scale and its format.
_MEASURES = {
    "accuracy": ("accuracy, %", 100, ".1f"),
    "leakage": ("leakage, %", 100, ".1f"),
    "block_tokens": ("block tokens, all questions", 1, ".1f"),
    "reader_tokens": ("reader's tokens per answer", 1, ".1f"),
    "reader_cost": ("cost of 1,000 answers", 1000, ".3f"),
    "building_cost": ("cost of building a person's memory", 1, ".4f"),
}


def case_name(row: Row) -> str:
    return f"{row['metric'].capitalize()} of {row['arm']}"


def reason(row: Row) -> str:
    if row["unchanged"]:
        return "Nothing in its setup differed, and every block was the same."
    return gate_reason(row)


def conclusion(diff: Diff) -> str:
    rows = diff.deciding
    margin = f"{100 * rows[0]['margin']:g} points"

    def those(*verdicts: str) -> str:
        return in_words([f"the {row['metric']} of {row['arm']}" for row in rows if row["verdict"] in verdicts])

    if diff.status == FAILED:
        return f"Fail: {those('fail')} got worse by more than {margin}."
    if diff.status == UNSETTLED and any(row["verdict"] == "withheld" for row in rows):
        return f"No verdict: a fault of the run stands in the way, for {those('withheld')}."
    if diff.status == UNSETTLED:
        return f"Inconclusive: these data cannot rule out that {those('inconclusive')} got worse by {margin}."
    return f"Pass: nothing got worse by more than {margin}."


def reasons(diff: Diff) -> list[str]:
    """For the verdicts that count, failures first."""
    rows = sorted(diff.deciding, key=lambda row: row["verdict"] != "fail")
    return [f"{case_name(row)}: {row['verdict']}. {reason(row)}" for row in rows]


def notices(diff: Diff) -> list[str]:
    lines = list(diff.paired.left_out)
    if diff.old.audit or diff.new.audit:
        lines.append("These are the scorers' own scores: an audit's labels correct nothing in a diff.")
    if diff.paired.new["history"].nunique() == 1:
        lines.append("The studies share one person, so the intervals hold for that person only.")
    elif (diff.paired.new.groupby("question_hash")["history"].nunique() > 1).any():
        lines.append("People share questions, so the intervals hold on these questions only.")
    hashes = diff.paired.old.merge(diff.paired.new, on=["history", "question", "arm", "replicate"])
    hashes = hashes.loc[hashes["system_x"] == "attractor", ["history", "memory_hash_x", "memory_hash_y"]]
    if not hashes.empty:
        other = hashes.loc[hashes["memory_hash_x"] != hashes["memory_hash_y"], "history"].nunique()
        people = hashes["history"].nunique()
        lines.append(f"By their hashes, Attractor's memories differ for {other or 'none'} of {people} people.")
    return lines


def _number(row: Row, column: str, sign: str = "") -> str:
    _, scale, style = _MEASURES[row["metric"]]
    return "-" if pd.isna(row[column]) else format(round(scale * row[column], 6) + 0.0, sign + style)


def _change(row: Row) -> str:
    if row["verdict"] == "withheld":
        return "-"
    interval: str = "" if pd.isna(row["low"]) else f" [{_number(row, 'low', '+')}, {_number(row, 'high', '+')}]"
    return _number(row, "estimate", "+") + interval


def changes_sheet(changes: pd.DataFrame) -> Sheet:
    cells = {
        "arm": figure("arm"),
        "measure": lambda row: _MEASURES[row["metric"]][0],
        "old": lambda row: _number(row, "old"),
        "new": lambda row: _number(row, "new"),
        "change": _change,
        "verdict": lambda row: "-" if pd.isna(row["verdict"]) else row["verdict"] + " (control)" * (not row["counts"]),
    }
    note = (
        "New minus old, on the answers that both studies have, with 95% intervals clustered by person. An amount that "
        "changed alike for everyone has none. A control's verdict does not count. Costs need the models' prices."
    )
    return sheet("Changes", changes, cells, note)


def setup_sheet(diff: Diff) -> Sheet:
    rows = [list(difference) for difference in diff.differences] or [["nothing", "-", "-", "-"]]
    note = "Hashes stand for contents. A change inside a service or an imported module cannot be seen from here."
    return Sheet("What differed", ["part", "name", "old", "new"], rows, note)
