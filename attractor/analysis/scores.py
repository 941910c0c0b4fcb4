"""The columns of `scores.csv`: one row for every planned answer."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from attractor.analysis.arms import Arms
from attractor.analysis.metrics import METRICS

COLUMNS = {
    "model": "str",
    "history": "str",
    "question": "str",
    "kind": "str",
    "arm": "str",
    "system": "str",
    "budget": "float",
    "variant": "str",
    "control": "str",
    "prompt": "str",
    "build": "int",
    "replicate": "int",
    "status": "str",
    **{metric.column: "float" for metric in METRICS.values()},
    "code_score": "float",
    "judge_score": "float",
    "provisional": "float",
    "sensitive": "float",
    "source_in_block": "float",
    "external_chance": "float",
    "foreign_block": "float",
    "foreign_answer": "float",
    "notes": "float",
    "block_cut": "float",
    "tags": "str",
    "captured": "float",
    "selected": "float",
    "block_tokens": "float",
    "answer_tokens": "float",
    "block_hash": "str",
    "question_hash": "str",
    "memory_hash": "str",
}
STATUSES = ("ok", "truncated", "refused", "empty", "malformed", "unjudged", "unsupported", "missing")
# The columns that tell one planned answer from all others.
ANSWER = ["history", "question", "arm", "replicate"]


def of_kind(rows: pd.DataFrame, kind: str) -> pd.DataFrame:
    return rows[rows["kind"] == kind]


def completed(scores: pd.DataFrame) -> pd.DataFrame:
    """With the columns that a folder of format 1 lacks, and with no score on a question that nothing could score."""
    scores = scores.reindex(columns=[*scores.columns, *(name for name in COLUMNS if name not in scores)])
    arms = Arms.of(scores)
    for name in ("system", "budget", "variant", "control", "prompt"):
        scores[name] = scores["arm"].map({arm: getattr(info, name) for arm, info in arms.items()})
    scores["provisional"] = scores["provisional"].fillna(
        (
            (scores["status"] == "truncated")
            & (scores["score"] == 0)
            & ((scores["kind"] == "relevant") | (scores["block_tokens"] > 0))
        ).astype(float)
    )
    if (scores["status"] == "unjudged").any():
        # Refusals and blanks need no judge to be wrong. Left alone, they would make an accuracy of zero.
        read = scores["score"].notna() & ~scores["status"].isin(["refused", "empty"])
        scorable = read.groupby([scores["history"], scores["question"]]).transform("any")
        scores["score"] = scores["score"].where(scorable)
    return scores


def read_scores(path: Path, columns: Mapping[str, str]) -> pd.DataFrame:
    # Ids stay text: `007` is not `7`, and a history may be called `NA`.
    return pd.read_csv(path, dtype=dict(columns), keep_default_na=False, na_values=[""])
