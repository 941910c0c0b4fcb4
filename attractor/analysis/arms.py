"""What each arm of a study is, by the columns of its scores, and which arms belong together."""

import re
from typing import NamedTuple, Self

import pandas as pd

# What the column `system` calls Attractor's own memory.
OWN = "attractor"


class ArmInfo(NamedTuple):
    """A `control` shows what a result is due to. Any other arm is a memory that someone might ship.

    `variant` is the way that Attractor's own memory was built, and `prompt` the system whose own prompt it uses.
    """

    system: str
    budget: int | None = None
    variant: str = ""
    control: str = ""
    prompt: str = ""

    @property
    def can_leak(self) -> bool:
        """An unrelated question has no evidence, so `oracle` sends it no block."""
        return self.control not in ("none", "oracle")


def from_name(arm: str) -> ArmInfo:
    """For scores without those columns, as in a folder of format 1, where every arm is a built-in one."""
    plain, _, variant = arm.partition("@")
    sized = re.fullmatch(r"(.+)-(\d+)", plain)
    kind, budget = (sized[1], int(sized[2])) if sized else (plain, None)
    control = kind if kind in ("none", "oracle", "random", "other-person", "seed-only") else ""
    return ArmInfo(OWN if kind in ("full", "budgeted", "random", "other-person") else kind, budget, variant, control)


def info_of(rows: pd.DataFrame) -> ArmInfo:
    """Of the arm that these rows are of."""
    first = rows.iloc[0]
    if pd.isna(first.get("system")):
        return from_name(str(first["arm"]))
    texts = {name: "" if pd.isna(first[name]) else str(first[name]) for name in ("variant", "control", "prompt")}
    return ArmInfo(str(first["system"]), None if pd.isna(first["budget"]) else int(first["budget"]), **texts)


class Arms(dict[str, ArmInfo]):
    @classmethod
    def of(cls, table: pd.DataFrame) -> Self:
        """From scores, or from the table `arms`."""
        firsts = table.drop_duplicates("arm")
        return cls({str(arm): info_of(rows) for arm, rows in firsts.groupby("arm", sort=False)})

    def find(self, wanted: ArmInfo) -> str | None:
        return next((arm for arm, info in self.items() if info == wanted), None)

    def is_memory(self, arm: str) -> bool:
        return not self[arm].control

    def none_of(self, arm: str) -> str | None:
        """The arm that differs from this one only in having no block."""
        return self.find(self[arm]._replace(system="none", budget=None, control="none"))

    def whole_of(self, arm: str) -> str | None:
        """The same system's arm with no budget."""
        return self.find(self[arm]._replace(budget=None, control=""))

    def budgets_of(self, whole: str) -> list[str]:
        """Largest first."""
        sized = [arm for arm, info in self.items() if info.budget and info._replace(budget=None) == self[whole]]
        return sorted(sized, key=lambda arm: -(self[arm].budget or 0))
