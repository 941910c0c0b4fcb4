"""`attractor report`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from attractor.cli.terminal import say, show_list, show_sheet
from attractor.errors import AttractorError

if TYPE_CHECKING:
    from attractor.analysis.report.findings import Findings
    from attractor.analysis.sheets import Sheet


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Study folders, or all shards of one study.")],
    out: Annotated[Path | None, typer.Option(help="Where to write. Default for one study: its own folder.")] = None,
    no_text: Annotated[
        bool, typer.Option("--no-text", help="Write a copy with no conversation, block, question or answer.")
    ] = False,
    keep_replies: Annotated[
        bool, typer.Option("--keep-replies", help="With --no-text, keep the reader's replies. They may quote the data.")
    ] = False,
) -> None:
    """Rebuild tables and figures from stored scores. Merges shards, and sets several studies side by side."""
    from attractor.analysis.report.rebuild import rebuild, rebuild_without_text

    folders, out = [folder.expanduser() for folder in folders], out and out.expanduser()
    if keep_replies and not no_text:
        raise AttractorError("--keep-replies goes with --no-text.")
    if no_text and len(folders) > 1:
        raise AttractorError("--no-text takes one study. Make a copy of each, and then a report of the copies.")
    made = rebuild_without_text(folders[0], out, keep_replies) if no_text else rebuild(folders, out)
    show_findings(made.studies, made.sheets, made.folder)
    if made.merged:  # A shard alone cannot settle its study's gates.
        raise typer.Exit(made.studies[0].exit_status)


def show_findings(studies: Sequence["Findings"], sheets: Sequence["Sheet"], folder: Path) -> None:
    """What matters most comes last, where a terminal leaves it in view."""
    for found in studies:
        say(f"{found.title} ({found.models})", "bold")
    for sheet in sheets:
        say()
        show_sheet(sheet)
    for found in studies:
        of = f" of {found.title}" if len(studies) > 1 else ""
        parts = [(f"Reading{of}", found.reading), (f"Health check{of}", found.health)]
        if not found.headline:
            parts.reverse()
        for title, lines in [*parts, *((f"{a.question} {a.short}.", a.evidence) for a in found.headline)]:
            show_list(title, lines)
        show_list("Gates", found.gates)
        if found.decision:
            say()
            say(f"Decision: {found.decision.text}", "bold")
        if description := found.study.manifest.config.description:
            say()
            say(description)
    say()
    say(f"The report is {folder / 'report.html'}, beside its tables and figures.")
