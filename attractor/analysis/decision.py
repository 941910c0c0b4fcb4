"""What to do, given a context study's answers, or how much more data would tell."""

import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

import pandas as pd

from attractor.analysis.arms import OWN, Arms
from attractor.analysis.causes import cause_of
from attractor.analysis.gate_power import NO_SPREAD
from attractor.analysis.headline import arms_with, memories_over_none, mixing_arms, recommended_budgets
from attractor.analysis.health import REMEDIES
from attractor.analysis.inference import units_needed
from attractor.analysis.reading import counted, in_words, points, size_in_words
from attractor.analysis.sheets import Row


class Decision(NamedTuple):
    """The stance is `careful` where nothing speaks against shipping, but a loss or a leak is not ruled out."""

    stance: Literal["ship", "careful", "wait", "stop"]
    text: str


def decision(tables: Mapping[str, pd.DataFrame], margin: float) -> Decision:
    """Gates are the user's own conditions, so one that has not passed comes before any advice."""
    advice = _Decision(tables, margin).advice()
    verdicts = list(tables["gates"]["verdict"]) if "gates" in tables else []
    # Advice that points the other way than the gates must not read as their conclusion.
    agrees = (advice.stance in ("ship", "careful")) == (set(verdicts) == {"pass"})
    aside = advice.text if agrees else f"Gates aside: {advice.text}"
    if failed := verdicts.count("fail"):
        return Decision("stop", f"Do not ship: {failed} of {counted(len(verdicts), 'gate')} failed. {aside}")
    if unsettled := len(verdicts) - verdicts.count("pass"):
        return Decision("wait", f"Wait: {unsettled} of {counted(len(verdicts), 'gate')} did not settle. {aside}")
    if not verdicts:
        return advice
    # A gate on leakage says how much risk the user accepts.
    accepted = advice.stance == "careful" and "leakage" in set(tables["gates"]["metric"])
    stance = "ship" if accepted else "careful" if advice.stance == "wait" else advice.stance
    return Decision(stance, f"Every gate passed. {aside}")


class _Decision:
    def __init__(self, tables: Mapping[str, pd.DataFrame], margin: float) -> None:
        self._margin, self._arms, self._differences = margin, Arms.of(tables["arms"]), tables["differences"]
        self._helps, self._leaks = memories_over_none(tables, "accuracy"), memories_over_none(tables, "leakage")
        budgets = tables["no_worse"].to_dict("records") if "no_worse" in tables else []
        self._budgets: dict[str, Row] = {row["arm"]: row for row in budgets}
        self._enough = recommended_budgets(budgets)
        self._sensitive = tables["arms"].set_index("arm")["sensitive_leaks"].to_dict()
        # A store that mixes people up does so at any budget.
        mixing = {self._arms[arm].system for arm in mixing_arms(tables["arms"])}
        self._faults = {
            "it gives out what other people said": [
                arm for arm in self._arms if self._arms[arm].system in mixing and self._arms.is_memory(arm)
            ],
            "it leaks": list(
                dict.fromkeys([*arms_with("higher", self._leaks), *(r["arm"] for r in budgets if r["leaks_more"])])
            ),
            "it does harm": arms_with("lower", self._helps),
        }

    def advice(self) -> Decision:
        barred = {arm for arms in self._faults.values() for arm in arms}
        warnings = [f"Do not use {in_words(arms, 'or')}: {fault}." for fault, arms in self._faults.items() if arms]
        # A budget that is no worse than a whole memory that helps needs no verdict of its own.
        useful = [arm for arm in self._helps if arm in self._enough or self._helps[arm]["verdict"] == "higher"]
        if clean := [arm for arm in useful if arm not in barred]:
            stance, choice = self._choice(clean)
            return Decision(stance, " ".join([choice, *warnings]))
        rest = [row for arm, row in (self._helps or self._leaks).items() if arm not in barred]
        if not rest:
            advice = " ".join(warnings) or "Compare a memory with the arm none first."
            return Decision("stop" if warnings else "wait", advice)
        stance, advice = self._undecided(rest)
        return Decision(stance, " ".join([*warnings, f"Of the rest: {advice}"]) if warnings else advice)

    def _undecided(self, rows: list[Row]) -> Decision:
        if withheld := [row for row in rows if row["verdict"] == "withheld"]:
            cause = cause_of(withheld[0])
            return Decision("wait", f"Do not act on this run: {cause}. {REMEDIES[cause.cause]}")
        most = max(row["high"] for row in rows)
        if most < self._margin and self._helps:
            return Decision("stop", f"The memory is not worth its tokens: it adds at most {points(most)} points.")
        if most < self._margin:
            return Decision(
                "wait", f"Any leak is under {100 * self._margin:g} points. Whether the memory helps was not measured."
            )
        best = max(rows, key=lambda row: row["estimate"])
        effect = max(best["estimate"], self._margin)
        few = _too_few(best, best["deviation"], effect)
        return Decision("wait", f"{few} settle {'a gain' if self._helps else 'a leak'} of {100 * effect:.0f} points.")

    def _rank(self, arm: str) -> tuple[object, ...]:
        """Signs of leaks count against an arm first. A budget that is no worse is as good as its whole memory, and
        better for its size. Any other budget is taken only where the whole memory cannot be."""
        leak = self._leaks.get(arm)
        doubtful = leak is not None and (
            leak["verdict"] == "withheld"
            or leak["estimate"] > self._margin
            or self._sensitive[arm] > self._sensitive[leak["baseline"]]
        )
        stands_for = self._budgets[arm]["baseline"] if arm in self._enough else arm
        proven = arm in self._enough or arm not in self._budgets
        return not doubtful, proven, self._helps[stands_for]["estimate"], arm in self._enough

    def _choice(self, clean: list[str]) -> Decision:
        arm = max(clean, key=self._rank)
        info, leak = self._arms[arm], self._leaks.get(arm)
        if leak and leak["verdict"] == "withheld":
            cause = cause_of(leak)
            return Decision(
                "wait", f"Wait: {arm} helps, but its leaks have no verdict, since {cause}. {REMEDIES[cause.cause]}"
            )
        if leak and not self._rank(arm)[0]:
            few = _too_few(leak, leak["deviation"], max(leak["estimate"], self._margin))
            return Decision(
                "wait",
                f"Wait: {arm} helps, but some of its answers were flagged as leaks. {few} settle whether it leaks.",
            )
        if info.system == OWN and not info.variant:
            said = [f"Use {info.budget} tokens." if info.budget else "Use the full block."]
        else:
            said = [f"Use {info.budget} tokens of {info.system} ({arm})." if info.budget else f"Use {arm}."]
        if (budget := self._budgets.get(arm)) and not budget["recommended"]:
            shown = "is less accurate than" if budget["verdict"] == "fail" else "is not shown to be as accurate as"
            said.append(f"It helps, but it {shown} {budget['baseline']}: {size_in_words(budget)}.")
        said.append(
            f"Its leakage is at most {points(leak['high'])} points over none." if leak else "Leaks were not measured."
        )
        if rivals := [
            other for other in clean if self._arms[other].system != info.system and not self._beats(arm, other)
        ]:
            said.append(f"It is not shown to beat {in_words(rivals)}.")
        for smaller, row in self._budgets.items():
            if (
                row["verdict"] == "inconclusive"
                and not row["leaks_more"]
                and row["baseline"] == self._arms.whole_of(arm)
            ):
                if smaller in clean and smaller != arm and row["estimate"] > 0:
                    said.append(f"{smaller} helps too, and may do better: {size_in_words(row)}.")
                few = _too_few(self._helps[smaller], row["deviation"], self._margin)
                said.append(f"{few} settle whether {self._arms[smaller].budget} tokens do as well.")
        return Decision("ship" if leak and leak["high"] <= self._margin else "careful", " ".join(said))

    def _beats(self, arm: str, other: str) -> bool:
        """Their whole memories decide where the two arms were not compared."""
        accuracy = self._differences[self._differences["metric"] == "accuracy"]
        verdicts = set(zip(accuracy["arm"], accuracy["baseline"], accuracy["verdict"], strict=True))
        pairs = ((arm, other), (self._arms.whole_of(arm), self._arms.whole_of(other)))
        return any({(first, second, "higher"), (second, first, "lower")} & verdicts for first, second in pairs)


def _too_few(row: Row, deviation: float, effect: float) -> str:
    """How many units give 80% power for this effect, at the spread that the study measured."""
    # An audit widens the scorer's own interval in quadrature, and more people would not narrow its part.
    if (row["high"] - row["low"]) ** 2 > 2 * (row.get("scorer_high", math.nan) - row.get("scorer_low", math.nan)) ** 2:
        return "Too few labels to tell: a larger audit may"
    one_history = row["histories"] == 1
    units, have = ("questions", row["questions"]) if one_history else ("people", row["histories"])
    # However little the units vary, the interval has a floor, which narrows with the number of questions.
    for_floor = math.log(0.025) / math.log(1 - min(effect, 0.99)) * have / row["questions"]
    if row["metric"] == "leakage" and not one_history:
        for_floor = max(for_floor, math.log(0.05) / math.log(1 - min(effect, 0.99)))
    needed = max(have + 1, for_floor, 0 if math.isnan(deviation) else units_needed(deviation**2, effect))
    if deviation < NO_SPREAD:
        return f"Too few {units} to tell: it takes at least {math.ceil(needed):,} to"
    return f"Too few {units} to tell: about {5 * math.ceil(needed / 5):,} would"
