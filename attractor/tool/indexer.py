"""Getting ready what a prompt's hook needs: the models, and the notes' vectors. The hook runs this detached."""

import sys
from contextlib import suppress

from filelock import FileLock, Timeout

from attractor.errors import AttractorError
from attractor.store.store import Store
from attractor.text.embeddings import embed
from attractor.text.meanings import meaning
from attractor.text.tokens import count_tokens
from attractor.tool.recall import index_notes

_GREETINGS = {"english": "Good morning.", "other": "Доброе утро."}


def prepare(store: Store, language: str = "english") -> None:
    """Each prompt may start this, and only the first goes on. Being offline is no error."""
    with suppress(AttractorError, Timeout), FileLock(store.path.with_suffix(".index-lock"), 0, mode=0o600):
        count_tokens(_GREETINGS[language])
        meaning(_GREETINGS[language])
        embed(_GREETINGS["english"])
        index_notes(store)


if __name__ == "__main__":
    prepare(Store.from_environment(), sys.argv[1])
