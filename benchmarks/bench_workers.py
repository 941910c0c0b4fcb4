"""A study on Ray workers against one process, and a large one against a small one."""

import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil

from bench_speed import HERE, INSTANT, REMOTE
from support.studies import history, program, scores, write_config, write_yaml

CORES = 2
CONNECTIONS = 64
# A person has 4 choices and 2 open questions, asked 7 times in each of 3 arms, and a memory of 5 conversations.
STUDY = {"arms": ["none", "full", "oracle"], "replicates": 7, "sample": {"unrelated": 2}, "connections": CONNECTIONS}


def peaks(study):
    """Waits for the study. Returns the peak memory in MB of its own process, and of the largest one under it."""
    driver, worker = 0, 0
    while study.poll() is None:
        with suppress(psutil.Error, OSError, IndexError):
            for process in (psutil.Process(study.pid), *psutil.Process(study.pid).children(recursive=True)):
                peak = int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
                driver, worker = (peak, worker) if process.pid == study.pid else (driver, max(worker, peak))
        time.sleep(0.5)
    assert study.returncode == 0
    return driver, worker


def workers():
    env = os.environ | {"PYTHONPATH": str(HERE.parent / "tests")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*INSTANT, "serve"], env=env, **pipes) as api:
        env |= {"ANTHROPIC_BASE_URL": api.stdout.readline().strip(), "ANTHROPIC_API_KEY": "stand-in"}
        rates, times = [], []
        for people, flags in ((80, ()), (80, ("--workers", "2")), (800, ("--workers", "2"))):
            for number in range(people):
                write_yaml(f"data/p{number}.yaml", history(number, questions=4))
            out, config = f"out{len(rates)}", write_config(REMOTE, REMOTE, **STUDY)
            start, used = time.perf_counter(), sum(psutil.Process(api.pid).cpu_times()[:2])
            command = [program(), "study", config, "--out", out, *flags]
            driver, worker = peaks(subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL))
            seconds, used = time.perf_counter() - start, sum(psutil.Process(api.pid).cpu_times()[:2]) - used
            print(file=api.stdin, flush=True)
            calls = float(api.stdout.readline().split()[0])
            # Beside one process, the stand-in has a core to itself. Beside two workers, it takes its time from theirs.
            rates.append(calls / (seconds - used / CORES if flags else seconds))
            times.append(seconds)
            yield (
                f"{' '.join(flags) or 'one process'}: {len(scores(out)):,} answers, {calls:,.0f} calls, "
                f"{seconds:.0f} s, the stand-in {used:.0f} s of CPU, {rates[-1]:.1f} calls a second net; "
                f"the driver {driver:.0f} MB, the largest worker {worker:.0f} MB"
            )
            if len(rates) == 2:
                yield f"two workers make {rates[1] / rates[0]:.2f} times the calls a second"
        yield f"ten times the answers take {times[2] / times[1]:.1f} times as long"
