"""Fits `attractor/text/learned.npz` to the texts beside this file and to the development personas.

Run it as `make fit`. All texts are model-written, and all labels model-labelled.
It uses no test persona and nothing of PrefEval.
"""

from pathlib import Path

import numpy as np
import yaml
from scipy.optimize import minimize
from wordfreq import top_n_list, zipf_frequency

from attractor.data.dataset import load_dataset
from attractor.pipeline.pieces import spans
from attractor.text.embeddings import embed
from attractor.text.learned import sentence_features
from attractor.text.matching import holds

HERE = Path(__file__).parent
LANGUAGES = ("cs", "de", "es", "fi", "fr", "id", "it", "nl", "pl", "pt", "ru", "sv", "tr", "uk")


def read(name):
    return yaml.safe_load((HERE / f"{name}.yaml").read_text(encoding="utf-8"))


def vectors(texts):
    return np.stack([embed(text)[0] for text in texts])


def logistic(features, labels, weights=None, penalty=1.0):
    """The coefficients and then the intercept. Without weights, the two classes count alike."""
    labels = np.asarray(labels, float)
    weights = np.where(labels, 0.5 / labels.mean(), 0.5 / (1 - labels.mean())) if weights is None else weights

    def loss(w):
        odds = features @ w[:-1] + w[-1]
        errors = weights * (1 / (1 + np.exp(-odds)) - labels)
        cost = weights @ (np.logaddexp(0, odds) - labels * odds) + penalty * w[:-1] @ w[:-1] / 2
        return cost, np.append(features.T @ errors + penalty * w[:-1], errors.sum())

    return minimize(loss, np.zeros(features.shape[1] + 1), jac=True, method="L-BFGS-B").x


def between(yes, no):
    return logistic(vectors(yes + no), [1] * len(yes) + [0] * len(no))


def persona_sentences():
    """Each sentence of the development personas, and whether it is evidence of a habit or a private fact."""
    for history in load_dataset(HERE.parent / "datasets" / "personas")[1]:
        facts = [fact for fact in history.facts if fact.kind in ("habit", "private")]
        for conversation in history.timeline if history.split == "development" else ():
            quotes = [e.quote for fact in facts for e in fact.evidence if e.conversation == conversation.id]
            for sentence in (s for turn in conversation.turns if turn.role == "user" for s in spans(turn.text)):
                yield sentence, any(holds(sentence, quote) for quote in quotes)


def fit_lasting(notes, background):
    """The written texts lend breadth. The personas' sentences are in real proportions, and weigh more."""
    groups = [(notes, 1, 0.08), (background["shown"], 1, 0.4), (background["passing"], 0, 0.6)]
    groups.append((background["filler"] + background["general"], 0, 0.2))
    rows = [(text, label, weight) for texts, label, weight in groups for text in texts]
    rows += [(text, label, 3 if label else 0.6) for text, label in persona_sentences() if len(embed(text))]
    texts, labels, weights = zip(*rows, strict=True)
    return logistic(np.stack(list(map(sentence_features, texts))), labels, np.array(weights))


def word_lists():
    def commonness(word):
        return max(zipf_frequency(word, language, "small") for language in LANGUAGES)

    common = {word for language in LANGUAGES for word in top_n_list(language, 250, "small") if word.isalpha()}
    english = [word for word in top_n_list("en", 250) if word.isalpha()]
    return {
        "english": [word for word in english if zipf_frequency(word, "en") > commonness(word)],
        "foreign": sorted(w for w in common if len(w) > 1 and commonness(w) > zipf_frequency(w, "en") + 1),
    }


def fit():
    work, life, background = read("work"), read("life"), read("background")

    def every(bank, side):
        return [text for situation in bank.values() for text in situation[side]]

    means = {
        side: np.stack([vectors(situation[side]).mean(axis=0) for situation in (work | life).values()])
        for side in ("notes", "questions")
    }
    asked = every(work | life, "questions") + background["brief"] * 8
    centres = sum(rows - rows.mean(axis=0) for rows in means.values())
    arrays = {
        "situations": centres / np.linalg.norm(centres, axis=1, keepdims=True),
        "note_mean": means["notes"].mean(axis=0),
        "question_mean": means["questions"].mean(axis=0),
        "personal": between(asked, background["general"] + background["filler"]),
        "filler": between(background["filler"], asked + background["general"]),
        "way_note": between(every(work, "notes") + background["shown"], every(life, "notes")),
        "way_question": between(every(work, "questions"), every(life, "questions")),
        "lasting": fit_lasting(every(work | life, "notes"), background),
    }
    return {name: array.astype(np.float32) for name, array in arrays.items()} | word_lists()


if __name__ == "__main__":
    np.savez_compressed(HERE.parent / "attractor" / "text" / "learned.npz", **fit())
