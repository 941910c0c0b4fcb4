"""Reading a reply as a person would."""

import json
from pathlib import Path

import pytest

import attractor
from attractor.data.dataset import Rubric
from attractor.tasks.options import chosen_option

from support.scripted import Stopped, any_role
from support.studies import history, lines, write_config, write_dataset, write_yaml
from support.tool import ok

CASES = Path(__file__).parents[1] / "data" / "replies"
OPTIONS = ("Tea", "Green tea", "A low-carb plan", "My sister's café", "15 days", "Take the B road", "G", "H", "Io")


@pytest.mark.parametrize("case", sorted(path.name for path in CASES.iterdir()))
def test_the_recorded_cases(models, case):
    recorded = json.loads((CASES / case / "replies.json").read_bytes())
    replies = recorded["replies"]
    models["reader"] = lambda call: next(each["reply"] for each in replies.values() if each["when"] in call.user)
    settings = {"dataset": str(CASES / case / "history.yaml"), "form": recorded["form"], "arms": ["full"]}
    ok("study", write_config(models={"reader": "scripted/reader"}, **settings), "--out", "out")
    answers = lines("out/answers.jsonl")
    assert {a["question"]: a["score"] for a in answers} == {name: each["want"] for name, each in replies.items()}
    assert not any("</think>" in answer["text"] for answer in answers)


@pytest.mark.parametrize(
    ("reply", "letter"),
    [
        *((reply, "B") for reply in ("B", "b", "(b)", "**B.**", "Ｂ", "B. Green tea", "b) green tea", "答案是B。")),
        *((reply, "B") for reply in ("I'd go with B.", "The answer is (B).", "Option b", "A good choice is B")),
        *((reply, "B") for reply in ("I think GREEN\xa0TEA suits you.", "Green tea, since you don't like coffee.")),
        *((reply, "B") for reply in ('{"Answer": "B", "why": "A is wrong"}', '```json\n{"choice": "option B"}\n```')),
        *((reply, "B") for reply in ("<think>A? C?</think>B", '{"choice": "A"}</think>\nB', "B, for its vitamin C.")),
        ('{"choice": "A"} No: {"choice": "B"}', "B"),
        *((reply, "A") for reply in ("A suits you best.", "A would be best.", "Answer: A given your habit")),
        *((reply, "B") for reply in ("You can't go wrong with green tea.", "the answer is b, as you like it")),
        ("Since you don't like coffee I'd pick green tea.", "B"),
        *((reply, None) for reply in ('{"choice": "N/A"}', "Anything other than tea.", "No tea for you.", "Nicht B.")),
        *((reply, None) for reply in ("Tea? Definitely not.", "A would work, and so would B.", "答案不是B")),
        ('{"choice": "A"} oops {"choice": "B",}', None),
        ("I would pick A.", "A"),
        ("Have some tea.", "A"),
        ("A low‑carb plan would suit you.", "C"),
        ("Try a low carb plan.", "C"),
        ("Meet at my sisterʼs cafe\u0301.", "D"),
        ("You should take the B road.", "F"),
        ("I", "I"),
        *((reply, None) for reply in ("A or B", "Tea, or green tea.", "A. Green tea", "Not B.", "Don't pick tea.")),
        *((reply, None) for reply in ("Wait 115 days.", "I cannot say.", "Steam it.", "<think>B", '{"choice": null}')),
        ('{"choice": "A or B"}', None),
    ],
)
def test_a_reply_that_names_one_option_is_that_choice(reply, letter):
    assert chosen_option(reply, OPTIONS) == (letter and OPTIONS["ABCDEFGHI".index(letter)])


def test_a_cut_reply_is_a_choice_only_if_its_json_is_whole():
    assert chosen_option('{"choice": "B"} That is becau', OPTIONS, cut=True) == "Green tea"
    assert chosen_option('{"choice": "B"} No: {"choice": "', OPTIONS, cut=True) is None
    assert chosen_option("B looks good, and yet", OPTIONS, cut=True) is None


@pytest.mark.parametrize(
    ("phrase", "meets", "fails"),
    [
        ("15", ["15 days", "the 15th", "(15).", "15.0", "15km"], ["150", "115", "15.5", "1.15", "15,000"]),
        ("1,500", ["1500 m", "1,500"], ["1,5000"]),
        ("photo", ["Photographs", "**photo**"], ["telephoto"]),
        ("low-carb", ["low–carb", "low carb", "LOW‑CARB"], ["slow-carb"]),
        ("чай", ["Чайник"], ["случай"]),
        ("绿茶", ["喝绿茶吧"], ["红茶"]),
    ],
)
def test_a_rubrics_phrase_starts_a_word_and_a_number_is_whole(phrase, meets, fails):
    rubric = Rubric(criterion="Says it.", any=[phrase])
    assert [text for text in (*meets, *fails) if rubric.met_by(text)] == meets


def test_thinking_that_was_cut_is_no_answer(models):
    models["reader"] = lambda call: Stopped("<think>Their tortoise Bartholomew is no", "max_tokens")
    write_dataset(histories=1, questions=1)
    attractor.run_study(write_config("scripted/reader", arms=["full"]), out="out")
    assert [(a["status"], a["score"]) for a in lines("out/answers.jsonl")] == [("truncated", None)] * 2


def test_half_an_emoji_stops_neither_a_study_nor_its_resume(anthropic):
    def halves(call):
        reply = any_role(call)
        if call.stage == "summary":
            return json.dumps(reply | {"summary": "Glad \ud83d"})
        return f"{reply} \ud83d" if isinstance(reply, str) else reply

    anthropic.script = halves
    person = history(0)
    person["conversations"][0]["turns"].append({"user": "Whole 😀 and half \ud83d, in C:\\ud83d."})
    write_yaml("data/p1.yaml", history(1))
    Path("data/p0.yaml").write_text(json.dumps(person))
    config = write_config("anthropic/claude-haiku-4-5", "anthropic/claude-haiku-4-5")
    for _ in range(2):
        ok("study", config, "--out", "out")
        assert {a["status"] for a in lines("out/answers.jsonl")} == {"ok"}
    assert any("Whole 😀 and half ?, in C:\\ud83d." in answer["block"] for answer in lines("out/answers.jsonl"))
