import json
import stat
from pathlib import Path

import pytest

from attractor.errors import PausedError
from attractor.tool import engines

from support.scripted import builder
from support.studies import cli, error_of
from support.tool import chat, claude_chat, exported, folder, logged, notes, ok, record, seed, session, shown

TEA, TABS = "I only drink green tea.", "No, always tabs."


def test_an_ingest_gives_a_note_that_only_a_related_query_returns(seeded):
    assert "bees +0.10" in ok("ingest", chat(TEA, "我对花生严重过敏。", "Je préfère le café très serré."))
    assert TEA in ok() and logged()[0]["ts"][:10] in ok("show")
    assert TEA in ok("context", "--query", "Which hot drink should I order?", "--budget", 100)
    assert (
        ok("context", "--query", "Who won the battle of Hastings?")
        == ok("context", "--query", "明天天气怎么样？")
        == ""
    )
    item = json.loads(ok("context", "--query", "我可以吃花生吗？", "--json"))["items"][0]
    assert item["text"] == "我对花生严重过敏。"
    assert "très serré" in ok("context", "--query", "Quel cafe dois-je commander ?")
    assert {stat.S_IMODE(path.stat().st_mode) for path in (folder(), *folder().iterdir())} == {0o700, 0o600}


def test_the_same_conversation_counts_once_and_a_resumed_one_adds_what_is_new(seeded, models):
    ok("ingest", chat(TEA))
    models.take()
    assert "Nothing is new" in ok("ingest", chat(TEA, name="copy.txt"))
    assert "Nothing is new" in ok("ingest", session(record("user", TEA), record("assistant", "Noted.")))
    assert ok("ingest", chat(TEA, TABS), "--preview") == f"User: {TABS}\n\nAssistant: Noted.\n" and not models.calls
    ok("ingest", "chat.txt")
    assert TEA not in models.take("summary")[0].user
    assert len({note["conversation"] for note in shown()["notes"]}) == 1 and exported()["state"]["updateCount"] == 2


def test_a_last_turn_that_grows_adds_only_its_new_lines(seeded):
    Path("~notes.txt").write_text("User: I like rye.\n")
    ok("ingest", "~notes.txt")
    Path("~notes.txt").write_text("User: I like rye.\nAnd spelt.\n")
    assert ok("ingest", "~notes.txt", "--preview") == "User: And spelt.\n"


def test_conversations_that_only_open_alike_are_read_whole_and_an_edited_one_from_its_edit(seeded):
    Path("e.json").write_text(json.dumps([claude_chat("a", 1, "Hello.", TEA)]))
    ok("ingest", "e.json")
    for name, expected in (("b", f"User: Hello.\n\nUser: {TABS}\n"), ("a", f"User: {TABS}\n")):
        Path("e.json").write_text(json.dumps([claude_chat(name, 1, "Hello.", TABS)]))
        assert ok("ingest", "e.json", "--preview") == expected


def test_an_export_keeps_its_dates_pauses_and_resumes(seeded, models):
    def limited(call):
        if "Third" in call.user:
            raise PausedError("A usage limit.")
        return "Sorry?" if "Second" in call.user else builder(call)

    chats = [claude_chat(word, day, f"{word} habit.") for word, day in (("Third", 9), ("First", 2), ("Second", 5))]
    Path("conversations.json").write_text(json.dumps(chats))
    models["builder"] = limited
    paused = cli("ingest", "conversations.json")
    assert paused.returncode == 75 and "Paused: A usage limit" in paused.stderr and "Ingested 1 of 3" in paused.stdout
    assert "no valid summary" in paused.stderr and len(logged()) == 1
    models["builder"] = builder
    assert "Ingested 2 of 3 conversations; 1 had nothing new" in ok("ingest", "conversations.json")
    assert [note["date"][:10] for note in shown()["notes"]] == ["2024-05-02", "2024-05-05", "2024-05-09"]


def test_a_failed_update_saves_nothing_and_can_be_tried_again(seeded, models):
    models["builder"] = lambda call: builder(call) if call.stage == "summary" else "Sorry?"
    assert "no valid update in 3 tries" in error_of(cli("ingest", chat(TEA)))
    assert logged() == notes() == []
    models["builder"] = builder
    ok("ingest", "chat.txt")
    assert notes() == [TEA]


def test_an_unknown_basin_is_reported_and_not_counted(seeded, models):
    reply = {"basin_updates": [{"id": "wasps", "weight_delta": 0.1}]}
    models["builder"] = lambda call: builder(call) if call.stage == "summary" else reply
    out = ok("ingest", chat(TEA))
    assert "no such basin: wasps" in out and "wasps +0.10" not in out


def test_an_outage_during_consolidation_keeps_the_update(seeded, models):
    def script(call):
        if call.stage == "consolidation":
            raise ConnectionError("down")
        entry = {"id": "bees", "weight_delta": 0.1, "new_keywords": [f"k{i}" for i in range(11)]}
        return builder(call) if call.stage == "summary" else {"basin_updates": [entry]}

    models["builder"] = script
    for text in (TEA, TABS):
        ok("ingest", chat(text))
    assert len(models.take("consolidation")) == 1 and len(logged()) == 2


def test_replay_sends_the_same_request_and_saves_nothing(seeded, models):
    ok("ingest", chat(TEA))
    (first,) = models.take("update")
    ok("ingest", chat(TABS))
    before = exported(), logged()
    models.take()
    models["builder"] = lambda call: {"basin_updates": [{"id": "bread", "weight_delta": 0.2}]}
    for name in ("1", logged()[0]["transcript"][:8]):
        out = ok("replay", name)
        assert models.take() == [first] and "bees +0.10" in out and "bread +0.20" in out
    assert (exported(), logged()) == before


def test_undo_restores_the_map_and_the_notes_and_lets_the_conversation_count_again(seeded):
    ok("ingest", chat(TEA))
    before = exported(), shown()
    ok("ingest", chat("I only drink green tea!", TEA.lower(), name="second.txt"))
    assert "run 2" in ok("undo")
    assert (exported(), shown()) == before and [run["applied"] for run in logged()] == [True, False]
    assert "run 3" in ok("ingest", "second.txt")
    ok("undo"), ok("undo")
    assert "nothing to undo" in error_of(cli("undo"))


def test_seeding_again_needs_force_and_can_be_undone(seeded):
    ok("ingest", chat(TEA))
    assert "exists already" in error_of(cli("seed", "seeds.json"))
    seed("--force", "--rule", "original")
    assert notes() == [] and shown()["rule"] == "original" and ok("ingest", "chat.txt", "--preview")
    ok("undo")
    assert notes() == [TEA] and shown()["rule"] == "baseline"


def test_removing_a_basin_keeps_its_notes_and_refreshes_the_metrics(seeded):
    ok("ingest", chat(TEA))
    assert "Added c" in ok("basins", "add", "C++", "--keywords", "a, b") and "Added c-2" in ok("basins", "add", "C#")
    assert "unicode" in error_of(cli("basins", "add", "caf\udce9"))
    assert "already a basin" in error_of(cli("basins", "add", "bread"))
    ok("basins", "remove", "Bees")
    assert shown()["notes"][0]["basin"] is None and "bees" not in ok("basins")
    assert (exported()["state"]["meta"]["dominantBasin"], exported()["state"]["entropy"]) == ("bread", pytest.approx(1))


def test_no_escape_code_or_overlong_line_reaches_the_terminal(seeded, models):
    nasty = "\x1b]0;x\x07\x1b[31m[bold]\x9b" + "long " * 30
    ok("basins", "add", nasty, "--description", nasty, "--keywords", nasty)
    update = {"basin_updates": [{"id": nasty, "weight_delta": 0.1}], "emerging_patterns": [nasty]}
    models["builder"] = lambda call: {"summary": nasty, "vibes": [nasty]} if call.stage == "summary" else update
    commands = [("ingest", chat(nasty)), ("show",), ("history",), ("runs",), ("basins",), ("replay", 1), ("example",)]
    out = "".join(ok(*command) for command in commands)
    assert "[bold]" in out and max(map(len, out.splitlines())) <= 80
    assert not set("\x1b\x07\x9b") & set(out + ok("context"))


def test_the_subject_is_named_in_the_prompt_and_the_block(seeded, models, monkeypatch):
    monkeypatch.setenv("ATTRACTOR_SUBJECT", "Ada")
    ok("ingest", chat(TEA))
    assert "Ada" in models.take("summary")[0].user and "with Ada." in ok("context")


def test_without_claude_the_default_is_the_embedded_model(monkeypatch):
    monkeypatch.setattr(engines, "daily_model", str)
    assert engines.choose_engines(None) == engines.Engines("embedded/smollm2-360m", "embedded/smollm2-360m")


@pytest.mark.parametrize("command", [(), ("history",), ("context",), ("runs",)])
def test_an_unseeded_memory_says_how_to_start_and_creates_nothing(command, home):
    assert "attractor seed FILE" in error_of(cli(*command)) and not list(home.iterdir())


def test_the_example_prints_the_original_figures():
    out = " ".join(ok("example").split())
    for row in ("0.49 0.7 0.49 0.986271", "0.59 0.85 0.4805 0.973943", "0.5755 1 0.471475 0.951093"):
        assert row in out
