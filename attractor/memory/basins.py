"""Adding and removing a basin by hand."""

from datetime import datetime

from attractor.errors import ConflictError, NotFoundError, suggestion
from attractor.memory.ids import new_id
from attractor.memory.rules import seed
from attractor.memory.state import MAX_BASINS, Basin, Seed, State


def add_basin(state: State, entry: Seed, at: datetime) -> State:
    """The new basin comes last, at the rule's seed weight."""
    basin_id = new_id(entry.label, state.basins)
    if basin_id is None:
        raise ConflictError(f"There is already a basin called '{entry.label}'.")
    if len(state.basins) >= MAX_BASINS:
        raise ConflictError(f"A map holds at most {MAX_BASINS} basins.")
    basin = seed([entry], state.rule).basins[0].replace(id=basin_id, last_active=at)
    return state.replace(basins=(*state.basins, basin), last_updated=at)


def find_basin(state: State, name: str) -> Basin:
    """By id, or else by label in any case."""
    by_id = [basin for basin in state.basins if basin.id == name]
    for basin in by_id or [basin for basin in state.basins if basin.label.casefold() == name.casefold()]:
        return basin
    raise NotFoundError(f"There is no basin '{name}'. {suggestion(name, (basin.id for basin in state.basins))}")


def remove_basin(state: State, basin_id: str, at: datetime) -> State:
    """Its connections go with it. Its notes stay, unfiled."""
    return state.replace(
        basins=[
            basin.replace(connections=[other for other in basin.connections if other != basin_id])
            for basin in state.basins
            if basin.id != basin_id
        ],
        notes=[note.replace(basin=None) if note.basin == basin_id else note for note in state.notes],
        last_updated=at,
    )
