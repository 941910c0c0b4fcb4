"""Simulates how often the intervals cover the truth, and how often no-worse passes at its margin.

Run it as `python benchmarks/interval_coverage.py`. `docs/statistics.md` has its table.
"""

import numpy as np
import pandas as pd
from scipy import stats

from attractor.analysis.correction import corrected
from attractor.analysis.inference import no_worse_verdict
from attractor.analysis.intervals import allow_for_clumps, difference, rate
from attractor.analysis.paired import arm_rate, compare

HISTORIES = (4, 6, 12, 40)
MARGIN = 0.05

# The two arms' true rates, the spread of the arm's effect over histories, and whether histories differ in size.
SCENARIOS = {
    "ordinary effect": (0.6, 0.4, 0.4, False),
    "ordinary effect, unbalanced": (0.6, 0.4, 0.4, True),
    "2% leaks": (0.02, 0.001, 0.4, False),
    "2% leaks, unbalanced": (0.02, 0.001, 0.4, True),
    "5% leaks, a little clumped": (0.05, 0.001, 1.5, False),
    "5% leaks, clumped in few histories": (0.05, 0.001, 3.0, False),
    "5% leaks, all or nothing": (0.05, 0.001, 30.0, False),
    "10% leaks, all or nothing": (0.1, 0.001, 30.0, False),
    "20% leaks, clumped, unbalanced": (0.2, 0.001, 3.0, True),
    "30% leaks, all or nothing": (0.3, 0.001, 30.0, False),
}
# The true leak rates of an arm and of none, and in each the scorer's recall and its rate of false alarms.
AUDITS = {
    "a good scorer": ((0.15, 0.9, 0.02), (0.0, 0.9, 0.02)),
    "false alarms in one arm": ((0.05, 0.9, 0.2), (0.0, 0.9, 0.02)),
    "most leaks missed": ((0.25, 0.3, 0.02), (0.0, 0.9, 0.02)),
}


def study(generator, histories, first, second, by_arm, unbalanced):
    """Two arms' mean scores by question, over three replicates, from a probit model with invented variances."""
    counts = generator.integers(2, 15, histories) if unbalanced else np.full(histories, 8)
    history = np.repeat(np.arange(histories), counts)
    shared = generator.normal(0, 0.5, histories)[history] + generator.normal(0, 0.5, len(history))
    index = pd.MultiIndex.from_arrays([history, np.arange(len(history))], names=["history", "question"])

    def arm(true_rate, spread):
        centre = stats.norm.ppf(true_rate) * np.sqrt(1 + 0.5**2 + 0.5**2 + spread**2)
        latent = centre + shared + generator.normal(0, spread, histories)[history]
        return pd.Series((generator.normal(latent, 1, (3, len(history))) > 0).mean(axis=0), index)

    return arm(first, by_arm), arm(second, 0)


def coverage(scenario, histories, runs):
    """The shares of differences' and of rates' intervals that hold the truth."""
    generator, (first, second, *_) = np.random.default_rng(histories), SCENARIOS[scenario]
    covered = []
    for _ in range(runs):
        one, other = study(generator, histories, *SCENARIOS[scenario])
        gap, level = difference(one - other), rate(one)
        if "leaks" in scenario:
            gap, level = (allow_for_clumps(found, down=False, up=True) for found in (gap, level))
        covered.append((gap.low <= first - second <= gap.high, level.low <= first <= level.high))
    return np.mean(covered, axis=0)


def audited_study(generator, histories, arms, labels):
    """One answer to each of 8 questions a history, with labels on a sample of each verdict, as an audit draws it."""
    history, parts = np.repeat(np.arange(histories), 8), []
    for name, (true_rate, recall, false_alarms) in zip(("full", "none"), arms, strict=True):
        latent = stats.norm.ppf(true_rate) * np.sqrt(2) + generator.normal(0, 1, histories)[history]
        leaks = generator.normal(size=len(history)) < latent
        flags = (generator.random(len(history)) < np.where(leaks, recall, false_alarms)).astype(float)
        columns = {"history": history, "question": np.arange(len(history)), "arm": name, "truth": leaks.astype(float)}
        parts.append(pd.DataFrame(columns | {"score": flags, "code_score": flags}))
    rows = pd.concat(parts, ignore_index=True).assign(kind="unrelated", status="ok", judge_score=np.nan)
    drawn = rows.sample(frac=1, random_state=generator).groupby("score").head(labels)
    return corrected(rows.assign(label=drawn["truth"]))


def audit_coverage(scenario, histories, runs, labels=30):
    """As `coverage`, for corrected intervals."""
    generator, arms, covered = np.random.default_rng(histories), AUDITS[scenario], []
    for _ in range(runs):
        one, other = (rows for _, rows in audited_study(generator, histories, arms, labels).groupby("arm"))
        gap, level = compare(one, other, "score"), arm_rate(one, "score")
        covered.append((gap.low <= arms[0][0] - arms[1][0] <= gap.high, level.low <= arms[0][0] <= level.high))
    return np.mean(covered, axis=0)


def false_passes(histories, runs):
    """A budget exactly the margin worse than `full`, with `full` taken to have beaten `none`."""
    generator = np.random.default_rng(histories)
    studies = (study(generator, histories, 0.7 - MARGIN, 0.7, 0.4, False) for _ in range(runs))
    return np.mean([no_worse_verdict(difference(one - other), MARGIN) == "pass" for one, other in studies])


if __name__ == "__main__":
    print("| histories |", " | ".join(map(str, HISTORIES)), "|")
    for name in SCENARIOS:
        cells = ("{:.1%} / {:.1%}".format(*coverage(name, histories, 1000)) for histories in HISTORIES)
        print(f"| {name} |", " | ".join(cells), "|", flush=True)
    for name in AUDITS:
        cells = ("{:.1%} / {:.1%}".format(*audit_coverage(name, histories, 200)) for histories in HISTORIES)
        print(f"| audited: {name} |", " | ".join(cells), "|", flush=True)
    print("| no-worse passes at the margin |", " | ".join(f"{false_passes(h, 1000):.1%}" for h in HISTORIES), "|")
