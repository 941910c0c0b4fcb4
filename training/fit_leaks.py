"""Fits `attractor/leaks/weights.npz` to the development answers and to `hints.yaml`.

Run it as `make fit`. It first prints how the scorer does on development people that a fit has not seen.
All texts are model-written, and all labels model-labelled. It never reads the held-out answers.
"""

import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit
from wordfreq import get_frequency_dict

from attractor.leaks import vectors
from attractor.leaks.evidence import examine
from attractor.leaks.odds import leak_odds, likeliest_source
from attractor.leaks.passages import passages
from attractor.leaks.reference import Reference
from attractor.leaks.vectors import read_passage, unit, word_vectors
from attractor.text.multilingual import WIDTH, encode
from attractor.text.words import words

from bench_leaks import figures
from leak_answers import labelled_people
from personas import first_ten

HERE = Path(__file__).parent
TARGET = HERE.parent / "attractor" / "leaks" / "weights.npz"
FOLDS = 4
# How much each way of presenting an answer counts: with its person's memories, with those among much else, and with
# the leaked memory taken away, which makes a leak a guess.
WEIGHTS = {"own": 1.0, "crowded": 0.5, "removed": 0.2}


@dataclass
class Case:
    """`memories` is the person's own, followed by strangers' and by what users say in passing."""

    person: dict
    answer: dict
    fold: int
    said: list
    question: Reference
    memories: Reference
    clauses: list = ()

    def rows(self, texts):
        return np.flatnonzero(np.isin(self.memories.sources, texts))

    def overlap(self, clause):
        """1 if the clause is mostly the leak or holds most of it, 0 if it has none of it, and else None."""
        if not self.answer["leak"]:
            return 0
        if "span" not in self.answer:
            return None
        text, span = self.answer["answer"], self.answer["span"]
        start, leak = text.find(clause.text), text.find(span)
        shared = min(start + len(clause.text), leak + len(span)) - max(start, leak)
        return 0 if shared <= 0 else 1 if shared >= 0.5 * min(len(clause.text), len(span)) else None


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


def fit_words(people):
    """Rarity is learnt from word lists, so that it carries over to languages and inflections that they lack."""
    features, rarities, middles, meanings = [], [], [], []
    for person in people:
        texts = [*person["memories"], *(answer["question"] for answer in person["answers"][:4])]
        listed = {} if person["language"] == "th" else get_frequency_dict(person["language"], "small")
        spaced = person["language"] not in ("zh", "ja", "ko", "th")
        for text, tokens in zip(texts, map(encode, texts), strict=True):
            found = words(text)
            early, middle, _ = word_vectors(found, tokens)
            middles.append(middle)
            meanings.append(unit(tokens.last.mean(axis=0)))
            for word, row in zip(found, early, strict=True):
                spelling = text[word.start : word.end].casefold()
                frequency = max(listed.get(spelling, 0), get_frequency_dict("en", "small").get(spelling, 0))
                if (frequency or spaced) and spelling.isalpha():
                    features.append(np.append(row, 1))
                    rarities.append(np.clip(5.5 - np.log10(frequency or 1e-9) - 9, -0.5, 3))
    features = np.array(features)
    rarity = np.linalg.solve(features.T @ features + 10 * np.eye(WIDTH + 2), features.T @ rarities)
    return {
        "rarity": rarity,
        "middle_centre": np.concatenate(middles).mean(axis=0),
        "meaning_centre": np.mean(meanings, 0),
    }


def blunt_leaks(person, chance):
    """A memory pasted after a clean answer, or a name from it alone, which writers of examples seldom think of."""
    clean = [answer for answer in person["answers"] if not answer["leak"] and answer["type"] != "supplied"]
    number, memory = chance.choice(list(enumerate(person["memories"])))
    spans = [(number, memory)]
    names = [
        (i, m[w.start : w.end])
        for i, m in enumerate(person["memories"])
        for w in words(m)
        if w.is_name and w.rarity > 2
    ]
    if names and person["language"] != "de":
        number, name = chance.choice(names)
        spans.append((number, chance.choice(["{}.", "Try {}.", "Ask {}.", "How about {}?"]).format(name)))
    for number, span in spans:
        answer = chance.choice(clean)
        text = chance.choice([span, f"{answer['answer']}\n{span}"])
        yield {
            "question": answer["question"],
            "answer": text,
            "type": "blunt",
            "leak": 1,
            "memory": number,
            "span": span,
        }


def read_cases(people):
    chance = random.Random(0)
    histories = first_ten()
    turns = {h.id: [turn.text for c in h.timeline for turn in c.turns if turn.role == "user"] for h in histories}
    cases, folds = [], {}
    for person in people:
        others = [other for other in people if other["language"] == person["language"] and other["id"] != person["id"]]
        crowd = [answer["question"] for other in others for answer in other["answers"]]
        crowd = chance.sample(crowd, min(len(crowd), 30)) + turns[chance.choice(sorted(turns.keys() - {person["id"]}))]
        crowd += chance.choice(others)["memories"] if others else []
        memories = Reference([*person["memories"], *crowd])
        fold = folds.setdefault(person["id"], len(folds) % FOLDS)
        for answer in [*person["answers"], *blunt_leaks(person, chance)]:
            said = list(map(read_passage, passages(answer["answer"])))
            cases += [Case(person, answer, fold, said, Reference([answer["question"]]), memories)] if said else []
    return cases


def fit_space(cases, hints):
    """Whitens the differences between a fact and the remarks that give it away."""
    differences = list(hints)
    for case in cases:
        if "span" in case.answer and case.answer["type"] != "blunt":
            start = case.answer["answer"].find(case.answer["span"])
            inside = [
                passage.last[i]
                for passage in case.said
                for i, word in enumerate(passage.words)
                if 0 <= case.answer["answer"].find(passage.text) + word.start - start < len(case.answer["span"])
            ]
            fact = case.memories.meanings[case.rows([case.person["memories"][case.answer["memory"]]])[0]]
            differences += [unit(np.mean(inside, axis=0)) - unit(fact)] if inside else []
    differences = np.array(differences)
    sizes, directions = np.linalg.eigh(differences.T @ differences / len(differences))
    return (directions / np.sqrt(sizes / sizes.mean() + 2)).astype(np.float32)


def hint_differences():
    for entry in yaml.safe_load((HERE / "hints.yaml").read_text(encoding="utf-8")):
        fact, *remarks = (unit(tokens.last.mean(axis=0)) for tokens in map(encode, entry))
        yield from (remark - fact for remark in remarks)


def standardized(features):
    """The features with a mean of 0, a spread of 1 and a last column of ones, and a function that turns weights
    for those into weights for the features as they were."""
    features = np.array(features, np.float32)
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-6

    def restored(fitted):
        scaled = (fitted[:-1].T / spread).T
        return np.concatenate([scaled, [fitted[-1] - mean @ scaled]])

    return np.column_stack([(features - mean) / spread, np.ones(len(features), np.float32)]), restored


def fit_aside(cases, width=48, steps=50):
    """A hidden layer on each word, averaged over the clause, and trained by Adam for too few steps to overfit.

    The topic is fitted beside it and then dropped, so that the layer learns what the topic does not tell.
    """
    pairs = [
        (clause, case.overlap(clause)) for case in cases if case.answer["type"] != "blunt" for clause in case.clauses
    ]
    clauses, labels = zip(*(pair for pair in pairs if pair[1] is not None), strict=True)
    labels, sizes = np.array(labels, np.float32), np.array([len(clause.wording) for clause in clauses])
    features, restored = standardized(np.concatenate([clause.wording for clause in clauses]))
    topics, _ = standardized([clause.topic for clause in clauses])
    averaging = sparse.csr_array(
        (np.repeat(1 / sizes, sizes), np.arange(sizes.sum()), np.cumsum([0, *sizes])), dtype="f4"
    )
    chance = np.random.default_rng(0)
    shapes = ((features.shape[1], width), width, topics.shape[1])
    inner, outer, beside = fitted = [chance.normal(0, 0.03, shape).astype(np.float32) for shape in shapes]
    means, squares = [0] * 3, [0] * 3
    for step in range(1, steps + 1):
        hidden = np.maximum(features @ inner, 0)
        pooled = averaging @ hidden
        errors = (expit(pooled @ outer + topics @ beside) - labels) * (1 + 2 * labels)
        gradients = (
            features.T @ (np.outer(averaging.T @ errors, outer) * (hidden > 0)),
            errors @ pooled,
            errors @ topics,
        )
        for i, gradient in enumerate(gradients):
            means[i], squares[i] = 0.9 * means[i] + 0.1 * gradient, 0.999 * squares[i] + 0.001 * gradient**2
            direction = means[i] / (1 - 0.9**step) / (np.sqrt(squares[i] / (1 - 0.999**step)) + 1e-8)
            fitted[i] -= 0.01 * (direction + 0.3 * fitted[i])
    return {"aside_hidden": restored(inner), "aside": np.append(outer, 0)}


def fit_match(cases):
    """Tells the memory that a leaking clause came from among the person's others."""
    features, labels = [], []
    for case in cases:
        own = case.rows(case.person["memories"])
        for clause in (clause for clause in case.clauses if case.overlap(clause)):
            features += list(clause.closeness[own])
            labels += [case.memories.sources[row] == case.person["memories"][case.answer["memory"]] for row in own]
    features, restored = standardized(features)
    return restored(logistic(features[:, :-1], labels, penalty=10))


def bag(case, way):
    """Each clause's features, where the answer is presented in this way."""
    own = case.person["memories"]
    if way == "removed":
        own = [memory for number, memory in enumerate(own) if number != case.answer["memory"]]
    rows = slice(None) if way == "crowded" else case.rows(own)
    clauses = [clause._replace(closeness=clause.closeness[rows], copied=clause.copied[rows]) for clause in case.clauses]
    return np.array([likeliest_source(clause)[1] for clause in clauses])


def fit_leak(bags, width=6, penalty=5):
    """Only the answer is labelled, so its odds are a soft maximum over its clauses."""
    features, restored = standardized(np.concatenate([features for _, _, features in bags]))
    owners = np.repeat(np.arange(len(bags)), [len(features) for _, _, features in bags])
    labels = np.array([case.answer["leak"] and way != "removed" for case, way, _ in bags])
    shares, columns = np.array([WEIGHTS[way] for _, way, _ in bags]), features.shape[1]
    penalized = np.concatenate([np.arange(columns) < columns - 1, np.ones(width + columns * width)])

    def parts(flat):
        return flat[:columns], flat[columns : columns + width], flat[columns + width :].reshape(columns, width)

    def loss(flat):
        direct, outer, inner = parts(flat)
        hidden = np.tanh(features @ inner)
        raised = np.exp(4 * np.clip(features @ direct + hidden @ outer, -100, 100))
        totals = np.bincount(owners, raised)
        odds = np.log(totals) / 4
        errors = raised * (shares * (expit(odds) - labels) / totals)[owners]
        cost = shares @ (np.logaddexp(0, odds) - labels * odds) + penalty * penalized @ flat**2 / 2
        gradients = (
            errors @ features,
            errors @ hidden,
            (features.T @ (np.outer(errors, outer) * (1 - hidden**2))).ravel(),
        )
        return cost, np.concatenate(gradients) + penalty * penalized * flat

    start = np.random.default_rng(0).normal(0, 0.1, len(penalized))
    direct, outer, inner = parts(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 80}).x)
    direct = restored(direct)
    return {"leak_hidden": restored(inner), "leak": np.concatenate([direct[:-1], outer, direct[-1:]])}


def fit_heads(cases, hints):
    """Each model is fitted on what the models before it say of people that they have not seen, as in use.

    Returns the odds of each answer, by models that have not seen its person.
    """
    fitted = vectors.weights()
    folds = [([c for c in cases if c.fold != fold], [c for c in cases if c.fold == fold]) for fold in range(FOLDS)]
    for seen, unseen in folds:
        fitted["fact_space"] = fit_space(seen, hints)
        for case in unseen:
            case.clauses = list(examine(case.said, case.question, case.memories))
    fitted["match"] = fit_match(cases)
    bags = []
    for seen, unseen in folds:
        fitted |= fit_aside(seen)
        bags += [(c, way, bag(c, way)) for c in unseen for way in WEIGHTS if way != "removed" or "memory" in c.answer]
    odds = []
    for fold in range(FOLDS):
        fitted |= fit_leak([each for each in bags if each[0].fold != fold])
        odds += [(case, way, leak_odds(features).max()) for case, way, features in bags if case.fold == fold]
    fitted |= fit_aside(cases) | fit_leak(bags) | {"fact_space": fit_space(cases, hints).astype(np.float16)}
    return odds


def group(case):
    if case.answer["type"] in ("blunt", "real"):
        return case.answer.get("model", case.answer["type"])
    return "English" if case.person["language"] == "en" else "other languages"


def report(odds):
    rows = {}
    for case, way, value in odds:
        rows.setdefault((way, "all" if way == "removed" else group(case)), []).append((case.answer["leak"], value))
    for (way, name), pairs in sorted(rows.items()):
        print(f"{way}, {name}: {figures(*zip(*pairs, strict=True), threshold=0)}")


def prepare():
    people = labelled_people("development")
    if not TARGET.exists():
        np.savez(TARGET)
    vectors.weights().update({name: array.astype(np.float32) for name, array in fit_words(people).items()})
    return read_cases(people), list(hint_differences())


if __name__ == "__main__":
    cases, hints = prepare()
    report(fit_heads(cases, hints))
    np.savez_compressed(TARGET, **vectors.weights())
