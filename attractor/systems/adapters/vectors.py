"""The user's own sentences, nearest in meaning first: what a vector store gives with no model to write memories."""

from typing import Any

from attractor.context.block import Frame
from attractor.context.selection import fitting
from attractor.systems.adapters.retrieval import sentences
from attractor.text.embeddings import embed, similarities


class Memory:
    def __init__(self, user: str, top_k: int = 20) -> None:
        self._top_k = top_k
        self._sentences: dict[str, str] = {}

    def add(self, conversation: dict[str, Any]) -> None:
        for turn in conversation["turns"]:
            if turn["role"] == "user":
                for line, sentence in sentences(turn):
                    embed(sentence)  # It is cached, so its time counts here and not in the first recall.
                    self._sentences[line] = sentence

    def recall(self, question: str, budget: int | None) -> list[str]:
        scored = zip(self._sentences, similarities(question, list(self._sentences.values())), strict=True)
        best = [line for line, _ in sorted(scored, key=lambda pair: -pair[1])[: self._top_k]]
        return [best[i] for i in fitting(best, budget, Frame().around)]
