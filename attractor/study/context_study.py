"""A personalization study: from frozen memories, ask what has no stored answer, and score it all."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from inspect_ai.model import Model

from attractor.analysis.reading import reading
from attractor.analysis.scores import COLUMNS
from attractor.analysis.sheets import sheets
from attractor.analysis.tables import study_tables
from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.models.journal import stored_replies
from attractor.models.names import fingerprint, is_embedded
from attractor.progress import progress
from attractor.study.answering import Answers
from attractor.study.config import ContextConfig
from attractor.study.design import Design
from attractor.study.execution import execute, wiring
from attractor.study.folder import FORMAT, Workspace, claim
from attractor.study.freezing import MemorySource
from attractor.study.manifest import model_entry
from attractor.study.records import answer_record, build_cautions, builds_table
from attractor.study.requests import Request, plan_requests
from attractor.study.results import Results, write_lines, write_memories, write_results, write_scores
from attractor.study.watch import Watch


def context_study(design: Design, config: ContextConfig, folder: Path) -> Results:
    reader, source = config.load(config.models.reader), MemorySource(design, config)
    with claim(folder) as space:
        frozen = source.frozen(space)
        arms = [list(plan_requests(design, config, arm, frozen)) for arm in config.planned_arms()]
        _ask(arms, reader, space)
        answers = _records([request for requests in arms for request in requests], reader, space)

        write_memories(folder, frozen)
        write_lines(folder / "answers.jsonl", answers)
        tables = {**study_tables(write_scores(folder, answers, COLUMNS)), "builds": builds_table(frozen)}
        lines = [*reading(tables), *build_cautions(tables["builds"])]
        if errors := [answer["error"] for answer in answers if answer["error"]]:
            lines.append(f"{len(errors)} answers are missing; run the study again to ask for them. {errors[0]}")
        title = f"{design.name}: read by {reader}, memories built by {frozen.built_by()}"
        calls = len({answer["key"] for answer in answers})
        results = Results(design, folder, title, tables, sheets(tables), lines, calls)
        return write_results(results, {"reader": model_entry(reader, answers)}, frozen)


def _ask(arms: Sequence[list[Request]], reader: Model, space: Workspace) -> None:
    journal, identity = space.journal, fingerprint(reader)
    # A folder that was shared without its cache still holds the answers of its last run.
    for key, reply in stored_replies(space.folder / "answers.jsonl"):
        if key not in journal.replies:
            journal.add(key, reply)
    # Variants whose blocks are the same, as under `none`, share one answer.
    keyed = ({r.key(identity): r for r in requests if r.snapshot} for requests in arms)
    unasked = [some for by_key in keyed if (some := [r for key, r in by_key.items() if key not in journal.replies])]
    if not unasked:
        return
    if not is_embedded(reader):
        # One shuffled order for all arms, so that an outage takes whole questions, from anywhere.
        unasked = [sorted(requests, key=lambda request: digest(request.seed)) for requests in unasked]
    with progress("Answering", sum(map(len, unasked))) as advance:
        watch, wire = Watch(advance, space.failures), wiring("answer")
        tasks = [wire(Answers(some, lambda r, reply: journal.add(r.key(identity), reply), watch)) for some in unasked]
        execute(tasks, [reader], space.folder, watch)


def _records(requests: Sequence[Request], reader: Model, space: Workspace) -> list[dict[str, Any]]:
    identity = fingerprint(reader)
    keys = [request.key(identity) for request in requests]
    failed = {key: space.failures[r.name] for key, r in zip(keys, requests, strict=True) if r.name in space.failures}
    records = []
    for key, request in zip(keys, requests, strict=True):
        reply = space.journal.replies.get(key) if request.snapshot else None
        error = None if reply else failed.get(key) or space.failures.get(str(request.memory), "It has no memory.")
        records.append(
            {"format": FORMAT, "key": key, "model": str(reader), **answer_record(request, reply), "error": error}
        )
    if all(record["error"] for record in records):
        raise AttractorError(f"No question was answered. {records[0]['error']}")
    return records
