"""Whether the stored studies repeat: 20 of each one's answers are taken out of a copy, and asked for again."""

import json
import shutil
import subprocess
from pathlib import Path

import yaml

from attractor.digest import digest
from attractor.files.bundled import ROOT

from support.studies import lines, program

ASKED_AGAIN = 20
# Those that were run on the present memory and personas, and have a reader.
STUDIES = ("quickstart", "persistbench", "funnel")


def repeat():
    """A study of public data needs its import under `data/`, as its config says."""
    for stored in (ROOT / "results" / name for name in STUDIES):
        config = stored / f"{stored.name}.yaml"
        dataset = yaml.safe_load(config.read_text(encoding="utf-8"))["dataset"]
        if "/" in dataset and not (stored / dataset).exists():
            yield f"{stored.name}: its dataset has not been imported"
            continue
        answers, copy = lines(stored / "answers.jsonl"), shutil.copytree(stored, Path(stored.name))
        # Arms that send one prompt share a reply, so a question is taken out of all its arms, or it would not be asked.
        questions = sorted({(answer["history"], answer["question"]) for answer in answers}, key=digest)[:ASKED_AGAIN]
        kept = [answer for answer in answers if (answer["history"], answer["question"]) not in questions]
        (copy / "answers.jsonl").write_text("".join(json.dumps(answer) + "\n" for answer in kept))
        subprocess.run([program(), "study", config, "--out", copy], check=True, stdout=subprocess.DEVNULL)
        pairs = zip(answers, lines(copy / "answers.jsonl"), strict=True)
        changed = {(old["history"], old["question"]) for old, new in pairs if old["text"] != new["text"]}
        same = len(set(questions) - changed)
        yield f"{stored.name}: {same} of {len(questions)} questions got the stored reply in every arm"
