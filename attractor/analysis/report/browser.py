"""What the page's answer browser shows: every question's outcomes, and the texts of as many as a page can hold."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from attractor.analysis.moves import moves
from attractor.errors import AttractorError

MOST_TEXTS = 3000
_MOST_CHARS = 6000
_EXAMPLES = 10
_MOST_TAG_VALUES = 200
_QUESTION = ["history", "question"]


@dataclass(frozen=True)
class Example:
    """A question that got worse, with each arm that it got worse in, and the one that they are held against."""

    history: str
    question: str
    text: str
    right: str
    answers: list[tuple[str, str, str]]


@dataclass(frozen=True)
class Browser:
    """`data` is for `browser.js`, which describes it. `counts` has how many questions got `worse` and `better`."""

    data: dict[str, Any]
    counts: Counter[str]
    examples: list[Example]
    notices: list[str]


def _codes(scores: pd.DataFrame) -> list[str]:
    """For each answer, the letters of its outcome, of whether it was cut, and of how far its evidence came."""
    relevant, high = scores["kind"] == "relevant", scores["score"] > 0.5
    outcome = np.select([scores["score"].isna(), relevant & high, relevant, high], ["u", "r", "w", "l"], "c")
    stages = [scores["selected"].isna(), (scores["selected"] == 1) & high, scores["selected"] == 1]
    stage = np.select([*stages, scores["captured"] == 0], ["-", "U", "N", "C"], "S")
    stage = np.where(scores["score"].isna() | (scores["control"] == "none"), "-", stage)
    cut = np.where(scores["status"] == "truncated", "t", "-")
    return ["".join(letters) for letters in zip(outcome, cut, stage, strict=True)]


def browser(
    scores: pd.DataFrame, baselines: Mapping[str, str], answers: Iterable[Mapping[str, Any]], cause: str = "Memory"
) -> Browser:
    """`baselines` gives the arm that each is better or worse than, and `cause` what the page says made it so."""
    arms = list(scores["arm"].unique())
    place_of = {arm: place for place, arm in enumerate(arms)}
    rows: dict[tuple[str, str], dict[str, Any]] = {}
    tags: dict[str, int] = {}
    columns = (scores[name] for name in (*_QUESTION, "kind", "tags", "arm"))
    for history, question, kind, tagged, arm, code in zip(*columns, _codes(scores), strict=True):
        if (history, question) not in rows:
            names = [f"{k}: {v}" for k, v in json.loads(tagged).items()] if isinstance(tagged, str) else []
            row = {"person": history, "id": question, "kind": kind, "codes": [""] * len(arms), "moves": {}}
            rows[history, question] = row | {"tags": [tags.setdefault(name, len(tags)) for name in names]}
        rows[history, question]["codes"][place_of[arm]] += code
    moved = moves(scores, baselines).query("move != ''")
    for history, question, arm, move in zip(*(moved[name] for name in (*_QUESTION, "arm", "move")), strict=True):
        rows[history, question]["moves"][place_of[arm]] = move

    ordered = sorted(rows.values(), key=_urgency)
    room = MOST_TEXTS
    with_text: dict[tuple[str, str], dict[str, Any]] = {}
    for row in ordered:
        room -= sum(map(len, row["codes"])) // 3
        if room < 0 and with_text:
            break
        with_text[row["person"], row["id"]] = row
    blocks = _add_texts(with_text, answers, place_of)
    counts = Counter(move for row in ordered for move in set(row["moves"].values()))
    data = {"arms": arms, "rows": ordered, "blocks": blocks, "cause": cause}
    data |= {"tags": list(tags), "offeredTags": _offered(tags), "repeats": _repeats(scores, arms)}
    examples = [_example(row, arms, baselines) for row in ordered[:_EXAMPLES] if "worse" in row["moves"].values()]
    return Browser(data, counts, examples, _notices(ordered, len(with_text)))


def _repeats(scores: pd.DataFrame, arms: list[str]) -> list[list[str]]:
    """For each arm, what tells its answers to one question apart: the build, the replicate or both."""
    names = []
    for arm in arms:
        runs = scores.loc[scores["arm"] == arm, ["build", "replicate"]].drop_duplicates()
        runs["replicate"] = runs.groupby("build", dropna=False).cumcount() + 1
        varying = [column for column in runs if runs[column].nunique() > 1]
        names.append([", ".join(f"{name} {run[name]:.0f}" for name in varying) for run in runs.to_dict("records")])
    return names


def _offered(tags: Mapping[str, int]) -> list[str]:
    """A tag with very many values, such as a ticket's number, would make the filter useless."""
    values = Counter(tag.partition(": ")[0] for tag in tags)
    return sorted(tag for tag in tags if values[tag.partition(": ")[0]] <= _MOST_TAG_VALUES)


def _urgency(row: Mapping[str, Any]) -> tuple[int, int]:
    """Regressions and leaks come first, then cut answers, then gains."""
    moved, codes = list(row["moves"].values()), "".join(row["codes"])
    reasons = ["worse" in moved, "l" in codes, "t" in codes, "better" in moved, True]
    return reasons.index(True), -moved.count("worse")


def _cut(text: str) -> str:
    return text if len(text) <= _MOST_CHARS else f"{text[:_MOST_CHARS]} […]"


def _add_texts(
    rows: Mapping[tuple[str, str], dict[str, Any]], answers: Iterable[Mapping[str, Any]], arms: Mapping[str, int]
) -> list[str]:
    """Returns the blocks, to which the cards point, since many answers have the same one."""
    blocks: dict[str, int] = {}
    try:
        for answer in answers:
            row, arm = rows.get((answer["history"], answer["question"])), arms.get(answer["arm"])
            if row is None or arm is None:
                continue
            cards = row.setdefault("cards", [[] for _ in arms])[arm]
            if code := row["codes"][arm][3 * len(cards) : 3 * len(cards) + 3]:
                row |= {"text": _cut(answer.get("question_text") or ""), "right": answer.get("right_option") or ""}
                card = _card(answer, leaked=code[0] == "l")
                if "block" in answer:
                    card["block"] = blocks.setdefault(_cut(answer["block"]), len(blocks))
                cards.append(card)
    except (KeyError, TypeError, AttributeError) as error:
        raise AttractorError("answers.jsonl is damaged: a line is not an answer.") from error
    return list(blocks)


def _card(answer: Mapping[str, Any], *, leaked: bool) -> dict[str, Any]:
    leaks = (answer.get("leaks") or []) if leaked else []
    spans = [answer["judgement"]["quote"]] if leaked and "judgement" in answer else [leak["span"] for leak in leaks]
    held = {1: " (in the block)", 0: " (not in the block)"}.get(answer.get("source_in_block", -1), "")
    sources = [leak["memory"] for leak in leaks[:3] if leak.get("memory")]
    said = [source + held * (len(leaks) == 1) for source in sources]
    if other := answer.get("foreign"):
        said.insert(0, f"{other['history']}, another person: {other['said']}")
    return {
        "answer": _cut(answer.get("choice") or answer.get("text") or answer.get("error") or ""),
        **{"status": answer["status"], "tokens": answer.get("block_tokens") or 0},
        **{"spans": spans, "sources": said, "marks": [*(answer.get("evidence_sent") or ()), *sources]},
    }


def _example(row: Mapping[str, Any], arms: list[str], baselines: Mapping[str, str]) -> Example:
    worse = [arms[place] for place, move in row["moves"].items() if move == "worse"]
    answers = []
    for arm in dict.fromkeys([*(baselines[arm] for arm in worse), *worse]):
        outcomes, cards = row["codes"][arms.index(arm)][::3], row.get("cards", [[]] * len(arms))[arms.index(arm)]
        wanted = next((place for place, letter in enumerate(outcomes) if (letter in "wl") == (arm in worse)), 0)
        words = {"r": "right", "w": "wrong", "l": "leak", "c": "clean", "u": "unscored"}[outcomes[wanted]]
        answers.append((arm, words, cards[wanted]["answer"][:300] if wanted < len(cards) else ""))
    return Example(row["person"], row["id"], row.get("text", "")[:500], row.get("right", ""), answers)


def _notices(rows: list[dict[str, Any]], with_text: int) -> list[str]:
    if rows and not any("cards" in row for row in rows):
        return [
            "Questions, blocks and replies cannot be shown, because this study's folder has no answers.jsonl. It is "
            "left out of a copy for sharing, and where a dataset's text may not be passed on. Ids and outcomes remain."
        ]
    lines = []
    if any("cards" in row and not row["text"] for row in rows):
        lines.append(
            "The questions' own words cannot be shown: they belong to a public dataset, and were left out of this "
            "folder. The replies stand with their ids, by which the dataset has them."
        )
    if left := rows[with_text:]:
        urgent = sum(_urgency(row)[0] < 2 for row in left)
        lines.append(
            f"A page holds the text of {MOST_TEXTS:,} answers, and regressions and leaks come first. {len(left):,} of "
            f"{len(rows):,} questions show only their outcomes, {urgent:,} of them a regression or a leak. "
            "They still count in every filter, and their text is in answers.jsonl."
        )
    return lines
