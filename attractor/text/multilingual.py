"""The multilingual sentence model: a BERT of 12 layers, on ONNX Runtime.

The graph is put together here from the publisher's weights, because the leak scorer reads inner layers too.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from attractor.text.graph import Floats, Graph, onnx_session
from attractor.text.hub import Repository

ENCODER = Repository(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
)
WIDTH = 384
_HEADS = 12
_LAYERS = 12
_KEPT_LAYERS = (4, 8, 12)
_MAX_TOKENS = 512
_WORDS = "embeddings.word_embeddings.weight"


class Tokens(NamedTuple):
    """A text's tokens: where each starts and ends, and its vector in three layers.

    The early layer tells what kind of word a token is, the middle one its sense and grammar, and the last one
    what the sentence is about.
    """

    offsets: NDArray[np.intp]
    early: Floats
    middle: Floats
    last: Floats


@cache
def load_encoder() -> tuple[Any, Any, Any]:
    """The tokenizer, the graph, and the weights. Most of those are the tokens' vectors, which stay on disk."""
    from safetensors import safe_open
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(ENCODER.fetch("tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    weights = safe_open(ENCODER.fetch("model.safetensors"), framework="numpy")
    return tokenizer, onnx_session(_graph(weights)), weights


def encode(text: str) -> Tokens:
    """Texts go one at a time, so that no vector depends on what else was encoded."""
    tokenizer, session, weights = load_encoder()
    encoding, table = tokenizer.encode(text), weights.get_slice(_WORDS)
    words = np.concatenate([table[token : token + 1] for token in encoding.ids])
    positions = weights.get_slice("embeddings.position_embeddings.weight")[: len(words)]
    layers = session.run(None, {"words": words[None], "positions": positions[None]})
    return Tokens(np.array(encoding.offsets), *(layer[0] for layer in layers))


def sentence_vector(text: str) -> Floats:
    """The text's mean in the middle layer, and then in the last."""
    tokens = encode(text)
    return np.concatenate([tokens.middle.mean(axis=0), tokens.last.mean(axis=0)])


def _graph(weights: Any) -> bytes:
    graph = Graph(weights.get_tensor, epsilon=1e-12)
    first_segment = graph.constant(weights.get_tensor("embeddings.token_type_embeddings.weight")[0])
    states, kept = graph.normalized_sum("embeddings", "words", "positions", first_segment), []
    for number in range(_LAYERS):
        layer = f"encoder.layer.{number}"
        projections = [graph.dense(f"{layer}.attention.self.{part}", states) for part in ("query", "key", "value")]
        attended = graph.node("MultiHeadAttention", *projections, num_heads=_HEADS)
        mixed = graph.dense(f"{layer}.attention.output.dense", attended)
        states = graph.normalized_sum(f"{layer}.attention.output", mixed, states)
        inner = graph.node("Gelu", graph.dense(f"{layer}.intermediate.dense", states))
        states = graph.normalized_sum(f"{layer}.output", graph.dense(f"{layer}.output.dense", inner), states)
        if number + 1 in _KEPT_LAYERS:
            kept.append(states)
    return graph.serialized(("words", "positions"), kept)
