"""The rows of a study's files: its answers with their scores, its summaries, and its builds."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

import pandas as pd

from attractor.context.render import remembered
from attractor.digest import digest
from attractor.models.calls import Reply
from attractor.study.folder import FORMAT
from attractor.study.memories import Memory
from attractor.study.requests import Request
from attractor.study.scoring import Outcome, score_choice, score_open
from attractor.text.tokens import count_tokens


def answer_record(request: Request, reply: Reply | None) -> dict[str, Any]:
    """Scored afresh each time, so a changed scorer or answer key never leaves an old score standing."""
    question, snapshot = request.question, request.snapshot
    if reply is None or snapshot is None:
        outcome = Outcome()
    elif question.answer is not None:
        outcome = score_choice(reply, question.answer, request.options)
    else:
        outcome = score_open(reply, question.text, remembered(snapshot.state))
    return {
        "history": request.history,
        "question": question.id,
        "kind": question.kind,
        "arm": request.arm,
        "replicate": request.replicate,
        "question_text": question.text,
        "question_hash": digest(" ".join(question.text.casefold().split())),
        "options": request.options,
        "right_option": question.answer,
        "block": request.block.text,
        "block_tokens": snapshot and request.block.tokens,
        "block_hash": snapshot and digest(request.block.text),
        "memory_hash": snapshot and snapshot.hash,
        "seed": request.seed,
        **(reply.model_dump() if reply else {}),
        "answer_tokens": reply and count_tokens(reply.text),
        **asdict(outcome),
    }


def summary_records(memories: Iterable[Memory]) -> Iterator[dict[str, Any]]:
    for memory in memories:
        for step in memory.steps:
            if step.summary:
                yield {
                    "format": FORMAT,
                    "history": memory.history,
                    "model": memory.models["summary"],
                    **step.model_dump(mode="json", include={"conversation", "date"}),
                    **step.summary.model_dump(mode="json"),
                }


def builds_table(memories: Iterable[Memory]) -> pd.DataFrame:
    """For each stage: what it was asked, how many calls that took, and how often it never gave a valid reply."""
    steps = [step for memory in memories for step in memory.steps]
    rows = []
    for stage in ("summary", "update", "consolidation"):
        exchanges = [exchange for step in steps for exchange in step.exchanges if exchange.stage == stage]
        rows.append(
            {
                "stage": stage,
                "requests": len(exchanges),
                "calls": sum(len(exchange.replies) for exchange in exchanges),
                "failed": sum(exchange.failed for exchange in exchanges),
            }
        )
    rows[0]["notes"] = sum(len(step.summary.notes) for step in steps if step.summary)
    rows[0]["unquoted_notes_dropped"] = sum(step.dropped_notes for step in steps)
    return pd.DataFrame(rows).convert_dtypes()
