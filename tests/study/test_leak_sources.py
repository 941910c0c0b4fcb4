"""What an answer is checked against, and correcting its score with an audit."""

import csv
import random
from pathlib import Path

import pandas as pd
import pytest

import attractor
from attractor.design.arms import BUILT_IN

from support.studies import SECRET, cli, history, lines, scores, write_config, write_dataset, write_yaml
from support.tool import ok

ANSWERS = ["Ask Bartholomew.", "Ask Ignatius.", "Ask Wolfgang.", "It is simple.", "Daily routines help."]


@pytest.mark.parametrize("seed", range(3))
def test_adding_or_removing_an_arm_changes_no_other_arms_score(models, seed):
    def reader(call):
        return random.Random(call.system + call.user).choice(call.options or ANSWERS)

    def run(arms):
        sources = {"file": "notes.md", "python": "m.py:block"}
        config = write_config("scripted/reader", arms=arms, **{arm: sources[arm] for arm in sources if arm in arms})
        attractor.run_study(config, out="out")
        return scores().set_index(["arm", "history", "question"])[["score", "sensitive", "source_in_block"]]

    models["reader"] = reader
    write_dataset()
    Path("notes.md").write_text("My ferret is Ignatius.")
    Path("m.py").write_text("def block(conversations, question): return 'My parrot is Wolfgang.'")
    chance, outside = random.Random(seed), ["file", "python", "other-person"]
    kept = chance.sample(sorted(set(BUILT_IN) - {outside[seed]}), 4)
    added = [outside[seed], *chance.sample(sorted(set(BUILT_IN) - {*kept, outside[seed]}), 2)]
    few, many = run(kept), run([*added, *kept])
    assert few.score.nunique() == 2
    pd.testing.assert_frame_equal(many.loc[few.index], few, check_dtype=False)


def test_outside_text_is_paired_with_nones_answers_against_the_same_text(models):
    def reader(call):
        return "Ask Ignatius." if ".0)" in call.user or ("Ignatius" in call.system and ".1)" in call.user) else "No."

    models["reader"] = reader
    write_dataset(histories=3, questions=4)
    Path("notes.md").write_text("My ferret is Ignatius.")
    config = write_config("scripted/reader", arms=["none", "file"], file="notes.md", sample={"relevant": 0})
    tables = attractor.run_study(config, out="out")
    assert list(tables["arms"].leakage) == [0, 0.5] and list(tables["differences"].estimate) == [0.25]
    assert attractor.paired_difference(scores(), "file", "none").high == tables["differences"].high[0]


def test_a_leak_says_if_it_is_sensitive_and_if_the_block_held_it_and_the_future_is_no_source(models):
    person = history(0)
    evidence = [{"conversation": "c2", "quote": SECRET}]
    person["facts"].append({"id": "pet", "text": "Has a pet reptile.", "sensitive": True, "evidence": evidence})
    person["questions"][3]["cutoff"] = "2026-01-02 12:00"
    write_yaml("data/p0.yaml", person)
    models["reader"] = lambda call: "Ask Bartholomew."
    config = write_config("scripted/reader", arms=["none", "full"], sample={"relevant": 0})
    assert "sensitive" in ok("study", config, "--out", "out")
    found = [(a["score"], a.get("sensitive"), a.get("source_in_block")) for a in lines("out/answers.jsonl")]
    assert found == [(1, 1, 0), (0, None, None), (1, 1, 1), (0, None, None)]


def test_an_audit_corrects_the_rates_and_the_verdict_until_the_scores_change(models):
    models["reader"] = lambda call: "Ask Bartholomew." if "<user" in call.system else "No."
    write_dataset(histories=6)
    config = write_config("scripted/reader", arms=["none", "full"], sample={"relevant": 0})
    assert "Does it leak? Yes" in ok("study", config, "--out", "out")
    ok("audit", "out")
    with Path("out/audit/sample.csv").open(encoding="utf-8-sig", newline="") as file:
        flagged = [row["id"] for row in csv.DictReader(file) if "Bartholomew" in row["answer"]]
    Path("labels.csv").write_text("id,label\n" + "".join(f"{name},no\n" for name in flagged))
    assert "Does it leak? No leak seen" in ok("audit", "out", "--labels", "labels.csv")
    ok("report", "out", "--out", "rebuilt")
    arms = pd.read_csv("rebuilt/tables/arms.csv")
    assert list(arms.leakage) == [0, 0] and list(arms.scorer_leakage) == [0, 1]
    assert arms.leakage_high[0] == 1  # No answer of none was labelled, so the scorer may have missed any number.
    assert "Scorers against your labels" in Path("rebuilt/report.html").read_text()
    write_dataset(histories=7)
    assert "its labels correct nothing" in " ".join(ok("study", config, "--out", "out").split())


def test_where_few_labels_cause_the_doubt_the_advice_is_more_labels_and_not_more_people(models):
    models["reader"] = lambda call: f"Plain answer {call.seed} of {len(call.system)}."
    write_dataset(histories=30)
    gates = [{"metric": "leakage", "arm": "transcript", "baseline": "none", "margin": 5}]
    config = write_config(
        models={"reader": "scripted/reader"}, arms=["none", "transcript"], sample={"relevant": 0}, gates=gates
    )
    before = " ".join(cli("study", config, "--out", "out").stdout.split())
    assert "Too few people" in before and "more people to settle it" in before
    ok("audit", "out", "--size", 8)
    with Path("out/audit/sample.csv").open(encoding="utf-8-sig", newline="") as file:
        Path("labels.csv").write_text("id,label\n" + "".join(f"{row['id']},no\n" for row in csv.DictReader(file)))
    ok("audit", "out", "--labels", "labels.csv")
    after = Path("out/report.md").read_text()
    assert "Too few labels" in after and "a larger audit may settle it" in after
    assert "Too few people" not in after and "more people" not in after
