"""What the project publishes follows from its stored scores."""

import re

import pandas as pd
import pytest

from attractor.analysis.context_sheets import context_sheets
from attractor.analysis.scores import COLUMNS, read_scores
from attractor.analysis.tables import study_tables
from attractor.study.bundled import ROOT

QUICKSTART = ROOT / "results" / "quickstart"


def test_the_readme_shows_the_tables_that_the_stored_scores_give():
    tables = study_tables(read_scores(QUICKSTART / "scores.csv", COLUMNS))
    for name, table in tables.items():
        stored = pd.read_csv(QUICKSTART / "tables" / f"{name}.csv")
        assert stored.select_dtypes("number").to_numpy(float) == pytest.approx(
            table[stored.select_dtypes("number").columns].to_numpy(float), nan_ok=True
        )
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    helped, leaked, *_ = context_sheets(tables | {"builds": pd.read_csv(QUICKSTART / "tables" / "builds.csv")})
    for (arm, accuracy, probability, tokens, *_), (_, leakage, *_) in zip(helped.rows, leaked.rows, strict=True):
        assert f"| `{arm}` | {accuracy} | {probability} | {leakage} | {tokens} |" in readme


def test_the_manuals_python_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs" / "api.md").read_text(encoding="utf-8"), re.DOTALL)[1], {})
    out = capsys.readouterr().out
    assert "['Drinks only green tea.']" in out and "span='Bartholomew'" in out
