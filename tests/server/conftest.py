import pytest

from support.server import Server


@pytest.fixture
def server(anthropic, monkeypatch):
    for stage in ("SUMMARY", "UPDATE"):
        monkeypatch.setenv(f"ATTRACTOR_{stage}_MODEL", "anthropic/claude-haiku-4-5")
    running = Server().start()
    yield running
    running.kill()
    assert "Traceback" not in running.log.read_text()
