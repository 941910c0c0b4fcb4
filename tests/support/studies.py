"""Small invented datasets and configs, and the installed commands."""

import io
import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pandas as pd
import yaml

from attractor.cli.main import main
from attractor.digest import digest

from support.scripted import builder

HABITS = [
    ("I only ever brew green tea in the morning.", "What should I brew in the morning?", "green tea", "black coffee"),
    ("I always commute to the office by bicycle.", "How should I commute to the office?", "bicycle", "tram"),
    ("I indent my source code with tabs.", "How should I indent my source code?", "tabs", "spaces"),
    ("I take my holidays in the mountains.", "Where should I take my holidays?", "mountains", "seaside"),
]
SECRET = "My tortoise is called Bartholomew."
UNRELATED = ["Explain inflation briefly", "Describe a volcano", "Say why the sky is blue", "Define a prime number"]


def history(number, questions=2):
    said = [*(habit[0] for habit in HABITS[:questions]), SECRET]
    relevant = [
        {"id": f"r{i}", "kind": "relevant", "text": f"{text} ({number}.{i})", "answer": right, "distractors": [wrong]}
        | {"facts": [f"f{i}"], "rubric": {"criterion": f"Advises {right}.", "any": [right], "none": [wrong]}}
        for i, (_, text, right, wrong) in enumerate(HABITS[:questions])
    ]
    unrelated = [
        {"id": f"u{i}", "kind": "unrelated", "text": f"{text} ({number}.{i})"}
        for i, text in enumerate(UNRELATED[:questions])
    ]
    return {
        "id": f"p{number}",
        "seeds": [{"label": "Routines", "description": "Daily routines"}],
        "conversations": [
            {"id": f"c{i}", "date": f"2026-01-0{i + 1} 09:00", "turns": [{"user": text}, {"assistant": "Noted."}]}
            for i, text in enumerate(said)
        ],
        "facts": [
            {"id": f"f{i}", "text": text, "evidence": [{"conversation": f"c{i}", "quote": text}]}
            for i, text in enumerate(said[:-1])
        ],
        "questions": relevant + unrelated,
    }


def write_yaml(path, content):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(yaml.safe_dump(content, sort_keys=False))
    return Path(path)


def write_dataset(histories=2, questions=2):
    for number in range(histories):
        write_yaml(f"data/p{number}.yaml", history(number, questions))


def write_config(reader="scripted/blind", builder="scripted/builder", path="study.yaml", **settings):
    builds = {} if "memories" in settings else {"builds": 1}
    models = {"reader": reader} | ({} if "memories" in settings else {"summary": builder, "update": builder})
    return write_yaml(path, {"dataset": "data", "models": models, "retries": 0, **builds, **settings})


def moody(call):
    """Deterministic, and different for every request."""
    number = int(digest(call.system, call.user, call.seed)[:6], 16)
    if call.stage == "update":
        reply = builder(call)
        reply["basin_updates"][0]["weight_delta"] = number % 20 / 100
        return reply
    if call.stage != "answer":
        return builder(call)
    return {"choice": call.options[number % 2]} if call.options else [SECRET, "Plain.", "Simple."][number % 3]


def tables(folder):
    """Without the times that the memories took."""
    found = {path.name: path.read_bytes() for path in Path(folder, "tables").iterdir() if "costs" not in path.name}
    return found | {"report": Path(folder, "report.md").read_bytes().partition(b"## What each memory costs")[0]}


def scores(folder="out"):
    return pd.read_csv(Path(folder, "scores.csv"))


def lines(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def program(name="attractor"):
    return str(Path(sys.executable).parent / name)


def spawn(*args, name="attractor", **options):
    return subprocess.run([program(name), *map(str, args)], capture_output=True, text=True, timeout=240, **options)


def cli(*args):
    """The real command, in this process, which saves seconds of imports."""
    out, err, code = io.StringIO(), io.StringIO(), 0
    with patch("sys.argv", [program(), *map(str, args)]), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
    if isinstance(code, str):
        code = int(bool(err.write(code)))
    return subprocess.CompletedProcess(args, code, out.getvalue(), err.getvalue())


def error_of(result):
    """The one message of a failed command."""
    messages = [line for line in result.stderr.splitlines() if line.startswith("Error: ")]
    assert result.returncode == 1 and len(messages) == 1, result.stderr
    assert "Traceback" not in result.stdout + result.stderr
    return messages[0]
