"""`attractor study`."""

import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from attractor.cli.report import show_findings
from attractor.cli.terminal import say, show_sheet

if TYPE_CHECKING:
    from attractor.study.results import Results

_CLAUDE = "anthropic/claude-haiku-4-5"


def study(
    config: Annotated[str, typer.Argument(help="A YAML file, or a bundled name such as quickstart.")],
    model: Annotated[str | None, typer.Option(help="Another reader. The memories are built as configured.")] = None,
    out: Annotated[Path | None, typer.Option(help="The study's folder. Default: studies/NAME.")] = None,
    plan: Annotated[bool, typer.Option("--plan", help="Show its calls, cost and power, and run nothing.")] = False,
    shard: Annotated[str | None, typer.Option(metavar="I/N", help="Run part I of N, counting from 1.")] = None,
    workers: Annotated[int | None, typer.Option(metavar="N", help="Run on N processes, through Ray.")] = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run the workers on this Ray cluster.")] = None,
) -> None:
    """Run a study, or resume it, and print its tables. Exits with 3 if a gate fails, and 4 if one is unsettled."""
    from attractor.design.config import ContextConfig
    from attractor.study.runner import conduct
    from attractor.study.workers.settings import Workers

    if plan:
        _plan(config, model, shard, max(1, workers or 1))
        return
    wanted = None if workers is None and cluster is None else Workers(workers, cluster)
    try:
        results = conduct(Path(config), out, model, shard, wanted)
    except KeyboardInterrupt:
        print("Stopped. Run the same command to resume.", file=sys.stderr)
        raise typer.Exit(130) from None
    show_findings([results.findings], results.findings.sheets, results.folder)
    settings = results.design.config
    is_local = isinstance(settings, ContextConfig) and not shard and settings.models.reader.embedded
    if is_local and not results.findings.tables["statuses"]["missing"].any():
        _suggest_next(results, config)
    raise typer.Exit(results.findings.exit_status)


def _plan(config: str, model: str | None, shard: str | None, workers: int) -> None:
    from attractor.design.design import load_design
    from attractor.study.plan import plan_study

    sheet, lines = plan_study(load_design(config, model, shard), workers)
    show_sheet(sheet)
    say()
    for line in lines:
        say(f"- {line}")


def _suggest_next(results: "Results", config: str) -> None:
    from attractor.files.bundled import ROOT
    from attractor.study.folder import default_folder

    design = results.design
    here = shutil.which("attractor")
    program = "attractor" if here and Path(here) == Path(sys.argv[0]) else os.path.relpath(sys.argv[0])
    command = [program, "study", config, "--model", _CLAUDE]
    if results.folder != default_folder(design.name):
        command += ["--out", f"{results.folder.resolve()}-claude"]
    say()
    say("Next", "bold")
    if design.path.is_relative_to(ROOT / "configs"):
        say("To test a memory on your own conversations, draft a study from JSONL logs or a chat export:")
        print(f"  {shlex.join([program, 'dataset', 'draft', 'export.zip', '--out', 'mine'])}")
    say("Claude can be the reader instead, which sends Anthropic the blocks and the questions.")
    say(f"To repeat the study with it ({results.reader_calls:,} calls), set ANTHROPIC_API_KEY and run:")
    print(f"  {shlex.join(command)}")
