"""What of a transcript goes to a model."""

from contextlib import nullcontext
from dataclasses import dataclass
from sqlite3 import Connection

from attractor.sources.conversation import Conversation, Recounted, Transcript
from attractor.store import cursors, tombstones
from attractor.store.store import Store


@dataclass(frozen=True)
class Sendable:
    """What is new in a transcript, without what has been forgotten. `text` is what the run log hashes."""

    part: cursors.Unread
    conversation: Conversation
    text: str
    vibes: tuple[str, ...]


def sendable(db: Connection | None, transcript: Transcript, *, again: bool = False) -> Sendable:
    """With `again`, what has been read before is included."""
    part = cursors.unread(db, transcript)
    vibes = transcript.vibes if isinstance(transcript, Recounted) else ()
    conversation = part.conversation.replace(turns=transcript.turns) if again else part.conversation
    raw = transcript.raw if again or not part.resumed else None
    if db is not None:
        redactor = tombstones.redactor(db)
        turns = tuple(turn.replace(text=redactor.redact(turn.text)) for turn in conversation.turns)
        conversation, raw = conversation.replace(turns=turns), raw and redactor.redact(raw)
        vibes = tuple(vibe for vibe in vibes if not redactor.finds(vibe))
    return Sendable(part, conversation, raw or conversation.text, vibes)


def preview(store: Store, transcript: Transcript) -> Sendable:
    with store.reading() if store.exists() else nullcontext() as db:
        return sendable(db, transcript)
