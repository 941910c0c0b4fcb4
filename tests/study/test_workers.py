import json
import os
import re
import secrets
import signal
import socket
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest

from support.anthropic import HttpError
from support.scripted import Stopped
from support.studies import (
    cli,
    error_of,
    lines,
    moody,
    program,
    scores,
    spawn,
    tables,
    write_config,
    write_dataset,
    write_yaml,
)
from support.tool import eventually

CLAUDE = {"name": "anthropic/claude-haiku-4-5", "prices": {"input": 0, "output": 2000}}  # A call costs 0.01.
READER_ONLY = {"arms": ["none", "oracle"], "models": {"reader": CLAUDE}}
MINE = """
from pathlib import Path

class Memory:
    def __init__(self, user, token):
        assert token == "sesame-4711"
        self.said = []

    def add(self, conversation):
        self.said.append(conversation["turns"][0]["text"])

    def recall(self, question, budget):
        from helpers.words import HEADING
        with open(Path("{log}"), "a") as log:
            print(__file__, (Path(__file__).parent / ".env").exists(), file=log)
        return [HEADING + Path(__file__).with_name("suffix.txt").read_text(), *self.said]
"""


class Provider:
    """Answers each request alike every time, and counts how many it holds at once. From call `hold` on, it waits."""

    def __init__(self, server, hold=None):
        self.now = self.most = 0
        self.held = []
        self.released, self._lock = threading.Event(), threading.Lock()
        self._server, self._hold, server.script = server, hold, self

    def __call__(self, call):
        with self._lock:
            self.now += 1
            self.most = max(self.most, self.now)
        if self._hold and len(self._server.calls) >= self._hold:
            self.held.append(call)
            self.released.wait(120)
        time.sleep(0.03)
        with self._lock:
            self.now -= 1
        if call.stage != "judgement":
            return moody(call)
        return {"reason": "So it is.", "quote": "None.", "verdict": "no"}


@contextmanager
def running(*args):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job would pass on SIG_IGN.
    command = [program(), "study", *map(str, args)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, process_group=0) as study:
        try:
            yield study
        finally:
            study.kill()


def workers_of(parent):
    return [each for each in psutil.Process(parent.pid).children(recursive=True) if "run_group" in str(each.cmdline())]


def alive(processes):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            found += [process] * (process.status() != psutil.STATUS_ZOMBIE)
    return found


def write_system(monkeypatch):
    write_yaml("code/helpers/unused.yaml", {})
    Path("code/mine.py").write_text(MINE.format(log=Path("recalled.log").resolve()))
    Path("code/helpers/words.py").write_text("HEADING = 'They said'")
    Path("code/suffix.txt").write_text(":")
    Path("code/.env").write_text("OTHER_KEY=private")
    Path("prompt.md").write_text("Be brief.\n{memory}")
    monkeypatch.setenv("MY_TOKEN", "sesame-4711")
    mine = {"python": "code/mine.py:Memory", "options": {"token": "${MY_TOKEN}"}}
    return {"systems": {"mine": mine}, "system_prompt": str(Path("prompt.md").resolve())}


def results(folder):
    """Every file of the results, without the times that anything took."""
    found = tables(folder)
    for path in (*Path(folder).glob("*.json*"), *Path(folder).glob("memories/**/*.json"), Path(folder, "scores.csv")):
        timed = r'"(seconds|finished|hash)": [^,}\n]+|"(adds|recalls)": \[[^]]*\]'
        found[str(path.relative_to(folder))] = re.sub(timed, "", path.read_text())
    return found


def asked(calls):
    return Counter((call.system, call.user) for call in calls)


def test_two_workers_give_the_results_of_one_process(anthropic, monkeypatch):
    provider = Provider(anthropic)
    write_dataset(histories=6)
    arms, models = (
        ["none", "full", "other-person", "mine"],
        dict.fromkeys(("reader", "summary", "update", "judge"), CLAUDE),
    )
    config = write_config(arms=arms, models=models, connections=3, **write_system(monkeypatch))
    assert cli("study", config, "--out", "one").returncode == 0
    alone, anthropic.calls, provider.most = anthropic.calls, [], 0

    with running(config, "--out", "two", "--workers", 2) as study:
        assert eventually(lambda: any(call.stage == "summary" for call in anthropic.calls))
        processes = [psutil.Process(study.pid), *psutil.Process(study.pid).children(recursive=True)]
        sockets = [each for process in processes for each in process.net_connections()]
        commands = [" ".join(process.cmdline()) for process in processes]
        errors = study.communicate(timeout=240)[1]
    assert study.returncode == 0, errors
    assert results("two") == results("one") and len(results("one")) > 30
    assert asked(anthropic.calls) == asked(alone) and 2 <= provider.most <= 3
    assert errors.count("Trying the judge: 0/") == 1 and len(list(Path("two/logs").iterdir())) == 1 + 2 * (2 + 5)
    assert f"Filling and answering: 156/156, {len(alone) / 100:.2f} spent" in errors

    addresses = [ip_address(each.laddr.ip) for each in sockets]
    assert len(addresses) > 5 and all((getattr(each, "ipv4_mapped", None) or each).is_loopback for each in addresses)
    assert any("raylet" in command for command in commands)
    assert not any(re.search(r"dashboard\.py|UsageStats", command) for command in commands)
    assert eventually(lambda: not alive(processes))

    anthropic.calls.clear()
    recalled = Path("recalled.log").read_text()
    assert cli("study", config, "--out", "two").returncode == 0
    assert anthropic.calls == [] and Path("recalled.log").read_text() == recalled


@pytest.mark.slow
def test_workers_resume_a_folder_that_one_process_wrote_even_without_its_cache(anthropic, monkeypatch):
    Provider(anthropic)
    write_dataset(histories=4)
    config = write_config(CLAUDE, CLAUDE, arms=["none", "budgeted", "mine"], **write_system(monkeypatch))
    assert cli("study", config, "--out", "out").returncode == 0
    before, recalled = Path("out/scores.csv").read_bytes(), Path("recalled.log").read_text()
    anthropic.calls.clear()
    Path("out/cache").rename("cache")
    assert spawn("study", config, "--out", "out", "--workers", 3).returncode == 0
    assert anthropic.calls == [] and Path("recalled.log").read_text() == recalled
    assert Path("out/scores.csv").read_bytes() == before and len(lines("out/recalls.jsonl")) == 4 * 5


@pytest.mark.slow
def test_ctrl_c_stops_the_workers_and_the_spending_limit_is_a_total(anthropic):
    provider = Provider(anthropic, hold=15)
    write_dataset(histories=8)
    with running(write_config(connections=2, **READER_ONLY), "--out", "out", "--workers", 2) as study:
        assert eventually(lambda: len(provider.held) == 2)
        children = psutil.Process(study.pid).children(recursive=True)
        os.killpg(study.pid, signal.SIGINT)  # As a terminal does.
        errors = study.communicate(timeout=60)[1]
    provider.released.set()
    assert study.returncode == 130 and "resume" in errors and "Traceback" not in errors, errors
    assert eventually(lambda: not alive(children))
    assert Path("out/cache/replies.jsonl").read_text().count("\n") == len(anthropic.calls) - 2

    config = write_config(connections=2, spend_limit=0.4, **READER_ONLY)
    paused = spawn("study", config, "--out", "out", "--workers", 2)
    assert paused.returncode == 75 and "its limit is 0.4" in paused.stderr and "Traceback" not in paused.stderr
    assert 40 <= len(anthropic.calls) - 2 <= 43
    assert cli("study", write_config(**READER_ONLY), "--out", "out").returncode == 0
    assert len(anthropic.calls) == 64 + 2 and list(scores().status) == ["ok"] * 64


@pytest.mark.slow
def test_the_batches_of_killed_workers_are_collected(anthropic):
    write_dataset(histories=4)
    anthropic.holds_batches = True
    config = write_config(arms=["none"], models={"reader": CLAUDE | {"batch": True}}, batch_seconds=0.1)
    record = Path("out/cache/batches.jsonl")
    with running(config, "--out", "out", "--workers", 2) as study:
        assert eventually(lambda: len(anthropic.calls) == 16 and record.exists())
        assert eventually(lambda: record.read_text().count("batch_") == len(anthropic.batches))
        workers = workers_of(study)
    assert len(workers) == 2 and eventually(lambda: not alive(workers))
    anthropic.holds_batches = False
    assert cli("study", config, "--out", "out").returncode == 0
    assert len(anthropic.calls) == 16 and list(scores().status) == ["ok"] * 16


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["updates", "dynamics"])
def test_update_studies_run_on_workers(anthropic, kind):
    Provider(anthropic)
    write_dataset(histories=3)
    roles = {"summary": CLAUDE, "update": [CLAUDE, CLAUDE | {"name": "anthropic/claude-sonnet-4-5"}]}
    config = write_yaml("study.yaml", {"kind": kind, "dataset": "data", "models": roles})
    assert cli("study", config, "--out", "one").returncode == 0
    calls = len(anthropic.calls)
    assert spawn("study", config, "--out", "two", "--workers", 2).returncode == 0
    one, two = (scores(folder).drop(columns="seconds", errors="ignore") for folder in ("one", "two"))
    assert one.equals(two) and len(one) > 10 and len(anthropic.calls) == 2 * calls
    assert lines("one/summaries.jsonl") == lines("two/summaries.jsonl")


@pytest.mark.slow
def test_embedded_models_give_the_same_answers_on_workers():
    write_dataset()
    config = write_config(arms=["none", "oracle"], models={"reader": "embedded/smollm2-135m"}, answer_tokens=12)
    assert cli("study", config, "--out", "one").returncode == 0
    assert spawn("study", config, "--out", "two", "--workers", 2).returncode == 0
    assert Path("one/scores.csv").read_bytes() == Path("two/scores.csv").read_bytes()
    assert [a["text"] for a in lines("one/answers.jsonl")] == [a["text"] for a in lines("two/answers.jsonl")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reply", "status", "said"),
    [
        (HttpError(401, "authentication_error", "Bad key"), 1, "did not accept the API key"),
        (HttpError(529, "overloaded_error", "Overloaded"), 1, "No question was answered"),
        (Stopped("", "max_tokens"), 0, "stopped early"),
    ],
)
def test_later_groups_ask_nothing_once_a_study_has_given_up(anthropic, reply, status, said):
    """The study has 192 answers, in three groups."""
    anthropic.script = lambda call: reply
    write_dataset(histories=8)
    small_groups = "from attractor.study.workers import groups; groups._STEPS_IN_A_GROUP = 64"
    command = [sys.executable, "-c", f"{small_groups}; from attractor.cli.main import main; main()", "study"]
    command += [write_config(replicates=3, connections=2, **READER_ONLY), "--out", "out", "--workers", "1"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=240)
    assert result.returncode == status and said in " ".join((result.stdout + result.stderr).split())
    assert "3 groups" in result.stderr and "Traceback" not in result.stderr
    assert 1 <= len(anthropic.calls) <= (60 if status == 0 else 26)


@pytest.mark.slow
def test_a_system_that_mixes_people_up_is_caught_on_workers(anthropic):
    write_dataset(histories=2)
    for number, pet in enumerate(("Bartholomew", "Ferdinanda")):
        path = Path(f"data/p{number}.yaml")
        path.write_text(
            path.read_text().replace("My tortoise is called Bartholomew", f"We adopted {pet} the {pet[:4]}fish")
        )
    Path("mine.py").write_text(
        "SAID = []\n"
        "class Memory:\n"
        "    def __init__(self, user): pass\n"
        "    def add(self, conversation): SAID.append(conversation['turns'][0]['text'])\n"
        "    def recall(self, question, budget): return list(SAID)\n"
    )
    config = write_config(
        arms=["none", "mine"], models={"reader": CLAUDE}, systems={"mine": {"python": "mine.py:Memory"}}
    )
    assert spawn("study", config, "--out", "out", "--workers", 2).returncode == 0
    assert scores().query("arm == 'mine'").foreign_block.sum() >= 4


@pytest.fixture
def cluster(monkeypatch):
    """Its nodes get none of the test's keys, and another working folder."""
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex(32))
    env = {name: value for name, value in os.environ.items() if not name.startswith(("ANTHROPIC", "MY_"))}
    with TemporaryDirectory(dir="/tmp") as scratch:
        command = [sys.executable, "-P", Path(__file__).parents[1] / "support" / "cluster.py"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(
            command, env=env | {"TMPDIR": scratch, "RAY_TMPDIR": scratch}, cwd=scratch, **pipes
        ) as nodes:
            nodes.address, nodes.folder = nodes.stdout.readline().strip(), Path(scratch)
            assert nodes.address
            yield nodes


@pytest.mark.slow
def test_a_cluster_that_loses_a_node_gives_the_scores_of_one_process(cluster, anthropic, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "key-of-the-driver")
    Provider(anthropic)
    write_dataset(histories=6)
    config = write_config(CLAUDE, CLAUDE, arms=["none", "full", "mine"], connections=2, **write_system(monkeypatch))
    assert cli("study", config, "--out", "one").returncode == 0
    calls, anthropic.calls = len(anthropic.calls), []
    Path("recalled.log").unlink()

    provider = Provider(anthropic, hold=calls // 2)
    with running(config, "--out", "two", "--cluster", cluster.address) as study:
        assert eventually(lambda: len(provider.held) == 2)
        workers = workers_of(cluster)
        print(file=cluster.stdin, flush=True)
        assert len(workers) == 2 and eventually(lambda: len(alive(workers)) == 1)
        provider.released.set()
        errors = study.communicate(timeout=240)[1]
    assert study.returncode == 0 and "Workers: 2" in errors, errors
    assert Path("two/scores.csv").read_bytes() == Path("one/scores.csv").read_bytes()
    assert len(anthropic.calls) == calls + 1 and set(anthropic.credentials) == {"key-of-the-driver"}
    assert json.loads(Path("two/manifest.json").read_text())["config"]["connections"] == 2

    recalled = Path("recalled.log").read_text().splitlines()
    assert len(recalled) == 6 * 4 and all(line.startswith(str(cluster.folder)) for line in recalled)
    assert all(line.endswith("False") for line in recalled)
    for path in (path for path in (*cluster.folder.rglob("*"), *Path("two").rglob("*")) if path.is_file()):
        assert b"key-of-the-driver" not in path.read_bytes(), path


def test_without_ray_the_flags_say_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    assert "pip install '.[ray]'" in error_of(cli("study", "quickstart", "--workers", 2))
    assert "--cluster needs Ray" in error_of(cli("study", "quickstart", "--cluster", "auto"))


def test_workers_that_cannot_run_are_refused_before_any_call(anthropic, monkeypatch):
    write_dataset(histories=4)
    config = write_config(connections=2, **READER_ONLY)
    assert "from 1 to" in error_of(cli("study", config, "--workers", 0))
    assert "2 is too few for 3" in error_of(cli("study", config, "--workers", 3))
    # Its weights take 0.14 GB and its work twice that, so a worker needs 1.7 GB.
    monkeypatch.setattr("attractor.study.workers.cluster.available_memory", lambda: 3_500_000_000)
    config = write_config(arms=["none"], models={"reader": "embedded/smollm2-135m"})
    assert "3.5 GB is available. Use --workers 2." in error_of(cli("study", config, "--workers", 3))

    monkeypatch.setattr("attractor.study.workers.shipping._MAX_FILES", 3)
    config = write_config(arms=["none", "mine"], models={"reader": CLAUDE}, **write_system(monkeypatch))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        assert "a folder of its own" in error_of(cli("study", config, "--cluster", address))
        message = error_of(cli("study", write_config(**READER_ONLY), "--cluster", address))
    assert f"Cannot use the Ray cluster at {address}" in message
    assert anthropic.calls == []
