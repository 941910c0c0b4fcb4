"""Starting a memory in one step, correcting it, and setting up the hooks."""

import json
import zipfile

import pytest

from support.scripted import builder
from support.studies import cli, error_of, program, spawn
from support.tool import chat, claude_chat, folder, notes, ok, shown

TEA = "I only drink green tea."


def test_one_command_takes_an_export_to_a_memory_that_answers(models):
    basins = [{"label": "Tea", "description": "Drinking tea"}]
    models["m"] = lambda call: {"basins": basins} if call.stage == "seeds" else builder(call)
    with zipfile.ZipFile("export.zip", "w") as archive:
        archive.writestr("conversations.json", json.dumps([claude_chat("a", 1, TEA), claude_chat("b", 2, "I bake.")]))
    out = ok("ingest", "export.zip", "--model", "scripted/m")
    assert "Drinking tea" in out and "Ingested 2 of 2" in out and "Conversations read: 2." in out
    assert TEA in ok("context", "--query", "Which tea should I order?")


def test_each_change_to_a_note_is_one_that_undo_takes_back(seeded):
    ok("ingest", chat(TEA))
    before = [shown()["notes"]]
    for command in (
        ("add", "I bake.", "--basin", "Bread"),
        ("reword", None, "I drink oolong."),
        ("move", None, "bread"),
    ):
        ok("notes", *(shown()["notes"][0]["id"] if part is None else part for part in command))
        before.append(shown()["notes"])
    assert [(n["text"], n["quote"], n["basin"], n["by_user"]) for n in before[-1]] == [
        ("I drink oolong.", TEA, "bread", True),
        ("I bake.", "I bake.", "bread", True),
    ]
    assert "already a note" in error_of(cli("notes", "add", "i bake"))
    assert "no note 'abc'" in error_of(cli("notes", "remove", "abc"))
    ok("notes", "remove", before[-1][0]["id"])
    assert notes() == ["I bake."] and "I bake. (yours)" in ok("notes")
    for earlier in reversed(before):
        ok("undo")
        assert sorted(map(str, shown()["notes"])) == sorted(map(str, earlier))


def test_no_model_replaces_the_users_own_note(seeded, models):
    ok("notes", "add", "I indent code with tabs.")
    (mine,) = shown()["notes"]
    update = {"basin_updates": [], "filings": [{"note": 1, "replaces": mine["id"]}]}
    models["builder"] = lambda call: update if call.stage == "update" else builder(call)
    ok("ingest", chat("I now indent code with spaces."))
    ok("ingest", chat("I indent code with tabs"))
    assert mine | {"repeats": 1} in shown()["notes"] and len(notes()) == 2


@pytest.mark.parametrize("target", ["the", "Zorbalin"])
def test_a_wide_forget_changes_nothing_unconfirmed_and_its_word_can_be_allowed_again(seeded, target):
    ok("ingest", chat("I feed the bees.", *(f"I take Zorbalin at {hour}." for hour in range(4))))
    before = {file.name: file.read_bytes() for file in folder().iterdir()}
    done = spawn("forget", target, input="y\n")
    assert "add --yes" in error_of(done) and "- I " in done.stdout
    assert before == {file.name: file.read_bytes() for file in folder().iterdir()}
    ok("forget", target, "--yes")
    assert target not in " ".join(notes()) + ok("ingest", chat(f"I like {target} a lot."), "--preview")
    ok("forget", "--allow", target.upper())
    assert target in ok("ingest", "chat.txt", "--preview")
    assert "is not barred" in error_of(cli("forget", "--allow", target))


def test_the_hooks_go_in_once_and_come_out_leaving_all_else(home):
    theirs = {"model": "é", "hooks": {"SessionEnd": [{"hooks": [{"type": "command", "command": "notify hook"}]}]}}
    (home / ".claude").mkdir()
    (path := home / ".claude/settings.json").symlink_to(home / "dotfile.json")
    path.write_text(json.dumps(theirs), encoding="utf-8-sig")
    ok("hook", "--install"), ok("hook", "--install")
    assert path.is_symlink() and path.read_text().count(f"{program()} hook") == 2
    ok("hook", "--remove")
    assert json.loads(path.read_bytes()) == theirs
    path.write_text("{broken")
    assert "left as it is" in error_of(cli("hook", "--install")) and path.read_text() == "{broken"


def test_a_folder_that_is_left_out_is_neither_fed_nor_read(seeded, home, monkeypatch):
    from attractor.tool import hook

    started = []
    monkeypatch.setattr(hook, "_detach", lambda *given: started.append(given))
    monkeypatch.setenv("HF_HUB_OFFLINE", "0")  # The hook sets this, and it must not outlast the test.
    ok("ingest", chat(TEA))
    (home / "client/app").mkdir(parents=True)

    def used(cwd):
        started.clear()
        hook.respond({"hook_event_name": "SessionEnd", "transcript_path": "s.jsonl", "cwd": str(home / cwd)})
        prompt = "<ide_selection>How do I fix this volcano?</ide_selection>Which tea should I order?"
        fed = hook.respond({"hook_event_name": "UserPromptSubmit", "prompt": prompt, "cwd": str(home / cwd)})
        return bool(started), TEA in fed

    ok("hook", "--exclude", home / "client")
    assert (used("client/app"), used("client-two")) == ((False, False), (True, True))
    ok("hook", "--include", home / "client")
    assert used("client/app") == (True, True)
