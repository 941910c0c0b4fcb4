"""The development personas, in two groups. No benchmark runs the test people."""

from functools import cache

from attractor.data.dataset import load_dataset
from attractor.files.bundled import ROOT

# Prompts and thresholds were chosen on these.
FIRST_TEN = ("amara", "dmitri", "ines", "kwame", "lachlan", "mei", "noor", "rafael", "sunniva", "tobias")


@cache
def _development():
    return [history for history in load_dataset(ROOT / "datasets" / "personas")[1] if history.split == "development"]


def first_ten():
    return [history for history in _development() if history.id in FIRST_TEN]


def other_thirty():
    return [history for history in _development() if history.id not in FIRST_TEN]
