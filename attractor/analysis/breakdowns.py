"""A context study's tables by tag, and of what each system costs."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from attractor.analysis.arms import Arms
from attractor.analysis.metrics import METRICS
from attractor.analysis.paired import arm_rate, compare
from attractor.analysis.scores import of_kind

# A tag with more values, such as a ticket's number, makes no groups.
_MOST_VALUES = 20


def tag_rows(scores: pd.DataFrame, arms: Arms) -> Iterator[dict[str, Any]]:
    tags = {text: json.loads(text) for text in scores["tags"].dropna().unique()}
    for tag in dict.fromkeys(name for some in tags.values() for name in some):
        values = scores["tags"].map({text: some.get(tag) for text, some in tags.items()})
        for value, tagged in scores.groupby(values) if values.nunique() <= _MOST_VALUES else ():
            for metric in ("accuracy", "leakage"):
                by_arm = dict(iter(of_kind(tagged, METRICS[metric].kind).groupby("arm", sort=False)))
                for arm, rows in by_arm.items():
                    level, none = arm_rate(rows, "score"), arms.none_of(str(arm))
                    row = {"tag": tag, "value": value, "metric": metric, "arm": arm, "questions": level.questions}
                    row |= {"rate": level.estimate, "rate_low": level.low, "rate_high": level.high}
                    if none and none != arm:
                        gap = compare(rows, by_arm[none], "score")
                        row |= {"estimate": gap.estimate, "low": gap.low, "high": gap.high}
                    yield row


def cost_rows(jobs: Sequence[Mapping[str, Any]], table: pd.DataFrame, arms: Arms) -> Iterator[dict[str, Any]]:
    """For each memory arm of the table `arms`. Times and spending are of its system, which its budgets share."""
    by_system: dict[tuple[str, str], list[Mapping[str, Any]]] = {}
    for job in jobs:
        by_system.setdefault((job["system"], job["variant"]), []).append(job)
    for arm in table.to_dict("records"):
        info = arms[arm["arm"]]
        own = by_system.get((info.system, info.variant)) or by_system.get((info.system, ""))
        if info.control or not own:
            continue
        row = {
            name: arm[name] for name in ("arm", "system", "accuracy", "relevant_block_tokens", "share_of_blocks_cut")
        }
        for call in ("add", "recall"):
            seconds = [each for job in own for each in job[f"{call}s"] or ()]
            median, slow = np.quantile(seconds, [0.5, 0.95]) if seconds else (np.nan, np.nan)
            row |= {f"{call}_seconds": median, f"{call}_seconds_p95": slow}
        for name in ("calls", "cost"):
            row[f"model_{name}"] = np.nan if any(job[name] is None for job in own) else sum(job[name] for job in own)
        yield row
