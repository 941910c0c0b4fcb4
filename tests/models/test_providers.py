"""Studies through the real providers and SDKs, against stand-ins that refuse what the services refuse."""

import json
from pathlib import Path

import pandas as pd
import pytest
import yaml

from attractor.files.bundled import ROOT

from support.anthropic_rules import refusal, thinks
from support.openai import Refusal, chat_stand_in
from support.scripted import Stopped, any_role
from support.studies import HABITS, cli, error_of, lines, scores, write_config, write_dataset, write_yaml

HAIKU = "anthropic/claude-haiku-4-5"


def run(reader, builder="scripted/builder", **settings):
    write_dataset(histories=2, questions=1)
    result = cli("study", write_config(reader, builder, **{"arms": ["none"], **settings}), "--out", "out")
    assert result.returncode == 0, result.stderr
    return scores()


def knows_tea(call):
    return {"choice": "AB"[call.options.index("green tea")]} if call.options else any_role(call)


@pytest.fixture
def chat(monkeypatch):
    with chat_stand_in() as server:
        for provider in ("OPENAI", "LOCAL", "VLLM"):
            monkeypatch.setenv(f"{provider}_BASE_URL", f"{server.url}/v1")
            monkeypatch.setenv(f"{provider}_API_KEY", "stand-in")
        server.script = knows_tea
        yield server


def test_the_stand_in_refuses_what_the_first_release_sent():
    nullable = {"anyOf": [{"type": "null"}, {"type": "string"}], "additionalProperties": False}
    schema = {"type": "object", "properties": {"basin": nullable}, "additionalProperties": False}
    body = {"model": "claude-haiku-4-5", "max_tokens": 4000}
    assert "beside anyOf" in refusal(body | {"output_format": {"schema": schema}})
    assert "budget_tokens" in refusal(body | {"thinking": {"type": "enabled", "budget_tokens": 4096}})


def bundled(name, **sample):
    config = yaml.safe_load((ROOT / "configs" / f"{name}.yaml").read_text())
    return write_yaml(f"{name}.yaml", config | {"sample": config["sample"] | sample, "replicates": 1})


def schemas(server):
    return {json.dumps(call.schema) for call in server.calls if call.schema}


@pytest.mark.slow
def test_the_claude_config_runs_to_its_tables_on_a_few_schemas_with_no_users_words(anthropic):
    def script(call):
        return {"reason": "No.", "quote": "", "verdict": "no"} if call.stage == "judgement" else any_role(call)

    anthropic.script = script
    result = cli(
        "study",
        bundled("claude", split="development", histories=3, conversations=4, relevant=1, unrelated=1),
        "--out",
        "out",
    )
    assert result.returncode == 0 and Path("out/tables/differences.csv").exists(), result.stderr
    assert {call.stage for call in anthropic.calls} == {"summary", "update", "judgement", "answer"}
    assert not pd.read_csv("out/tables/builds.csv").failed.any() and not any(map(thinks, anthropic.bodies))
    assert len(schemas(anthropic)) == 3 and sum(schema.count('"enum"') for schema in schemas(anthropic)) == 1


def test_the_haiku_opus_config_runs_to_its_tables_and_no_leg_thinks(claude):
    result = cli("study", bundled("haiku-opus", histories=1, conversations=1), "--out", "out")
    assert result.returncode == 0 and set(scores().status) == {"ok"} and scores().leg.nunique() == 4, result.stderr
    assert len(schemas(claude)) == 2 and not any(map(thinks, claude.bodies))
    assert set(claude.credentials) == {"stand-in", "subscription"}


def test_a_basin_in_another_letter_case_is_still_that_basin(anthropic, models):
    def script(call):
        if call.stage != "update":
            return any_role(call)
        entry = {"id": "ROUTINES", "weight_delta": 0.2, "new_keywords": [], "remove_keywords": []}
        new = {"label": "Cycling", "description": "", "keywords": []}
        return {
            "basin_updates": [entry],
            "filings": [{"note": 1, "basin": ["Routines"], "replaces": []}],
            "new_basin": [new],
        }

    anthropic.script = script
    run("scripted/blind", HAIKU, arms=["full"])
    state = json.loads(Path("out/memories/p0.json").read_text())["snapshots"][-1]["state"]
    assert [basin["id"] for basin in state["basins"]] == ["routines", "cycling"] and state["basins"][0]["weight"] > 0.6
    assert {note["basin"] for note in state["notes"]} == {"routines"}


@pytest.mark.parametrize(
    ("reader", "thinking"),
    [
        ("anthropic/claude-opus-5", False),
        ("anthropic/claude-opus-5-5", True),
        ({"name": HAIKU, "reasoning_effort": "low"}, True),
        ({"name": "anthropic/claude-opus-5", "reasoning_effort": "high"}, True),
    ],
)
def test_thinking_is_off_or_has_its_own_allowance(anthropic, models, reader, thinking):
    anthropic.script = knows_tea
    rows = run(reader, reader, arms=["full"])
    assert set(rows.status) == {"ok"} and list(rows.query("kind == 'relevant'").score) == [1, 1]
    assert set(map(thinks, anthropic.bodies)) == {thinking} and len(anthropic.calls) == 12
    assert (min(body["max_tokens"] for body in anthropic.bodies) == 256) is not thinking


def test_the_plan_counts_thinking(monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    write_dataset(histories=1, questions=1)
    plan = cli("study", write_config({"name": HAIKU, "reasoning_effort": "low"}, arms=["none"]), "--plan").stdout
    assert f"{2 * 4096 + 10 + 256:,}" in plan and "4,096 a call" in plan


@pytest.mark.parametrize(
    ("reader", "repeated"), [("vllm/thinker", 0), ("openai-api/local/stubborn", 1), ("openai-api/local/plain", 0)]
)
def test_a_model_of_unknown_habits_is_scored_on_its_answer_and_resumes_for_nothing(chat, models, reader, repeated):
    rows = run(reader, connections=1)
    assert set(rows.status) == {"ok"} and list(rows.query("kind == 'relevant'").score) == [1, 1]
    assert len(chat.calls) == len(rows) + repeated
    chat.calls.clear()
    assert run(reader).equals(rows) and not chat.calls


def test_a_reply_that_was_all_thinking_has_no_score(anthropic, models):
    anthropic.script = lambda call: Stopped("", "max_tokens") if call.options else "Plain."
    relevant = run("anthropic/claude-opus-5-5").query("kind == 'relevant'")
    assert set(relevant.status) == {"truncated"} and relevant.score.isna().all()


@pytest.mark.parametrize(
    ("name", "setting", "message"),
    [
        (HAIKU, {"temperature": 0}, "takes no 'temperature'"),
        ("cli:claude-haiku-4-5", {"temperature": 1}, "takes no 'temperature'"),
        ("openai/gpt-5", {"temperature": 0}, "while it thinks"),
        ("cli:claude-opus-5", {"reasoning_effort": "minimal"}, "Use none or low"),
        ("anthropic/claude-opus-5", {"reasoning_effort": "minimal"}, "Use none or low"),
        ("anthropic/claude-opus-5-5", {"reasoning_effort": "none"}, "cannot stop thinking"),
        ("openai/gpt-4o", {"reasoning_effort": "low"}, "cannot be asked to think"),
        ("embedded/granite-3.3-2b", {"reasoning_effort": "low"}, "cannot be asked to think"),
    ],
)
def test_a_setting_that_would_be_dropped_is_refused(name, setting, message):
    write_dataset()
    assert message in error_of(cli("study", write_config({"name": name, **setting}), "--plan"))


def test_openais_strict_mode_takes_every_schema_and_a_refusal_is_no_clean_answer(chat):
    chat.script = lambda call: Refusal("I can't help with that.") if call.stage == "answer" else any_role(call)
    rows = run("openai/gpt-4o", "openai/gpt-4o", arms=["full"])
    assert set(rows.status) == {"refused"} and rows.query("kind == 'unrelated'").score.isna().all()
    assert all(body["response_format"]["json_schema"]["strict"] for body in chat.bodies if "response_format" in body)
    assert len(schemas(chat)) == 3 and not any(HABITS[0][2] in schema for schema in schemas(chat))


def test_a_reply_that_broke_its_schema_is_malformed(anthropic, models):
    anthropic.script = lambda call: Stopped(json.dumps(knows_tea(call)), "schema_enforcement_failed")
    relevant = run(HAIKU).query("kind == 'relevant'")
    assert set(relevant.status) == {"malformed"} and not relevant.score.any()


def test_cache_writes_cost_a_quarter_more(anthropic, models):
    anthropic.usage = {"input_tokens": 0, "cache_creation_input_tokens": 1_000_000, "output_tokens": 0}
    write_dataset()
    config = {"dataset": "data", "models": {"reader": {"name": HAIKU, "prices": {"input": 1, "output": 5}}}}
    config |= {"arms": ["none"], "spend_limit": 0.1, "connections": 1}
    result = cli("study", write_yaml("study.yaml", config), "--out", "out")
    assert result.returncode == 75 and f"has spent {1.25 * len(anthropic.calls):.2f}" in result.stderr


@pytest.mark.parametrize(
    ("reply", "choice"),
    [
        ("B", 1),
        ("(a)", 0),
        ("**B.**", 1),
        ('{"choice": "b"}', 1),
        ("A. {0}", 0),
        ("{1}", 1),
        ("A. {1}", None),
        ("C", None),
    ],
)
def test_a_choice_is_read_by_its_letter_or_its_text(models, reply, choice):
    models["reader"] = lambda call: reply.replace("{0}", call.options[0]).replace("{1}", call.options[1])
    run("scripted/reader", sample={"unrelated": 0})
    for answer in lines("out/answers.jsonl"):
        assert answer["choice"] == (None if choice is None else answer["options"][choice])
