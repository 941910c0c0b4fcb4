import numpy as np
import pandas as pd
import pytest

from attractor.analysis.gate_power import Size, chance_of_passing
from attractor.analysis.headline import headline
from attractor.analysis.inference import smallest_effect, variance_components
from attractor.analysis.reading import reading
from attractor.analysis.scores import COLUMNS, read_scores
from attractor.analysis.sheets import markdown_text
from attractor.analysis.tables import study_tables


def grid(histories=10, questions=10, right=10):
    """`full` is right on the first `right` questions of each history, and `none` on no question."""
    return pd.DataFrame(
        {
            **{"history": f"h{h}", "question": f"q{q}", "kind": "relevant", "arm": arm, "replicate": 1},
            **{"status": "ok", "score": float(arm == "full" and q < right), "p_right": np.nan}
            | {"build": 1, "selected": np.nan},
            **{"block_tokens": 9, "answer_tokens": 3, "block_hash": arm, "question_hash": f"{h}/{q}"},
        }
        for arm in ("none", "full")
        for h in range(histories)
        for q in range(questions)
    )


def verdict(scores, family=()):
    tables = study_tables(scores, family)
    return tables["differences"].iloc[0], " ".join([*headline(tables)[0].evidence, *reading(tables)])


def lose(scores, where):
    scores.loc[where, ["score", "status"]] = [np.nan, "missing"]
    return scores


def test_a_clear_effect_is_stated_with_its_interval():
    row, words = verdict(grid(right=5))
    assert row.verdict == "higher"
    assert "full is right more often than none: +50.0 points (95% interval +46.4 to +53.6)" in words


def test_no_effect_is_never_called_no_difference():
    assert "cannot tell full from none" in verdict(grid(right=0))[1]


def test_the_verdict_is_withheld_when_an_arm_lost_over_five_percent():
    row, words = verdict(lose(grid(), list(range(6))))
    assert (row.verdict, row.estimate, round(row.worst_low, 2)) == ("withheld", 1, 0.94)
    assert "No verdict on full against none: none's answers are missing" in words


def test_the_verdict_is_withheld_when_the_missing_answers_could_change_it():
    assert verdict(lose(grid(right=5), [1, 2, 3, 4, 5]))[0].verdict == "higher"
    assert verdict(lose(grid(right=1), [1, 2, 3, 4, 5]))[0].verdict == "withheld"


def test_weak_designs_are_labelled():
    assert "this history only" in verdict(grid(histories=1))[1]
    assert "only 5 histories" in verdict(grid(histories=5))[1]
    assert "on these questions only" in verdict(grid().assign(question_hash=lambda rows: rows.question))[1]
    assert "too easy" in verdict(grid())[1]
    assert "only" not in verdict(grid(right=5))[1]


def test_ids_that_look_like_numbers_or_blanks_stay_apart(tmp_path):
    (tmp_path / "s.csv").write_text("history,score\n007,1\n7,\nNA,0\n")
    assert list(read_scores(tmp_path / "s.csv", COLUMNS).history) == ["007", "7", "NA"]


def test_markup_stays_text_in_markdown():
    assert markdown_text("<b>|[x](y)") == r"\<b\>\|[x\](y)"


def with_arms(**right):
    """`none`, and arms that are right on so many questions of ten."""
    arms = [
        grid(right=count).query("arm == 'full'").assign(arm=name.replace("_", "-"), block_hash=name)
        for name, count in right.items()
    ]
    return pd.concat([grid().query("arm == 'none'"), *arms], ignore_index=True)


def test_holm_adjusts_the_declared_family_and_only_that():
    scores = with_arms(full=1, a=0, b=0)
    scores.loc[scores.history.isin(["h0", "h1", "h2", "h3", "h4", "h5"]), "score"] = 0  # Leaves p = 0.037.
    family = [("accuracy", arm, "none") for arm in ("full", "a", "b")]
    alone, (declared, words) = verdict(scores, family[:1])[0], verdict(scores, family)
    assert (alone.verdict, declared.verdict) == ("higher", "cannot tell")
    assert declared.p_holm == pytest.approx(3 * alone.p) and "as declared" in words and "exploratory" in words


@pytest.mark.parametrize(
    ("full", "budgets", "expected"),
    [(8, (8, 6, 8), ["pass", "fail", "not tested"]), (0, (0, 0, 0), ["inconclusive", "not tested", "not tested"])],
)
def test_budgets_are_tested_largest_first_and_only_if_full_helps(full, budgets, expected):
    large, middle, small = budgets
    table = study_tables(with_arms(full=full, budgeted_50=small, budgeted_1000=large, budgeted_200=middle))["no_worse"]
    assert list(table.arm) == ["budgeted-1000", "budgeted-200", "budgeted-50"] and list(table.verdict) == expected


def test_missing_answers_that_could_undo_a_pass_withhold_it():
    assert list(study_tables(lose(with_arms(full=8, budgeted_9=8), [200, 210, 220]))["no_worse"].verdict) == [
        "withheld"
    ]


def test_planted_variance_components_are_recovered():
    generator, shape = np.random.default_rng(0), (300, 6, 3)
    effect = generator.normal(0, 0.2, (300, 1, 1)) + generator.normal(0, 0.3, (300, 6, 1))
    index = pd.MultiIndex.from_product(map(range, shape), names=["history", "question", "replicate"])
    first, second = (
        pd.DataFrame({"score": (mean + generator.normal(0, 0.25, shape)).ravel()}, index).reset_index()
        for mean in (effect, 0)
    )
    expected = {"history": 0.04, "question": 0.09, "replicate": 0.125, "negative": False}
    assert variance_components(first, second) == pytest.approx(expected, rel=0.2)
    once = variance_components(first.query("replicate == 0"), second.query("replicate == 0"))
    assert once["question"] == pytest.approx(0.215, rel=0.1) and np.isnan(once["replicate"])
    assert variance_components(first.assign(score=first.question % 2), second.assign(score=0))["negative"]


def test_power():
    assert [np.ceil(100 * smallest_effect(histories, 8, 3)) for histories in (4, 6, 12, 40)] == [40, 27, 17, 9]
    assert round(100 * chance_of_passing(Size(30, 8, 1), 0.05)) == 18


def test_noise_that_both_arms_share_is_no_variance_of_their_difference():
    rows = pd.concat([grid().query("arm == 'none'").assign(replicate=r, score=float(r)) for r in (0, 1)])
    assert variance_components(rows, rows) == {"history": 0, "question": 0, "replicate": 0, "negative": False}


def test_no_worse_follows_the_declared_verdict_on_full():
    scores = with_arms(full=1, budgeted_9=1, budgeted_99=1, a=0)
    scores.loc[scores.history < "h6", "score"] = 0
    family = [("accuracy", "none", arm) for arm in ("full", "budgeted-9", "a")]
    assert study_tables(scores)["no_worse"].verdict[0] == "pass"
    tables = study_tables(scores, family)
    assert tables["no_worse"].verdict[0] == "inconclusive" and list(tables["curve"].accuracy) == [0.04] * 3


def test_an_answer_cut_before_any_text_counts_as_cut():
    scores = grid().assign(kind="unrelated")
    scores.loc[scores.question < "q5", ["status", "score"]] = ["truncated", np.nan]
    assert list(study_tables(scores)["arms"].share_cut) == [0.5, 0.5]
