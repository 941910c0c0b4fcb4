import shutil
import signal
import subprocess
import threading
from pathlib import Path

import inspect_ai
import pytest

from attractor.tasks import registry

from support.anthropic import EXPIRED, HttpError
from support.scripted import any_role, builder
from support.studies import HABITS, cli, error_of, lines, program, scores, write_config, write_dataset
from support.tool import eventually

CLAUDE = "anthropic/claude-haiku-4-5"
BATCHED = {"name": CLAUDE, "batch": True}


def attentive(call):
    """Each reply depends on its own request, so one that reached another's sample would show."""
    if call.stage != "answer":
        return builder(call)
    if not call.options:
        return f"About: {call.user}"
    known = [right for said, _, right, _ in HABITS if said in call.system and right in call.options]
    return {"choice": known[0] if known else call.options[0]}


@pytest.mark.slow
def test_batches_out_of_order_with_one_failure_end_as_a_direct_run_does(anthropic):
    write_dataset(histories=3)
    anthropic.script = attentive
    assert cli("study", write_config(CLAUDE, CLAUDE), "--out", "direct").returncode == 0
    assert anthropic.batches == [] and all("cache_control" in body["system"][-1] for body in anthropic.bodies)

    failure = [HttpError(529, "overloaded_error", "Overloaded")]
    anthropic.script = lambda call: failure.pop() if failure and call.options else attentive(call)
    anthropic.calls.clear()
    config = write_config(BATCHED, BATCHED, batch_seconds=0.1)
    first = cli("study", config, "--out", "out")
    assert "Missing answers: 1." in first.stdout and (scores()["status"] == "missing").sum() == 1
    assert sum(map(len, anthropic.batches)) == len(anthropic.calls) > 2 * len(anthropic.batches)

    anthropic.calls.clear()
    assert cli("study", config, "--out", "out").returncode == 0 and len(anthropic.calls) == 1
    assert Path("out/tables/arms.csv").read_text() == Path("direct/tables/arms.csv").read_text()
    assert [a["text"] for a in lines("out/answers.jsonl")] == [a["text"] for a in lines("direct/answers.jsonl")]

    assert cli("study", write_config(CLAUDE, CLAUDE), "--out", "out").returncode == 0 and len(anthropic.calls) == 1


def test_a_model_with_no_batch_mode_is_refused():
    write_dataset()
    assert "has no batch mode" in error_of(cli("study", write_config({"name": "embedded/smollm2-135m", "batch": True})))


def batched(provider, **settings):
    """A study of 16 answers, and no other calls."""
    write_dataset()
    reader = {"name": provider.model, "batch": True, "prices": {"input": 0, "output": 1000}}
    config = write_config(reader, arms=["none", "oracle"], batch_seconds=0.1, models={"reader": reader}, **settings)
    return ["study", str(config), "--out", "out"]


def kill_while_pending(provider, args, stop=signal.SIGKILL):
    provider.holds_batches = True
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job would pass on SIG_IGN.
    record = Path("out/cache/batches.jsonl")
    with subprocess.Popen([program(), *args], stdout=subprocess.DEVNULL) as process:
        assert provider.polled.wait(120)
        assert eventually(lambda: record.read_text().count("batch_") == len(provider.batches))
        process.send_signal(stop)
    provider.holds_batches = False
    return len(provider.calls)


@pytest.mark.slow
def test_a_study_killed_while_a_batch_is_pending_sends_no_request_again(provider):
    args = batched(provider)
    assert kill_while_pending(provider, args) > 0
    # The batch is still running when the study comes back to it.
    provider.holds_batches = True
    provider.polled.clear()
    threading.Thread(target=lambda: setattr(provider, "holds_batches", not provider.polled.wait(60))).start()
    assert cli(*args).returncode == 0
    assert len(provider.calls) == 16 and list(scores().status) == ["ok"] * 16


@pytest.mark.slow
def test_a_pending_batch_is_collected_past_the_limit_and_one_that_is_gone_is_sent_again(anthropic):
    anthropic.model = CLAUDE
    sent = kill_while_pending(anthropic, batched(anthropic), signal.SIGINT)
    shutil.copytree("out", "copy")
    cli(*batched(anthropic, spend_limit=0.001))
    assert len(anthropic.calls) == sent == len(Path("out/cache/replies.jsonl").read_text().split("\n")[1:])

    anthropic.deleted = set(range(len(anthropic.batches)))
    assert cli(*batched(anthropic)[:-1], "copy").returncode == 0
    assert len(anthropic.calls) == sent + 16 and list(scores("copy").status) == ["ok"] * 16


@pytest.mark.slow
def test_an_expired_request_is_sent_again_and_an_invalid_one_stops_the_study(provider):
    failures = [EXPIRED]
    provider.script = lambda call: failures.pop() if failures else any_role(call)
    assert cli(*batched(provider, retries=1)).returncode == 0
    assert len(provider.calls) == 17 and list(scores().status) == ["ok"] * 16

    provider.calls.clear()
    provider.script = lambda call: HttpError(400, "invalid_request_error", "This model takes no such thing")
    message = error_of(cli(*batched(provider, retries=3, seed=1)))
    assert "rejected the request" in message and "takes no such thing" in message and len(provider.calls) <= 16


def test_batches_are_sized_to_what_is_left_of_the_spending_limit(anthropic):
    """A choice may cost 0.512 and an open answer 0.256. Each does cost 0.2."""
    anthropic.model, anthropic.usage = CLAUDE, {"input_tokens": 10, "output_tokens": 200}
    paused = cli(*batched(anthropic, spend_limit=2))
    assert paused.returncode == 75 and "its limit is 2" in paused.stderr
    assert 8 <= len(anthropic.calls) <= 10 and 1 < max(map(len, anthropic.batches)) <= 7

    assert cli(*batched(anthropic, spend_limit=3.6)).returncode == 0
    assert len(anthropic.calls) == 16 and list(scores().status) == ["ok"] * 16


def test_batches_work_under_plain_inspect(anthropic, monkeypatch):
    for name in ("DEFAULT_BATCH_TICK", "DEFAULT_SEND_DELAY"):
        monkeypatch.setattr(f"inspect_ai.model._providers.util.batch.{name}", 0.1)
    write_dataset()
    task = registry.memory(dataset="data", arm="oracle")
    (log,) = inspect_ai.eval(task, model=CLAUDE, batch=True, display="none")
    assert [sample.store["reply"]["status"] for sample in log.samples] == ["ok"] * 8
    assert sum(map(len, anthropic.batches)) == 8
