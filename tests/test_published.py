"""What the project publishes follows from its stored scores."""

import re
from pathlib import Path

import pandas as pd
import pytest

from attractor.analysis.report.findings import findings
from attractor.analysis.report.stored import read_study
from attractor.study.bundled import ROOT

from support.studies import cli, spawn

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


def test_the_readme_shows_the_figures_that_the_stored_scores_give():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    helped, leaked, *_ = findings(read_study(RESULTS / "quickstart")).sheets
    for (arm, accuracy, probability, tokens, *_), (_, leakage, *_) in zip(helped.rows, leaked.rows, strict=True):
        assert f"| `{arm}` | {accuracy} | {probability} | {leakage} | {tokens} |" in readme


def test_the_command_reference_is_current():
    made = spawn("attractor.cli.main", "utils", "docs", "--name", "attractor", "--title", "Commands", name="typer")
    assert made.stdout == (ROOT / "docs" / "cli.md").read_text(encoding="utf-8"), "Run `make docs`."


def test_the_manuals_python_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs" / "api.md").read_text(encoding="utf-8"), re.DOTALL)[1], {})
    out = capsys.readouterr().out
    assert "['Drinks only green tea.']" in out and "span='Bartholomew'" in out
