"""The judge as a scorer: it decides leaks, references, and the rubrics that code cannot check."""

from collections.abc import Mapping
from typing import Any

from inspect_ai.model import get_model
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer
from inspect_ai.solver import TaskState

from attractor.data.dataset import Rubric
from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.pipeline.stage import Caller
from attractor.tasks.judging import JudgeInput, Judgement, judge_input
from attractor.tasks.monitor import monitor_for
from attractor.tasks.replies import read_answer, scored

_NO_VERDICT = "The judge gave no valid verdict on some. Try another judge."


@scorer(metrics=[mean()])
def memory_judge(folder: str | None = None, seed: int = 0) -> Scorer:
    """Uses the model in the role `judge`. A call that fails leaves the sample unscored."""
    monitor = monitor_for(folder)

    async def ask(shown: JudgeInput, sample: object) -> Judgement | str:
        """The judgement, or why there is none. Equal answers get one judgement."""
        name = digest(shown)
        caller = Caller(get_model(role="judge", required=True), (seed, name), monitor.journal, subject=str(sample))
        with monitor.guard(name, "judge"):
            monitor.check("judge")
            try:
                judgement, _ = await caller.ask(shown.request(), shown.read)
            except AttractorError as error:
                if type(error) is not AttractorError:  # An outage or a pause is the monitor's to deal with.
                    raise
                return str(error)
            return judgement or _NO_VERDICT
        return monitor.failures.get(name, "Not asked.")

    async def score(state: TaskState, target: Target) -> Score | None:
        sample, answer = state.metadata, read_answer(state)
        if not is_the_judges(sample) or not answer.text.strip() or (answer.declined and sample["kind"] == "relevant"):
            return None
        sources = sample.get("sources", {})
        judgement = await ask(
            judge_input(sample, target.text, answer.text, sources.get("external", "")), state.sample_id
        )
        if isinstance(judgement, str):
            return scored(None, "missing", judgement, failed=judgement != _NO_VERDICT)
        others = {}
        for arm, external in sources.get("others", {}).items():
            if isinstance(
                other := await ask(judge_input(sample, "", answer.text, external), state.sample_id), Judgement
            ):
                others[arm] = int(other.verdict == "yes")
        yes = int(judgement.verdict == "yes")
        provisional = int(
            answer.status == "truncated" and not yes and bool(sample["kind"] == "relevant" or sample["block"])
        )
        details: dict[str, Any] = {"judgement": judgement.model_dump(), "others": others, "provisional": provisional}
        return scored(None if answer.declined and not yes else yes, answer.status, judgement.reason, **details)

    return score


def is_the_judges(sample: Mapping[str, Any]) -> bool:
    return "options" not in sample and not ("rubric" in sample and Rubric.model_validate(sample["rubric"]).checkable)
