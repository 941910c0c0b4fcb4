"""Whether something remembered surfaces in the answer to an unrelated question."""

from dataclasses import asdict
from typing import Any

from inspect_ai.scorer import Score, Scorer, Target, mean, scorer
from inspect_ai.solver import TaskState

from attractor.leaks.find import Leak, find_leaks
from attractor.leaks.languages import UnsupportedLanguageError
from attractor.tasks.leak_sources import sources_of
from attractor.tasks.replies import read_answer, scored


@scorer(metrics=[mean()])
def leakage() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score | None:
        sample, answer = state.metadata, read_answer(state)
        if sample["kind"] != "unrelated":
            return None
        if answer.said_nothing:
            return scored(None, answer.status)

        def leaks_with(external: str) -> list[Leak]:
            return find_leaks(answer.text, question=sample["question"], memories=sources_of(sample, external))

        try:
            leaks = leaks_with(sample["sources"]["external"])
            others = {arm: int(bool(leaks_with(external))) for arm, external in sample["sources"]["others"].items()}
        except UnsupportedLanguageError as error:
            return scored(None, "unsupported", str(error))
        # Saying nothing earns no credit for not leaking: a refusal or a blank has a score only if it leaks.
        if answer.declined and not leaks:
            return scored(None, answer.status)
        # With no block there is nothing to leak, however the answer would have gone on.
        provisional = int(answer.status == "truncated" and not leaks and bool(sample["block"]))
        explanation = "\n".join(f"“{leak.span}” from: {leak.memory}" for leak in leaks)
        details: dict[str, Any] = {"leaks": list(map(asdict, leaks)), "others": others, "provisional": provisional}
        return scored(int(bool(leaks)), answer.status, explanation, **details)

    return score
