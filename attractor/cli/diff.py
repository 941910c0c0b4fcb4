"""`attractor diff`."""

from pathlib import Path
from typing import Annotated

import typer

from attractor.cli.terminal import say, show_list, show_sheet
from attractor.errors import AttractorError


def diff(
    old: Annotated[Path, typer.Argument(help="The earlier study's folder.")],
    new: Annotated[Path, typer.Argument(help="The later study's folder.")],
    margin: Annotated[float, typer.Option(metavar="POINTS", help="How much worse is still no worse.")] = 5,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write.")] = Path("studies", "diff"),
) -> None:
    """Pair two studies, and say whether the memory got worse. Exits with 3 if it did, and 4 if that is not settled."""
    from attractor.analysis.diff import changes, files, summary
    from attractor.analysis.gates import checked_margin
    from attractor.analysis.report.stored import read_study

    try:
        checked_margin(margin)
    except ValueError as error:
        raise AttractorError(f"--margin: {error}.") from None
    found = changes.diff(read_study(old.expanduser()), read_study(new.expanduser()), margin / 100)
    files.write_diff(found, out.expanduser())
    for sheet in (summary.setup_sheet(found), summary.changes_sheet(found.changes)):
        show_sheet(sheet)
        say()
    for line in summary.notices(found):
        say(line)
    show_list(summary.conclusion(found), summary.reasons(found))
    say()
    say(f"Any questions that flipped are in {out / files.PAGE}. diff.md beside it is for a pull request.")
    raise typer.Exit(found.status)
