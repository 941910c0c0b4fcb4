import json
import sqlite3
from contextlib import closing

import pytest

from attractor.errors import PausedError
from attractor.memory.state import Note
from attractor.store import states
from attractor.store.store import Store
from attractor.tool import worker
from attractor.tool.recall import unindexed

from support.scripted import builder
from support.studies import spawn
from support.tool import chat, eventually, folder, notes, ok, record, session

TEA = "I only drink green tea."


def hook(prompt="Which tea should I order?", *args):
    event = prompt if prompt.startswith("{") else json.dumps({"hook_event_name": "UserPromptSubmit", "prompt": prompt})
    result = spawn("hook", *args, input=event)
    assert result.returncode == 0 and "Traceback" not in result.stderr
    return result.stdout


def test_a_prompt_gets_what_bears_on_it_unless_the_call_is_our_own(seeded, monkeypatch):
    ok("ingest", chat(TEA))
    assert TEA in json.loads(hook())["hookSpecificOutput"]["additionalContext"]
    assert hook("Who won the battle of Hastings?") == ""
    monkeypatch.setenv("ATTRACTOR_INSIDE_CALL", "1")
    assert hook() == ""


def test_a_prompt_does_not_wait_for_a_whole_memorys_vectors_but_starts_them(seeded):
    store, texts = Store.from_environment(), [TEA, *(f"Hive {n} is painted blue." for n in range(40))]
    held = [Note(text=text, quote=text, conversation="c", date="2026-01-01T00:00:00Z") for text in texts]
    state = store.current().state.replace(notes=held)
    with store.writing() as db:
        states.save(db, "ingest", state, [])
        db.execute("UPDATE notes SET vector = zeroblob(1536)")  # As another model left them.
    assert hook() == "" and eventually(lambda: not unindexed(store))
    assert TEA in hook()


def test_nothing_fails_a_prompt(seeded):
    ok("ingest", chat(TEA))
    assert hook("{broken", "--unknown") == ""
    with closing(sqlite3.connect(folder() / "state.sqlite", isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert hook() == ""
    (folder() / "state.sqlite").write_bytes(b"x" * 5000)
    assert hook() == ""


@pytest.mark.parametrize(("error", "calls"), [(ConnectionError("It is down"), 3), (PausedError("It is down"), 1)])
def test_a_failed_job_is_retried_shown_and_done_when_the_next_session_ends(seeded, models, monkeypatch, error, calls):
    def failing(call):
        raise error

    monkeypatch.setattr(worker, "_PAUSES_SECONDS", (0, 0, 0))
    models["builder"] = failing
    worker.work(Store.from_environment(), session(record("user", TEA)))
    assert len(models.take()) == calls and "It is down" in " ".join(ok("show").split())
    models["builder"] = builder
    worker.work(Store.from_environment(), session(record("user", "I bake."), name="second"))
    assert notes() == [TEA, "I bake."] and "not ingested" not in ok("show")


def test_a_session_is_queued_even_while_the_state_file_is_damaged(seeded):
    (folder() / "state.json").write_text("{")
    with pytest.raises(ValueError, match="damaged"):
        worker.work(Store.from_environment(), session(record("user", TEA)))
    (folder() / "state.json").unlink()
    assert "not ingested yet: 1" in ok("show")
