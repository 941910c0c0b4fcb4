"""A personalization study: from frozen memories, ask what has no stored answer, and score it all."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from inspect_ai.model import Model

from attractor.analysis.report.stored import FORMAT
from attractor.analysis.scores import METRICS
from attractor.digest import digest
from attractor.errors import AttractorError, suggestion
from attractor.files.writing import write_lines
from attractor.models.journal import Journal, stored_replies
from attractor.models.names import fingerprint, is_embedded
from attractor.progress import progress
from attractor.study.answering import Answers
from attractor.study.arms import Arm
from attractor.study.config import ContextConfig
from attractor.study.design import Design
from attractor.study.early_stop import STOPPED, EarlyStop
from attractor.study.execution import execute, wiring
from attractor.study.folder import Workspace, claim, missing_notice
from attractor.study.freezing import MemorySource
from attractor.study.leak_details import control_requests, describe_leak
from attractor.study.manifest import builder_roles, manifest, model_entry
from attractor.study.outside import planned_arms
from attractor.study.records import answer_record, arm_label, criterion
from attractor.study.requests import Request, plan_requests
from attractor.study.results import Results, write_memories, write_results
from attractor.study.verdicts import apply_judge, try_judge
from attractor.study.watch import Watch


def context_study(design: Design, config: ContextConfig, folder: Path) -> Results:
    reader, source = config.load(config.models.reader), MemorySource(design, config)
    judge = config.models.judge and config.load(config.models.judge)
    arms = planned_arms(design, config)
    _check_family(design, config, arms, source.variants)
    with claim(folder, design) as space:
        trial = try_judge(judge, config.seed, space) if judge else None
        frozen = source.frozen(space)
        planned = plan_requests(design, config, arms, frozen)
        _ask(planned, reader, space, EarlyStop("answer_tokens" in config.model_fields_set))
        requests = [request for some in planned for request in some]
        criteria = {digest(lines): lines for lines in dict.fromkeys(criterion(r) for r in requests if not r.options)}
        controls = control_requests(requests)
        records = _records([*requests, *(control for _, control in controls.values())], reader, space)
        if judge and trial is not None and trial["passed"].all():
            apply_judge(records, criteria, judge, config.seed, space)
        answers = records[: len(requests)]
        for (number, (baseline, _)), control in zip(controls.items(), records[len(requests) :], strict=True):
            if control["score"] is not None and answers[baseline]["score"] is not None:
                answers[number]["outside_chance"] = control["score"] - answers[baseline]["score"]
        for request, answer in zip(requests, answers, strict=True):
            answer |= describe_leak(request, answer)

        write_memories(folder, frozen)
        write_lines(folder / "answers.jsonl", answers)
        write_lines(folder / "criteria.jsonl", ({"format": FORMAT, "id": k, "lines": v} for k, v in criteria.items()))
        models = {"reader": model_entry(reader, answers)} | ({"judge": model_entry(judge, [])} if judge else {})
        described = manifest(
            design,
            frozen,
            roles={role: entry["name"] for role, entry in models.items()} | builder_roles(frozen),
            models=models,
            judge=[] if trial is None else trial.to_dict("records"),
            cautions=design.cautions,
            failures=list(_failures(answers)),
        )
        calls = len({answer["key"] for answer in answers})
        return Results(design, folder, write_results(folder, described, answers), calls)


def _check_family(design: Design, config: ContextConfig, arms: Sequence[Arm], variants: Sequence[str]) -> None:
    names = [arm_label(arm, variant) for arm in arms for variant in variants]
    for name in (name for contrast in config.family for name in (contrast.arm, contrast.baseline)):
        if name not in names:
            raise AttractorError(f"'family' names the arm '{name}', which the study lacks. {suggestion(name, names)}")
    kinds = {question.kind for case in design.whole for question in case.questions}
    for contrast in config.family:
        if contrast.arm == contrast.baseline or METRICS[contrast.metric][0] not in kinds:
            raise AttractorError(f"'family' compares {contrast.arm} on {contrast.metric}, with nothing to compare.")


def _ask(arms: Sequence[list[Request]], reader: Model, space: Workspace, early_stop: EarlyStop) -> None:
    journal, identity = space.journal, fingerprint(reader)
    # A folder that was shared without its cache still holds the answers of its last run.
    for key, reply in stored_replies(space.folder / "answers.jsonl"):
        if key not in journal.replies:
            journal.add(key, reply)
    # Variants whose blocks are the same, as under `none`, share one answer.
    keyed = [{r.key(identity): r for r in requests if r.probe.snapshot} for requests in arms]
    twins = _twins(keyed, journal) if is_embedded(reader) else {}
    settled = journal.replies.keys() | twins.keys()
    unasked = [some for by_key in keyed if (some := [r for key, r in by_key.items() if key not in settled])]
    if not is_embedded(reader):
        # One shuffled order of people for all arms, so that an outage takes whole questions, from anywhere.
        unasked = [sorted(requests, key=lambda request: digest(request.probe.history.id)) for requests in unasked]
    if unasked:
        with progress("Answering", sum(map(len, unasked))) as advance:
            watch, wire = Watch(advance, space.failures), wiring("answer")
            execute(
                [wire(Answers(some, journal, watch, early_stop)) for some in unasked], [reader], space.folder, watch
            )
    requests = {key: request for by_key in keyed for key, request in by_key.items()}
    for key, twin in twins.items():
        if twin in journal.replies:
            journal.add(key, journal.replies[twin])
        elif requests[twin].name in space.failures:
            space.failures[requests[key].name] = space.failures[requests[twin].name]


def _twins(arms: Sequence[Mapping[str, Request]], journal: Journal) -> dict[str, str]:
    """By key, the unanswered requests that need no call, each with the one whose reply it takes.

    For an embedded reader only: it gives one prompt and seed one reply, where a remote one may vary.
    """
    keyed = [(key, request.content) for by_key in arms for key, request in by_key.items()]
    first = {content: key for key, content in keyed if key in journal.replies}
    twins = {key: first.setdefault(content, key) for key, content in keyed if key not in journal.replies}
    return {key: twin for key, twin in twins.items() if key != twin}


def _records(requests: Sequence[Request], reader: Model, space: Workspace) -> list[dict[str, Any]]:
    identity = fingerprint(reader)
    keys = [request.key(identity) for request in requests]
    failed = {key: space.failures[r.name] for key, r in zip(keys, requests, strict=True) if r.name in space.failures}
    records = []
    for key, request in zip(keys, requests, strict=True):
        reply = space.journal.replies.get(key) if request.probe.snapshot else None
        unbuilt = space.failures.get(str(request.probe.memory), "A memory that it needs was not built.")
        error = None if reply else failed.get(key, unbuilt)
        records.append(
            {"format": FORMAT, "key": key, **answer_record(request, reply), "model": str(reader), "error": error}
        )
    if all(record["error"] for record in records):
        raise AttractorError(f"No question was answered. {records[0]['error']}")
    return records


def _failures(answers: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    if unjudged := sum(answer["status"] == "missing" and not answer["error"] for answer in answers):
        yield f"Missing answers: {unjudged}. The judge gave no valid verdict on them. Try another judge."
    errors = [answer["error"] for answer in answers if answer["error"]]
    yield from dict.fromkeys(error for error in errors if error.startswith(STOPPED))
    yield from missing_notice("answers", [error for error in errors if not error.startswith(STOPPED)])
