"""Another process's peak memory, on Linux.

`ru_maxrss` will not do, since a child's starts at the peak of the process that started it.
"""

import re
import time
from pathlib import Path


def peak_mb_so_far(process):
    """None once it has ended."""
    found = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{process.pid}/status").read_text())
    return found and int(found[1]) // 1024


def peak_mb_by_its_end(process):
    peak = None
    while (latest := peak_mb_so_far(process)) is not None:
        peak = latest
        time.sleep(0.005)
    return peak
