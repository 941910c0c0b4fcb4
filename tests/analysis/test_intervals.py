import numpy as np
import pandas as pd
import pytest
from inspect_ai.scorer import SampleScore, Score, ci_wilson
from scipy import stats

from attractor import paired_difference
from attractor.analysis.intervals import rate
from attractor.analysis.paired import by_question

from interval_coverage import audit_coverage, coverage, false_passes


def rows(arm, grid, kind="relevant"):
    """`grid[history][question]` is a score, or a list of replicates' scores."""
    return pd.DataFrame(
        {"history": f"h{h}", "question": f"q{q}", "kind": kind, "arm": arm, "replicate": r, "score": score}
        for h, questions in enumerate(grid)
        for q, scores in enumerate(questions)
        for r, score in enumerate(np.atleast_1d(scores))
    )


def difference(first, second):
    return paired_difference(pd.concat([rows("a", first), rows("b", second)]), "a", "b")


def test_a_difference_is_the_t_interval_on_history_means():
    generator = np.random.default_rng(1)
    first, second = ((generator.random((12, 8, 3)) < generator.uniform(low, 1, (12, 1, 1))) * 1 for low in (0.6, 0))
    expected = stats.ttest_rel(first.mean(axis=(1, 2)), second.mean(axis=(1, 2)))
    found = difference(first, second)
    assert (found.low, found.high) == pytest.approx(tuple(expected.confidence_interval()))
    assert found.p == pytest.approx(expected.pvalue)


def test_histories_weigh_the_same_however_many_questions_and_replicates_they_have():
    assert difference([[[1, 1, 1], 0], [0] * 9], [[0, 0], [0] * 9]).estimate == 0.25


def test_arms_that_never_disagree_get_the_floor_and_not_zero_width():
    found = difference([[1] * 2, [1] * 6], [[1] * 2, [1] * 6])
    assert found.high == -found.low == pytest.approx(1 - 0.025 ** (1 / 6)) and found.p == 1


@pytest.mark.parametrize("people", [2, 5, 6])
def test_five_questions_that_all_go_one_way_show_no_difference_and_six_do(people):
    found = difference([[1]] * people, [[0]] * people)
    assert (found.low > 0) == (found.p < 0.05) == (people == 6)


def test_one_history_uses_its_questions_as_units():
    scores = [1, 0] * 20
    expected = stats.ttest_1samp(scores, 0).confidence_interval()
    found = difference([scores], [[0] * 40])
    assert (found.low, found.high, found.histories) == pytest.approx((*expected, 1))


def test_only_questions_scored_in_both_arms_count():
    found = difference([[1, 1], [1, np.nan]], [[0, np.nan], [0, 1]])
    assert (found.estimate, found.questions) == (1, 2)


def test_kinds_budgets_and_models_are_never_pooled():
    ones, zeros = [[1], [1]], [[0], [0]]
    scores = pd.concat(
        [rows("budgeted-50", ones), rows("none", zeros), rows("budgeted-50", zeros, "unrelated")]
        + [rows("none", ones, "unrelated")] * 2
    )
    assert paired_difference(scores, "budgeted", "none").estimate == 1
    assert paired_difference(scores, "budgeted", "none", kind="unrelated").estimate == -1
    with pytest.raises(ValueError, match="several budgets"):
        paired_difference(pd.concat([scores, rows("budgeted-99", ones)]), "budgeted", "none")
    with pytest.raises(ValueError, match="several models"):
        paired_difference(pd.concat([scores.assign(model="x"), scores.assign(model="y")]), "budgeted", "none")


@pytest.mark.parametrize("seed", range(5))
def test_a_rate_agrees_with_inspect_on_balanced_data(seed):
    generator = np.random.default_rng(seed)
    table = rows("a", (generator.random((8, 6)) < generator.random((8, 1))).astype(int))
    samples = [SampleScore(score=Score(value=r.score), sample_metadata={"h": r.history}) for r in table.itertuples()]
    found = rate(by_question(table, "score"))
    assert (found.low, found.high) == pytest.approx(tuple(ci_wilson(cluster="h")(samples).values()))


def test_no_leaks_give_an_upper_bound_that_replicates_do_not_tighten():
    once, often = (rate(by_question(rows("a", np.zeros((6, 4, r))), "score")) for r in (1, 10))
    assert once.low == 0 and once.high == often.high > 0.2


@pytest.mark.parametrize("scenario", ["ordinary effect, unbalanced", "2% leaks"])
@pytest.mark.parametrize("histories", [4, 40])
def test_intervals_cover_the_truth(scenario, histories):
    # The benchmark measures coverage. This many runs catch a broken interval, and are quick.
    assert coverage(scenario, histories, 300).min() >= 0.91


@pytest.mark.parametrize(
    "scenario", ["5% leaks, a little clumped", "5% leaks, clumped in few histories", "10% leaks, all or nothing"]
)
@pytest.mark.parametrize("histories", [12, 40])
def test_intervals_cover_leaks_that_clump_in_few_people(scenario, histories):
    assert coverage(scenario, histories, 200).min() >= 0.93


def test_only_leaks_allow_for_people_that_the_sample_missed():
    def interval(kind, baseline):
        found = paired_difference(
            pd.concat([rows(arm, np.zeros((12, 8)), kind) for arm in ("a", baseline)]), "a", baseline
        )
        return found.low, found.high

    questions, people = 1 - 0.025 ** (1 / 96), 1 - 0.05 ** (1 / 12)
    assert interval("relevant", "none") == pytest.approx((-questions, questions))
    assert interval("unrelated", "none") == pytest.approx((-questions, people))
    assert interval("unrelated", "full") == pytest.approx((-people, people))


def test_corrected_intervals_cover_the_truth_where_the_scorer_errs():
    assert audit_coverage("false alarms in one arm", 40, 25).min() >= 0.9


def test_no_worse_seldom_passes_at_its_margin():
    assert false_passes(40, 400) <= 0.05
