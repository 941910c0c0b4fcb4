"""An update study's grid: a cell for each conversation × summary × leg × replicate."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from inspect_ai.dataset import Sample
from inspect_ai.model import Model

from attractor.design.config import GridConfig
from attractor.design.design import MAX_ANSWERS, Design
from attractor.design.model_choices import labelled
from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.models.journal import Journal
from attractor.pipeline.proposal import propose_update
from attractor.pipeline.stage import Caller
from attractor.pipeline.step import Step, read_conversation
from attractor.pipeline.summary import Summary
from attractor.updates.inputs import Subject, subjects


@dataclass(frozen=True)
class Cell:
    """`summary` and `replicate` count from 1. `stored` is the summary itself, if no model need write it."""

    subject: Subject
    writer: str
    summary: int
    leg: str
    replicate: int
    stored: Summary | None

    @property
    def id(self) -> str:
        parts = (self.subject.history, self.subject.conversation.id, self.writer, self.summary, self.leg)
        return "/".join(map(str, (*parts, self.replicate)))


@dataclass
class Grid:
    """`steps` fills as cells finish. One with no summary never reached its leg."""

    config: GridConfig
    writers: dict[str, Model]
    legs: dict[str, Model]
    cells: list[Cell]
    steps: dict[str, Step] = field(default_factory=dict)

    @classmethod
    def loaded(cls, config: GridConfig, cells: list[Cell]) -> "Grid":
        legs = {label: config.load(choice) for label, choice in labelled(config.models.update).items()}
        writers = {label: config.load(choice) for label, choice in labelled(config.models.summary).items()}
        return cls(config, legs if config.summaries == "free" else writers, legs, cells)

    @property
    def models(self) -> list[Model]:
        return [*self.legs.values(), *self.writers.values()]

    def samples(self) -> list[Sample]:
        return [Sample(id=cell.id, input=cell.id, metadata={"leg": cell.leg}) for cell in self.cells]


def plan_grid(design: Design, config: GridConfig) -> Grid:
    found = subjects(design, config)
    legs, writers = list(labelled(config.models.update)), list(labelled(config.models.summary))
    planned = len(found) * max(1, len(writers)) * config.summary_replicates * len(legs) * config.replicates
    if planned > MAX_ANSWERS:
        raise AttractorError(f"{design.path} plans {planned:,} updates, over the limit of {MAX_ANSWERS:,}.")
    writers = legs if config.summaries == "free" else writers
    return Grid.loaded(config, [cell for subject in found for cell in _cells(subject, config, writers, legs)])


def _cells(subject: Subject, config: GridConfig, writers: list[str], legs: list[str]) -> Iterator[Cell]:
    """Legs alternate, so that an outage hits them alike."""
    unwritten: list[Summary | None] = [None] * config.summary_replicates
    for writer in writers or subject.stored:
        for number, stored in enumerate(unwritten if writers else subject.stored[writer], 1):
            for replicate in range(1, config.replicates + 1):
                for leg in [writer] if config.summaries == "free" else legs:
                    yield Cell(subject, writer, number, leg, replicate, stored)


async def take_cell(grid: Grid, cell: Cell, journal: Journal) -> Step:
    subject, conversation = cell.subject, cell.subject.conversation
    scope = (grid.config.seed, subject.history, conversation.id, cell.summary)
    if cell.stored:
        step = Step(
            conversation=conversation.id, date=conversation.date, source=digest(conversation), summary=cell.stored
        )
    else:  # The journal gives every cell of one summary the same reply, from one call.
        writer = Caller(grid.writers[cell.writer], scope, journal, cell.writer, cell.id)
        step = await read_conversation(conversation, writer, grid.config.notes)
    if step.summary is None:
        return step
    leg = Caller(grid.legs[cell.leg], (*scope, cell.writer, cell.replicate), journal, cell.leg, cell.id)
    update, exchange = await propose_update(subject.state, step.summary, leg)
    return step.replace(update=update, exchanges=(*step.exchanges, exchange))
