"""Simulates studies with known truths: how often gates and the verdict on update models err, and the plan's forecast.

Run it as `python benchmarks/verdict_rates.py`. `docs/statistics.md` has its tables.
"""

import itertools
import json

import numpy as np
import pandas as pd

from attractor.analysis.gate_power import ASSUMED_FALSE_ALARMS, Size, chance_of_passing
from attractor.analysis.gates import gate_verdict
from attractor.analysis.inference import ASSUMED_VARIANCES
from attractor.analysis.intervals import allow_for_clumps, difference
from attractor.updates.energy import energy_table

from interval_coverage import study

# The metric, the true rates of an arm and its baseline, and the spread of the arm's effect over people.
AT_THE_MARGIN = {
    "accuracy, 5 points": ("accuracy", 0.55, 0.6, 0.4),
    "accuracy, 15 points": ("accuracy", 0.45, 0.6, 0.4),
    "leakage, 5 points": ("leakage", 0.06, 0.01, 0.4),
    "leakage, 10 points, clumped": ("leakage", 0.11, 0.01, 3.0),
    "leakage, 10 points, all or nothing": ("leakage", 0.101, 0.001, 30.0),
}


def passes(gaps, metric, margin):
    """As for an arm against `none`."""
    found = allow_for_clumps(difference(gaps), down=False, up=metric == "leakage")
    return gate_verdict(found, metric, margin) == "pass"


def wrong_passes(scenario, histories, runs):
    generator, (metric, first, second, spread) = np.random.default_rng(histories), AT_THE_MARGIN[scenario]
    studies = (study(generator, histories, first, second, spread, False) for _ in range(runs))
    return np.mean([passes(one - other, metric, abs(first - second)) for one, other in studies])


def passes_when_sound(size, metric, margin, runs):
    """Each answer's difference is -1, 0 or 1, with the variances that the plan assumes."""
    generator, shape = np.random.default_rng(size.histories), (size.histories, size.questions, size.replicates)
    index = pd.MultiIndex.from_product(map(range, shape[:2]), names=["history", "question"])
    between, by_question, by_replicate = ASSUMED_VARIANCES
    results = []
    for _ in range(runs):
        if metric == "leakage":
            gaps = np.subtract(*(generator.random((2, *shape)) < ASSUMED_FALSE_ALARMS).astype(float))
        else:
            lean = generator.normal(0, between**0.5, (shape[0], 1, 1))
            lean = lean + generator.normal(0, by_question**0.5, (*shape[:2], 1))
            differs = np.maximum(by_replicate + lean**2, np.abs(lean))
            draws = generator.random(shape)
            gaps = np.where(draws < (differs + lean) / 2, 1.0, np.where(draws < differs, -1.0, 0.0))
        results.append(passes(pd.Series(gaps.mean(axis=2).ravel(), index), metric, margin))
    return np.mean(results)


def called_different(histories, replicates, runs, shift=0.0, moved=0.0):
    """Four conversations a person, and four basins. The second model's steps are larger by `shift`, or go to the next
    basin a share `moved` of the time, which leaves its mean delta as it is."""
    generator, called = np.random.default_rng(histories), []
    cells = list(itertools.product(range(histories), range(4), "ab", range(replicates)))
    table = pd.DataFrame(cells, columns=["history", "conversation", "leg", "replicate"])
    table = table.assign(writer="w", fixed=True, summary=1, status="ok", new_basins=0, mean_delta=0.0)
    for _ in range(runs):
        steps = generator.normal(0.08, 0.02, (histories, 1)) + generator.normal(0, 0.02, (histories, 4))
        deltas = []
        for history, conversation, leg, _ in cells:
            strays = generator.random() < 0.1 + moved * (leg == "b")
            step = steps[history, conversation] + generator.normal(shift * (leg == "b"), 0.03)
            touched = {(conversation + strays) % 4: round(step, 2)}
            deltas.append(json.dumps({str(basin): touched.get(basin, 0.0) for basin in range(4)}))
        called.append(energy_table(table.assign(deltas=deltas)).verdict[0] == "differ")
    return np.mean(called)


FORECASTS = [
    *(("accuracy", Size(30, 8, 1), 0.05), ("accuracy", Size(30, 8, 1), 0.1), ("accuracy", Size(10, 8, 3), 0.15)),
    *(("accuracy", Size(100, 8, 3), 0.05), ("leakage", Size(30, 6, 1), 0.05), ("leakage", Size(30, 6, 1), 0.1)),
    *(("leakage", Size(70, 6, 1), 0.05), ("leakage", Size(100, 6, 1), 0.05)),
]

if __name__ == "__main__":
    for name in AT_THE_MARGIN:
        print(name, *(f"{wrong_passes(name, histories, 1000):.1%}" for histories in (12, 40, 100)), sep=" | ")
    for metric, size, margin in FORECASTS:
        planned = chance_of_passing(size, margin, of_leaks=metric == "leakage")
        print(metric, size, margin, f"{planned:.0%}", f"{passes_when_sound(size, metric, margin, 500):.0%}", sep=" | ")
    for name, gap in {"equal": {}, "steps 0.04 larger": {"shift": 0.04}, "other basins": {"moved": 0.4}}.items():
        sizes = ((1, 3), (4, 2), (8, 3))
        print(name, *(f"{called_different(*size, 100 if gap else 400, **gap):.1%}" for size in sizes), sep=" | ")
