"""Cutting keys, tokens and passwords out of a text.

Most patterns are those of detect-secrets. Only its patterns are used, so no key is ever checked over the network.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module

CUT = "[credential]"

# Its other detectors also match addresses and ids, or find only the line that a key is on.
_DETECTORS = {
    **{"aws": "AWSKeyDetector", "azure_storage_key": "AzureStorageKeyDetector", "discord": "DiscordBotTokenDetector"},
    **{"github_token": "GitHubTokenDetector", "gitlab_token": "GitLabTokenDetector", "jwt": "JwtTokenDetector"},
    **{"mailchimp": "MailchimpDetector", "pypi_token": "PypiTokenDetector", "sendgrid": "SendGridDetector"},
    **{"slack": "SlackDetector", "square_oauth": "SquareOAuthDetector", "stripe": "StripeDetector"},
    "telegram_token": "TelegramBotTokenDetector",
}
# Kinds that it lacks: Anthropic's and OpenAI's present keys, and those of GitHub, Google, Hugging Face and others.
_NEWER = re.compile(
    r"(?<![A-Za-z0-9])(?:sk-(?=[\w-]{0,200}[A-Z])[\w-]{20}|github_pat_\w{20}|AIza[\w-]{35}|ya29\.[\w-]{20}"
    r"|(?:hf|npm|gsk|whsec|[rs]k_test|gh[pousr])_[A-Za-z0-9]{20}|xapp-\d-\w|SK[0-9a-f]{32})"
)
_LONG_RUN = re.compile(r"\S{18,}")
_REST_OF_A_KEY = re.compile(r"(?:[\w+/=-]|\.(?=\w)){0,4000}")
# Patterns run on pieces of this length, since some take quadratic time.
_PIECE, _OVERLAP = 1000, 300
_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----"
    r"(?:[^-]{0,20000}+(?:-(?!----)[^-]{0,20000}+){0,9}-----END [A-Z0-9 ]{1,50}-----"
    r"|(?:(?:\s|\\n)+[A-Za-z0-9+/=]{20,})*)"
)
_IN_A_URL = re.compile(r"://[^\s:/@]{0,200}:(?![$<{*\[])([^\s/]{1,200})@(?=[\w\[])")
_NAMED = re.compile(
    r"(?:password|passwd|passphrase|secret|token|(?:api|access|private)[_ -]?key)[\"']?(?: ?[:=] ?| is | )[\"'`]?"
    r"((?=[^\s\"'`]{0,200}\d)(?=[^\s\"'`]{0,200}[a-z])[^\s\"'`$<{(\[][^\s\"'`(),;]{6,400}[^\s\"'`(),;.?])(?![\w(])"
    r"|\bbearer ((?=\S{0,200}\d)[\w.~+/=-]{16,}[\w=])",
    re.IGNORECASE,
)


@cache
def _patterns() -> list[re.Pattern[str]]:
    detectors = (getattr(import_module(f"detect_secrets.plugins.{name}"), kind) for name, kind in _DETECTORS.items())
    return [_NEWER, *(pattern for detector in detectors for pattern in detector.denylist)]


def _spans(text: str) -> Iterator[tuple[int, int]]:
    yield from (match.span() for match in _PRIVATE_KEY.finditer(text))
    yield from (match.span(1) for match in _IN_A_URL.finditer(text))
    for match in _NAMED.finditer(text):
        # After a bare space, as in "the token bucket2", only a long value is taken for a secret.
        is_bare = match[1] and not re.search(r"[:=]| is ", text[match.start() : match.start(1)])
        if not is_bare or len(match[1]) >= 20 or match[0].lower().startswith("pass"):
            yield match.span(match.lastindex or 0)
    for run in _LONG_RUN.finditer(text):
        for start in range(run.start(), run.end(), _PIECE - _OVERLAP):
            for pattern in _patterns():
                for match in pattern.finditer(text, start, min(start + _PIECE, run.end())):
                    rest = _REST_OF_A_KEY.match(text, match.end())
                    yield match.start(), rest.end() if rest else match.end()


def without_credentials(text: str) -> str:
    """The words round a credential stay."""
    parts, copied = [], 0
    for start, end in sorted(_spans(text)):
        if start >= copied:
            parts += [text[copied:start], CUT]
        copied = max(copied, end)
    return "".join([*parts, text[copied:]])


def holds_credential(*texts: str) -> bool:
    return any(without_credentials(text) != text for text in texts)
