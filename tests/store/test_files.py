"""The original tool's files, outside edits and damage."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from support.studies import cli, error_of
from support.tool import ORIGINAL, chat, copy_original, exported, folder, logged, notes, ok, seed, shown

TEA = "I only drink green tea."


def shape(value):
    if isinstance(value, dict):
        return {key: shape(item) for key, item in value.items() if key not in ("new_keywords", "remove_keywords")}
    return "number" if type(value) in (int, float) else type(value)


def test_the_original_files_open_unchanged_and_take_an_ingest(models):
    copy_original()
    before, runs = exported(), logged()
    for command in ("show", "history", "context", "runs", "basins"):
        assert "eekeeping" in ok(command)
    assert all(
        (folder() / name).read_bytes() == (ORIGINAL / name).read_bytes() for name in ("state.json", "runs.jsonl")
    )
    assert shown()["state"] == {**before["state"], "entropy": pytest.approx(before["state"]["entropy"])}

    ok("ingest", chat(TEA), "--model", "scripted/builder")
    after = exported()
    old, new = before["state"]["basins"][1]["weight"], after["state"]["basins"][1]["weight"]
    assert new == old + (0.3 - old) * 0.05 and shown()["rule"] == "original"
    assert shape(after) == shape(before) and after["history"][:-1] == before["history"][1:]
    assert logged()[:-1] == runs and shape(logged()[-1]) == shape(runs[0])
    assert logged()[-1]["update"]["basin_updates"][0]["weight_delta"] == 0.1
    assert "not recorded by the original" in error_of(cli("replay", 1))


def test_what_the_original_tool_ingested_does_not_count_again():
    copy_original()
    Path("old.txt").write_text(json.loads((ORIGINAL / "transcripts.json").read_bytes())["704590252e96"])
    assert "Nothing is new" in ok("ingest", "old.txt")
    Path("old.txt").write_text(Path("old.txt").read_text() + "\n\nUser: More.")
    assert ok("ingest", "old.txt", "--preview") == "User: More.\n"


def test_ids_that_the_original_doubled_or_left_empty_are_mended():
    copy_original()
    content = exported()
    for basin, (name, label) in zip(
        content["state"]["basins"], [("c", "C++"), ("c", "C#"), ("", "日本語")], strict=False
    ):
        basin.update(id=name, label=label)
    (folder() / "state.json").write_text(json.dumps(content))
    assert [basin["id"] for basin in shown()["state"]["basins"]][:3] == ["c", "c-2", "日本語"]


def test_an_outside_edit_is_taken_in_with_the_notes_and_the_rule_kept(seeded):
    ok("ingest", chat(TEA))
    content = exported()
    content["state"]["basins"][1].update(label="Sourdough", weight=0.9)
    (folder() / "state.json").write_text(json.dumps(content))
    with (folder() / "runs.jsonl").open("a") as log:
        log.write(json.dumps(logged()[0] | {"model": "theirs"}) + "\nhalf a li")
    ok("ingest", chat("I knead by hand."))
    basin = exported()["state"]["basins"][1]
    assert (basin["label"], basin["weight"]) == ("Sourdough", pytest.approx(0.81)) and len(notes()) == 2
    result = cli("runs", "--json")
    assert [run["model"] for run in json.loads(result.stdout)] == ["scripted/builder", "theirs", "scripted/builder"]
    assert "1 lines" in result.stderr and "\nhalf a li\n" in (folder() / "runs.jsonl").read_text()


@pytest.mark.parametrize("content", [b"", b'{"state": {"bas', b"[]", b'{"state": null}', b"\xff\x00"])
def test_a_damaged_state_file_is_reported_and_kept(seeded, content):
    before = exported()
    (folder() / "state.json").write_bytes(content)
    for command in (("show",), ("seed", "seeds.json", "--force"), ("ingest", chat(TEA))):
        assert "state.json is damaged" in error_of(cli(*command))
    assert (folder() / "state.json").read_bytes() == content
    (folder() / "state.json").unlink()
    ok("show")
    assert exported() == before


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:5000], lambda data: b"x" * len(data)])
def test_a_damaged_store_is_reported_and_kept(seeded, damage):
    store = folder() / "state.sqlite"
    store.write_bytes(content := damage(store.read_bytes()))
    for command in (("show",), ("seed", "seeds.json", "--force")):
        assert "state.sqlite is damaged" in error_of(cli(*command))
    assert store.read_bytes() == content


def test_a_store_from_a_later_version_is_refused(seeded):
    with closing(sqlite3.connect(folder() / "state.sqlite")) as db:
        db.execute("PRAGMA user_version = 3")
    assert "newer version" in error_of(cli("show"))


def test_the_variables_move_the_files(models, monkeypatch, home):
    monkeypatch.setenv("ATTRACTOR_STATE", "mine/work.json")
    monkeypatch.setenv("ATTRACTOR_RUNS", "logs/runs.jsonl")
    seed()
    ok("ingest", chat(TEA), "--model", "scripted/builder")
    assert {path.name for path in Path("mine").iterdir()} == {"work.json", "work.sqlite"}
    assert Path("logs/runs.jsonl").exists() and not folder().exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[]", "1 to 200"),
        ('[{"label": "A",}]', "line 1"),
        ('[{"lable": "A"}]', "Did you mean 'label'"),
        ("3", "a list"),
    ],
)
def test_a_bad_seed_file_is_named(text, message):
    Path("s.json").write_text(text)
    assert message in error_of(cli("seed", "s.json")) and not folder().exists()


def test_a_seed_file_as_people_type_it():
    Path("s.json").write_text('{"basins": [{"Label": "Café", "KEYWORDS": "a, b", "id": 1}]}', encoding="utf-16")
    ok("seed", "s.json")
    assert [(basin["label"], basin["keywords"]) for basin in exported()["state"]["basins"]] == [("Café", ["a", "b"])]
