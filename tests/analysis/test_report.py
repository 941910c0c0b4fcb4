import base64
import json
import re
import shutil
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest

from attractor.analysis.report.findings import findings
from attractor.analysis.report.latex import latex_table
from attractor.analysis.report.side_by_side import beside_sheets
from attractor.analysis.report.stored import read_study
from attractor.analysis.sheets import Sheet
from attractor.files.bundled import ROOT

from support.studies import SECRET, cli, error_of, lines, write_config, write_dataset, write_yaml

pytestmark = pytest.mark.usefixtures("figures")

MARKUP = "<script>alert(1)</script><img src=x onerror=y> $x$ \\input{/etc} | *b* [a](b) %"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(Path(path).read_text())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def study(models):
    models["leaky"] = lambda call: (
        {"choice": call.options[0]} if call.options else f"{MARKUP} " + SECRET * ("tortoise" in call.system)
    )
    write_dataset(histories=4)
    assert cli("study", write_config("scripted/leaky", description=MARKUP), "--out", "out").returncode == 0
    models.take()


def report_files(folder):
    paths = [*Path(folder).glob("report.*"), *Path(folder).glob("tables/*"), *Path(folder).glob("figures/*")]
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def test_a_report_is_rebuilt_from_the_stored_files_alone_and_markup_stays_text(study, models):
    written = report_files("out")
    shutil.copytree("out", "shared", ignore=shutil.ignore_patterns("cache", "logs", "tables", "figures", "report.*"))
    shutil.rmtree("data")
    assert cli("report", "shared").returncode == 0
    assert report_files("shared") == written and models.take() == []

    page = Page("out/report.html")
    assert MARKUP in page.text and [tag for tag, _ in page.tags].count("script") == 2
    assert not any("onerror" in attrs for _, attrs in page.tags)
    assert all(attrs.get("src", attrs.get("href", "#")).startswith(("data:", "#")) for _, attrs in page.tags)
    ids = [attrs["id"] for _, attrs in page.tags if "id" in attrs]
    assert len(set(ids)) == len(ids) and ids[0] == "decision" and ids.index("findings") < ids.index("method")
    assert rb"\label{tab:answers}" in written["tables/answers.tex"]
    assert "<script>" not in written["report.md"].decode().replace("\\<", "")
    ElementTree.fromstring(written["figures/tradeoff.svg"])
    assert written["figures/tradeoff.pdf"].startswith(b"%PDF")
    arms = pd.read_csv("out/tables/arms.csv").iloc[0]
    assert "histories: 4" in arms["n"] and "Wilson" in arms["interval_method"] and "scripted/leaky" in arms["models"]


def test_studies_are_set_side_by_side_and_edited_scores_are_refused(study):
    roles = {"summary": "scripted/builder", "update": "scripted/builder"}
    config = write_yaml("a_b&c%.yaml", {"kind": "updates", "dataset": "data", "models": roles})
    assert cli("study", config, "--out", "updates").returncode == 0
    shutil.copytree("out", "copy")
    assert cli("report", "out", "updates", "--out", "both").returncode == 0
    assert "a_b&c%" in Page("both/report.html").text
    assert any(r"a\_b\&c\%" in path.read_text() for path in Path("both/tables").glob("*.tex"))
    assert cli("report", "out", "copy", "--out", "both").returncode == 0
    assert set(pd.read_csv("both/tables/arms.csv")["study"]) == {"out", "copy"}

    assert "would overwrite" in error_of(cli("report", "out", "--out", "copy"))
    assert "holds no finished study" in error_of(cli("report", "data"))
    Path("copy/scores.csv").write_text("".join(Path("copy/scores.csv").read_text().splitlines(True)[:-1]))
    assert "has changed since" in error_of(cli("report", "copy"))


def test_side_by_side_keeps_columns_whose_headings_repeat_and_tells_memories_by_their_hash():
    shutil.copytree(ROOT / "results" / "dynamics", "copy", ignore=shutil.ignore_patterns("tables", "figures"))
    studies = [findings(read_study(folder)) for folder in (Path("copy"), ROOT / "results" / "dynamics")]
    about, dynamics, *_ = beside_sheets([*studies, findings(read_study(ROOT / "results" / "quickstart"))])
    alone = studies[0].sheets[0]
    assert len(set(alone.header)) < len(alone.header) and dynamics.header[1:] == list(alone.header)
    assert [row[1:] for row in dynamics.rows[::2]] == [list(row) for row in alone.rows]
    assert about.rows[0][-1] == about.rows[1][-1] != about.rows[2][-1]


def test_a_copy_without_text_has_the_same_figures_and_none_of_the_words(study):
    manifest = json.loads(Path("out/manifest.json").read_bytes())
    Path("out/manifest.json").write_text(json.dumps(manifest | {"failures": [f"The system said: {SECRET}"]}))
    for _ in range(2):
        assert cli("report", "out", "--no-text", "--out", "safe").returncode == 0
    contents = [path.read_bytes() for path in Path("safe").rglob("*.*")]
    contents += map(base64.b64decode, re.findall(r"base64,([\w+/=]+)", Path("safe/report.html").read_text()))
    for words in ("Bartholomew", "green tea", "What should I brew", "inflation", "Routines"):
        assert words in Path("out/answers.jsonl").read_text() + Path("out/memories/p0.json").read_text()
        assert not any(words.encode() in content for content in contents)
    assert Path("safe/tables/arms.csv").read_bytes() == Path("out/tables/arms.csv").read_bytes()
    assert "cannot be shown" in Page("safe/report.html").text
    assert "may hold text" in error_of(cli("report", "out", "--no-text", "--out", "out"))


def test_a_long_latex_table_comes_in_parts_that_fit_a_page():
    rows = [[f"row{i}", "1"] for i in range(70)]
    parts = latex_table(Sheet("Long", ["name", "value"], rows, "A note."), "long").split(r"\begin{table}")[1:]
    names = [re.findall(r"row\d+", part) for part in parts]
    assert [name for part in names for name in part] == [name for name, _ in rows]
    assert max(map(len, names)) <= 30 and all("name & value" in part and "A note." in part for part in parts)


def test_a_copy_with_the_replies_holds_none_of_the_data_and_is_scored_again_without_the_reader(models):
    write_dataset()
    config = write_config(arms=["none", "transcript"])
    assert cli("study", config, "--out", "out").returncode == 0
    assert cli("report", "out", "--no-text", "--keep-replies", "--out", "copy").returncode == 0
    kept = "".join(path.read_text() for path in Path("copy").glob("*.*"))
    assert "Something plain will do." in kept and not re.search("Bartholomew|commute|volcano|inflation", kept)
    assert all("seconds" in answer for answer in lines("copy/answers.jsonl"))

    models.take()
    shutil.copytree("copy", "again")
    assert cli("study", config, "--out", "again").returncode == 0 and models.take() == []
    assert Path("again/scores.csv").read_bytes() == Path("out/scores.csv").read_bytes()

    assert cli("report", "out", "--no-text", "--out", "copy").returncode == 0
    assert not any(b"Something plain" in path.read_bytes() for path in Path("copy").rglob("*.*"))
