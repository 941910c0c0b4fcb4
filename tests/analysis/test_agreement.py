import numpy as np
import pandas as pd
import pytest

from attractor.analysis.agreement import agreement_table
from attractor.analysis.correction import corrected
from attractor.analysis.paired import arm_rate


@pytest.fixture
def audited():
    """Of 50 flagged answers, 30 have labels and 24 leak. Of 1,200 others, 30 have labels and one leaks."""
    labels = [1] * 24 + [0] * 6 + [np.nan] * 20 + [1] + [0] * 29 + [np.nan] * 1170
    rows = pd.DataFrame({"score": [1.0] * 50 + [0.0] * 1200, "label": labels, "question": range(1250)})
    constant = {"kind": "unrelated", "arm": "full", "status": "ok", "judge_score": np.nan}
    return rows.assign(history=rows.question % 50, code_score=rows.score, **constant)


def test_strata_weigh_by_their_size_in_the_study_and_not_in_the_sample(audited):
    (row,) = agreement_table(audited).itertuples()
    assert (row.precision, row.recall, row.agreement) == pytest.approx((0.8, 0.5, 0.96))
    assert row.recall_low < 0.25 and row.recall_high > 0.8  # One label stands for 40 answers.


def test_a_corrected_rate_takes_out_false_alarms_and_adds_misses(audited):
    before, after = arm_rate(audited, "score"), arm_rate(corrected(audited), "score")
    assert (before.estimate, after.estimate) == pytest.approx((50 / 1250, (40 + 40) / 1250))
    assert after.high - after.low > 2 * (before.high - before.low)


def test_with_every_answer_labelled_the_labels_alone_decide(audited):
    labelled = audited.assign(label=(audited.question % 7 == 0) * 1.0)
    expected = arm_rate(labelled.assign(score=labelled.label), "score")
    found = arm_rate(corrected(labelled), "score")
    assert (found.estimate, found.low, found.high) == (expected.estimate, expected.low, expected.high)
