"""Putting the two hooks into Claude Code's settings, taking them out, and the folders that they leave alone."""

import json
import re
import shlex
from pathlib import Path
from typing import Any

from attractor.errors import AttractorError
from attractor.files.writing import write_text
from attractor.sources.sessions import claude_folder
from attractor.store.store import Store

_EVENTS = ("UserPromptSubmit", "SessionEnd")
_OURS = re.compile(r"""(?:.*[/\\])?['"]?attractor(?:\.exe)?['"]? hook""", re.IGNORECASE)


def set_hooks(program: Path | None) -> Path:
    """With a program they are put in, in place of any that were there. Without, they are taken out."""
    path = (claude_folder() / "settings.json").resolve()  # A link, as from a folder of dotfiles, stays a link.
    try:
        settings = json.loads(path.read_bytes().strip() or b"{}") if path.exists() else {}
        before, hooks = json.dumps(settings), settings.setdefault("hooks", {})
        for event in _EVENTS:
            groups = [kept for group in hooks.get(event, []) if (kept := _without_ours(group))]
            if program:
                groups.append({"hooks": [{"type": "command", "command": f"{shlex.quote(str(program))} hook"}]})
            hooks[event] = groups
            if not groups:
                del hooks[event]
    except (ValueError, AttributeError, TypeError, RecursionError) as error:
        raise AttractorError(f"{path} is not valid settings in JSON ({error}), and was left as it is.") from None
    if not hooks:
        del settings["hooks"]
    if json.dumps(settings) != before:
        write_text(path, json.dumps(settings, indent=2, ensure_ascii=False) + "\n")
    return path


def _without_ours(group: dict[str, Any]) -> dict[str, Any] | None:
    held = group.get("hooks", [])
    others = [hook for hook in held if not _OURS.fullmatch(str(hook.get("command", "")).strip())]
    return group if len(others) == len(held) else group | {"hooks": others} if others else None


def _list_file(store: Store) -> Path:
    return store.path.with_suffix(".excluded.txt")


def excluded(store: Store) -> list[Path]:
    file = _list_file(store)
    lines = file.read_text(encoding="utf-8-sig").splitlines() if file.exists() else []
    return [Path(line.strip()).expanduser() for line in lines if line.strip()]


def is_excluded(store: Store, folder: str | None) -> bool:
    return bool(folder) and any(Path(folder or "").resolve().is_relative_to(each.resolve()) for each in excluded(store))


def set_excluded(store: Store, folder: Path, *, wanted: bool) -> list[Path]:
    folder, held = folder.expanduser().resolve(), excluded(store)
    others = [each for each in held if each.resolve() != folder]
    if wanted and not folder.is_dir():
        raise AttractorError(f"{folder} is not a folder.")
    if not wanted and others == held:
        raise AttractorError(f"{folder} is not on the list of folders that are left out.")
    store.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_text(_list_file(store), "".join(f"{each}\n" for each in [*others, *[folder] * wanted]))
    return excluded(store)
