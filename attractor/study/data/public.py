"""Public data: getting its pinned files, and writing a dataset made from them."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

import pooch
import yaml

from attractor.errors import AttractorError
from attractor.files.writing import write_text
from attractor.memory.wording import one_line
from attractor.study.data.dataset import CARD_FILE, Card, load_dataset


def public_file(dataset: str, name: str, source: Path | None) -> Path:
    """The file from the user's copy, at whichever level they named it, or else downloaded and checked."""
    if source is not None:
        parts = (dataset, *PurePosixPath(name).parts)
        for start in range(len(parts)):
            if (path := source.joinpath(*parts[start:])).is_file():
                return path
        raise AttractorError(f"{source} does not hold {name}. Name the folder of a copy of {dataset}.")
    store = pooch.create(pooch.os_cache("attractor"), base_url="")
    with files("attractor.study.data").joinpath("public_files.txt").open() as registry:
        store.load_registry(registry)
    try:
        return Path(store.fetch(f"{dataset}/{name}"))
    except (OSError, ValueError) as error:
        raise AttractorError(
            f"Could not download {dataset} ({one_line(str(error), 200)}). With a copy on disk, use --from DIR."
        ) from error


def require_empty(out: Path) -> None:
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise AttractorError(f"{out} is not an empty folder. Name another with --out.")


def write_dataset(
    out: Path, card: Card, histories: Sequence[Mapping[str, Any]], others: Mapping[str, Any] | None = None
) -> None:
    """All of it or nothing, and never over existing files. `others` is further files' content, by name."""
    require_empty(out)
    out.mkdir(parents=True, exist_ok=True)
    contents = {CARD_FILE: card.model_dump(), **{f"{history['id']}.yaml": history for history in histories}}
    with TemporaryDirectory(dir=out) as scratch:
        for name, content in (contents := contents | dict(others or {})).items():
            text = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=110)
            write_text(Path(scratch, name), text)
        load_dataset(Path(scratch))
        for name in contents:
            Path(scratch, name).replace(out / name)
