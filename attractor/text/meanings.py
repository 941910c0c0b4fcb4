"""The vectors by which the memory knows its notes, and the requests that they may bear on.

English goes through a model that was tuned for this. Other languages are carried into the same space from the
multilingual model, so a request finds a note in another language.
"""

import hashlib
import textwrap
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from attractor.files.writing import write_bytes
from attractor.text import english, heads, multilingual
from attractor.text.graph import Floats, onnx_session
from attractor.text.language import is_english

_WINDOW_CHARS = 400
_MADE_BY = ("english.py", "graph.py", "language.py", "meanings.py", "multilingual.py", "common_words.json")

_stored: dict[str, bytes] = {}


@cache
def version() -> bytes:
    """Changes whenever a text's vector might. Each stored vector starts with it."""
    files = (heads.WEIGHTS_FILE, *(Path(__file__).with_name(name) for name in _MADE_BY))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()[:8]


@cache
def _english_session() -> Any:
    """The graph takes seconds to put together, so it is kept beside the downloads."""
    from huggingface_hub.constants import HF_ASSETS_CACHE

    path = Path(HF_ASSETS_CACHE, "attractor", "selector", f"{version().hex()}.onnx")
    if path.exists():
        return onnx_session(str(path))
    graph = english.english_graph(heads.encoder_changes())
    with suppress(OSError):  # A cache that is read-only costs only time.
        write_bytes(path, graph)
    return onnx_session(graph)


def use_stored(vectors: Mapping[str, bytes]) -> None:
    """Take these texts' vectors from `as_bytes` of an earlier process, in place of any given before."""
    global _stored
    _stored = dict(vectors)


def as_bytes(text: str) -> bytes:
    return version() + meaning(text).astype("<f2").tobytes()


@lru_cache(maxsize=50_000)
def meaning(text: str) -> Floats:
    """A unit vector for each window of the text, and at least one. They are rounded as stored ones are."""
    if (known := _stored.get(text)) is not None:
        return np.frombuffer(known, "<f2", offset=len(version())).reshape(-1, english.WIDTH).astype(np.float32)
    if is_english(text):
        windows = english.windows(text)
        vectors = heads.unit(np.stack([english.token_states(_english_session(), w)[0].mean(axis=0) for w in windows]))
    else:
        parts = textwrap.wrap(text, _WINDOW_CHARS)
        vectors = heads.bridged(np.stack([multilingual.sentence_vector(part) for part in parts]))
    return vectors.astype(np.float16).astype(np.float32)


def first_windows(texts: Sequence[str]) -> Floats:
    """A row for each text. A sentence or a note seldom has a second window."""
    return np.array([meaning(text)[0] for text in texts], np.float32).reshape(-1, english.WIDTH)
