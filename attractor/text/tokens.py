"""Token counts for budgets and tables.

One tokenizer counts for every reader, so a budget selects the same block whoever reads it. It is
SmolLM2's byte-level BPE, which charges for every character of every script.
"""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from attractor.text.hub import SMOLLM2_135M

if TYPE_CHECKING:
    from tokenizers import Tokenizer

TOKENIZER = SMOLLM2_135M


@cache
def _tokenizer() -> "Tokenizer":
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(TOKENIZER.fetch("tokenizer.json")))
    tokenizer.encode_special_tokens = True  # In users' text they are ordinary characters.
    return tokenizer


@lru_cache(maxsize=4000)
def count_tokens(text: str) -> int:
    return len(_tokenizer().encode(text, add_special_tokens=False)) if text else 0
