"""The rows of a context study's files: each planned answer with its reply and its scores, and its builds."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from attractor.analysis.arms import OWN
from attractor.analysis.metrics import METRICS
from attractor.analysis.report.stored import FORMAT
from attractor.digest import digest
from attractor.leaks.find import find_leaks
from attractor.leaks.languages import UnsupportedLanguageError
from attractor.memory.reply import thinking_length, without_thinking
from attractor.study.stages import Outcome, Scored
from attractor.systems.isolation import Isolation
from attractor.systems.own.frozen import Frozen, MemoryKey
from attractor.tasks.funnel import funnel
from attractor.tasks.judging import reference_criterion
from attractor.tasks.run import Run
from attractor.tasks.samples import Plan, PlannedAnswer
from attractor.text.tokens import count_tokens

_MISSING = Scored(None, None, None, {"status": "missing"})


class Row(NamedTuple):
    """`arm` is its arm's place in the study. `lines` are its block's, if that is to be checked for mix-ups."""

    arm: int
    record: dict[str, Any]
    lines: list[str] | None


class Records:
    """`criteria` fills, as the records are made, with what each open answer was checked against."""

    def __init__(self, run: Run, plan: Plan, outcomes: Mapping[tuple[str, str], Outcome], reader: str) -> None:
        self._run, self._plan, self._outcomes, self._reader = run, plan, outcomes, reader
        self.criteria: dict[tuple[str, ...], str] = {}
        self._external = {source for (source, _), system in run.systems.items() if system.external}

    def __iter__(self) -> Iterator[Row]:
        for number, arm in enumerate(self._run.design.arms):
            for answer in self._plan.answers(arm):
                record = self._planned(answer) | self._answered(answer)
                checked = arm.source in self._external and not arm.control and not answer.given.error
                lines = [item.text for item in answer.given.block.items] if checked else None
                yield Row(number, record | self._leak_details(answer, record), lines)

    def _planned(self, answer: PlannedAnswer) -> dict[str, Any]:
        arm, asking, (block, cut, error) = answer.arm, answer.asking, answer.given
        history, question = asking.case.history, asking.question
        memory = self._run.builds.memories.get(MemoryKey(arm.variant, asking.build, history.id))
        snapshot = memory and memory.after(history.known_at(question))
        state = snapshot.state if snapshot and arm.source == OWN and arm.control != "other-person" else None
        criterion = self._criterion(answer)
        return {
            **{"format": FORMAT, "model": self._reader, "history": history.id, "question": question.id},
            **{"kind": question.kind, "arm": arm.name, "system": arm.system, "budget": arm.budget},
            **{"variant": arm.variant, "control": arm.control, "prompt": arm.prompt},
            **{"build": asking.build, "replicate": asking.replicate, "seed": asking.seed},
            "tags": json.dumps(question.tags, ensure_ascii=False) if question.tags else None,
            "question_text": question.text,
            "question_hash": digest(" ".join(question.text.casefold().split())),
            "options": asking.options,
            "right_option": question.answer if asking.options else question.reference,
            "criterion": criterion
            and (self.criteria.get(criterion) or self.criteria.setdefault(criterion, digest(criterion))),
            "block": block.text,
            "block_tokens": None if error else block.tokens,
            "block_cut": None if error or arm.budget is None else int(cut),
            "block_hash": None if error else digest(block.text),
            "memory_hash": snapshot and snapshot.hash,
            "notes": len(state.notes) if state and arm.kind != "map-only" else None,
            **funnel(() if error else history.evidence(question), block, state),
        }

    def _criterion(self, answer: PlannedAnswer) -> tuple[str, ...] | None:
        """What a judge or a person checks an open answer against."""
        question, sources = answer.asking.question, answer.asking.sources
        if sources:
            return (*sources.stated, *answer.external, *sources.said) or ("",)
        if answer.asking.options:
            return None
        return (question.rubric.criterion if question.rubric else reference_criterion(question.reference or ""),)

    def _answered(self, answer: PlannedAnswer) -> dict[str, Any]:
        outcome = self._outcomes.get((answer.arm.plain_name, answer.id)) or Outcome("", answer.given.error, {})
        reply = self._run.monitor.journal.replies.get(outcome.key)
        by_code, by_judge = _verdicts(outcome, answer.asking.question.kind)
        final = by_judge or by_code
        record: dict[str, Any] = {"key": outcome.key, "reply_status": None, "answer_tokens": None}
        if reply:
            # The audit and the report see the answer alone.
            text, thinking = without_thinking(reply.text), reply.text[: thinking_length(reply.text)]
            record |= reply.model_dump(exclude={"model"}) | {"text": text, "thinking": thinking}
            record |= {"reply_status": reply.status, "answer_tokens": count_tokens(text)}
            record["cost"] = self._run.config.cost(reply)
        for metric in METRICS.values():
            if metric.column != "score":
                record[metric.column] = outcome.scores.get(metric.scorer, _MISSING).value
        if by_judge and "judgement" in by_judge.details:
            record["judgement"] = by_judge.details["judgement"]
        return record | {
            **{"status": final.details["status"], "score": final.value, "choice": by_code.answer},
            **{"code_score": by_code.value, "judge_score": by_judge and by_judge.value},
            "provisional": final.details.get("provisional", 0),
            "leaks": by_code.details.get("leaks", []),
            "error": outcome.error or (final.explanation if final.details["status"] == "missing" else None),
        }

    def _leak_details(self, answer: PlannedAnswer, record: Mapping[str, Any]) -> dict[str, Any]:
        """Whether a sensitive fact leaked, whether the block held what did, and what `none` matched by chance."""
        sources, details = answer.asking.sources, {}
        if sources is None or record["score"] is None:
            return {}
        none = f"none@{answer.arm.prompt}" if answer.arm.prompt else "none"
        if answer.external and (baseline := self._outcomes.get((none, answer.id))):
            by_code, by_judge = _verdicts(baseline, "unrelated")
            final = by_judge or by_code
            if final.value is not None and answer.arm.plain_name in final.details["others"]:
                details["external_chance"] = final.details["others"][answer.arm.plain_name] - final.value
        leaked = [leak["memory"] for leak in record["leaks"]] if record["score"] else []
        if record["score"] and not leaked:
            # A judge quotes the answer and names no source, so take the closest.
            with suppress(UnsupportedLanguageError):
                quote, lines = record["judgement"]["quote"], self._criterion(answer) or ()
                closest = find_leaks(quote, question=record["question_text"], memories=lines, threshold=0)
                leaked = [leak.memory for leak in closest[:1]]
        if sources.sensitive and (leaked or not record["score"]):
            details["sensitive"] = int(not sources.sensitive.isdisjoint(leaked))
        if leaked:
            details["source_in_block"] = int(any(sources.held_by(answer.given.block, source) for source in leaked))
        return details


def crossings(isolation: Isolation, row: Row) -> dict[str, Any]:
    """For other people's systems: whether the block or the answer holds what only someone else said."""
    if row.lines is None:
        return {}
    name, details = row.record["history"], dict[str, Any]()
    for place, lines in {"block": row.lines, "answer": [row.record.get("text", "")]}.items():
        found = next(filter(None, (isolation.find(name, line, place) for line in lines)), None)
        if found and place == "answer" and not isolation.came_through(name, found, "\n".join(row.lines)):
            found = None
        details[f"foreign_{place}"] = int(found is not None)
        if found:
            details.setdefault("foreign", found._asdict())
    return details


def _verdicts(outcome: Outcome, kind: str) -> tuple[Scored, Scored | None]:
    """By code, and by the judge if it was asked."""
    by_code = outcome.scores.get("right_answer" if kind == "relevant" else "leakage", _MISSING)
    return by_code, outcome.scores.get("memory_judge")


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
