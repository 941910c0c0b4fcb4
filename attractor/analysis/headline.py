"""The three questions that a context study is for, answered in plain words."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import pandas as pd

from attractor.analysis.reading import points
from attractor.analysis.sheets import Row

_OPPOSITE = {"higher": "lower", "lower": "higher"}
_MEMORIES = ("full", "file", "python")
_WORDS = {
    "accuracy": {"higher": "Yes", "lower": "No, it does harm"},
    "leakage": {"higher": "Yes", "lower": "No, less than with none"},
}


class Answer(NamedTuple):
    """`short` is a few words, and `evidence` a sentence for each arm behind them."""

    question: str
    short: str
    evidence: list[str]


def headline(tables: Mapping[str, pd.DataFrame]) -> list[Answer]:
    return [
        _effect("Does memory help?", "accuracy", tables),
        _smallest(tables),
        _effect("Does it leak?", "leakage", tables),
    ]


def over_none(differences: pd.DataFrame, metric: str) -> dict[str, Row]:
    """Each arm's difference from no memory, whichever way round it was declared."""
    found: dict[str, Row] = {}
    for row in differences[differences["metric"] == metric].dropna(subset="estimate").to_dict("records"):
        if _kind(row["baseline"]) == "none":
            found.setdefault(row["arm"], row)
        elif _kind(row["arm"]) == "none":
            turned = {"estimate": -row["estimate"], "low": -row["high"], "high": -row["low"]}
            verdict = _OPPOSITE.get(row["verdict"], row["verdict"])
            found.setdefault(row["baseline"], {**row, **turned, "verdict": verdict})
    return found


def _kind(arm: str) -> str:
    return arm.partition("@")[0]


def size_in_words(row: Row) -> str:
    return f"{points(row['estimate'])} points (95% interval {points(row['low'])} to {points(row['high'])})"


def _effect(question: str, metric: str, tables: Mapping[str, pd.DataFrame]) -> Answer:
    rows = over_none(tables["differences"], metric)
    whole = [arm for arm in rows if _kind(arm) in _MEMORIES]
    budgeted = [arm for arm in rows if arm.startswith("budgeted-")]
    if not (deciding := whole or budgeted):
        return Answer(question, "Not measured", [f"That needs scores of {metric} with a memory and with none."])
    said = {arm: _verdict(rows[arm], metric) for arm in (*whole, *budgeted)}
    verdicts = {said[arm] for arm in deciding}
    evidence = [
        f"With {arm}, {metric} differs from none by {size_in_words(rows[arm])}: {said[arm].lower()}." for arm in said
    ]
    return Answer(question, verdicts.pop() if len(verdicts) == 1 else "It depends on the arm", evidence)


def _verdict(row: Row, metric: str) -> str:
    if row["verdict"] == "withheld":
        return "No verdict, for want of scores"
    found = _WORDS[metric].get(row["verdict"])
    return "Cannot tell" if found is None else found if row["declared"] else f"{found} (exploratory)"


def _smallest(tables: Mapping[str, pd.DataFrame]) -> Answer:
    question = "How small can the block be?"
    if "no_worse" not in tables:
        return Answer(question, "Not measured", ["That needs relevant questions under none, full and budgeted."])
    table = tables["no_worse"]
    passed = table.loc[table["verdict"] == "pass", "arm"]
    if not table["arm"].str.contains("@").any() and len(passed):
        short = f"{passed.iloc[-1].removeprefix('budgeted-')} tokens were enough"
    elif len(passed):
        short = "It depends on the arm"
    else:
        short = "No budget tried was enough" if set(table["verdict"]) == {"fail"} else "Cannot tell"
    return Answer(question, short, list(_budgets(table)))


def _budgets(table: pd.DataFrame) -> Iterator[str]:
    for row in table.dropna(subset="estimate").to_dict("records"):
        yield f"With {row['arm']}, accuracy differs from full by {size_in_words(row)}: {row['verdict']}."
    yield f"A pass needs full to beat none, and the interval to lie above -{100 * table['margin'].iloc[0]:g} points."
