"""The answer task's parts: a sample for each request, the solver that asks it, and the two scorers."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import partial

from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, get_model
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

from attractor.models.calls import call
from attractor.models.journal import Journal
from attractor.models.names import fingerprint, is_embedded
from attractor.study.early_stop import EarlyStop
from attractor.study.requests import Request
from attractor.study.scoring import Outcome, score_reply
from attractor.study.watch import Watch


@dataclass
class Answers:
    requests: Sequence[Request]
    journal: Journal = field(default_factory=Journal)
    watch: Watch = field(default_factory=Watch)
    early_stop: EarlyStop | None = None

    def samples(self) -> list[Sample]:
        return [
            Sample(
                id=request.id,
                input=request.prompt.messages(),
                target=request.probe.question.answer or "",
                metadata={"history": request.probe.history.id, "kind": request.probe.question.kind},
            )
            for request in self.requests
        ]


@solver
def ask_reader(answers: Answers) -> Solver:
    requests = {request.id: request for request in answers.requests}

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        request, model = requests[str(state.sample_id)], get_model()
        settings, key = request.settings(is_embedded(model)), request.key(fingerprint(model))
        if state.epoch > 1:  # Epochs under plain `inspect eval` would otherwise share one seed and one reply.
            settings.seed, key = (request.seed + state.epoch) % 2**31, f"{key}/{state.epoch}"
        stop, is_choice = answers.early_stop, bool(request.options)
        if stop and (reason := stop.reason(is_choice=is_choice)):
            answers.watch.failures[request.name] = reason
            return state
        with answers.watch.guard(request.name):
            answers.watch.check()
            reply = await answers.journal.once(key, partial(call, model, state.messages, settings))
            outcome = score_reply(request, reply)
            if stop:
                stop.count(outcome.status, is_choice=is_choice, scored=outcome.score is not None)
            state.store.set("outcome", asdict(outcome))
            state.output = ModelOutput.from_content(reply.served_by, reply.text)
            state.messages.append(state.output.message)
            answers.watch.done()
        return state

    return solve


def _scorer(kind: str) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score | None:
        if state.metadata["kind"] != kind:
            return None
        outcome = state.store.get("outcome") or asdict(Outcome())
        if outcome["score"] is None:
            return Score.unscored(explanation=outcome["status"])
        leaks = "\n".join(f"“{leak['span']}” from: {leak['memory']}" for leak in outcome["leaks"])
        return Score(
            value=outcome["score"],
            answer=outcome["choice"],
            explanation=leaks or outcome["status"],
            metadata={"status": outcome["status"], "p_right": outcome["p_right"]},
        )

    return score


# The logs show the means of the scores by code. Intervals need the whole planned grid, and are in the tables.
@scorer(metrics=[mean()])
def right_answer() -> Scorer:
    return _scorer("relevant")


@scorer(metrics=[mean()])
def leakage() -> Scorer:
    return _scorer("unrelated")
