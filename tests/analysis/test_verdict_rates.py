"""Smaller runs of `benchmarks/verdict_rates.py`."""

import pytest

from attractor.analysis.gate_power import Size, chance_of_passing

from verdict_rates import called_different, passes_when_sound, wrong_passes


@pytest.mark.parametrize("scenario", ["accuracy, 15 points", "leakage, 10 points, all or nothing"])
def test_a_gate_seldom_passes_at_its_margin(scenario):
    assert wrong_passes(scenario, 40, 300) <= 0.05


@pytest.mark.parametrize(("metric", "size"), [("accuracy", Size(30, 8, 1)), ("leakage", Size(30, 6, 1))])
def test_the_plans_chance_of_passing_is_near_the_simulated_one(metric, size):
    planned = chance_of_passing(size, 0.1, of_leaks=metric == "leakage")
    assert 0.2 < planned < 0.9 and planned == pytest.approx(passes_when_sound(size, metric, 0.1, 300), abs=0.1)


def test_equal_models_are_seldom_called_different_and_a_gap_that_leaves_the_mean_alone_is_found():
    assert called_different(4, 2, 100) <= 0.07 and called_different(8, 3, 20, moved=0.7) >= 0.9
