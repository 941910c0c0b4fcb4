import json
import os
import zipfile
from pathlib import Path

import pytest

from attractor.sources import exports

from support.studies import cli, error_of, spawn
from support.tool import claude_chat, ok, record, session

CLEAN = "User: No, always tabs.\n\nAssistant: Fine.\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "My chat, Monday\n\nUSER : No, always tabs.\nassistant:Fine.\n\n\n",
        "\x1b[32mUser: No, always tabs.\x1b[0m\nAI: Fine.",
        "No, always tabs.\nAssistant: Fine.",
        "**Human:** No, always tabs.\n**Claude:** Fine.",
        "User: <user_memory>\nUser: old\n</user_memory>No, always tabs.\nAssistant: Fine.",
    ],
)
def test_text_as_people_save_it(text):
    Path("c.txt").write_bytes(text.encode())
    assert ok("ingest", "c.txt", "--preview") == CLEAN


def test_standard_input_with_no_speakers_is_the_users(home):
    assert spawn("ingest", "-", "--preview", input="I like \x1b[2Jtabs.").stdout == "User: I like \ufffd[2Jtabs.\n"
    assert not list(home.iterdir())


def test_a_session_keeps_only_what_was_said():
    path = session(
        record("user", "No, always tabs.<system-reminder>x</system-reminder>", uuid="1"),
        record("user", "No, always tabs.", uuid="1"),
        {"type": "summary", "summary": "x"},
        *(record("user", "x", **{flag: True}) for flag in ("isMeta", "isCompactSummary", "isSidechain")),
        record("user", "x", origin={"kind": "hook"}),
        record("user", "<command-name>/clear</command-name>"),
        record("user", "<local-command-stdout>x</local-command-stdout>"),
        record("assistant", [{"type": "thinking", "thinking": "x"}]),
        record("user", [{"type": "tool_result", "content": "x"}]),
        record("assistant", [{"type": "text", "text": "Fine."}]),
    )
    path.write_text(path.read_text() + '{"type": "user", "mess')
    os.utime(session(record("user", "Older."), project="-work-bread", name="ffff"), (1, 1))
    assert ok("ingest", "--session", "--preview") == ok("ingest", path, "--preview") == CLEAN
    assert ok("ingest", "--session", "BREAD", "--preview") == "User: Older.\n"
    assert [(s["project"], s["messages"]) for s in json.loads(ok("sessions", "--json"))] == [
        ("-work-hives", 2),
        ("-work-bread", 1),
    ]
    assert "0a1b2c3d" in ok("sessions", "hives") and "ffff" not in ok("sessions", "hives")


def node(parent, role, text, kind="text", **metadata):
    content = {"content_type": kind, "parts": [text, {"image": 1}]}
    return {"parent": parent, "message": {"author": {"role": role}, "content": content, "metadata": metadata}}


CHATGPT = {
    "id": "g",
    "create_time": 1700000000.5,
    "current_node": "f",
    "mapping": {
        "f": node("e", "assistant", "Fine."),
        "a": {"parent": None, "message": None},
        "b": node("a", "user", "x", is_visually_hidden_from_conversation=True),
        "edited": node("b", "user", "x"),
        "c": node("b", "user", "No, always tabs.", "multimodal_text"),
        "d": node("c", "assistant", "x", "thoughts"),
        "e": node("d", "tool", "x"),
    },
}
CLAUDE = {
    "uuid": "c",
    "created_at": "2024-05-01T10:00:00Z",
    "chat_messages": [
        {"uuid": "1", "sender": "human", "text": "No, always tabs.", "content": [], "parent_message_uuid": "0"},
        {"uuid": "2", "sender": "assistant", "text": "x", "parent_message_uuid": "1"},
        {
            **{"uuid": "3", "sender": "assistant", "text": "x", "parent_message_uuid": "1"},
            "content": [{"type": "thinking", "thinking": "x"}, {"type": "text", "text": "Fine."}],
        },
    ],
}


@pytest.mark.parametrize("chat", [CHATGPT, CLAUDE])
def test_an_export_gives_the_branch_that_was_shown(chat):
    Path("export").mkdir()
    Path("export/conversations.json").write_text(json.dumps([chat]), encoding="utf-8-sig")
    assert ok("ingest", "export/conversations.json", "--preview") == ok("ingest", "export", "--preview") == CLEAN


def test_an_emoji_cut_in_half_does_not_stop_an_export():
    Path("e.json").write_text(json.dumps([claude_chat("a", 1, "Cut \ud83d here 🙂")]))
    assert ok("ingest", "e.json", "--preview").endswith(" here 🙂\n")


def test_a_zip_in_parts_is_read_oldest_first():
    with zipfile.ZipFile("e.zip", "w") as archive:
        archive.writestr("x/conversations-000.json", json.dumps([claude_chat("b", 9, "Second."), claude_chat("e", 1)]))
        archive.writestr("x/conversations-001.json", json.dumps([claude_chat("a", 2, "First.")]))
    assert ok("ingest", "e.zip", "--preview") == "--- 2024-05-02 a\nUser: First.\n--- 2024-05-09 b\nUser: Second.\n"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("c.txt", "User: é".encode("cp1252"), "not UTF-8"),
        ("c.txt", b" \n", "nothing that the user said"),
        ("c.jsonl", b"broken\nlines\n", "none of its lines is JSON"),
        ("c.txt", b'[{"chat_messages": []}]', "holds JSON"),
        ("c.txt", b"<!DOCTYPE html><p>Hi", "is a web page"),
        ("c.json", b'[{"uuid": "a", "chat_mess', "not complete JSON"),
        ("c.json", b'[{"label": "Bees"}]', "not a conversation of ChatGPT or Claude.ai: 1"),
        ("c.json", b"{}", "not a conversation of ChatGPT or Claude.ai: 1"),
        pytest.param("c.json", b"[" * 10**6, "nested over the limit", id="nesting"),
        pytest.param("c.txt", b"a" * (20 * 2**20 + 1), "over the limit of 20 MB", id="size"),
        ("c.zip", b"no", "not a readable zip"),
    ],
)
def test_bad_input_is_named(name, content, message):
    Path(name).write_bytes(content)
    assert message in error_of(cli("ingest", name, "--preview"))


def test_a_zip_that_expands_too_far_is_refused_unread(monkeypatch):
    with zipfile.ZipFile("e.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("conversations.json", b" " * 60 * 2**20)
    assert "would expand over 200 times" in error_of(cli("ingest", "e.zip", "--preview"))
    monkeypatch.setattr(exports, "MAX_FILE_BYTES", 50 * 2**20)
    assert "over the limit of 50 MB" in error_of(cli("ingest", "e.zip", "--preview"))
