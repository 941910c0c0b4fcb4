"""`attractor audit`."""

from pathlib import Path
from typing import Annotated

import typer

from attractor.cli.terminal import say, show_sheet


def audit(
    folder: Annotated[Path, typer.Argument(help="A personalization study's folder.")],
    labels: Annotated[Path | None, typer.Option(help="The sample, with your labels filled in.")] = None,
) -> None:
    """Export a blind sample of answers to label, or check the scorers against your labels."""
    from attractor.analysis.agreement import agreement_sheet
    from attractor.study.audit import export_sample, read_labels

    if labels is None:
        path, count = export_sample(folder)
        say(f"Wrote {count} answers to {path}. Write yes or no in the column 'label', and read it back with --labels.")
    else:
        show_sheet(agreement_sheet(read_labels(folder, labels)))
