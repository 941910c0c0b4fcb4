"""The libraries that report to their makers by default never get to."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from attractor.models.embedded.weights import runs_openvino, weights


def run_beside(code, **fake_packages):
    """The fakes come first on the path, so that no real event can leave even if the test fails."""
    for name, source in fake_packages.items():
        Path("fakes", name).mkdir(parents=True, exist_ok=True)
        Path("fakes", name, "__init__.py").write_text(source)
    hidden = ("CI", "ORT_DISABLE_TELEMETRY")
    env = {name: value for name, value in os.environ.items() if name not in hidden} | {"PYTHONPATH": "fakes"}
    return subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)


@pytest.mark.skipif(not runs_openvino(), reason="OpenVINO is not used on this machine.")
def test_openvino_never_reaches_its_telemetry_or_the_network_and_writes_no_setting(home):
    spy = "print('TELEMETRY'); raise ImportError"
    assert "TELEMETRY" in run_beside("import openvino", openvino_telemetry=spy).stdout
    code = (
        "import asyncio, importlib.util, pathlib, sys\n"
        "sys.addaudithook(lambda event, _: event in ('socket.connect', 'socket.getaddrinfo') and print(event))\n"
        "from attractor.models.embedded.batching import BatchingEngine, Prompt, Sampling\n"
        f"engine = BatchingEngine(pathlib.Path({str(weights('smollm2-135m').path)!r}))\n"
        "print(asyncio.run(engine.complete(Prompt([5, 6], 0), Sampling(2, 0))).written_tokens)\n"
        "engine.close()\n"
        "print(bool(importlib.util.find_spec('openvino_telemetry')))\n"
    )
    done = run_beside(code, openvino_telemetry=spy)
    assert done.stdout.split() == ["2", "True"] and not list(home.iterdir()), done.stderr


def test_onnx_runtime_starts_with_its_telemetry_off():
    spy = "import os; print(os.environ.get('ORT_DISABLE_TELEMETRY')); raise SystemExit"
    assert run_beside("from attractor.text.embeddings import embed; embed('Tea')", onnxruntime=spy).stdout == "1\n"
