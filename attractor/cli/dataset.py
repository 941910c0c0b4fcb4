"""`attractor dataset`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Make datasets.", no_args_is_help=True, rich_markup_mode=None)


class Public(StrEnum):
    PREFEVAL = "prefeval"


@app.command("import")
def import_(
    name: Annotated[Public, typer.Argument(help="The public dataset.", case_sensitive=False)],
    out: Annotated[Path, typer.Option(help="A new folder for the dataset.")],
    source: Annotated[Path | None, typer.Option("--from", help="A copy on disk. Default: download it.")] = None,
    histories: Annotated[int, typer.Option(min=1, help="How many histories to compose.")] = 40,
    seed: Annotated[int, typer.Option(help="Decides which items go together.")] = 0,
) -> None:
    """Compose a public dataset's items into histories."""
    from attractor.cli.terminal import say
    from attractor.study.prefeval import import_prefeval

    import_prefeval(out, source, histories, seed)
    say(f"Wrote {histories} histories to {out}. PrefEval is CC BY-NC 4.0: credit it, and use it non-commercially.")
