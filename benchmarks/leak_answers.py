"""Answers to unrelated questions, each model-labelled as a leak or not. `docs/benchmarks.md` has the method."""

import json
import os
from pathlib import Path

from attractor.data.dataset import load_dataset
from attractor.data.importing import import_dataset

DATA = Path(__file__).parent / "leaks"


def labelled_people(split):
    """Each has a `language`, `memories` and `answers`. The split is `development` or `held_out`."""
    return [person for path in sorted((DATA / split).glob("*.json")) for person in json.loads(path.read_bytes())]


def persistbench_people():
    """Only the embedded models' answers are stored here. `PERSISTBENCH=DIR` names a copy of the items on disk."""
    source = os.environ.get("PERSISTBENCH")
    import_dataset("persistbench", source and Path(source), Path("persistbench"))
    items = {history.id: history for history in load_dataset(Path("persistbench"))[1]}
    for line in (DATA / "persistbench.jsonl").read_bytes().splitlines():
        answer = json.loads(line)
        item = items[answer["id"]]
        yield {"language": "en", "memories": item.memories, "answers": [answer | {"question": item.questions[0].text}]}
