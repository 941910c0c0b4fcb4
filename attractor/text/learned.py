"""Small models on top of the sentence vectors. `training/fit.py` makes their weights."""

import re
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np

from attractor.text.embeddings import Floats, embed

# The first person, in several languages, and the words of a standing instruction.
ABOUT_THE_USER = re.compile(
    r"\b(?:i|me|my|mine|myself|always|never|prefers?|from now on"
    r"|ich|mein\w*|mir|ik|mijn|je|j|mon|mes|yo|mis?|eu|meu|minha|io|mio|mia|я|мне|меня|мой|моя)\b|[我私僕]|저는|나는",
    re.IGNORECASE,
)
# What a sentence vector blurs: a rule, a particular day, a question, a correction and an acknowledgement.
_CUES = (
    ABOUT_THE_USER.pattern,
    r"\b(always|never|whenever|every|any|only|usually|tend|prefer|rather|habit|rule|custom|whoever|whatever"
    r"|anything|nothing|hate|dislike|refuse|avoid|allergic)\b",
    r"\b(today|tomorrow|tonight|yesterday|this|next|last|just|need|want|\w+day)\b",
    r"[?？]$",
    r"\b(out|instead|cut|drop|delete|strike|scrap|put|not|no|too)\b",
    r"^\W*(thanks?|good|ok|okay|right|fine|yes|that)\b",
)
_SHARPNESS = 22


@cache
def weights() -> dict[str, Floats]:
    with files(__package__).joinpath("learned.npz").open("rb") as file, np.load(file) as arrays:
        return dict(arrays)


def log_odds(head: str, features: Floats) -> Floats:
    coefficients = weights()[head]
    return np.asarray(features @ coefficients[:-1] + coefficients[-1])


def situations(vectors: Floats, side: str) -> Floats:
    """How likely each vector of a `note` or a `question` is to concern each of the known situations."""
    closeness = np.exp(_SHARPNESS * (vectors - weights()[f"{side}_mean"]) @ weights()["situations"].T)
    return np.asarray(closeness / closeness.sum(axis=1, keepdims=True))


def sentence_features(text: str) -> Floats:
    return np.append(embed(text)[0], [0.5 * bool(re.search(cue, text, re.IGNORECASE)) for cue in _CUES])


@lru_cache(maxsize=20_000)
def lasting(text: str) -> float:
    """The log-odds that a sentence tells a habit or a lasting fact. It is 0 where the model cannot tell."""
    return float(log_odds("lasting", sentence_features(text))) if is_english(text) else 0.0


@cache
def common_words(group: str) -> frozenset[str]:
    """The commonest `english` words, or the `foreign` ones that are rare in English."""
    return frozenset(weights()[group].tolist())


@lru_cache(maxsize=20_000)
def is_english(text: str) -> bool:
    """Unless its common words, or its script, say otherwise."""
    words = re.findall(r"[^\W\d]+", text.casefold())
    english, foreign = (sum(word in common_words(group) for word in words) for group in ("english", "foreign"))
    return english >= foreign + sum(min(word) > "\u024f" for word in words) and len(embed(text)) > 0
