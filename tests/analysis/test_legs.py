import itertools

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from attractor.analysis.inference import units_needed
from attractor.analysis.intervals import holm
from attractor.updates.legs import leg_differences
from attractor.updates.noise import _nested


def verdict(values):
    """`values[leg][history][conversation][replicate]`."""
    cells = pd.DataFrame(itertools.product(*map(range, values.shape)), columns=["leg", "history", "conversation", "r"])
    scores = cells.assign(writer="w", fixed=True, summary=1, mean_delta=values.ravel())
    return leg_differences(scores.assign(status="ok"), ["mean_delta"]).iloc[0]


def test_two_identical_legs_differ_in_at_most_seven_percent_of_500_studies():
    generator = np.random.default_rng(0)

    def study():
        shared = generator.normal(0.06, 0.02, (1, 5, 1, 1)) + generator.normal(0, 0.03, (1, 5, 4, 1))
        return (shared + generator.normal(0, 0.03, (2, 5, 4, 3))) * (generator.random((2, 5, 4, 3)) < 0.8)

    assert 5 <= sum(verdict(study()).verdict != "cannot tell" for _ in range(500)) <= 35


def test_with_one_history_conversations_are_the_units():
    values = np.random.default_rng(1).normal(0, 0.03, (2, 1, 20, 1))
    found, expected = verdict(values), stats.ttest_rel(values[1].ravel(), values[0].ravel())
    assert (found.low, found.high, found.p) == pytest.approx((*expected.confidence_interval(), expected.pvalue))


@pytest.mark.parametrize(
    ("gap", "histories", "expected"), [(0, 8, "cannot tell"), (0.04, 8, "higher"), (0.04, 2, "cannot tell")]
)
def test_a_gap_that_never_varies_has_no_interval_of_zero_width(gap, histories, expected):
    found = verdict(np.full((2, histories, 2, 1), 0.1) + np.array([0, gap]).reshape(2, 1, 1, 1))
    assert np.isnan(found.low) and found.verdict == expected


def test_holm():
    assert holm([0.04, 0.01, float("nan"), 0.012]) == pytest.approx([0.08, 0.04, 1, 0.04])


def test_nested_moments_allow_for_a_missing_update():
    groups = [[1, 2, 3], [4, 6], [9, 10, 14]]
    values = pd.DataFrame({"x": [value for group in groups for value in group]})
    summary, update = _nested(values, pd.Series([i for i, group in enumerate(groups) for _ in group]))
    assert update == pytest.approx(18 / 5)
    assert summary == pytest.approx((stats.f_oneway(*groups).statistic - 1) * update / 2.625)


def test_the_planned_number_of_conversations_has_80_percent_power():
    count = units_needed(0.08**2, 0.04)
    assert count == 34
    assert stats.nct.sf(stats.t.ppf(0.975, count - 1), count - 1, 0.5 * count**0.5) == pytest.approx(0.8, abs=0.02)
