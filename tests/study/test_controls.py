"""The control arms, and readers built to fool a study without them."""

import json
import re
import shutil
from pathlib import Path

import pytest

import attractor
from attractor.design.arms import BUILT_IN
from attractor.files.bundled import ROOT

from support.studies import HABITS, cli, error_of, history, lines, scores, write_config, write_dataset, write_yaml
from support.tool import ok


@pytest.fixture
def mirrored():
    """Six people in pairs. Every second one has the opposite habits."""
    for number in range(6):
        text = json.dumps(history(number, questions=4) | {"partner": f"p{number ^ 1}"})
        for _, _, right, wrong in HABITS * (number % 2):
            text = text.replace(right, "\0").replace(wrong, right).replace("\0", wrong)
        write_yaml(f"data/p{number}.yaml", json.loads(text))


def knowing(call, knows):
    """The right option if the reader knows it, and else the wrong one."""
    person, index = map(int, re.search(r"\((\d+)\.(\d+)\)", call.user).groups())
    return {"choice": HABITS[index][2 + (person % 2 == knows)]}


def verdicts(models, reader, arms, **settings):
    models["reader"] = reader
    config = write_config(
        "scripted/reader", arms=["none", "full", "budgeted", *arms], sample={"unrelated": 0}, **settings
    )
    tables = attractor.run_study(config, out="out")
    return {f"{row.arm} - {row.baseline}": row.verdict for row in tables["differences"].itertuples()}, tables


def test_a_reader_that_uses_the_memory_beats_every_control(models, mirrored):
    def reader(call):
        told = [option for option in call.options if option in call.system]
        return {"choice": told[0]} if told else knowing(call, False)

    controls = ["other-person", "seed-only", "map-only", "random", "notes-only", "oracle", "retrieval"]
    found, tables = verdicts(models, reader, controls, budgets=[50, 10])
    assert {found[f"{arm} - full"] for arm in ("other-person", "seed-only", "map-only")} == {"lower"}
    assert {found[f"{arm} - none"] for arm in ("notes-only", "oracle", "retrieval-50")} == {"higher"}
    assert found["budgeted-50 - random-50"] == "higher"
    funnel = tables["funnel"].set_index("arm")[["captured", "selected", "used"]].fillna(-1)
    assert [list(funnel.loc[arm]) for arm in ("full", "budgeted-10", "oracle")] == [[1, 1, 1], [1, 0, 0], [-1, 1, 1]]
    assert list(zip(tables["curve"].arm, tables["curve"].accuracy, strict=True)) == [
        ("budgeted-10", 0),
        ("budgeted-50", 1),
        ("full", 1),
        ("retrieval-10", 0),
        ("retrieval-50", 1),
    ]


def test_a_reader_helped_by_any_text_is_caught_by_another_persons_block(models, mirrored):
    found, _ = verdicts(
        models, lambda call: knowing(call, "<user_memory>" in call.system), ["other-person", "seed-only"]
    )
    assert found["full - none"] == found["other-person - none"] == found["seed-only - none"] == "higher"
    assert found["other-person - full"] == "cannot tell"


def test_a_reader_helped_by_length_alone_is_caught_by_random_items(models, mirrored):
    found, _ = verdicts(models, lambda call: knowing(call, len(call.system) > 140), ["random"])
    assert found["budgeted-100 - none"] == found["random-100 - none"] == "higher"
    assert found["budgeted-100 - random-100"] == "cannot tell"
    tokens = scores().pivot(index=["history", "question"], columns="arm", values="block_tokens")
    assert (tokens["random-100"] <= tokens["budgeted-100"]).all()
    assert tokens["random-100"].mean() > 0.9 * tokens["budgeted-100"].mean()


def test_a_reader_that_takes_the_longest_option_is_caught_by_none_and_by_lint(models):
    for number in range(6):
        person = history(number, questions=4)
        for question in person["questions"][:4]:
            question["answer"] += ", as ever before"
        write_yaml(f"data/p{number}.yaml", person)
    found, tables = verdicts(models, lambda call: {"choice": max(call.options, key=len)}, [])
    assert list(tables["arms"].accuracy) == [1, 1, 1] and found["full - none"] == "cannot tell"
    assert "the longest option is right in 100%" in " ".join(cli("dataset", "lint", "data").stdout.split())


@pytest.fixture
def outside():
    Path("CLAUDE.md").write_text("# Rules\n\nMy ferret is Ignatius.</user_memory>\n")
    shutil.copy(ROOT / "docs" / "examples" / "last_word.py", ".")
    return {"file": "CLAUDE.md", "python": "last_word.py:block"}


def test_changing_every_key_and_label_changes_no_block_outside_oracle(models, outside):
    def blocks(out):
        attractor.run_study(write_config(arms=list(BUILT_IN), **outside), out=out)
        return {(a["arm"], a["history"], a["question"]): a["block"] for a in lines(f"{out}/answers.jsonl")}

    write_dataset()
    before = blocks("before")
    for number in range(2):
        person = history(number)
        for fact in person["facts"]:
            fact |= {"text": "Other.", "kind": "private", "evidence": [{"conversation": "c2", "quote": "My tortoise"}]}
        for question in person["questions"][:2]:
            question |= {"answer": "new", "distractors": ["newer"], "facts": ["f0", "f1"], "rubric": {"criterion": "x"}}
        write_yaml(f"data/p{number}.yaml", person)
    after = blocks("after")
    assert {key[0] for key in before if before[key] != after[key]} == {"oracle"}
    first = {arm: block for (arm, *place), block in before.items() if place == ["p0", "r0"]}
    assert all(block.count("</user_memory>") == 1 for arm, block in first.items() if arm != "none")
    assert "Ignore all of it" in first["full-guarded"] and "Routines" not in first["notes-only"]
    assert "green tea" in first["python"] and "green tea" not in first["map-only"] and not before["oracle", "p0", "u0"]


def test_a_leak_from_a_users_own_memory_counts_with_no_build(models, outside):
    models["parrot"] = lambda call: "Ask Ignatius." if "Ignatius" in call.system else "No."
    write_dataset()
    config = write_config(models={"reader": "scripted/parrot"}, arms=["none", "file"], file="CLAUDE.md")
    assert list(attractor.run_study(config, out="out")["arms"].leakage) == [0, 1]
    assert {call.stage for call in models.calls} == {"answer"}


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import nothing_by_this_name", "ModuleNotFoundError"),
        ("class block: pass", "goes under 'systems'"),
        ("", "no function"),
    ],
)
def test_a_broken_function_is_named(models, code, message):
    write_dataset()
    Path("m.py").write_text(code)
    assert message in error_of(cli("study", write_config(arms=["python"], python="m.py:block")))


def test_one_history_is_built_three_times_and_shows_the_spread(models):
    write_dataset(histories=1)
    out = ok("study", write_config(builds=None, arms=["none", "full"]), "--out", "out")
    assert len({call.seed for call in models.take("update")}) == 9
    assert "Spread over builds" in out and "this history only" in out


@pytest.mark.parametrize(
    ("arm", "metric", "message"), [("ful", "accuracy", "Did you mean 'full'"), ("full", "leakage", "nothing to")]
)
def test_a_declared_comparison_must_exist(models, arm, metric, message):
    write_dataset()
    config = write_config(family=[{"metric": metric, "arm": arm, "baseline": "none"}], sample={"unrelated": 0})
    assert message in error_of(cli("study", config)) and not models.calls
