"""Getting a public dataset's pinned files."""

from importlib.resources import files
from pathlib import Path, PurePosixPath

import pooch

from attractor.errors import AttractorError
from attractor.memory.wording import one_line


def public_file(dataset: str, name: str, source: Path | None) -> Path:
    """The file from the user's copy, at whichever level they named it, or else downloaded and checked."""
    if source is not None and source.is_file() and "/" not in name:
        return source
    if source is not None:
        parts = (dataset, *PurePosixPath(name).parts)
        for start in range(len(parts)):
            if (path := source.joinpath(*parts[start:])).is_file():
                return path
        raise AttractorError(f"{source} does not hold {name}. Name the folder of a copy of {dataset}.")
    store = pooch.create(pooch.os_cache("attractor"), base_url="")
    with files("attractor.data").joinpath("public_files.txt").open() as registry:
        store.load_registry(registry)
    try:
        return Path(store.fetch(f"{dataset}/{name}"))
    except (OSError, ValueError) as error:
        raise AttractorError(
            f"Could not download {dataset} ({one_line(str(error), 200)}). With a copy on disk, use --from."
        ) from error
