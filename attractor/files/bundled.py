"""The datasets and configs that ship with the package."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

from attractor.digest import digest
from attractor.errors import AttractorError, suggestion

PACKAGE = Path(__file__).parent.parent
# A wheel holds them inside the package. An editable install uses the checkout.
ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent


def locate(kind: Literal["config", "dataset"], name: str, beside: Path) -> Path:
    """The user's file at that path from `beside`, or else the bundled one of that name."""
    path = beside / Path(name).expanduser()
    if path.is_file() or (kind == "dataset" and path.is_dir()):
        return path.resolve()
    bundled = {entry.stem: entry for entry in sorted((ROOT / f"{kind}s").iterdir()) if entry.suffix != ".md"}
    if name.lower() in bundled:
        return bundled[name.lower()]
    raise AttractorError(f"There is no {kind} at {path}, and none is bundled by that name. {suggestion(name, bundled)}")


def code_hash(files: Iterable[Path]) -> str:
    """Of the code, prompts and weights among the files, whatever their line endings."""
    contents = (file.read_bytes() for file in files if file.suffix in (".py", ".md", ".npz"))
    return digest([hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest() for content in contents])


@cache
def package_hash() -> str:
    return code_hash(sorted(PACKAGE.glob("[a-z]*/**/*")))
