"""The questions that a study of update models is for, answered in plain words."""

import math
from collections.abc import Iterator, Mapping

import pandas as pd

from attractor.analysis.decision import Decision
from attractor.analysis.headline import Answer
from attractor.analysis.intervals import holm
from attractor.analysis.paired import MAX_LOST
from attractor.analysis.reading import counted, in_words
from attractor.analysis.sheets import Row
from attractor.updates.leg_sheets import difference_cell, variance_cell
from attractor.updates.legs import PRIMARY

# For each measure: its name, and what a leg with more and with less of it does.
_ASPECTS = {
    "delta_size": ("the size of their steps", "takes larger steps", "takes smaller steps"),
    "basins_touched": ("the basins they touch", "touches more basins", "touches fewer basins"),
    "new_basins": ("new basins", "proposes more new basins", "proposes fewer new basins"),
}
_QUALITIES = ("precision", "recall")


def update_headline(tables: Mapping[str, pd.DataFrame]) -> list[Answer]:
    answers = [] if tables["energy"].empty else [_differ(tables["energy"]), _in_what(tables), _downstream(tables)]
    noise = [_stage(tables["variance"]), _replicates(tables["needs"])] if "variance" in tables else []
    return [*noise, *answers, _costs(tables["legs"])]


def _on(row: Row, table: pd.DataFrame) -> str:
    return f", on summaries by {row['writer']}" if table["writer"].nunique() > 1 else ""


def _differ(energy: pd.DataFrame) -> Answer:
    evidence = []
    for row in energy.to_dict("records"):
        pair = f"{row['leg']} and {row['baseline']}{_on(row, energy)}"
        if row["verdict"] == "withheld":
            evidence.append(f"No verdict on {pair}: {row['lost']:.0%} of a leg's updates never ran.")
        elif row["verdict"] == "not measured":
            evidence.append(
                f"Not measured for {pair}. That needs two valid updates of one conversation from each: raise "
                "'replicates', or 'summary_replicates' if each writes its own summaries."
            )
        else:
            interval = "" if pd.isna(row["low"]) else f" (95% interval {row['low']:+.3f} to {row['high']:+.3f})"
            evidence.append(
                f"{pair}: {row['verdict']}. Their updates lie {row['between']:.3f} apart, and each one's "
                f"{row['within']:.3f} from its own. That is an energy distance of {row['estimate']:+.3f}{interval}."
            )
    shorts = {"differ": "Yes", "withheld": "No verdict", "cannot tell": "Cannot tell", "not measured": "Not measured"}
    short = next(words for verdict, words in shorts.items() if verdict in set(energy["verdict"]))
    return Answer("Do the models differ by more than each differs from itself?", short, evidence)


def _shown(tables: Mapping[str, pd.DataFrame], measures: tuple[str, ...]) -> list[Row]:
    """The differences in these measures that hold by Holm's method, between legs that hardly ever failed."""
    rows = tables["differences"][tables["differences"]["measure"].isin(measures)].to_dict("records")
    unsound = set(_unsound(tables["legs"]))
    held = (row for row, p in zip(rows, holm([row["p"] for row in rows]), strict=True) if p < 0.05)
    return [row for row in held if unsound.isdisjoint((row["leg"], row["baseline"]))]


def _unsound(legs: pd.DataFrame) -> list[str]:
    """An update that failed counts as no change, which would pass for a small step."""
    return list(dict.fromkeys(legs.loc[(legs["no_ops"] + legs["unreached"]) > MAX_LOST * legs["planned"], "leg"]))


def _in_what(tables: Mapping[str, pd.DataFrame]) -> Answer:
    rows, evidence = _shown(tables, tuple(_ASPECTS)), []
    for row in rows:
        _, more, less = _ASPECTS[row["measure"]]
        does, on = more if row["estimate"] > 0 else less, _on(row, tables["legs"])
        evidence.append(f"{row['leg']} {does} than {row['baseline']}{on}: {difference_cell(row)} an update.")
    found = list(dict.fromkeys(_ASPECTS[row["measure"]][0] for row in rows))
    if rest := [name for name, *_ in _ASPECTS.values() if name not in found]:
        evidence.append(f"No difference is shown in {in_words(rest, 'or')}.")
    if unsound := _unsound(tables["legs"]):
        evidence.append(f"Over {MAX_LOST:.0%} of the updates of {in_words(unsound)} failed, so they are left out here.")
    return Answer("In what?", f"In {in_words(found)}" if found else "Cannot tell", evidence)


def _downstream(tables: Mapping[str, pd.DataFrame]) -> Answer:
    evidence = []
    for row in _shown(tables, _QUALITIES):
        better, worse = (row["leg"], row["baseline"])[:: 1 if row["estimate"] > 0 else -1]
        evidence.append(
            f"{better} finds a conversation's own basins with a higher {row['measure']} than {worse}"
            f"{_on(row, tables['legs'])}, by {abs(row['estimate']):.2f}."
        )
    how = (
        "This study asks no reader. A block holds notes and no weights, so an update model changes it only by the "
        "notes that it replaces. To measure that, list these models under 'update' in a context study."
    )
    return Answer("Does it matter downstream?", "Not measured on answers", [*evidence, how])


def _price(legs: pd.DataFrame) -> tuple[str, "pd.Series[float]"]:
    """What to say of the cheapest leg, and each leg's price by the best measure that all have."""
    means = legs.groupby("leg", sort=False)[["cost", "seconds", "output_tokens"]].mean()
    for column, words in (("cost", "costs the least"), ("seconds", "is the fastest")):
        if means[column].notna().all() and means[column].any():
            return words, means[column]
    return "writes the fewest tokens", means["output_tokens"]


def _costs(legs: pd.DataFrame) -> Answer:
    evidence = []
    for row in legs.dropna(subset="output_tokens").to_dict("records"):
        parts = [f"{row['input_tokens']:.0f} tokens read", f"{row['output_tokens']:.0f} written"]
        parts += [] if pd.isna(row["seconds"]) else [f"{row['seconds']:.1f} seconds"]
        money = "It has no prices." if pd.isna(row["cost"]) else f"1,000 updates cost {1000 * row['cost']:.2f}."
        evidence.append(f"An update by {row['leg']}{_on(row, legs)} takes {in_words(parts)}. {money}")
    measure, prices = _price(legs)
    short = f"{prices.idxmin()} {measure}" if prices.nunique() > 1 else "No more than each other"
    return Answer("What does each cost?", short if len(prices) > 1 else "There is one model", evidence)


def update_decision(tables: Mapping[str, pd.DataFrame]) -> Decision | None:
    """A model that often fails is out, and so is one that finds a conversation's basins worse. Then cost decides."""
    legs, energy = tables["legs"], tables["energy"]
    if energy.empty:
        return None
    if (energy["verdict"] == "withheld").any():
        return Decision("wait", "Do not act on this run: some updates never ran. Run the study again to ask for them.")
    measure, prices = _price(legs)
    unsound, wins = _unsound(legs), set()
    for row in _shown(tables, _QUALITIES):
        wins.add((row["leg"], row["baseline"])[:: 1 if row["estimate"] > 0 else -1])
    beaten = list(dict.fromkeys(loser for winner, loser in sorted(wins) if (loser, winner) not in wins))
    said = [f"Over {MAX_LOST:.0%} of the updates of {in_words(unsound)} failed."] if unsound else []
    said += [f"Another finds a conversation's basins better than {in_words(beaten)}."] if beaten else []
    left = prices.drop([*unsound, *beaten]).dropna()
    if left.empty:
        return Decision("stop", " ".join(["Use none of these.", *said]))
    if len(left) > 1:
        differ = {"differ", "higher", "lower"} & {*energy["verdict"], *tables["differences"]["verdict"]}
        alike = "They differ, but none is shown to be better" if differ else "These data do not tell them apart"
        if left.nunique() == 1:
            return Decision("ship", " ".join([f"Use {in_words(list(left.index), 'or')}.", *said, f"{alike}."]))
        said.append(f"{alike}, and it {measure}.")
    return Decision("ship", " ".join([f"Use {left.idxmin()}.", *said]))


def _stage(variance: pd.DataFrame) -> Answer:
    question, evidence, stages = "Which stage does the noise come from?", [], set()
    for row in variance[variance["measure"] == PRIMARY].dropna(subset="update").to_dict("records"):
        stage = "update" if row["excess_low"] > 0 else "summary" if row["excess_high"] < 0 else ""
        stages.add(stage if row["update"] > 1e-12 or row["summary"] > 1e-12 else "none")
        said = (
            f"The variance × 10,000 of {row['leg']}'s mean delta{_on(row, variance)} is {variance_cell('update')(row)} "
            f"from the update and {variance_cell('summary')(row)} from the summary."
        )
        evidence.append(said + " An estimate below zero means too little to tell from none." * row["negative"])
    shorts = {
        "update": "Mostly the update",
        "summary": "Mostly the summary",
        "none": "There is none",
        "": "Cannot tell",
    }
    if len(stages) > 1:
        return Answer(question, "Cannot tell for all" if "" in stages else "It depends on the model", evidence)
    return Answer(question, shorts[stages.pop()] if stages else "Not measured", evidence)


def _replicate_lines(needs: pd.DataFrame) -> Iterator[tuple[float, str]]:
    for _, rows in needs.groupby(["writer", "leg", "baseline"], sort=False):
        row, most = rows.iloc[0].to_dict(), rows.iloc[-1]
        if pd.isna(row["replicates_needed"]):
            continue
        task = (
            f"To find a difference of {row['difference']:g} in mean delta between {row['leg']} and "
            f"{'a model like it' if row['leg'] == row['baseline'] else row['baseline']}{_on(row, needs)}"
        )
        have = counted(row["conversations"], "conversation")
        if row["replicates_needed"] < math.inf:
            said = f"these {have} need {counted(int(row['replicates_needed']), 'replicate')} of each fixed summary."
        else:
            said = (
                f"no number of replicates is enough with {have}. It takes {row['fixed_summaries']:.0f} with one "
                f"replicate, or {most['fixed_summaries']:.0f} with {most['replicates']}."
            )
        yield row["replicates_needed"], f"{task}, {said}"


def _replicates(needs: pd.DataFrame) -> Answer:
    question, found = "How many replicates does a comparison need?", list(_replicate_lines(needs))
    if not found:
        return Answer(question, "Not measured", ["That needs at least two conversations with valid updates."])
    most = max(count for count, _ in found)
    short = "More conversations come first" if most == math.inf else f"{most:.0f}"
    return Answer(question, short, [line for _, line in found])
