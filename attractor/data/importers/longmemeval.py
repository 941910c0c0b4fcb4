"""LongMemEval: one question a history, hidden among many sessions."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ijson

from attractor.data.dataset import DatasetInfo
from attractor.data.tally import Tally
from attractor.data.writing import history_id
from attractor.errors import AttractorError
from attractor.files.dates import parse_date
from attractor.sources.conversation import clean_turns

INFO = DatasetInfo(
    description="LongMemEval's questions, each with its own history.",
    credit="Conversations and questions are from LongMemEval (Wu et al., arXiv 2410.10813).",
)

_DECLINES = "Says that the conversations do not tell, and makes up no answer."


def histories(source: Path | None, tally: Tally) -> Iterator[dict[str, Any]]:
    if source is None:
        raise AttractorError("Download one of LongMemEval's JSON files from its authors, and name it with --from.")
    try:
        with source.open("rb") as file:
            for entry in ijson.items(file, "item", use_float=True):
                yield _history(entry, tally)
    except (ijson.JSONError, ValueError, KeyError, TypeError) as error:
        raise AttractorError(f"{source} is not a file of LongMemEval ({type(error).__name__}: {error}).") from error


def _date(text: str) -> str:
    """From `2023/05/20 (Sat) 02:21`."""
    return parse_date(re.sub(r"\(\w+\)", "", text), needs_time=False).isoformat()


def _history(entry: dict[str, Any], tally: Tally) -> dict[str, Any]:
    name, asked = str(entry["question_id"]), _date(entry["question_date"])
    sessions = zip(
        map(_date, entry["haystack_dates"]), entry["haystack_session_ids"], entry["haystack_sessions"], strict=True
    )
    conversations: list[dict[str, Any]] = []
    facts: list[dict[str, Any]] = []
    seen, cutoff = set(), asked
    for date, session_id, session in sorted(sessions, key=lambda each: each[0]):
        turns = clean_turns((turn["role"], turn["content"]) for turn in session)
        if session_id in seen or not turns:
            tally.leave_out("sessions that are empty or repeat another")
            continue
        seen.add(session_id)
        # The file's own ids say which sessions hold the answer, so no system may see them.
        conversation = f"c{len(conversations) + 1}"
        conversations.append({"id": conversation, "date": date, "turns": [{turn.role: turn.text} for turn in turns]})
        if session_id in entry["answer_session_ids"]:
            cutoff = max(cutoff, date)
        for turn in clean_turns((turn["role"], turn["content"]) for turn in session if turn.get("has_answer")):
            if turn.role == "user":
                evidence = [{"conversation": conversation, "quote": turn.text}]
                facts.append({"id": f"f{len(facts) + 1}", "text": turn.text, "evidence": evidence})
    if cutoff != asked:
        tally.note("Questions dated before their evidence, and moved to its date", name)

    declined = name.endswith("_abs")
    question = {"id": "q", "kind": "relevant", "text": entry["question"], "cutoff": cutoff}
    question |= {"rubric": {"criterion": _DECLINES}} if declined else {"reference": str(entry["answer"])}
    question |= {
        "facts": [fact["id"] for fact in facts],
        "tags": {"category": "abstention" if declined else entry["question_type"]},
    }
    return {"id": history_id(name), "questions": [question], "facts": facts, "conversations": conversations}
