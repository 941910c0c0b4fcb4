"""The full block and the budgeted one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from attractor.context.block import Block, Frame, Item
from attractor.context.dating import needs_date
from attractor.context.selection import fitting, on_subject, relevant
from attractor.memory.metrics import TREND_MARKS
from attractor.memory.state import LABEL_CHARS, SENTENCE_CHARS, Basin, Note, State
from attractor.memory.wording import inert

# An item, and its line in a block.
Entry = tuple[Item, str]


def render_context(state: State, query: str | None = None, budget: int | None = None) -> Block:
    """The block to give a model, with `.text`, `.tokens` and `.items`.

    With neither argument it is the whole memory. A query keeps only what bears on it, which may be
    nothing. A budget bounds the tokens of the whole text, frame included.
    """
    return framed_block(state, query, budget, Frame())


def framed_block(state: State, query: str | None, budget: int | None, frame: Frame) -> Block:
    return full_block(state, frame) if query is None and budget is None else budgeted_block(state, query, budget, frame)


def full_block(state: State, frame: Frame) -> Block:
    """Every note, oldest first. The map helps a reader no further, so it stands in only where there are no notes."""
    return fitted_block(note_entries(state.notes), None, frame) if state.notes else map_block(state, frame)


def map_block(state: State, frame: Frame) -> Block:
    """Basins, heaviest first, each above its notes. A dormant basin shows its label but keeps its notes."""
    if not state.basins:
        return fitted_block(note_entries(state.notes), None, frame)
    labels = {basin.id: inert(basin.label, LABEL_CHARS) for basin in state.basins}
    notes = _notes_by_basin(state)
    lines = [f"Phase {state.phase}, {state.trajectory}."]
    items: list[Item] = []
    idle = []

    def add(heading: str, basin_id: str | None) -> None:
        lines.extend([heading, *(_note_line(note) for note in notes[basin_id])])
        items.extend(_note_item(note) for note in notes[basin_id])

    for basin in _heaviest_first(state):
        items.append(_basin_item(basin) if basin.active else Item("basin", basin.id, labels[basin.id]))
        if basin.active:
            add(_heading(basin, labels), basin.id)
        elif notes[basin.id]:
            add(f"{labels[basin.id]} (dormant):", basin.id)
        else:
            idle.append(labels[basin.id])
    if notes[None]:
        add("Other notes:", None)
    if idle:
        lines.append(f"Dormant: {'; '.join(idle)}")
    if patterns := [inert(pattern, SENTENCE_CHARS) for pattern in state.emerging]:
        lines.append(f"Emerging: {'; '.join(patterns)}")
        items.extend(Item("pattern", "", pattern) for pattern in patterns)
    return Block(frame.around(lines), tuple(items))


def budgeted_block(state: State, query: str | None, budget: int | None, frame: Frame) -> Block:
    """Basins stand in only where there are no notes: a basin names a topic, which the question has named already."""
    if not state.notes:
        basins = _heaviest_first(state)
        if query is not None:
            topics = [" ".join((_basin_item(basin).text, *basin.keywords)) for basin in basins]
            basins = [basins[i] for i in on_subject(topics, query)]
        return fitted_block(basin_entries(basins), budget, frame)
    notes = sorted(state.notes, key=lambda note: (note.repeats, note.date), reverse=True)
    if query is not None:
        notes = [notes[i] for i in relevant([note.text for note in notes], query, [note.repeats for note in notes])]
    return fitted_block(note_entries(notes), budget, frame)


def note_entries(notes: Iterable[Note]) -> list[Entry]:
    return [(_note_item(note), _note_line(note)) for note in notes]


def basin_entries(basins: Iterable[Basin]) -> list[Entry]:
    return [(item, f"- Works on {item.text}") for item in map(_basin_item, basins)]


def fitted_block(entries: Sequence[Entry], budget: int | None, frame: Frame) -> Block:
    chosen = [entries[i] for i in fitting([line for _, line in entries], budget, frame.around)]
    return Block(frame.around([line for _, line in chosen]), tuple(item for item, _ in chosen))


def _heaviest_first(state: State) -> list[Basin]:
    return sorted(state.basins, key=lambda basin: -basin.weight)


def _notes_by_basin(state: State) -> defaultdict[str | None, list[Note]]:
    notes = defaultdict(list)
    for note in state.notes:
        notes[note.basin].append(note)
    return notes


def _note_item(note: Note) -> Item:
    return Item("note", note.id, inert(note.text))


def _note_line(note: Note) -> str:
    # Quotation marks tell the reader that an "I" is the user.
    line = f'- "{inert(note.text)}"' if note.text == note.quote or note.by_user else f"- {inert(note.text)}"
    return f"{line} (said {note.date.day} {note.date:%b %Y})" if needs_date(note) else line


def _basin_item(basin: Basin) -> Item:
    parts = (inert(basin.label, LABEL_CHARS), inert(basin.description, SENTENCE_CHARS))
    return Item("basin", basin.id, ": ".join(filter(None, parts)))


def _heading(basin: Basin, labels: dict[str, str]) -> str:
    level = f"{basin.weight:.0%} {TREND_MARKS[basin.trend]}".strip()
    heading = f"{labels[basin.id]} ({level}): {inert(basin.description, SENTENCE_CHARS)}".strip()
    linked = [labels[other] for other in basin.connections if other in labels]
    return f"{heading} [connects to {', '.join(linked)}]" if linked else heading
