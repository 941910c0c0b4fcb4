"""Commands that look at runs and sessions: `runs`, `replay`, `compare` and `sessions`."""

import asyncio
from collections import defaultdict
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer
from pydantic import ValidationError

from attractor.cli.options import AsJson, Session, Source
from attractor.cli.terminal import notice, print_json, say, side_by_side, table
from attractor.cli.updates import spread, update_cells
from attractor.errors import AttractorError
from attractor.memory.rules import apply_update
from attractor.memory.state import State
from attractor.memory.update import Update

if TYPE_CHECKING:
    from attractor.tool.compare import Leg

_SESSIONS_SHOWN = 25


def runs(
    wanted: Annotated[str, typer.Argument(metavar="[FILTER]", help="A hash's start, or part of a model's name.")] = "",
    as_json: AsJson = False,
) -> None:
    """Show the run log, by conversation, a column for each run."""
    from attractor.store.runs import all_runs
    from attractor.store.store import Store

    with Store.from_environment().reading() as db:
        logged = list(all_runs(db))
    if damaged := sum(run.record is None for run in logged):
        notice(f"Warning: {damaged} lines of the run log are not valid runs. They were left as they are.")
    records = [{"run": run.id, **run.record} for run in logged if run.record]
    records = [r for r in records if r["transcript"].startswith(wanted) or wanted.casefold() in r["model"].casefold()]
    if as_json:
        print_json(records)
        return
    groups = defaultdict(list)
    for record in records:
        groups[record["transcript"]].append(record)
    for transcript, group in groups.items():
        say(f"{transcript} {group[0].get('preview', '')}", "bold")
        side_by_side([(f"run {record['run']}", _run_cells(record)) for record in group])
    if not groups:
        say("No run matches." if wanted else "There are no runs yet.")


def _run_cells(record: dict[str, Any]) -> dict[str, str]:
    try:
        update = update_cells([Update.model_validate(record["update"])])
    except ValidationError:
        update = {"deltas": "not a valid update"}
    entropies = (record.get(key) for key in ("entropyBefore", "entropyAfter"))
    return {
        "model": f"{record.get('engine')}:{record['model']}",
        "time (UTC)": record["ts"][:16].replace("T", " "),
        "applied": "yes" if record.get("applied") else "no",
        "summary": record["summary"],
        "vibes": ", ".join(map(str, vibes if isinstance(vibes := record.get("vibes"), list) else ())),
        **update,
        "entropy": " to ".join(f"{value:.3f}" for value in entropies if isinstance(value, int | float)),
    }


def replay(run: Annotated[str, typer.Argument(help="A run's number, or a conversation's hash.")]) -> None:
    """Send a run's update request again, and show both updates. Saves nothing."""
    from attractor.store.store import Store
    from attractor.tool import replay as tool

    done = asyncio.run(tool.replay(Store.from_environment(), run))
    say(f"{done.provenance.update_model}, on: {done.provenance.summary.text}", "bold")
    side_by_side(
        [
            (title, update_cells([update]) | _entropy(done.provenance.start, [update]))
            for title, update in ((f"run {done.run}", done.recorded), ("replay", done.again))
        ]
    )


def _entropy(start: State, updates: list[Update]) -> dict[str, str]:
    return {"entropy": f"{start.entropy:.3f} to {spread([apply_update(start, u).entropy for u in updates], '.3f')}"}


def compare(
    source: Source = None,
    session: Session = False,
    models: Annotated[str | None, typer.Option(help="The legs, separated by commas.")] = None,
    fixed_summary: Annotated[bool, typer.Option("--fixed-summary", help="Give every leg one summary.")] = False,
    replicates: Annotated[int, typer.Option(min=1, max=100, help="Runs of each leg.")] = 1,
) -> None:
    """Show what several models would make of a conversation. Logs the runs and leaves the state alone."""
    from attractor.models.transport import transport_notes
    from attractor.sources.read import read_source
    from attractor.store.store import Store
    from attractor.tool import compare as tool
    from attractor.tool.engines import legs
    from attractor.updates.one_conversation import verdict_line

    transcripts, names = read_source(source, session=session), legs(models)
    if len(transcripts) > 1 or not names:
        raise AttractorError("`compare` takes one conversation and at least one model.")
    store = Store.from_environment()
    done = asyncio.run(tool.compare(store, transcripts[0], names, fixed_summary=fixed_summary, replicates=replicates))
    side_by_side([(leg.name, _leg_cells(leg, done.start)) for leg in done.legs])
    if done.summary_by:
        say(f"Every leg got the same state, prompt and summary, written by {done.summary_by}.")
    else:
        say("Each leg wrote its own summary, so a difference may come from either stage. See --fixed-summary.")
    if replicates > 1:
        say("Figures are the mean ± the standard deviation over replicates.")
    versions = {r.cli_version for leg in done.legs for s in leg.steps for e in s.exchanges for r in e.replies}
    for line in transport_notes(names, versions):
        say(line)
    if not any(leg.steps for leg in done.legs):
        raise AttractorError("Every leg failed.")
    updates = [(leg.name, [step.update for step in leg.steps if step.update]) for leg in done.legs]
    say(verdict_line(updates, [basin.id for basin in done.start.basins]), "bold")


def _leg_cells(leg: "Leg", start: State) -> dict[str, str]:
    summaries = [step.summary for step in leg.steps if step.summary]
    updates = [step.update for step in leg.steps if step.update]
    cells = {}
    if updates:
        cells["summary"] = "\n".join(dict.fromkeys(summary.text for summary in summaries))
        cells["vibes"] = ", ".join(dict.fromkeys(vibe for summary in summaries for vibe in summary.vibes))
        cells |= update_cells(updates) | _entropy(start, updates)
    if len(updates) > 1 and len(set(updates)) == 1:
        cells["warning"] = f"All {len(updates)} replicates are identical."
    if leg.errors:
        cells["failed"] = f"{len(leg.errors)} of {len(leg.errors) + len(updates)}: {leg.errors[0]}"
    return cells


def sessions(
    wanted: Annotated[str, typer.Argument(metavar="[FILTER]", help="Part of the project folder's name.")] = "",
    as_json: AsJson = False,
) -> None:
    """List the newest Claude Code sessions."""
    from attractor.sources.sessions import read_session, session_files

    found: list[dict[str, Any]] = []
    for file in session_files(wanted)[:_SESSIONS_SHOWN]:
        try:
            messages = len(read_session(file).turns)
        except AttractorError as error:
            notice(f"Warning: {error}")
            continue
        time = datetime.fromtimestamp(file.stat().st_mtime).astimezone().isoformat(timespec="seconds")
        found.append({"time": time, "project": file.parent.name, "messages": messages, "id": file.stem})
    if as_json:
        print_json(found)
    elif found:
        rows = [[s["time"][:16].replace("T", " "), s["project"], str(s["messages"]), s["id"][:8]] for s in found]
        table(["time", "project", "messages", "id"], rows)
    else:
        say("No Claude Code session was found.")
