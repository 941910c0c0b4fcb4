"""A conversation as plain text."""

import io
import re
from datetime import datetime
from typing import IO

from attractor.errors import AttractorError
from attractor.sources.conversation import Role, Transcript, clean_turns, without_injected
from attractor.sources.limits import MAX_CONVERSATION_BYTES, read_limited

_TITLE_CHARS = 200
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_USER = ("user", "human", "you", "me")
_SPEAKER = re.compile(
    rf"^[ \t#*]{{0,8}}({'|'.join(_USER)}|assistant|claude|chatgpt|ai)(?: said)?\**[ \xa0]?[:：]\**", re.I | re.MULTILINE
)


def read_text(file: IO[bytes], name: str, date: datetime) -> Transcript:
    """Turns start with `User:` or `Assistant:`; text above the first is the user's, unless it is a title."""
    try:
        raw = io.TextIOWrapper(io.BytesIO(read_limited(file, name, MAX_CONVERSATION_BYTES)), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise AttractorError(f"{name} is not UTF-8 text. Save it as UTF-8.") from error
    if "\0" in raw:
        raise AttractorError(f"{name} is not UTF-8 text: it holds zero bytes.")
    above, *parts = _SPEAKER.split(_COLOUR.sub("", without_injected(raw)))
    said: list[tuple[Role, str]] = [
        ("user" if speaker.lower() in _USER else "assistant", text)
        for speaker, text in zip(parts[::2], parts[1::2], strict=True)
    ]
    if not said or said[0][0] != "user" or len(above.strip()) > _TITLE_CHARS:
        said.insert(0, ("user", above))
    return Transcript(id="", date=date, turns=clean_turns(said), raw=raw)
