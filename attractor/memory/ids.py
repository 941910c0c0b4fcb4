"""Basin ids."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count

from attractor.memory.state import Basin


def _name(label: str) -> str:
    """What tells labels apart: not case, spacing or punctuation, except the signs in `C++` and `C#`."""
    folded = unicodedata.normalize("NFKC", label).casefold()
    return "".join(c for c in folded if c in "+#" or unicodedata.category(c)[0] not in "PZC")


def new_id(label: str, basins: Sequence[Basin]) -> str | None:
    """A free id for the label, or None if one of the basins already goes by that name.

    The original tool's id is kept wherever it is usable, because clients compute it themselves.
    """
    if _name(label) in {_name(basin.label) for basin in basins}:
        return None
    label = unicodedata.normalize("NFC", label)
    stem = (
        re.sub(r"[^a-z0-9]+", "-", label.lower()).strip("-")
        or "-".join("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in label.lower()).split())
        or "basin"
    )
    taken = {basin.id for basin in basins}
    candidates = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)
