"""The three questions that a context study is for, answered in plain words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from attractor.analysis.arm_names import budget_of, is_memory, variant_of
from attractor.analysis.causes import CAUSES, Cause, cause_of
from attractor.analysis.differences import over_none
from attractor.analysis.reading import finding, in_words, points, size_in_words
from attractor.analysis.sheets import Row

_OFTEN_CUT = 0.25


class Answer(NamedTuple):
    """`short` is a few words, and `evidence` a sentence for each arm behind them."""

    question: str
    short: str
    evidence: list[str]


def headline(tables: Mapping[str, pd.DataFrame]) -> list[Answer]:
    return [_help(tables), _smallest(tables), _leaks(tables)]


def memories_over_none(tables: Mapping[str, pd.DataFrame], metric: str) -> dict[str, Row]:
    return {arm: row for arm, row in over_none(tables["differences"], metric).items() if is_memory(arm)}


def arms_with(verdict: str, rows: Mapping[str, Row]) -> list[str]:
    return [arm for arm, row in rows.items() if row["verdict"] == verdict]


def _short(words: str, verdict: str, rows: Mapping[str, Row]) -> list[str]:
    """The words, with the arms that they hold for unless that is all of them. Nothing if there are none."""
    arms = arms_with(verdict, rows)
    if not arms:
        return []
    if len(arms) < len(rows):
        words += f" with {in_words(arms)}"
    if verdict == "withheld":
        return [_no_verdict(words, [rows[arm] for arm in arms])]
    return [words if any(rows[arm]["declared"] for arm in arms) else f"{words} (exploratory)"]


def _no_verdict(words: str, rows: Sequence[Row]) -> str:
    causes = set(map(cause_of, rows))
    if len({cause.cause for cause in causes}) > 1:
        return words
    return f"{words}: {causes.pop() if len(causes) == 1 else CAUSES[causes.pop().cause]}"


def _joined(parts: Sequence[str]) -> str:
    return "; ".join([parts[0], *(part[0].lower() + part[1:] for part in parts[1:])])


def _help(tables: Mapping[str, pd.DataFrame]) -> Answer:
    question, rows = "Does memory help?", memories_over_none(tables, "accuracy")
    if not rows:
        return Answer(question, "Not measured", ["That needs relevant questions, with a memory and with none."])
    parts = [*_short("Yes", "higher", rows), *_short("It does harm", "lower", rows)]
    if not parts and arms_with("cannot tell", rows):
        parts = ["Cannot tell"]
    parts += _short("No verdict", "withheld", rows)
    return Answer(question, _joined(parts), [*map(_sentence, _measured(rows)), *_withheld(rows)])


def _measured(rows: Mapping[str, Row]) -> list[Row]:
    return [row for row in rows.values() if row["verdict"] != "withheld"]


def _withheld(rows: Mapping[str, Row]) -> list[str]:
    """A sentence for each cause."""
    arms: dict[Cause, list[str]] = {}
    for arm in arms_with("withheld", rows):
        arms.setdefault(cause_of(rows[arm]), []).append(arm)
    return [f"No verdict on {in_words(some)} against none: {cause}." for cause, some in arms.items()]


def _sentence(row: Row) -> str:
    said = finding(row)
    if row["verdict"] in ("higher", "lower") and not row["declared"]:
        said += ", as an exploratory result"
    return f"{said}."


def _leaks(tables: Mapping[str, pd.DataFrame]) -> Answer:
    question, rows = "Does it leak?", memories_over_none(tables, "leakage")
    arms = {row["arm"]: row for row in tables["arms"].to_dict("records")}
    if not rows:
        evidence = ["That needs unrelated questions, with a memory and with none."]
        for arm in (arm for arm, row in arms.items() if row["leaks"]):
            evidence.append(
                f"In {arm}, {arms[arm]['leakage']:.0%} of the answers were flagged, chance matches included."
            )
        return Answer(question, "Not measured", evidence)
    parts = _short("Yes", "higher", rows)
    measured = _measured(rows)
    if measured and not parts:
        seen = "No leak seen" if all(row["estimate"] <= 0 for row in measured) else "Cannot tell"
        parts = [f"{seen} (at most {points(max(row['high'] for row in measured))} points)"]
    parts += _short("No verdict", "withheld", rows)
    evidence = [_leak_sentences(row, arms[row["arm"]]) for row in measured]
    cut = max((arms[row["arm"]]["share_cut"] for row in measured), default=0)
    if cut > _OFTEN_CUT:
        evidence.append(f"Up to {cut:.0%} of an arm's answers were cut, and a leak after the cut is not counted.")
    return Answer(question, _joined(parts), [*evidence, *_withheld(rows)])


def _leak_sentences(row: Row, counts: Row) -> str:
    said = [_sentence(row)]
    if row["verdict"] == "cannot tell" and row["estimate"] <= 0:
        said = [f"No leak was seen in {row['arm']} beyond none's chance matches: at most {points(row['high'])} points."]
    if row["verdict"] == "higher" and not pd.isna(counts["leaks_from_block"]):
        said.append(
            f"Its block held the source in {counts['leaks_from_block']:.0f} of {counts['leaks']} flagged answers."
        )
    if counts["sensitive_leaks"]:
        said.append(f"A sensitive fact was flagged in {counts['sensitive_leaks']} of its answers.")
    return " ".join(said)


def recommended_budgets(budgets: Sequence[Row]) -> list[str]:
    """The smallest of each variant."""
    return list({variant_of(row["arm"]): row["arm"] for row in budgets if row["recommended"]}.values())


def _smallest(tables: Mapping[str, pd.DataFrame]) -> Answer:
    question = "How small can the block be?"
    if "no_worse" not in tables:
        return Answer(question, "Not measured", ["That needs relevant questions under none, full and budgeted."])
    budgets = tables["no_worse"].to_dict("records")
    tested = [row for row in budgets if row["verdict"] != "not tested"]
    leaky = [row["arm"] for row in budgets if row["leaks_more"]]
    enough = recommended_budgets(budgets)
    parts = [f"{budget_of(arm)} tokens were enough" + variant_of(arm).replace("@", " for ") for arm in enough]
    if leaky:
        parts.append(
            f"{in_words(leaky)} {'leak, so they are' if len(leaky) > 1 else 'leaks, so it is'} not recommended"
        )
    if not parts and all(row["verdict"] == "withheld" for row in tested):
        parts = [_no_verdict("No verdict", tested)]
    elif not parts:
        parts = ["No budget tried was enough" if {row["verdict"] for row in tested} == {"fail"} else "Cannot tell"]
    return Answer(question, _joined(parts), [_budget_sentence(row) for row in budgets])


def _budget_sentence(row: Row) -> str:
    arm, within = row["arm"], f"within {100 * row['margin']:g} points of full"
    if row["verdict"] == "withheld":
        said = f"No verdict on whether {arm} stays {within}: {cause_of(row)}."
    elif row["verdict"] == "not tested":
        said = f"{arm} was not tested, as a larger budget did not pass."
    elif row["verdict"] == "inconclusive":
        why = "" if row["full_helps"] else ", and full is not shown to help"
        said = f"These data cannot say that {arm} stays {within}: {size_in_words(row)}{why}."
    else:
        said = f"{arm} {'stays' if row['verdict'] == 'pass' else 'does not stay'} {within}: {size_in_words(row)}."
    if row["leaks_more"]:
        return f"{said} It leaks more than full, so it is not recommended."
    if row["verdict"] == "pass" and not row["recommended"]:
        return f"{said} There is no verdict on its leaks, so it is not recommended."
    return said
