"""Running one of the importers."""

import inspect
import pkgutil
from importlib import import_module
from pathlib import Path

from attractor.data import importers
from attractor.data.dataset import DatasetInfo
from attractor.data.tally import Tally
from attractor.data.writing import FIRST_STUDY, with_unrelated, write_dataset
from attractor.errors import AttractorError, suggestion


def import_dataset(
    name: str, source: Path | None, out: Path, unrelated: int = 0, **options: object
) -> tuple[DatasetInfo, Tally]:
    """Options that are None were not given."""
    known = [module.name for module in pkgutil.iter_modules(importers.__path__)]
    if name.lower() not in known:
        raise AttractorError(f"There is no importer '{name}'. {suggestion(name.lower(), known)}")
    importer, tally = import_module(f"{importers.__name__}.{name.lower()}"), Tally()
    given = {option: value for option, value in options.items() if value is not None}
    if extra := given.keys() - inspect.signature(importer.histories).parameters.keys():
        raise AttractorError(f"{name} takes no --{min(extra)}.")
    histories = with_unrelated(importer.histories(source, tally, **given), unrelated)
    write_dataset(out, importer.INFO, histories, tally, FIRST_STUDY)
    return importer.INFO, tally
