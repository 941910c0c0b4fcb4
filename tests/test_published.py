"""What the project publishes follows from its stored scores."""

import os
import re
import shutil
from pathlib import Path

import pandas as pd
import pytest

from attractor.analysis.report.findings import findings
from attractor.analysis.report.stored import read_study
from attractor.files.bundled import ROOT

from support.studies import cli, lines, spawn, write_config

RESULTS = ROOT / "results"


@pytest.mark.parametrize("study", sorted(path.parent.name for path in RESULTS.glob("*/scores.csv")))
def test_each_committed_table_is_rebuilt_unchanged(study):
    assert cli("report", RESULTS / study, "--out", "rebuilt").returncode == 0
    names = {path.relative_to("rebuilt") for path in Path("rebuilt/tables").iterdir()}
    assert names == {path.relative_to(RESULTS / study) for path in (RESULTS / study / "tables").iterdir()}
    for name in (*names, Path("report.md")):
        stored, rebuilt = RESULTS / study / name, "rebuilt" / name
        if name.suffix == ".csv":  # The last digits may differ between processors.
            pd.testing.assert_frame_equal(pd.read_csv(stored), pd.read_csv(rebuilt), rtol=1e-9)
        else:
            assert stored.read_text(encoding="utf-8") == rebuilt.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/first-study.md"])
def test_the_output_that_a_page_shows_is_the_first_studys(page, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    printed = [line.rstrip() for line in cli("report", RESULTS / "quickstart", "--out", "rebuilt").stdout.splitlines()]
    shown = re.search(r"```text\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)[1].splitlines()
    assert len(shown) > 5 and [line for line in shown if line not in (*printed, "…")] == []


@pytest.mark.parametrize("page", ["README.md", "docs/results.md"])
def test_each_quoted_interval_is_in_a_report_that_its_section_links(page):
    checked = 0
    for section in (ROOT / page).read_text(encoding="utf-8").split("\n## "):
        studies = set(re.findall(r"\]\((?:\.\./)?results/(\w+)/", section))
        reports = "".join((RESULTS / study / "report.md").read_text(encoding="utf-8") for study in studies)
        for figure in re.findall(r"[-+]?[\d.]+ \[[-+\d.]+, [-+\d.]+\]", section):
            assert f" {figure}" in reports
            checked += 1
    assert checked


def test_the_published_audit_follows_from_its_labels():
    shutil.copytree(RESULTS / "benchmark", "study", ignore=shutil.ignore_patterns("memories", "agreement.csv"))
    assert cli("audit", "study", "--labels", "study/audit/labels.csv").returncode == 0
    stored = pd.read_csv(RESULTS / "benchmark" / "audit" / "agreement.csv")
    pd.testing.assert_frame_equal(pd.read_csv("study/audit/agreement.csv"), stored, rtol=1e-6)


def test_the_command_reference_is_current():
    made = spawn("attractor.cli.main", "utils", "docs", "--name", "attractor", "--title", "Commands", name="typer")
    assert made.stdout == (ROOT / "docs" / "cli.md").read_text(encoding="utf-8"), "Run `make docs`."


def test_the_manuals_python_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs" / "api.md").read_text(encoding="utf-8"), re.DOTALL)[1], {})
    out = capsys.readouterr().out
    assert "['Drinks only green tea.']" in out and "span='Bartholomew'" in out


@pytest.mark.slow
def test_the_architectures_examples_extend_a_copy_of_the_package(anthropic):
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    system, importer, scorer, record = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    package = shutil.copytree(ROOT / "attractor", Path("copy/attractor"))
    (package / "systems/adapters/latest.py").write_text(system)
    (package / "data/importers/notes.py").write_text(importer)
    (package / "tasks/scorers/brevity.py").write_text(scorer)
    metrics = package / "analysis/metrics.py"
    metrics.write_text(metrics.read_text().removesuffix("}\n") + record + "}\n")
    Path("ann.txt").write_text("Keeps bees.\n")
    env = os.environ | {"PYTHONPATH": "copy"}
    assert (
        spawn("dataset", "import", "notes", "--from", ".", "--out", "data", "--unrelated", 2, env=env).returncode == 0
    )
    config = write_config(models={"reader": "anthropic/claude-haiku-4-5"}, systems={"latest": {"use": "latest"}})
    done = spawn("study", config, "--out", "out", env=env)
    assert done.returncode == 0 and "Brevity" in done.stdout, done.stderr
    assert lines("out/answers.jsonl")[-1]["block"].count("Keeps bees.") == 1
    assert list(pd.read_csv("out/tables/arms.csv").brevity) == [1, 1, 1]


def test_a_decision_does_not_call_models_alike_whose_mean_deltas_differ():
    found = findings(read_study(RESULTS / "updates"))
    assert "lower" in set(found.tables["differences"].verdict) and "differ" not in set(found.tables["energy"].verdict)
    assert "They differ, but none is shown to be better" in found.decision.text
