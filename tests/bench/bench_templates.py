"""Opening each template in LibreOffice, and making an entry, against release 1. OLD names that release's program.

The times are LibreOffice's CPU time. Each release has its turn in every round, and a ratio is the median of the
rounds', so that other work on the machine weighs on both alike.
"""
import functools
import os
import statistics
import subprocess
import time
from pathlib import Path

from support import office
from support.program import PROGRAM

TEMPLATES = "puzzler", "endless", "mini", "doppelblock"
ROUNDS = 15
IN_SIGHT = "A1:AK16"


def descendants(process):
    children = [int(child) for task in Path(f"/proc/{process}/task").iterdir()
                for child in (task / "children").read_text().split()]
    return children + [later for child in children for later in descendants(child)]


@functools.cache
def office_process():
    """`soffice` only launches the real program."""
    return next(process for process in descendants(os.getpid())
                if Path(f"/proc/{process}/comm").read_text().strip() == "soffice.bin")


def cost(action):
    """LibreOffice's CPU seconds for an action, and its result."""
    clock = ~office_process() << 3 | 2  # what clock_getcpuclockid() gives on Linux
    start = time.clock_gettime(clock)
    result = action()
    return time.clock_gettime(clock) - start, result


def opening(path):
    seconds, book = cost(lambda: office.open_workbook(path))
    book.close()
    return seconds


def entering(path, help_chosen):
    """The mean over a whole game. Reading all that is in sight makes LibreOffice work out what has changed."""
    with office.open_workbook(path) as book:
        book.set("Help", help_chosen)
        squares = zip(book.cells("Board"), sum(book.values("Givens"), []), sum(book.values("Solution"), []))
        entries = [(book.range(cell).getCellByPosition(0, 0), value) for cell, given, value in squares if not given]
        in_sight = book.range(IN_SIGHT)
        in_sight.getDataArray()

        def play():
            for cell, value in entries:
                (cell.setString if isinstance(value, str) else cell.setValue)(value)
                in_sight.getDataArray()
        seconds, _ = cost(play)
        if "Done" not in book.text("Status"):
            raise RuntimeError(f"{path.name} was not recalculated")
        return seconds / len(entries)


ACTIONS = {"opening": (opening, ROUNDS, 2000),
           "an entry, help off": (functools.partial(entering, help_chosen="Off"), ROUNDS // 3, 100),
           "an entry, all help on": (functools.partial(entering, help_chosen="Wrong entries"), ROUNDS // 3, 100)}


def compare(report, name, paths):
    """`paths` has this release's file, and then release 1's if there is one."""
    for label, (action, rounds, most_milliseconds) in ACTIONS.items():
        times = [[action(path) for path in paths] for _ in range(rounds)]
        report.target(f"{name}: {label}, ms", 1000 * statistics.median(new for new, *_ in times),
                      at_most=most_milliseconds)
        if len(paths) > 1:
            report.target(f"{name}: {label}, against release 1, ratio",
                          statistics.median(new / old for new, old in times), at_most=1.25)


def run(report, folder):
    programs = [PROGRAM, *filter(None, [os.environ.get("OLD")])]
    if len(programs) == 1:
        print("Without OLD=PROGRAM there is no comparison with release 1.")
    for name in TEMPLATES:
        paths = [folder / f"{name}-{number}.xlsx" for number in range(len(programs))]
        for program, path in zip(programs, paths):
            subprocess.run([program, "template", name, "-o", path], check=True, capture_output=True)
            office.open_workbook(path).close()  # the first opening also loads LibreOffice's own libraries
        compare(report, name, paths)
        report.target(f"{name}: KB", paths[0].stat().st_size / 1000, at_most=300)
