"""`attractor dataset`."""

import asyncio
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from attractor.cli.terminal import say
from attractor.errors import AttractorError

app = typer.Typer(help="Make and check datasets.", no_args_is_help=True, rich_markup_mode=None)

_Out = Annotated[Path, typer.Option(help="A new folder for the dataset.")]


class Public(StrEnum):
    PREFEVAL = "prefeval"
    PERSISTBENCH = "persistbench"


class Half(StrEnum):
    DEVELOPMENT = "development"
    TEST = "test"


@app.command("import")
def import_(
    name: Annotated[Public, typer.Argument(help="The public dataset.", case_sensitive=False)],
    out: _Out,
    source: Annotated[Path | None, typer.Option("--from", help="A copy on disk. Default: download it.")] = None,
    histories: Annotated[int | None, typer.Option(min=1, help="PrefEval: how many to compose. Default: 40.")] = None,
    seed: Annotated[int, typer.Option(help="PrefEval: decides which items go together.")] = 0,
    topics: Annotated[Half | None, typer.Option(help="PrefEval: one half. Default: all.", case_sensitive=False)] = None,
) -> None:
    """Turn a public dataset's items into histories."""
    from attractor.study.data.persistbench import import_persistbench
    from attractor.study.data.prefeval import import_prefeval

    if name is Public.PREFEVAL:
        import_prefeval(out, source, histories := histories or 40, seed, topics)
        say(f"Wrote {histories} histories to {out}. PrefEval is CC BY-NC 4.0: credit it, and use it non-commercially.")
    elif histories or seed or topics:
        raise AttractorError("PersistBench is imported whole. A config's 'sample' draws from it.")
    else:
        say(f"Wrote {import_persistbench(out, source)} histories to {out}. Studies of them need `form: open`.")


@app.command()
def lint(dataset: Annotated[str, typer.Argument(help="A folder, a file, or a bundled name.")]) -> None:
    """Find answer keys in questions, late evidence, repeats and shortcuts. Exits with 1 if there are any."""
    from attractor.study.bundled import locate
    from attractor.study.data import lint as checks
    from attractor.study.data.dataset import load_dataset

    _, histories = load_dataset(locate("dataset", dataset, Path()))
    flaws = checks.lint(histories)
    for flaw in flaws:
        say(f"- {flaw}")
    questions = sum(len(history.questions) for history in histories)
    say(f"Histories: {len(histories)}. Questions: {questions}. Flaws: {len(flaws)}.")
    raise typer.Exit(int(bool(flaws)))


@app.command()
def draft(
    source: Annotated[Path, typer.Argument(help="A chat export, or a folder of sessions or text files.")],
    out: _Out,
    model: Annotated[
        str, typer.Option(help="Proposes the seeds. The default stays on this machine.")
    ] = "embedded/smollm2-360m",
    conversations: Annotated[int, typer.Option(min=1, help="The most conversations for the memory.")] = 30,
) -> None:
    """Turn your own conversations into a history, with draft questions to edit."""
    from attractor.study.data.draft import draft_dataset

    made = asyncio.run(draft_dataset(source, out, model, conversations))
    say(f"Wrote {made.conversations} conversations for the memory, and {made.questions} questions from later ones.")
    if made.unused:
        say(f"{made.unused} earlier conversations were left out: past --conversations, or continued after the split.")
    say(f"Check the seeds and each question in {out / 'me.yaml'}, then run: attractor study {out / 'study.yaml'}")
