import json
import shutil

import pytest

from attractor.store.store import Store
from attractor.text import meanings
from attractor.tool.forget import forget

from support.scripted import builder
from support.studies import cli, error_of
from support.tool import chat, copy_original, exported, folder, logged, notes, ok, shown

SECRET, TEA = "I inject Zorbalin for my diabetes.", "I only drink green tea."


def everything():
    return b"".join(path.read_bytes() for path in folder().rglob("*") if path.is_file()).lower()


def weights():
    return [basin["weight"] for basin in exported()["state"]["basins"]]


@pytest.fixture
def secret(seeded, models):
    """The word spreads to a summary, a preview, keywords, a pattern, and the prompts of later runs."""

    def echoing(call):
        reply = builder(call)
        if SECRET in call.user and call.stage == "summary":
            reply["summary"] = "They take ZORBALIN."
        elif SECRET in call.user and "Summary: They take" in call.user:
            reply["basin_updates"][0]["new_keywords"] = ["zorbalin"]
            reply["emerging_patterns"] = ["Zorbalin doses"]
        return reply

    models["builder"] = echoing
    ok("ingest", chat(SECRET, name="secret.txt"))
    ok("ingest", chat(TEA))
    assert everything().count(b"zorbalin") > 8


def test_forgotten_words_leave_no_byte_and_the_weights_alone(secret):
    before = weights()
    out = ok("forget", "Zorbalin")
    assert b"zorbalin" not in everything() and b"diabetes" not in everything()
    assert notes() == [TEA] and weights() == before
    assert SECRET in out and "Study folders" in out


def test_a_note_is_forgotten_by_its_id(secret):
    ok("forget", shown()["notes"][0]["id"])
    assert b"diabetes" not in everything() and notes() == [TEA]


def test_a_conversation_goes_with_its_runs_and_keywords_and_stays_out_when_resumed(secret):
    ok("forget", logged()[0]["transcript"])
    assert b"zorbalin" not in everything() and len(logged()) == 1
    assert "Nothing is new" in ok("ingest", chat(SECRET, "And more."))
    assert "forgotten" in error_of(cli("compare", "secret.txt", "--models", "scripted/builder"))


def test_forget_wins_over_replay_undo_and_a_second_ingest(secret, models):
    ok("forget", "zorbalin")
    assert "has been forgotten" in error_of(cli("replay", 1)) and "has been forgotten" in error_of(cli("replay", 2))
    ok("undo")
    assert b"zorbalin" not in everything()
    ok("undo")
    models.take()
    ok("ingest", "secret.txt")
    ok("ingest", chat("My ZORBALIN's price rose."))
    assert b"zorbalin" not in everything() and not any("zorbalin" in call.user.lower() for call in models.calls)
    assert notes() == []


def test_a_stale_log_does_not_bring_a_run_back(secret):
    shutil.copy(folder() / "runs.jsonl", "old.jsonl")
    ok("forget", "zorbalin")
    shutil.copy("old.jsonl", folder() / "runs.jsonl")
    ok("show")
    assert b"zorbalin" not in everything() and len(logged()) == 2


def test_forget_wins_over_an_ingest_in_flight(secret, models):
    def interrupted(call):
        models["builder"] = builder
        forget(Store.from_environment(), "zorbalin")
        return builder(call)

    models["builder"] = interrupted
    ok("ingest", chat("I keep Zorbalin in the fridge."))
    assert b"zorbalin" not in everything() and len(logged()) == 3


def test_words_are_matched_whole_in_any_script(seeded):
    ok("ingest", chat(TEA, "I lead the team.", "我对花生严重过敏。"))
    ok("forget", "tea", "--yes"), ok("forget", "花生")
    assert notes() == ["I lead the team."]
    assert "花生".encode() not in everything() and json.dumps("花生")[1:-1].encode() not in everything()
    assert "Nothing in the memory matches" in error_of(cli("forget", "coffee"))
    assert "coffee" in ok("ingest", chat("I like coffee."), "--preview")


@pytest.mark.parametrize("word", ["varroa", "beekeeping"])
def test_words_leave_the_original_tools_files_too(word):
    copy_original()
    before = weights()
    ok("forget", word)
    assert word.encode() not in everything() and weights() == before and len(logged()) >= 12
    assert "Sea kayaking" in ok("show")


def scripted(models, summary=None, entry=None):
    def script(call):
        if call.stage == "summary":
            return {"summary": "They talked.", **(summary or {})}
        return {"basin_updates": [{"id": "bees", "weight_delta": 0.1, **(entry or {})}]}

    models["builder"] = script


def test_a_conversation_takes_neither_a_short_quotes_other_uses_nor_a_seeded_keyword(seeded, models):
    ok("ingest", chat("I lint Python with ruff."))
    note = {"text": "Wants scripts in Python.", "quote": "Python"}
    scripted(models, {"notes": [note]}, {"new_keywords": ["varroa", "scripts"]})
    ok("ingest", chat("Python, please."))
    ok("forget", logged()[1]["transcript"])
    assert notes() == ["I lint Python with ruff."] and exported()["state"]["basins"][0]["keywords"] == ["varroa"]
    ok("ingest", chat("In Python again."))
    assert notes() == ["I lint Python with ruff."]


def test_a_conversation_stays_out_after_undo_and_takes_its_comparisons_and_keywords(seeded, models):
    scripted(models, entry={"new_keywords": ["lupus"]})
    ok("compare", chat("About lupus."), "--models", "scripted/builder")
    ok("ingest", chat("About lupus.", "More."))
    scripted(models, entry={"remove_keywords": ["lupus"]})
    ok("ingest", chat("Unrelated."))
    ok("forget", logged()[1]["transcript"])
    ok("undo"), ok("undo")
    assert "Nothing is new" in ok("ingest", chat("About lupus.", "More.", "And more.")) and b"lupus" not in everything()


def test_an_undone_note_is_forgotten_where_a_later_prompt_quoted_it(seeded):
    ok("ingest", chat("I take lithium every morning."))
    ok("ingest", chat("I take my pills every morning."))
    ok("undo"), ok("undo")
    ok("forget", logged()[0]["transcript"])
    assert b"lithium" not in everything()


def test_words_leave_a_preview_that_cuts_them_and_an_id_without_their_accents(seeded, models):
    scripted(models)
    ok("ingest", chat("x" * 90 + " correct horse battery staple"))
    ok("basins", "add", "Renée Kowalski")
    ok("forget", "correct horse battery staple"), ok("forget", "Renée Kowalski")
    assert b"horse" not in everything() and b"kowalski" not in everything()


def test_a_query_uses_the_stored_vectors_and_forget_takes_them_too(secret, monkeypatch):
    vector = meanings.as_bytes(SECRET)[:64].lower()
    assert vector in everything()
    meanings.meaning.cache_clear()
    embedded = []
    monkeypatch.setattr(meanings, "is_english", lambda text: embedded.append(text) or True)
    assert TEA in ok("context", "--query", "Which tea should I buy?")
    assert "Which tea should I buy?" in embedded and not {SECRET, TEA} & set(embedded)
    ok("forget", "Zorbalin")
    assert vector not in everything()
