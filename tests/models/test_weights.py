"""Preparing a named model, on a tiny Granite of random weights behind a stand-in for the hub."""

import asyncio
import errno
import hashlib
import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from attractor.errors import AttractorError
from attractor.models.embedded import convert, weights
from attractor.models.embedded.catalog import CATALOG, SourceFile
from attractor.models.embedded.engine import Prompt, Sampling
from attractor.models.embedded.provider import load_engine
from attractor.text.hub import SMOLLM2_135M, Repository

WIDTH, HEADS, VOCABULARY = 128, 2, 49152
CONFIG = {
    **{"model_type": "granite", "num_hidden_layers": 1, "hidden_size": WIDTH, "intermediate_size": WIDTH},
    **{"num_attention_heads": HEADS, "num_key_value_heads": HEADS, "max_position_embeddings": 8192},
    **{"rope_theta": 1e4, "rms_norm_eps": 1e-5, "vocab_size": VOCABULARY, "bos_token_id": 0, "eos_token_id": 0},
    **{"embedding_multiplier": 12.0, "residual_multiplier": 0.22, "attention_multiplier": 0.02, "logits_scaling": 8.0},
}


def random_tensors():
    chance = np.random.default_rng(0)
    tensors = {"embed_tokens": chance.normal(0, 0.1, (VOCABULARY, WIDTH)), "norm": chance.normal(8, 1, WIDTH)}
    for name in ("input_layernorm", "post_attention_layernorm"):
        tensors[f"layers.0.{name}"] = chance.normal(1, 0.1, WIDTH)
    for name in ("self_attn.q", "self_attn.k", "self_attn.v", "self_attn.o", "mlp.gate", "mlp.up", "mlp.down"):
        tensors[f"layers.0.{name}_proj"] = chance.normal(0, 0.25, (WIDTH, WIDTH))
    return {name: (values.astype("f4").view("u4") >> 16).astype("<u2") for name, values in tensors.items()}


def granite_logprobs(tokens):
    """Granite's forward pass as its publisher defines it, with the four scales in their own places."""
    w = {n.removeprefix("layers.0."): (bits.astype("u4") << 16).view("f4") for n, bits in random_tensors().items()}

    def norm(x, name):
        return x / np.sqrt((x**2).mean(-1, keepdims=True) + 1e-5) * w[name]

    def heads(x, rotate):
        x = x.reshape(len(tokens), HEADS, -1).swapaxes(0, 1)
        angles = np.tile(np.outer(range(len(tokens)), 1e4 ** (-np.arange(0, 64, 2) / 64)), 2)
        return x * np.cos(angles) + np.concatenate([-x[..., 32:], x[..., :32]], -1) * np.sin(angles) if rotate else x

    x = w["embed_tokens"][tokens] * 12
    q, k, v = (heads(norm(x, "input_layernorm") @ w[f"self_attn.{n}_proj"].T, n != "v") for n in "qkv")
    odds = np.exp(q[:, -1:] @ k.swapaxes(1, 2) * 0.02)
    x = x[-1] + 0.22 * w["self_attn.o_proj"] @ (odds / odds.sum(-1, keepdims=True) @ v).reshape(-1)
    gate, up = (w[f"mlp.{name}_proj"] @ norm(x, "post_attention_layernorm") for name in ("gate", "up"))
    x = x + 0.22 * w["mlp.down_proj"] @ (gate / (1 + np.exp(-gate)) * up)
    logits = w["embed_tokens"] @ norm(x, "norm") / 8
    return logits - np.log(np.exp(logits).sum())


@pytest.fixture
def hub(tmp_path, monkeypatch):
    published, header, data = tmp_path / "published", {}, b""
    published.mkdir()
    for name, bits in random_tensors().items():
        offsets = [len(data), len(data) + bits.nbytes]
        header[f"model.{name}.weight"] = {"dtype": "BF16", "shape": bits.shape, "data_offsets": offsets}
        data += bits.tobytes()
    content = len(json.dumps(header)).to_bytes(8, "little") + json.dumps(header).encode() + data
    (published / "model.safetensors").write_bytes(content)
    (published / "config.json").write_text(json.dumps(CONFIG))
    shutil.copy(SMOLLM2_135M.fetch("tokenizer.json"), published)
    state = SimpleNamespace(downloads=0, folder=tmp_path / "cache", source=published / "model.safetensors")

    class Published(Repository):
        def cached(self, filename):
            return None if filename.endswith(".safetensors") else published / filename

        def download(self, filename, folder=None):
            state.downloads += 1
            folder.mkdir(exist_ok=True)
            return Path(shutil.copy(published / filename, folder))

    file = SourceFile("model.safetensors", len(content), hashlib.sha256(content).hexdigest())
    tiny = CATALOG["granite-3.3-2b"]._replace(repository=Published("tiny", "1"), files=(file,), pre_tokenizer="smollm")
    monkeypatch.setitem(CATALOG, "tiny", tiny)
    state.folder.mkdir()
    monkeypatch.setattr(weights, "cached_assets_path", lambda *parts: state.folder)
    return state


def prepare(quantization=weights.INT8):
    return weights.converted.__wrapped__("tiny", quantization)


def left(hub):
    return sorted(path.name for path in hub.folder.rglob("*") if path.is_file() and path.suffix != ".lock")


@pytest.mark.parametrize("quantization", [weights.INT8] * weights.runs_openvino() + ["Q8_0"])
def test_granites_scales_survive_the_conversion(hub, quantization):
    tokens, candidates = [400, 1200, 77, 9000, 515, 2024], tuple(range(1000, 1012))
    engine = load_engine(prepare(quantization))
    reply = asyncio.run(engine.complete(Prompt(tokens, 0), Sampling(1, candidates=candidates)))
    expected = granite_logprobs(tokens)[list(candidates)]
    assert reply.logprobs == pytest.approx(expected, abs=0.12) and expected.std() > 0.5


def test_a_gguf_that_thinks_by_default_is_told_not_to(hub):
    template = (
        "{% for message in messages %}{{ message['content'] }}{% endfor %}"
        "{% if enable_thinking is defined and enable_thinking is false %}Now answer.{% else %}First think.{% endif %}"
    )
    CATALOG["tiny"] = CATALOG["tiny"]._replace(chat_template=template)
    engine = load_engine(prepare("Q8_0"))
    assert asyncio.run(engine.apply_template([{"role": "user", "content": "Hi. "}])) == "Hi. Now answer."


def test_the_source_is_not_kept_and_a_damaged_file_is_made_again(hub):
    first = prepare()
    assert prepare() == first and hub.downloads == 1 and left(hub) == ["int8.gguf", "int8.sha256"]
    with first.path.open("r+b") as file:
        file.seek(-100, 2)
        file.write(b"damage")
    assert prepare() == first and hub.downloads == 2 and b"damage" not in first.path.read_bytes()[-100:]


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "No space"), AttractorError)],
)
def test_an_interrupted_conversion_starts_clean_and_keeps_its_download(hub, monkeypatch, failure, raised):
    def failing(*args):
        raise failure

    with monkeypatch.context() as patch, pytest.raises(raised, match=r"^$|the disk is full"):
        patch.setattr(convert, "_converted", failing)
        prepare()
    assert left(hub) == ["model.safetensors"]
    (hub.folder / "downloads" / "killed.incomplete").write_bytes(b"half")
    prepare()
    assert hub.downloads == 1 and left(hub) == ["int8.gguf", "int8.sha256"]


def test_a_download_into_a_folder_shows_progress_even_in_a_log(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "empty"))
    try:
        assert SMOLLM2_135M.download("config.json", tmp_path).parent == tmp_path
    except AttractorError:
        pytest.skip("This needs the network.")
    assert "config.json: 100%" in capsys.readouterr().err


def test_a_download_with_another_hash_is_refused_and_removed(hub):
    hub.source.write_bytes(hub.source.read_bytes()[:-1] + b"?")
    with pytest.raises(AttractorError, match="its hash is wrong"):
        prepare()
    assert left(hub) == []


@pytest.mark.parametrize(
    ("measure", "short"), [("shutil.disk_usage", "of disk"), ("psutil.virtual_memory", "of memory")]
)
def test_too_little_disk_or_memory_shows_before_the_download(hub, monkeypatch, measure, short):
    monkeypatch.setattr(measure, lambda *path: SimpleNamespace(free=1000, available=1000))
    with pytest.raises(AttractorError, match=short):
        prepare()
    assert hub.downloads == 0
