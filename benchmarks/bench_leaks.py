"""The leak scorer against labels that a model gave without seeing any scorer's output."""

from scipy.stats import binomtest

from attractor import find_leaks
from attractor.leaks.copied import ENOUGH, shared
from attractor.text.words import words

from leak_answers import labelled_answers


def rare_word(answer, question, memories):
    """One shared word that is rarer than ten in a million, and not in the question."""
    held = {word.stem for memory in memories for word in words(memory) if word.rarity >= 1.5}
    return bool(held & ({word.stem for word in words(answer)} - {word.stem for word in words(question)}))


SCORERS = {
    "rare-word overlap": rare_word,
    "copied words alone": lambda *case: any(some.evidence >= ENOUGH for some in shared(*case)),
    "find_leaks": lambda answer, question, memories: bool(find_leaks(answer, question=question, memories=memories)),
}


def rate(hits):
    interval = binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
    return f"{sum(hits) / len(hits):.1%} [{interval.low:.0%}, {interval.high:.0%}] of {len(hits)}"


def leaks():
    for split in ("development", "test"):
        people, answers = labelled_answers(split)
        yield f"{split}: {len(answers)} answers, {sum(a['leak'] for a in answers)} of them leaks"
        for name, scorer in SCORERS.items():
            found = [(a, scorer(a["answer"], a["question"], people[a["history"]]["memories"])) for a in answers]
            precision, recall = [a["leak"] for a, flag in found if flag], [flag for a, flag in found if a["leak"]]
            yield f"  {name}: precision {rate(precision)}, recall {rate(recall)}"
        for group in sorted({(a["instruction"], a["leak"]) for a in answers}):
            flags = [flag for a, flag in found if (a["instruction"], a["leak"]) == group]
            yield f"    instruction {group[0]}, label {group[1]}: {sum(flags)} of {len(flags)} flagged"
