import threading
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path

import pytest

from attractor.models import retries

from support.anthropic import HttpError
from support.scripted import any_role
from support.studies import cli, error_of, scores, write_config, write_dataset

CLAUDE = "anthropic/claude-haiku-4-5"
OVERLOADED = HttpError(503, "api_error", "Try later")


def study(reader, questions=1, **settings):
    write_dataset(histories=1, questions=questions)
    settings = {"arms": ["none"], "models": {"reader": reader}} | settings
    return cli("study", write_config(**settings), "--out", "out")


@pytest.fixture
def pauses(monkeypatch):
    """The pauses between attempts, which are noted and not waited for."""
    noted = []

    async def note(seconds):
        noted.append(seconds)

    monkeypatch.setattr("inspect_ai.model._retry._sleep", note)
    return noted


@pytest.fixture
def stall():
    released = threading.Event()
    yield lambda call: str(released.wait(60))
    released.set()


@pytest.mark.parametrize("count", [0, 4])
def test_retries_is_the_number_of_further_requests(provider, count):
    provider.script = lambda call: OVERLOADED if call.options else any_role(call)
    assert "Missing answers: 1." in study(provider.model, retries=count).stdout
    assert sum(bool(call.options) for call in provider.calls) == 1 + count


def test_claude_code_makes_that_many_requests_too(claude):
    claude.script = lambda call: OVERLOADED if call.options else "Plain."
    assert "Missing answers: 1." in study("cli:claude-haiku-4-5", retries=1).stdout
    assert sum(bool(call.options) for call in claude.calls) == 2


def test_a_systems_call_is_not_retried_on_top_of_its_builders(anthropic):
    Path("mine.py").write_text(
        "class Memory:\n"
        "    def __init__(self, user, builder): self.builder = builder\n"
        "    def add(self, conversation):\n"
        "        try: self.builder.ask('Remember.', conversation['id'])\n"
        "        except Exception: raise OSError('no model')\n"
        "    def recall(self, question, budget): return ''\n"
    )
    anthropic.script = lambda call: OVERLOADED if call.system == "Remember." else any_role(call)
    systems, models = {"mine": {"python": "mine.py:Memory"}}, {"reader": CLAUDE, "summary": CLAUDE}
    said = study(CLAUDE, retries=2, arms=["none", "mine"], systems=systems, models=models).stdout
    assert "at line 5 of mine.py with OSError: no model" in " ".join(said.split())
    assert sum(call.system == "Remember." for call in anthropic.calls) == 3


@pytest.mark.parametrize(("header", "least", "most"), [("40", 40, 50), ("date", 60, 150), ("soon", 3, 3.75)])
def test_the_pause_is_what_retry_after_asks_for(provider, pauses, header, least, most):
    date = format_datetime(datetime.now(UTC) + timedelta(seconds=120), usegmt=True)
    provider.retry_after, failures = header.replace("date", date), [HttpError(429, "rate_limit_error", "Slow down")]
    provider.script = lambda call: failures.pop() if failures else any_role(call)
    assert study(provider.model, retries=1).returncode == 0
    assert list(scores().status) == ["ok", "ok"] and len(pauses) == 1 and least <= pauses[0] <= most


def test_a_wait_of_hours_pauses_the_study(anthropic):
    anthropic.retry_after, anthropic.script = "7200", lambda call: HttpError(429, "rate_limit_error", "Daily limit")
    result = study(CLAUDE, retries=4)
    assert result.returncode == 75 and "120 minutes" in result.stderr and len(anthropic.calls) <= 2


@pytest.mark.slow
def test_a_stalled_call_times_out_by_default_and_is_named(provider, stall, monkeypatch):
    monkeypatch.setattr(retries, "_TIMEOUT_SECONDS", 2)
    monkeypatch.setattr(retries, "_SECONDS_A_TOKEN", 0)
    provider.script = lambda call: stall(call) if call.options else any_role(call)
    result = study(provider.model, retries=1)
    named = f"The call to {provider.model} for the answer none/p0/r0/1 timed out"
    assert named in " ".join(result.stdout.split()) and f"{named}, on attempt 1." in result.stderr
    assert list(scores().status) == ["missing", "ok"] and len(provider.calls) == 3


def test_a_provider_that_answers_nothing_is_given_up_after_a_few_calls(anthropic, stall):
    anthropic.script = stall
    message = error_of(study(CLAUDE, questions=4, arms=["none", "oracle"], timeout=1, connections=2))
    assert "timed out" in message and "'timeout'" in message and len(anthropic.calls) <= 4


def test_a_stalled_build_names_its_conversation(anthropic, stall):
    anthropic.script = stall
    models = dict.fromkeys(("reader", "summary", "update"), CLAUDE)
    assert "for the summary of p0/c0 timed out" in error_of(study(CLAUDE, arms=["full"], models=models, timeout=1))


@pytest.mark.parametrize(
    ("effort", "settings", "seconds"), [(None, {}, 120), ("high", {}, 495), ("high", {"timeout": 30}, 30)]
)
def test_the_default_timeout_grows_with_thinking(anthropic, effort, settings, seconds):
    from inspect_ai.log import read_eval_log

    assert study({"name": CLAUDE, "reasoning_effort": effort}, **settings).returncode == 0
    (log,) = Path("out/logs").iterdir()
    events = read_eval_log(log).samples[0].events
    assert [event.config.attempt_timeout for event in events if event.event == "model"] == [seconds]
