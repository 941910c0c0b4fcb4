"""Running a study's judge over its stored answers, and letting its verdicts stand in their records."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd
from inspect_ai.model import Model

from attractor.digest import digest
from attractor.progress import progress
from attractor.study.execution import execute, wiring
from attractor.study.folder import Workspace
from attractor.study.judging import Charge, Judging, planted_charges, trial_table
from attractor.study.leak_sources import shown_sources
from attractor.study.watch import Watch


def _run(title: str, charges: Mapping[str, Charge], judge: Model, seed: int, space: Workspace) -> Judging:
    with progress(title, len(charges)) as advance:
        judging = Judging(charges, seed, space.journal, Watch(advance, space.failures))
        execute([wiring("judge")(judging, judge)], [judge], space.folder, judging.watch)
    return judging


def try_judge(judge: Model, seed: int, space: Workspace) -> pd.DataFrame:
    return trial_table(_run("Trying the judge", planted_charges(), judge, seed, space))


def apply_judge(
    answers: Sequence[dict[str, Any]], criteria: Mapping[str, Sequence[str]], judge: Model, seed: int, space: Workspace
) -> None:
    """The judge decides leaks, and the rubrics that code cannot check. Equal answers get one judgement."""
    due = []
    for answer in answers:
        read_for_leaks = answer["kind"] == "unrelated" and answer["score"] is not None
        if read_for_leaks or answer["status"] in ("unjudged", "unsupported"):
            criterion = shown_sources(criteria[answer["criterion"]], answer["text"])
            due.append((answer, Charge(answer["kind"], answer["question_text"], criterion, answer["text"])))
    if not due:
        return
    # Sorted by hash, so that an outage hits all arms alike.
    judging = _run("Judging", dict(sorted((digest(charge), charge) for _, charge in due)), judge, seed, space)
    for answer, charge in due:
        if judgement := judging.judgements.get(digest(charge)):
            score = int(judgement.verdict == "yes")
            answer |= {"judge_score": score, "judgement": judgement.model_dump(), "status": answer["reply_status"]}
            answer["score"] = None if answer["status"] == "refused" and not score else score
            had_block = answer["kind"] == "relevant" or bool(answer["block"])
            answer["provisional"] = int(answer["status"] == "truncated" and not score and had_block)
        else:
            # An invalid verdict is stored like any reply, so only an outage is an error that a later run mends.
            answer |= {"score": None, "status": "missing", "error": space.failures.get(digest(charge))}
