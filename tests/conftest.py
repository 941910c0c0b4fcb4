import json
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from support import scripted
from support.anthropic import StandIn
from support.openai import chat_stand_in
from support.tool import CLAUDE, seed

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Downloads are shared between tests. Everything else lives in a temporary home.
os.environ.setdefault("HF_HOME", str(Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "huggingface"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC", "ATTRACTOR", "CLAUDE", "INSPECT", "OPENAI", "RAY_", "XDG_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    # No test may reach an installed `claude`, and with it someone's login.
    folders = os.environ["PATH"].split(os.pathsep)
    monkeypatch.setenv("PATH", os.pathsep.join(folder for folder in folders if not Path(folder, "claude").exists()))
    monkeypatch.setenv("COLUMNS", "80")
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def models():
    """The scripted models, by name, and a log of their calls."""
    scripted.MODELS.reset()
    return scripted.MODELS


@pytest.fixture
def seeded(models, monkeypatch):
    """A seeded store, with scripted models as the defaults."""
    for stage in ("SUMMARY", "UPDATE"):
        monkeypatch.setenv(f"ATTRACTOR_{stage}_MODEL", "scripted/builder")
    seed()


@pytest.fixture
def anthropic(monkeypatch):
    with StandIn() as server:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", "stand-in")
        yield server


@pytest.fixture(params=["anthropic", "openai"])
def provider(request, monkeypatch):
    """A stand-in for each of the two protocols. `model` names a model on it."""
    with StandIn() if request.param == "anthropic" else chat_stand_in() as server:
        monkeypatch.setenv(f"{request.param.upper()}_BASE_URL", server.url)
        monkeypatch.setenv(f"{request.param.upper()}_API_KEY", "stand-in")
        server.model = "anthropic/claude-haiku-4-5" if request.param == "anthropic" else "openai/gpt-4o-mini"
        yield server


@pytest.fixture
def claude(anthropic, monkeypatch, home):
    """The real Claude Code on the PATH, with a clean environment and an invented login, pointed at the stand-in."""
    if not CLAUDE.exists():
        pytest.skip("Run `make claude` to install Claude Code.")
    for name in set(os.environ) - {"HOME", "HF_HOME", "COLUMNS", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY"}:
        if not name.startswith("PYTEST"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PATH", f"{CLAUDE.parent}:/usr/bin:/bin")
    login = {"accessToken": "subscription", "expiresAt": 4_000_000_000_000, "scopes": ["user:inference"]}
    (home / ".claude").mkdir()
    (home / ".claude/.credentials.json").write_text(json.dumps({"claudeAiOauth": login}))
    monkeypatch.setenv("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1")
    return anthropic


@pytest.fixture
def figures():
    """Asks for a study's figures to be drawn."""


@pytest.fixture(autouse=True)
def no_figures(request, monkeypatch):
    """Drawing takes longer than the rest of a small study, so only the tests that look at figures pay for it."""
    if "figures" not in request.fixturenames:
        monkeypatch.setattr("attractor.analysis.report.files._pictures", lambda found: [])
