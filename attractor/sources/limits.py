"""How much input is accepted. All are far above real use."""

from typing import IO

from attractor.errors import AttractorError

MB = 2**20
MAX_CONVERSATION_BYTES = 20 * MB
MAX_FILE_BYTES = 1024 * MB
MAX_CONVERSATIONS = 100_000
MAX_DEPTH = 100
# Real exports shrink about tenfold.
MAX_EXPANSION = 200


def check_size(what: str, size: int, limit: int) -> None:
    if size > limit:
        raise AttractorError(f"{what} is over the limit of {limit // MB:,} MB.")


def read_limited(file: IO[bytes], what: str, limit: int) -> bytes:
    data = file.read(limit + 1)
    check_size(what, len(data), limit)
    return data
