import json
import shutil
from pathlib import Path

import pytest

from support.studies import cli, error_of, lines, moody, tables, write_config, write_dataset, write_yaml


def shards(config, count):
    for index in range(1, count + 1):
        assert cli("study", config, "--shard", f"{index}/{count}", "--out", f"s{index}").returncode == 0
    return [f"s{index}" for index in range(1, count + 1)]


@pytest.mark.slow
def test_four_shards_give_the_tables_of_one_run(models):
    models["moody"] = moody
    write_dataset(histories=9)
    config = write_config("scripted/moody", "scripted/moody", arms=["none", "full", "budgeted", "other-person"])
    assert cli("study", config, "--out", "whole").returncode == 0
    calls = len(models.take())
    folders = shards(config, 4)
    assert len(models.take()) == calls
    assert cli("report", *reversed(folders), "--out", "merged").returncode == 0
    assert tables("merged") == tables("whole") and len(tables("whole")) > 10
    assert Path("merged/scores.csv").read_bytes() == Path("whole/scores.csv").read_bytes()
    assert [a["block"] for a in lines("merged/answers.jsonl")] == [a["block"] for a in lines("whole/answers.jsonl")]
    assert len(list(Path("merged/memories").iterdir())) == 9


@pytest.mark.parametrize("kind", ["updates", "dynamics"])
def test_shards_of_an_update_study_merge_too(models, kind):
    models.update(one=moody, two=moody)
    write_dataset(histories=4)
    roles = {"summary": "scripted/one", "update": ["scripted/one", "scripted/two"]}
    config = write_yaml("study.yaml", {"kind": kind, "dataset": "data", "models": roles})
    assert cli("study", config, "--out", "whole").returncode == 0
    assert cli("report", *shards(config, 2), "--out", "merged").returncode == 0

    def untimed(folder):
        return [row for text in tables(folder).values() for row in text.splitlines() if b"seconds" not in text]

    assert sorted(untimed("merged")) == sorted(untimed("whole")) != []


def test_shards_that_do_not_make_one_study_are_refused(models):
    write_dataset(histories=2)
    shards(write_config(), 2)
    shutil.copytree("s1", "again")
    assert "both are shard 1" in error_of(cli("report", "s1", "again", "s2"))
    assert "named twice" in error_of(cli("report", "s1", "s2", "s1"))
    assert "missing: 2" in error_of(cli("report", "s1"))
    assert "holds shard 1/2" in error_of(cli("study", "study.yaml", "--shard", "2/2", "--out", "s1"))
    assert "too few for 3 shards" in error_of(cli("study", "study.yaml", "--shard", "1/3"))
    assert "from 1 to N" in error_of(cli("study", "study.yaml", "--shard", "0/2"))
    assert "would overwrite" in error_of(cli("report", "s1", "s2", "--out", "again"))

    cli("study", write_config(seed=5), "--shard", "2/2", "--out", "reseeded")
    assert "the config's 'seed'" in error_of(cli("report", "s1", "reseeded"))
    Path("data/p0.yaml").write_text(Path("data/p0.yaml").read_text().replace("tortoise", "turtle"))
    cli("study", write_config(), "--shard", "2/2", "--out", "edited")
    assert "the dataset" in error_of(cli("report", "s1", "edited"))
    assert not Path("merged").exists() and json.loads(Path("s1/manifest.json").read_text())["shard"]["index"] == 1
