"""BM25 over the raw conversations: the plain search that a memory has to beat."""

from collections.abc import Iterator
from typing import Any

from attractor.context.block import Frame
from attractor.context.selection import fitting
from attractor.memory.wording import inert
from attractor.pipeline.pieces import spans
from attractor.text.words import content_words


def sentences(turn: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each sentence as a line of a block, and as the text that is searched."""
    name = turn.get("name", "")
    for span in spans(turn["text"].removeprefix(f"{name}: ") if name else turn["text"]):
        yield inert(f"- {name or turn['role'].title()}: {span}"), f"{name} {span}".strip()


class Memory:
    def __init__(self, user: str, frame: Frame | None = None) -> None:
        self._frame = frame or Frame()
        self._terms: dict[str, list[str]] = {}
        self._index: Any = None

    def add(self, conversation: dict[str, Any]) -> None:
        self._index = None
        for turn in conversation["turns"]:
            for line, sentence in sentences(turn):
                if terms := content_words(sentence):
                    self._terms[line] = terms

    def recall(self, question: str, budget: int | None) -> list[str]:
        """The sentences that share a word with the question, best first."""
        import bm25s

        if not self._terms:
            return []
        if self._index is None:
            self._index = bm25s.BM25()
            self._index.index(list(self._terms.values()), show_progress=False)
        terms = [term for term in content_words(question) if term in self._index.vocab_dict]
        if not terms:
            return []
        scored = zip(self._terms, self._index.get_scores(terms), strict=True)
        best = [line for line, score in sorted(scored, key=lambda pair: -pair[1]) if score > 0]
        return [best[i] for i in fitting(best, budget, self._frame.around)]
