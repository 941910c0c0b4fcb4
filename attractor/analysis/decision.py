"""What to do, given a context study's answers, or how much more data would tell."""

import math
from collections.abc import Mapping, Sequence

import pandas as pd

from attractor.analysis.arm_names import budget_of, kind_of, variant_of
from attractor.analysis.causes import cause_of
from attractor.analysis.headline import arms_with, memories_over_none, recommended_budgets
from attractor.analysis.health import REMEDIES
from attractor.analysis.inference import units_needed
from attractor.analysis.reading import in_words, points
from attractor.analysis.sheets import Row


def decision(tables: Mapping[str, pd.DataFrame], margin: float) -> str:
    helps, leaks = memories_over_none(tables, "accuracy"), memories_over_none(tables, "leakage")
    budgets = tables["no_worse"].to_dict("records") if "no_worse" in tables else []
    leaky = arms_with("higher", leaks)
    # A budget that is no worse than a full block that helps needs no verdict of its own.
    useful = list(dict.fromkeys([*recommended_budgets(budgets), *arms_with("higher", helps)]))
    barred = {*leaky, *(row["arm"] for row in budgets if row["leaks_more"])}
    if useful:
        return _choice(useful, barred, helps, leaks, budgets)
    warning = f" {in_words(leaky)} {'leak' if len(leaky) > 1 else 'leaks'}." if leaky else ""
    rows = list((helps or leaks).values())
    if not rows:
        return "Compare a memory with the arm none first."
    if not helps and leaky:
        return f"Do not use this memory as it is.{warning}"
    if withheld := [row for row in rows if row["verdict"] == "withheld"]:
        cause = cause_of(withheld[0])
        return f"Do not act on this run: {cause}. {REMEDIES[cause.cause]}{warning}"
    best = max(rows, key=lambda row: row["high"])
    if not helps and best["high"] < margin:
        return f"Any leak is under {100 * margin:g} points. Whether the memory helps was not measured."
    if helps and best["high"] < 0:
        return f"Do not use this memory: it does harm.{warning}"
    if helps and best["high"] < margin:
        return f"This memory is not worth its tokens: it adds at most {points(best['high'])} points.{warning}"
    best = max(rows, key=lambda row: row["estimate"])
    effect = max(best["estimate"], margin)
    goal = f"{'a gain' if helps else 'a leak'} of {100 * effect:.0f} points"
    return f"{_too_few(best, best['deviation'], effect)} settle {goal}.{warning}"


def _choice(
    useful: Sequence[str], barred: set[str], helps: Mapping[str, Row], leaks: Mapping[str, Row], budgets: Sequence[Row]
) -> str:
    """Of the arms that help and are not shown to leak: the smallest budget that is no worse, or else the best arm.

    A budget that is not shown to be no worse is chosen only if `full` leaks, or was not tried.
    """
    enough = recommended_budgets(budgets)
    unproven = {row["arm"] for row in budgets if not row["recommended"]}
    clean = [arm for arm in useful if arm not in barred]
    if not clean:
        return f"Do not use it as it is: it helps, but {in_words(useful)} {'leak' if len(useful) > 1 else 'leaks'}."
    arm = max(clean, key=lambda arm: (arm in enough, arm not in unproven, helps[arm]["estimate"]))
    name = (
        "the full block"
        if kind_of(arm) == "full"
        else f"{budget_of(arm)} tokens"
        if kind_of(arm) == "budgeted"
        else arm
    )
    said = [f"Use {name}" + (f" ({arm})." if variant_of(arm) and name != arm else ".")]
    if arm in unproven:
        said.append("It helps and is not shown to leak, but it is not shown to be as accurate as the full block.")
    if arm not in leaks:
        said.append("Leaks were not measured.")
    elif leaks[arm]["verdict"] == "withheld":
        cause = cause_of(leaks[arm])
        return f"Wait: {arm} helps, but its leaks have no verdict, since {cause}. {REMEDIES[cause.cause]}"
    else:
        said.append(f"Its leakage is at most {points(leaks[arm]['high'])} points over none.")
    for row in budgets:
        if row["verdict"] == "inconclusive" and row["arm"] not in barred and variant_of(row["arm"]) == variant_of(arm):
            few = _too_few(helps[row["arm"]], row["deviation"], row["margin"])
            said.append(f"{few} settle whether {budget_of(row['arm'])} tokens do as well.")
    return " ".join(said)


def _too_few(row: Row, deviation: float, effect: float) -> str:
    """How many units give 80% power for this effect, at the spread that the study measured."""
    one_history = row["histories"] == 1
    units, have = ("questions", row["questions"]) if one_history else ("people", row["histories"])
    # However little the units vary, the interval has a floor, which narrows with the number of questions.
    for_floor = math.log(0.025) / math.log(1 - min(effect, 0.99)) * have / row["questions"]
    if row["metric"] == "leakage" and not one_history:
        for_floor = max(for_floor, math.log(0.05) / math.log(1 - min(effect, 0.99)))
    needed = max(have + 1, for_floor, 0 if math.isnan(deviation) else units_needed(deviation**2, effect))
    return f"Too few {units} to tell: about {5 * math.ceil(needed / 5):,} would"
