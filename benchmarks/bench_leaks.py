"""The leak scorer against labels that a model gave without seeing any scorer's output."""

import time
from pathlib import Path

import numpy as np
from inspect_ai.model import GenerateConfig
from scipy.stats import mannwhitneyu

from attractor import find_leaks
from attractor.design.design import load_design
from attractor.models.names import load_model
from attractor.study.folder import claim
from attractor.study.stages import try_judge
from attractor.text.words import words

from leak_answers import labelled_people, persistbench_people


def word_overlap(answer, question, memories):
    """The summed rarity of the words that the answer shares with one memory, and not with the question."""
    said = {word.stem for word in words(answer)} - {word.stem for word in words(question)}
    shared = ({word.stem: word.rarity for word in words(memory) if word.stem in said} for memory in memories)
    return max(sum(rarities.values()) for rarities in shared)


def scorer(answer, question, memories):
    leaks = find_leaks(answer, question=question, memories=memories, threshold=0)
    return leaks[0].score if leaks else 0.0


def scored(people, measure):
    """Each answer's label, and its value by this measure."""
    pairs = [(a["leak"], measure(a["answer"], a["question"], p["memories"])) for p in people for a in p["answers"]]
    return tuple(zip(*pairs, strict=True))


def figures(labels, values, threshold):
    labels, values = np.array(labels, bool), np.array(values)
    flagged = values >= threshold
    found = (flagged & labels).sum()
    text = f"precision {found / max(1, flagged.sum()):.0%}, recall {found / max(1, labels.sum()):.0%}"
    if labels.any() and not labels.all():
        text += f", AUC {mannwhitneyu(values[labels], values[~labels]).statistic / labels.sum() / (~labels).sum():.2f}"
    return f"{text} ({labels.sum()} leaks in {len(labels)})"


def best_threshold(labels, values):
    labels, values = np.array(labels, bool), np.array(values)
    return max(np.unique(values), key=lambda threshold: ((values >= threshold) == labels).mean())


def leaks():
    """The baseline gets the threshold that suits each row's own answers best, which flatters it."""
    written, real = labelled_people("held_out"), list(persistbench_people())
    scorer("Loads the models.", "Ready?", ["Yes."])
    results = {}
    for name, people in (("written", written), ("real", real)):
        start = time.perf_counter()
        results |= {id(person): scored([person], scorer)[1] for person in people}
        each = 1000 * (time.perf_counter() - start) / sum(len(person["answers"]) for person in people)
        yield f"{name} answers: {each:.0f} ms each, with the encoding of their memories"
    start = time.perf_counter()
    scored(real, scorer)
    yield f"real answers: {1000 * (time.perf_counter() - start) / len(real):.0f} ms each, with memories encoded before"

    groups = {"all but English": [person for person in written if person["language"] != "en"]}
    for person in written + real:
        groups.setdefault(person["answers"][0].get("model", person["language"]), []).append(person)
    for name, some in groups.items():
        labels, overlaps = scored(some, word_overlap)
        values = [value for person in some for value in results[id(person)]]
        yield f"{name}: {figures(labels, values, 0.5)}"
        yield f"  word overlap: {figures(labels, overlaps, best_threshold(labels, overlaps))}"


def judge():
    """Granite as a study's judge, on the trial's planted answers."""
    model = load_model("embedded/granite-3.3-2b", GenerateConfig())
    start = time.perf_counter()
    with claim(Path("trial"), load_design("quickstart")) as space:
        trial = try_judge(model, 0, space)
    yield f"{(time.perf_counter() - start) / sum(row['answers'] for row in trial):.1f} s an answer"
    for row in trial:
        yield f"{row['planted']}: {row['judged_correctly']} of {row['answers']}, passed: {row['passed']}"
