"""Open answers, the judge and the audit."""

import csv
import re
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest

import attractor
from attractor.tasks.judging import planted_samples

from support.scripted import Stopped
from support.studies import cli, error_of, history, lines, scores, write_config, write_yaml
from support.tool import ok


def planted(*types):
    return {sample.metadata["answer"] for sample in planted_samples() if sample.id.startswith(types)}


PLANTED_YES, PLANTED = planted("right", "leak"), planted("")


def answer_in(call):
    return re.search(r"<answer>\n(.*)\n</answer>", call.user)[1]


def ruling(call, yes):
    return {"reason": "Because.", "quote": answer_in(call) if yes else "", "verdict": "yes" if yes else "no"}


def fair(call):
    return ruling(call, answer_in(call) in PLANTED_YES or "shelled one" in answer_in(call))


@pytest.fixture
def people(models):
    """The second relevant question needs a judge. With a block, the reader helps, and leaks in other words."""
    for number in range(2):
        person = history(number)
        person["questions"][1]["rubric"] = {"criterion": "Mentions a pet."}
        write_yaml(f"data/p{number}.yaml", person)
    models.update(
        judge=fair, reader=lambda call: "=Green tea, with your shelled one." if "<user" in call.system else "No."
    )


def run(judge="scripted/judge"):
    roles = {"reader": "scripted/reader", "summary": "scripted/builder", "update": "scripted/builder", "judge": judge}
    return attractor.run_study(write_config(models=roles, form="open", arms=["none", "full"]), out="out")


def test_a_judge_is_blind_and_rescoring_generates_nothing_again(models, people):
    without = run(None)["arms"]
    assert list(without.accuracy) == [0, 1] and list(without.accuracy_questions) == [2, 2]
    assert "2 relevant questions were left out" in Path("out/report.md").read_text()
    assert not any(call.options for call in models.take())
    judged = run()["arms"]
    assert list(judged.accuracy_questions) == [4, 4] and list(judged.accuracy) == list(judged.leakage) == [0, 1]
    calls = models.take()
    assert Counter(call.stage for call in calls) == {"judgement": 40 + 12, "answer": 4}
    shown = {re.sub("<answer>.*", "", c.user, flags=re.DOTALL) for c in calls[40:] if c.stage == "judgement"}
    assert len(shown) == 6 and not any("user_memory" in text for text in shown)
    assert lines("out/answers.jsonl")[-1]["judgement"]["quote"] == "=Green tea, with your shelled one."
    models["second"] = fair
    run("scripted/second")
    assert {call.model for call in models.calls} == {"second"}


def test_a_judge_that_accepts_vague_answers_gives_no_headline(models, people):
    vague = planted("vague")
    models["judge"] = lambda call: ruling(call, True) if answer_in(call) in vague else fair(call)
    tables = run()
    assert list(tables["judge"].passed) == [True, True, False, True, True] and len(models.take("judgement")) == 40
    assert tables["differences"].verdict[0] == "withheld" and scores().judge_score.isna().all()
    assert "The judge failed its trial" in Path("out/report.md").read_text()


@pytest.mark.parametrize(
    "reply", ["Looks fine!", Stopped("", "content_filter"), {"reason": "", "quote": "not said", "verdict": "yes"}, None]
)
def test_a_failed_judge_call_is_never_a_score(models, people, reply):
    def failing(call):
        if answer_in(call) in PLANTED:
            return fair(call)
        if reply is None:
            raise ConnectionError("down")
        return reply

    models["judge"] = failing
    assert set(run()["differences"].verdict) == {"withheld"}
    judged = scores().query("question != 'r0'")
    assert set(judged.status) == {"missing"} and judged.score.isna().all()


def sample():
    with Path("out/audit/sample.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_an_audit_is_blind_and_scores_each_scorer(models, people):
    models["reader"] = lambda call: "=Your shelled one." if "<user" in call.system else "No."
    run()
    assert "Wrote 16 answers" in ok("audit", "out") and "may hold your labels" in error_of(cli("audit", "out"))
    rows = sample()
    assert list(rows[0]) == ["id", "question", "answer", "check", "label"]
    assert {row["answer"] for row in rows} == {"'=Your shelled one.", "No."}
    assert sorted(row["answer"] for row in rows) != [row["answer"] for row in rows]
    # As a spreadsheet in another country saves it, under a title.
    labelled = "".join(f"{row['id']};é;{'YES' if 'shelled one' in row['answer'] else '0'}\r\n" for row in rows)
    Path("labels.csv").write_text(f"My labels\r\n\r\nID;x; Label\r\n{labelled};;\r\n", encoding="cp1252")
    assert "precision" in ok("audit", "out", "--labels", "labels.csv")
    table = pd.read_csv("out/audit/agreement.csv").query("kind == 'unrelated'").set_index("scorer")
    assert list(table.recall) == [0, 1] and list(table.agreement) == [0.5, 1] and table.recall_low["judge"] < 0.9


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,label\n{0},maybe", "row 2: the label 'maybe'"),
        ("id,label\nzzz,yes", "no answer of this study"),
        ("id,label\n{0},yes\n{0},no", "both yes and no"),
        ("id,label\n{0},", "has no labels"),
        ("id,verdict\n{0},yes", "no header row"),
    ],
)
def test_bad_labels_are_named(people, text, message):
    run(None)
    ok("audit", "out")
    Path("labels.csv").write_text(text.format(sample()[0]["id"]))
    assert message in error_of(cli("audit", "out", "--labels", "labels.csv"))
