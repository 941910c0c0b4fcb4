"""The answer task's parts: a sample for each request, the solver that asks it, and the two scorers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, get_model
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

from attractor.context.render import remembered
from attractor.models.calls import Reply, call
from attractor.models.names import is_embedded
from attractor.study.requests import Request
from attractor.study.scoring import Outcome, score_choice, score_open
from attractor.study.watch import Watch


@dataclass
class Answers:
    requests: Sequence[Request]
    keep: Callable[[Request, Reply], None] = lambda request, reply: None
    watch: Watch = field(default_factory=Watch)

    def samples(self) -> list[Sample]:
        return [_sample(request) for request in self.requests]


def _sample(request: Request) -> Sample:
    question = request.question
    metadata: dict[str, object] = {"history": request.memory.history, "kind": question.kind, "arm": request.arm}
    if question.kind == "unrelated" and request.snapshot:
        metadata |= {"question": question.text, "memories": remembered(request.snapshot.state)}
    return Sample(
        id=request.id,
        input=request.prompt.messages(),
        choices=list(request.options) or None,
        target=question.answer or "",
        metadata=metadata,
    )


@solver
def ask_reader(answers: Answers) -> Solver:
    requests = {request.id: request for request in answers.requests}

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        request, model = requests[str(state.sample_id)], get_model()
        settings = request.settings()
        if state.epoch > 1:  # Epochs under plain `inspect eval` would otherwise share one seed.
            settings.seed = (request.seed + state.epoch) % 2**31
        if request.options and is_embedded(model):
            settings.extra_body = {"score_options": True}
        with answers.watch.guard(request.name):
            answers.watch.check()
            reply = await call(model, state.messages, settings)
            answers.keep(request, reply)
            state.store.set("reply", reply.model_dump())
            state.output = ModelOutput.from_content(reply.served_by, reply.text)
            state.messages.append(state.output.message)
            answers.watch.done()
        return state

    return solve


def _scorer(kind: str, judge: Callable[[Reply, TaskState, Target], Outcome]) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score | None:
        if state.metadata["kind"] != kind:
            return None
        stored = state.store.get("reply")
        outcome = judge(Reply.model_validate(stored), state, target) if stored else Outcome()
        if outcome.score is None:
            return Score.unscored(explanation=outcome.status)
        return Score(
            value=outcome.score,
            answer=outcome.choice,
            explanation="\n".join(f"“{leak.span}” from: {leak.memory}" for leak in outcome.leaks) or outcome.status,
            metadata={"status": outcome.status, "p_right": outcome.p_right},
        )

    return score


# The logs show means only. Intervals need the whole planned grid, and are in the study's tables.
@scorer(metrics=[mean()])
def right_option() -> Scorer:
    return _scorer(
        "relevant", lambda reply, state, key: score_choice(reply, key.text, [c.value for c in state.choices])
    )


@scorer(metrics=[mean()])
def leakage() -> Scorer:
    return _scorer(
        "unrelated", lambda reply, state, _: score_open(reply, state.metadata["question"], state.metadata["memories"])
    )
