"""Choosing what fits a question and a budget."""

from collections.abc import Callable, Sequence
from numbers import Integral

from attractor.errors import AttractorError
from attractor.memory.wording import one_line
from attractor.text.tokens import count_tokens

MAX_QUERY_CHARS = 100_000
_SAME_SUBJECT = 0.3


def relevant(texts: Sequence[str], query: str, repeats: Sequence[int] = ()) -> list[int]:
    """The positions of the texts that bear on the query, best first."""
    from attractor.context.relevance import ranked  # NumPy and ONNX are not needed for a full block.

    query = _checked(query)
    return ranked(texts, query, repeats) if texts and any(map(str.isalnum, query)) else []


def on_subject(topics: Sequence[str], query: str) -> list[int]:
    """The positions of the topics that the query is about, closest first. For topics, plain cosine serves."""
    from attractor.text.embeddings import similarities

    cosines = similarities(_checked(query), topics)
    return sorted((i for i, cosine in enumerate(cosines) if cosine >= _SAME_SUBJECT), key=lambda i: -cosines[i])


def _checked(query: str) -> str:
    if len(query) > MAX_QUERY_CHARS:
        raise AttractorError(f"The query is over the limit of {MAX_QUERY_CHARS:,} characters.")
    return one_line(query)


def fitting(lines: Sequence[str], budget: int | None, join: Callable[[Sequence[str]], str]) -> list[int]:
    """The positions of the lines, taken in order, whose joined text stays within the budget."""
    if budget is None:
        return list(range(len(lines)))
    if isinstance(budget, bool) or not isinstance(budget, Integral) or budget < 0:
        raise AttractorError(f"A budget is a whole number of tokens, 0 or more, not {budget!r}.")
    chosen: list[int] = []
    used = count_tokens(join(["-"])) - count_tokens("-\n")
    for position, line in enumerate(lines):
        if budget - used < 2:
            break
        cost = count_tokens(line + "\n")
        if used + cost <= budget:
            chosen.append(position)
            used += cost
    # Tokens can merge across a join, so the sum is only an estimate and the final text decides.
    while count_tokens(join([lines[i] for i in chosen])) > budget:
        chosen.pop()
    return chosen


def select(memories: Sequence[str], query: str, budget: int = 100) -> list[str]:
    """The memories that bear on the query, best first, and maybe none.

    Joined by newlines they take at most `budget` tokens of the SmolLM2 tokenizer.
    """
    if isinstance(memories, str):
        raise AttractorError("`memories` is a list of strings, not one string.")
    distinct = [memory for memory in dict.fromkeys(memories) if one_line(memory)]
    best = [distinct[i] for i in relevant([one_line(memory) for memory in distinct], query)]
    return [best[i] for i in fitting(best, budget, "\n".join)]
