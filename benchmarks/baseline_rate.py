"""Simulates both rules on deltas like those recorded with the original tool, to choose `baseline`'s rate.

Run it as `python benchmarks/baseline_rate.py`. `docs/updates.md` has its table.
"""

from unittest.mock import patch

import numpy as np

import attractor
from attractor.memory import rules

# Recorded: 126 deltas in 35 updates of 6 basins, mean +0.057, from -0.02 to +0.18. How they fell among
# the basins was not, so these shares are assumed. They add up to the recorded 3.6 basins an update.
USE = np.array([0.95, 0.85, 0.7, 0.6, 0.3, 0.2])
RECORDED_MEAN, OPUS_MEAN, HAIKU_MEAN = 0.057, 0.083, 0.126


def simulate(rule, updates, seed, mean=RECORDED_MEAN):
    """Each basin's weight after each update."""
    generator = np.random.default_rng(seed)
    state = attractor.seed([{"label": f"b{i}"} for i in range(len(USE))], rule)
    weights = []
    for _ in range(updates):
        # A beta distribution with the recorded range and mean, and under 1% of it below zero.
        deltas = (-0.02 + 0.2 * generator.beta(4, 6.4, len(USE))) * mean / RECORDED_MEAN
        used = np.flatnonzero(generator.random(len(USE)) < USE)
        entries = [{"id": f"b{i}", "weight_delta": float(deltas[i])} for i in used]
        state = attractor.apply_update(state, {"basin_updates": entries})
        weights.append([basin.weight for basin in state.basins])
    return np.array(weights)


def row(name, rule):
    runs = [
        np.array([simulate(rule, 200, seed, mean) for seed in range(40)])
        for mean in (RECORDED_MEAN, OPUS_MEAN, HAIKU_MEAN)
    ]
    settled = [weights[:, 35:, :4] for weights in runs]  # The four most used basins.
    figures = [
        f"{(runs[0][:, :35] == 1).any(axis=1).sum(axis=1).mean():.1f}",
        *(f"{(weights == 1).mean():.0%}" for weights in settled),
        f"{(settled[0][:, :, 0] - settled[0][:, :, 3]).mean():.2f}",
    ]
    print("|", " | ".join([name, *figures]), "|")


if __name__ == "__main__":
    print("| rule | reach the ceiling in 35 | time at the ceiling | with Opus's mean | with Haiku's | gap |")
    row("original", "original")
    for rate in (0.05, 0.1, 0.15, 0.2, 0.3):
        with patch.dict(rules._RELAX_RATE, baseline=rate):
            row(f"baseline, {rate}", "baseline")
