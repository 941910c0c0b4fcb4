"""A team's own chat logs, with a table of questions about its users."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from attractor.data.dataset import DatasetInfo, Question
from attractor.data.logs import LOG_KEYS, moment, read_logs, user_name
from attractor.data.reference import is_checkable, matches
from attractor.data.tally import Tally
from attractor.data.writing import history_id
from attractor.errors import AttractorError, explain, suggestion
from attractor.files.tables import YES_OR_NO, heading, read_rows
from attractor.text.credentials import without_credentials
from attractor.text.sentences import sentences

INFO = DatasetInfo(description="Chat logs, with questions about their users.")

_COLUMNS = ("user_id", "question", "reference", "kind", "cutoff", "sensitive")


def histories(
    source: Path | None, tally: Tally, questions: Path | None = None, map: Sequence[str] = ()
) -> Iterator[dict[str, Any]]:
    if source is None or questions is None:
        raise AttractorError(
            "Name the logs with --from, and the table with --questions. With no table, use `dataset draft`."
        )
    names = other_names(map)
    asked = _read_questions(questions, names, tally)
    folded = {user.casefold() for user in asked}
    with read_logs(source, tally, names, lambda user: user.casefold() in folded) as logs:
        spellings: dict[str, list[str]] = {}
        for user in logs.users():
            spellings.setdefault(user.casefold(), []).append(user)
        # The table may have an id in another letter case, as long as only one user fits.
        people: dict[str, list[dict[str, Any]]] = {}
        for typed, rows in asked.items():
            alike = spellings.get(typed.casefold(), [])
            if typed in alike or len(alike) == 1:
                people.setdefault(typed if typed in alike else alike[0], []).extend(rows)
            else:
                for row in rows:
                    tally.leave_out("questions whose user is not in the logs", f"row {row['row']}: {typed}")
        for user, rows in sorted(people.items()):
            yield _history(user, logs.conversations(user), sorted(rows, key=lambda row: row["row"]))


def other_names(pairs: Sequence[str]) -> dict[str, str]:
    """From `--map user_id=customer`. A key of the logs and a column of the table may have a name each."""
    names, known = {}, dict.fromkeys((*LOG_KEYS, *_COLUMNS, "table_user_id"))
    for pair in (part for text in pairs for part in text.split(",")):
        ours, equals, theirs = pair.partition("=")
        if not equals or heading(ours) not in known:
            raise AttractorError(
                f"--map takes OURS=YOURS, as in user_id=customer, not '{pair}'. {suggestion(ours, known)}"
            )
        names[heading(ours)] = heading(theirs)
    return names


def _read_questions(path: Path, names: Mapping[str, str], tally: Tally) -> dict[str, list[dict[str, Any]]]:
    # The table may keep the usual name where the logs have another.
    aliases = {theirs: ours.removeprefix("table_") for ours, theirs in names.items() if ours not in LOG_KEYS[1:]}
    asked: dict[str, list[dict[str, Any]]] = {}
    for number, cells in read_rows(path, _COLUMNS[:3], aliases, "--map OURS=YOURS names another column."):
        try:
            row = _row({name: without_credentials(cell) for name, cell in cells.items()}, tally)
        except ValueError as error:
            problem = explain(error) if isinstance(error, ValidationError) else error
            tally.leave_out("rows that are not a question", f"row {number}: {problem}")
            continue
        asked.setdefault(user_name(cells["user_id"]), []).append(row | {"row": number})
    return asked


def _row(cells: Mapping[str, str], tally: Tally) -> dict[str, Any]:
    kind, reference = cells.get("kind", "").lower().strip(". ") or "relevant", cells["reference"]
    if not (cells["user_id"] and cells["question"]):
        raise ValueError("it needs a user_id and a question")
    if kind == "relevant" and not reference:
        raise ValueError("it needs a reference, or 'unrelated' as its kind")
    question: dict[str, Any] = {"kind": kind, "text": cells["question"]}
    if kind != "unrelated":
        question["reference"] = reference
    if cutoff := cells.get("cutoff"):
        try:
            question["cutoff"] = moment(cutoff, needs_time=True).isoformat()
        except ValueError:
            question["cutoff"] = moment(cutoff).replace(hour=23, minute=59, second=59).isoformat()
            tally.note("Cutoffs with no time of day, taken as the end of that day")
    if tags := {name: value for name, value in cells.items() if name not in _COLUMNS and value}:
        question["tags"] = tags
    Question.model_validate({"id": "q", **question})
    # The cell either says whether the reference is sensitive, or states a sensitive fact itself.
    marked = cells.get("sensitive", "")
    flag = YES_OR_NO.get(marked.lower()) if marked else 0
    return {"question": question, "secret": marked if flag is None else reference * flag}


def _history(user: str, conversations: list[dict[str, Any]], rows: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    facts = []
    for number, secret in enumerate(dict.fromkeys(row["secret"] for row in rows if row["secret"]), 1):
        facts.append({"id": f"f{number}", "text": secret, "sensitive": True, "evidence": _said(secret, conversations)})
    questions = [{"id": f"q{number}", **row["question"]} for number, row in enumerate(rows, 1)]
    return {
        "id": history_id(user),
        "questions": questions,
        **({"facts": facts} if facts else {}),
        "conversations": conversations,
    }


def _said(secret: str, conversations: Sequence[Mapping[str, Any]]) -> list[dict[str, str]]:
    """The user's sentences that hold it, so that a leak of one of those counts as sensitive too."""
    evidence = []
    for conversation in conversations if is_checkable(secret, "") else ():
        for sentence in (part for turn in conversation["turns"] for part in sentences(turn.get("user", ""))):
            if matches(sentence, secret, ""):
                evidence.append({"conversation": conversation["id"], "quote": sentence})
    return evidence
