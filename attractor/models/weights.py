"""From an embedded model's name to its GGUF file."""

import hashlib
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from filelock import FileLock
from huggingface_hub import cached_assets_path

from attractor.errors import AttractorError, suggestion
from attractor.text.hub import SMOLLM2_1_7B, SMOLLM2_135M, SMOLLM2_360M

_CATALOG = {
    "smollm2-135m": (SMOLLM2_135M, "Q8_0", "269 MB"),
    "smollm2-360m": (SMOLLM2_360M, "Q8_0", "724 MB"),
    "smollm2-1.7b": (SMOLLM2_1_7B, "Q4_0", "3.4 GB"),
}


@dataclass(frozen=True)
class Weights:
    path: Path
    sha256: str


def check_name(name: str) -> None:
    if name.lower() not in _CATALOG and not name.lower().endswith(".gguf"):
        known = [f"embedded/{known}" for known in (*_CATALOG, "PATH.gguf")]
        raise AttractorError(f"Unknown model 'embedded/{name}'. {suggestion(name, known)}")


def weights(name: str) -> Weights:
    """The file for a catalog name, made on first use, or for the path of the user's own GGUF."""
    if name.lower() in _CATALOG:
        return _converted(name.lower())
    check_name(name)
    path = Path(name).expanduser()
    if not path.is_file():
        raise AttractorError(f"The model file {path} does not exist. An absolute path reads embedded//PATH.")
    return Weights(path.resolve(), _sha256(path))


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def _converted(name: str) -> Weights:
    repository, quantization, size = _CATALOG[name]
    path = cached_assets_path("attractor", name, repository.revision) / f"{quantization}.gguf"
    checksum = path.with_suffix(".sha256")
    with FileLock(path.with_suffix(".lock")):
        # A damaged file would load and write gibberish, so it is checked, and made again if it differs.
        if not (path.exists() and checksum.exists() and checksum.read_text() == _sha256(path)):
            from attractor.models.convert import convert

            print(f"Preparing embedded/{name}, once: a download of {size}, then a conversion.", file=sys.stderr)
            partial = path.with_suffix(".partial")
            convert(repository, quantization, partial)
            checksum.write_text(_sha256(partial))
            partial.replace(path)
        return Weights(path, checksum.read_text())
