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
    show_findings(made.studies, made.sheets, made.folder)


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
            _show_list(title, lines)
        if found.decision:
            say()
            say(f"Decision: {found.decision}", "bold")
        if description := found.study.manifest.config.description:
            say()
            say(description)
    say()
    say(f"The report is {folder / 'report.html'}, beside its tables and figures.")


def _show_list(title: str, lines: Sequence[str]) -> None:
    if lines:
        say()
        say(title, "bold")
    for line in lines:
        say(f"- {line}")
