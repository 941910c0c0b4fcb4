"""A list typed by hand gives the clean file's result, or a message that names its line."""

from pathlib import Path

import pytest

from attractor.data.dataset import load_dataset
from attractor.design.config import as_config
from attractor.files.yamlfile import read_yaml

QUESTION = "id: kim\nquestions:\n  - id: r1\n    kind: relevant\n    text: Which?\n    answer: Water\n    "


def load(text):
    Path("kim.yaml").write_text(text)
    return load_dataset(Path("kim.yaml"))[1][0]


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        ("Tea", ["Tea"]),
        ("'Tea, with milk'", ["Tea, with milk"]),
        ("[Tea, Coffee, iced]", ["Tea", "Coffee", "iced"]),
        ("[100,200,300]", ["100", "200", "300"]),
        ("['Tea, with milk', Coffee]", ["Tea, with milk", "Coffee"]),
        ("\n      - Tea, with milk\n      - At 9:30", ["Tea, with milk", "At 9:30"]),
    ],
)
def test_a_clear_list_is_read(typed, items):
    assert list(load(f"{QUESTION}distractors: {typed}").questions[0].distractors) == items


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("distractors: Tea, Coffee, Juice", 7),
        ("distractors: Tea; Coffee", 7),
        ("distractors: Tea, Coffee, Juice.", 7),
        ("distractors: [شاي، قهوة]", 7),
        ("distractors: [Tea (hot, Earl Grey), Coffee]", 7),
        ("distractors: [“Tea, Hot”, “Coffee”]", 7),
        ("distractors: [Tea, with milk, Coffee]", 7),
        ("distractors: [1,000 euros, 200 euros]", 7),
        ("distractors: [Tea: green, Coffee]", 7),
        ("distractors:\n      - Tea\n      - Coffee: black", 9),
        ("distractors:\n      Tea\n      Coffee", 8),
        ("distractors:\n      -Tea\n      -Coffee", 8),
        ("distractors: [Tea]\n    rubric:\n      criterion: Says it.\n      any: water, aqua", 10),
        ("distractors: [Tea]\n    rubric: {criterion: Says water, and only that}", 8),
        ("distractors: [Tea]\nmemories: [Lives in Leeds, but works in York]", 8),
    ],
)
def test_an_ambiguous_list_names_its_line(typed, line):
    with pytest.raises(ValueError, match=f"kim.yaml, line {line}: .*quotation marks"):
        load(QUESTION + typed)


def test_names_are_parted_at_commas():
    person = load(
        "id: kim\nseeds:\n  - {label: A, description: B}\n  - label: C\n    description: D\n    keywords: x, y"
    )
    assert person.seeds[1].keywords == ("x", "y")
    Path("c.yaml").write_text("dataset: d\nmodels: {reader: a/b}\nsample:\n  only: ann, bo\nbudgets: 50; 100")
    config = as_config(Path("c.yaml"), read_yaml(Path("c.yaml")))
    assert (config.sample.only, config.budgets) == (("ann", "bo"), (50, 100))
