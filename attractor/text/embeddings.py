"""Sentence similarity, from MiniLM on ONNX Runtime."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from attractor.text.hub import MINILM
from attractor.text.scripts import overlap, split_scripts

EMBEDDER = MINILM
_MAX_TOKENS = 256


@cache
def _model() -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(EMBEDDER.fetch("tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Idle workers spin, and would slow an embedded model beside them.
    path = EMBEDDER.fetch("onnx/model_quantized.onnx")
    return tokenizer, onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


@lru_cache(maxsize=20_000)
def _windows(text: str) -> NDArray[np.float32]:
    """A unit vector for each window of the text.

    Texts go one at a time: the quantized model scales its activations over the whole batch, so a
    batched vector would depend on its neighbours.
    """
    tokenizer, session = _model()
    encoding = tokenizer.encode(text)
    vectors = []
    for window in (encoding, *encoding.overflowing):
        ids = np.array([window.ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector = session.run(None, inputs)[0][0].mean(axis=0)
        vectors.append(vector / np.linalg.norm(vector))
    return np.stack(vectors)


def similarities(query: str, texts: Sequence[str]) -> list[float]:
    """Each text's cosine with the query. A long text counts by its closest window.

    To this model all text in a script that it does not know looks alike, so such text is compared by its terms.
    """
    asked, asked_other = split_scripts(query)
    scores = []
    for text in texts:
        latin, other = split_scripts(text)
        readable = all(any(c.isalpha() for c in part) for part in (asked, latin))
        dense = float((_windows(latin) @ _windows(asked).T).max()) if readable else 0.0
        scores.append(max(dense, overlap(asked_other, other)) if asked_other and other else dense)
    return scores
