"""Commands that change the memory without a model: `seed`, `basins` and `undo`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from attractor.cli.terminal import say, table

basins = typer.Typer(help="List, add or remove basins.", rich_markup_mode=None)


class RuleName(StrEnum):
    ORIGINAL = "original"
    BASELINE = "baseline"


def seed(
    file: Annotated[Path, typer.Argument(help="A JSON list of {label, description, keywords}.")],
    rule: Annotated[RuleName, typer.Option(help="How weights move.", case_sensitive=False)] = RuleName.BASELINE,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing memory.")] = False,
) -> None:
    """Start a memory from a few areas of your work."""
    from attractor.sources.seeds import read_seeds
    from attractor.store.store import Store
    from attractor.tool.edit import seed_store

    state = seed_store(Store.from_environment(), read_seeds(file), rule.value, force=force)
    say(f"Seeded {len(state.basins)} basins on the {state.rule} rule: {', '.join(b.id for b in state.basins)}.")


@basins.callback(invoke_without_command=True)
def list_basins(context: typer.Context) -> None:
    from attractor.store.store import Store

    if context.invoked_subcommand is None:
        found = Store.from_environment().current().state.basins
        table(
            ["id", "label", "weight", "keywords"],
            [[b.id, b.label, f"{b.weight:.0%}", ", ".join(b.keywords)] for b in found],
        )


@basins.command()
def add(
    label: str,
    description: Annotated[str, typer.Option(help="What belongs in it.")] = "",
    keywords: Annotated[str, typer.Option(help="Separated by commas.")] = "",
) -> None:
    """Add a basin, at the seed weight."""
    from attractor.sources.seeds import split_keywords
    from attractor.store.store import Store
    from attractor.tool.edit import add_basin

    entry = {"label": label, "description": description, "keywords": split_keywords(keywords)}
    say(f"Added {add_basin(Store.from_environment(), entry).basins[-1].id}.")


@basins.command()
def remove(basin: Annotated[str, typer.Argument(help="Its id or label.")]) -> None:
    """Remove a basin and its connections. Its notes stay, unfiled."""
    from attractor.store.store import Store
    from attractor.tool.edit import remove_basin

    removed, _ = remove_basin(Store.from_environment(), basin)
    say(f"Removed {removed.label}. Its notes are now unfiled.")


def undo() -> None:
    """Take back the last update, or any later change to the map or the notes."""
    from attractor.store.store import Store
    from attractor.tool import edit

    kind, run = edit.undo(Store.from_environment())
    say(f"Undid the last {kind}" + (f", run {run.id}: {run.record['summary']}" if run and run.record else "."))
