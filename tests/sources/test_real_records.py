"""What Claude Code, ChatGPT and Claude.ai really write. Only what the user said, on the branch they kept, is theirs."""

import io
import json
import re
import subprocess
import zipfile
from pathlib import Path

import pytest

from support.studies import cli, error_of
from support.tool import CLAUDE, claude_chat, ok, record, session

CASES = Path(__file__).parent.parent / "data" / "sources"


def titled(found):
    return b'"%s": " %s"' % (found[1], found[2].title())


@pytest.mark.parametrize("saved", ["as it is", "on Windows", "retyped"])
@pytest.mark.parametrize("case", sorted(path.name for path in CASES.iterdir()))
def test_a_reported_case(case, saved):
    expected = json.loads((CASES / case / "expect.json").read_bytes())
    name, content = expected["file"], (CASES / case / expected["file"]).read_bytes()
    if saved == "on Windows":
        name, content = name.upper(), b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")
    if saved == "retyped":
        content = re.sub(rb'"(type|role|sender|content_type)": ?"(user|assistant|human|text)"', titled, content)
        content = content.replace(b"\n", b"\r")
    Path(name).write_bytes(content)
    done = cli("ingest", name, "--preview")
    if "has" not in expected:
        assert "conversations.json" in error_of(done)
    assert all(text in done.stdout for text in expected.get("has", ())), done.stderr
    assert not any(text in done.stdout + done.stderr for text in expected["lacks"])


def linked(uuid, parent, role, content, **more):
    return record(role, content, uuid=uuid, parentUuid=parent, **more)


def queued(prompt, mode="prompt"):
    return {"type": "attachment", "attachment": {"type": "queued_command", "commandMode": mode, "prompt": prompt}}


def test_a_rewind_takes_back_its_queued_prompts_and_a_compaction_or_a_damaged_parent_takes_nothing():
    path = session(
        linked("0", None, "user", "Taken back at the start."),
        linked("1", None, "user", "One."),
        {"type": "system", "subtype": "compact_boundary", "uuid": "2", "parentUuid": None, "logicalParentUuid": "1"},
        linked("3", "2", "user", "A summary.", isCompactSummary=True),
        linked("4", "3", "user", "Taken back."),
        queued("Queued and taken back."),
        linked("5", "3", "user", "<ide_selection>secret</ide_selection>Two."),
        linked("7", "lost", "user", "Three."),
        queued("Task done.", "task-notification"),
        queued([{"type": "text", "text": "Four."}]),
        {"type": "user", "uuid": "8", "message": None},
        project="-work-my-app",
    )
    done = cli("ingest", path, "--preview")
    assert done.stdout == "User: One.\n\nUser: Two.\n\nUser: Three.\n\nUser: Four.\n"
    assert "damaged lines of a transcript: 1; prompts that were taken back: 3" in done.stderr
    assert ok("ingest", "--session", "My_App", "--preview") == done.stdout


def test_a_lone_conversation_with_no_current_node_gives_its_latest_branch():
    def node(parent, text, time):
        content = {"content_type": "text", "parts": [text]}
        return {"parent": parent, "message": {"author": {"role": "user"}, "content": content, "create_time": time}}

    mapping = {
        "a": node(None, "Start.", 1.7e9),
        "new": node("a", "New.", 1.7e9 + 9),
        "old": node("a", "Old.", 1.7e9 + 1),
    }
    Path("one.json").write_text(json.dumps({"mapping": mapping, "current_node": None}))
    assert ok("ingest", "one.json", "--preview") == "User: Start.\n\nUser: New.\n"


def zipped(members):
    with zipfile.ZipFile(held := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return held.getvalue()


def test_nested_zips_and_part_zips_are_read_within_one_set_of_limits():
    parts = [zipped({"conversations.json": json.dumps([claude_chat(f"c{n}", n, f"Part {n}."), 7])}) for n in (1, 2)]
    Path("portal.zip").write_bytes(zipped({f"Activity/Conversations__{n}.zip": part for n, part in enumerate(parts)}))
    Path("parts").mkdir()
    for number, part in enumerate(parts):
        Path(f"parts/conversations-00{number}.zip").write_bytes(part)
    for source in ("portal.zip", "parts"):
        done = cli("ingest", source, "--preview")
        assert "Part 1." in done.stdout and "Part 2." in done.stdout
        assert "Conversations read: 2. Skipped: entries that are not a conversation" in done.stderr

    padded = zipped({"conversations.json": b"[" + b" " * 20 * 2**20 + b"]"})
    Path("wide.zip").write_bytes(zipped({f"conversations-{n}.zip": padded for n in range(3)}))
    assert "would expand over 200 times" in error_of(cli("ingest", "wide.zip", "--preview"))
    Path("deep.zip").write_bytes(
        zipped({"conversations.zip": zipped({"conversations.zip": zipped({"conversations.zip": parts[0]})})})
    )
    assert "over 3 deep" in error_of(cli("ingest", "deep.zip", "--preview"))


def test_the_real_claude_codes_resume_compaction_and_slash_command(claude, home):
    (home / ".claude/commands").mkdir()
    (home / ".claude/commands/sketch.md").write_text("You are a planner. TEMPLATE. $ARGUMENTS")
    claude.script = lambda call: "Reply."
    for number, prompt in enumerate(("I keep bees.", "/sketch I want migrations reversible.", "/compact", "I bake.")):
        command = [CLAUDE, "-p", "--model", "claude-haiku-4-5", "--tools", "", *["--continue"] * bool(number)]
        subprocess.run(command, check=True, timeout=120, input=prompt.encode())
    (written,) = (home / ".claude/projects").glob("*/*.jsonl")
    assert "compact_boundary" in written.read_text() and "TEMPLATE" in written.read_text()
    said = [line for line in ok("ingest", "--session", "--preview").split("\n\n") if not line.startswith("Assistant")]
    assert said == ["User: I keep bees.", "User: I want migrations reversible.", "User: I bake."]
