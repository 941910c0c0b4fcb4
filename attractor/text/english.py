"""The English sentence model: all-mpnet-base-v2 on ONNX Runtime, with changes to its weights if any are given."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from attractor.text.graph import Floats, Graph
from attractor.text.hub import Repository

MPNET = Repository("sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130")
WIDTH = 768
HEADS = 12
LAYERS = 12
_WINDOW_TOKENS = 128
# The model keeps its first two positions for padding.
_FIRST_POSITION = 2


@cache
def published_weights() -> Any:
    """They stay on disk, and a text reads only its own tokens' rows."""
    from safetensors import safe_open

    return safe_open(MPNET.fetch("model.safetensors"), framework="numpy")


@cache
def _tokenizer() -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(MPNET.fetch("tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_WINDOW_TOKENS)
    return tokenizer


def windows(text: str) -> list[list[int]]:
    """The text's token ids, in as many parts as it takes."""
    first = _tokenizer().encode(text)
    return [part.ids for part in (first, *first.overflowing)]


def distance_bias(length: int) -> Floats:
    """What each attention head adds for how far one token lies from another, and on which side."""
    offsets = np.arange(length)[None, :] - np.arange(length)[:, None]
    distances = np.abs(offsets)
    # Distances under 8 have a bucket each. Longer ones share 8 more, on a log scale up to 128.
    far = 8 + (np.log2(np.maximum(distances, 8) / 8) * 2).astype(int)
    buckets = np.where(distances < 8, distances, np.minimum(far, 15)) + 16 * (offsets > 0)
    table = published_weights().get_tensor("encoder.relative_attention_bias.weight")
    return np.ascontiguousarray(table[buckets].transpose(2, 0, 1))


def token_states(session: Any, ids: Sequence[int]) -> list[Floats]:
    """The tokens' vectors in each layer that the graph gives.

    Texts go one at a time: an 8-bit model scales its values over the whole batch, so a vector would depend on its
    neighbours.
    """
    weights = published_weights()
    table = weights.get_slice("embeddings.word_embeddings.weight")
    words = np.concatenate([table[token : token + 1] for token in ids])
    positions = weights.get_slice("embeddings.position_embeddings.weight")[_FIRST_POSITION : _FIRST_POSITION + len(ids)]
    inputs = {"words": words[None], "positions": positions[None], "bias": distance_bias(len(ids))[None]}
    return [layer[0] for layer in session.run(None, inputs)]


def english_graph(changes: Mapping[str, Floats], kept_layers: Sequence[int] = (LAYERS,)) -> bytes:
    """Where `changes` holds `NAME.up` and `NAME.down`, their product is added to the matrix `NAME`."""

    def tensor(name: str) -> Floats:
        published: Floats = published_weights().get_tensor(name)
        return published + changes[f"{name}.up"] @ changes[f"{name}.down"] if f"{name}.up" in changes else published

    graph = Graph(tensor, epsilon=1e-5)
    states, kept = graph.normalized_sum("embeddings", "words", "positions"), []
    for number in range(LAYERS):
        layer = f"encoder.layer.{number}"
        projections = [graph.dense(f"{layer}.attention.attn.{part}", states) for part in "qkv"]
        attended = graph.node("MultiHeadAttention", *projections, "", "", "bias", num_heads=HEADS)
        states = graph.normalized_sum(f"{layer}.attention", graph.dense(f"{layer}.attention.attn.o", attended), states)
        inner = graph.node("Gelu", graph.dense(f"{layer}.intermediate.dense", states))
        # With `dense` here too, a vector's cosine with the publisher's falls from 0.99 to 0.90.
        states = graph.normalized_sum(f"{layer}.output", graph.careful_dense(f"{layer}.output.dense", inner), states)
        if number + 1 in kept_layers:
            kept.append(states)
    return graph.serialized(("words", "positions", "bias"), kept)
