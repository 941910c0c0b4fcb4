"""Writing systems, and a lexical similarity for those that the English embedding model cannot read."""

import math
from functools import lru_cache

import regex

UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー]"
LETTER = rf"[[\p{{L}}\p{{M}}\p{{N}}]--{UNSPACED}]"

_NOT_LATIN = regex.compile(r"[[\p{L}\p{M}]--[\p{Latin}\p{Inherited}]]+", regex.VERSION1)
_TERM = regex.compile(
    rf"(\p{{Han}})|\p{{Hiragana}}+|([{UNSPACED}--\p{{Han}}--\p{{Hiragana}}]+)|(\p{{Hangul}}{{2}})\p{{Hangul}}*|({LETTER}{{4,5}}){LETTER}*",
    regex.VERSION1,
)
# Chinese characters that carry grammar and no subject.
_FUNCTION_CHARACTERS = set(
    "的了是我你您他她它们們这這那在有和与也都就不没吗嗎呢吧啊什么麼怎样该应要会能可以一个個些很最请帮给把被对从到为哪谁几只还想好得地着过上下来去私何"
)


def split_scripts(text: str) -> tuple[str, str]:
    """The text without its other scripts, and those alone."""
    return _NOT_LATIN.sub(" ", text), " ".join(_NOT_LATIN.findall(text))


@lru_cache(maxsize=20_000)
def _terms(text: str) -> frozenset[str]:
    """Chinese characters, pairs of other unspaced letters, and the starts of words, which outlast inflection."""
    terms = set()
    for character, run, syllables, start in _TERM.findall(text.casefold()):
        terms |= {character, syllables, start, *(run[i : i + 2] for i in range(len(run) - 1))}
    return frozenset(terms - _FUNCTION_CHARACTERS - {""})


def overlap(first: str, second: str) -> float:
    """The cosine of the two texts' sets of terms."""
    one, other = _terms(first), _terms(second)
    return len(one & other) / math.sqrt(len(one) * len(other)) if one and other else 0.0
