"""A Llama as an OpenVINO graph, over the 8-bit weights of a converted file.

One run takes the new tokens of many sequences, laid end to end. Attention reads each sequence's earlier keys and
values from blocks of a shared cache (paged attention), and the result is the logits after each sequence's last token.
"""

from typing import Any, NamedTuple

import gguf
import numpy as np

from attractor.models.embedded.offline import ops, ov

Node = Any


class Dimensions(NamedTuple):
    layers: int
    heads: int
    kv_heads: int
    head_size: int
    rope_base: float
    epsilon: float


def dimensions(file: gguf.GGUFReader) -> Dimensions:
    keys = (
        "block_count",
        "attention.head_count",
        "attention.head_count_kv",
        "rope.dimension_count",
        "rope.freq_base",
        "attention.layer_norm_rms_epsilon",
    )
    return Dimensions(*(file.fields[f"llama.{key}"].contents() for key in keys))


def linear(x: Node, weights: Node, scales: Node) -> Node:
    """OpenVINO recognises this pattern, and multiplies in 8 bits without ever making the floats."""
    return ops.matmul(x, ops.multiply(ops.convert(weights, np.float32), scales), False, True)


class Graph:
    def __init__(self, file: gguf.GGUFReader) -> None:
        self._arrays = {tensor.name: tensor.data for tensor in file.tensors}
        self._size = dimensions(file)
        self._inputs: dict[str, Node] = {}
        for name in ("tokens", "last_rows", "past_lens", "subsequence_begins", "block_indices", "block_indices_begins"):
            self._input(name, [-1], np.int32)
        self._input("max_context_len", [], np.int32)
        for name in ("cos", "sin"):
            self._input(name, [-1, 1, 1, self._size.head_size], np.float32)

    def model(self) -> Any:
        tokens, last_rows = self._inputs["tokens"], self._inputs["last_rows"]
        rows = ops.convert(ops.gather(self._constant("token_embd.weight"), tokens, 0), np.float32)
        hidden = ops.multiply(rows, ops.gather(self._constant("token_embd.scale"), tokens, 0))
        for layer in range(self._size.layers):
            attended = self._attention(self._norm(hidden, f"blk.{layer}.attn_norm"), layer)
            if layer == self._size.layers - 1:  # From here on, only the rows that give logits matter.
                hidden, attended = ops.gather(hidden, last_rows, 0), ops.gather(attended, last_rows, 0)
            hidden = ops.add(hidden, self._linear(attended, f"blk.{layer}.attn_output"))
            normed = self._norm(hidden, f"blk.{layer}.ffn_norm")
            gate = ops.swish(self._linear(normed, f"blk.{layer}.ffn_gate"))
            gated = ops.multiply(gate, self._linear(normed, f"blk.{layer}.ffn_up"))
            hidden = ops.add(hidden, self._linear(gated, f"blk.{layer}.ffn_down"))
        logits = self._linear(self._norm(hidden, "output_norm"), "token_embd")
        return ov.Model([logits], list(self._inputs.values()))

    def _input(self, name: str, shape: list[int], kind: Any) -> Node:
        self._inputs[name] = ops.parameter(shape, kind, name=name)
        return self._inputs[name]

    def _constant(self, name: str) -> Node:
        return ov.op.Constant(self._arrays[name], shared_memory=True)

    def _linear(self, x: Node, name: str) -> Node:
        return linear(x, self._constant(f"{name}.weight"), self._constant(f"{name}.scale"))

    def _norm(self, x: Node, name: str) -> Node:
        mean_square = ops.reduce_mean(ops.power(x, np.float32(2)), [-1], True)
        inverse_root = ops.power(ops.sqrt(ops.add(mean_square, np.float32(self._size.epsilon))), np.float32(-1))
        return ops.multiply(ops.multiply(x, inverse_root), self._constant(f"{name}.weight"))

    def _rotary(self, x: Node, heads: int) -> Node:
        size = self._size.head_size
        x = ops.reshape(x, [0, heads, 1, size], True)
        first, second = ops.slice(x, [0], [size // 2], [1], [3]), ops.slice(x, [size // 2], [2**63 - 1], [1], [3])
        turned = ops.concat([ops.multiply(second, np.float32(-1)), first], -1)
        rotated = ops.add(ops.multiply(x, self._inputs["cos"]), ops.multiply(turned, self._inputs["sin"]))
        return ops.reshape(rotated, [0, heads * size], True)

    def _attention(self, x: Node, layer: int) -> Node:
        """The operation is not in OpenVINO's stable API, so `pyproject.toml` holds OpenVINO to one release."""
        size = self._size
        zero, no_ints, no_floats = np.int32(0), np.zeros(0, np.int32), np.zeros(0, np.float32)
        unused_features = [
            *(no_ints, no_ints, no_ints, no_floats),  # Attention scores, and rotating the cache.
            *(no_floats, zero, zero),  # Sparse attention.
            np.zeros((0, 0, 0, 0), np.float32),  # Attention sinks.
            *(zero, no_ints, no_ints, no_ints),  # Evicting from the cache.
            *(no_ints, np.zeros(0, np.uint8), no_ints),  # Token types, and masks for speculative decoding.
        ]
        inputs = [
            self._rotary(self._linear(x, f"blk.{layer}.attn_q"), size.heads),
            self._rotary(self._linear(x, f"blk.{layer}.attn_k"), size.kv_heads),
            self._linear(x, f"blk.{layer}.attn_v"),
            self._input(f"key_cache.{layer}", [-1] * 4, ov.Type.dynamic),
            self._input(f"value_cache.{layer}", [-1] * 4, ov.Type.dynamic),
            self._inputs["past_lens"],
            self._inputs["subsequence_begins"],
            self._inputs["block_indices"],
            self._inputs["block_indices_begins"],
            ops.constant(np.float32(size.head_size**-0.5)),
            ops.constant(zero),  # No sliding window.
            ops.constant(no_floats),  # No ALiBi.
            self._inputs["max_context_len"],
            *map(ops.constant, unused_features),
        ]
        attention = ov.op._PagedAttentionExtension([node.output(0) for node in inputs])
        for kind in ("k", "v"):
            attention.get_rt_info()[f"num_{kind}_heads"] = size.kv_heads
            attention.get_rt_info()[f"{kind}_head_size"] = size.head_size
        return attention.output(0)
