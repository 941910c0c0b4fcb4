"""BM25 over a raw history: the plain search that a memory has to beat."""

from functools import lru_cache
from typing import Any

from attractor.pipeline.pieces import spans
from attractor.sources.conversation import Conversation
from attractor.text.words import content_words


@lru_cache(maxsize=8)
def _index(conversations: tuple[Conversation, ...]) -> tuple[list[str], Any]:
    import bm25s

    said = {
        f"- {turn.role.title()}: {span}": terms
        for conversation in conversations
        for turn in conversation.turns
        for span in spans(turn.text)
        if (terms := content_words(span))
    }
    index = bm25s.BM25()
    if said:
        index.index(list(said.values()), show_progress=False)
    return list(said), index


def retrieve(conversations: tuple[Conversation, ...], question: str) -> list[str]:
    """The sentences that share a word with the question, best first."""
    lines, index = _index(conversations)
    if not (lines and (terms := [term for term in content_words(question) if term in index.vocab_dict])):
        return []
    scores = index.get_scores(terms)
    return [lines[i] for i in sorted(range(len(lines)), key=lambda i: -scores[i]) if scores[i] > 0]
