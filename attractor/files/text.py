"""A small text file that a config names."""

from pathlib import Path

from attractor.errors import AttractorError

_MAX_BYTES = 2**20


def read_utf8(path: Path) -> str:
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise AttractorError(f"{path} is over the limit of 1 MB.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise AttractorError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise AttractorError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
