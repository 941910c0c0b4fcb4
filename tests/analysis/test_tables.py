import numpy as np
import pandas as pd

from attractor.analysis.reading import reading
from attractor.analysis.scores import COLUMNS, read_scores
from attractor.analysis.sheets import markdown_text
from attractor.analysis.tables import study_tables


def grid(histories=10, questions=10, right=10):
    """`full` is right on the first `right` questions of each history, and `none` on no question."""
    return pd.DataFrame(
        {
            **{"history": f"h{h}", "question": f"q{q}", "kind": "relevant", "arm": arm, "replicate": 1},
            **{"status": "ok", "score": float(arm == "full" and q < right), "p_right": np.nan},
            **{"block_tokens": 9, "answer_tokens": 3, "block_hash": arm, "question_hash": f"{h}/{q}"},
        }
        for arm in ("none", "full")
        for h in range(histories)
        for q in range(questions)
    )


def verdict(scores):
    tables = study_tables(scores)
    return tables["differences"].iloc[0], " ".join(reading(tables))


def lose(scores, where):
    scores.loc[where, ["score", "status"]] = [np.nan, "missing"]
    return scores


def test_a_clear_effect_is_stated_with_its_interval():
    row, words = verdict(grid(right=5))
    assert row.verdict == "higher"
    assert "full is right more often than none (+50.0 points, 95% interval +46.4 to +53.6)" in words


def test_no_effect_is_never_called_no_difference():
    assert "cannot tell the arms apart" in verdict(grid(right=0))[1]


def test_the_verdict_is_withheld_when_an_arm_lost_over_five_percent():
    row, words = verdict(lose(grid(), list(range(6))))
    assert (row.verdict, row.estimate, round(row.worst_low, 2)) == ("withheld", 1, 0.94)
    assert "no verdict on full against none, as 6%" in words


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
