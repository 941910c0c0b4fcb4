"""How weights move over a history: saturation, spread, the seed's hold, and drift between builds."""

import math
from collections.abc import Callable
from itertools import combinations
from statistics import fmean, median_low
from typing import Any

import pandas as pd

from attractor.analysis.sheets import Row, Sheet, figure
from attractor.memory.state import MAX_WEIGHT

# `seed_gap` is what is left of this, when the same updates are applied to seeds that much heavier.
SEED_SHIFT = 0.2

DYNAMICS_COLUMNS = {
    **{"leg": "str", "rule": "str", "proposed_under": "str", "history": "str", "build": "int", "update": "int"},
    **{"basin": "str", "weight": "float", "seed_gap": "float"},
}


def dynamics_table(scores: pd.DataFrame) -> pd.DataFrame:
    names = ["leg", "rule", "proposed_under"]
    groups = scores.groupby(names, sort=False)
    return pd.DataFrame([dict(zip(names, key, strict=True)) | _summary(rows) for key, rows in groups])


def _summary(rows: pd.DataFrame) -> dict[str, Any]:
    builds = pd.DataFrame([_build(some) for _, some in rows.groupby(["history", "build"])])
    shortest = int(builds["updates"].min())

    def median_wait(column: str) -> float:
        """Blank unless half of the builds got there within the shortest history, past which some are unseen."""
        wait = float(median_low(builds[column]))
        return wait if wait <= shortest else math.nan

    drifts = [drift for _, some in rows.groupby("history") if (drift := _drift(some)) is not None]
    return {
        "histories": rows["history"].nunique(),
        "builds": len(builds),
        "updates": shortest,
        "builds_at_ceiling": int((builds["ceiling"] < math.inf).sum()),
        "updates_to_ceiling": median_wait("ceiling"),
        **{name: builds.groupby("history")[name].mean().mean() for name in ("share_saturated", "spread", "seed_left")},
        "seed_half_life": median_wait("half_life"),
        "drift": fmean(drifts) if drifts else math.nan,
    }


def _last(rows: pd.DataFrame) -> pd.DataFrame:
    return rows[rows["update"].eq(rows["update"].max())]


def _build(rows: pd.DataFrame) -> dict[str, Any]:
    weights, left = _last(rows)["weight"], rows.groupby("update")["seed_gap"].mean() / SEED_SHIFT
    return {
        "history": rows["history"].iloc[0],
        "updates": rows["update"].max(),
        "ceiling": min(rows.loc[rows["weight"] >= MAX_WEIGHT, "update"], default=math.inf),
        "share_saturated": (weights >= MAX_WEIGHT).mean(),
        "spread": weights.max() - weights.min(),
        "seed_left": left.iloc[-1],
        "half_life": min(left.index[left <= 0.5], default=math.inf),
    }


def _drift(rows: pd.DataFrame) -> float | None:
    """How far apart two builds of one history leave a seeded basin, on average."""
    weights = _last(rows).dropna(subset="seed_gap").pivot(index="basin", columns="build", values="weight")
    gaps = [float((weights[a] - weights[b]).abs().mean()) for a, b in combinations(weights.columns, 2)]
    return fmean(gaps) if gaps else None


def _wait(column: str) -> Callable[[Row], str]:
    return lambda row: f"not within {row['updates']}" if pd.isna(row[column]) else f"{row[column]:.0f}"


def _rule(row: Row) -> str:
    return str(row["rule"]) + ("" if row["rule"] == row["proposed_under"] else " (re-applied)")


def dynamics_sheet(table: pd.DataFrame) -> Sheet:
    cells = {
        "rule": _rule,
        "histories": figure("histories"),
        "builds at the ceiling": lambda row: f"{row['builds_at_ceiling']} of {row['builds']}",
        "updates to the ceiling": _wait("updates_to_ceiling"),
        "share saturated": figure("share_saturated", ".0%"),
        "spread": figure("spread", ".2f"),
        "seed's half-life": _wait("seed_half_life"),
        "seed's effect left": figure("seed_left", ".0%"),
        "drift between builds": figure("drift", ".3f"),
    }
    rows = table.to_dict("records")
    note = "Waits are medians over builds. The rest are means over histories, after the last update."
    body = [[name, *map(cell, rows)] for name, cell in cells.items()]
    return Sheet("Dynamics", ["", *(row["leg"] for row in rows)], body, note, table)


def dynamics_reading(table: pd.DataFrame) -> list[str]:
    lines = [
        f"{row['leg']} on {_rule(row)}: {row['builds_at_ceiling']} of {row['builds']} builds reached the ceiling, "
        f"and {row['seed_left']:.0%} of a change in the seed weights was left at the end."
        for row in table.to_dict("records")
    ]
    if (table["rule"] != table["proposed_under"]).any():
        lines.append("Re-applied updates were proposed on the other rule's weights, and might differ on their own.")
    return [*lines, "These figures describe these builds, and carry no interval."]
