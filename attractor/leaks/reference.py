"""The texts that an answer is compared with, encoded once and laid out to be compared all at a time."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from attractor.leaks.passages import passages
from attractor.leaks.vectors import read_passage
from attractor.memory.wording import storable
from attractor.text.graph import Floats
from attractor.text.multilingual import WIDTH

# Each separate word pays this, because everyday words meet by chance.
CHANCE_COST = 0.3


class _Entry(NamedTuple):
    """`senses` and `rarity` are of the passage's telling words. `stems` has each one's rarity, and if it is a name."""

    meaning: Floats
    senses: Floats
    rarity: Floats
    stems: dict[str, tuple[float, bool]]


@lru_cache(maxsize=20_000)  # About 6 kB each.
def _entry(text: str) -> _Entry:
    passage = read_passage(text)
    telling = (passage.rarity > CHANCE_COST) | (passage.rarity == passage.rarity.max())
    stems = {}
    for word, rarity in zip(passage.words, passage.rarity.tolist(), strict=True):
        stems[word.stem] = (rarity, word.is_name)
    return _Entry(passage.meaning, passage.senses[telling].astype(np.float16), passage.rarity[telling], stems)


class Reference:
    """`sources` has the text that each passage came from, and `first_words` each one's first row in `senses`."""

    def __init__(self, texts: Sequence[str]) -> None:
        parts = [(text, part) for text in texts for part in passages(storable(text))]
        entries = [_entry(part) for _, part in parts]
        self.sources = [text for text, _ in parts]
        # From all over, to tell the language by.
        self.sample = " ".join(part[:100] for _, part in parts[:: 1 + len(parts) // 10])
        self.meanings = np.array([entry.meaning for entry in entries], np.float32).reshape(-1, WIDTH)
        self.senses = np.concatenate([np.empty((0, WIDTH), np.float32), *(entry.senses for entry in entries)])
        self.rarity = np.concatenate([np.empty(0, np.float32), *(entry.rarity for entry in entries)])
        self.first_words = np.cumsum([0, *(len(entry.rarity) for entry in entries)])[:-1]
        self.holders: dict[str, list[tuple[int, float, bool]]] = defaultdict(list)
        for position, entry in enumerate(entries):
            for stem, (rarity, is_name) in entry.stems.items():
                self.holders[stem].append((position, rarity, is_name))


@lru_cache(maxsize=8)
def reference(texts: tuple[str, ...]) -> Reference:
    return Reference(texts)
