"""Why a verdict is withheld: which fault of the run could account for a difference, or for the lack of one."""

from collections import Counter
from typing import NamedTuple

import pandas as pd

from attractor.analysis.arms import info_of
from attractor.analysis.sheets import Row

# For each status other than `ok`.
_FAULTS = {
    "truncated": "replies were cut at the token limit",
    "malformed": "replies could not be read",
    "refused": "replies were refusals",
    "empty": "replies were blank",
    "missing": "answers are missing",
    "unjudged": "answers were not scored, as the judge failed its trial",
    "unsupported": "answers were not scored, as the leak scorer cannot read their language",
}
CAUSES = _FAULTS | {
    "empty memory": "the memory was empty",
    "mixed people": "the memory gave out what other people said",
    "other scorer": "the two studies were scored by different scorers",
    "same blocks": "both arms sent the same blocks",
    "reader": "this reader can't use the evidence, so the study says nothing about the memory",
    "easy questions": "the reader is nearly always right with no memory, so the study says nothing about the memory",
}


class Cause(NamedTuple):
    """A key of `CAUSES`, and the arm that it concerns most."""

    cause: str = ""
    cause_arm: str = ""

    def __str__(self) -> str:
        return f"{self.cause_arm}'s {_FAULTS[self.cause]}" if self.cause in _FAULTS else CAUSES[self.cause]


def cause_of(row: Row) -> Cause:
    return Cause(row["cause"], row["cause_arm"])


def commonest_fault(first: pd.DataFrame, second: pd.DataFrame) -> Cause:
    """Answers that an early stop left unasked are put down to what stopped the study."""
    rows = pd.concat([first, second])
    cut_and_settled = (rows["status"] == "truncated") & rows["score"].notna() & (rows["provisional"] == 0)
    faults = rows[(rows["status"] != "ok") & ~cut_and_settled]
    answered = faults[faults["status"] != "missing"]
    if len(answered) > 0.5 * (rows["status"] != "missing").groupby(rows["arm"]).sum().min():
        faults = answered
    if faults.empty:
        return Cause("missing", str(first["arm"].iloc[0]))
    return Cause(*Counter(zip(faults["status"], faults["arm"], strict=True)).most_common(1)[0][0])


def empty_share(rows: pd.DataFrame) -> float:
    """The share of people for whom a memory arm had nothing to send, for any question of any kind.

    A selector may stay silent on purpose, so Attractor's own memory is judged by its notes, and another by its blocks
    only if it was asked something that it should know.
    """
    if info_of(rows).control:
        return 0.0
    held = rows.groupby("history")["notes" if rows["notes"].notna().any() else "block_tokens"].max().dropna()
    if held.empty or (held.any() and rows["notes"].isna().all() and not (rows["kind"] == "relevant").any()):
        return 0.0
    return float((held == 0).mean())
