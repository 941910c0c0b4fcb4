"""What differed in how two studies were run, by their manifests."""

import json
from typing import Any, NamedTuple

from attractor.analysis.report.stored import Manifest

# Keys of a config that are listed under another part, or that change no answer.
_NO_SETTINGS = {
    *("format", "description", "dataset", "sample", "models", "systems", "arms", "budgets", "family", "gates"),
    *("margin", "system_prompt", "connections", "retries", "timeout", "batch_seconds", "spend_limit"),
}
_OF_A_SYSTEM = ("file", "python")
PEOPLE = "the people drawn, and their data"


class Difference(NamedTuple):
    """`part` is data, prompts, models, systems, settings, scoring or code."""

    part: str
    name: str
    old: str
    new: str

    @property
    def system(self) -> str:
        """Blank unless the part is systems."""
        return self.name.partition(":")[0] if self.part == "systems" else ""


def _shown(value: Any) -> str:
    return "-" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _setup(manifest: Manifest) -> dict[tuple[str, str], Any]:
    content = manifest.model_dump(mode="json")
    config = content["config"]
    found: dict[tuple[str, str], Any] = {("data", PEOPLE): manifest.dataset.hash, ("data", "sample"): config["sample"]}
    for name, value in content.get("prompts", {}).items():
        # A prompt's folder has changed between releases.
        found["prompts", name.rpartition("/")[2]] = value
    for name, value in content.get("inputs", {}).items():
        found["systems" if name in _OF_A_SYSTEM else "prompts" if "prompt" in name else "data", name] = value
    for role, name in manifest.roles.items():
        fingerprint = manifest.models.get(role, {}).get("fingerprint") or config["models"].get(role)
        found["models", role] = name
        found["models", f"{role}'s weights and settings"] = fingerprint
    for name in {*config.get("systems", {}), *content.get("systems", {})}:
        found["systems", f"{name}: its code and settings"] = content.get("systems", {}).get(name)
        for key, value in config.get("systems", {}).get(name, {}).items():
            found["systems", f"{name}: {key}"] = value
    found |= {("settings", key): value for key, value in config.items() if key not in _NO_SETTINGS}
    found["scoring", "leak scorer"] = content.get("leak_scorer")
    found["scoring", "judge"] = manifest.roles.get("judge") if all(row["passed"] for row in manifest.judge) else None
    found["code", "Attractor"] = content.get("code")
    found |= {("code", name): value for name, value in content.get("versions", {}).items()}
    return found


def setup_differences(old: Manifest, new: Manifest) -> list[Difference]:
    before, after = _setup(old), _setup(new)
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    return [Difference(*key, _shown(before.get(key)), _shown(after.get(key))) for key in sorted(changed)]
