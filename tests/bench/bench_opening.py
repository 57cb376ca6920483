"""LibreOffice opening books of 1,000 puzzles with live rules, each against its --plain twin."""
import contextlib
import math
import os
import statistics
import time
from pathlib import Path

from measure import Usage
from support import office
from support.program import run as sheetdoku

TICKS = os.sysconf("SC_CLK_TCK")
TURNS = 5
BOOKS = [(), *(("--symbols", name) for name in ("letters", "shapes", "colours", "animals")),
         *(("--kind", kind) for kind in ("diagonal", "jigsaw", "killer", "samurai", "calcudoku", "futoshiki",
                                         "doppelblock"))]


def office_seconds():
    """The CPU time so far of LibreOffice, which is all that runs below this process."""
    def below(process):
        for listing in Path("/proc", str(process), "task").glob("*/children"):
            with contextlib.suppress(FileNotFoundError, ProcessLookupError):  # a thread may end meanwhile
                for child in listing.read_text().split():
                    yield child
                    yield from below(child)
    return sum(int(ticks) for process in below(os.getpid())
               for ticks in Path("/proc", process, "stat").read_text().rsplit(")")[-1].split()[11:13]) / TICKS


def opening(*paths):
    """The middle one of some turns for each, after a turn that starts LibreOffice. Memory is not measured."""
    def usage(path):
        cpu, wall = office_seconds(), time.perf_counter()
        with office.open_workbook(path):
            return Usage(office_seconds() - cpu, time.perf_counter() - wall, math.nan)
    turns = [[usage(path) for path in paths] for _ in range(1 + TURNS)]
    return map(statistics.median_low, zip(*turns[1:]))


def run(report, folder):
    for flags in BOOKS:
        name = flags[-1] if flags else "numbers"
        plain_book, live_book = folder / f"{name}-plain.xlsx", folder / f"{name}.xlsx"
        words = ("generate", "--level", "beginner", "--count", 1000, "--seed", 1, *flags)
        sheetdoku(*words, "--plain", "-o", plain_book)
        sheetdoku(*words, "-o", live_book)
        plain, live = opening(plain_book, live_book)
        report.add(f"{name}, plain", plain)
        report.add(f"{name}, live", live, against=plain)
        report.target(f"time to open {name}, live against plain", live.cpu / plain.cpu, at_most=2)
