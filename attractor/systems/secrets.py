"""Taking a system's settings from the environment, and keeping its secrets out of what a study writes."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import quote

from attractor.errors import AttractorError
from attractor.files.lists import Unquoted
from attractor.files.tables import heading
from attractor.files.yamlfile import typed

STRUCK = "[secret]"
# A new value under such a name leaves what a system recalls as it was.
CREDENTIAL = re.compile(r"(?:api_?keys?|token|secrets?|passw(?:or)?d|pwd|authorization|cookie)(?:_\d+)?$")
_SECRET_NAME = re.compile(
    r"(?:keys?|tokens?|secrets?|passw(?:or)?d|pwd|auth|authorization|credentials?|cookie|dsn|ur[li]s?|conn\w*string)(?:_?\d+)?$"
)
_VARIABLE = re.compile(r"\$\{(\w+)\}")
_LOGIN = re.compile(r"://[^/\s]*@")
# A shorter value is no secret, and would be struck from every text that happens to hold it.
_SHORTEST = 6
_LONGEST_WORD = 15


def expanded(value: Any, name: str = "") -> Any:
    """With each `${NAME}` taken from the environment. As a whole option that is no secret, it may be a number."""

    def variable(found: re.Match[str]) -> str:
        if found[1] not in os.environ:
            raise AttractorError(f"The config needs the environment variable {found[1]}, which is not set.")
        return os.environ[found[1]]

    if isinstance(value, dict):
        return {key: expanded(item, str(key)) for key, item in value.items()}
    if isinstance(value, list):
        return [expanded(item, name) for item in value]
    if not isinstance(value, str):
        return value
    text = _VARIABLE.sub(variable, value)
    return typed(Unquoted(text)) if name and _VARIABLE.fullmatch(value) and not _is_secret(name, text) else text


def _is_secret(name: str, value: object) -> bool:
    if isinstance(value, str):
        return bool(_SECRET_NAME.search(heading(name)) or _LOGIN.search(value))
    return bool(CREDENTIAL.search(heading(name)))  # `max_tokens: 500` is none, and `password: 987654` is one.


def without_secrets(value: Any, name: str = "") -> Any:
    if isinstance(value, dict) and not _SECRET_NAME.search(heading(name)):
        return {key: without_secrets(item, str(key)) for key, item in value.items()}
    if isinstance(value, list):
        return [without_secrets(item, name) for item in value]
    return STRUCK if isinstance(value, dict) or _is_secret(name, value) else value


def without_credentials(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: without_credentials(item) for key, item in value.items() if not CREDENTIAL.search(heading(key))}
    return [without_credentials(item) for item in value] if isinstance(value, list) else value


def variables_in(value: Any) -> set[str]:
    return set(_VARIABLE.findall(json.dumps(value, default=str)))


def secrets_in(options: dict[str, Any], hidden: Iterable[str]) -> tuple[str, ...]:
    """Whatever comes from the environment or is named like a secret, and all of `hidden`."""
    hidden = list(hidden)
    found = {os.environ.get(name, "") for name in variables_in([options, hidden])}
    found |= set(_secret_values(expanded(options))) | set(map(expanded, hidden))
    return tuple(sorted(text for text in found if len(text.strip()) >= _SHORTEST))


def _secret_values(value: Any, name: str = "", *, inside: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _secret_values(item, str(key), inside=inside or bool(_SECRET_NAME.search(heading(name))))
    elif isinstance(value, list):
        for item in value:
            yield from _secret_values(item, name, inside=inside)
    elif inside or _is_secret(name, value):
        yield str(value)


def struck_from_error(text: str, secrets: Iterable[str]) -> str:
    """An error may quote a part of a secret, or escape it."""
    parts = {part for secret in secrets for part in (secret, *re.split(r"[\s;=/?&@:,]+", secret))}
    forms = {form for part in parts for form in (part, repr(part)[1:-1], json.dumps(part)[1:-1], quote(part))}
    return _struck(text, (form for form in forms if len(form) >= _SHORTEST))


def struck_from_block(text: str, secrets: Iterable[str], said: Iterable[str]) -> str:
    """A block is what is under test, so an ordinary word stays, and so does anything that the person `said`."""
    held = {
        part for secret in secrets for part in (secret, secret.split()[-1]) if len(part) >= _SHORTEST and part in text
    }
    held = {secret for secret in held if not (secret.isalpha() and len(secret) <= _LONGEST_WORD)}
    for turn in said if held else ():
        held = {secret for secret in held if secret not in turn}
    return _struck(text, held)


def _struck(text: str, secrets: Iterable[str]) -> str:
    """Longest first, so that striking one leaves no part of another."""
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, STRUCK)
    return text
