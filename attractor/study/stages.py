"""The stages of a context study that call anything: the judge's trial, recalling, and answering."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from inspect_ai.log import EvalSample
from inspect_ai.model import Model
from inspect_ai.scorer import Score

from attractor.analysis.arms import OWN
from attractor.design.arms import Arm
from attractor.errors import AttractorError
from attractor.models.calls import ProviderError
from attractor.models.ledger import stored_replies
from attractor.models.names import fingerprint
from attractor.models.prompts import Prompt
from attractor.study.execution import execute
from attractor.study.folder import Workspace
from attractor.tasks import registry
from attractor.tasks.judging import PLANTED, planted_samples
from attractor.tasks.recall_solver import all_jobs
from attractor.tasks.run import Run
from attractor.tasks.samples import Plan
from attractor.tasks.solvers import answer_key, system_text
from attractor.text.tokens import count_tokens

# Of the eight planted answers of each type.
_ALLOWED_MISTAKES = 1


class Scored(NamedTuple):
    """One scorer's verdict on one sample."""

    value: float | None
    answer: str | None
    explanation: str | None
    details: dict[str, Any]


class Outcome(NamedTuple):
    """A finished sample. `key` finds its reply in the journal."""

    key: str
    error: str | None
    scores: dict[str, Scored]


def _scored(scores: Mapping[str, Score] | None) -> dict[str, Scored]:
    found = {}
    for name, score in (scores or {}).items():
        value = score.value if isinstance(score.value, int | float) and score.value == score.value else None
        found[name] = Scored(value, score.answer, score.explanation, score.metadata or {})
    return found


def try_judge(judge: Model, seed: int, space: Workspace) -> list[dict[str, Any]]:
    """A row for each type of planted answer. One with no valid judgement counts as a mistake."""
    verdicts: dict[str, list[Scored]] = {planted: [] for planted in PLANTED}
    with space.progress("Trying the judge", len(list(planted_samples()))) as advance:

        def finished(sample: EvalSample) -> None:
            verdicts[str(sample.id).partition("/")[0]] += _scored(sample.scores).values()
            advance()

        execute(
            [registry.judge_trial(space.name, seed)], [], space.folder, space.monitor, finished=finished, judge=judge
        )
    for verdict in (verdict for some in verdicts.values() for verdict in some):
        if verdict.details.get("failed"):
            raise ProviderError(f"The judge could not be tried. {verdict.explanation}")
    rows = []
    for planted, some in verdicts.items():
        correct = sum(verdict.value == PLANTED[planted] for verdict in some)
        passed = correct >= len(some) - _ALLOWED_MISTAKES
        rows.append({"planted": planted, "answers": len(some), "judged_correctly": correct, "passed": passed})
    return rows


def recall_all(run: Run, space: Workspace) -> None:
    """One system at a time, so that none is timed while another has the machine."""
    for source in run.sources:
        jobs = all_jobs(run, source)
        system = run.systems[source, jobs[0].variant]
        models = run.builds.models if source == OWN else [run.builder] if system.uses_builder and run.builder else []
        title = "Building memories" if source == OWN else f"Filling {source}"
        with space.progress(title, sum(job.case.cutoffs[-1] for job in jobs)) as run.monitor.advance:
            task = registry.recall(space.name, config=space.config, system=source)
            execute([task], models, space.folder, run.monitor, at_once=1 if source == OWN else system.concurrency)


def require_a_memory(run: Run) -> None:
    if run.sources == [OWN] and not run.builds.memories:
        raise AttractorError(f"No memory could be built. {next(iter(run.monitor.failures.values()))}")


def answer_all(
    run: Run, plan: Plan, reader: Model, judge: Model | None, space: Workspace
) -> dict[tuple[str, str], Outcome]:
    """By arm and sample id. Stored replies go through the tasks too, so that each log is whole."""
    monitor, outcomes = run.monitor, {}
    _adopt_answers_of_format_1(run, plan, reader, space)

    def count(arm: Arm, part: int | None = None) -> int:
        return sum(not answer.given.error for answer in plan.answers(arm, part))

    with space.progress("Answering", sum(map(count, run.design.arms))) as advance:

        def finished(sample: EvalSample) -> None:
            reply, scores = sample.store.get("reply") or {}, _scored(sample.scores)
            if reply:
                outcomes[sample.metadata["place"][-1], str(sample.id)] = Outcome(
                    reply["key"], reply.get("error"), scores
                )
            by_code = scores.get("right_answer") or scores.get("leakage")
            if sample.store.get("asked") and by_code and not reply.get("error"):
                is_choice = "options" in sample.metadata
                monitor.trouble.early_stop.count(
                    by_code.details["status"], is_choice=is_choice, scored=by_code.value is not None
                )
            advance()

        for part in range(1, len(plan.parts) + 1):
            settings: dict[str, Any] = {
                "config": space.config,
                "folder": space.name,
                "judged": bool(judge),
                "part": part,
            }
            tasks = [registry.memory(arm=arm.plain_name, **settings) for arm in run.design.arms if count(arm, part)]
            if tasks:
                execute(tasks, [reader], space.folder, monitor, finished=finished, judge=judge)
    return outcomes


def adopt_stored_answers(space: Workspace) -> None:
    """A folder that was shared without its cache still holds the answers of its last run."""
    ledger = space.monitor.journal.ledger
    for key, stored in stored_replies(space.folder / "answers.jsonl"):
        if not ledger.find(key):
            ledger.add(key, stored)


def _adopt_answers_of_format_1(run: Run, plan: Plan, reader: Model, space: Workspace) -> None:
    """Such a folder may know the reader by its fingerprint from before thinking was turned off.

    A reply stands unless it took more tokens than its text explains, which shows that the model thought.
    """
    journal = run.monitor.journal
    now, before = fingerprint(reader), fingerprint(reader, with_thinking=False)
    for arm in run.design.arms if before != now and space.format == 1 else ():
        for answer in plan.answers(arm):
            asking = answer.asking
            prompt = Prompt(
                system=system_text(run.design.prompts[arm.prompt], answer.given.block.text), user=asking.text
            )
            new, old = (
                answer_key(each, answer.place, prompt, asking.options, asking.seed, asking.max_tokens)
                for each in (now, before)
            )
            reply = journal.find(old)
            if reply and not journal.find(new) and reply.output_tokens <= 20 + 1.5 * count_tokens(reply.text):
                # Its tokens are in the journal already, and must not count toward the spending limit twice.
                journal.replies[new] = reply
