"""Opening each template in LibreOffice, and making an entry with all the help on. These are wall-clock times."""
import statistics
import time

import openpyxl

from support import office
from support.program import run as run_program

RUNS = 5


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def opening(path):
    """The best of some runs; the first also loads LibreOffice's own libraries."""
    return min(seconds(lambda: office.open_workbook(path).close()) for _ in range(RUNS))


def entering(path):
    """The median over a whole game. Reading every visible result makes LibreOffice work out all that changed."""
    with office.open_workbook(path) as book:
        book.set("Help", "Wrong entries")
        book.recalculate()
        squares = zip(book.cells("Board"), sum(book.values("Givens"), []), sum(book.values("Solution"), []))

        def enter(cell, value):
            book.set(cell, value)
            book.values("A1:AJ12")
            book.values("Advice")
        times = [seconds(lambda: enter(cell, value)) for cell, given, value in squares if not given]
        if not book.text("Status").startswith("Done"):
            raise RuntimeError(f"{path.name} was not recalculated")
        return statistics.median(times)


def run(report, folder):
    openpyxl.Workbook().save(folder / "empty.xlsx")
    empty = opening(folder / "empty.xlsx")
    for name in "puzzler", "endless", "mini":
        path = folder / f"{name}.xlsx"
        run_program("template", name, "-o", path)
        report.target(f"{name}: seconds to open, beyond an empty workbook", opening(path) - empty, at_most=2)
        report.target(f"{name}: milliseconds for an entry", 1000 * entering(path), at_most=100)
        report.target(f"{name}: KB", path.stat().st_size / 1000, at_most=300)
