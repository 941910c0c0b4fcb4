import re
import shutil
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest

from attractor.analysis.report.latex import latex_table
from attractor.analysis.sheets import Sheet

from support.studies import SECRET, cli, error_of, write_config, write_dataset, write_yaml

pytestmark = pytest.mark.usefixtures("figures")

MARKUP = "<script>alert(1)</script><img src=x onerror=y> $x$ \\input{/etc} | *b* [a](b) %"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text, self.marked = [], "", []
        self.feed(Path(path).read_text())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data
        if self.tags and self.tags[-1][0] == "mark" and self.lasttag == "mark":
            self.marked.append(data)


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
    assert page.text.count(MARKUP) > 4 and any("Bartholomew" in text for text in page.marked)
    assert [tag for tag, _ in page.tags].count("script") == 1
    assert all(attrs.get("src", attrs.get("href", "data:")).startswith("data:") for _, attrs in page.tags)
    assert page.text.index("Does memory help?") < page.text.index("Does it leak?") < page.text.index("Figures")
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


def test_a_long_latex_table_comes_in_parts_that_fit_a_page():
    rows = [[f"row{i}", "1"] for i in range(70)]
    parts = latex_table(Sheet("Long", ["name", "value"], rows, "A note.")).split(r"\begin{table}")[1:]
    names = [re.findall(r"row\d+", part) for part in parts]
    assert [name for part in names for name in part] == [name for name, _ in rows]
    assert max(map(len, names)) <= 30 and all("name & value" in part and "A note." in part for part in parts)
