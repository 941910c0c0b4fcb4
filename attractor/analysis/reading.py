"""What the tables say beyond the headline, in plain words, and what they cannot say."""

from collections.abc import Iterator, Mapping, Sequence

import pandas as pd

from attractor.analysis.arms import OWN, Arms
from attractor.analysis.causes import cause_of
from attractor.analysis.metrics import METRICS
from attractor.analysis.sheets import Row

_EXPLORATORY_BELOW = 6
_CEILING = 0.95
_NAMED_PAIRS = 3

_UNCLEAR = {"cannot tell": "these data cannot tell {} from {}", "withheld": "no verdict on {} against {}"}


def points(value: float) -> str:
    return f"{round(100 * value, 1) + 0.0:+.1f}"  # Adding zero turns -0.0 into 0.0.


def size_in_words(row: Row) -> str:
    return f"{points(row['estimate'])} points (95% interval {points(row['low'])} to {points(row['high'])})"


def in_words(names: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def finding(row: Row) -> str:
    """A difference's verdict. One that is withheld comes with its cause, and without its figure."""
    arm, baseline = row["arm"], row["baseline"]
    if row["verdict"] == "withheld":
        return f"No verdict on {arm} against {baseline}: {cause_of(row)}"
    if row["verdict"] != "cannot tell":
        return f"{arm} {getattr(METRICS[row['metric']], row['verdict'])} {baseline}: {size_in_words(row)}"
    # An interval can exclude zero while the test, adjusted for the declared family, does not pass.
    adjusted = ", which does not hold up among several comparisons" * (row["low"] > 0 or row["high"] < 0)
    return f"These data cannot tell {arm} from {baseline}: {size_in_words(row)}{adjusted}"


def reading(tables: Mapping[str, pd.DataFrame]) -> list[str]:
    differences = tables["differences"]
    arms = Arms.of(tables["arms"])
    nones = differences["arm"].map({arm: arms.none_of(arm) for arm in arms if arms.is_memory(arm)})
    in_headline = (differences["baseline"] == nones) & differences["metric"].isin(["accuracy", "leakage"])
    in_headline &= ~differences["declared"].astype(bool)
    lines = []
    for (declared, metric), rows in differences[~in_headline].groupby(["declared", "metric"], sort=False):
        subject = f"{METRICS[str(metric)].title}{', as declared' if declared else ''}"
        told = rows if declared else rows[~rows["verdict"].isin(_UNCLEAR)]
        lines += [f"{subject}. {finding(row)}." for row in told.to_dict("records")]
        for verdict, some in rows.drop(told.index).groupby("verdict"):
            pairs = [_UNCLEAR[str(verdict)].format(row.arm, row.baseline) for row in some.itertuples()]
            if len(pairs) > _NAMED_PAIRS:
                pairs = [f"{len(pairs)} other comparisons have the verdict “{verdict}”"]
            lines.append(f"{subject}: {'; '.join(pairs)}.")
    return [*lines, *_cautions(tables["arms"], differences)]


def size_cautions(histories: int, units: str) -> Iterator[str]:
    if histories == 1:
        yield f"These results hold for this history only, and for these builds of it: its {units} are the units."
    elif 1 < histories < _EXPLORATORY_BELOW:
        yield f"With only {histories} histories, these results are exploratory."


def _cautions(arms: pd.DataFrame, differences: pd.DataFrame) -> Iterator[str]:
    if (differences["verdict"] == "cannot tell").any():
        yield "“Cannot tell” is not “no difference”: any size inside the interval is plausible."
    counts = arms[["accuracy_histories", "leakage_histories"]].to_numpy()
    if counts.max() > 1 and (counts == 1).any():
        yield "A figure from one history holds for that history only: its questions are the units."
        counts = counts[counts > 1]
    yield from size_cautions(int(counts[counts > 0].min()) if counts.any() else 0, "questions")
    if differences["shared_questions"].any():
        yield "Histories share questions, so the intervals hold on these questions only."
    if (
        arms.loc[(arms["system"] == OWN) & arms["budget"].isna() & (arms["control"] == ""), "accuracy"] > _CEILING
    ).any():
        yield f"full is right over {_CEILING:.0%} of the time: the questions may be too easy to separate blocks."
    if not differences["declared"].all():
        yield "Comparisons that the config's 'family' does not declare are exploratory, and not adjusted."
