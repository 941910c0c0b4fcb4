import pytest

from attractor.analysis.agreement import Stratum, agreement_table


def test_strata_weigh_by_their_size_in_the_study_and_not_in_the_sample():
    flagged = Stratum("unrelated", {"code": 1, "judge": None}, 50, [1] * 24 + [0] * 6)
    passed = Stratum("unrelated", {"code": 0, "judge": None}, 1200, [1] + [0] * 29)
    (row,) = agreement_table([flagged, passed]).itertuples()
    assert (row.precision, row.recall, row.agreement) == pytest.approx((0.8, 0.5, 0.96))
    assert row.recall_low < 0.25 and row.recall_high > 0.8  # One label stands for 40 answers.
