"""`attractor dataset`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from attractor.cli.terminal import say

if TYPE_CHECKING:
    from attractor.data.tally import Tally

app = typer.Typer(help="Make and check datasets.", no_args_is_help=True, rich_markup_mode=None)

_Out = Annotated[Path, typer.Option(help="A new folder for the dataset.")]
_Map = Annotated[
    list[str] | None,
    typer.Option("--map", metavar="OURS=YOURS", help="Another name of a key or column, as in user_id=customer."),
]
_UNRELATED = typer.Option(min=0, help="Unrelated questions to add for each person, from a bundled pool.")


class Half(StrEnum):
    DEVELOPMENT = "development"
    TEST = "test"


@app.command("import")
def import_(
    name: Annotated[str, typer.Argument(help="chats (your own logs), locomo, longmemeval, persistbench or prefeval.")],
    out: _Out,
    source: Annotated[
        Path | None, typer.Option("--from", help="The logs, or a copy of the public data. Default: download it.")
    ] = None,
    questions: Annotated[Path | None, typer.Option(help="chats: a table of questions, as CSV, TSV or xlsx.")] = None,
    names: _Map = None,
    unrelated: Annotated[int, _UNRELATED] = 0,
    histories: Annotated[int | None, typer.Option(min=1, help="prefeval: how many to compose. Default: 40.")] = None,
    seed: Annotated[int | None, typer.Option(help="prefeval: decides which items go together.")] = None,
    topics: Annotated[Half | None, typer.Option(help="prefeval: one half. Default: all.", case_sensitive=False)] = None,
) -> None:
    """Turn chat logs or a public dataset into histories, with a study.yaml that runs."""
    from attractor.data.importing import import_dataset

    options = {"questions": questions, "map": names, "histories": histories, "seed": seed, "topics": topics}
    info, tally = import_dataset(name, source, out, unrelated, **options)
    _show_counts(tally, out)
    if info.credit:
        say(info.credit)
    say(f"Next: attractor study {out / 'study.yaml'}")


def _show_counts(tally: "Tally", out: Path) -> None:
    people, conversations, questions = (tally.written[name] for name in ("people", "conversations", "questions"))
    say(f"Wrote {people:,} people, {conversations:,} conversations and {questions:,} questions to {out}.")
    for line in tally.lines():
        say(f"- {line}")
    if judged := tally.written["needing a judge"]:
        say(f"- Only a judge can score {judged:,} of the questions. Name one in study.yaml, or they are left out.")


@app.command()
def lint(dataset: Annotated[str, typer.Argument(help="A folder, a file, or a bundled name.")]) -> None:
    """Find answer keys in questions, late evidence, repeats and shortcuts. Exits with 1 if there are any."""
    from attractor.data import lint as checks
    from attractor.data.dataset import load_dataset
    from attractor.files.bundled import locate

    _, histories = load_dataset(locate("dataset", dataset, Path()))
    flaws = checks.lint(histories)
    for flaw in flaws:
        say(f"- {flaw}")
    questions = sum(len(history.questions) for history in histories)
    say(f"Histories: {len(histories)}. Questions: {questions}. Flaws: {len(flaws)}.")
    raise typer.Exit(int(bool(flaws)))


@app.command()
def draft(
    source: Annotated[
        Path, typer.Argument(help="JSONL logs of many users, a chat export, or a folder of sessions or text files.")
    ],
    out: _Out,
    model: Annotated[
        str, typer.Option(help="Writes the questions. The default stays on this machine.")
    ] = "embedded/granite-3.3-2b",
    conversations: Annotated[int, typer.Option(min=1, help="The most conversations of one person, the latest.")] = 30,
    questions: Annotated[int, typer.Option(min=1, help="Questions to write about each person.")] = 8,
    unrelated: Annotated[int, _UNRELATED] = 4,
    names: _Map = None,
) -> None:
    """Turn conversations into histories, with draft questions that a model writes for you to check."""
    from attractor.data.draft import draft_dataset

    counts = {"conversations": conversations, "questions": questions, "unrelated": unrelated}
    _show_counts(draft_dataset(source, out, model, names=names or (), **counts), out)
    say(f"Check each question and delete its `draft: true`, then run: attractor study {out / 'study.yaml'}")
