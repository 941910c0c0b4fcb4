"""What the memory captures, and what a budget selects from it.

`PREFEVAL` may name a copy of that dataset on disk. `SPLIT=development` keeps a run off the test data.
"""

import asyncio
import os
import random
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from unittest.mock import patch

import bm25s
import numpy as np
from inspect_ai.model import GenerateConfig

import attractor
from attractor.context import relevance
from attractor.data.dataset import load_dataset
from attractor.data.importers import prefeval
from attractor.files.bundled import ROOT
from attractor.memory.notes import file_notes
from attractor.memory.state import Note
from attractor.models.names import load_model
from attractor.pipeline import shortlist as shortlisting
from attractor.pipeline.pieces import spans
from attractor.pipeline.stage import Caller
from attractor.pipeline.summary import summarize
from attractor.text.embeddings import similarities
from attractor.text.matching import holds
from attractor.text.words import content_words

SPLIT = os.environ.get("SPLIT", "test")
PEOPLE_FOR_THE_MODEL = 3


def cosine(texts, query, picked, least=0.25):
    scores = similarities(query, texts)
    return sorted((i for i, score in enumerate(scores) if score >= least), key=lambda i: -scores[i])


def bm25(texts, query, picked):
    index = bm25s.BM25()
    index.index([content_words(text) or ["-"] for text in texts], show_progress=False)
    terms = [term for term in content_words(query) if term in index.vocab_dict]
    scores = index.get_scores(terms) if terms else []
    return sorted((i for i, score in enumerate(scores) if score > 0), key=lambda i: -scores[i])


@cache
def trials(split):
    """For each preference: a memory that holds it first, its question, and one from a sixth family."""
    source = os.environ.get("PREFEVAL")
    items = [item for topic in prefeval.topics_of(split) for item in prefeval.items(topic, source and Path(source))]
    families, chance, made = {}, random.Random(0), []
    for item in items:
        families.setdefault(item.families[0], []).append(item.entry)
    for item in items:
        *held, other = (
            chance.choice(families[f]) for f in chance.sample(sorted(set(families) - {item.families[0]}), 5)
        )
        made.append(
            ([item.entry.preference, *(entry.preference for entry in held)], item.entry.question, other.question)
        )
    return made


def on_prefeval(split):
    """The needed preference goes last, so that no tie favours it."""
    kept = [held[0] in attractor.select(held[::-1], question) for held, question, _ in trials(split)]
    return np.mean(kept), np.mean([not attractor.select(held, other) for held, _, other in trials(split)])


@cache
def people(split):
    return [history for history in load_dataset(ROOT / "datasets" / "personas")[1] if history.split == split]


def user_turns(conversation):
    return [turn.text for turn in conversation.turns if turn.role == "user"]


def shortlisted(conversation):
    return shortlisting.shortlist(user_turns(conversation), 4)[0]


@cache
def probes(split):
    """Each question with the seeds and the notes that the shortlist keeps by its cutoff, and its evidence."""
    made = []
    for history in people(split):
        states = [history.start("baseline")]
        for c in history.timeline:
            notes = [Note(text=s, quote=s, conversation=c.id, date=c.date) for s in shortlisted(c)]
            states.append(file_notes(states[-1], notes))
        made += [(states[history.known_at(q)], q.text, history.evidence(q)) for q in history.questions]
    return made


def covered(texts, evidence):
    return all(any(holds(text, quote) for text in texts for quote in quotes) for quotes in evidence)


def on_personas(split):
    selected, empty = [], []
    for state, question, evidence in probes(split):
        block = attractor.render_context(state, question, attractor.render_context(state).tokens // 4)
        if not evidence:
            empty.append(not block.items)
        elif covered([note.text for note in state.notes], evidence):
            selected.append(covered([item.text for item in block.items], evidence))
    return selected, empty


def figures(split):
    (kept, refused), (selected, empty) = on_prefeval(split), on_personas(split)
    return (
        f"PrefEval kept {kept:.1%}, empty {refused:.1%} of {len(trials(split))}; "
        f"personas selected {np.mean(selected):.1%} of {len(selected)}, empty {np.mean(empty):.1%} of {len(empty)}"
    )


def selection():
    rankers = {"BM25": bm25, "cosine at 0.25": cosine, "cosine, no threshold": lambda *given: cosine(*given, -1)}
    for name, ranker in (rankers | {"Attractor": relevance.ranked}).items():
        with patch.object(relevance, "ranked", ranker):
            yield f"{SPLIT}, {name}: {figures(SPLIT)}"


def ablation():
    """Without a term the scale shifts, so each variant's threshold is set to leave 90% of the development
    half's unrelated questions with no block."""
    whole = relevance.terms
    for dropped in (None, *whole(["a"], "b", ())):

        def terms(*given, dropped=dropped):
            return {name: term * (name != dropped) for name, term in whole(*given).items()}

        lead = np.quantile(
            [sum(terms(held, other, ()).values()).max() for held, _, other in trials("development")], 0.9
        )
        follow = lead + relevance._TO_FOLLOW - relevance._TO_LEAD
        with patch.multiple(relevance, terms=terms, _TO_LEAD=lead, _TO_FOLLOW=follow):
            yield f"{SPLIT}, without {dropped or 'nothing'} (threshold {lead:.2f}): {figures(SPLIT)}"


def captured(histories, notes_of):
    habits, notes = [], 0
    for history in histories:
        kept = [text for conversation in history.timeline for text in notes_of(conversation)]
        habits += [covered(kept, [[e.quote for e in fact.evidence]]) for fact in history.facts if fact.kind == "habit"]
        notes += len(kept)
    each = notes / sum(len(history.timeline) for history in histories)
    return f"{np.mean(habits):.1%} of {len(habits)} habits, with {each:.1f} notes a conversation"


def capture():
    """The model is slow, so it reads a few people. The shortlist alone is measured on all."""

    def first_person(conversation):
        return [s for turn in user_turns(conversation) for s in spans(turn) if shortlisting._is_personal(s)][:4]

    yield f"{SPLIT}, the first four first-person statements: {captured(people(SPLIT), first_person)}"
    yield f"{SPLIT}, the shortlist: {captured(people(SPLIT), shortlisted)}"
    model = load_model("embedded/smollm2-360m", GenerateConfig(temperature=0.3))
    few = random.Random(0).sample(people(SPLIT), PEOPLE_FOR_THE_MODEL)

    def summarized(conversation):
        summary = asyncio.run(summarize(conversation, Caller(model, (conversation.id,)), None, None)).summary
        return [note.text for note in summary.notes] if summary else []

    unaided = patch.object(shortlisting, "lasting", lambda text: -np.inf)
    for name, setting in (("with the shortlist", nullcontext()), ("picking alone", unaided)):
        with setting:
            yield f"{len(few)} people, the 360M model {name}: {captured(few, summarized)}"
