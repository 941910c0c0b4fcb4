"""The columns of `scores.csv`: one row for every planned answer."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

COLUMNS = {
    "model": "str",
    "history": "str",
    "question": "str",
    "kind": "str",
    "arm": "str",
    "build": "int",
    "replicate": "int",
    "status": "str",
    "score": "float",
    "p_right": "float",
    "code_score": "float",
    "judge_score": "float",
    "captured": "float",
    "selected": "float",
    "block_tokens": "float",
    "answer_tokens": "float",
    "block_hash": "str",
    "question_hash": "str",
    "memory_hash": "str",
}
STATUSES = ("ok", "truncated", "refused", "empty", "malformed", "unjudged", "missing")


def read_scores(path: Path, columns: Mapping[str, str]) -> pd.DataFrame:
    # Ids stay text: `007` is not `7`, and a history may be called `NA`.
    return pd.read_csv(path, dtype=dict(columns), keep_default_na=False, na_values=[""])
