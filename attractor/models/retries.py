"""How long one attempt at a call may take, and the pause before the next.

Inspect does the retrying. The provider's SDK would retry beneath it, and so is told not to.
"""

import random
import sys
from contextvars import ContextVar
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from inspect_ai.model import Model
from tenacity import RetryCallState
from tenacity.wait import wait_base

from attractor.errors import PausedError

_TIMEOUT_SECONDS = 120
# A slow model writes about 33 tokens a second, thinking included.
_SECONDS_A_TOKEN = 0.03
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 3, 60
_LONGEST_RETRY_AFTER_SECONDS = 900

# The model and the purpose of the call that this task is making, for messages.
CURRENT_CALL: ContextVar[str] = ContextVar("call", default="A call")


def default_timeout(max_tokens: int | None) -> int:
    """Seconds for one attempt. A reply that may be long, as with thinking, gets longer."""
    return max(_TIMEOUT_SECONDS, round(_SECONDS_A_TOKEN * (max_tokens or 0)))


def is_timeout(error: BaseException) -> bool:
    return type(error).__name__ == "AttemptTimeoutError"  # Inspect does not export the class.


def set_up_retries(model: Model) -> None:
    """Call before each request: a provider may make its client late, or again."""
    model.api.retry_wait = _Pause  # type: ignore[method-assign]
    client = getattr(model.api, "client", None)
    if client is not None and hasattr(client, "max_retries"):
        client.max_retries = 0
        if not model.config.batch:
            client.timeout = 86_400  # The SDK's own ten minutes would overrule a longer 'timeout'.


def retry_after(error: BaseException | None) -> float | None:
    """The seconds that an HTTP error's `Retry-After` asks for. Raises PausedError if that is too long to sit out."""
    asked = getattr(getattr(error, "response", None), "headers", {}).get("retry-after", "").strip()
    try:
        if asked.replace(".", "", 1).isdecimal():
            seconds = float(asked)
        else:
            seconds = max(0, (parsedate_to_datetime(asked) - datetime.now(UTC)).total_seconds())
    except (ValueError, TypeError):
        return None
    if seconds > _LONGEST_RETRY_AFTER_SECONDS:
        raise PausedError(
            f"A server's Retry-After asks for a wait of {seconds / 60:,.0f} minutes. Run the same command then."
        )
    return seconds


class _Pause(wait_base):
    def __call__(self, retry_state: RetryCallState) -> float:
        error = retry_state.outcome.exception() if retry_state.outcome else None
        if error and is_timeout(error):
            print(f"{CURRENT_CALL.get()} timed out, on attempt {retry_state.attempt_number}.", file=sys.stderr)
            return 0  # The server has had its time.
        seconds = retry_after(error)
        if seconds is None:
            seconds = min(_LONGEST_PAUSE_SECONDS, _FIRST_PAUSE_SECONDS * 2 ** (retry_state.attempt_number - 1))
        # Calls that failed together should not all come back together.
        return seconds * random.uniform(1, 1.25)
