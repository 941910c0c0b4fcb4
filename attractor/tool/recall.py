"""The block for the person whose store this is."""

import os
from contextlib import suppress
from sqlite3 import Connection

from attractor.context.block import Block, Frame
from attractor.context.render import framed_block
from attractor.errors import AttractorError
from attractor.memory.state import LABEL_CHARS, State
from attractor.memory.wording import inert
from attractor.store import vectors
from attractor.store.store import Store, seeded
from attractor.text.credentials import holds_credential, without_credentials


def subject() -> str | None:
    """What to call the person, if not "the user"."""
    return inert(os.environ.get("ATTRACTOR_SUBJECT", ""), LABEL_CHARS) or None


def use_stored_vectors(db: Connection) -> None:
    from attractor.text import meanings

    meanings.use_stored(vectors.by_text(db, meanings.version()))


def unindexed(store: Store) -> set[str]:
    """The texts of the notes that have no vector by the present model."""
    from attractor.text import meanings

    with store.reading() as db:
        return vectors.lacking(db, meanings.version())


def without_held_credentials(state: State) -> State:
    """An earlier release may have kept some. They stay in the store until forgotten, and go to no model."""
    basins = []
    for basin in state.basins:
        label, description, *keywords = map(without_credentials, (basin.label, basin.description, *basin.keywords))
        basins.append(basin.replace(label=label, description=description, keywords=keywords))
    return state.replace(
        basins=basins,
        notes=[note for note in state.notes if not holds_credential(note.text)],
        emerging=[text for text in state.emerging if not holds_credential(text)],
        patterns=[pattern for pattern in state.patterns if not holds_credential(pattern.text)],
    )


def recall(store: Store, query: str | None, budget: int | None) -> Block:
    with store.reading() as db:
        state = without_held_credentials(seeded(db).state)
        if query is not None:
            use_stored_vectors(db)
    frame = Frame(intro=Frame.intro.replace("this user", subject() or "this user"))
    return framed_block(state, query, budget, frame)


def index_notes(store: Store) -> None:
    """Store the vectors that are lacking. They only save time, so being offline or locked out is no error."""
    from attractor.text.meanings import as_bytes

    with suppress(AttractorError):
        if made := {text: as_bytes(text) for text in unindexed(store)}:
            with store.writing() as db:
                vectors.keep(db, made)
