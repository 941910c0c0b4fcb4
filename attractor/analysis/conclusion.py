"""The last words of a context study: what it found against no memory, and what its size cannot settle."""

from collections.abc import Mapping
from typing import NamedTuple

import pandas as pd

from attractor.analysis.headline import over_none, size_in_words

_FINDINGS = {
    "accuracy": {"higher": "the reader is right more often", "lower": "the reader is right less often"},
    "leakage": {"higher": "answers leak more often", "lower": "answers leak less often"},
}
_QUESTIONS = {"accuracy": "helps", "leakage": "leaks"}


class Conclusion(NamedTuple):
    found: list[str]
    unsettled: list[str]


def conclusion(tables: Mapping[str, pd.DataFrame]) -> Conclusion:
    found, unsettled = [], []
    for metric, wordings in _FINDINGS.items():
        for arm, row in over_none(tables["differences"], metric).items():
            oracle = arm.partition("@")[0] == "oracle"
            if oracle and metric == "leakage":
                continue  # An unrelated question has no evidence, so this arm sends it no block.
            subject = f"the exact evidence ({arm})" if oracle else arm
            if row["verdict"] in wordings:
                line = f"With {subject}, {wordings[row['verdict']]} than with no memory: {size_in_words(row)}"
                line += "." if row["declared"] else ", as an exploratory result."
                found.append(line + (" So this study can detect an effect." if oracle and row["low"] > 0 else ""))
            elif row["verdict"] == "withheld":
                unsettled.append(f"Whether {subject} {_QUESTIONS[metric]}: too many answers have no score.")
            else:
                # An interval can exclude zero while the test, adjusted for the declared family, does not pass.
                adjusted = ", which does not hold up among several comparisons" * (row["low"] > 0 or row["high"] < 0)
                unsettled.append(f"Whether {subject} {_QUESTIONS[metric]}: {size_in_words(row)}{adjusted}.")
    budgets = tables["no_worse"].to_dict("records") if "no_worse" in tables else []
    for row in budgets:
        within = f"within {100 * row['margin']:g} points of full"
        if row["verdict"] in ("pass", "fail"):
            found.append(f"{row['arm']} {'stays' if row['verdict'] == 'pass' else 'does not stay'} {within}.")
        else:
            unsettled.append(f"Whether {row['arm']} stays {within}.")
    return Conclusion(found or ["No arm was shown to differ from no memory."], unsettled)
