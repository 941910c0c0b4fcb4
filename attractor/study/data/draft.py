"""A person's own conversations as a history, with draft questions for them to edit.

The memory gets the earlier conversations and the questions come from the later ones, so no question is
made from a note under test.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from inspect_ai.model import GenerateConfig, Model
from pydantic import Field

from attractor.errors import AttractorError
from attractor.memory.ids import new_id
from attractor.memory.record import Record
from attractor.memory.reply import parse_reply
from attractor.memory.rules import seed
from attractor.memory.update import NewBasin
from attractor.memory.wording import inert, one_line
from attractor.models.embedded.catalog import DEFAULT_BUILDER, DEFAULT_READER
from attractor.models.names import load_model
from attractor.models.prompts import fill_prompt
from attractor.models.schemas import array, object_schema, text
from attractor.pipeline.stage import Caller, Request
from attractor.sources.conversation import Transcript
from attractor.sources.read import read_many
from attractor.study.data.dataset import STUDY_FILE, Card
from attractor.study.data.public import require_empty, write_dataset
from attractor.text.embeddings import similarities

_EARLIER_SHARE = 0.7
_MAX_QUESTIONS = 40
_MAX_PROMPT_CHARS = 2000
_OPENINGS = 30
_GROUNDED = 0.25


class _Seeds(Record):
    basins: Annotated[tuple[NewBasin, ...], Field(min_length=1)]


@dataclass(frozen=True)
class Drafted:
    conversations: int
    unused: int
    questions: int


async def draft_dataset(source: Path, out: Path, model: str, most: int) -> Drafted:
    """`model` sees only how the earlier conversations open. At most `most` of them, the latest, are kept."""
    require_empty(out)
    transcripts = sorted({t.text: t for t in read_many(source)}.values(), key=lambda transcript: transcript.date)
    cutoff = transcripts[max(0, int(len(transcripts) * _EARLIER_SHARE) - 1)].date
    earlier = [transcript for transcript in transcripts if transcript.date <= cutoff]
    later = {_said(t)[0]: t for t in transcripts if t.date > cutoff and len(_said(t)[0]) <= _MAX_PROMPT_CHARS}
    # A conversation that went on past the cutoff would carry later words into the memory.
    first_question = min((transcript.date for transcript in later.values()), default=cutoff)
    kept = [t for t in earlier if (t.updated or t.date) < first_question][-most:]
    if not (kept and later):
        raise AttractorError(f"{source} needs conversations from at least two different times, to split by date.")
    loaded = load_model(model, GenerateConfig(max_retries=2))
    history = {
        "id": "me",
        "seeds": await _seeds(kept, loaded),
        "questions": [_question(n, t) for n, t in enumerate(list(later.values())[:_MAX_QUESTIONS], 1)],
        "conversations": [
            {"id": f"c{n}", "date": t.date.isoformat(), "turns": [{turn.role: turn.text} for turn in t.turns]}
            for n, t in enumerate(kept, 1)
        ],
    }
    builder = str(loaded)
    roles = {"reader": DEFAULT_READER if builder == DEFAULT_BUILDER else builder, "summary": builder, "update": builder}
    study = {
        "dataset": ".",
        "models": roles,
        "arms": ["none", "full", "budgeted"],
        "form": "open",
        "answer_tokens": 128,
    }
    write_dataset(out, Card(description="One person's own conversations."), [history], {STUDY_FILE: study})
    return Drafted(len(kept), len(earlier) - len(kept), len(history["questions"]))


def _said(transcript: Transcript) -> list[str]:
    return [turn.text for turn in transcript.turns if turn.role == "user"]


async def _seeds(transcripts: Sequence[Transcript], model: Model) -> list[dict[str, str]]:
    said = [inert(_said(transcript)[0], 80) for transcript in transcripts[-_OPENINGS:]]
    openings = "\n".join(f"- {text}" for text in said)
    shape = object_schema(basins=array(object_schema(label=text(40), description=text(100)), 5, least=2))
    request = Request(stage="seeds", prompt=fill_prompt("attractor.study", "seeds", openings=openings), shape=shape)
    reply, exchange = await Caller(model, ("draft",)).ask(request, lambda reply: parse_reply(reply, _Seeds, "basins"))
    if reply is None:
        raise AttractorError(exchange.complaint())
    seeds: list[dict[str, str]] = []
    for basin in reply.basins:
        # A small model may copy the prompt's example, or invent a subject.
        grounded = max(similarities(f"{basin.label} {basin.description}", said)) >= _GROUNDED
        if grounded and (not seeds or new_id(basin.label, seed(seeds).basins)):
            seeds.append({"label": basin.label, "description": basin.description})
    return seeds or [{"label": "General", "description": "Everything so far"}]


def _question(number: int, transcript: Transcript) -> dict[str, Any]:
    """What a person goes on to ask for is often what the first answer should have known."""
    opening, *follow_ups = _said(transcript)
    question = {"id": f"q{number}", "draft": True, "kind": "relevant" if follow_ups else "unrelated", "text": opening}
    wanted = f"Already does what the user went on to ask for: {one_line(' '.join(follow_ups), 300)}"
    return question | ({"rubric": {"criterion": wanted, "any": []}} if follow_ups else {})
