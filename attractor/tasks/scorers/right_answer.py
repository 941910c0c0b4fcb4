"""Whether the answer to a relevant question is right, as far as code can tell."""

from collections.abc import Sequence

from inspect_ai.scorer import Score, Scorer, Target, mean, scorer
from inspect_ai.solver import TaskState

from attractor.data.dataset import Rubric
from attractor.data.reference import is_checkable, matches
from attractor.tasks.options import chosen_option
from attractor.tasks.replies import Answer, read_answer, scored


# A log shows the plain mean. Intervals need the whole planned grid, and are in the tables.
@scorer(metrics=[mean()])
def right_answer() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score | None:
        sample, answer = state.metadata, read_answer(state)
        if sample["kind"] != "relevant":
            return None
        if answer.said_nothing:
            return scored(None, answer.status)
        if "options" in sample:
            return _choice(answer, sample["options"], target.text)
        if answer.declined:
            return scored(0, answer.status)
        if "rubric" in sample:
            return _by_rubric(answer, Rubric.model_validate(sample["rubric"]))
        if not is_checkable(target.text, sample["question"]):
            return scored(None, "unjudged")
        right = matches(answer.text, target.text, sample["question"])
        return scored(int(right), answer.status, provisional=int(answer.status == "truncated" and not right))

    return score


def _choice(answer: Answer, options: Sequence[str], right: str) -> Score:
    """Anything but the right option is wrong, a refusal included. A choice that our own limit cut has no score."""
    status, cut = answer.status, answer.status == "truncated"
    choice = None if status in ("refused", "malformed") else chosen_option(answer.text, options, cut=cut)
    if choice is None and cut:
        return scored(None, status)
    return scored(int(choice == right), "malformed" if choice is None and status == "ok" else status, answer=choice)


def _by_rubric(answer: Answer, rubric: Rubric) -> Score:
    if not rubric.checkable:
        return scored(None, "unjudged")
    met = rubric.met_by(answer.text)
    could_change = bool(rubric.none or rubric.max_words) if met else not rubric.broken_by(answer.text)
    return scored(int(met), answer.status, provisional=int(answer.status == "truncated" and could_change))
