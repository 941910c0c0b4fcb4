"""Driving the daily tool, and looking at its files."""

import json
import shutil
import sys
import time
from pathlib import Path

from support.studies import cli

CLAUDE = Path(sys.prefix) / "claude" / "node_modules" / ".bin" / "claude"
ORIGINAL = Path(__file__).parent.parent / "data" / "original"
SEEDS = [{"label": "Bees", "description": "Hive checks", "keywords": ["varroa"]}, {"label": "Bread"}]


def folder():
    return Path.home() / ".attractor"


def ok(*args):
    result = cli(*args)
    assert result.returncode == 0, result.stderr
    return result.stdout


def seed(*options):
    Path("seeds.json").write_text(json.dumps(SEEDS))
    return ok("seed", "seeds.json", *options)


def chat(*said, name="chat.txt"):
    Path(name).write_text("\n\n".join(f"User: {text}\n\nAssistant: Noted." for text in said), encoding="utf-8")
    return name


def shown():
    return json.loads(ok("show", "--json"))


def notes():
    return [note["text"] for note in shown()["notes"]]


def exported():
    return json.loads((folder() / "state.json").read_bytes())


def logged():
    log = folder() / "runs.jsonl"
    return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []


def copy_original():
    folder().mkdir()
    for name in ("state.json", "runs.jsonl"):
        shutil.copy(ORIGINAL / name, folder())


def session(*records, project="-work-hives", name="0a1b2c3d-4e5f"):
    path = Path.home() / ".claude" / "projects" / project / f"{name}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        file.writelines(json.dumps(record) + "\n" for record in records)
    return path


def record(role, content, **more):
    return {
        "type": role,
        "timestamp": "2026-02-03T04:05:06.000Z",
        "message": {"role": role, "content": content},
        **more,
    }


def claude_chat(name, day, *said):
    messages = [{"uuid": f"{name}{i}", "sender": "human", "text": text} for i, text in enumerate(said)]
    return {"uuid": name, "created_at": f"2024-05-{day:02}T10:00:00Z", "chat_messages": messages}


def eventually(condition):
    for _ in range(900):
        if condition():
            return True
        time.sleep(0.1)
    return False
