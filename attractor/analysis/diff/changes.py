"""Each arm's change from one study to another, with its verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from attractor.analysis.arms import Arms
from attractor.analysis.diff.pairing import Paired, pair
from attractor.analysis.diff.setups import PEOPLE, Difference, setup_differences
from attractor.analysis.gates import Gate, exit_status, gate_row
from attractor.analysis.intervals import plain_mean
from attractor.analysis.metrics import METRICS
from attractor.analysis.paired import by_question
from attractor.analysis.report.stored import COSTS_FILE, Stored, records
from attractor.analysis.scores import ANSWER, of_kind
from attractor.analysis.sheets import Row
from attractor.errors import AttractorError

VERDICT_METRICS = ("accuracy", "leakage")
_AMOUNTS = ("block_tokens", "reader_tokens", "reader_cost", "building_cost")


@dataclass(frozen=True)
class Diff:
    """`changes` has a row for each arm and measure. `counts` marks the verdicts that decide the exit status."""

    old: Stored
    new: Stored
    paired: Paired
    differences: list[Difference]
    changes: pd.DataFrame

    @property
    def deciding(self) -> list[Row]:
        """The rows whose verdicts count."""
        return list(self.changes[self.changes["counts"]].dropna(subset="verdict").to_dict("records"))

    @property
    def status(self) -> int:
        return exit_status(row["verdict"] for row in self.deciding)


def side_name(arm: str, side: str) -> str:
    return f"{arm} ({side})"


def diff(old: Stored, new: Stored, margin: float) -> Diff:
    """`margin` is a share. A control's verdict counts only where neither study has a memory."""
    if old.folder.resolve() == new.folder.resolve():
        raise AttractorError(f"OLD and NEW are both {old.folder}. Run the new study with another --out.")
    paired, differences = pair(old, new), setup_differences(old.manifest, new.manifest)
    before, after = (
        dict(iter(_with_costs(study, rows).groupby("arm", sort=False)))
        for study, rows in ((old, paired.old), (new, paired.new))
    )
    arms, rows = Arms.of(paired.new), []
    memories = [arm for arm in arms if arms.is_memory(arm)] or list(arms)
    for arm, info in arms.items():
        # Another system's change, or other people in the study, leave this arm's answers as they were.
        changed = [d for d in differences if d.name not in (PEOPLE, "sample")]
        changed = [d for d in changed if d.system in ("", info.system)]
        found = [*_verdicts(arm, before[arm], after[arm], margin, changed), *_amounts(before[arm], after[arm])]
        rows += [row | {"arm": arm, "counts": arm in memories} for row in found]
    return Diff(old, new, paired, differences, pd.DataFrame(rows))


def _level(rows: pd.DataFrame, column: str) -> float:
    return float(by_question(rows, column).groupby(level="history").mean().mean())


def _verdicts(
    arm: str, old: pd.DataFrame, new: pd.DataFrame, margin: float, changed: Sequence[Difference]
) -> Iterator[dict[str, Any]]:
    old, new = old.assign(arm=side_name(arm, "old")), new.assign(arm=side_name(arm, "new"))
    rescored = {difference.name for difference in changed if difference.part == "scoring"}
    for metric in VERDICT_METRICS:
        before, after = (of_kind(rows, METRICS[metric].kind) for rows in (old, new))
        if after.empty:
            continue
        row = gate_row(Gate(metric, side_name(arm, "new"), side_name(arm, "old"), margin), new, old, may_be_empty=True)
        judged = any(rows["judge_score"].notna().any() for rows in (before, after))
        if ("judge" in rescored and judged) or (metric == "leakage" and "leak scorer" in rescored and not judged):
            row |= {"verdict": "withheld", "cause": "other scorer", "cause_arm": ""}
        # With the same setup and the very same blocks, the true change is zero, and no interval is needed.
        unchanged = not changed and row["identical_blocks"] == 1 and row["verdict"] == "inconclusive"
        levels = {"old": _level(before, "score"), "new": _level(after, "score")}
        yield row | levels | {"unchanged": unchanged} | ({"verdict": "pass"} if unchanged else {})


def _amounts(old: pd.DataFrame, new: pd.DataFrame) -> Iterator[dict[str, Any]]:
    for measure in _AMOUNTS:
        gaps = (by_question(new, measure) - by_question(old, measure)).dropna()
        if not gaps.empty:
            found = plain_mean(gaps)
            yield {"metric": measure, "old": _level(old, measure), "new": _level(new, measure)} | {
                name: getattr(found, name) for name in ("estimate", "low", "high", "histories", "questions")
            }


def _with_costs(study: Stored, scores: pd.DataFrame) -> pd.DataFrame:
    """With each answer's tokens and cost at the reader, and what its person's memory cost to build, where known."""
    spent = []
    for answer in records(study.folder / "answers.jsonl"):
        if "input_tokens" in answer:
            tokens = answer["input_tokens"] + answer.get("output_tokens", 0)
            spent.append([*(answer.get(name) for name in ANSWER), tokens, answer.get("cost")])
    replies = pd.DataFrame(spent, columns=[*ANSWER, "reader_tokens", "reader_cost"]).astype({"replicate": int})
    scores = scores.merge(replies.astype({"reader_tokens": float, "reader_cost": float}), how="left", on=ANSWER)
    jobs = {
        (j["system"], j["variant"], j["history"], j["build"]): j["cost"] for j in records(study.folder / COSTS_FILE)
    }
    places = zip(scores["system"], scores["variant"], scores["history"], scores["build"], strict=True)
    return scores.assign(building_cost=pd.Series([jobs.get(place) for place in places], scores.index, float))
