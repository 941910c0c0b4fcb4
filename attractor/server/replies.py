"""What clients get, for the OpenAPI schema. The names are the original tool's."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12.

from attractor.context.block import Item
from attractor.memory.metrics import Trajectory
from attractor.memory.state import Rule
from attractor.store.jobs import Status


class Error(TypedDict):
    error: str


class Basin(TypedDict):
    id: str
    label: str
    description: str
    weight: float
    keywords: list[str]
    connections: list[str]
    trajectory: list[float]
    lastActive: str
    conversationCount: int
    capHits: NotRequired[int]
    consolidationCount: NotRequired[int]


class Meta(TypedDict):
    totalConversations: int
    dominantBasin: str
    recentTrajectory: Trajectory


class State(TypedDict):
    basins: list[Basin]
    phase: int
    entropy: float
    emerging: list[str]
    lastUpdated: str
    updateCount: int
    meta: Meta


class Note(TypedDict):
    id: str
    text: str
    quote: str
    conversation: str
    date: str
    basin: str | None
    repeats: NotRequired[int]
    by_user: NotRequired[bool]


class Memory(TypedDict):
    initialized: bool
    message: NotRequired[str]
    state: NotRequired[State]
    rule: NotRequired[Rule]
    notes: NotRequired[list[Note]]


class Weight(TypedDict):
    id: str
    weight: float


class Snapshot(TypedDict):
    timestamp: str
    basins: list[Weight]
    model: NotRequired[str]
    engine: NotRequired[str]


class History(TypedDict):
    history: list[Snapshot]


class Block(TypedDict):
    text: str
    tokens: int
    items: list[Item]


class Success(TypedDict):
    success: Literal[True]


class Acknowledged(Success):
    message: str


class Seeded(Acknowledged):
    state: State


class BasinAdded(Success):
    basin_id: str
    total_basins: int


class BasinRemoved(Success):
    removed: str
    remaining_basins: int


class Ingested(Success):
    source: str
    basins_touched: int
    new_connections: int
    emerging_patterns: list[str]
    new_basin: str | None
    entropy: float
    trajectory: Trajectory


class TranscriptIngested(Ingested):
    summary: str
    vibes: list[str]


class Job(TypedDict):
    conversation_id: str
    status: Status
    attempts: int
    error: str | None


class Access(TypedDict):
    write: bool


class NoteChanged(Success):
    note: Note


class Forgotten(Success):
    notes: list[Note]
    runs_deleted: int


class Change(TypedDict):
    id: int
    kind: str
    weights: dict[str, float]
    conversation: str | None
    date: str | None
    summary: str | None


class Changes(TypedDict):
    changes: list[Change]


class Past(TypedDict):
    state: State
    added: list[Note]
    removed: list[Note]


class Import(TypedDict):
    running: bool
    total: int
    done: int
    failed: int
    skipped: str
    error: str | None
