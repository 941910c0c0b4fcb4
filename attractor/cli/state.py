"""Commands that show the memory: `show`, `history`, `context` and `example`."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from attractor.cli.options import AsJson
from attractor.cli.terminal import bar, print_json, say, table, verbatim
from attractor.memory.keywords import MAX_CONSOLIDATIONS
from attractor.memory.metrics import TREND_MARKS
from attractor.memory.rules import apply_update, seed
from attractor.memory.state import MAX_WEIGHT, Basin, Note, State
from attractor.memory.update import Update
from attractor.text.credentials import holds_credential

if TYPE_CHECKING:
    from attractor.store.jobs import Job


def _server() -> str:
    return os.environ.get("ATTRACTOR_API_URL", "").strip()


def show(as_json: AsJson = False) -> None:
    """Show the map and its notes. This is the default command."""
    from attractor.sources.original import memory_json
    from attractor.store import jobs
    from attractor.store.store import Store, seeded

    queue: Sequence[Job] = ()
    if url := _server():
        from attractor.tool import remote

        state = remote.state(url)
    else:
        with Store.from_environment().reading() as db:
            state, queue = seeded(db).state, jobs.unfinished(db)
    if as_json:
        print_json(memory_json(state))
        return
    say(f"Phase {state.phase}, {state.trajectory}, on the {state.rule} rule. Updates: {state.update_count}.", "bold")
    if state.dominant:
        weights = [basin.weight for basin in state.basins]
        say(f"Dominant: {state.dominant.label}")
        say(
            f"Entropy {state.entropy:.3f}, spread {max(weights) - min(weights):.2f}, "
            f"{weights.count(MAX_WEIGHT)} of {len(weights)} basins at the ceiling."
        )
    for basin in sorted(state.basins, key=lambda basin: -basin.weight):
        _basin(basin, state)
    if unfiled := [note for note in state.notes if note.basin is None]:
        say()
        say("Unfiled notes", "bold")
        _notes(unfiled)
    if state.emerging:
        say()
        say(f"Emerging: {'; '.join(state.emerging)}")
    _queue(queue)


def _basin(basin: Basin, state: State) -> None:
    labels = {other.id: other.label for other in state.basins}
    say()
    say(basin.label + ("" if basin.active else " (dormant)"), "bold")
    level = f"{bar(basin.weight)} {basin.weight:.0%} {TREND_MARKS[basin.trend]}"
    say(f"{level} (conversations: {basin.conversation_count})", indent=2)
    if basin.connections:
        say(f"Connects to {', '.join(labels.get(other, other) for other in basin.connections)}", indent=2)
    if basin.consolidation_count >= MAX_CONSOLIDATIONS:
        say(f"Keywords were consolidated {basin.consolidation_count} times, and will not be again.", "dim", 2)
    _notes([note for note in state.notes if note.basin == basin.id])


def _notes(notes: Sequence[Note]) -> None:
    for note in notes:
        say(f"- {note.text}" if note.text != note.quote else f"- “{note.quote}”", indent=2)
        quote = f"“{note.quote}”, " if note.text != note.quote else ""
        times = f", said {note.repeats + 1} times" if note.repeats else ""
        say(f"{quote}{note.date:%Y-%m-%d}{times}{', yours' * note.by_user}, note {note.id}", "dim", 4)
        if holds_credential(note.text, note.quote):
            say(
                f"This holds a credential, which no block gets. Revoke it, and run: attractor forget {note.id}",
                "bold",
                4,
            )


def _queue(queue: Sequence["Job"]) -> None:
    if queue:
        say()
        say(f"Conversations not ingested yet: {len(queue)}", "bold")
    for job in queue:
        say(f"{job.conversation or job.path}: {job.error or 'waiting'}", indent=2)


def history(as_json: AsJson = False) -> None:
    """Show the weights at the last ten saves."""
    from attractor.store.store import Store

    if url := _server():
        from attractor.tool import remote

        snapshots = remote.history(url)
    else:
        snapshots = Store.from_environment().current().history
    if as_json:
        print_json({"history": snapshots})
        return
    ids = list(dict.fromkeys(str(entry["id"]) for snapshot in snapshots for entry in snapshot["basins"]))
    for start in range(0, len(ids), 4):
        some, rows = ids[start : start + 4], []
        for snapshot in snapshots:
            weights = {entry["id"]: entry["weight"] for entry in snapshot["basins"]}
            cells = [f"{bar(weights[name], 5)} {weights[name]:.0%}" if name in weights else "" for name in some]
            rows.append([snapshot["timestamp"][:16].replace("T", " "), *cells, str(snapshot.get("model") or "")])
        table(["time (UTC)", *some, "model"], rows)
        say()


def context(
    query: Annotated[str | None, typer.Option(help="Keep only what bears on this question.")] = None,
    budget: Annotated[int | None, typer.Option(min=0, help="The most tokens, frame included.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print the block to give a model. It is empty when nothing bears on the query."""
    from attractor.store.store import Store
    from attractor.tool.recall import index_notes, recall

    if url := _server():
        from attractor.tool import remote

        block = remote.block(url, query, budget)
    else:
        made = recall(Store.from_environment(), query, budget)
        block = made.as_json() if as_json else {"text": made.text}  # Counting tokens loads a tokenizer.
    if as_json:
        print_json(block)
    elif block["text"]:
        verbatim(block["text"])
    if query is not None and not url:
        index_notes(Store.from_environment(wait=0))


def example() -> None:
    """Walk through three updates by hand. Calls no model and saves nothing."""
    labels = ("Research methodology", "Systems architecture", "Creative writing")
    state = seed([{"label": label} for label in labels], "original")
    research, systems, _ = (basin.id for basin in state.basins)
    steps = [
        ("systems +0.2", {systems: 0.2}, []),
        (
            "systems +0.15\nresearch +0.1\nthe two connected",
            {systems: 0.15, research: 0.1},
            [{"from": systems, "to": research}],
        ),
        ("systems +0.2", {systems: 0.2}, []),
    ]
    states = [("seeded", state)]
    for title, deltas, links in steps:
        entries = [{"id": name, "weight_delta": delta} for name, delta in deltas.items()]
        state = apply_update(state, Update.model_validate({"basin_updates": entries, "new_connections": links}))
        states.append((title, state))
    say("Three basins on the original rule. A basin in an update takes its delta; the others decay toward 0.3.")
    say()
    rows = [[title, *(f"{b.weight:.6g}" for b in made.basins), f"{made.entropy:.6f}"] for title, made in states]
    table(["update", *labels, "entropy"], rows)
    say()
    say("To start your own memory, save a list like this as seeds.json, and run `attractor seed seeds.json`:")
    verbatim('  [{"label": "Systems", "description": "Service design", "keywords": ["api"]}]')
