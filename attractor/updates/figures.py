"""The figures of the studies that compare update models."""

import json
from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from attractor.analysis.report.drawing import Picture, colour, label, picture
from attractor.updates.legs import PRIMARY, by_writer

_MOST_PANELS = 8
_MOST_HISTORIES = 3


def grid_figures(scores: pd.DataFrame, tables: Mapping[str, pd.DataFrame]) -> Iterator[Picture]:
    yield _deltas(scores)
    if "variance" in tables:
        yield _variance(tables["variance"][tables["variance"]["measure"] == PRIMARY])


def _deltas(scores: pd.DataFrame) -> Picture:
    legs = [(writer, leg, rows) for writer, some in by_writer(scores) for leg, rows in some.items()][:_MOST_PANELS]

    def draw(figure: Figure) -> None:
        grid = figure.subplots(len(legs), squeeze=False, sharex=True, sharey=True)
        for number, (axes, (writer, leg, rows)) in enumerate(zip(grid[:, 0], legs, strict=True)):
            deltas = [delta for cell in rows["deltas"].dropna() for delta in json.loads(cell).values() if delta]
            # Models propose round numbers, which must not fall on the edge of a bar.
            axes.hist(deltas, np.linspace(-0.305, 0.305, 62), color=colour(number))
            axes.set_title(f"{label(leg)}, on summaries by {label(writer)} (n = {len(deltas)})", loc="left", size=9)
        grid[-1, 0].set_xlabel("Delta of a touched basin, after clamping")

    return picture(
        "deltas",
        "How often each leg proposed each delta.",
        0.5 + 1.1 * len(legs),
        draw,
        scores[["writer", "leg", "deltas"]],
    )


def _variance(rows: pd.DataFrame) -> Picture:
    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        axes.axvline(0, color="#999999", linewidth=0.8)
        for number, stage in enumerate(("summary", "update")):
            mean, low, high = (10_000 * rows[stage + part].to_numpy() for part in ("", "_low", "_high"))
            places = np.arange(len(rows)) + 0.25 * number - 0.125
            axes.errorbar(mean, places, xerr=[mean - low, high - mean], fmt="o", color=colour(number), label=stage)
        names = [f"{label(row['leg'])}\non {label(row['writer'])}" for row in rows.to_dict("records")]
        axes.set_yticks(range(len(rows)), names)
        axes.set(ylim=(len(rows) - 0.5, -0.5), xlabel="Variance of the mean delta × 10,000")
        figure.legend(loc="outside upper right", ncols=2, title="Stage")

    return picture("variance", "Variance by stage, with 95% intervals.", 1.3 + 0.5 * len(rows), draw, rows)


def trajectories(scores: pd.DataFrame) -> Picture:
    histories = list(scores["history"].unique()[:_MOST_HISTORIES])
    ways = list(scores.groupby(["leg", "rule", "proposed_under"], sort=False))[:_MOST_PANELS]
    basins = {history: list(scores.loc[scores["history"] == history, "basin"].unique()) for history in histories}

    def draw(figure: Figure) -> None:
        grid = figure.subplots(len(ways), len(histories), squeeze=False, sharex="col", sharey=True)
        for line, ((leg, rule, under), rows) in zip(grid, ways, strict=True):
            for axes, history in zip(line, histories, strict=True):
                for (_, basin), steps in rows[rows["history"] == history].groupby(["build", "basin"]):
                    shade = colour(basins[history].index(basin))
                    axes.plot(steps["update"], steps["weight"], color=shade, linewidth=1, alpha=0.8)
            line[0].set(ylim=(0, 1.05), ylabel=f"{label(str(leg))}\n{rule}{'' if rule == under else ', re-applied'}")
        for top, bottom, history in zip(grid[0], grid[-1], histories, strict=True):
            top.set_title(label(history))
            bottom.set_xlabel("Updates")

    caption = f"Weights over the first {len(histories)} histories: a colour for each basin, and a line for each build."
    return picture("trajectories", caption, 0.6 + 1.4 * len(ways), draw, scores[scores["history"].isin(histories)])
