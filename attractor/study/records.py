"""The rows of a study's files: its answers with their scores, its summaries, and its builds."""

from dataclasses import asdict
from typing import Any

from attractor.analysis.report.stored import FORMAT
from attractor.digest import digest
from attractor.memory.reply import thinking_length, without_thinking
from attractor.models.calls import Reply
from attractor.pipeline.step import Step
from attractor.study.arms import ARM_KINDS, Arm
from attractor.study.funnel import funnel
from attractor.study.memories import Frozen
from attractor.study.requests import Request
from attractor.study.scoring import Outcome, score_reply
from attractor.text.tokens import count_tokens


def arm_label(arm: Arm, variant: str) -> str:
    return "@".join(filter(None, (arm.name, variant)))


def criterion(request: Request) -> tuple[str, ...]:
    """What a judge or a person checks an open answer against."""
    rubric = request.probe.question.rubric
    return () if request.options else (rubric.criterion,) if rubric else request.leak_sources


def answer_record(request: Request, reply: Reply | None) -> dict[str, Any]:
    """Scored afresh each time, so a changed scorer or answer key never leaves an old score standing."""
    probe, question, snapshot = request.probe, request.probe.question, request.probe.snapshot
    outcome = score_reply(request, reply) if reply else Outcome()
    return {
        "history": probe.memory.history,
        "question": question.id,
        "kind": question.kind,
        "arm": arm_label(request.arm, probe.memory.variant),
        "build": probe.memory.build,
        "replicate": request.replicate,
        "question_text": question.text,
        "question_hash": digest(" ".join(question.text.casefold().split())),
        "options": request.options,
        "right_option": question.answer,
        "criterion": None if request.options else digest(criterion(request)),
        "block": request.block.text,
        "block_tokens": snapshot and request.block.tokens,
        "block_hash": snapshot and digest(request.block.text),
        "memory_hash": snapshot and snapshot.hash,
        "seed": request.seed,
        "notes": len(snapshot.state.notes) if snapshot and _sends_own_notes(request.arm) else None,
        **(_reply_record(reply) if reply else {}),
        "reply_status": reply and reply.status,
        "answer_tokens": reply and count_tokens(without_thinking(reply.text)),
        **asdict(outcome),
        "code_score": outcome.score,
        "judge_score": None,
        **funnel(request),
    }


def _sends_own_notes(arm: Arm) -> bool:
    return ARM_KINDS[arm.kind].built and arm.kind not in ("other-person", "map-only")


def _reply_record(reply: Reply) -> dict[str, Any]:
    """The judge, the audit and the report see the answer alone."""
    return reply.model_dump() | {
        "text": without_thinking(reply.text),
        "thinking": reply.text[: thinking_length(reply.text)],
    }


def summary_record(history: str, writer: str, replicate: int, step: Step) -> dict[str, Any]:
    assert step.summary is not None
    return {
        **{"format": FORMAT, "history": history, "model": writer, "replicate": replicate},
        **step.model_dump(mode="json", include={"conversation", "date", "source"}),
        **step.summary.model_dump(mode="json"),
    }


def build_counts(frozen: Frozen) -> list[dict[str, Any]]:
    """For each stage: what it was asked, how many calls that took, and how often it never gave a valid reply."""
    steps = [step for memory in frozen.memories.values() for step in memory.steps]
    # Variants share their summaries, which count once.
    read = list({(m.history, m.build, s.conversation): s for m in frozen.memories.values() for s in m.steps}.values())
    rows = []
    for stage in ("summary", "update", "consolidation"):
        exchanges = [
            exchange
            for step in (read if stage == "summary" else steps)
            for exchange in step.exchanges
            if exchange.stage == stage
        ]
        rows.append(
            {
                "stage": stage,
                "requests": len(exchanges),
                "calls": sum(len(exchange.replies) for exchange in exchanges),
                "failed": sum(exchange.failed for exchange in exchanges),
            }
        )
    rows[0]["notes"] = sum(len(step.summary.notes) for step in read if step.summary)
    rows[0]["unquoted_notes_dropped"] = sum(step.dropped_notes for step in read)
    return rows
