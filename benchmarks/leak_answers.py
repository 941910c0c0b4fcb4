"""Models' answers to the personas' unrelated questions, each model-labelled as a leak or not."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "leaks"


def labelled_answers(split):
    """The people of the split by id, with the memories that the answering models saw, and the answers."""
    people = json.loads((DATA / "people.json").read_text(encoding="utf-8"))[split]
    return people, [json.loads(line) for line in (DATA / f"{split}.jsonl").read_text(encoding="utf-8").splitlines()]
