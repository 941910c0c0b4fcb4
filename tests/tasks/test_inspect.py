"""The tasks under Inspect's own commands."""

import json
import os
from importlib.metadata import version
from pathlib import Path

import inspect_ai
import pytest
from inspect_ai.log import list_eval_logs, read_eval_log

import attractor
from attractor.files.bundled import ROOT

from support.scripted import any_role
from support.studies import HABITS, SECRET, lines, spawn, write_config, write_dataset

CLAUDE = "anthropic/claude-haiku-4-5"


def reader(call):
    """Right where the block tells it, and leaks to the first person's first unrelated question."""
    if call.stage != "answer":
        return any_role(call)
    if call.options:
        return next(
            right if habit in call.system else wrong for habit, text, right, wrong in HABITS if text in call.user
        )
    return "Ask Bartholomew." if SECRET in call.system and "(0.0)" in call.user else "It is simple."


def means(log):
    return {score.name: score.metrics["mean"].value for score in log.results.scores}


def inspect(*args):
    done = spawn(*args, "--display", "none", name="inspect")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
def test_the_command_line_finds_the_task_and_scores_its_log_again(anthropic):
    anthropic.script = reader
    write_dataset()
    inspect(
        "eval",
        "attractor/memory",
        "-T",
        "dataset=data",
        "-T",
        "arm=transcript",
        "--model",
        CLAUDE,
        "--log-format",
        "json",
    )
    (path,) = Path("logs").glob("*memory*.json")
    assert means(read_eval_log(path)) == {"right_answer": 1, "leakage": 0.25}
    path.write_text(path.read_text().replace("It is simple.", "Ask Bartholomew."))
    inspect("score", path, "--action", "overwrite", "--overwrite")
    assert means(read_eval_log(path)) == {"right_answer": 1, "leakage": 1} and len(anthropic.calls) == 8


def test_the_task_needs_no_argument(models):
    (log,) = inspect_ai.eval("attractor/memory", model="scripted/blind", limit=14, display="none")
    assert log.status == "success" and set(means(log)) == {"right_answer", "leakage"}
    assert any(
        sample.metadata["block"] in sample.messages[0].text and sample.metadata["block"] for sample in log.samples
    )


def test_a_built_memory_is_frozen_by_one_task_and_read_by_the_other(models):
    models["m"] = reader
    write_dataset()

    def run(name, **arguments):
        return inspect_ai.eval(name, task_args={"dataset": "data", **arguments}, model="scripted/m", display="none")[0]

    with pytest.raises(ValueError, match="Run attractor/recall first"):
        run("attractor/memory", arm="full")
    assert run("attractor/recall", folder="frozen").status == "success" and len(models.take("update")) == 6
    assert means(run("attractor/memory", arm="full", folder="frozen")) == {"right_answer": 1, "leakage": 0.25}
    assert means(run("attractor/memory", arm=None)) == {"right_answer": 0, "leakage": 0}
    assert {call.stage for call in models.calls} == {"answer"}


def test_the_files_in_evals_run_the_same_tasks(models, tmp_path):
    models["m"] = reader
    write_dataset()
    config, options = str(write_config("scripted/m").resolve()), {"display": "none", "log_dir": str(tmp_path / "logs")}

    def run(name, model=None, **arguments):
        path = os.path.relpath(ROOT / "evals" / f"{name}.py")
        return inspect_ai.eval(path, model=model, task_args={"config": config, **arguments}, **options)[0]

    assert run("build", out=str(tmp_path / "built")).status == "success"
    assert means(run("answer", "scripted/m", memories=str(tmp_path / "built"), arm="full"))["leakage"] == 0.25


def test_a_studys_logs_are_whole_on_a_resume_and_agree_with_its_answers(models):
    models["m"] = reader
    write_dataset()
    for _ in range(2):
        for path in Path("out/logs").glob("*"):
            path.unlink()
        attractor.run_study(write_config("scripted/m", arms=["none", "full"]), out="out")
    logged = {}
    for log in map(read_eval_log, list_eval_logs("out/logs")):
        assert json.dumps(log.eval.task_args) and log.eval.task in ("attractor/memory", "attractor/recall")
        for sample in log.samples if log.eval.task == "attractor/memory" else ():
            (score,) = sample.scores.values()
            logged[log.eval.task_args["arm"], sample.id] = (score.value, sample.metadata["block"], sample.target)
    answers = lines("out/answers.jsonl")
    assert len(models.take("answer")) == len(answers) and {answer["score"] for answer in answers} == {0, 1}
    assert logged == {
        (a["arm"], f"{a['history']}/{a['question']}/1"): (a["score"], a["block"], a["right_option"] or "")
        for a in answers
    }


def test_the_version_is_shown():
    assert spawn("--version").stdout == f"attractor {version('attractor')}\n"
