"""`attractor audit`."""

from pathlib import Path
from typing import Annotated

import typer

from attractor.cli.report import show_findings
from attractor.cli.terminal import say


def audit(
    folder: Annotated[Path, typer.Argument(help="A personalization study's folder.")],
    labels: Annotated[Path | None, typer.Option(help="The sample, with your labels filled in.")] = None,
    size: Annotated[
        int | None, typer.Option(min=1, help="Answers to export of each verdict. Default: 15 an arm, and at least 30.")
    ] = None,
) -> None:
    """Export a blind sample of answers to label, or correct the study's rates with your labels."""
    from attractor.study.audit import export_sample, read_labels

    if labels is None:
        path, count = export_sample(folder, size)
        say(f"Wrote {count} answers to {path}. Write yes or no in the column 'label', and read it back with --labels.")
    else:
        found = read_labels(folder, labels)
        show_findings([found], found.sheets, folder)
