"""The tables of an `updates` or `noise` study as people read them, and what they say."""

from collections.abc import Callable, Iterator, Mapping

import pandas as pd

from attractor.analysis.methods import Methods
from attractor.analysis.paired import MAX_LOST
from attractor.analysis.reading import size_cautions
from attractor.analysis.sheets import Row, Sheet, figure, sheet
from attractor.updates.legs import MEASURES, OWN, PRIMARY

_STYLES = {PRIMARY: ".3f", "delta_size": ".3f", "input_tokens": ".0f", "output_tokens": ".0f", "cost": ".5f"}
_COUNTS = ("served_by", "histories", "conversations", "planned", "unreached", "no_ops")


def _words(name: str) -> str:
    return name.replace("_", " ")


def _interval(values: tuple[float, float, float], style: str) -> str:
    mean, low, high = (format(value + 0.0, style) for value in values)
    return "-" if pd.isna(values[0]) else mean if pd.isna(values[1]) else f"{mean} [{low}, {high}]"


def _cell(name: str, style: str) -> Callable[[Row], str]:
    return lambda row: _interval((row[name], row[f"{name}_low"], row[f"{name}_high"]), style)


def difference_cell(row: Row) -> str:
    return _interval((row["estimate"], row["low"], row["high"]), "+" + _STYLES.get(row["measure"], ".2f"))


def leg_sheets(tables: Mapping[str, pd.DataFrame], methods: Methods) -> list[Sheet]:
    made: list[Sheet] = []
    for writer in tables["legs"]["writer"].unique():
        some = {name: table[table["writer"] == writer] for name, table in tables.items()}
        made += _sheets(some, f"on summaries by {writer}", methods.rates)
    return made


def _sheets(tables: Mapping[str, pd.DataFrame], source: str, method: str) -> Iterator[Sheet]:
    legs = tables["legs"].to_dict("records")
    rows = [[_words(name), *(str(leg[name]) for leg in legs)] for name in _COUNTS]
    rows += [[_words(name), *(figure(name, _STYLES.get(name, ".2f"))(leg) for leg in legs)] for name in MEASURES]
    note = "Means per update. Mean delta counts an untouched basin as 0; delta size is over touched basins."
    yield Sheet(
        f"Legs, {source}",
        ["", *(leg["leg"] for leg in legs)],
        [r for r in rows if set(r[1:]) != {"-"}],
        note,
        tables["legs"],
    )
    for (leg, baseline), some in tables["differences"].groupby(["leg", "baseline"], sort=False):
        cells = {
            "measure": lambda row: _words(row["measure"]),
            "difference": difference_cell,
            "verdict": figure("verdict"),
        }
        note = f"Intervals: paired, {method}. There is none where the units did not vary."
        yield sheet(f"{leg} - {baseline}, {source}", some, cells, note)
    if not tables["energy"].empty:
        cells = {"legs": lambda row: f"{row['leg']}, {row['baseline']}", "apart": figure("between", ".3f")}
        cells |= {"from itself": figure("within", ".3f"), "verdict": figure("verdict")}
        cells["energy distance"] = lambda row: _interval((row["estimate"], row["low"], row["high"]), "+.3f")
        note = f"Mean distances between valid updates. The test is one-sided, at 5%. Intervals: {method}."
        yield sheet(f"Do the legs differ, {source}", tables["energy"], cells, note)
    if not tables["agreement"].empty:
        cells = {
            "leg": figure("leg"),
            "with": lambda row: "itself" if row["leg"] == row["other"] else row["other"],
            "same basins": _cell("overlap", ".2f"),
            "delta distance": _cell("distance", ".3f"),
        }
        note = "Jaccard overlap of the touched basins, and the mean absolute difference of the deltas."
        note += f" Intervals: {method}."
        yield sheet(f"Agreement, {source}", tables["agreement"], cells, note)
    if "variance" in tables:
        yield from _noise_sheets(tables, source, method)


def variance_cell(stage: str) -> Callable[[Row], str]:
    """Times 10,000. The table and the sentences both print this."""
    return lambda row: _interval((1e4 * row[stage], 1e4 * row[f"{stage}_low"], 1e4 * row[f"{stage}_high"]), ".1f")


def _noise_sheets(tables: Mapping[str, pd.DataFrame], source: str, method: str) -> Iterator[Sheet]:
    cells = {"leg": figure("leg"), "of": lambda row: _words(row["measure"])}
    cells |= {f"{stage} stage": variance_cell(stage) for stage in ("summary", "update")}
    note = "A variance of 1 here is a standard deviation of 0.01. One below zero is too little to tell from none."
    note += f" Intervals: {method}."
    yield sheet(f"Variance × 10,000, {source}", tables["variance"], cells, note)
    needs = tables["needs"]
    cells = {"comparison": lambda row: f"{row['leg']} - {row['baseline']}", "replicates": figure("replicates")}
    cells |= {_words(name): figure(name, ".0f") for name in ("fixed_summaries", "free_summaries")}
    title = f"Conversations needed to detect {needs['difference'].iloc[0]:g} in mean delta, {source}"
    yield sheet(title, needs, cells, "For 80% power at 5%, if conversations are independent of each other.")


def leg_reading(tables: Mapping[str, pd.DataFrame]) -> list[str]:
    legs, differences = tables["legs"], tables["differences"]
    lines = [_finding(row) for row in differences[differences["measure"] == PRIMARY].to_dict("records")]
    if lines:
        lines.append("In the tables of differences only mean delta gets a verdict, by Holm's method over all pairs.")
    if (legs["writer"] == OWN).any():
        lines.append("Each leg wrote its own summaries, so a difference may come from either stage.")
    for leg in legs[legs["identical_replicates"] == 1].itertuples():
        lines.append(f"All replicates of {leg.leg} are identical, on summaries by {leg.writer}: they measure no noise.")
    return [*lines, *size_cautions(int(legs["histories"].min()), "conversations")]


def _finding(row: Row) -> str:
    pair, source = f"{row['leg']} against {row['baseline']}", f"On summaries by {row['writer']}"
    if row["verdict"] == "withheld" and row["lost"] <= MAX_LOST:
        return (
            f"{source}, there is no verdict on {pair}: updates that could not be read may account for the difference."
        )
    if row["verdict"] == "withheld":
        return f"{source}, there is no verdict on {pair}: {row['lost']:.0%} of a leg's updates never ran."
    if row["verdict"] == "cannot tell":
        return f"{source}, these data cannot tell the mean delta of {row['leg']} from that of {row['baseline']}."
    return f"{source}, {row['leg']} has a {row['verdict']} mean delta than {row['baseline']}: {difference_cell(row)}."
