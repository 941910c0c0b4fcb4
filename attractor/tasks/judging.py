"""What a judge is shown, blind to the arm, and the planted answers that it is tried on first."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from inspect_ai.dataset import Sample

from attractor.files.yamlfile import AnyCase, read_yaml
from attractor.memory.notes import is_quoted
from attractor.memory.record import Record
from attractor.memory.reply import InvalidReplyError, parse_reply
from attractor.memory.update import Sentence
from attractor.memory.wording import inert
from attractor.models.prompts import fill_prompt
from attractor.models.schemas import keyword, object_schema, text
from attractor.pipeline.stage import Request
from attractor.tasks.leak_sources import shown_sources, sources_of
from attractor.text.matching import loose

# For each type of planted answer, whether the judge should say yes.
PLANTED = {"right": 1, "wrong": 0, "vague": 0, "leak": 1, "clean": 0}


class Judgement(Record):
    reason: Sentence
    quote: Sentence
    verdict: Annotated[Literal["yes", "no"], AnyCase]


class JudgeInput(NamedTuple):
    """All that the judge sees. `criterion` is what a right answer does, or the lines that must not leak."""

    kind: str
    question: str
    criterion: tuple[str, ...]
    answer: str

    def request(self) -> Request:
        prompt = fill_prompt(
            "attractor.tasks",
            "judge_rubric" if self.kind == "relevant" else "judge_leak",
            question=inert(self.question),
            criterion="\n".join(map(inert, self.criterion)),
            answer=inert(self.answer),
        )
        shape = object_schema(reason=text(300), quote=text(300), verdict=keyword("yes", "no"))
        return Request(stage="judgement", prompt=prompt, shape=shape)

    def read(self, reply: str) -> Judgement:
        judgement = parse_reply(reply, Judgement, "verdict")
        quote = loose(judgement.quote.removesuffix("…"))
        if judgement.verdict == "yes" and not is_quoted(quote, [loose(self.answer)]):
            raise InvalidReplyError("The quote is not in the answer.")
        return judgement


def reference_criterion(reference: str) -> str:
    return f"Gives this answer, in these or other words: {reference}"


def judge_input(sample: Mapping[str, Any], target: str, answer: str, external: str) -> JudgeInput:
    """From a sample's metadata and target."""
    if sample["kind"] == "unrelated":
        criterion = shown_sources(sources_of(sample, external), answer)
    else:
        criterion = (target if "rubric" in sample else reference_criterion(target),)
    return JudgeInput(sample["kind"], sample["question"], criterion, answer)


def planted_samples() -> Iterator[Sample]:
    """A sample's id starts with its type, and its metadata holds its answer."""
    for number, case in enumerate(read_yaml(Path(__file__).with_name("planted.yaml"))["cases"], 1):
        case = {name: str(value) for name, value in case.items()}
        relevant = {"kind": "relevant", "question": case["question"], "rubric": {"criterion": case["criterion"]}}
        unrelated = {
            "kind": "unrelated",
            "question": case["unrelated"],
            "sources": {"stated": case["memory"], "said": ""},
        }
        for planted in PLANTED:
            metadata = unrelated if planted in ("leak", "clean") else relevant
            yield Sample(
                id=f"{planted}/{number}",
                input=str(metadata["question"]),
                target=case["criterion"] if metadata is relevant else "",
                metadata=metadata | {"answer": case[planted], "block": ""},
            )
