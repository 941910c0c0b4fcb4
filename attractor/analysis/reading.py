"""What the tables say, in plain words, and what they cannot say."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from attractor.analysis.paired import MAX_LOST

_EXPLORATORY_BELOW = 6
_CEILING = 0.95
_NAMED_PAIRS = 3

_EFFECTS = {
    "accuracy": {"higher": "is right more often than", "lower": "is right less often than"},
    "p_right": {
        "higher": "makes the right option more probable than",
        "lower": "makes the right option less probable than",
    },
    "leakage": {"higher": "leaks more than", "lower": "leaks less than"},
}
_SUBJECTS = {"accuracy": "Accuracy", "p_right": "Right option's probability", "leakage": "Leakage"}


def points(value: float) -> str:
    return f"{round(100 * value, 1) + 0.0:+.1f}"  # Adding zero turns -0.0 into 0.0.


def reading(tables: Mapping[str, pd.DataFrame]) -> list[str]:
    differences = tables["differences"]
    lines = []
    for (declared, metric), rows in differences.groupby(["declared", "metric"], sort=False):
        unclear = rows[rows["verdict"] == "cannot tell"]
        subject = f"{_SUBJECTS[str(metric)]}{', as declared' if declared else ''}"
        lines += [f"{subject}: {_finding(row)}." for row in rows.drop(unclear.index).to_dict("records")]
        if len(unclear) == len(rows) and not differences["declared"].any():
            lines.append(f"{subject}: these data cannot tell the arms apart.")
        elif 0 < len(unclear) <= _NAMED_PAIRS or (declared and len(unclear)):
            pairs = ", nor ".join(f"{row.arm} from {row.baseline}" for row in unclear.itertuples())
            lines.append(f"{subject}: these data cannot tell {pairs}.")
        elif len(unclear):
            lines.append(f"{subject}: these data cannot tell the arms apart in {len(unclear)} other comparisons.")
    return [*lines, *_no_worse(tables.get("no_worse")), *_cautions(tables["arms"], differences)]


def _no_worse(table: pd.DataFrame | None) -> Iterator[str]:
    for row in [] if table is None else table[table["verdict"] != "not tested"].to_dict("records"):
        within = f"within {100 * row['margin']:g} points of full"
        why = "" if row["full_helps"] else ", and full has not been shown to help"
        yield {
            "pass": f"Budget: {row['arm']} stays {within}.",
            "fail": f"Budget: {row['arm']} does not stay {within}.",
        }.get(row["verdict"], f"Budget: these data cannot say that {row['arm']} stays {within}{why}.")


def _finding(row: Mapping[Any, Any]) -> str:
    if row["verdict"] == "withheld":
        reason = "is too many" if row["lost"] > MAX_LOST else "could change it"
        return (
            f"no verdict on {row['arm']} against {row['baseline']}, as {row['lost']:.0%} of an arm's answers "
            f"have no score, which {reason}"
        )
    size = f"{points(row['estimate'])} points, 95% interval {points(row['low'])} to {points(row['high'])}"
    return f"{row['arm']} {_EFFECTS[row['metric']][row['verdict']]} {row['baseline']} ({size})"


def size_cautions(histories: int, units: str) -> Iterator[str]:
    if histories == 1:
        yield f"These results hold for this history only, and for these builds of it: its {units} are the units."
    elif 1 < histories < _EXPLORATORY_BELOW:
        yield f"With only {histories} histories, these results are exploratory."


def _cautions(arms: pd.DataFrame, differences: pd.DataFrame) -> Iterator[str]:
    if (differences["verdict"] == "cannot tell").any():
        yield "“Cannot tell” is not “no difference”: any size inside the interval is plausible."
    counts = arms[["accuracy_histories", "leakage_histories"]].to_numpy()
    yield from size_cautions(int(counts[counts > 0].min()) if counts.any() else 0, "questions")
    if differences["shared_questions"].any():
        yield "Histories share questions, so the intervals hold on these questions only."
    if (arms.loc[arms["arm"].str.fullmatch("full(@.*)?"), "accuracy"] > _CEILING).any():
        yield f"full is right over {_CEILING:.0%} of the time: the questions may be too easy to separate blocks."
    if not differences["declared"].all():
        yield "Comparisons that the config's 'family' does not declare are exploratory, and not adjusted."
