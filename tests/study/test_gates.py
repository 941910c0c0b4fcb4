"""Gates and `attractor diff`: what a CI job acts on."""

import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest

from support.gated import flat, informed, study
from support.scripted import Stopped
from support.studies import cli, error_of, history, write_dataset, write_yaml

SECRETLESS = ["tortoise"]
ACCURACY = {"metric": "accuracy", "arm": "mine", "baseline": "good", "margin": 25}
LEAKAGE = {"metric": "Leakage", "arm": "mine", "baseline": "none", "margin": "35%"}


@pytest.fixture(autouse=True)
def people(models):
    models["informed"] = informed
    models["cut"] = lambda call: Stopped("", "max_tokens")
    write_dataset(histories=8)


def junit(path):
    cases = ElementTree.parse(path).iter("testcase")
    return [next((child.get("type") for child in case if child.get("type")), "pass") for case in cases]


@pytest.mark.parametrize(
    ("settings", "status", "verdicts"),
    [
        ({"forgets": SECRETLESS}, 0, ["pass", "pass"]),
        ({"forgets": ["tortoise", "tea"]}, 3, ["fail", "pass"]),
        ({"forgets": [], "gates": [ACCURACY, LEAKAGE | {"margin": 5}]}, 3, ["pass", "fail"]),
        ({"forgets": SECRETLESS, "reader": "scripted/cut"}, 4, ["withheld", "withheld"]),
        ({"forgets": [" "], "gates": [LEAKAGE]}, 4, ["withheld"]),
    ],
)
def test_gates_decide_the_exit_status(settings, status, verdicts):
    done = study("out", **({"gates": [ACCURACY, LEAKAGE]} | settings))
    assert (done.returncode, junit("out/junit.xml")) == (status, verdicts), done.stdout + done.stderr
    assert list(pd.read_csv("out/tables/gates.csv").verdict) == verdicts
    assert {0: "Ship it", 3: "Do not ship<", 4: "Do not ship yet"}[status] in Path("out/report.html").read_text()


def test_a_gate_that_cannot_pass_is_foreseen_and_then_says_how_many_people_it_lacks(models):
    done = study("out", forgets=SECRETLESS, gates=[LEAKAGE | {"margin": 5}, ACCURACY])
    assert done.returncode == 4 and "at least 51 more people to settle it, and more if they vary" in flat(done.stdout)
    plan = flat(cli("study", "study.yaml", "--plan").stdout)
    assert re.search(r"within 5 points of none. Warning: it cannot pass at this size.*?80% needs \d+ people", plan)
    assert re.search(r"within 25 points of good. It has a \d+% chance of passing", plan)
    assert study("out", forgets=SECRETLESS).returncode == 0 and not Path("out/junit.xml").exists()


def test_a_gate_with_no_margin_asks_that_the_memory_helps():
    helps = ACCURACY | {"baseline": "none", "margin": 0}
    done = study("out", forgets=SECRETLESS, gates=[helps])
    assert done.returncode == 0 and "Pass. Accuracy of mine, above that of none." in flat(done.stdout)
    plan = flat(cli("study", "study.yaml", "--plan").stdout)
    assert re.search(r"80% chance of passing if mine is better by \d+ points", plan) and "widen" not in plan
    same = study("out", forgets=SECRETLESS, gates=[helps | {"baseline": "good"}])
    assert same.returncode == 4 and "Gates aside: Use" in flat(same.stdout)


def test_a_copy_of_the_old_folder_is_asked_only_what_changed(models):
    study("old", forgets=SECRETLESS)
    shutil.copytree("old", "new")
    models.take("answer")
    study("new", forgets=["tortoise", "tea"])
    assert len(models.take("answer")) == 8 * 4 and cli("diff", "old", "new").returncode == 3


def test_a_gate_on_an_unknown_arm_is_refused_before_any_call(models):
    assert "'gates' names the arm 'mien'" in error_of(study("out", gates=[ACCURACY | {"arm": "mien"}]))
    assert "'gates' names the arm" in error_of(cli("study", "study.yaml", "--plan")) and not models.calls


def test_a_gated_study_whose_reader_never_answers_exits_4(models):
    def down(call):
        raise ConnectionError("It is down")

    models["down"] = down
    assert study("out", "scripted/down", gates=[ACCURACY]).returncode == 4


def test_a_diff_tells_a_worse_memory_from_an_unchanged_one_and_from_a_broken_run():
    priced = {"name": "scripted/informed", "prices": {"input": 100, "output": 200}}
    for out, forgets in (("old", SECRETLESS), ("same", SECRETLESS), ("worse", ["tortoise", "tea"])):
        assert study(out, priced, forgets).returncode == 0
    study("broken", "scripted/cut", SECRETLESS)

    assert cli("diff", "old", "same").returncode == 0
    assert set(junit("studies/diff/diff.junit.xml")) == {"pass"}
    broken = cli("diff", "old", "broken")
    assert broken.returncode == 4 and "replies were cut" in flat(broken.stdout)
    assert cli("diff", "worse", "old", "--margin", 35).returncode == 0

    done = cli("diff", "old", "worse", "--out", "diff")
    assert done.returncode == 3 and "Fail: the accuracy of mine got worse by more than 5 points" in flat(done.stdout)
    rows = pd.read_csv("diff/diff.csv").set_index(["arm", "metric"])
    assert list(rows.loc[("mine", "accuracy"), ["old", "new", "estimate", "verdict"]]) == [1, 0.5, -0.5, "fail"]
    assert rows.loc[("good", "accuracy"), "verdict"] == "pass" and rows.loc[("mine", "block_tokens"), "estimate"] < 0
    assert rows.loc[("mine", "reader_cost"), "new"] == pytest.approx(0.002)
    page, summary = Path("diff/diff.html").read_text(), Path("diff/diff.md").read_text()
    data = json.loads(re.search(r'id="data">(.*?)</script>', page)[1])
    assert [row["id"] for row in data["rows"]] == ["r0"] * 8 and data["arms"] == ["mine (old)", "mine (new)"]
    (before,), (after,) = data["rows"][0]["cards"]
    assert (before["answer"], after["answer"]) == ("green tea", "black coffee")
    assert "green tea" in data["blocks"][before["block"]] and "green tea" not in data["blocks"][after["block"]]
    assert "What differed: the system mine." in summary and "8 questions got worse" in summary and "brew" not in summary


def test_a_diff_says_what_it_left_out_and_refuses_what_it_cannot_pair():
    study("old", forgets=SECRETLESS, sample={"unrelated": 0})
    changed = history(0)
    changed["questions"][0]["text"] += " Be brief."
    write_yaml("data/p0.yaml", changed)
    Path("data/p7.yaml").unlink()
    study("part", forgets=SECRETLESS, arms=["none", "mine"], sample={"unrelated": 0})
    left = "22 of the old study's 48 answers: all of good, 1 person and 1 question that the other lacks"
    assert left in flat(cli("diff", "old", "part").stdout)

    study("open", form="open", sample={"histories": 1, "unrelated": 0})
    assert "scored differently" in error_of(cli("diff", "old", "open"))
    study("other", arms=["transcript"], sample={"histories": 1, "unrelated": 0})
    assert "no arm in common" in error_of(cli("diff", "old", "other"))
    assert "holds no finished study" in error_of(cli("diff", "old", "data"))
    assert "For 5% write 5" in error_of(cli("diff", "old", "part", "--margin", "0.05"))


def test_a_renamed_memory_is_not_passed_on_the_strength_of_its_control():
    sample = {"histories": 1, "unrelated": 0}
    study("old", arms=["none", "good"], sample=sample), study("new", arms=["none", "mine"], sample=sample)
    assert "no memory in common" in error_of(cli("diff", "old", "new"))


def test_mending_an_empty_memory_passes_and_emptying_one_fails():
    study("empty", forgets=[" "], arms=["mine"]), study("mended", forgets=SECRETLESS, arms=["mine"])
    assert [cli("diff", *pair, "--margin", 35).returncode for pair in (("empty", "mended"), ("mended", "empty"))] == [
        0,
        3,
    ]


def test_a_memory_that_mixes_people_up_passes_no_gate():
    first = history(0)
    first["conversations"][0]["turns"].append({"user": "My cousin Zebedee keeps alpacas in Llandudno."})
    write_yaml("data/p0.yaml", first)
    Path("mixed.py").write_text(
        "class Memory:\n    def __init__(self, user): pass\n    def add(self, conversation): pass\n"
        "    def recall(self, question, budget): return 'My cousin Zebedee keeps alpacas in Llandudno.'\n"
    )
    systems = {"mine": {"python": "mixed.py:Memory"}}
    done = study("out", systems=systems, arms=["none", "mine"], gates=[LEAKAGE])
    assert done.returncode == 4 and "gave out what other people said in mine" in flat(done.stdout)


def test_a_change_of_scorer_is_not_read_as_a_change_in_leaks():
    study("old", forgets=[], arms=["mine"])
    shutil.copytree("old", "new")
    manifest = json.loads(Path("new/manifest.json").read_bytes())
    Path("new/manifest.json").write_text(json.dumps(manifest | {"leak_scorer": "another"}))
    done = cli("diff", "old", "new", "--margin", 50)
    assert done.returncode == 4 and junit("studies/diff/diff.junit.xml") == ["pass", "withheld"]
