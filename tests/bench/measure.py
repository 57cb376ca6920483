"""Measures whole processes, and lays the figures out as a table."""
import os
import statistics
import subprocess
import tempfile
import time
from typing import NamedTuple


class Usage(NamedTuple):
    cpu: float  # seconds, user and system, of all threads
    wall: float  # seconds
    memory: float  # peak resident MB


def measure_once(command, stdin, status):
    """GNU time gives the peak, because a direct child's would start from this interpreter's own."""
    with (open(stdin or os.devnull, "rb") as source, tempfile.TemporaryFile() as messages,
          tempfile.NamedTemporaryFile() as peak):
        start = time.perf_counter()
        process = subprocess.Popen(["time", "--quiet", "--format=%M", "--output", peak.name, *map(str, command)],
                                   stdin=source, stdout=subprocess.DEVNULL, stderr=messages)
        _, ending, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(ending)
        if process.returncode != status:
            messages.seek(0)
            raise RuntimeError(f"{command} exits {process.returncode}:\n{messages.read().decode(errors='replace')}")
        return Usage(usage.ru_utime + usage.ru_stime, wall, int(peak.read()) * 1024 / 1e6)


def measure(*command, runs=3, repeat=1, stdin=None, status=0):
    """The best of some runs by CPU time, since other work on the machine only ever adds to it. `stdin` is a path.

    Each run is the mean of `repeat` processes: a short one can fit in a quiet moment, which would flatter it.
    """
    def mean():
        return Usage(*map(statistics.fmean, zip(*(measure_once(command, stdin, status) for _ in range(repeat)))))
    return min(mean() for _ in range(runs))


class Report:
    def __init__(self, title):
        self.rows = [(title, "CPU s", "wall s", "peak MB", "CPU ratio")]
        self.targets = []
        self.missed = False

    def add(self, label, usage, against=None):
        """Adds a row, with its CPU time as a multiple of that of `against`. Returns `usage`."""
        ratio = f"{usage.cpu / against.cpu:.2f}" if against else ""
        self.rows.append((label, f"{usage.cpu:.2f}", f"{usage.wall:.2f}", f"{usage.memory:.0f}", ratio))
        return usage

    def target(self, label, value, at_most=float("inf"), at_least=0):
        is_met = at_least <= value <= at_most
        bound = f"at least {at_least:g}" if at_least else f"at most {at_most:g}"
        self.targets.append(f"{'met' if is_met else 'MISSED':7}{label}: {value:.2f}, {bound}")
        self.missed |= not is_met

    def figure(self, label, value):
        """Among the targets, but with none."""
        self.targets.append(f"{'':7}{label}: {value:.2f}")

    def skip(self, label, missing):
        self.targets.append(f"{'':7}{label}: not measured without {missing}")

    def __str__(self):
        width = max(len(row[0]) for row in self.rows)
        table = [label.ljust(width) + "".join(figure.rjust(11) for figure in figures) for label, *figures in self.rows]
        return "\n".join([*table, "", *self.targets, ""])
