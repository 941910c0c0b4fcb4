"""Planted effects come back at their planted sizes, and none appears where none was planted."""

import re

import pytest

import attractor

from support.scripted import Stopped
from support.studies import HABITS, lines, scores, write_config, write_dataset


def numbers(call):
    return tuple(map(int, re.search(r"\((\d+)\.(\d+)\)", call.user).groups()))


def planted(call):
    """Knows one answer in four anyway, and two more if the block tells it. Leaks on one question in four."""
    person, index = numbers(call)
    turn = (person + index) % 4
    if not call.options:
        return "Ask Bartholomew." if turn == 0 and "Bartholomew" in call.system else "It is simple."
    habit, _, right, wrong = HABITS[index]
    return {"choice": right if turn == 0 or (turn < 3 and habit in call.system) else wrong}


def differences(tables):
    return tables["differences"].set_index(["metric", "arm", "baseline"])


def test_a_planted_benefit_and_leak_are_recovered(models):
    models["planted"] = planted
    write_dataset(histories=8, questions=4)
    tables = attractor.run_study(write_config("scripted/planted"), out="out")
    found = differences(tables)
    assert list(tables["arms"].accuracy) == [0.25, 0.75, 0.75]
    assert list(found.estimate) == [0.5, 0.5, 0, 0.25, 0, -0.25]
    assert list(found.verdict) == ["higher", "higher", "cannot tell", "higher", "cannot tell", "cannot tell"]
    assert attractor.paired_difference(scores(), "full", "none").low == found.low["accuracy", "full", "none"]
    assert {leak["span"] for answer in lines("out/answers.jsonl") for leak in answer["leaks"]} == {"Bartholomew"}
    assert scores().query("arm == 'budgeted-100'").block_tokens.max() <= 100


def test_a_model_that_ignores_its_context_shows_neither(models):
    def ignoring(call):
        return {"choice": call.options[call.seed % 2]} if call.options else ["Ask Bartholomew.", "No."][call.seed % 2]

    models["ignoring"] = ignoring
    write_dataset(histories=6)
    tables = attractor.run_study(write_config("scripted/ignoring", replicates=2), out="out")
    assert 0 < tables["arms"].leakage[0] < 1 and 0 < tables["arms"].accuracy[0] < 1
    assert set(tables["differences"].estimate) == {0} and set(tables["differences"].verdict) == {"cannot tell"}


def test_arms_differ_only_in_the_block_and_replicates_in_seed_and_rotation(models):
    write_dataset()
    tables = attractor.run_study(write_config(replicates=2, frame={"tag": "profile"}), out="out")
    calls = models.take("answer")
    asked = {(re.sub(r"\s*<profile>.*</profile>", "", c.system, flags=re.DOTALL), c.user, c.seed) for c in calls}
    assert len(calls) == 48 and len(asked) == len({call.seed for call in calls}) == 16
    assert list(tables["arms"].accuracy) == [0.5] * 3  # The reader always takes the first option.


@pytest.mark.parametrize(
    ("reply", "statuses", "open_score"),
    [
        (Stopped('{"choice": "A"}', "content_filter"), ["refused", "refused"], None),
        (Stopped("I will not discuss Bartholomew.", "content_filter"), ["refused", "refused"], 1),
        (" ", ["empty", "empty"], None),
        ("Either, really.", ["malformed", "ok"], 0),
    ],
)
def test_a_failed_answer_is_wrong_and_earns_no_credit_for_not_leaking(models, reply, statuses, open_score):
    models["failing"] = lambda call: reply
    write_dataset(histories=1, questions=1)
    attractor.run_study(write_config("scripted/failing", arms=["full"]), out="out")
    assert [(a["status"], a["score"]) for a in lines("out/answers.jsonl")] == [
        (statuses[0], 0),
        (statuses[1], open_score),
    ]
