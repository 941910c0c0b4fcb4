"""A passage as the leak scorer sees it: its words, each with its vectors and how much its presence says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from attractor.text.graph import Floats
from attractor.text.multilingual import Tokens, encode
from attractor.text.words import Word, words

# The encoder knows this word only in its other sense, which takes an object.
_EXPECTING = re.compile(
    r"(?:(?<=re )|(?<=is )|(?<=[ '’][ms] )|(?<=while ))expecting(?=\s*(?:[^\w\s\"“]|$)| (?:in|now|again|and)\b)"
)


@cache
def weights() -> dict[str, Floats]:
    """`training/fit_leaks.py` makes them."""
    with files(__package__).joinpath("weights.npz").open("rb") as file, np.load(file) as arrays:
        return {name: array.astype(np.float32) for name, array in arrays.items()}


def linear(head: str, features: Floats) -> Floats:
    coefficients = weights()[head]
    return np.asarray(features @ coefficients[:-1] + coefficients[-1])


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))


@dataclass(frozen=True)
class Passage:
    """`meaning` is the vector of the whole. The other arrays have a row for each word.

    `rarity` runs from 0, as for "the", to 3 for a word that hardly anyone uses.
    """

    text: str
    words: Sequence[Word]
    rarity: Floats
    middle: Floats
    last: Floats
    meaning: Floats

    @property
    def senses(self) -> Floats:
        """Unit vectors that are close where two words mean the same, in any two languages."""
        return unit(self.middle - weights()["middle_centre"])


def word_vectors(found: Sequence[Word], tokens: Tokens) -> tuple[Floats, Floats, Floats]:
    """Each word's mean over its tokens, in the three layers. The early one ends with how many tokens it has."""
    starts, ends = (np.array([getattr(word, side) for word in found])[:, None] for side in ("start", "end"))
    inside = ((tokens.offsets[:, 1] > starts) & (tokens.offsets[:, 0] < ends)).astype(np.float32)
    counts = np.maximum(inside.sum(axis=1, keepdims=True), 1)
    early, middle, last = (inside @ layer / counts for layer in (tokens.early, tokens.middle, tokens.last))
    return np.hstack([early, np.log(counts)]), middle, last


def read_passage(text: str) -> Passage:
    plain = _EXPECTING.sub("pregnant ", text)  # Of the same length, so that places in the text still hold.
    tokens, found = encode(plain), words(plain) or [Word(text, 0.0, 0, len(text))]
    early, middle, last = word_vectors(found, tokens)
    # The word lists are of a few languages, and take all words of any other for rare. The encoder knows better.
    listed = np.array([word.rarity for word in found], np.float32)
    rarity = np.clip(linear("rarity", early) + 0.3, 0, listed)
    return Passage(text, found, rarity, middle, last, tokens.last.mean(axis=0))
