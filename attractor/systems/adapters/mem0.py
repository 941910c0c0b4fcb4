"""The mem0 library. Unless its own config names others, it uses the study's builder model and a local embedder."""

import json
import logging
import os
import re
from importlib.metadata import version
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from attractor.errors import AttractorError
from attractor.memory.reply import last_object
from attractor.models.schemas import array, keyword, object_schema, text
from attractor.systems.interface import Builder
from attractor.text.embeddings import WIDTH, embed

# mem0 reads both as it is imported. It reports to its maker by default, and would write to the user's home.
os.environ["MEM0_TELEMETRY"] = "False"
_HOME = TemporaryDirectory(prefix="attractor-mem0-")
os.environ["MEM0_DIR"] = _HOME.name
try:
    import mem0
    from mem0.exceptions import LLMError
    from mem0.memory import telemetry
except ImportError:
    raise AttractorError("The system mem0 needs its extra: pip install 'attractor[mem0]'") from None
if telemetry.MEM0_TELEMETRY:
    raise AttractorError("mem0 was imported before with its telemetry on. Set MEM0_TELEMETRY=False first.")
logging.getLogger("mem0").setLevel(logging.CRITICAL)  # It warns of each optional package, for each person.

VERSION = version("mem0ai")

_MEMORIES = object_schema(memory=array(object_schema(text=text(400), attributed_to=keyword("user", "assistant")), 20))
# mem0 makes its model and embedder from names alone. These are made and then replaced, and never called.
_PLACEHOLDER = {"provider": "openai", "config": {"api_key": "unused"}}


class Memory:
    """`top_k` and `threshold` go to each search. The other options are mem0's own config."""

    concurrency = 4

    def __init__(self, user: str, builder: Builder, top_k: int = 20, threshold: float = 0.1, **config: Any) -> None:
        self._user, self._search = user, {"top_k": top_k, "threshold": threshold}
        self._folder = TemporaryDirectory(dir=_HOME.name)
        width = WIDTH if "embedder" not in config else config["embedder"].get("config", {}).get("embedding_dims", 1536)
        store = {"provider": "qdrant", "config": {"path": self._folder.name, "embedding_model_dims": width}}
        defaults = {"llm": _PLACEHOLDER, "embedder": _PLACEHOLDER, "vector_store": store, "history_db_path": ":memory:"}
        self._memory = mem0.Memory.from_config(defaults | config)
        self._own_store, self._model = "vector_store" not in config, _Model(builder)
        if "llm" not in config:
            self._memory.llm = self._model
        if "embedder" not in config:
            self._memory.embedding_model = _Embedder()

    def add(self, conversation: dict[str, Any]) -> None:
        self._model.date = conversation["date"][:10]
        messages = [{"role": turn["role"], "content": turn["text"]} for turn in conversation["turns"]]
        try:
            self._memory.add(messages, user_id=self._user)
        except LLMError as error:
            raise error.__cause__ or error from None  # A spending limit must reach the study as what it is.

    def recall(self, question: str, budget: int | None) -> list[str]:
        found = self._memory.search(question, filters={"user_id": self._user}, **self._search)
        return [f"- {result['memory']}" for result in found["results"]]

    def close(self) -> None:
        if self._own_store:
            self._memory.vector_store.client.close()
        else:
            self._memory.delete_all(user_id=self._user)
        self._memory.close()
        self._folder.cleanup()


class _Model:
    """The study's builder, as mem0 calls a model."""

    def __init__(self, builder: Builder) -> None:
        self._builder, self.date = builder, ""

    def generate_response(self, messages: list[dict[str, str]], **settings: object) -> str:
        system, user = (message["content"] for message in messages)
        # mem0 dates what it reads by the wall clock, which would put "yesterday" in the wrong year.
        user = re.sub(r"(## (?:Observation|Current) Date\n)[\d-]{10}", rf"\g<1>{self.date}", user)
        if not self._builder.embedded:
            reply = self._builder.ask(system, user, _MEMORIES, max_tokens=4000)
        else:
            # With its examples, mem0's prompt alone is longer than an embedded model's context.
            system = re.sub(r"(?ms)^# EXAMPLES$.*?(?=^# )", "", system)
            reply = self._builder.ask(system, user, _MEMORIES, max_tokens=800)
        # mem0 would take a reply that it cannot read for one with nothing to remember.
        return _complete_memories(reply)


def _complete_memories(reply: str) -> str:
    """The reply's JSON, or as many of its memories as were whole when it was cut."""
    for candidate in (reply, reply[: reply.rfind("}") + 1] + "]}"):
        if found := last_object(candidate, lambda each: "memory" in each):
            return json.dumps(found)
    raise AttractorError("The builder model's reply to mem0 holds no list of memories.")


class _Embedder:
    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        windows = embed(text)
        return list(map(float, windows.mean(axis=0) if len(windows) else np.ones(WIDTH)))

    def embed_batch(self, texts: list[str], memory_action: str | None = None) -> list[list[float]]:
        return [self.embed(each) for each in texts]
