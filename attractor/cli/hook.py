"""`attractor hook`."""

import json
import os
import sys
import threading

from attractor.cli.terminal import notice

_DEADLINE_SECONDS = 5


def hook() -> None:
    """Answer a Claude Code hook event from standard input. It always succeeds, within five seconds."""
    if os.environ.get("ATTRACTOR_INSIDE_CALL"):
        return
    deadline = threading.Timer(_DEADLINE_SECONDS, os._exit, [0])
    deadline.start()
    try:
        from attractor.tool.hook import respond

        if reply := respond(json.loads(sys.stdin.buffer.read())):
            print(reply, flush=True)
    except Exception as error:  # Any other exit code would show as an error, or block the prompt.
        notice(f"attractor hook: {error}")
    finally:
        deadline.cancel()
