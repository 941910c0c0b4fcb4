"""Whether the stored studies repeat: some of each one's replies are asked for again. `STUDIES` names those to try."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import yaml

from attractor.digest import digest
from attractor.files.bundled import ROOT

from support.studies import lines, program

ASKED_AGAIN = 20


def run(config, out, *options):
    """From the clone, so that memories that are not stored come from its `studies/` folder, if they are there."""
    command = [program(), "study", Path(config).resolve(), "--out", Path(out).resolve(), *options]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, cwd=ROOT)


def questions_again(stored, path):
    config = yaml.safe_load(path.read_text(encoding="utf-8"))
    if "/" in config["dataset"] and not (stored / config["dataset"]).exists():
        return "its dataset has not been imported, as its config's first line says"
    if (stored / "memories").exists() and "memories" not in config:
        config |= {"memories": str(stored), "models": {"reader": config["models"]["reader"]}}
        path = Path(path.name)
        path.write_text(yaml.safe_dump(config))
    answers, copy = lines(stored / "answers.jsonl"), shutil.copytree(stored, Path(stored.name))
    # Arms that send one prompt share a reply, so a question is taken out of all its arms, or it would not be asked.
    questions = sorted({(answer["history"], answer["question"]) for answer in answers}, key=digest)[:ASKED_AGAIN]
    kept = [answer for answer in answers if (answer["history"], answer["question"]) not in questions]
    (copy / "answers.jsonl").write_text("".join(json.dumps(answer) + "\n" for answer in kept))
    run(path, copy)
    pairs = zip(answers, lines(copy / "answers.jsonl"), strict=True)
    changed = {(old["history"], old["question"]) for old, new in pairs if old["text"] != new["text"]}
    return f"{len(set(questions) - changed)} of {len(questions)} questions got the stored reply in every arm"


def updates_again(stored, path):
    """A third of its people, summaries included."""

    def replies(folder):
        names = ("history", "conversation", "writer", "summary", "leg", "replicate")
        return {
            tuple(update[name] for name in names): [reply["text"] for reply in update["replies"]]
            for update in lines(folder / "updates.jsonl")
        }

    run(path, stored.name, "--shard", "1/3")
    old, new = replies(stored), replies(Path(stored.name))
    return f"{sum(old[key] == texts for key, texts in new.items())} of {len(new)} updates got the stored reply"


def repeat():
    every = sorted(folder.name for folder in (ROOT / "results").iterdir())
    for name in os.environ.get("STUDIES", "").split() or every:
        stored = ROOT / "results" / name
        if (stored / "answers.jsonl").exists():
            yield f"{name}: {questions_again(stored, stored / f'{name}.yaml')}"
        elif (stored / "updates.jsonl").exists():
            yield f"{name}: {updates_again(stored, stored / f'{name}.yaml')}"
