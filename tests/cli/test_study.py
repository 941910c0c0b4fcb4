"""The installed command, on the real embedded model and the real Anthropic provider."""

import os
import signal
import socket
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest
from inspect_ai.log import list_eval_logs, read_eval_log

from support.anthropic import HttpError
from support.scripted import Stopped, any_role
from support.studies import cli, error_of, history, program, scores, spawn, write_config, write_dataset, write_yaml

CLAUDE = "anthropic/claude-haiku-4-5"
SMALL = "embedded/smollm2-135m"


def test_a_small_study_on_the_real_135m_model():
    write_dataset(questions=1)
    result = spawn("study", write_config(SMALL, SMALL, answer_tokens=16))
    assert result.returncode == 0, result.stderr
    rows = scores("studies/study")
    assert len(rows) == 12 and rows.query("kind == 'relevant'").p_right.between(0, 1).all()
    assert set(rows.status) <= {"ok", "truncated"} and rows.query("arm == 'full'").block_tokens.min() > 30
    assert result.stdout.startswith("study (reader") and "P(right" in result.stdout and "(12 calls)" in result.stdout
    # Arms that send a question the same block, as an empty budgeted one and none do, share a call.
    answers = pd.read_json("studies/study/answers.jsonl", lines=True).groupby(["history", "question", "block"])
    logs = [read_eval_log(log) for log in list_eval_logs("studies/study/logs") if "memory" in log.name]
    assert sum(bool(sample.model_usage) for log in logs for sample in log.samples) == len(answers) < 12
    assert (answers.text.nunique() == 1).all()
    closing = " ".join(result.stdout.split())
    assert closing.index("Health check") < closing.index("Does memory help?") < closing.index("Decision: ")
    assert result.stdout.endswith(f"attractor study study.yaml --model {CLAUDE}\n")
    assert str(Path.cwd()) not in Path("studies/study/manifest.json").read_text()
    assert {read_eval_log(log).status for log in list_eval_logs("studies/study/logs")} == {"success"}


def test_every_planned_answer_has_a_row_through_a_429_a_truncation_a_refusal_and_an_outage(anthropic):
    limited = set()

    def script(call):
        if call.stage == "answer" and "<user_memory>" in call.system:
            if "(0.0)" in call.user and call.user not in limited:
                limited.add(call.user)
                return HttpError(429, "rate_limit_error", "Slow down")
            if "(0.1)" in call.user:
                return Stopped('{"choice": "bic', "max_tokens")
            if "(1.0)" in call.user:
                return Stopped("", "refusal")
            if "(1.1)" in call.user and call.options:
                return HttpError(529, "overloaded_error", "Overloaded")
        return any_role(call)

    anthropic.script = script
    write_dataset()
    config = write_config(CLAUDE, "api:claude-haiku-4-5", arms=["none", "full"], retries=1)
    result = cli("study", config, "--out", "out")
    assert result.returncode == 0 and len(limited) == 2, result.stderr
    rows = scores().fillna({"score": -1})
    assert list(rows.query("arm == 'none'").status) == ["ok"] * 8
    full = rows.query("arm == 'full'")
    assert list(full.status) == ["ok", "truncated", "ok", "truncated", "refused", "missing", "refused", "ok"]
    assert list(full.score)[1:] == [-1, 0, 0, 0, -1, -1, 0]
    assert "withheld" in result.stdout and "Missing answers: 1." in result.stdout and "Overloaded" in result.stdout

    anthropic.script, anthropic.calls = any_role, []
    assert cli("study", config, "--out", "out").returncode == 0
    assert len(anthropic.calls) == 1 and "missing" not in set(scores().status)


@pytest.mark.parametrize(("after", "stop"), [(5, signal.SIGKILL), (18, signal.SIGKILL), (18, signal.SIGINT)])
@pytest.mark.slow
def test_a_killed_study_resumes_and_repeats_only_the_call_in_flight(anthropic, after, stop):
    reached, released = threading.Event(), threading.Event()

    def script(call):
        if len(anthropic.calls) == after:
            reached.set()
            released.wait(60)
        return any_role(call)

    anthropic.script = script
    write_dataset()
    args = ["study", str(write_config(CLAUDE, CLAUDE, arms=["full"], connections=1)), "--out", "out"]
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job would pass on SIG_IGN.
    with subprocess.Popen([program(), *args], stderr=subprocess.PIPE, text=True) as process:
        assert reached.wait(60)
        process.send_signal(stop)
        errors = process.communicate(timeout=60)[1]
    released.set()
    assert stop == signal.SIGKILL or (process.returncode == 130 and "resume" in errors and "Traceback" not in errors)
    assert cli(*args).returncode == 0
    assert Counter(scores().status) == {"ok": 8} and len(anthropic.calls) == 12 + 8 + 1


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"replicats": 2}, "unknown key 'replicats'. Did you mean 'replicates'?"),
        ({"reader": "embedded/smollm2-306m"}, "Did you mean 'embedded/smollm2-360m'?"),
        ({"reader": "antropic/claude"}, "Inspect has no provider 'antropic'"),
        ({"reader": CLAUDE}, "ANTHROPIC_API_KEY"),
        ({"models": {"reader": "scripted/blind"}}, "needs 'summary' and 'update'"),
    ],
)
def test_a_bad_config_gives_one_message_and_writes_nothing(settings, message):
    write_dataset()
    assert message in error_of(cli("study", write_config(**settings)))
    assert not Path("studies").exists()


def test_a_duplicate_question_id_is_named():
    person = history(0)
    person["questions"][1]["id"] = "r0"
    write_yaml("data/p0.yaml", person)
    assert "p0.yaml: duplicate question id 'r0'" in error_of(cli("study", write_config()))


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        (HttpError(404, "not_found_error", "model: claude-haiku-4-5"), "does not know this model"),
        (HttpError(401, "authentication_error", "invalid x-api-key"), "did not accept the API key"),
        (HttpError(400, "invalid_request_error", "prompt is too long: 300000 tokens"), "over the context"),
        (HttpError(400, "invalid_request_error", "Your credit balance is too low"), "credit balance"),
    ],
)
def test_an_error_that_no_retry_mends_stops_the_study(anthropic, failure, message):
    anthropic.script = lambda call: failure
    write_dataset(histories=6)
    assert message in error_of(cli("study", write_config(CLAUDE, CLAUDE, connections=1)))
    assert len(anthropic.calls) == 1


def test_a_prompt_over_the_embedded_context_is_named():
    person = history(0) | {
        "conversations": [],
        "facts": [],
        "questions": [{"id": "q", "kind": "unrelated", "text": "so " * 9000}],
    }
    write_yaml("data/p0.yaml", person)
    message = error_of(cli("study", write_config(SMALL, SMALL)))
    assert "none/p0/q/1: The prompt is over the context" in message and "8,192" in message


def test_no_network_on_the_first_run_is_named(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        offline = {"HF_HOME": str(tmp_path / "empty"), "HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        result = spawn("study", "quickstart", env={**os.environ, **offline})
    assert "The first run needs a network connection" in error_of(result) and len(result.stderr.splitlines()) <= 2


def test_importing_the_package_and_its_core_stays_light():
    code = "import sys, attractor; attractor.render_context(attractor.seed([{'label': 'A'}])); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"inspect_ai", "anthropic", "pandas", "scipy", "onnxruntime", "numpy"} & set(loaded)
