"""Writing a new dataset, one history at a time."""

import random
import re
from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from pydantic import ValidationError

from attractor.data.dataset import CARD_FILE, STUDY_FILE, DatasetInfo, History
from attractor.data.tally import Tally
from attractor.digest import digest
from attractor.errors import AttractorError, explain
from attractor.models.embedded.catalog import DEFAULT_READER

# It needs no key and builds nothing, so it runs as it is.
FIRST_STUDY = {
    "dataset": ".",
    "models": {"reader": DEFAULT_READER},
    "arms": ["none", "transcript", "retrieval"],
    "answer_words": 60,
}


def require_empty(out: Path) -> None:
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise AttractorError(f"{out} is not an empty folder. Name another with --out.")


def history_id(name: str) -> str:
    """Any name as an id. One that had to change, or has a capital, ends in its hash, so that no two become one."""
    plain = re.sub(r"[^\w.-]+", "-", name.lower(), flags=re.ASCII).strip(".-")[:50]
    reserved = plain in (Path(CARD_FILE).stem, Path(STUDY_FILE).stem)
    return plain if plain == name and not reserved else f"{plain or 'user'}-{digest(name)[:8]}"


def with_unrelated(histories: Iterable[dict[str, Any]], count: int) -> Iterator[dict[str, Any]]:
    """Deals each history questions from the bundled pool. None is dealt twice until the pool is used up."""
    pool = files(__package__).joinpath("unrelated.txt").read_text(encoding="utf-8").splitlines()[1:]
    if count > len(pool):
        raise AttractorError(f"The pool has {len(pool)} unrelated questions, fewer than {count}.")
    deck = cycle(random.Random(0).sample(pool, len(pool)))
    for history in histories:
        added = [
            {"id": f"pool-{number}", "kind": "unrelated", "text": text, "unchecked": True}
            for number, text in enumerate(islice(deck, count), 1)
        ]
        yield history | {"questions": [*history["questions"], *added]}


def write_dataset(
    out: Path, info: DatasetInfo, histories: Iterable[dict[str, Any]], tally: Tally, study: Mapping[str, Any]
) -> None:
    """All of it or nothing, and never over existing files."""
    require_empty(out)
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out, prefix=".") as scratch:

        def write(name: str, content: Mapping[str, Any]) -> None:
            with Path(scratch, name).open("x", encoding="utf-8") as file:
                Path(scratch, name).chmod(0o600)  # It holds someone's conversations.
                yaml.dump(dict(content), file, yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=110)

        for content in histories:
            try:
                history = History.model_validate(content)
            except ValidationError as error:
                tally.leave_out("people whose history is not valid", f"{content['id']}: {explain(error)}")
                continue
            write(f"{history.id}.yaml", content)
            tally.written.update(people=1, conversations=len(history.conversations), questions=len(history.questions))
            tally.written["needing a judge"] += sum(
                question.needs_judge for question in history.questions if not question.answer
            )
        if not tally.written["people"]:
            raise AttractorError(" ".join(["Nobody is left to write.", *tally.lines()]))
        write(CARD_FILE, info.model_dump())
        write(STUDY_FILE, study)
        for path in list(Path(scratch).iterdir()):
            path.replace(out / path.name)
