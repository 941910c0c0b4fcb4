"""Answering Claude Code's hook events. Whatever goes wrong here, the user's prompt goes ahead."""

import json
import os
import subprocess
import sys
from typing import Any

from attractor.store.store import Store
from attractor.tool.recall import recall

_DEFAULT_BUDGET = 200
# Claude Code takes at most this many characters from a hook.
_MAX_OUTPUT_CHARS = 10_000
_QUERY_CHARS = 4000
_LOCK_WAIT_SECONDS = 0.3


def respond(event: dict[str, Any]) -> str:
    """What to print for the event, which may be nothing."""
    store, name = Store.from_environment(_LOCK_WAIT_SECONDS), event.get("hook_event_name")
    if not store.exists():
        return ""
    if name == "SessionEnd":
        _detach_worker(os.fspath(event["transcript_path"]))
    elif name == "UserPromptSubmit" and (text := _block(store, event["prompt"])):
        return json.dumps({"hookSpecificOutput": {"hookEventName": name, "additionalContext": text}})
    return ""


def _block(store: Store, prompt: str) -> str:
    os.environ["HF_HUB_OFFLINE"] = "1"  # A prompt never waits for a download: the worker makes it.
    if len(prompt) > _QUERY_CHARS:  # The request stands before or after whatever was pasted.
        prompt = f"{prompt[: _QUERY_CHARS // 2]}\n{prompt[-_QUERY_CHARS // 2 :]}"
    budget = int(os.environ.get("ATTRACTOR_HOOK_BUDGET") or _DEFAULT_BUDGET)
    while len(text := recall(store, prompt, budget).text) > _MAX_OUTPUT_CHARS:
        budget //= 2
    return text


def _detach_worker(transcript: str) -> None:
    """The hook is cancelled after about a second, so even the queueing, which may wait for a lock, is left to it."""
    subprocess.Popen(
        # -P keeps the project's folder, where the hook runs, off the import path.
        [sys.executable, "-P", "-m", "attractor.tool.worker", transcript],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
