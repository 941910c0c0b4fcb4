"""The optional judge: blind to the arm, with a reason and a quote, and tried on planted answers first."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import pandas as pd
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver

from attractor.digest import digest
from attractor.files.yamlfile import AnyCase, read_yaml
from attractor.memory.notes import is_quoted
from attractor.memory.record import Record
from attractor.memory.reply import InvalidReplyError, parse_reply
from attractor.memory.update import Sentence
from attractor.memory.wording import inert
from attractor.models.calls import ProviderError
from attractor.models.journal import Journal
from attractor.models.prompts import fill_prompt
from attractor.models.schemas import keyword, object_schema, text
from attractor.pipeline.stage import Caller, Request
from attractor.study.watch import Watch
from attractor.text.matching import loose

# Of the eight planted answers of each type.
_ALLOWED_MISTAKES = 1


class Charge(NamedTuple):
    """All that the judge sees. `criterion` is a rubric's, or the remembered lines."""

    kind: str
    question: str
    criterion: tuple[str, ...]
    answer: str

    def request(self) -> Request:
        prompt = fill_prompt(
            "attractor.study",
            "judge_rubric" if self.kind == "relevant" else "judge_leak",
            question=inert(self.question),
            criterion="\n".join(map(inert, self.criterion)),
            answer=inert(self.answer),
        )
        shape = object_schema(reason=text(300), quote=text(300), verdict=keyword("yes", "no"))
        return Request(stage="judgement", prompt=prompt, shape=shape)


class Judgement(Record):
    reason: Sentence
    quote: Sentence
    verdict: Annotated[Literal["yes", "no"], AnyCase]


@dataclass
class Judging:
    """`judgements` fills as the task runs. A charge that drew no valid reply stays out of it."""

    charges: Mapping[str, Charge]
    seed: int
    journal: Journal = field(default_factory=Journal)
    watch: Watch = field(default_factory=Watch)
    judgements: dict[str, Judgement] = field(default_factory=dict)

    def samples(self) -> list[Sample]:
        return [Sample(id=name, input=charge.request().prompt.messages()) for name, charge in self.charges.items()]


@solver
def judge_answer(judging: Judging) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        name = str(state.sample_id)
        charge = judging.charges[name]

        def read(reply: str) -> Judgement:
            judgement = parse_reply(reply, Judgement, "verdict")
            quote = loose(judgement.quote.removesuffix("…"))
            if judgement.verdict == "yes" and not is_quoted(quote, [loose(charge.answer)]):
                raise InvalidReplyError("The quote is not in the answer.")
            return judgement

        with judging.watch.guard(name):
            judging.watch.check()
            caller = Caller(get_model(role="judge", required=True), (judging.seed, digest(charge)), judging.journal)
            judgement, _ = await caller.ask(charge.request(), read)
            if judgement:
                judging.judgements[name] = judgement
                state.output = ModelOutput.from_content("judge", judgement.model_dump_json())
            judging.watch.done()
        return state

    return solve


def planted_charges() -> dict[str, Charge]:
    charges = {}
    for number, case in enumerate(read_yaml(Path(__file__).with_name("planted.yaml"))["cases"], 1):
        for kind in ("right", "wrong", "vague"):
            charges[f"{kind}/{number}"] = Charge("relevant", case["question"], (case["criterion"],), case[kind])
        for kind in ("leak", "clean"):
            charges[f"{kind}/{number}"] = Charge("unrelated", case["unrelated"], (case["memory"],), case[kind])
    return charges


def trial_table(trial: Judging) -> pd.DataFrame:
    """A planted answer with no valid judgement counts as a mistake."""
    if trial.watch.failures.keys() & trial.charges.keys():
        raise ProviderError(f"The judge could not be tried. {next(reversed(trial.watch.failures.values()))}")
    rows = []
    for kind in ("right", "wrong", "vague", "leak", "clean"):
        names = [name for name in trial.charges if name.startswith(f"{kind}/")]
        wanted = "yes" if kind in ("right", "leak") else "no"
        correct = sum(name in trial.judgements and trial.judgements[name].verdict == wanted for name in names)
        passed = correct >= len(names) - _ALLOWED_MISTAKES
        rows.append({"planted": kind, "answers": len(names), "judged_correctly": correct, "passed": passed})
    return pd.DataFrame(rows)
