"""The embedded models that have a name, and the exact files that each is made from."""

from typing import NamedTuple

from attractor.errors import AttractorError, suggestion
from attractor.text.hub import SMOLLM2_135M, Repository

# `docs/benchmarks.md` has the measurements behind these two.
DEFAULT_READER = "embedded/granite-3.3-2b"
DEFAULT_BUILDER = "embedded/smollm2-360m"


class SourceFile(NamedTuple):
    name: str
    size: int
    sha256: str


class CatalogModel(NamedTuple):
    """`llama_quantization` and `pre_tokenizer` are for llama.cpp. `chat_template` replaces the publisher's."""

    repository: Repository
    files: tuple[SourceFile, ...]
    llama_quantization: str
    pre_tokenizer: str
    chat_template: str | None = None

    @property
    def source_bytes(self) -> int:
        return sum(file.size for file in self.files)


# The publisher's template can write today's date into the prompt, so a reply would depend on the day.
_GRANITE_TEMPLATE = (
    "{% for message in messages %}"
    "{{ '<|start_of_role|>' + message['role'] + '<|end_of_role|>' + message['content'] + '<|end_of_text|>\n' }}"
    "{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|start_of_role|>assistant<|end_of_role|>' }}{% endif %}"
)


def _smollm2(repository: Repository, size: int, sha256: str, llama_quantization: str) -> CatalogModel:
    return CatalogModel(repository, (SourceFile("model.safetensors", size, sha256),), llama_quantization, "smollm")


CATALOG = {
    "granite-3.3-2b": CatalogModel(
        Repository("ibm-granite/granite-3.3-2b-instruct", "707f574c62054322f6b5b04b6d075f0a8f05e0f0"),
        (
            SourceFile(
                "model-00001-of-00002.safetensors",
                4_999_999_840,
                "12880d33c0ad4726af5cf8c07406905f9b496253c58ee46f52be8bde8ccf2254",
            ),
            SourceFile(
                "model-00002-of-00002.safetensors",
                67_121_712,
                "a8757c5bf7627933e7fddbd9bab0533491b4dc0962820e0617f356ca1a379ffa",
            ),
        ),
        "Q8_0",
        "refact",
        _GRANITE_TEMPLATE,
    ),
    "smollm2-135m": _smollm2(
        SMOLLM2_135M, 269_060_552, "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c", "Q8_0"
    ),
    "smollm2-360m": _smollm2(
        Repository("HuggingFaceTB/SmolLM2-360M-Instruct", "a10cc1512eabd3dde888204e902eca88bddb4951"),
        723_674_912,
        "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e",
        "Q8_0",
    ),
    "smollm2-1.7b": _smollm2(
        Repository("HuggingFaceTB/SmolLM2-1.7B-Instruct", "31b70e2e869a7173562077fd711b654946d38674"),
        3_422_777_952,
        "f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8",
        "Q4_0",
    ),
}


def check_name(name: str) -> None:
    if name.lower() not in CATALOG and not name.lower().endswith(".gguf"):
        known = [f"embedded/{known}" for known in (*CATALOG, "PATH.gguf")]
        raise AttractorError(f"Unknown model 'embedded/{name}'. {suggestion(name, known)}")
