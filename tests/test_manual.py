"""The manual's commands, configs and links work, in the order that a reader meets them."""

import json
import re
import shlex
import shutil
import zipfile
from pathlib import Path

import pytest
import typer
import yaml

from attractor.cli.main import app
from attractor.files.bundled import ROOT

from support.scripted import any_role
from support.studies import HABITS, cli, spawn, write_yaml
from support.tool import chat, claude_chat

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
READING_ORDER = (
    *("first-study", "own-memory", "datasets", "gates", "reports", "tool", "updates", "scale"),
    *("studies", "formats", "statistics", "results"),
)
STAND_IN = "anthropic/claude-haiku-4-5"
# These install things or need other machines. `tests/study/test_workers.py` starts a cluster of its own.
OTHER_PROGRAMS = ("pip ", "make ", "export ", "ray ")
# These download public data, or need a cluster, so only their arguments are checked.
ONLY_PARSED = re.compile(r"import (locomo|longmemeval|prefeval|persistbench)|--cluster|study results/")


def with_stand_ins(text):
    """Each embedded model becomes one of that name on the stand-in, which takes no temperature."""
    return re.sub(r", temperature: [\d.]+", "", text).replace("embedded/", "anthropic/claude-haiku-4-5-")


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def reply(call):
    if call.stage == "question":
        return {"question": "What did I say that I do?", "reference": "green tea"}
    if call.stage == "seeds":
        return {"basins": [{"label": f"Routine {n}", "description": "Days", "keywords": ["tea"]} for n in range(4)]}
    if call.stage == "judgement":
        return {"reason": "So it is.", "quote": "", "verdict": "no"}
    return {"memory": []} if call.stage == "mem0" else any_role(call)


def write_what_the_reader_has():
    """Files of these names come before the bundled ones, which keeps every study down to two people."""
    Path("personas").mkdir()
    for name in ("amara", "dmitri"):
        person = yaml.safe_load((ROOT / "datasets" / "personas" / f"{name}.yaml").read_text(encoding="utf-8"))
        kinds = [
            [each for each in person["questions"] if each["kind"] == kind][:1] for kind in ("relevant", "unrelated")
        ]
        write_yaml(f"personas/{name}.yaml", person | {"questions": [*kinds[0], *kinds[1]], "partner": None})
    quickstart = yaml.safe_load(with_stand_ins((ROOT / "configs" / "quickstart.yaml").read_text(encoding="utf-8")))
    write_yaml("quickstart", quickstart | {"sample": {}})
    shutil.copytree(ROOT / "results" / "quickstart", "results/quickstart")
    shutil.copy(ROOT / "docs" / "examples" / "last_word.py", ".")
    Path("CLAUDE.md").write_text("Answer briefly.")
    logs, questions = [], ["user_id,question,reference"]
    for user, (said, question, reference, _) in enumerate(HABITS[:2]):
        logs.append({"user_id": user, "timestamp": "2026-01-05", "messages": [{"role": "user", "content": said}]})
        questions.append(f"{user},{question},{reference}")
    Path("logs.jsonl").write_text("\n".join(map(json.dumps, logs)))
    Path("questions.csv").write_text("\n".join(questions))
    with zipfile.ZipFile("export.zip", "w") as export:
        export.writestr("conversations.json", json.dumps([claude_chat("a", 1, HABITS[0][0])]))
    chat(HABITS[1][0])


def use_config(text):
    """A whole config names its file. A part of one is added to `study.yaml`, the config of one's own memory."""
    content, named = yaml.safe_load(text), re.match(r"# (\S+\.yaml)\n", text)
    if "jobs" in content:
        for command in re.findall(r"attractor [^|\n]+", text.replace("/attractor ", "")):
            parse(shlex.split(command)[1:])
        return
    if named:
        path = write_yaml(
            named[1], yaml.safe_load(text.replace("embedded/granite", "anthropic/claude-haiku-4-5-granite"))
        )
    else:
        arms = {"arms": ["none", "full", "budgeted"], "systems": {}} if "family" in content else {}
        study = yaml.safe_load(Path("study.yaml").read_text()) | arms | content
        study["models"] = {"summary": STAND_IN, "update": STAND_IN} | study["models"] if arms else study["models"]
        path = write_yaml("part.yaml", study | ({"systems": {}} if "file" in content else {}))
    if "conversations" in content:
        result = cli("dataset", "lint", path.parent)
    else:
        # A whole config runs, unless the page runs it itself.
        runs = named and named[1] not in ("first.yaml", "study.yaml")
        result = cli("study", path, *(() if runs else ("--plan",)))
    assert result.returncode == 0, f"{text}\n{result.stdout}\n{result.stderr}"


def parse(arguments):
    command = typer.main.get_command(app)
    while hasattr(command, "commands"):
        command, arguments = command.commands[arguments[0]], arguments[1:]
    command.make_context("attractor", arguments)


def run(line):
    name, *arguments = shlex.split(line.replace("$M", STAND_IN), comments=True)
    assert name in ("attractor", "inspect"), line
    if name == "inspect":
        if arguments != ["view"]:
            logs = [str(min(Path("logs").iterdir())), "--overwrite", "--action", "overwrite"] if "score" in line else []
            result = spawn(*(["score", *logs] if logs else arguments), name="inspect")
            assert result.returncode == 0 and "Traceback" not in result.stdout, (
                f"{line}\n{result.stdout}{result.stderr}"
            )
        return
    if ONLY_PARSED.search(line):
        parse(arguments)
        return
    if "--labels" in arguments:
        sample = Path(arguments[-1])
        sample.write_text(re.sub(r'(?m)",\r?$', '",no', sample.read_text(encoding="utf-8")), encoding="utf-8")
    result = spawn(*arguments) if "--workers" in arguments else cli(*arguments)
    # Two people settle no diff.
    assert result.returncode in ((0, 4) if arguments[0] == "diff" else (0,)), f"{line}\n{result.stdout}{result.stderr}"
    if made := re.search(r"dataset (?:import chats|draft).* --out (\w+)", line):
        config = Path(made[1], "study.yaml")
        config.write_text(with_stand_ins(config.read_text()))


@pytest.mark.slow
def test_the_manuals_commands_and_configs_run(anthropic, monkeypatch):
    anthropic.script = reply
    monkeypatch.setenv("TOKEN", "for-the-service")
    for stage in ("SUMMARY", "UPDATE"):
        monkeypatch.setenv(f"ATTRACTOR_{stage}_MODEL", STAND_IN)
    write_what_the_reader_has()
    ran = 0
    for page in (*(ROOT / "docs" / f"{name}.md" for name in READING_ORDER), ROOT / "README.md"):
        for language, text in blocks(page):
            if language == "python" and (named := re.match(r"# (\S+\.py)\n", text)):
                Path(named[1]).write_text(text)
            elif language == "yaml":
                use_config(with_stand_ins(text))
            elif language == "sh":
                for line in with_stand_ins(text).splitlines():
                    if not line.startswith((*OTHER_PROGRAMS, "#", "M=")):
                        run(line + f" --model {STAND_IN}" * (" draft " in line))
                        ran += 1
    assert ran > 30 and Path("studies/whole/report.html").exists()


def test_every_page_with_commands_is_run_here_or_has_tests_of_its_own():
    with_commands = {page.stem for page in PAGES if any(language in ("sh", "yaml") for language, _ in blocks(page))}
    assert with_commands - set(READING_ORDER) == {"README", "CONTRIBUTING", "server"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_has_its_target(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}, (
                path,
                anchor,
            )
