"""Seed files: a JSON list of basins."""

import json
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from attractor.errors import AttractorError
from attractor.memory.state import Seed
from attractor.sources.limits import MB, read_limited


def split_keywords(text: str) -> list[str]:
    return [keyword.strip() for keyword in re.split(r"[,;]", text) if keyword.strip()]


def read_seeds(path: Path) -> list[Any]:
    try:
        with path.open("rb") as file:
            content = json.loads(read_limited(file, str(path), MB))
    except json.JSONDecodeError as error:
        raise AttractorError(f"{path}, line {error.lineno}: not valid JSON ({error.msg}).") from error
    except (UnicodeError, RecursionError) as error:
        raise AttractorError(f"{path} is not a list of basins in UTF-8 JSON.") from error
    basins = content.get("basins") if isinstance(content, dict) else content
    if not isinstance(basins, list):
        raise AttractorError(f'{path} should be a list: [{{"label": …, "description": …, "keywords": […]}}].')
    return [_basin(basin, path) if isinstance(basin, dict) else basin for basin in basins]


def _basin(given: dict[str, Any], path: Path) -> dict[str, Any]:
    """Other keys are ignored, as the original tool ignores them, unless they look like a slip."""
    basin = {key.strip().lower(): value for key, value in given.items() if value is not None}
    for key in basin.keys() - Seed.model_fields.keys():
        if close := get_close_matches(key, Seed.model_fields.keys() - basin.keys(), n=1, cutoff=0.75):
            raise AttractorError(f"{path}: unknown key '{key}'. Did you mean '{close[0]}'?")
    if isinstance(basin.get("keywords"), str):
        basin["keywords"] = split_keywords(basin["keywords"])
    return basin
