"""Measures the figures of `docs/benchmarks.md`, each beside its baseline. `make bench` runs it."""

import os
import platform
import sys
from contextlib import chdir
from tempfile import TemporaryDirectory

import bench_engine
import bench_funnel
import bench_leaks
import bench_notes
import bench_page
import bench_reader
import bench_repeat
import bench_selection
import bench_speed
import bench_workers

BENCHMARKS = {
    "selection": bench_selection.selection,
    "ablation": bench_selection.ablation,
    "capture": bench_notes.capture,
    "revisions": bench_notes.revisions,
    "funnel": bench_funnel.funnel,
    "repeat": bench_repeat.repeat,
    "leaks": bench_leaks.leaks,
    "judge": bench_leaks.judge,
    "harness": bench_speed.harness,
    "logs": bench_speed.logs,
    "conversations": bench_speed.conversations,
    "throughput": bench_speed.throughput,
    "workers": bench_workers.workers,
    "reuse": bench_speed.reuse,
    "startup": bench_speed.startup,
    "page": bench_page.page,
    "wording": bench_reader.wording,
    "conversion": bench_reader.conversion,
    "builders": bench_reader.builders,
    "engine": bench_engine.engine,
    "study": bench_engine.study,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"No benchmark '{min(unknown)}'. There are: {', '.join(BENCHMARKS)}.")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"\n{name}")
        with TemporaryDirectory() as scratch, chdir(scratch):
            for line in BENCHMARKS[name]():
                print(f"  {line}", flush=True)
