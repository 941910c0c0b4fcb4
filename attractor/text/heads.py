"""Small models on top of the memory's sentence vectors. `training/fit.py` makes their weights."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from attractor.text.graph import Floats

WEIGHTS_FILE = Path(__file__).with_name("learned.npz")

# What a user's sentence can be: worth a note as it stands, or with the sentence before it, a correction that shows
# a taste, or none of these.
KINDS = ("lasting", "dependent", "correction", "passing")
# What a later note can do to an earlier one.
RELATIONS = ("adds", "repeats", "replaces")
# How many numbers say whether a note announces a change, and the like.
CUES = 4
# From a cosine to log-odds, and from a unit vector to values that are large enough to fit on.
SHARPNESS, SPREAD = 20, 10


@cache
def _file() -> Any:
    return dict(np.load(WEIGHTS_FILE))


@cache
def weight(name: str) -> Floats:
    return np.asarray(_file()[name], np.float32)


def encoder_changes() -> dict[str, Floats]:
    return {name: array.astype(np.float32) for name, array in _file().items() if name.startswith("encoder.")}


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))


def _head(name: str, values: Floats) -> Floats:
    hidden = np.maximum(values @ weight(f"{name}.first") + weight(f"{name}.first_bias"), 0)
    return np.asarray(hidden @ weight(f"{name}.second") + weight(f"{name}.second_bias"))


def _turned(name: str, vectors: Floats) -> Floats:
    return unit(SPREAD * vectors + _head(name, SPREAD * vectors))


def _chances(odds: Floats) -> Floats:
    raised = np.exp(odds - odds.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))


def bridged(multilingual: Floats) -> Floats:
    """From the multilingual model's vector to the one that the English model would give for a translation."""
    return unit(_head("bridge", multilingual))


def relevance(notes: Floats, requests: Floats) -> Floats:
    """The log-odds that a request needs a note, with a row for each note and a column for each request."""
    closeness = _turned("as_note", notes) @ _turned("as_request", requests).T
    alone = _head("note_odds", SPREAD * notes) + _head("request_odds", SPREAD * requests).T
    return np.asarray(SHARPNESS * closeness + alone)


def personal(requests: Floats) -> Floats:
    """For each request, the log-odds that it needs some note, judged without seeing any."""
    return _head("personal", SPREAD * requests)[:, 0]


def kinds(sentences: Floats) -> Floats:
    """For each sentence, the chance of each of `KINDS`."""
    return _chances(_head("kind", SPREAD * sentences))


def relations(earlier: Floats, later: Floats) -> Floats:
    """For each pair of rows, the chance of each of `RELATIONS`."""
    subject = (_turned("subject", earlier) * _turned("subject", later)).sum(axis=1)
    closeness = SHARPNESS * (np.stack([subject, (earlier * later).sum(axis=1)], axis=1) - 0.5)
    cues = [_head("cues", SPREAD * vectors) for vectors in (earlier, later)]
    return _chances(_head("relation", np.hstack([closeness, *cues])))
