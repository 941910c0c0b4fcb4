"""Runs a command, and prints its seconds and its peak memory in MB.

This is a process of its own because Linux starts a child's peak memory at its parent's, and `run.py` grows large.
"""

import resource
import subprocess
import sys
import time

if __name__ == "__main__":
    start = time.perf_counter()
    subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
    print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
