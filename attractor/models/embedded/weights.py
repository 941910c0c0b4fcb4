"""From an embedded model's name to its file, which is downloaded and converted on first use."""

import errno
import hashlib
import platform
import shutil
import sys
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import psutil
from filelock import FileLock
from huggingface_hub import cached_assets_path

from attractor.errors import AttractorError
from attractor.models.embedded.catalog import CATALOG, CatalogModel, check_name

# The quantization that OpenVINO runs: 8 bits a weight, with one scale a row. All others are llama.cpp's.
INT8 = "int8"

_BYTES_A_WEIGHT = {INT8: 1.0, "Q8_0": 1.07, "Q4_0": 0.6}
# Beside its weights, a model needs an attention cache and room to compute. A small one needs less than this.
_WORKING_BYTES = 1_500_000_000


@dataclass(frozen=True)
class Weights:
    path: Path
    sha256: str
    for_openvino: bool = False


@cache
def runs_openvino() -> bool:
    """It is installed on x86-64 only, and has no package for Intel Macs."""
    if platform.machine().lower() not in ("x86_64", "amd64") or find_spec("openvino") is None:
        return False
    from attractor.models.embedded.probe import multiplies_in_integers

    return multiplies_in_integers()


def weights(name: str) -> Weights:
    """The file for a catalog name, or for the path of the user's own GGUF."""
    if model := CATALOG.get(name.lower()):
        return converted(name.lower(), INT8 if runs_openvino() else model.llama_quantization)
    check_name(name)
    path = Path(name).expanduser()
    if not path.is_file():
        raise AttractorError(f"The model file {path} does not exist. An absolute path reads embedded//PATH.")
    return Weights(path.resolve(), _sha256(path))


@cache
def converted(name: str, quantization: str) -> Weights:
    model = CATALOG[name]
    size = round(model.source_bytes / 2 * _BYTES_A_WEIGHT[quantization])
    _require_memory(name, memory_for(size))
    path = cached_assets_path("attractor", name, model.repository.revision) / f"{quantization}.gguf"
    checksum, downloads = path.with_suffix(".sha256"), path.parent / "downloads"
    with FileLock(path.parent / "prepare.lock"):
        # A damaged file would load and write gibberish, so it is checked, and made again if it differs.
        if not (path.exists() and checksum.exists() and checksum.read_text() == _sha256(path)):
            from attractor.models.embedded.convert import convert

            partial = path.with_suffix(".partial")
            # A killed run leaves these, and neither a download nor a conversion can go on from its middle.
            for leftover in (path, partial, *downloads.rglob("*.incomplete")):
                leftover.unlink(missing_ok=True)
            sources = _sources(name, model, downloads, size)
            try:
                convert(name, model, sources, quantization, partial)
                checksum.write_text(_sha256(partial))
                partial.replace(path)
            except OSError as error:
                cause = "the disk is full" if error.errno == errno.ENOSPC else str(error)
                raise AttractorError(f"Could not write embedded/{name} to {path.parent}: {cause}.") from error
            finally:
                partial.unlink(missing_ok=True)
        shutil.rmtree(downloads, ignore_errors=True)
        return Weights(path, checksum.read_text(), quantization == INT8)


def _sources(name: str, model: CatalogModel, downloads: Path, converted_bytes: int) -> list[Path]:
    """The publisher's files. A copy in the user's own Hugging Face cache is read there, and left alone."""
    paths = {file: model.repository.cached(file.name) or downloads / file.name for file in model.files}
    missing_bytes = sum(file.size for file, path in paths.items() if not path.exists())
    needed, free = missing_bytes + converted_bytes, shutil.disk_usage(downloads.parent).free
    if free < needed:
        raise AttractorError(
            f"Preparing embedded/{name} needs {gigabytes(needed)} of disk, and {downloads.parent} has "
            f"{gigabytes(free)} free. Make room, or set HF_HOME to a folder on a larger disk."
        )
    download = f"a download of {gigabytes(missing_bytes)}, then " if missing_bytes else ""
    print(f"Preparing embedded/{name}, once: {download}a conversion to {gigabytes(converted_bytes)}.", file=sys.stderr)
    for file, path in paths.items():
        if not path.exists():
            model.repository.download(file.name, downloads)
        if _sha256(path) != file.sha256:
            (downloads / file.name).unlink(missing_ok=True)
            advice = "Run the command again" if path.parent == downloads else f"Delete {path.resolve()} and run again"
            raise AttractorError(f"{file.name} of {model.repository} is damaged: its hash is wrong. {advice}.")
    return list(paths.values())


def memory_for(weights_bytes: int) -> int:
    return weights_bytes + min(2 * weights_bytes, _WORKING_BYTES)


def available_memory() -> int:
    available = psutil.virtual_memory().available
    # Inside a container, the figure above is the host's.
    container = Path("/sys/fs/cgroup/memory.max")
    if container.exists() and (limit := container.read_text().strip()).isdigit():
        return min(available, int(limit))
    return available


def _require_memory(name: str, needed: int) -> None:
    if (available := available_memory()) < needed:
        raise AttractorError(
            f"embedded/{name} needs about {gigabytes(needed)} of memory, and {gigabytes(available)} is available. "
            "Close other programs, or name a smaller or a remote model."
        )


def gigabytes(size: int) -> str:
    return f"{size / 1e9:.1f} GB"


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
