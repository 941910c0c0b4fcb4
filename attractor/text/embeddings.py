"""Plain similarity of subject, from MiniLM on ONNX Runtime."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from attractor.text.graph import Floats, onnx_session
from attractor.text.hub import MINILM
from attractor.text.scripts import overlap, split_scripts

EMBEDDER = MINILM
WIDTH = 384
_MAX_TOKENS = 256


@cache
def _model() -> tuple[Any, Any]:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(EMBEDDER.fetch("tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    return tokenizer, onnx_session(str(EMBEDDER.fetch("onnx/model_quantized.onnx")))


@lru_cache(maxsize=20_000)
def embed(text: str) -> Floats:
    """A unit vector for each window of the text, and none if the model knows none of its letters.

    To this model all text in another script than Latin looks alike, so that is left out. Texts go one at a time:
    the quantized model scales its activations over the whole batch, so a vector would depend on its neighbours.
    """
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


def similarities(query: str, texts: Sequence[str]) -> list[float]:
    """Each text's cosine with the query, by its closest window. Other scripts are compared by their terms."""
    windows = embed(query)
    dense = np.array([(embed(text) @ windows.T).max(initial=0.0) for text in texts])
    if asked := split_scripts(query)[1]:
        dense = np.maximum(dense, [overlap(asked, split_scripts(text)[1]) for text in texts])
    return list(map(float, dense))
