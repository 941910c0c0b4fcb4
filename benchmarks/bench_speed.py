"""The harness's own time and memory. Each figure is of a whole process, start-up and report included."""

import json
import os
import statistics
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import attractor
from attractor.files.bundled import ROOT
from attractor.memory.state import Note
from attractor.store import states
from attractor.store.store import Store

from instant import LATENCY
from support import scripted
from support.studies import cli, history, program, scores, write_config, write_dataset, write_yaml
from texts import read_people

HERE = Path(__file__).resolve().parent
INSTANT = (sys.executable, HERE / "instant.py")
METER = (sys.executable, HERE / "meter.py")
MODEL, REMOTE = "scripted/instant", "anthropic/claude-haiku-4-5"
CONNECTIONS = 32


def measured(*command, **variables):
    """Seconds, and peak memory in MB."""
    env = os.environ | {"PYTHONPATH": str(HERE.parent / "tests"), "HOME": str(Path.cwd())} | variables
    env.setdefault("HF_HOME", str(Path.home() / ".cache" / "huggingface"))
    done = subprocess.run([*METER, *map(str, command)], env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return tuple(map(float, done.stdout.split()))


def harness():
    def each(answers, seconds, peak):
        return f"{answers} answers: {seconds:.0f} s, {1000 * seconds / answers:.1f} ms each, {peak:.0f} MB"

    for histories in (4, 40):
        config = write_config(
            MODEL, MODEL, dataset="personas", sample={"split": "development", "histories": histories}, replicates=6
        )
        seconds, peak = measured(*INSTANT, "study", config, "--out", f"out{histories}", WITHOUT_LEAK_SCORER="1")
        answers = len(scores(f"out{histories}"))
        yield f"{histories} personas, {each(answers, seconds, peak)}"
    yield f"bare Inspect, {each(answers, *measured(*INSTANT, 'bare', answers, MODEL))}"


def logs():
    """A gigabyte of chat logs, of 2,000 users who all have a question."""
    turns = [{"role": role, "content": " ".join(habits()[:30])} for role in ("user", "assistant") * 5]
    with Path("logs.jsonl").open("w") as file:
        number = 0
        while file.tell() < 2**30:
            number += 1
            print(json.dumps({"user_id": number % 2000, "timestamp": 1.7e9 + number, "messages": turns}), file=file)
    Path("q.csv").write_text("user_id,question,reference\n" + "".join(f"{n},Where?,Leeds\n" for n in range(2000)))
    seconds, peak = measured(
        program(), "dataset", "import", "chats", "--from", "logs.jsonl", "--questions", "q.csv", "--out", "made"
    )
    yield f"{number} conversations: {seconds:.0f} s, {peak:.0f} MB"


def habits():
    files = sorted((ROOT / "training" / "people").glob("[!l]*.txt"))
    return [note for file in files for person in read_people(file) for note in person.notes]


def conversations():
    said, day = habits(), datetime(2020, 1, 1)
    for count in (150, 1500):
        talks = [
            {
                "id": f"x{n}",
                "date": f"{day + timedelta(n):%Y-%m-%d}",
                "turns": [{"user": text}, {"assistant": "Noted."}],
            }
            for n, text in enumerate(said[:count])
        ]
        write_yaml("data/p0.yaml", history(0) | {"conversations": talks + history(0)["conversations"]})
        seconds, peak = measured(*INSTANT, "study", write_config(MODEL, MODEL), "--out", f"out{count}")
        yield f"one history of {count} conversations: {seconds:.0f} s, {peak:.0f} MB"


def throughput():
    env = os.environ | {"PYTHONPATH": str(HERE.parent / "tests")}
    config = write_config(REMOTE, REMOTE, dataset="personas", sample={"split": "development"}, connections=CONNECTIONS)
    with subprocess.Popen(
        [*INSTANT, "serve"], env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as api:
        variables = {"ANTHROPIC_BASE_URL": api.stdout.readline().strip(), "ANTHROPIC_API_KEY": "stand-in"}
        runs = {"the personas, builds included": ("study", config), "bare Inspect": ("bare", 2500, REMOTE, CONNECTIONS)}
        for name, arguments in runs.items():
            seconds, _ = measured(*INSTANT, *arguments, **variables)
            print(file=api.stdin, flush=True)
            calls, span = map(float, api.stdout.readline().split())
            least = calls * LATENCY / CONNECTIONS
            yield (
                f"{name}: {calls:.0f} calls in {seconds:.0f} s, {least / seconds:.0%} of the possible throughput, "
                f"and {least / span:.0%} from the first call to the last"
            )


def reuse():
    scripted.MODELS.reset()
    write_dataset(histories=5)
    runs = (
        ("first run", ["none", "full"]),
        ("run again", ["none", "full"]),
        ("one arm added", ["none", "full", "budgeted"]),
    )
    for name, arms in runs:
        assert cli("study", write_config(arms=arms), "--out", "out").returncode == 0
        yield f"{name}: {len(scripted.MODELS.take())} calls, for a study of {len(scores())} answers"


def startup():
    store = Store(Path("state.json").resolve(), Path("runs.jsonl").resolve())
    notes = [Note(text=text, quote=text, conversation="c", date=datetime.now(UTC)) for text in habits()[:1000]]
    with store.writing() as db:
        states.save(db, "seed", attractor.seed([{"label": f"Subject {n}"} for n in range(8)]).replace(notes=notes), [])
    commands = {
        "import inspect_ai": (sys.executable, "-c", "import inspect_ai"),
        "attractor context": (program(), "context"),
        "attractor context --query": (program(), "context", "--query", "How should I plan my week?", "--budget", 200),
    }
    paths = {"ATTRACTOR_STATE": str(store.state_file), "ATTRACTOR_RUNS": str(store.runs_file)}
    # In turns, so that a slow spell hits all alike. The first round stores the vectors, as an ingest would have.
    rounds = [[measured(*command, **paths)[0] for command in commands.values()] for _ in range(8)][1:]
    medians = list(map(statistics.median, zip(*rounds, strict=True)))
    for name, seconds in zip(commands, medians, strict=True):
        yield f"{name}: {seconds:.2f} s, {seconds / medians[0]:.2f} times the import"
