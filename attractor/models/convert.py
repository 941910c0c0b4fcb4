"""Converting a SmolLM2 checkpoint from safetensors to GGUF, with NumPy alone."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from attractor.text.hub import Repository


def convert(repository: Repository, quantization: str, target: Path) -> None:
    def settings(filename: str) -> Any:
        return json.loads(repository.fetch(filename).read_bytes())

    config = settings("config.json")
    writer = gguf.GGUFWriter(target, "llama", use_temp_file=True)
    writer.add_name(repository.name)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantization}"])
    _add_architecture(writer, config)
    _add_vocabulary(writer, config, settings("tokenizer.json"))
    writer.add_chat_template(settings("tokenizer_config.json")["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, bits in _tensors(repository.fetch("model.safetensors")):
        if "q_proj" in name or "k_proj" in name:
            bits = _interleaved(bits, config["num_attention_heads" if "q_proj" in name else "num_key_value_heads"])
        gguf_name = names.get_name(name, try_suffixes=(".weight",))
        assert gguf_name is not None, name
        if bits.ndim == 1:
            writer.add_tensor(gguf_name, _floats(bits))
            continue
        # The embedding doubles as the output layer, where four bits cost too much accuracy.
        kind = gguf.GGMLQuantizationType["Q8_0" if "embed_tokens" in name else quantization]
        rows = [gguf.quantize(_floats(bits[i : i + 1024]), kind) for i in range(0, len(bits), 1024)]
        writer.add_tensor(gguf_name, np.concatenate(rows), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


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
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _tensors(path: Path) -> Iterator[tuple[str, NDArray[np.uint16]]]:
    """Each bfloat16 tensor as raw bits, one in memory at a time. NumPy has no such type to load them as."""
    with path.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(size))
    header.pop("__metadata__", None)
    for name, entry in header.items():
        start, end = entry["data_offsets"]
        bits = np.fromfile(path, dtype="<u2", count=(end - start) // 2, offset=8 + size + start)
        yield name, bits.reshape(entry["shape"])


def _floats(bits: NDArray[np.uint16]) -> NDArray[np.float32]:
    return (bits.astype(np.uint32) << 16).view(np.float32)


def _interleaved(weights: NDArray[np.uint16], heads: int) -> NDArray[np.uint16]:
    """llama.cpp rotates neighbouring pairs of a head's rows, where the checkpoint rotates its two halves."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
