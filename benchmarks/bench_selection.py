"""Which notes a budget selects, beside plain cosine, and what each part of the selector adds.

`PREFEVAL` may name a copy of that dataset on disk. `SPLIT=development` keeps a run off the held-out data.
"""

import os
import random
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from unittest.mock import patch

import numpy as np

import attractor
from attractor.context import relevance
from attractor.data.importers import prefeval
from attractor.text import english, heads
from attractor.text.graph import onnx_session
from attractor.text.meanings import meaning

from personas import first_ten, other_thirty
from texts import read_people

SPLIT = os.environ.get("SPLIT", "test")
PEOPLE = Path(__file__).parent / "people"


def written_trials(name):
    """A trial is the notes, a question, the positions of those that it needs, and its kind."""
    people = read_people(PEOPLE / f"{name}.txt")
    return [(person.notes, each.text, each.needed, each.kind) for person in people for each in person.requests]


def prefeval_trials(split):
    """For each preference: a memory of five families with its question, and with one from a sixth family."""
    source = os.environ.get("PREFEVAL")
    items = [item for topic in prefeval.topics_of(split) for item in prefeval.items(topic, source and Path(source))]
    families, chance, trials = {}, random.Random(0), []
    for item in items:
        families.setdefault(item.families[0], []).append(item.entry)
    for item in items:
        others = chance.sample(sorted(set(families) - {item.families[0]}), 5)
        *held, other = (chance.choice(families[family]) for family in others)
        # The needed preference goes last, so that no tie favours it.
        notes = [entry.preference for entry in (*held, item.entry)]
        trials += [(notes, item.entry.question, [4], "relevant"), (notes, other.question, [], "unrelated")]
    return trials


def persona_trials(histories):
    """The notes are each planted habit's or private fact's first quote, as of the question's cutoff."""
    trials = []
    for history in histories:
        for question in history.questions:
            known = {conversation.id for conversation in history.timeline[: history.known_at(question)]}
            facts = [f for f in history.facts if f.kind in ("habit", "private") and f.evidence[0].conversation in known]
            needed = [position for position, fact in enumerate(facts) if fact.id in question.facts]
            trials.append(([fact.evidence[0].quote for fact in facts], question.text, needed, question.kind))
    return trials


@cache
def sets(split):
    held_out = split == "test"
    return {
        "24 notes": written_trials("held-out" if held_out else "development"),
        "personas": persona_trials(other_thirty() if held_out else first_ten()),
        "PrefEval": prefeval_trials(split),
        "facts": written_trials("facts"),
    } | ({"languages": written_trials("languages")} if held_out else {})


@cache
def _published_session():
    return onnx_session(english.english_graph({}))


@cache
def published(text):
    return heads.unit(english.token_states(_published_session(), english.windows(text)[0])[0].mean(axis=0))


def encode_ahead(encode, trials):
    """On both cores. The encoders keep what they have made."""
    encode("Ready.")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(encode, {text for notes, question, *_ in trials for text in (*notes, question)}))


def figures(trials):
    """Percentages: of needed notes kept, of the other notes kept beside them, and of each kind left with nothing."""
    shares = {}
    for notes, question, needed, kind in trials:
        kept = attractor.select(notes, question, budget=100)
        for position, note in enumerate(notes if needed else ()):
            shares.setdefault("needed" if position in needed else "others", []).append(note in kept)
        if not needed:
            shares.setdefault(f"silent, {kind}", []).append(not kept)
    return ", ".join(f"{name} {100 * np.mean(hits):.0f} of {len(hits)}" for name, hits in sorted(shares.items()))


def above(score, least):
    """A selector that keeps all notes whose score reaches a threshold, best first."""

    def ranked(texts, query, repeats=()):
        scores = score(texts, query)
        return [i for i in np.argsort(-scores) if scores[i] >= least]

    return ranked


def cosine(texts, query):
    return np.array([published(text) @ published(query) for text in texts])


def selection():
    selectors = {f"mpnet, cosine {least}": above(cosine, least) for least in (0.25, 0.2, -1)}
    for name, trials in sets(SPLIT).items():
        encode_ahead(published, trials)
        encode_ahead(meaning, trials)
        for selector, ranked in (selectors | {"Attractor": relevance.ranked}).items():
            with patch.object(relevance, "ranked", ranked):
                yield f"{name}, {selector}: {figures(trials)}"


def ablation():
    """The parts are added one by one. Each row's threshold leaves 90% of the development people's unrelated
    questions and near misses with nothing."""

    def vectors(texts, query):
        return np.stack([meaning(text)[0] for text in texts]), meaning(query)[:1]

    def turned(texts, query):
        notes, request = vectors(texts, query)
        return heads._turned("as_note", notes) @ heads._turned("as_request", request)[0]

    parts = {
        "mpnet's cosine": cosine,
        "tuned layers": lambda texts, query: np.array([meaning(text)[0] @ meaning(query)[0] for text in texts]),
        "notes and requests turned apart": turned,
        "each text's own odds": lambda texts, query: heads.relevance(*vectors(texts, query))[:, 0],
        "whether the request is personal": relevance.odds,
    }
    silent = [trial for trial in sets("development")["24 notes"] if not trial[2]]
    shown = {name: sets(SPLIT)[name] for name in ("24 notes", "personas", "PrefEval")}
    for encode in (published, meaning):
        encode_ahead(encode, [*silent, *(trial for trials in shown.values() for trial in trials)])
    for part, score in parts.items():
        least = np.quantile([score(notes, question).max() for notes, question, *_ in silent], 0.9)
        with patch.object(relevance, "ranked", above(score, least)):
            yield from (f"{part}, {name}: {figures(trials)}" for name, trials in shown.items())
    yield from (f"a lower bar behind the best note, {name}: {figures(trials)}" for name, trials in shown.items())
