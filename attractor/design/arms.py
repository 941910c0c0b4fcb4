"""A study's arms. An arm decides which block goes into the prompt, and nothing else differs from its `none`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from attractor.analysis.arms import OWN
from attractor.errors import suggestion
from attractor.systems.own.views import VIEWS
from attractor.systems.settings import SystemSettings


@dataclass(frozen=True)
class Arm:
    """`source` names the memory that it draws on, if any. `prompt` names the system whose own prompt it uses."""

    kind: str
    source: str = ""
    control: str = ""
    budget: int | None = None
    prompt: str = ""
    variant: str = ""

    @property
    def plain_name(self) -> str:
        """Without its variant. Variants that send the same block share an answer under this name."""
        return self.kind if self.budget is None else f"{self.kind}-{self.budget}"

    @property
    def name(self) -> str:
        return "@".join(filter(None, (self.plain_name, self.variant)))

    @property
    def system(self) -> str:
        """What the tables call it. A view of our own memory could be shipped in its place, so it counts as another."""
        return self.kind if self.kind in VIEWS else self.source or self.control


BUILT_IN = {
    arm.kind: arm
    for arm in (
        *(Arm(control, control=control) for control in ("none", "oracle", "seed-only")),
        *(Arm(kind, OWN) for kind in ("full", "budgeted", *VIEWS)),
        *(Arm(control, OWN, control) for control in ("random", "other-person")),
        *(Arm(baseline, baseline) for baseline in ("transcript", "retrieval", "file", "python")),
    )
}
_AT_EACH_BUDGET = ("budgeted", "random", "retrieval")
_OTHER_PERSON = "-other-person"


def check_system_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,39}", name) or re.search(r"-\d+$", name):
        raise ValueError(
            f"'{name}' cannot name a system: use letters, digits, '_', '.' and '-', and no '-' and digits last"
        )
    if name in (*BUILT_IN, OWN) or name.endswith(_OTHER_PERSON):
        raise ValueError(f"'{name}' is the name of a built-in arm. Give the system another")
    return name


def plan_arms(
    names: Sequence[str], budgets: Sequence[int], systems: Mapping[str, SystemSettings], prompts: Mapping[str, str]
) -> list[Arm]:
    """Raises ValueError for an unknown name. `prompts` gives a system's `prompt`, where it has its own."""
    arms = [arm for name in names for arm in _named(name, budgets, systems)]
    if "other-person" in names:
        theirs = dict.fromkeys(arm.source for arm in arms if arm.source in systems)
        place = arms.index(BUILT_IN["other-person"])
        # It stands for our own memory's only where that is in the study, or no other is.
        ours = not theirs or sum(arm.source == OWN for arm in arms) > 1
        arms[place + ours : place + 1] = [Arm(name + _OTHER_PERSON, name, "other-person") for name in theirs]
    arms = [replace(arm, prompt=prompts.get(arm.source, "")) for arm in arms]
    if "none" in names:
        own_prompts = dict.fromkeys(arm.prompt for arm in arms if arm.prompt)
        arms += [Arm(f"none@{prompt}", control="none", prompt=prompt) for prompt in own_prompts]
    return list(dict.fromkeys(arms))


def _named(name: str, budgets: Sequence[int], systems: Mapping[str, SystemSettings]) -> Iterator[Arm]:
    kind, _, number = name.rpartition("-")
    if name in systems:
        yield from (Arm(name, name, budget=budget) for budget in (None, *systems[name].budgets))
    elif name in BUILT_IN:
        yield from (replace(BUILT_IN[name], budget=each) for each in (budgets if name in _AT_EACH_BUDGET else (None,)))
    elif name.removesuffix(_OTHER_PERSON) in systems:
        yield Arm(name, name.removesuffix(_OTHER_PERSON), "other-person")
    elif number.isdecimal() and int(number) and kind in (*systems, *_AT_EACH_BUDGET, "transcript"):
        yield replace(BUILT_IN.get(kind, Arm(kind, kind)), budget=int(number))
    else:
        raise ValueError(f"unknown arm '{name}'. {suggestion(name, [*BUILT_IN, *systems])}")
