"""The multilingual sentence model behind the leak scorer: a BERT of 12 layers, on ONNX Runtime.

The graph is put together here from the publisher's weights, because the scorer reads inner layers too.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from attractor.text.embeddings import Floats, onnx_session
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


def _graph(weights: Any) -> bytes:
    from onnx import TensorProto, helper, numpy_helper

    nodes: list[Any] = []
    constants: list[Any] = []

    def constant(array: NDArray[Any]) -> str:
        constants.append(numpy_helper.from_array(array, f"constant{len(constants)}"))
        return str(constants[-1].name)

    def node(operation: str, *inputs: str, **attributes: Any) -> str:
        nodes.append(helper.make_node(operation, inputs, [f"value{len(nodes)}"], domain="com.microsoft", **attributes))
        return str(nodes[-1].output[0])

    def dense(name: str, values: str) -> str:
        matrix = weights.get_tensor(f"{name}.weight")
        # With the eighth bit, sums overflow on processors without VNNI.
        scales = np.abs(matrix).max(axis=1) / 63
        rounded, bias = np.rint(matrix.T / scales).astype(np.int8), weights.get_tensor(f"{name}.bias")
        return node("DynamicQuantizeMatMul", values, constant(rounded), constant(scales), "", constant(bias))

    def normalized_sum(name: str, first: str, second: str, *more: str) -> str:
        scale, shift = (constant(weights.get_tensor(f"{name}.LayerNorm.{part}")) for part in ("weight", "bias"))
        return node("SkipLayerNormalization", first, second, scale, shift, *more, epsilon=1e-12)

    first_segment = constant(weights.get_tensor("embeddings.token_type_embeddings.weight")[0])
    states, kept = normalized_sum("embeddings", "words", "positions", first_segment), []
    for number in range(_LAYERS):
        layer = f"encoder.layer.{number}"
        projections = [dense(f"{layer}.attention.self.{part}", states) for part in ("query", "key", "value")]
        attended = dense(f"{layer}.attention.output.dense", node("MultiHeadAttention", *projections, num_heads=_HEADS))
        states = normalized_sum(f"{layer}.attention.output", attended, states)
        inner = node("Gelu", dense(f"{layer}.intermediate.dense", states))
        states = normalized_sum(f"{layer}.output", dense(f"{layer}.output.dense", inner), states)
        if number + 1 in _KEPT_LAYERS:
            kept.append(states)
    inputs, outputs = (
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "tokens", WIDTH]) for name in names]
        for names in (("words", "positions"), kept)
    )
    graph = helper.make_graph(nodes, "encoder", inputs, outputs, constants)
    versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return bytes(helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString())
