"""Arguments that several commands share."""

from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Source = Annotated[
    str | None,
    typer.Argument(
        help="A text file, a .jsonl session, a chat export, or - for standard input. With --session, a filter.",
        show_default=False,
    ),
]
Session = Annotated[bool, typer.Option("--session", help="Use the newest Claude Code session that matches.")]
