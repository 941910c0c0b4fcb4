"""The block for the person whose store this is."""

import os
from contextlib import suppress

from attractor.context.block import Block, Frame
from attractor.context.render import framed_block
from attractor.errors import AttractorError
from attractor.memory.state import LABEL_CHARS
from attractor.memory.wording import inert
from attractor.store import vectors
from attractor.store.store import Store, seeded


def subject() -> str | None:
    """What to call the person, if not "the user"."""
    return inert(os.environ.get("ATTRACTOR_SUBJECT", ""), LABEL_CHARS) or None


def recall(store: Store, query: str | None, budget: int | None) -> Block:
    with store.reading() as db:
        state = seeded(db).state
        if query is not None:
            from attractor.text.embeddings import use_stored

            use_stored(vectors.by_text(db))
    frame = Frame(intro=Frame.intro.replace("this user", subject() or "this user"))
    return framed_block(state, query, budget, frame)


def index_notes(store: Store) -> None:
    """Store the vectors that are lacking. They only save time, so being offline or locked out is no error."""
    from attractor.text.embeddings import as_bytes

    with suppress(AttractorError):
        with store.reading() as db:
            lacking = vectors.lacking(db)
        if made := {text: as_bytes(text) for text in lacking}:
            with store.writing() as db:
                vectors.keep(db, made)
