"""Converting a Llama or Granite checkpoint from safetensors to a GGUF file, with NumPy alone."""

import json
import math
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import numpy as np
from numpy.typing import NDArray

from attractor.models.embedded.catalog import CatalogModel
from attractor.models.embedded.weights import INT8
from attractor.progress import progress

# Few enough rows to stay in the processor's cache.
_ROWS_AT_ONCE = 64


class _Tensor(NamedTuple):
    name: str
    shape: tuple[int, ...]
    path: Path
    offset: int

    def bits(self) -> NDArray[np.uint16]:
        """Raw bfloat16. NumPy has no such type to load them as."""
        return np.fromfile(self.path, "<u2", math.prod(self.shape), offset=self.offset).reshape(self.shape)


def convert(name: str, model: CatalogModel, sources: Sequence[Path], quantization: str, target: Path) -> None:
    """One tensor is in memory at a time."""

    def read(filename: str) -> str:
        return model.repository.fetch(filename).read_text(encoding="utf-8")

    config, tensors = json.loads(read("config.json")), _list_tensors(sources)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with closing(gguf.GGUFWriter(target, "llama")) as writer:
        writer.add_name(model.repository.name)
        _add_architecture(writer, config)
        writer.add_eos_token_id(config["eos_token_id"])
        writer.add_chat_template(model.chat_template or json.loads(read("tokenizer_config.json"))["chat_template"])
        if quantization == INT8:
            writer.add_string(gguf.Keys.Tokenizer.HF_JSON, read("tokenizer.json"))
        else:
            writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantization}"])
            writer.add_tokenizer_pre(model.pre_tokenizer)
            _add_vocabulary(writer, config, json.loads(read("tokenizer.json")))
        for tensor in tensors:
            gguf_name = names.get_name(tensor.name, try_suffixes=(".weight",))
            assert gguf_name is not None, tensor.name
            _announce(writer, gguf_name, tensor, quantization)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        with progress(f"Converting {name}", len(tensors)) as advance:
            for tensor in tensors:
                for part in _converted(tensor, config, quantization):
                    writer.write_tensor_data(part)
                advance()


def _announce(writer: gguf.GGUFWriter, name: str, tensor: _Tensor, quantization: str) -> None:
    """A GGUF file lists its tensors before their data. These entries match what `_converted` returns."""
    rows, floats = tensor.shape[0], np.dtype(np.float32)
    if len(tensor.shape) == 1:
        writer.add_tensor_info(name, tensor.shape, floats, 4 * rows)
    elif quantization == INT8:
        writer.add_tensor_info(name, tensor.shape, np.dtype(np.int8), math.prod(tensor.shape))
        writer.add_tensor_info(name.replace(".weight", ".scale"), (rows, 1), floats, 4 * rows)
    else:
        kind = _block_type(tensor, quantization)
        size = math.prod(gguf.quant_shape_to_byte_shape(tensor.shape, kind))
        writer.add_tensor_info(name, tensor.shape, floats, size, kind)


def _converted(tensor: _Tensor, config: dict[str, Any], quantization: str) -> list[NDArray[Any]]:
    bits, factor = tensor.bits(), np.float32(folded_scale(tensor.name, config))
    if bits.ndim == 1:
        return [_floats(bits) * factor]
    if quantization != INT8 and "q_proj" in tensor.name:
        bits = _interleaved(bits, config["num_attention_heads"])
    if quantization != INT8 and "k_proj" in tensor.name:
        bits = _interleaved(bits, config["num_key_value_heads"])
    values, scales = [], []
    for start in range(0, len(bits), _ROWS_AT_ONCE):
        rows = _floats(bits[start : start + _ROWS_AT_ONCE]) * factor
        if quantization == INT8:
            scale = np.maximum(np.abs(rows).max(axis=1, keepdims=True), 1e-12) / 127
            values.append(np.rint(rows / scale).astype(np.int8))
            scales.append(scale)
        else:
            values.append(gguf.quantize(rows, _block_type(tensor, quantization)))
    return [np.concatenate(parts) for parts in (values, scales) if parts]


def _block_type(tensor: _Tensor, quantization: str) -> gguf.GGMLQuantizationType:
    # The embedding doubles as the output layer, where four bits cost too much accuracy.
    return gguf.GGMLQuantizationType["Q8_0" if "embed_tokens" in tensor.name else quantization]


def folded_scale(name: str, config: dict[str, Any]) -> float:
    """Granite is a Llama with four more scales. Multiplied into these weights, they leave a plain Llama."""
    if config["model_type"] != "granite":
        return 1.0
    if "embed_tokens" in name:
        return float(config["embedding_multiplier"])
    if "o_proj" in name or "down_proj" in name:
        return float(config["residual_multiplier"])
    if "q_proj" in name:  # A Llama divides attention scores by the root of a head's size.
        return float(config["attention_multiplier"] * math.sqrt(config["hidden_size"] / config["num_attention_heads"]))
    if name == "model.norm.weight":  # The output layer is the embedding, whose own scale must be undone here.
        return float(1 / (config["logits_scaling"] * config["embedding_multiplier"]))
    return 1.0


def _add_architecture(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _add_vocabulary(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | special
    tokens = sorted(vocabulary, key=vocabulary.get)
    merges = [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
    writer.add_token_merges(merges)
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_add_bos_token(False)


def _list_tensors(sources: Sequence[Path]) -> list[_Tensor]:
    tensors = []
    for path in sources:
        with path.open("rb") as file:
            size = int.from_bytes(file.read(8), "little")
            header = json.loads(file.read(size))
        header.pop("__metadata__", None)
        for name, entry in header.items():
            tensors.append(_Tensor(name, tuple(entry["shape"]), path, 8 + size + entry["data_offsets"][0]))
    return tensors


def _floats(bits: NDArray[np.uint16]) -> NDArray[np.float32]:
    return (bits.astype(np.uint32) << 16).view(np.float32)


def _interleaved(weights: NDArray[np.uint16], heads: int) -> NDArray[np.uint16]:
    """llama.cpp rotates neighbouring pairs of a head's rows, where the checkpoint rotates its two halves."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
