"""A book, a class and its marking, and ten times each."""
from measure import measure
from support.classroom import filled
from support.program import PROGRAM


def book(folder, times):
    return measure(PROGRAM, "generate", "--level", f"easy:{80 * times},medium:{80 * times},hard:{40 * times}",
                   "--title", "Volume 2", "--paper", "6x9in", "--large-print", "--seed", 1, "--force",
                   "-o", folder / "book.pdf", "-o", folder / "book.xlsx", runs=2)


def hand_out(folder, times):
    roster = folder / "names.txt"
    roster.write_text("".join(f"Pupil {number}\n" for number in range(30 * times)))
    return measure(PROGRAM, "class", roster, "--size", 6, "--count", 3, "--seed", 1, "--force",
                   "-o", folder / f"week{times}", runs=2)


def mark(folder, times):
    """Filling in files is slow, so one in ten is solved; the search for the board is the same for all."""
    week = folder / f"week{times}"
    for number in range(0, 30 * times, 10):
        filled(week, f"Pupil {number}").save(week / "pupils" / f"Pupil {number}.xlsx")
    return measure(PROGRAM, "mark", week / "pupils", "--key", week / "key.xlsx", "--force",
                   "-o", folder / "marks.xlsx", runs=2)


def run(report, folder):
    for label, job, seconds in ("a book of 200", book, 2), ("a class of 30", hand_out, 2), ("marking 30", mark, 1):
        once = report.add(label, job(folder, 1))
        tenfold = report.add("  ten times that", job(folder, 10), against=once)
        report.target(f"{label}: CPU seconds", once.cpu, at_most=seconds)
        report.target(f"{label}: ten times as much, ratio", tenfold.cpu / once.cpu, at_most=12)
