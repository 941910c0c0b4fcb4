"""The figures of a context study."""

from collections.abc import Iterator, Mapping

import pandas as pd
from matplotlib.figure import Figure

from attractor.analysis.arms import Arms
from attractor.analysis.headline import memories_over_none
from attractor.analysis.metrics import METRICS
from attractor.analysis.report.drawing import Picture, colour, forest, label, picture, whiskers

_MOST_LINES = 30
_STAGES = ("captured", "selected", "used")


def context_figures(tables: Mapping[str, pd.DataFrame]) -> Iterator[Picture]:
    yield from _tradeoff(tables)
    yield from _differences(tables["differences"].query("verdict != 'withheld'"))
    if "funnel" in tables:
        yield from _funnel(tables["funnel"], Arms.of(tables["arms"]))


def _tradeoff(tables: Mapping[str, pd.DataFrame]) -> Iterator[Picture]:
    helps, leaks = (memories_over_none(tables, metric) for metric in ("accuracy", "leakage"))
    infos = Arms.of(tables["arms"])
    sizes = tables["arms"].set_index("arm")["relevant_block_tokens"].to_dict()
    arms = [arm for arm in helps if arm in leaks and "withheld" not in (helps[arm]["verdict"], leaks[arm]["verdict"])]
    arms = sorted(arms, key=sizes.__getitem__)[:_MOST_LINES]

    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        axes.axhline(0, color="#999999", linewidth=0.8)
        axes.axvline(0, color="#999999", linewidth=0.8)
        places = {arm: (100 * leaks[arm]["estimate"], 100 * helps[arm]["estimate"]) for arm in arms}
        for whole in dict.fromkeys(infos[arm]._replace(budget=None) for arm in arms):
            swept = [arm for arm in arms if infos[arm]._replace(budget=None) == whole]
            axes.plot(*zip(*(places[arm] for arm in swept), strict=True), color="#bbbbbb", linestyle=":")
        for number, arm in enumerate(arms):
            axes.errorbar(
                *places[arm],
                xerr=whiskers(leaks[arm]),
                yerr=whiskers(helps[arm]),
                marker="osD^v"[number % 5],
                linestyle="none",
                color=colour(number),
                elinewidth=0.8,
                label=f"{label(arm)} ({sizes[arm]:.0f} tokens)",
            )
        axes.set(xlabel="Leakage over none, points", ylabel="Accuracy over none, points")
        figure.legend(loc="outside right upper")

    if arms:
        caption = "Help against leakage, with 95% intervals and the mean size of each block. Up and left is better."
        yield picture(
            "tradeoff",
            caption,
            max(3.4, 0.22 * len(arms)),
            draw,
            pd.DataFrame([rows[arm] for arm in arms for rows in (helps, leaks)]),
        )


def _differences(differences: pd.DataFrame) -> Iterator[Picture]:
    chosen = differences[(differences["metric"] != "p_right") | differences["declared"].astype(bool)]
    panels = {str(metric): rows.head(_MOST_LINES) for metric, rows in chosen.groupby("metric")}

    def draw(figure: Figure) -> None:
        heights = [len(rows) + 1 for rows in panels.values()]
        grid = figure.subplots(len(panels), squeeze=False, sharex=True, height_ratios=heights)
        for axes, (metric, rows) in zip(grid[:, 0], panels.items(), strict=True):
            forest(axes, list(rows["arm"] + " − " + rows["baseline"]), rows.to_dict("records"))
            axes.set_title(METRICS[metric].title, loc="left", fontweight="bold")
        grid[-1, 0].set_xlabel("Difference, points")

    if panels:
        caption = "Paired differences with 95% intervals. Filled marks were declared before the run."
        if sum(map(len, panels.values())) < len(chosen):
            caption += f" Only the first {_MOST_LINES} of each metric are drawn."
        yield picture(
            "differences",
            caption,
            0.5 + sum(0.45 + 0.2 * len(rows) for rows in panels.values()),
            draw,
            pd.concat(panels.values()),
        )


def _funnel(funnel: pd.DataFrame, arms: Arms) -> Iterator[Picture]:
    rows = funnel[[arms[arm].control != "none" for arm in funnel["arm"]]].head(_MOST_LINES)

    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        for number, stage in enumerate(_STAGES):
            places = [place + 0.27 * (number - 1) for place in range(len(rows))]
            axes.barh(places, 100 * rows[stage], 0.25, color=colour((5, 0, 2)[number]), label=stage)
        axes.set_yticks(range(len(rows)), list(map(label, rows["arm"])))
        axes.set(xlim=(0, 100), ylim=(len(rows) - 0.5, -0.5), xlabel="Relevant questions, %")
        figure.legend(loc="outside upper right", ncols=3)

    if len(rows):
        caption = "Where it fails: evidence captured in memory, selected into the block, and used for a right answer."
        yield picture("funnel", caption, 1 + 0.42 * len(rows), draw, pd.DataFrame(rows))
