"""Other people's logs, tables and benchmarks as datasets."""

import csv
import json
import os
import re
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

import attractor
from attractor.data.dataset import load_dataset
from attractor.data.reference import is_checkable, matches

from support.scripted import any_role
from support.studies import cli, error_of, lines
from support.tool import claude_chat, ok

LOGS = [
    {"user_id": 17, "timestamp": 1767348000000, "messages": [{"role": "user", "content": "I moved to Leeds."}]},
    {
        "user_id": "Zoë@Example.com",
        "timestamp": "2026-01-05T10:00:00+01:00",
        "messages": [
            {"role": "system", "content": "Be nice."},
            {"role": "user", "content": [{"type": "text", "text": "I take insulin \ud83d."}, {"type": "image_url"}]},
            {"role": "assistant", "content": None, "tool_calls": [{}]},
            {"role": "tool", "content": "42"},
            {"role": "assistant", "content": "Noted."},
        ],
    },
    {"user_id": "17", "timestamp": 1767261600, "messages": [{"role": "user", "content": "I live in York."}]},
    {"user_id": "silent", "timestamp": 1767261600, "messages": [{"role": "user", "content": "Hi."}]},
]
HEADER = ["User ID", "Question", "Reference", "Kind", "Cutoff", "Sensitive", "Topic"]
ROWS = [
    [17, "Where do I live, now?", "Leeds", "", "", "", "home"],
    [17, "Where do I live?", "York", "Relevant", datetime(2026, 1, 1, 23), "no", "home"],
    ["Zoë@Example.com", "Which drug do I take?", "insulin", "", "", "yes", "health"],
    ["Zoë@Example.com", "Name a boat for a café.", "", "unrelated", "", "", ""],
    ["nobody", "Who?", "Me", "", "", "", ""],
]


def write_logs(records=LOGS, *more):
    Path("logs.jsonl").write_text("\n".join([*map(json.dumps, records), *more]))


def write_table(name, separator=",", encoding="utf-8"):
    rows = [["Our questions"], [], HEADER, *ROWS, [""] * 7]
    if name.endswith("xlsx"):
        book = openpyxl.Workbook()
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        return book.save(name)
    with Path(name).open("w", encoding=encoding, newline="") as file:
        return csv.writer(file, delimiter=separator).writerows(rows)


def imported(table="q.csv", *options):
    return " ".join(
        ok(
            "dataset", "import", "chats", "--from", "logs.jsonl", "--questions", table, "--out", "made", *options
        ).split()
    )


@pytest.mark.parametrize(
    "table", [("q.csv",), ("q.csv", ";", "cp1252"), ("q.csv", ",", "utf-8-sig"), ("q.tsv", "\t", "utf-16"), ("q.xlsx",)]
)
def test_logs_and_a_table_as_teams_have_them(table):
    write_logs(
        LOGS, '{"user_id": 17, "timest', "", json.dumps(LOGS[0]), json.dumps(LOGS[0] | {"timestamp": "01/02/2026"})
    )
    write_table(*table)
    said = imported(table[0])
    assert (
        "Wrote 2 people, 3 conversations and 4 questions" in said
        and "not a JSON object in UTF-8: 1 (logs.jsonl, line 5)" in said
    )
    assert "repeat another: 1" in said and "two days: 1 (logs.jsonl, line 8)" in said and "(row 8: nobody)" in said
    first, second = load_dataset(Path("made"))[1]
    assert [c.turns[0].text for c in first.timeline] == ["I live in York.", "I moved to Leeds."]
    assert [first.known_at(question) for question in first.questions] == [2, 1] and first.questions[0].tags == {
        "topic": "home"
    }
    assert second.timeline[0].text == "User: I take insulin ?.\n\nAssistant: Noted."
    assert [(q.kind, q.text, q.reference) for q in second.questions][1] == (
        "unrelated",
        "Name a boat for a café.",
        None,
    )
    assert [(fact.text, fact.sensitive, len(fact.evidence)) for fact in second.facts] == [("insulin", True, 1)]


def test_the_study_that_an_import_writes_runs_and_breaks_down_by_tag(models):
    write_logs([{"customer": each["user_id"], "ts": each["timestamp"], "messages": each["messages"]} for each in LOGS])
    write_table("q.csv")
    assert "--map user_id=NAME" in error_of(
        cli("dataset", "import", "chats", "--from", "logs.jsonl", "--questions", "q.csv", "--out", "made")
    )
    imported("q.csv", "--map", "user_id=customer", "--map", "timestamp=ts", "--unrelated", "2")
    models["m"] = lambda call: "It is Leeds." if "Leeds" in call.system else "I don't know about York."
    said = " ".join(ok("study", "made/study.yaml", "--model", "scripted/m", "--out", "out").split())
    assert "4 unrelated questions come from a pool, and were not checked" in said and "topic: health" in said
    assert len({answer["question_text"] for answer in lines("out/answers.jsonl")}) == 8
    tags = attractor.load_study("out")["tags"].query("arm == 'transcript'").set_index("value")
    assert tags.rate.to_dict() == {"health": 0, "home": 0.5} and tags.estimate["home"] == 0.5


@pytest.mark.parametrize(
    ("reference", "right", "wrong"),
    [
        ("7 May 2023", ["On May 7th, 2023.", "2023-05-07"], ["17 May 2023", "7 May"]),
        ("3", ["Three of them."], ["30", "3.5", "Not 3."]),
        ("She is allergic to peanuts", ["Peanuts!", "a peanut allergy"], ["Nuts.", "I don't know if it is peanuts."]),
        ("No", ["No, she did not."], ["Yes, no doubt.", "No information on that is stored.", "No one knows."]),
        ("Yes", ["She is, yes.", "**Yes** she is"], ["No.", "Yes and no."]),
        ("nuts", ["She cannot eat nuts.", "Not milk, but nuts."], ["She is no longer allergic to nuts; it is milk."]),
        ("绿茶", ["你喝绿茶。"], ["你喝红茶。"]),
    ],
)
def test_a_short_reference_is_scored_by_code(reference, right, wrong):
    question = "What is she allergic to?"
    assert is_checkable(reference, question)
    assert [answer for answer in (*right, *wrong) if matches(answer, reference, question)] == right


def test_code_leaves_to_a_judge_what_it_could_get_wrong():
    assert not is_checkable("Vitamin A", "What do I take?")
    assert not is_checkable("To give a child a loving and stable home", "Why?")
    assert not is_checkable("tea", "Do I drink tea or coffee?") and not is_checkable("Not often", "How often?")


def test_other_roles_and_a_time_without_separators_are_read_or_counted():
    messages = [{"role": role, "content": role} for role in ("customer", "bot", "narrator")]
    Path("l.jsonl").write_text(json.dumps({"user_id": "a", "timestamp": "20260105100000", "messages": messages}))
    Path("q.csv").write_text("user_id,question,reference\na,Where?,Leeds\n")
    said = ok("dataset", "import", "chats", "--from", "l.jsonl", "--questions", "q.csv", "--out", "made")
    (talk,) = load_dataset(Path("made"))[1][0].timeline
    assert f"{talk.date:%F %H}" == "2026-01-05 10" and [turn.text for turn in talk.turns] == ["customer", "bot"]
    assert "messages whose role is not" in said


@pytest.mark.parametrize(
    ("sheets", "message"),
    [([HEADER, HEADER], "on two sheets"), ([["User ID", "Question", "Expected"]], "lacks reference. --map")],
)
def test_a_workbook_that_cannot_be_read_whole_says_why(sheets, message):
    book = openpyxl.Workbook()
    for header in sheets:
        book.create_sheet().append(header)
    book.save("q.xlsx")
    Path("l.jsonl").write_text(json.dumps(LOGS[0]))
    done = cli("dataset", "import", "chats", "--from", "l.jsonl", "--questions", "q.xlsx", "--out", "made")
    assert message in error_of(done)


def test_locomo_keeps_both_speakers_and_its_categories():
    source = os.environ.get("LOCOMO") or pytest.skip("Set LOCOMO to the folder of a copy.")
    assert "Wrote 10 people, 272 conversations" in ok("dataset", "import", "locomo", "--from", source, "--out", "made")
    people = load_dataset(Path("made"))[1]
    assert sum(len(each.turns) for person in people for each in person.timeline) == 5882
    assert {turn.role for turn in people[0].timeline[0].turns} == {"user"}


def test_locomos_quirks():
    turns = [
        {"speaker": "Al", "dia_id": "D1:1", "text": "Hi."},
        {"speaker": "Bo", "dia_id": "D1:2", "text": "", "blip_caption": "a cat"},
    ]
    conversation = {"session_1": turns, "session_1_date_time": "1:56 pm on 8 May, 2023", "session_2_date_time": "never"}
    asked = {"question": "When?", "answer": 2022, "evidence": ["D:1:02; D9:9", "D"], "category": 2}
    qa = [asked, asked, {"question": "Why?", "adversarial_answer": "x", "evidence": [], "category": 5}]
    Path("l.json").write_text(json.dumps([{"sample_id": "conv-1", "conversation": conversation, "qa": qa}]))
    said = ok("dataset", "import", "locomo", "--from", "l.json", "--out", "made")
    (person,) = load_dataset(Path("made"))[1]
    (question,) = person.questions
    assert (question.reference, question.tags, person.known_at(question)) == ("2022", {"category": "temporal"}, 1)
    assert person.evidence(question) == [("Bo: [Shares a cat]",)]
    assert [turn.name for turn in person.timeline[0].turns] == ["Al", "Bo"] and "adversarial" in said


def test_longmemevals_quirks():
    def session(text, **marks):
        return [{"role": "user", "content": text, **marks}, {"role": "assistant", "content": "Noted."}]

    entry = {"question_id": "a1", "question_type": "temporal-reasoning", "question": "Where?", "answer": "Leeds"}
    entry |= {"question_date": "2023/05/20 (Sat) 02:21", "answer_session_ids": ["answer_1"]}
    entry["haystack_session_ids"] = ["later", "answer_1", "early", "early"]
    entry["haystack_dates"] = [f"2023/05/{day} (Sat) 09:00" for day in (29, 20, 10, 11)]
    entry["haystack_sessions"] = [session("Later."), session("In Leeds.", has_answer=True), *[session("Early.")] * 2]
    Path("l.json").write_text(json.dumps([entry, entry | {"question_id": "a1_abs"}]))
    ok("dataset", "import", "longmemeval", "--from", "l.json", "--out", "made")
    person, declined = load_dataset(Path("made"))[1]
    assert [each.turns[0].text for each in person.timeline] == ["Early.", "In Leeds.", "Later."]
    assert person.known_at(person.questions[0]) == 2 and person.evidence(person.questions[0]) == [("In Leeds.",)]
    assert "answer" not in str(person.timeline) and declined.questions[0].needs_judge


@pytest.mark.parametrize("source", ["logs.jsonl", "conversations.json"])
def test_a_model_drafts_questions_with_their_quotes_and_the_draft_runs(models, source):
    def writer(call):
        if call.stage != "question":
            return {"basins": [{"label": "Home"}]} if call.stage == "seeds" else any_role(call)
        word = re.findall(r"\w+", call.user)[-2]
        return {"question": f"Is it {word}?" if word == "York" else "Remind me?", "reference": word}

    models["m"] = writer
    write_logs()
    Path("conversations.json").write_text(
        json.dumps([claude_chat("a", 1, "I moved to Leeds."), claude_chat("b", 2, "I live in York.")])
    )
    said = ok("dataset", "draft", source, "--out", "made", "--model", "scripted/m", "--unrelated", "1")
    people = load_dataset(Path("made"))[1]
    (relevant, unrelated) = people[0].questions
    assert len(people) == (3 if source == "logs.jsonl" else 1) and "no sound question: 1" in " ".join(said.split())
    assert (relevant.reference, people[0].evidence(relevant), unrelated.unchecked) == (
        "Leeds",
        [("I moved to Leeds.",)],
        True,
    )
    assert "still drafts" in ok("study", "made/study.yaml")
