"""Opening each template in LibreOffice, and typing in it, against release 1. OLD names that release's program.

The times are LibreOffice's CPU time, in a real window and so with the drawing. Each release has its turn in every
round, and a ratio is the median of the rounds', so that other work on the machine weighs on both alike.
"""
import functools
import os
import statistics
import subprocess
import time
from pathlib import Path

import uno  # noqa: F401 (it makes the next importable)
from com.sun.star.beans import PropertyValue

from support import office
from support.program import PROGRAM
from support.window import SETTINGS, Window, _screen

TEMPLATES = "puzzler", "endless", "mini", "doppelblock"
ROUNDS = int(os.environ.get("ROUNDS", 7))
ENTRIES = 4  # in a round, with each choice of help
# With the most milliseconds for each. The first is only a part of what a player waits for, and has no target.
FIGURES = {"reading the file alone": None, "opening": 2000, "an entry, help off": 100, "an entry, all help on": 100}
MOST_AGAINST_RELEASE = 1.25


def descendants(process):
    children = [int(child) for task in Path(f"/proc/{process}/task").iterdir()
                for child in (task / "children").read_text().split()]
    return children + [later for child in children for later in descendants(child)]


def office_clock():
    """The clock of LibreOffice's CPU time, as clock_getcpuclockid() gives it on Linux. `soffice` only launches it."""
    process, = (process for process in descendants(os.getpid())
                if Path(f"/proc/{process}/comm").read_text().strip() == "soffice.bin")
    return functools.partial(time.clock_gettime, ~process << 3 | 2)


def entering(window, cpu_seconds, help_chosen, entries):
    """The mean for typing a value and Enter. Moving the cursor to the square is not counted."""
    window.book.set("Help", help_chosen)
    total = 0
    for cell, value in entries:
        square = window.range(cell)
        window.view.select(square)
        window.settle()
        start = cpu_seconds()
        subprocess.run(["xdotool", "key", value, "Return"], env={"DISPLAY": window.display}, check=True)
        window.wait(lambda: square.String == value, f"{value} in {cell}")
        window.settle()
        total += cpu_seconds() - start
    return total / len(entries)


def one_round(path, display, context):
    """The seconds for each of FIGURES."""
    cpu_seconds = office_clock()
    desktop = office.service(context, "frame.Desktop")
    start = cpu_seconds()
    unseen = desktop.loadComponentFromURL(path.as_uri(), "_blank", 0, (PropertyValue("Hidden", 0, True, 0),))
    reading = cpu_seconds() - start
    unseen.close(True)

    start = cpu_seconds()
    window = Window(path, display, context)
    opening = cpu_seconds() - start
    with window.book:
        squares = zip(window.book.cells("Board"), window.values("Givens"), window.values("Solution"))
        entries = [(cell, f"{value:.0f}") for cell, given, value in squares if not given and value != "#"]
        return (reading, opening, entering(window, cpu_seconds, "Off", entries[:ENTRIES]),
                entering(window, cpu_seconds, "Wrong entries", entries[ENTRIES:2 * ENTRIES]))


def compare(report, name, paths):
    """`paths` has this release's file, and then release 1's if there is one."""
    with _screen() as display, office.running(display, SETTINGS) as context:
        one_round(paths[0], display, context)  # the first also loads LibreOffice's own libraries
        rounds = [[one_round(path, display, context) for path in paths] for _ in range(ROUNDS)]
    for index, (label, most) in enumerate(FIGURES.items()):
        times = [[figures[index] for figures in turns] for turns in rounds]
        found = [(f"{name}: {label}, ms", 1000 * statistics.median(new for new, *_ in times), most)]
        if len(paths) > 1:
            found.append((f"{name}: {label}, against release 1, ratio",
                          statistics.median(new / old for new, old in times), MOST_AGAINST_RELEASE))
        for text, value, bound in found:
            if most:
                report.target(text, value, at_most=bound)
            else:
                report.figure(text, value)
    report.target(f"{name}: KB", paths[0].stat().st_size / 1000, at_most=300)


def run(report, folder):
    programs = [PROGRAM, *filter(None, [os.environ.get("OLD")])]
    if len(programs) == 1:
        print("Without OLD=PROGRAM there is no comparison with release 1.")
    for name in TEMPLATES:
        paths = [folder / f"{name}-{number}.xlsx" for number in range(len(programs))]
        for program, path in zip(programs, paths):
            subprocess.run([program, "template", name, "-o", path], check=True, capture_output=True)
        compare(report, name, paths)
