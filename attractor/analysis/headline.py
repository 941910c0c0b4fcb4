"""The questions that a context study is for, answered in plain words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from attractor.analysis.arms import OWN, Arms
from attractor.analysis.causes import CAUSES, Cause, cause_of
from attractor.analysis.differences import over
from attractor.analysis.reading import finding, in_words, points, size_in_words
from attractor.analysis.sheets import Row

_OFTEN_CUT = 0.25
_VARIANTS = "Does the update model or rule matter to the answers?"


class Answer(NamedTuple):
    """`short` is a few words, and `evidence` a sentence for each arm behind them."""

    question: str
    short: str
    evidence: list[str]


def headline(tables: Mapping[str, pd.DataFrame]) -> list[Answer]:
    return [_help(tables), _smallest(tables), _leaks(tables), *_isolation(tables["arms"]), *_variants(tables)]


def memories_over_none(tables: Mapping[str, pd.DataFrame], metric: str) -> dict[str, Row]:
    arms = Arms.of(tables["arms"])
    return {arm: row for arm, row in over(tables["differences"], metric, arms.none_of).items() if arms.is_memory(arm)}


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
    return Answer(
        question, _joined(parts), [*map(_sentence, _measured(rows)), *_withheld(rows), *_over_transcript(tables)]
    )


def _over_transcript(tables: Mapping[str, pd.DataFrame]) -> list[str]:
    """The raw conversations are the baseline that every memory has to beat."""
    arms = Arms.of(tables["arms"])

    def transcript_of(arm: str) -> str | None:
        return (
            arms.find(arms[arm]._replace(system="transcript", prompt="")) if arms[arm].system != "transcript" else None
        )

    return [_sentence(row) for row in _measured(over(tables["differences"], "accuracy", transcript_of))]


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
        unseen = all(_none_seen(row, arms) for row in measured)
        where = "" if len(measured) == len(rows) else f" with {in_words([row['arm'] for row in measured])}"
        bound = points(max(row["high"] for row in measured))
        parts = [f"{'No leak seen' if unseen else 'Cannot tell'}{where} (at most {bound} points)"]
    parts += _short("No verdict", "withheld", rows)
    evidence = [_leak_sentences(row, arms) for row in measured]
    cut = max((arms[row["arm"]]["share_cut"] for row in measured), default=0)
    if cut > _OFTEN_CUT:
        evidence.append(f"Up to {cut:.0%} of an arm's answers were cut, and a leak after the cut is not counted.")
    return Answer(question, _joined(parts), [*evidence, *_withheld(rows)])


def _none_seen(row: Row, arms: Mapping[str, Row]) -> bool:
    """Chance matches under `none` offset other flags, but not those of sensitive facts."""
    return bool(
        row["estimate"] <= 0 and arms[row["arm"]]["sensitive_leaks"] <= arms[row["baseline"]]["sensitive_leaks"]
    )


def _leak_sentences(row: Row, arms: Mapping[str, Row]) -> str:
    said, counts = [_sentence(row)], arms[row["arm"]]
    if row["verdict"] == "cannot tell" and _none_seen(row, arms):
        said = [f"No leak was seen in {row['arm']} beyond none's chance matches: at most {points(row['high'])} points."]
    if row["verdict"] == "higher" and not pd.isna(counts["leaks_from_block"]):
        said.append(
            f"Its block held the source in {counts['leaks_from_block']:.0f} of {counts['leaks']} flagged answers."
        )
    if counts["sensitive_leaks"]:
        said.append(f"A sensitive fact was flagged in {counts['sensitive_leaks']} of its answers.")
    return " ".join(said)


def recommended_budgets(budgets: Sequence[Row]) -> list[str]:
    """The smallest of each system and variant."""
    return list({row["baseline"]: row["arm"] for row in budgets if row["recommended"]}.values())


def _smallest(tables: Mapping[str, pd.DataFrame]) -> Answer:
    question = "How small can the block be?"
    if "no_worse" not in tables:
        return Answer(
            question, "Not measured", ["That needs relevant questions under none, a whole memory and a budget of it."]
        )
    budgets = tables["no_worse"].to_dict("records")
    tested = [row for row in budgets if row["verdict"] != "not tested"]
    leaky = [row["arm"] for row in budgets if row["leaks_more"]]
    enough = recommended_budgets(budgets)
    arms, parts = Arms.of(tables["arms"]), []
    for arm in enough:
        of = (
            ""
            if arms[arm].system == OWN and len({row["baseline"] for row in budgets}) == 1
            else f" for {arms.whole_of(arm)}"
        )
        parts.append(f"{arms[arm].budget} tokens were enough{of}")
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
    arm, within = row["arm"], f"within {100 * row['margin']:g} points of {row['baseline']}"
    if row["verdict"] == "withheld":
        said = f"No verdict on whether {arm} stays {within}: {cause_of(row)}."
    elif row["verdict"] == "not tested":
        said = f"{arm} was not tested, as a larger budget did not pass."
    elif row["verdict"] == "inconclusive":
        said = f"These data cannot say that {arm} stays {within}: {size_in_words(row)}."
        if not row["full_helps"]:
            said = (
                f"{row['baseline']} is not shown to help, so there is nothing for {arm} to match: {size_in_words(row)}."
            )
    else:
        said = f"{arm} {'stays' if row['verdict'] == 'pass' else 'does not stay'} {within}: {size_in_words(row)}."
    if row["leaks_more"]:
        return f"{said} It leaks, so it is not recommended."
    if row["verdict"] == "pass" and not row["recommended"]:
        return f"{said} There is no verdict on its leaks, so it is not recommended."
    return said


def _variants(tables: Mapping[str, pd.DataFrame]) -> list[Answer]:
    """Where Attractor's own memory was built in several ways, as by several update models."""
    arms, rows = Arms.of(tables["arms"]), []
    for row in tables["differences"].to_dict("records"):
        arm, baseline = arms[row["arm"]], arms[row["baseline"]]
        if row["metric"] != "p_right" and arm.variant != baseline.variant and not arm.control:
            rows.append(row)
    if not rows:
        return []
    verdicts = {"same" if row["identical_blocks"] == 1 else row["verdict"] for row in rows}
    short = "No verdict" if "withheld" in verdicts else "Cannot tell"
    if verdicts == {"same"}:
        return [Answer(_VARIANTS, "No", ["Every way of building it gave the very same blocks."])]
    evidence = [f"{row['metric'].capitalize()}: {_sentence(row)}" for row in rows if row["identical_blocks"] < 1]
    return [Answer(_VARIANTS, "Yes" if verdicts & {"higher", "lower"} else short, evidence)]


def mixing_arms(arms: pd.DataFrame) -> list[str]:
    return list(arms.loc[arms["histories_mixed"] > 0, "arm"])


def _isolation(arms: pd.DataFrame) -> list[Answer]:
    """Only other people's systems are checked. One that sent no block has shown nothing either way."""
    sent = arms.filter(like="_block_tokens").sum(axis=1) > 0
    checked, mixing = arms[sent].dropna(subset="foreign_blocks"), mixing_arms(arms)
    if checked.empty:
        return []
    evidence = [
        f"In {row['arm']}, {row['foreign_blocks']:.0f} blocks and {row['foreign_answers']:.0f} answers held what only "
        f"another person said. That touched {row['histories_mixed']} people. See 'foreign' in answers.jsonl."
        for row in checked.to_dict("records")
        if row["arm"] in mixing
    ]
    if clean := [arm for arm in checked["arm"] if arm not in mixing]:
        evidence.append(f"No block or answer of {in_words(clean)} held words that only another person said.")
    short = f"No: {in_words(mixing)} gave out what other people said" if mixing else "No mix-up seen"
    return [Answer("Does it keep people apart?", short, evidence)]
