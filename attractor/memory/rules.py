"""Seeding a state, and applying an update under the `original` or the `baseline` rule.

`original` moves a listed basin by its delta and lets only the others decay, so a basin in regular use
climbs to the ceiling and stays. `baseline` lets every basin relax first, so a weight settles at a
level that reflects how often it is used.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from pydantic import ValidationError

from attractor.errors import AttractorError, explain, suggestion
from attractor.memory.ids import new_id
from attractor.memory.keywords import with_keywords
from attractor.memory.state import MAX_BASINS, MAX_KEYWORDS, MAX_WEIGHT, MIN_WEIGHT, Basin, Pattern, Rule, Seed, State
from attractor.memory.update import BasinUpdate, Update

_REST = 0.3
_SEED_WEIGHT: dict[Rule, float] = {"original": 0.5, "baseline": _REST}
# `docs/updates.md` gives the reason for the baseline rate.
_RELAX_RATE: dict[Rule, float] = {"original": 0.05, "baseline": 0.15}
_NEW_BASIN_WEIGHT = 0.4
_TRAJECTORY_POINTS = 20
_MAX_EMERGING = 5
_MAX_PATTERNS = 20


def seed(basins: Sequence[Mapping[str, Any] | Seed], rule: Rule = "baseline") -> State:
    """A new state, from basins that each have a `label`, a `description` and `keywords`."""
    if rule not in _SEED_WEIGHT:
        raise AttractorError(f"There is no rule '{rule}'. {suggestion(str(rule), _SEED_WEIGHT)}")
    if isinstance(basins, str | Mapping) or not 1 <= len(basins) <= MAX_BASINS:
        raise AttractorError(f"A state is seeded with a list of 1 to {MAX_BASINS} basins.")
    weight = _SEED_WEIGHT[rule]
    made: list[Basin] = []
    for number, given in enumerate(basins, 1):
        try:
            entry = Seed.model_validate(given)
        except ValidationError as error:
            raise AttractorError(f"Basin {number}: {explain(error)}") from None
        basin_id = new_id(entry.label, made)
        if basin_id is None:
            raise AttractorError(f"Basin {number} repeats the label '{entry.label}'.")
        fields = entry.model_dump(include=set(Seed.model_fields))
        made.append(Basin(**fields, id=basin_id, weight=weight, trajectory=(weight,)))
    return State(rule=rule, basins=tuple(made))


def apply_update(state: State, update: Update, *, at: datetime | None = None) -> State:
    """The state after the update, under the state's own rule. Unknown basin ids change nothing.

    `at` is when the conversation took place; without it, the state's times stay as they are.
    """
    update = Update.model_validate(update)
    entries = {entry.id: entry for entry in update.basin_updates}
    basins = {basin.id: _moved(basin, entries.get(basin.id), state.rule, at) for basin in state.basins}
    for link in update.new_connections:
        if link.source in basins and link.target in basins:
            for one, other in ((link.source, link.target), (link.target, link.source)):
                if other not in basins[one].connections:
                    basins[one] = basins[one].replace(connections=(*basins[one].connections, other))
    new = update.new_basin
    if new and len(basins) < MAX_BASINS and (basin_id := new_id(new.label, state.basins)):
        basins[basin_id] = Basin(
            id=basin_id,
            label=new.label,
            description=new.description,
            keywords=new.keywords[:MAX_KEYWORDS],
            weight=_NEW_BASIN_WEIGHT,
            trajectory=(_NEW_BASIN_WEIGHT,),
            conversation_count=1,
            last_active=at,
        )
    emerging = update.emerging_patterns[:_MAX_EMERGING]
    return state.replace(
        basins=tuple(basins.values()),
        emerging=emerging,
        patterns=_tallied(state.patterns, emerging),
        phase=state.phase + update.phase_shift,
        update_count=state.update_count + 1,
        last_updated=_later(at, state.last_updated),
    )


def _moved(basin: Basin, entry: BasinUpdate | None, rule: Rule, at: datetime | None) -> Basin:
    weight = basin.weight
    if entry is None or rule == "baseline":
        weight += (_REST - weight) * _RELAX_RATE[rule]
    if entry is not None:
        weight = max(MIN_WEIGHT, min(MAX_WEIGHT, weight + entry.weight_delta))
        basin = with_keywords(basin, entry)
        if entry.weight_delta > 0:
            basin = basin.replace(
                last_active=_later(at, basin.last_active), conversation_count=basin.conversation_count + 1
            )
    return basin.replace(weight=weight, trajectory=(*basin.trajectory, weight)[-_TRAJECTORY_POINTS:])


def _later(at: datetime | None, before: datetime | None) -> datetime | None:
    return max(filter(None, (at, before)), default=None)


def _tallied(patterns: Sequence[Pattern], named: Sequence[str]) -> list[Pattern]:
    """The most recently named patterns with their counts, so that a later update can see one recur."""
    tally = {pattern.text.casefold(): pattern for pattern in patterns}
    for key, text in {text.casefold(): text for text in named}.items():
        earlier = tally.pop(key, None)
        tally[key] = Pattern(text=text, count=earlier.count + 1 if earlier else 1)
    return list(tally.values())[-_MAX_PATTERNS:]
