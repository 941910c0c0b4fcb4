"""The original tool's shapes: `state.json`, a line of `runs.jsonl`, and the prefix of its routes."""

import json
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from pydantic import ValidationError

from attractor.errors import AttractorError, explain
from attractor.memory.ids import new_id
from attractor.memory.state import Basin, Note, State
from attractor.memory.update import Update

Json = dict[str, Any]

PREFIX = "/api/attractor"

_SNAPSHOTS = 10
_NOT_ORIGINAL: dict[str, Any] = {"filings": True, "basin_updates": {"__all__": {"clamped"}}}
_RENAMED = {
    "lastActive": "last_active",
    "conversationCount": "conversation_count",
    "capHits": "cap_hits",
    "consolidationCount": "consolidation_count",
}


def stamp(moment: datetime | None) -> str:
    when = moment or datetime.fromtimestamp(0, UTC)
    return when.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def engine_and_model(name: str) -> Json:
    """The original knows two engines. Any other provider counts as `api`, and keeps its prefix."""
    engine = "cli" if name.startswith("claude-cli/") else "api"
    return {"engine": engine, "model": name.removeprefix("claude-cli/").removeprefix("anthropic/")}


def state_json(state: State) -> Json:
    return {
        "basins": [_basin_json(basin, state) for basin in state.basins],
        "phase": state.phase,
        "entropy": state.entropy,
        "emerging": list(state.emerging),
        "lastUpdated": stamp(state.last_updated),
        "updateCount": state.update_count,
        "meta": {
            "totalConversations": state.update_count + state.other_conversations,
            "dominantBasin": state.dominant.id if state.dominant else "",
            "recentTrajectory": state.trajectory,
        },
    }


def memory_json(state: State) -> Json:
    """The original's state, and beside it what that cannot hold."""
    return {"state": state_json(state), "rule": state.rule, "notes": list(map(note_json, state.notes))}


def note_json(note: Note) -> Json:
    return {"id": note.id, **note.model_dump(mode="json")}


def _basin_json(basin: Basin, state: State) -> Json:
    fields = basin.model_dump(mode="json") | {"last_active": stamp(basin.last_active or state.last_updated)}
    shown = {
        key: fields[key] for key in ("id", "label", "description", "weight", "keywords", "connections", "trajectory")
    }
    shown |= {theirs: fields[ours] for theirs, ours in _RENAMED.items()}
    unused = () if basin.cap_hits or basin.consolidation_count else ("capHits", "consolidationCount")
    return {key: value for key, value in shown.items() if key not in unused}


def update_json(update: Update) -> Json:
    content = update.model_dump(mode="json", by_alias=True, exclude=_NOT_ORIGINAL, exclude_none=True)
    return content | {"new_basin": content.get("new_basin")}


def with_snapshot(history: Sequence[Json], state: State, at: datetime, model: str | None = None) -> list[Json]:
    weights = [{"id": basin.id, "weight": basin.weight} for basin in state.basins]
    snapshot = {"timestamp": stamp(at), "basins": weights, **(engine_and_model(model) if model else {})}
    return [*history, snapshot][-_SNAPSHOTS:]


def render_state_file(state: State, history: Sequence[Json]) -> str:
    return json.dumps({"state": state_json(state), "history": history}, indent=2, ensure_ascii=False) + "\n"


def parse_state_file(data: bytes) -> tuple[State, list[Json]]:
    """The state is on the `original` rule, with no notes."""
    try:
        content = json.loads(data)
        given, history = content["state"], content.get("history") or []
        state = State(
            rule="original",
            basins=_basins(given["basins"]),
            phase=given["phase"],
            emerging=given.get("emerging") or (),
            last_updated=given.get("lastUpdated"),
            update_count=given["updateCount"],
            other_conversations=given.get("meta", {}).get("totalConversations", given["updateCount"])
            - given["updateCount"],
        )
        render_state_file(state, check_history(history)).encode()
    except ValidationError as error:
        raise AttractorError(explain(error)) from error
    except KeyError as error:
        raise AttractorError(f"it lacks the key {error}") from error
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise AttractorError(str(error)) from error
    return state, history


def check_history(history: list[Json]) -> list[Json]:
    """Reads all that is ever read of a snapshot, to fail now if at all."""
    for snapshot in history:
        datetime.fromisoformat(snapshot["timestamp"])
        {str(entry["id"]): round(entry["weight"]) for entry in snapshot["basins"]}
    return history


def _basins(given: Sequence[Mapping[str, Any]]) -> tuple[Basin, ...]:
    basins = [Basin.model_validate({_RENAMED.get(key, key): value for key, value in b.items()}) for b in given]
    # The original gave `C++` and `C#` one id, and a label in another script none.
    for i, basin in enumerate(basins):
        if not basin.id or basin.id in {earlier.id for earlier in basins[:i]}:
            free = new_id(basin.label, basins[:i] + basins[i + 1 :]) or f"{basin.id}-{i + 1}"
            basins[i] = basin.replace(id=free)
    return tuple(basins)


def parse_run(line: bytes) -> Json | None:
    """None for a line that lacks what every run has."""
    try:
        record = json.loads(line)
        str(record["model"] + record["transcript"] + record["ts"] + record["summary"])
        [entry["id"] + f"{entry['weight_delta']:f}" for entry in record["update"]["basin_updates"]]
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    return dict(record)
