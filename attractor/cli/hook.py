"""`attractor hook`."""

import json
import os
import sys
import threading
from pathlib import Path
from typing import Annotated

import typer

from attractor.cli.terminal import notice, say
from attractor.errors import AttractorError

_DEADLINE_SECONDS = 5


def hook(
    install: Annotated[bool, typer.Option("--install", help="Add the two hooks to Claude Code's settings.")] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Take them out.")] = False,
    exclude: Annotated[Path | None, typer.Option(metavar="DIR", help="Neither read nor feed sessions there.")] = None,
    include: Annotated[Path | None, typer.Option(metavar="DIR", help="Take back an --exclude.")] = None,
) -> None:
    """Set up Claude Code's hooks. With no option, answer a hook's event from standard input, within five seconds."""
    if not (install or remove or exclude or include):
        _answer()
        return
    from attractor.store.store import Store
    from attractor.tool.hook_setup import set_excluded, set_hooks

    if install and remove:
        raise AttractorError("Give --install or --remove, and not both.")
    if install or remove:
        path = set_hooks(Path(sys.argv[0]).absolute() if install else None)
        say(f"The hooks are {'in' if install else 'out of'} {path}. Sessions that start from now on follow that.")
    for folder, wanted in ((exclude, True), (include, False)):
        if folder:
            left_out = set_excluded(Store.from_environment(), folder, wanted=wanted)
            say(f"The hooks leave out: {', '.join(map(str, left_out)) or 'no folder'}.")


def _answer() -> None:
    """It always succeeds, since any other exit code would show as an error, or block the prompt."""
    if os.environ.get("ATTRACTOR_INSIDE_CALL"):
        return
    deadline = threading.Timer(_DEADLINE_SECONDS, os._exit, [0])
    deadline.start()
    try:
        from attractor.tool.hook import respond

        if reply := respond(json.loads(sys.stdin.buffer.read())):
            print(reply, flush=True)
    except Exception as error:
        notice(f"attractor hook: {error}")
    finally:
        deadline.cancel()
