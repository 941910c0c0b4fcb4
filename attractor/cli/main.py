"""The `attractor` command. Each command imports what it needs when it runs, to start quickly."""

import sys

import typer

from attractor.cli import dataset, study
from attractor.errors import AttractorError
from attractor.memory.wording import one_line

app = typer.Typer(
    help="Does a memory help an LLM, how much of it is enough, and does it leak?",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(study.study)
app.add_typer(dataset.app, name="dataset")


def main() -> None:
    try:
        app()
    except AttractorError as error:
        sys.exit(f"Error: {one_line(str(error))}")
    except OSError as error:
        place = f": {error.filename}" if error.filename else ""
        sys.exit(f"Error: {one_line(f'{error.strerror or error}{place}')}")
