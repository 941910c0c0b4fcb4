"""A conversation as plain text."""

import io
import re
from datetime import datetime
from typing import IO

from attractor.errors import AttractorError
from attractor.sources.conversation import Role, Transcript, clean_turns, without_injected
from attractor.sources.limits import MAX_CONVERSATION_BYTES, read_limited
from attractor.text.credentials import without_credentials

_TITLE_CHARS = 200
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_PAGE = re.compile(r"\s*(?:<!doctype html|<html|<head)\b", re.IGNORECASE)
_NO_PAGE = "{} is a web page, and not what you said. Give the export's zip, or its conversations.json."
_RECORDS = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_RECORD_KEY = re.compile(r'"(?:mapping|chat_messages|parentUuid|sessionId)"\s*:')
_USER = ("user", "human", "you", "me")
_SPEAKER = re.compile(
    rf"^[ \t#*]{{0,8}}({'|'.join(_USER)}|assistant|claude|chatgpt|ai)(?: said)?\**[ \xa0]?[:：]\**", re.I | re.MULTILINE
)


def read_text(file: IO[bytes], name: str, date: datetime) -> Transcript:
    """Turns start with `User:` or `Assistant:`; text above the first is the user's, unless it is a title."""
    if name.lower().endswith((".html", ".htm")):
        raise AttractorError(_NO_PAGE.format(name))
    try:
        raw = io.TextIOWrapper(io.BytesIO(read_limited(file, name, MAX_CONVERSATION_BYTES)), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise AttractorError(f"{name} is not UTF-8 text. Save it as UTF-8.") from error
    if "\0" in raw:
        raise AttractorError(f"{name} is not UTF-8 text: it holds zero bytes.")
    if _PAGE.match(raw):
        raise AttractorError(_NO_PAGE.format(name))
    if _RECORDS.match(raw) and _RECORD_KEY.search(raw):
        raise AttractorError(f"{name} holds JSON, and not what you said. Name an export .json, or a session .jsonl.")
    above, *parts = _SPEAKER.split(_COLOUR.sub("", without_injected(raw)))
    said: list[tuple[Role, str]] = [
        ("user" if speaker.lower() in _USER else "assistant", text)
        for speaker, text in zip(parts[::2], parts[1::2], strict=True)
    ]
    if not said or said[0][0] != "user" or len(above.strip()) > _TITLE_CHARS:
        said.insert(0, ("user", above))
    return Transcript(id="", date=date, turns=clean_turns(said), raw=without_credentials(raw))
