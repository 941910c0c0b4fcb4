"""The `attractor` command. Each command imports what it needs when it runs, to start quickly."""

import gc
import io
import sys
from typing import Annotated

import typer

from attractor.cli import audit, dataset, diff, edits, hook, ingest, notes, report, runs, serve, state, study
from attractor.errors import AttractorError, PausedError, UnsettledError
from attractor.memory.wording import one_line

_UNSETTLED = 4
_TRY_AGAIN_LATER = 75  # EX_TEMPFAIL

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def _default(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False
) -> None:
    """A memory of how you work, and studies of whether such a memory helps an LLM or leaks."""
    if version:
        from importlib import metadata

        print(f"attractor {metadata.version('attractor')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        state.show()


for command in (
    *(
        study.study,
        report.report,
        diff.diff,
        audit.audit,
        edits.seed,
        ingest.ingest,
        state.show,
        state.history,
        state.context,
    ),
    *(state.example, runs.sessions, runs.runs, runs.replay, runs.compare, edits.undo, notes.forget, serve.serve),
):
    app.command()(command)
# A usage error exits with 2, which would block the user's prompt.
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(hook.hook)
app.add_typer(edits.basins, name="basins")
app.add_typer(notes.notes, name="notes")
app.add_typer(dataset.app, name="dataset")


def main() -> None:
    gc.set_threshold(50_000)  # Imports and logs make objects by the million, and hardly a cycle.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except PausedError as error:
        print(f"Paused: {one_line(str(error))}", file=sys.stderr)
        sys.exit(_TRY_AGAIN_LATER)
    except UnsettledError as error:
        print(f"Error: {one_line(str(error))}", file=sys.stderr)
        sys.exit(_UNSETTLED)
    except AttractorError as error:
        sys.exit(f"Error: {one_line(str(error))}")
    except OSError as error:
        place = f": {error.filename}" if error.filename else ""
        sys.exit(f"Error: {one_line(f'{error.strerror or error}{place}')}")
