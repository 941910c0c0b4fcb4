"""Chat logs of many users, a conversation a line, sorted by user on disk so that their size does not matter."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from attractor.data.tally import Tally
from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.files.dates import parse_date
from attractor.files.tables import heading
from attractor.memory.wording import storable
from attractor.sources.conversation import Role, clean_turns
from attractor.sources.limits import MAX_CONVERSATION_BYTES, MB
from attractor.sources.messages import keyword

LOG_KEYS = ("user_id", "timestamp", "messages")
# Of one person, the newest conversations up to this size are kept: over two million tokens.
_MAX_HISTORY_BYTES = 10 * MB
_ROLES: dict[str, Role] = dict.fromkeys(("user", "human", "customer"), "user")
_ROLES |= dict.fromkeys(("assistant", "ai", "model", "bot", "chatbot", "agent"), "assistant")
_NO_SPEAKERS = ("system", "developer", "tool", "function")
# Such as 20260105100000. As a count since 1970, it would lie in no year that logs are from.
_RUN_TOGETHER = re.compile(r"20\d\d[01]\d[0-3]\d(\d{4}|\d{6})?")
_YEAR_2100 = 4_102_444_800
_TEXT_PARTS = ("text", "input_text", "output_text")


class _BadLineError(Exception):
    """Its message is the reason, as the tally words it."""


def user_name(value: object) -> str:
    """A spreadsheet turns the id 17 into 17.0."""
    return storable(str(int(value) if isinstance(value, float) and value.is_integer() else value)).strip()


def moment(value: object, *, needs_time: bool = False) -> datetime:
    """From a date as text, or from seconds, milliseconds, microseconds or nanoseconds since 1970."""
    if _RUN_TOGETHER.fullmatch(str(value)):
        return parse_date(str(value), needs_time=needs_time)
    try:
        seconds = float(str(value))
    except ValueError:
        return parse_date(str(value), needs_time=needs_time)
    while 1e11 < seconds < 1e20:
        seconds /= 1000
    if not 1e8 <= seconds < _YEAR_2100:
        raise ValueError(f"'{value}' is not a date.")
    return datetime.fromtimestamp(seconds, UTC)


class Logs:
    def __init__(self, database: sqlite3.Connection, tally: Tally) -> None:
        self._database, self._tally = database, tally

    def users(self) -> list[str]:
        return [user for (user,) in self._database.execute("SELECT DISTINCT user FROM chats ORDER BY user")]

    def conversations(self, user: str) -> list[dict[str, Any]]:
        """As a history holds them, oldest first."""
        kept, size = [], 0
        query = "SELECT date, turns FROM chats WHERE user = ? ORDER BY date DESC, rowid DESC"
        for date, turns in self._database.execute(query, (user,)):
            size += len(turns)
            if size > _MAX_HISTORY_BYTES:
                self._tally.leave_out(f"conversations older than a person's newest {_MAX_HISTORY_BYTES // MB} MB")
            else:
                kept.append({"date": date, "turns": json.loads(turns)})
        return [{"id": f"c{number}", **chat} for number, chat in enumerate(reversed(kept), 1)]


@contextmanager
def read_logs(source: Path, tally: Tally, names: Mapping[str, str], wanted: Callable[[str], bool]) -> Iterator[Logs]:
    """`source` is a file or a folder of them. `names` gives what the logs call each of `LOG_KEYS`, where it differs."""
    keys = [heading(names.get(key, key)) for key in LOG_KEYS]
    # With no name, SQLite keeps the database in a temporary file that it deletes.
    with closing(sqlite3.connect("")) as database:
        database.execute("CREATE TABLE chats (user TEXT, date TEXT, hash TEXT, turns BLOB, UNIQUE (user, date, hash))")
        for place, line in _lines(source, tally):
            try:
                user, date, turns = _conversation(line, keys, partial(tally.leave_out, place=place))
            except _BadLineError as reason:
                tally.leave_out(str(reason), place)
                continue
            if not wanted(user):
                tally.leave_out("conversations of users who have no question")
                continue
            text = json.dumps(turns, ensure_ascii=False)
            row = (user, date.astimezone(UTC).isoformat(), digest(text), text.encode())
            if not database.execute("INSERT OR IGNORE INTO chats VALUES (?, ?, ?, ?)", row).rowcount:
                tally.leave_out("lines that repeat another", place)
        yield Logs(database, tally)


def _lines(source: Path, tally: Tally) -> Iterator[tuple[str, bytes]]:
    paths = sorted(source.glob("*.jsonl")) if source.is_dir() else [source]
    if not paths:
        raise AttractorError(f"{source} holds no .jsonl file.")
    for path in paths:
        with path.open("rb") as file:
            read = partial(file.readline, MAX_CONVERSATION_BYTES)
            for number, line in enumerate(iter(read, b""), 1):
                place = f"{path.name}, line {number}"
                if len(line) == MAX_CONVERSATION_BYTES:
                    while line and not line.endswith(b"\n"):
                        line = read()
                    tally.leave_out(f"lines over {MAX_CONVERSATION_BYTES // MB} MB", place)
                elif line.strip():
                    yield place, line


def _conversation(
    line: bytes, keys: list[str], leave_out: Callable[[str], None]
) -> tuple[str, datetime, list[dict[str, str]]]:
    try:
        record = {heading(key): value for key, value in json.loads(line).items()}
    except (ValueError, AttributeError, RecursionError):
        raise _BadLineError("lines that are not a JSON object in UTF-8") from None
    for key, usual in zip(keys, LOG_KEYS, strict=True):
        if record.get(key) in (None, ""):
            raise _BadLineError(f"lines with no '{key}', for which --map {usual}=NAME names another key")
    user, timestamp, messages = (record[key] for key in keys)
    try:
        date = moment(timestamp)
    except ValueError:
        raise _BadLineError("lines whose time is no date, or could mean two days") from None
    try:
        said = []
        for message in messages:
            role = keyword(message["role"])
            if role in _ROLES:
                said.append((_ROLES[role], _text(message.get("content"))))
            elif role not in _NO_SPEAKERS:
                leave_out("messages whose role is not user, assistant, system or tool")
    except (TypeError, KeyError, AttributeError):
        raise _BadLineError("lines whose messages are not a list of roles and contents") from None
    turns = clean_turns(said)
    if not any(turn.role == "user" for turn in turns):
        raise _BadLineError("conversations in which the user said nothing")
    return user_name(user), date, [{turn.role: turn.text} for turn in turns]


def _text(content: Any) -> str:
    """Pictures, tool calls and their results are no speech."""
    if content is None or isinstance(content, str | int | float):
        return "" if content is None else str(content)
    parts = [content] if isinstance(content, dict) else content
    texts = (
        part if isinstance(part, str) else part.get("text")
        for part in parts
        if isinstance(part, str) or part.get("type", "text") in _TEXT_PARTS
    )
    return "\n\n".join(text for text in texts if isinstance(text, str))
