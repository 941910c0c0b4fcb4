"""Answering Claude Code's hook events. Whatever goes wrong here, the user's prompt goes ahead."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from typing import Any

from attractor.errors import DownloadError
from attractor.sources.conversation import without_injected
from attractor.store.store import Store
from attractor.text.language import is_english
from attractor.tool.hook_setup import is_excluded
from attractor.tool.recall import recall, unindexed

_DEFAULT_BUDGET = 200
# Claude Code takes at most this many characters from a hook.
_MAX_OUTPUT_CHARS = 10_000
_QUERY_CHARS = 4000
_LOCK_WAIT_SECONDS = 0.3
# As many notes as can get their vectors in about a second.
_MOST_UNINDEXED = 30


def respond(event: dict[str, Any]) -> str:
    """What to print for the event, which may be nothing."""
    store, name = Store.from_environment(_LOCK_WAIT_SECONDS), event.get("hook_event_name")
    folders = (event.get("cwd"), os.environ.get("CLAUDE_PROJECT_DIR"))
    if not store.exists() or any(is_excluded(store, folder) for folder in folders):
        return ""
    if name == "SessionEnd":
        # This hook is cancelled after about a second, so even the queueing, which may wait for a lock, is left to it.
        _detach("worker", os.fspath(event["transcript_path"]))
    elif name == "UserPromptSubmit" and (text := _block(store, without_injected(event["prompt"]))):
        return json.dumps({"hookSpecificOutput": {"hookEventName": name, "additionalContext": text}})
    return ""


def _block(store: Store, prompt: str) -> str:
    """A prompt never waits for a download, or for a whole memory's vectors. It starts them, for the next prompt."""
    environment = dict(os.environ)
    os.environ["HF_HUB_OFFLINE"] = "1"
    lacking, text = len(unindexed(store)), None
    with suppress(DownloadError):
        text = _fitted_block(store, prompt) if lacking <= _MOST_UNINDEXED else None
    if lacking or text is None:
        _detach("indexer", "english" if is_english(prompt) else "other", environment)
    return text or ""


def _fitted_block(store: Store, prompt: str) -> str:
    if len(prompt) > _QUERY_CHARS:  # The request stands before or after whatever was pasted.
        prompt = f"{prompt[: _QUERY_CHARS // 2]}\n{prompt[-_QUERY_CHARS // 2 :]}"
    budget = int(os.environ.get("ATTRACTOR_HOOK_BUDGET") or _DEFAULT_BUDGET)
    while len(text := recall(store, prompt, budget).text) > _MAX_OUTPUT_CHARS:
        budget //= 2
    return text


def _detach(module: str, argument: str, environment: dict[str, str] | None = None) -> None:
    subprocess.Popen(
        # -P keeps the project's folder, where the hook runs, off the import path.
        [sys.executable, "-P", "-m", f"attractor.tool.{module}", argument],
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
