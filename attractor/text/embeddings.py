"""Sentence vectors and their similarity, from MiniLM on ONNX Runtime."""

import os
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from attractor.text.hub import MINILM
from attractor.text.scripts import overlap, split_scripts

Floats = NDArray[np.floating[Any]]

EMBEDDER = MINILM
WIDTH = 384
_MAX_TOKENS = 256

_stored: dict[str, bytes] = {}


def onnx_session(model: str | bytes) -> Any:
    """From a graph's path or its content."""
    # ONNX Runtime reports to its maker by default, on every system. It reads this once, as it starts.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Idle workers spin, and would slow an embedded model beside them.
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


@cache
def _model() -> tuple[Any, Any]:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(EMBEDDER.fetch("tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    return tokenizer, onnx_session(str(EMBEDDER.fetch("onnx/model_quantized.onnx")))


def use_stored(vectors: Mapping[str, bytes]) -> None:
    """Take these texts' vectors from `as_bytes` of an earlier process, in place of any given before."""
    global _stored
    _stored = dict(vectors)


def as_bytes(text: str) -> bytes:
    return embed(text).astype("<f4").tobytes()


@lru_cache(maxsize=20_000)
def embed(text: str) -> Floats:
    """A unit vector for each window of the text, and none if the model knows none of its letters.

    To this model all text in another script than Latin looks alike, so that is left out. Texts go one at a time:
    the quantized model scales its activations over the whole batch, so a vector would depend on its neighbours.
    """
    if (known := _stored.get(text)) is not None:
        return np.frombuffer(known, "<f4").reshape(-1, WIDTH)
    latin, _ = split_scripts(text)
    if not any(map(str.isalpha, latin)):
        return np.empty((0, WIDTH), np.float32)
    tokenizer, session = _model()
    encoding = tokenizer.encode(latin)
    vectors = []
    for window in (encoding, *encoding.overflowing):
        ids = np.array([window.ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector = session.run(None, inputs)[0][0].mean(axis=0)
        vectors.append(vector / np.linalg.norm(vector))
    return np.stack(vectors)


def stacked(texts: Sequence[str]) -> tuple[Floats, NDArray[np.intp]]:
    """The vectors of all the texts' windows, and the position of each one's text."""
    parts = [embed(text) for text in texts]
    owners = np.repeat(np.arange(len(parts)), [len(part) for part in parts])
    return np.concatenate([np.empty((0, WIDTH), np.float32), *parts]), owners


def best_of(scores: Floats, owners: NDArray[np.intp], count: int, least: float) -> Floats:
    """For each of `count` texts, the highest score in the rows of its windows."""
    best = np.full(count, least)
    np.maximum.at(best, owners, scores.max(axis=1, initial=least))
    return best


def similarities(query: str, texts: Sequence[str]) -> list[float]:
    """Each text's cosine with the query, by its closest window. Other scripts are compared by their terms."""
    vectors, owners = stacked(texts)
    dense = best_of(vectors @ embed(query).T, owners, len(texts), 0.0)
    if asked := split_scripts(query)[1]:
        dense = np.maximum(dense, [overlap(asked, split_scripts(text)[1]) for text in texts])
    return list(map(float, dense))
