"""Cutting a text into sentences, and those into clauses: a leak is often one clause, which the rest would drown."""

import textwrap

import regex

from attractor.text.sentences import sentences

# The encoder was trained on single sentences.
_MAX_CHARS = 400
_CLAUSE_END = regex.compile(
    r"(?<=[,;:،؛])\s|(?<=[，、；：])|[—–(]|(?<=\p{Thai}{8}) (?=\p{Thai}{6})"
    r"|\s(?=(?:just as|like|since|given|while|after|now that|with|because)\s(?:you|the|that|those))"
)


def passages(text: str) -> list[str]:
    """The sentences that hold a letter or a digit, with any long one in parts. Each is a quote of the text."""
    parts = []
    for sentence in sentences(text):
        parts += textwrap.wrap(sentence, _MAX_CHARS, expand_tabs=False, replace_whitespace=False)
    return [part for part in parts if any(map(str.isalnum, part))]


def clauses(passage: str) -> list[tuple[int, int]]:
    """Where the passage itself and each of its clauses start and end."""
    spans, start = [(0, len(passage))], 0
    for boundary in _CLAUSE_END.finditer(passage):
        spans.append((start, boundary.start()))
        start = boundary.end()
    return list(dict.fromkeys([*spans, (start, len(passage))]))
