"""`attractor report`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from attractor.cli.terminal import say, show_sheet

if TYPE_CHECKING:
    from attractor.analysis.report.findings import Findings
    from attractor.analysis.sheets import Sheet


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Study folders, or all shards of one study.")],
    out: Annotated[Path | None, typer.Option(help="Where to write. Default for one study: its own folder.")] = None,
) -> None:
    """Rebuild tables and figures from stored scores. Merges shards, and sets several studies side by side."""
    from attractor.analysis.report.rebuild import rebuild

    made = rebuild([folder.expanduser() for folder in folders], out and out.expanduser())
    show_findings(made.studies, made.sheets)
    say(f"The report is {made.folder / 'report.html'}, beside its tables and figures.")


def show_findings(studies: Sequence["Findings"], sheets: Sequence["Sheet"]) -> None:
    for found in studies:
        say(f"{found.title} ({found.models})", "bold")
    for sheet in sheets:
        say()
        show_sheet(sheet)
    for found in studies:
        say()
        say("Reading" + (f" of {found.title}" if len(studies) > 1 else ""), "bold")
        for line in found.reading:
            say(f"- {line}")
    say()
