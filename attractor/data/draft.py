"""A dataset from conversations alone: a model writes questions about what each user said, for a person to check."""

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from inspect_ai.model import GenerateConfig, Model

from attractor.data.dataset import DatasetInfo
from attractor.data.importers.chats import other_names
from attractor.data.logs import read_logs
from attractor.data.reference import gives_away, matches
from attractor.data.tally import Tally
from attractor.data.writing import FIRST_STUDY, history_id, require_empty, with_unrelated, write_dataset
from attractor.memory.record import Record
from attractor.memory.reply import InvalidReplyError, parse_reply
from attractor.memory.state import Words
from attractor.memory.wording import inert, one_line
from attractor.models.embedded.catalog import DEFAULT_BUILDER, DEFAULT_READER
from attractor.models.names import load_without_config
from attractor.models.prompts import fill_prompt
from attractor.models.schemas import object_schema, text
from attractor.pipeline.pieces import spans
from attractor.pipeline.stage import Caller, Request
from attractor.progress import progress
from attractor.sources.read import read_many
from attractor.sources.skips import Skips
from attractor.text import heads
from attractor.text.language import is_personal_statement
from attractor.text.meanings import first_windows

_INFO = DatasetInfo(description="Users' own conversations, with model-written questions.")
_FEWEST_CHARS = 15
# The classifier reads some 30 sentences a second, so it gets the latest few for each question that is wanted.
_LOOKED_AT = 50


class _Written(Record):
    question: Words
    reference: Words


def draft_dataset(
    source: Path,
    out: Path,
    model: str,
    *,
    conversations: int,
    questions: int,
    unrelated: int,
    names: Sequence[str] = (),
) -> Tally:
    """Each person keeps at most `conversations`, the latest. The model sees one sentence at a time."""
    require_empty(out)
    tally, people = Tally(), []
    for name, chats in _people(source, names, tally):
        for _ in chats[:-conversations]:
            tally.leave_out("conversations past --conversations")
        people.append({"id": name, "conversations": chats[-conversations:]})
    loaded = load_without_config(model, GenerateConfig())

    async def write_all() -> list[dict[str, Any]]:
        with progress("Writing questions", len(people)) as advance:
            histories = []
            for person in people:
                histories.append({"id": person["id"], **await _questions(person, loaded, questions, tally), **person})
                advance()
        return histories

    builder = DEFAULT_BUILDER if str(loaded) == DEFAULT_READER else str(loaded)
    roles = {"reader": str(loaded), "summary": builder, "update": builder}
    study = FIRST_STUDY | {"models": roles, "arms": ["none", "transcript", "full", "budgeted"]}
    write_dataset(out, _INFO, with_unrelated(asyncio.run(write_all()), unrelated), tally, study)
    return tally


def _people(source: Path, names: Sequence[str], tally: Tally) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    """Logs name their users. An export, or a folder of sessions, is one person's."""
    if source.is_file() and source.suffix.lower() == ".jsonl":
        with read_logs(source, tally, other_names(names), lambda user: True) as logs:
            yield from ((history_id(user), logs.conversations(user)) for user in logs.users())
        return
    skips = Skips()
    transcripts = sorted({t.text: t for t in read_many(source, skips)}.values(), key=lambda transcript: transcript.date)
    for what in skips.elements():
        tally.leave_out(what)
    yield (
        "me",
        [
            {"id": f"c{n}", "date": t.date.isoformat(), "turns": [{turn.role: turn.text} for turn in t.turns]}
            for n, t in enumerate(transcripts, 1)
        ],
    )


async def _questions(person: dict[str, Any], model: Model, count: int, tally: Tally) -> dict[str, Any]:
    """About the statements that are likeliest to last, with a second choice for each that fails."""
    said = {}
    for conversation in person["conversations"]:
        for sentence in (part for turn in conversation["turns"] for part in spans(turn.get("user", ""))):
            if len(sentence) >= _FEWEST_CHARS and not sentence.endswith(("?", "？")):
                said[sentence] = conversation["id"]
    likely = sorted(said, key=is_personal_statement)[-_LOOKED_AT * count :]
    lasting = heads.kinds(first_windows(likely))[:, heads.KINDS.index("lasting")]
    ranked = [likely[i] for i in (-lasting).argsort(kind="stable")]
    written: dict[str, tuple[str, str]] = {}
    untried = ranked[: 2 * count]
    while untried and (wanted := count - len(written)):
        batch, untried = untried[:wanted], untried[wanted:]
        for sentence, reply in zip(batch, await asyncio.gather(*(_write(s, model) for s in batch)), strict=True):
            if reply is None or reply.question in written:
                tally.leave_out("statements about which the model wrote no sound question")
            else:
                written[reply.question] = (reply.reference, sentence)
    questions, facts = [], []
    for number, (question, (reference, sentence)) in enumerate(written.items(), 1):
        asked = {"id": f"q{number}", "draft": True, "kind": "relevant", "text": one_line(question)}
        questions.append(asked | {"reference": one_line(reference), "facts": [f"f{number}"]})
        facts.append(
            {"id": f"f{number}", "text": sentence, "evidence": [{"conversation": said[sentence], "quote": sentence}]}
        )
    return {"questions": questions, "facts": facts}


async def _write(sentence: str, model: Model) -> _Written | None:
    def read(reply: str) -> _Written:
        written = parse_reply(reply, _Written, "question")
        if gives_away(written.question, written.reference) or not matches(sentence, written.reference, ""):
            raise InvalidReplyError("The reference is in the question, or is not in the quote.")
        return written

    prompt = fill_prompt("attractor.data", "question", said=inert(sentence))
    request = Request(stage="question", prompt=prompt, shape=object_schema(question=text(200), reference=text(60)))
    return (await Caller(model, ("draft", sentence)).ask(request, read))[0]
