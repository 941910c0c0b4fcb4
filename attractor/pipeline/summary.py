"""The summary stage: what a conversation was about, its mood, and notes on how the user works."""

import html
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

from attractor.memory.notes import is_quoted
from attractor.memory.record import Record
from attractor.memory.reply import parse_reply
from attractor.memory.state import SENTENCE_CHARS, Note, Words, as_list
from attractor.memory.update import Keywords, Sentence
from attractor.memory.wording import inert, one_line
from attractor.models.names import can_reword, is_embedded
from attractor.models.prompts import Prompt
from attractor.models.schemas import array, object_schema, text
from attractor.pipeline.pieces import pieces
from attractor.pipeline.shortlist import Candidate, shortlist
from attractor.pipeline.stage import Caller, Exchange, Request, prompt
from attractor.sources.conversation import Conversation, Turn
from attractor.text.phrases import REDACTED

# Small models lose a habit when they paraphrase it, so their notes are picked from the user's own sentences.
NoteStyle = Literal["picked", "written"]

SUMMARY_CHARS = 1000
_MAX_VIBES = 4
_PIECE_BYTES: dict[NoteStyle, int] = {"picked": 4000, "written": 60_000}
_NOTES_PER_PIECE = 10
_REWORDED_CHARS = 160


class Summary(Record):
    text: Annotated[Words, AfterValidator(lambda text: one_line(text, SUMMARY_CHARS))]
    vibes: Annotated[Keywords, AfterValidator(lambda vibes: vibes[:_MAX_VIBES])] = ()
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Summarized:
    """`summary` is None if no piece drew a valid reply. `dropped_notes` quoted words the user never wrote."""

    summary: Summary | None
    dropped_notes: int
    exchanges: tuple[Exchange, ...]


class _Draft(Record):
    text: Sentence
    quote: str


def _picked(note: object) -> object:
    return {"text": note, "quote": note} if isinstance(note, str) else note


class _Reply(Record):
    summary: Annotated[str, AfterValidator(one_line), AfterValidator(lambda text: Summary(text=text).text)]
    vibes: Keywords = ()
    notes: Annotated[tuple[Annotated[_Draft, BeforeValidator(_picked)], ...], BeforeValidator(as_list)] = ()


async def summarize(
    conversation: Conversation, caller: Caller, style: NoteStyle | None, subject: str | None
) -> Summarized:
    """Read the conversation whole. Each piece sees the summary so far and extends it."""
    local = is_embedded(caller.model)
    style = style or ("picked" if local else "written")
    named = f"Call the user {inert(subject)}.\n\n" if subject else ""
    latest: _Reply | None = None
    notes: dict[str, Note] = {}
    dropped = 0
    exchanges = []
    for number, piece in enumerate(_pieces(conversation, style, local)):
        said = [turn.text for turn in piece if turn.role == "user"]
        picks = shortlist(piece, _NOTES_PER_PIECE) if style == "picked" else []
        remarks = [pick for pick in picks if pick.kind != "lasting" and can_reword(caller.model)]
        earlier = f"Summary of the part before this: {inert(latest.summary)}\n\n" if latest else ""
        asked = _prompt(piece, style, named + earlier, remarks)
        request = Request(stage="summary", prompt=asked, shape=_schema(style, len(remarks)), part=number)
        reply, exchange = await caller.ask(request, lambda text: parse_reply(text, _Reply, "summary"))
        exchanges.append(exchange)
        latest = reply or latest
        if reply is None:
            continue
        drafts = _picked_drafts(picks, remarks, reply, said) if style == "picked" else reply.notes
        for draft in drafts[:_NOTES_PER_PIECE]:
            if REDACTED in draft.quote:
                continue  # What is left around forgotten words may still give them away.
            if draft.text and is_quoted(draft.quote, said):
                # A written quote may carry the escapes that kept the conversation inside its frame.
                quote = draft.quote if draft.quote == draft.text else html.unescape(draft.quote)
                notes[draft.text] = Note(
                    text=draft.text,
                    quote=one_line(quote)[:SENTENCE_CHARS],
                    conversation=conversation.id,
                    date=conversation.date,
                )
            else:
                dropped += 1
    summary = Summary(text=latest.summary, vibes=latest.vibes, notes=tuple(notes.values())) if latest else None
    return Summarized(summary, dropped, tuple(exchanges))


def _picked_drafts(
    picks: Sequence[Candidate], remarks: Sequence[Candidate], reply: _Reply, said: Sequence[str]
) -> Sequence[_Draft]:
    """A sentence that makes no sense alone is reworded, or else given the sentence before it, or else left out."""
    reworded = dict(zip(remarks, reply.notes, strict=True)) if len(remarks) == len(reply.notes) else {}
    drafts: list[_Draft] = []
    for pick in picks:
        joined = f"{pick.before} {pick.sentence}"
        if pick.kind == "lasting":
            note = quote = pick.sentence
        elif pick in reworded and reworded[pick].text:
            # A small model's wording often blurs a correction's point, so the user's own stands beside it.
            beside = f' ("{pick.sentence}")' if pick.kind == "correction" else ""
            note, quote = reworded[pick].text + beside, pick.sentence
        elif pick.kind == "dependent" and pick.before and len(joined) <= SENTENCE_CHARS and is_quoted(joined, said):
            note = quote = joined
            drafts = [draft for draft in drafts if draft.quote != pick.before]
        else:
            continue
        drafts.append(_Draft(text=f"{pick.speaker}: {note}" if pick.speaker else note, quote=quote))
    return drafts


def summary_prompts(conversation: Conversation, style: NoteStyle, local: bool) -> list[Prompt]:
    """The prompts without the running summary, to size a study by."""
    return [_prompt(piece, style, "", ()) for piece in _pieces(conversation, style, local)]


def _pieces(conversation: Conversation, style: NoteStyle, local: bool) -> list[list[Turn]]:
    return pieces(conversation.turns, _PIECE_BYTES["picked" if local else style])


def _prompt(piece: Sequence[Turn], style: NoteStyle, earlier: str, remarks: Sequence[Candidate]) -> Prompt:
    # One line a turn, so that no text can pose as another speaker's.
    shown = "\n".join(f"{turn.role.title()}: {inert(turn.text)}" for turn in piece)
    numbered = "\n".join(f"{number}. {inert(remark.sentence)}" for number, remark in enumerate(remarks, 1))
    return prompt(f"summary_{style}", earlier=earlier, conversation=shown, remarks=numbered)


def _schema(style: NoteStyle, remarks: int) -> dict[str, Any]:
    if style == "written":
        notes = array(object_schema(quote=text(SENTENCE_CHARS), text=text(SENTENCE_CHARS)), _NOTES_PER_PIECE)
    else:
        notes = array(text(_REWORDED_CHARS), remarks, least=remarks)
    return object_schema(notes=notes, summary=text(300), vibes=array(text(24), _MAX_VIBES, least=1))
