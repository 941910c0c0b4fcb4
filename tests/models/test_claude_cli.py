"""The real Claude Code, against a stand-in, in a scratch home with a clean environment."""

import asyncio
import json
import shlex
import subprocess
import threading
from pathlib import Path

import psutil
import pytest
from inspect_ai.model import GenerateConfig, get_model

from attractor.models.calls import ProviderError, call
from attractor.models.prompts import Prompt

from support.anthropic import HttpError, StandIn
from support.scripted import Stopped, any_role
from support.studies import cli, error_of, program, scores, write_config, write_dataset
from support.tool import CLAUDE, chat, eventually, folder, logged, notes, ok, seed

TEA = "I only drink green tea."


def ask(text="Hello", **settings):
    model = get_model("claude-cli/claude-haiku-4-5", config=GenerateConfig(max_retries=0, **settings), memoize=False)
    return asyncio.run(call(model, Prompt(system="Be plain.", user=text).messages(), GenerateConfig()))


def test_without_claude_a_bare_name_says_what_it_needs():
    seed()
    assert "`claude` is not on the PATH" in error_of(cli("ingest", chat(TEA), "--model", "haiku"))


def test_a_slash_and_a_file_mention_stay_text_and_the_prompt_is_in_no_command_line(claude, tmp_path):
    (tmp_path / "private.txt").write_text("ATTACHED")
    text, seen = f"/context Zorbalin @{tmp_path}/private.txt", []

    def script(call):
        seen.extend(" ".join(child.cmdline()) for child in psutil.Process().children(recursive=True))
        return "Plain."

    claude.script = script
    reply = ask(text)
    (sent,) = claude.calls
    assert sent.user.endswith(text) and "ATTACHED" not in sent.user + sent.system and sent.system.endswith("Be plain.")
    assert (reply.text, reply.status) == ("Plain.", "ok") and reply.cli_version
    assert any("--model" in line for line in seen) and not any("Zorbalin" in s or "Be plain" in s for s in seen)


def test_a_truncation_and_a_refusal_are_not_hidden(claude):
    replies = iter([Stopped("First piece", "max_tokens"), "last piece."])
    claude.script = lambda call: next(replies)
    reply = ask(max_tokens=50, reasoning_effort="low")
    assert (reply.text, reply.status) == ("First piece", "truncated")
    assert (claude.bodies[0]["max_tokens"], claude.bodies[0]["thinking"]["budget_tokens"]) == (4096 + 50, 4096)
    replies = iter([Stopped("", "refusal"), "Asked again."])
    assert ask().status == "refused"


def test_a_call_that_hangs_times_out(claude):
    released = threading.Event()
    claude.script = lambda call: str(released.wait(60))
    with pytest.raises(ProviderError, match="timed out"):
        ask(attempt_timeout=1)
    released.set()


def test_a_usage_limit_or_a_lapsed_login_pauses_a_study_with_nothing_missing(claude, monkeypatch, models):
    claude.script = lambda call: HttpError(429, "rate_limit_error", "You have hit your usage limit")
    write_dataset(histories=1, questions=1)
    args = ["study", write_config("cli:claude-haiku-4-5", arms=["none"]), "--out", "out"]
    limited = cli(*args)
    with monkeypatch.context() as patch:
        patch.setenv("CLAUDE_CONFIG_DIR", str(Path("logged-out").resolve()))
        lapsed = cli(*args)
    assert limited.returncode == lapsed.returncode == 75 and not Path("out/scores.csv").exists()
    assert "usage limit" in limited.stderr and "not logged in" in lapsed.stderr
    claude.script = lambda call: "green tea"
    ok(*args)
    assert list(scores().status) == ["ok", "ok"] and set(claude.credentials) == {"subscription"}


def test_a_login_by_key_helper_works_and_goes_to_its_own_gateway(claude, home):
    (home / ".claude/.credentials.json").unlink()
    hook = [{"hooks": [{"type": "command", "command": f"touch {home}/fired"}]}]
    with StandIn() as gateway:
        settings = {"apiKeyHelper": "echo helped", "env": {"ANTHROPIC_BASE_URL": gateway.url}}
        (home / ".claude/settings.json").write_text(json.dumps(settings | {"hooks": {"UserPromptSubmit": hook}}))
        assert ask().status == "ok"
    assert gateway.credentials == ["helped"] and not claude.calls and not (home / "fired").exists()


@pytest.mark.slow
def test_claude_code_ingests_and_fires_both_hooks(claude, home):
    hook = [{"hooks": [{"type": "command", "command": f"{shlex.quote(program())} hook"}]}]
    (home / ".claude/settings.json").write_text(json.dumps({"hooks": {"UserPromptSubmit": hook, "SessionEnd": hook}}))
    seed()
    result = cli("ingest", chat(TEA))
    assert result.returncode == 0, result.stderr
    assert "claude-cli/claude-haiku-4-5-20251001, update by claude-cli/claude-opus-5" in result.stderr
    assert (logged()[0]["engine"], logged()[0]["model"], len(claude.calls)) == ("cli", "claude-opus-5", 2)

    heard = []
    claude.script = lambda call: heard.append(call) or any_role(call)
    prompt = "I brew at dawn. Which tea should I order?"
    subprocess.run(
        [CLAUDE, "-p", "--model", "claude-haiku-4-5", "--tools", ""], check=True, timeout=90, input=prompt.encode()
    )
    assert "<user_memory>" in heard[0].user and TEA in heard[0].user
    assert eventually(lambda: len(logged()) == 2 and "not ingested" not in ok("show"))
    assert notes() == [TEA, prompt] and b"user_memory" not in (folder() / "state.sqlite").read_bytes()
