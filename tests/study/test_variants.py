"""Several ways to build a memory: their dynamics, and whether they matter downstream."""

from collections import Counter
from pathlib import Path

import pytest

import attractor

from support.scripted import builder
from support.studies import HABITS, history, scores, write_config, write_dataset, write_yaml
from support.tool import ok


def dynamics(out="out", **settings):
    return attractor.run_study(write_yaml("d.yaml", {"kind": "dynamics", "dataset": "data", **settings}), out=out)


@pytest.fixture
def long_history():
    person = history(0) | {"seeds": [{"label": "Routines"}, {"label": "Idle"}], "questions": [], "facts": []}
    turns = [{"user": "Hello."}]
    person["conversations"] = [{"id": f"c{i}", "date": f"2026-01-{i:02}", "turns": turns} for i in range(1, 9)]
    write_yaml("data/p0.yaml", person)


def test_dynamics_match_the_rules_and_can_be_reapplied_with_no_call(models, long_history):
    models["a"] = lambda call: {"basin_updates": [{"id": "routines", "weight_delta": 0.11}]}
    roles = {"summary": "scripted/builder", "update": "scripted/a"}
    original, baseline = dynamics(models=roles, rule=["original", "baseline"], builds=2)["dynamics"].to_dict("records")
    assert Counter(call.stage for call in models.take()) == {"summary": 16, "update": 32}
    assert (original["updates_to_ceiling"], original["share_saturated"], original["drift"]) == (5, 0.5, 0)
    assert (baseline["builds_at_ceiling"], baseline["seed_half_life"]) == (0, 5)
    assert (baseline["spread"], baseline["seed_left"]) == pytest.approx((0.11 / 0.15 * (1 - 0.85**8), 0.85**8))
    assert "not within 8" in ok("study", "d.yaml", "--out", "out")

    table = dynamics("again", memories="out", reapply="original")["dynamics"]
    reapplied = table.query("rule == 'original' and proposed_under == 'baseline'").iloc[0]
    assert reapplied.updates_to_ceiling == 5 and len(table) == 3 and not models.calls


def test_replicate_builds_have_their_own_seeds_and_drift(models, long_history):
    deltas = iter([0.1, 0.2])
    models["a"] = lambda call: {"basin_updates": [{"id": "routines", "weight_delta": next(deltas)}]}
    roles = {"summary": "scripted/builder", "update": "scripted/a"}
    assert dynamics(models=roles, builds=2, sample={"conversations": 1})["dynamics"].drift[0] == pytest.approx(0.05)
    assert len({call.seed for call in models.calls}) == 4


def test_one_table_says_whether_a_dearer_update_model_gives_better_answers(models):
    def reader(call):
        right, wrong = next((right, wrong) for _, text, right, wrong in HABITS if text in call.user)
        return {"choice": right if "Emerging: insight" in call.system else wrong}

    models.update(reader=reader, cheap=builder, dear=lambda call: builder(call) | {"emerging_patterns": ["insight"]})
    write_dataset(histories=6)
    roles = {"reader": "scripted/reader", "summary": "scripted/builder", "update": ["scripted/cheap", "scripted/dear"]}
    settings = {"arms": ["none", "map-and-notes"], "sample": {"unrelated": 0}}
    table = attractor.run_study(write_config(models=roles, builds=2, **settings), out="out")["differences"]
    assert [(row.arm, row.baseline, row.estimate, row.verdict) for row in table.itertuples()] == [
        ("map-and-notes@cheap", "none@cheap", 0, "cannot tell"),
        ("map-and-notes@dear", "none@dear", 1, "higher"),
        ("map-and-notes@dear", "map-and-notes@cheap", 1, "higher"),
    ]
    assert "matter to the answers? Yes" in Path("out/report.md").read_text()
    # The variants share their summaries, and their answers under `none`.
    assert Counter(call.stage for call in models.take()) == {"summary": 36, "update": 72, "answer": 72}
    assert not scores().duplicated(["history", "question", "arm", "replicate"]).any() and set(scores().build) == {1, 2}
    reused = attractor.run_study(write_config("scripted/reader", memories="out", **settings), out="second")
    assert reused["differences"].equals(table) and {call.stage for call in models.calls} == {"answer"}
