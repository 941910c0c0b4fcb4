"""LoCoMo: long conversations between two people, with questions about both."""

import json
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from attractor.data.dataset import DatasetInfo
from attractor.data.public import public_file
from attractor.data.tally import Tally
from attractor.data.writing import history_id
from attractor.errors import AttractorError

INFO = DatasetInfo(
    description="LoCoMo's pairs of speakers, without its adversarial questions.",
    credit="Conversations and questions are from LoCoMo (Maharana et al., arXiv 2402.17753), under CC BY-NC 4.0.",
)

# The file has only numbers. These are the names that papers commonly give them.
_CATEGORIES = {1: "multi-hop", 2: "temporal", 3: "inference", 4: "single-hop"}


def histories(source: Path | None, tally: Tally) -> Iterator[dict[str, Any]]:
    path = public_file("locomo", "locomo10.json", source)
    try:
        for sample in json.loads(path.read_bytes()):
            yield _history(sample, tally)
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise AttractorError(f"{path} is not LoCoMo's file ({type(error).__name__}: {error}).") from error


def _history(sample: dict[str, Any], tally: Tally) -> dict[str, Any]:
    conversations, quotes, dates = [], {}, []
    # Some dates have no session, so the sessions lead.
    for name, session in sample["conversation"].items():
        if not re.fullmatch(r"session_\d+", name):
            continue
        dates.append(datetime.strptime(sample["conversation"][f"{name}_date_time"], "%I:%M %p on %d %B, %Y"))
        turns = []
        for turn in session:
            text = turn["text"].strip() + (f" [Shares {turn['blip_caption']}]" if turn.get("blip_caption") else "")
            text = text.strip()
            turns.append({"user": text, "name": turn["speaker"]})
            quotes[turn["dia_id"]] = {"conversation": name, "quote": f"{turn['speaker']}: {text}"}
        conversations.append({"id": name, "date": dates[-1].isoformat(), "turns": turns})

    questions: dict[str, dict[str, Any]] = {}
    facts: dict[str, dict[str, Any]] = {}
    for number, entry in enumerate(sample["qa"], 1):
        if entry["category"] not in _CATEGORIES:
            tally.leave_out("adversarial questions, which saying nothing would answer")
            continue
        if entry["question"] in questions:
            tally.leave_out("questions that repeat another")
            continue
        # Ids come joined by spaces or semicolons, with stray colons or zeros, or naming no turn.
        named = [
            f"D{int(session)}:{int(turn)}"
            for session, turn in re.findall(r"D:?(\d+):(\d+)", " ".join(entry["evidence"]))
        ]
        evidence = {name.replace(":", "-"): quotes[name] for name in named if name in quotes}
        facts |= {
            name: {"id": name, "text": quote["quote"], "evidence": [dict(quote)]} for name, quote in evidence.items()
        }
        questions[entry["question"]] = {
            "id": f"q{number}",
            "kind": "relevant",
            "text": entry["question"],
            "cutoff": (max(dates) + timedelta(days=1)).isoformat(),
            "reference": str(entry["answer"]),
            "facts": list(evidence),
            "tags": {"category": _CATEGORIES[entry["category"]]},
        }
    return {
        "id": history_id(sample["sample_id"]),
        "questions": list(questions.values()),
        "facts": list(facts.values()),
        "conversations": conversations,
    }
