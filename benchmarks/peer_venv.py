"""A venv of the benchmarks' own, for PyTorch and the other engines, none of which the product installs."""

import json
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE.parent / ".venv" / "peers"
PACKAGES = ("torch==2.13.0", "transformers==5.27.1", "ctranslate2==4.9.5", "openvino-genai==2026.4.1.0")


def run_peer(engine, job):
    """Runs `peers.py` on a job, and returns its result and its peak memory in MB."""
    if not (VENV / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
        subprocess.run([VENV / "bin" / "pip", "install", "--quiet", *PACKAGES], check=True)
        subprocess.run([VENV / "bin" / "pip", "uninstall", "--quiet", "--yes", "openvino-telemetry"], check=True)
        (VENV / "installed").touch()
    Path("job.json").write_text(json.dumps(job))
    command = [sys.executable, HERE / "meter.py", VENV / "bin" / "python", HERE / "peers.py", engine]
    peak = float(subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()[1])
    return json.loads(Path("result.json").read_text()), peak
