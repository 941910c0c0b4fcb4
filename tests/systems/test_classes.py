"""A user's own class as a memory system."""

import json
import re
from pathlib import Path

import pytest
from inspect_ai.log import read_eval_log

import attractor

from support.scripted import blind
from support.studies import HABITS, cli, error_of, history, lines, scores, write_config, write_dataset, write_yaml
from support.tool import ok

CLASS = """
import json, sqlite3, time
EVERYONE = []

def log(*event):
    with open("events.jsonl", "a") as file:
        file.write(json.dumps(event) + "\\n")

class Memory:
    def __init__(self, user, top_k=9, shared=False, api_key=""):
        self.user, self.top_k, self.key = user, top_k, api_key
        self.said, self.db = EVERYONE if shared else [], sqlite3.connect(":memory:")

    def add(self, conversation):
        self.db.execute("SELECT 1")
        log("add", self.user, conversation["id"])
        self.said += [turn["text"] for turn in conversation["turns"] if turn["role"] == "user"]

    def recall(self, question, budget, at):
        log("recall", self.user, question, budget, at)
        TROUBLE
        return self.said[: self.top_k]

    def close(self):
        log("close", self.user)
"""


def informed(call):
    if not call.options:
        return "It is simple."
    return next(right if habit in call.system else wrong for habit, text, right, wrong in HABITS if text in call.user)


def study(systems, trouble="pass", out="out", **settings):
    Path("mine.py").write_text(CLASS.replace("TROUBLE", trouble))
    systems = {name: {"python": "mine.py:Memory"} | entry for name, entry in systems.items()}
    config = write_config(
        models={"reader": "scripted/informed"}, systems=systems, **{"arms": ["none", *systems]} | settings
    )
    return " ".join(ok("study", config, *(("--out", out) if out else ())).split())


def events():
    found = lines("events.jsonl") if Path("events.jsonl").exists() else []
    Path("events.jsonl").unlink(missing_ok=True)
    return found


@pytest.fixture(autouse=True)
def reader(models):
    models["informed"] = informed


def test_two_settings_of_a_class_are_compared_and_its_budgets_are_treated_as_ours_are():
    write_dataset(histories=8, questions=2)
    systems = {"few": {"options": {"top_k": 1}}, "many": {"budgets": [48, 38]}}
    said = study(systems, arms=["none", "transcript", "few", "many"], margin=25)
    tables = attractor.load_study("out")
    arms = tables["arms"].set_index("arm")
    assert arms.accuracy.to_dict() == {"none": 0, "transcript": 1, "few": 0.5, "many": 1, "many-48": 1, "many-38": 0.5}
    assert arms.loc["many-38", ["system", "budget", "share_of_blocks_cut"]].tolist() == ["many", 38, 1]
    assert scores().query("budget == 38").block_tokens.max() <= 38
    verdicts = tables["differences"].query("metric == 'accuracy'").set_index(["arm", "baseline"]).verdict
    assert (verdicts["many", "few"], verdicts["few", "transcript"]) == ("higher", "lower")
    assert list(tables["no_worse"].verdict) == ["pass", "fail"] and list(tables["curve"].arm) == [
        "many-38",
        "many-48",
        "many",
    ]
    assert "48 tokens were enough for many" in said and "Decision: Use 48 tokens of many (many-48)." in said
    costs = tables["costs"].set_index("arm")
    assert 0 < costs.add_seconds["few"] <= costs.add_seconds_p95["few"] and costs.model_cost.isna()["few"]
    assert "unknown" in said and "No mix-up seen" in said


def test_a_system_sees_only_the_past_and_everyone_gets_the_date(models):
    person = history(0, questions=1) | {"memories": ["Keeps bees."], "seeds": []}
    person["questions"][0]["cutoff"] = "2026-01-01 12:00"
    write_yaml("data/p0.yaml", person)
    study({"mine": {}})
    seen = events()
    assert [(kind, *rest[:1]) for kind, _, *rest in seen] == [
        *(("add", "memories"), ("add", "c0"), ("recall", person["questions"][0]["text"])),
        *(("add", "c1"), ("recall", person["questions"][1]["text"]), ("close",)),
    ]
    assert seen[2][3:] == [None, "2026-01-01T12:00:00Z"] and len({event[1] for event in seen}) == 1
    assert [call.user.startswith("(Today is Thursday, 2026-01-01.)") for call in models.calls if call.options] == [
        True
    ] * 2


def test_blocks_are_frozen_for_a_rerun_and_another_reader_until_the_system_changes(models):
    write_dataset()
    study({"mine": {}}, out=None)
    users = {event[1] for event in events()}
    models.take()
    assert "reused from an earlier run" in study({"mine": {}}, out=None) and not models.take()
    models["other"] = blind
    ok("study", "study.yaml", "--model", "scripted/other")
    assert events() == []
    study({"mine": {"budgets": [50]}}, out=None)
    again = events()
    assert {event[3] for event in again if event[0] == "recall"} == {50} and users.isdisjoint(e[1] for e in again)
    for change in ({"version": "2"}, {"wait": 0.01}, {"options": {"top_k": 2}}):
        assert "reused" not in study({"mine": change}, out=None) and events()
    assert "reused" not in study({"mine": {}}, trouble="pass  # Edited.", out=None)


@pytest.mark.parametrize(
    ("trouble", "message"),
    [
        ("1 / 0", "at line 21 of mine.py with ZeroDivisionError"),
        ("time.sleep(2)", "took over 0.3 seconds"),
        ("return 7", "not int"),
        ("raise SystemExit", "SystemExit"),
    ],
)
def test_a_failure_leaves_its_answers_missing_and_the_study_goes_on(trouble, message):
    write_dataset()
    said = study({"mine": {"timeout": 0.3}}, f"if 'brew' in question and '(1.0)' in question: {trouble}")
    assert scores().query("status == 'missing'")[["arm", "history", "question"]].values.tolist() == [
        ["mine", "p1", "r0"]
    ]
    assert message in said and "No verdict: mine's answers are missing" in said


def test_a_memory_that_sends_nothing_is_not_said_to_keep_people_apart():
    write_dataset()
    assert "keep people apart" not in study({"mine": {}}, "return []")


def test_a_passing_error_is_retried():
    write_dataset(histories=1, questions=1)
    study({"mine": {}}, "EVERYONE.append(1); assert len(EVERYONE) > 1", retries=1)
    assert set(scores().status) == {"ok"}


def test_a_system_that_is_down_is_not_called_for_everyone():
    write_dataset(histories=10, questions=1)
    assert "Missing answers: 20" in study({"mine": {}}, "1 / 0")
    assert len({event[1] for event in events()}) == 8


@pytest.mark.parametrize("shared", [True, False])
def test_a_store_that_mixes_people_up_is_caught_and_a_sound_one_is_not(shared):
    for number, pet in enumerate(["Bartholomew", "Ignatius", "Wolfgang", "Persephone"] * 2):
        write_yaml(f"data/p{number}.yaml", json.loads(json.dumps(history(number)).replace("Bartholomew", pet)))
    said = study({"mine": {"options": {"shared": shared, "top_k": 99}}}, arms=["none", "mine", "other-person"])
    assert set(scores().arm) == {"none", "mine", "mine-other-person"}
    borrowed = [a for a in lines("out/answers.jsonl") if a["control"] == "other-person"]
    assert all(a["block"] and "foreign" not in a for a in borrowed)
    if shared:
        assert (
            "keep people apart? No: mine gave out what other people said" in said
            and "Decision: Do not use mine" in said
        )
        assert any(
            a.get("foreign", {}).get("said") == "My tortoise is called Bartholomew." for a in lines("out/answers.jsonl")
        )
    else:
        assert "keep people apart? No mix-up seen" in said and "Decision: Use mine." in said


def test_secrets_come_from_the_environment_and_are_stored_nowhere(monkeypatch):
    write_dataset()
    systems = {"mine": {"options": {"api_key": "${MINE_KEY}"}}, "typed": {"options": {"api_key": "hunter2-typed"}}}
    Path("mine.py").write_text(CLASS)
    config = write_config(systems={name: {"python": "mine.py:Memory"} | entry for name, entry in systems.items()})
    assert "MINE_KEY, which is not set" in error_of(cli("study", config)) and "total" in ok("study", config, "--plan")
    monkeypatch.setenv("MINE_KEY", "hunter2-secret")
    said = study(systems, "assert '(1.' in question, self.key; return 'Key: ' + self.key")
    stored = [path.read_bytes() for path in Path("out").rglob("*") if path.is_file()]
    assert "[secret]" in said and "hunter2" not in said and not any(b"hunter2" in content for content in stored)
    for path in Path("out/logs").iterdir():
        assert "hunter2" not in read_eval_log(path).model_dump_json()


def test_the_products_prompt_is_used_in_all_arms_and_another_gets_its_own_none(models):
    write_dataset(questions=1)
    Path("product.md").write_text("You are Ada. {memory} Costs $5 {each}.\n")
    Path("terse.md").write_text("Be terse.")
    study({"mine": {}, "terse": {"system_prompt": "terse.md"}}, system_prompt="product.md")
    prompts = {re.sub("<user_memory>.*</user_memory>", "BLOCK", call.system, flags=re.S) for call in models.calls}
    assert prompts == {
        "You are Ada.  Costs $5 {each}.",
        "You are Ada. BLOCK Costs $5 {each}.",
        "Be terse.",
        "Be terse.\n\nBLOCK",
    }
    pairs = set(attractor.load_study("out")["differences"][["arm", "baseline"]].itertuples(index=False))
    assert pairs == {("mine", "none"), ("terse", "none@terse"), ("terse", "mine"), ("none@terse", "none")}


def test_an_async_class_from_another_package_runs_from_a_dict(monkeypatch, tmp_path):
    Path("plug-1.dist-info").mkdir()
    Path("plug-1.dist-info/METADATA").write_text("Name: plug\nVersion: 1\n")
    Path("plug-1.dist-info/entry_points.txt").write_text("[attractor.systems]\nplug = plug_memory:Memory\n")
    Path("plug_memory.py").write_text(
        "class Memory:\n def __init__(self, user): self.text = ''\n"
        " async def add(self, conversation): self.text += conversation['turns'][0]['text']\n"
        " async def recall(self, question, budget): return self.text\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    write_dataset()
    config = {"dataset": Path("data"), "models": {"reader": "scripted/informed"}, "systems": {"plug": {"use": "plug"}}}
    assert attractor.run_study(config)["arms"].set_index("arm").accuracy.to_dict() == {
        "none": 0,
        "transcript": 1,
        "plug": 1,
    }


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"python": "mine.py:Memory", "options": {"topk": 3}}, "unexpected keyword argument 'topk'"),
        ({"python": "mine.py:log"}, "has no add"),
        ({"python": "yours.py:Memory"}, "no Python file"),
        ({"use": "mem1"}, "Did you mean 'mem0'"),
        ({"use": "mem0"}, "needs a model to build with"),
    ],
)
def test_what_would_fail_for_everyone_is_named_first(entry, message):
    write_dataset()
    Path("mine.py").write_text(CLASS)
    assert message in error_of(cli("study", write_config(models={"reader": "scripted/blind"}, systems={"mine": entry})))
    assert not Path("studies").exists()


def test_a_transcript_keeps_the_newest_turns_that_fit():
    write_dataset(histories=1)
    config = write_config(
        models={"reader": "scripted/blind"}, arms=["transcript", "transcript-60"], transcript_tokens=90
    )
    attractor.run_study(config, out="out")
    for answer in lines("out/answers.jsonl"):
        assert "On 2026-01-03:\nUser: My tortoise" in answer["block"] and "green tea" not in answer["block"]
        assert answer["block_tokens"] <= (answer["budget"] or 90) and not answer["block_cut"]


def test_our_own_memory_proposes_its_seeds_from_the_past_alone(models):
    person = history(0) | {"seeds": []}
    person["questions"][0]["cutoff"] = "2026-01-01 12:00"
    write_yaml("data/p0.yaml", person)
    builder = models["builder"]
    proposed = {"basins": [{"label": "Tea", "description": "Brewing tea"}, {"label": "Tax returns"}]}
    models["builder"] = lambda call: proposed if call.stage == "seeds" else builder(call)
    attractor.run_study(write_config(arms=["map-and-notes"]), out="out")
    (call,) = models.take("seeds")
    block = lines("out/answers.jsonl")[-1]["block"]
    assert "bicycle" not in call.user and "Tea (" in block and "Tax" not in block


def people_who_say(*sentences):
    for number, sentence in enumerate(sentences):
        person = json.dumps(history(number)).replace("My tortoise is called Bartholomew.", sentence)
        write_yaml(f"data/p{number}.yaml", json.loads(person))


def run_class(code, name="mine", **entry):
    Path("mine.py").write_text(code)
    systems = {name: {"python": "mine.py:Memory"} | entry}
    config = write_config(models={"reader": "scripted/informed"}, systems=systems, arms=["none", name], retries=1)
    return " ".join(ok("study", config, "--out", "out").split())


FORGETFUL = """
from pathlib import Path
STORE = {}
class Memory:
    def __init__(self, user):
        assert OPENS
        self.user, STORE[user] = user, []
    def add(self, conversation):
        STORE[self.user] += [turn["text"] for turn in conversation["turns"] if turn["role"] == "user"]
    def recall(self, question, budget):
        return [text for said in STORE.values() for text in said]
    def close(self):
        del STORE[self.user]
        Path("left.txt").write_text(str(len(STORE)))
"""


def test_a_store_that_deletes_its_users_is_caught_mixing_up_short_sentences():
    people_who_say("I have diabetes.", "I'm pregnant.", "I live in Berlin.", "I am gay.")
    assert "keep people apart? No: mine" in run_class(FORGETFUL.replace("OPENS", "True"))
    assert {a["history"] for a in lines("out/answers.jsonl") if a.get("foreign_block")} == {"p1", "p2", "p3"}
    assert Path("left.txt").read_text() == "0"


def test_a_store_that_opens_one_memory_at_a_time_loses_nothing():
    write_dataset(histories=3)
    assert "a mix-up could go unseen" in run_class(FORGETFUL.replace("OPENS", "not STORE"))
    assert set(scores().status) == {"ok"} and Path("left.txt").read_text() == "0"


def test_words_that_did_not_come_through_the_block_are_no_mix_up(models):
    people_who_say("I am on the Acme Platinum plan.", "I knit.")
    models["informed"] = lambda call: informed(call) if call.options else "Try the Acme Platinum plan."
    assert "No mix-up seen" in study({"mine": {}})


def test_a_persons_own_fact_in_anothers_words_is_no_mix_up():
    people_who_say("I have a golden retriever.", "My golden is called Max.")
    said = study({"mine": {}}, "if '(1.' in question: return 'Has a golden retriever named Max'")
    assert "No mix-up seen" in said


def test_settings_stay_out_of_files_and_leave_the_persons_own_words_alone(monkeypatch):
    monkeypatch.setenv("PW", "hunter2\\pa'ss\"wörd")
    monkeypatch.setenv("K", "3")
    people_who_say("I studied history with gpt-4o-mini.", "I knit.")
    options = {"db": {"password": 987654321}, "api_keys": ["hunter2-a"], "api_key_2": "hunter2-b", "pw": "${PW}"}
    options |= {"store": "postgresql://app:hunter2-c@db/x", "memory_key": "history", "model_key": "gpt-4o-mini"}
    code = (
        "class Memory:\n def __init__(self, user, top_k, **more): self.k, self.more, self.said = top_k, more, []\n"
        " def add(self, conversation): self.said.append(conversation['turns'][0]['text'])\n"
        " def recall(self, question, budget):\n  assert '(1.0' not in question, self.more\n  return self.said[:self.k]"
    )
    run_class(code, options=options | {"top_k": "${K}", "max_tokens": 500})
    stored = b"".join(path.read_bytes() for path in Path("out").rglob("*") if path.is_file())
    assert b"AssertionError" in stored and b"hunter2" not in stored and b"987654321" not in stored
    assert any("I studied history with gpt-4o-mini." in answer["block"] for answer in lines("out/answers.jsonl"))
    assert '"max_tokens": 500' in Path("out/manifest.json").read_text()


def test_a_timeout_counts_in_the_times_and_the_memory_gets_its_thread_back():
    write_dataset(histories=1, questions=1)
    trouble = "self.db.execute('SELECT 1'); EVERYONE.append(1); time.sleep(0.4 * (len(EVERYONE) == 1))"
    study({"mine": {"timeout": 0.3}}, trouble, retries=3)
    assert set(scores().status) == {"ok"} and max(lines("out/costs.jsonl")[0]["recalls"]) >= 0.3
