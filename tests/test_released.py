"""What a release wrote still opens. Each folder of `data/released` was written by the commit that it is named after,
with the scripted models: a store, a dataset, a config and that study's folder."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

from support.studies import cli, scores, write_config
from support.tool import chat, folder, notes, ok

RELEASED = Path(__file__).parent / "data" / "released"


@pytest.fixture(params=sorted(path.name for path in RELEASED.iterdir()), autouse=True)
def release(request, models):
    shutil.copytree(RELEASED / request.param, ".", dirs_exist_ok=True)


def test_its_study_folder_gives_the_same_tables():
    ok("report", "study", "--out", "rebuilt")
    for table in Path("study/tables").iterdir():
        stored = pd.read_csv(table)
        pd.testing.assert_frame_equal(pd.read_csv(Path("rebuilt/tables", table.name))[stored.columns], stored)


def test_its_config_and_dataset_run_in_its_folder_and_its_memories_are_reused(models):
    before = scores("study")
    ok("study", write_config(memories="study", path="again.yaml"), "--out", "again")
    assert {call.stage for call in models.take()} == {"answer"}
    assert scores("again").memory_hash.equals(before.memory_hash)
    ok("study", "study.yaml", "--out", "study")
    # Choices now have letters, and blocks are rendered otherwise. An open answer with no block is asked as it was.
    assert [call for call in models.take("answer") if not call.options and "<user_memory>" not in call.system] == []
    assert scores("study").score.equals(before.score)


def test_its_store_replays_and_grows():
    shutil.copytree("store", folder())
    assert notes() == ["I only drink green tea."] and cli("replay", "1").returncode == 0
    ok("ingest", chat("I bake on Sundays."), "--model", "scripted/builder")
    assert notes() == ["I only drink green tea.", "I bake on Sundays."]


def test_its_notes_are_found_with_no_command_and_can_be_forgotten():
    shutil.copytree("store", folder())
    assert "green tea" in ok("context", "--query", "Which tea should I buy?")
    ok("forget", "green tea")
    assert notes() == [] and b"green tea" not in (folder() / "state.sqlite").read_bytes()


def test_its_study_can_be_the_old_side_of_a_diff():
    ok("study", "study.yaml", "--out", "new")
    done = cli("diff", "study", "new", "--margin", 100)
    changes = pd.read_csv("studies/diff/diff.csv").set_index(["metric", "arm"])
    # That release had another leak scorer, so only accuracy can get a verdict.
    assert done.returncode == 4 and set(changes.loc["leakage", "cause"]) == {"other scorer"}
    assert set(changes.loc["accuracy", "verdict"]) == {"pass"} and (changes.loc["accuracy", "estimate"] == 0).all()
