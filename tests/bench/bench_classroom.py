"""A book, a class and its marking with feedback, and ten times each. OLD names the program of release 1."""
import os

import openpyxl

from measure import Usage, measure
from support.classroom import key_rows, work_on
from support.program import PROGRAM

# For each puzzle of four pupils in turn: the squares that are right, and those that are not. 99 is all that there are.
WORK = [(99, 0), (14, 2), (8, 0), (11, 5)]
CLASSES = {"three 6x6": ("--size", 6, "--count", 3), "one 9x9": ()}


def book(folder, times):
    return measure(PROGRAM, "generate", "--level", f"easy:{80 * times},medium:{80 * times},hard:{40 * times}",
                   "--title", "Volume 2", "--paper", "6x9in", "--large-print", "--seed", 1, "--force",
                   "-o", folder / "book.pdf", "-o", folder / "book.xlsx", runs=2)


def hand_in(week, returned):
    solutions = {}
    for _, pupil, _, _, solution, *_ in key_rows(week):
        solutions.setdefault(pupil, []).append(solution)
    returned.mkdir()
    for number, (pupil, own) in enumerate(solutions.items()):
        workbook = openpyxl.load_workbook(week / "pupils" / f"{pupil}.xlsx")
        for index, solution in enumerate(own):
            work_on(workbook, index, solution, *WORK[(number + index) % len(WORK)])
        workbook.save(returned / f"{pupil}.xlsx")


def homework(program, folder, pupils, puzzles, *flags):
    """What `class` takes, and what `mark` takes for files that every pupil has worked on."""
    folder.mkdir()
    runs = 5 if pupils < 100 else 2
    roster = folder / "names.txt"
    roster.write_text("".join(f"Pupil {number}\n" for number in range(pupils)))
    setting = measure(program, "class", roster, *puzzles, "--seed", 1, "--force", "-o", folder / "week", runs=runs)
    hand_in(folder / "week", folder / "returned")
    return setting, measure(program, "mark", folder / "returned", "--key", folder / "week" / "key.xlsx", "--force",
                            "-o", folder / "marks.xlsx", *flags, runs=runs, status=1)


def add_both(report, label, setting, marking, against=None):
    report.add(f"{label}: class", setting)
    report.add("  mark", marking)
    both = Usage(setting.cpu + marking.cpu, setting.wall + marking.wall, max(setting.memory, marking.memory))
    return report.add("  together", both, against=against)


def compare(report, label, folder, puzzles):
    def with_feedback(pupils):
        return homework(PROGRAM, folder / str(pupils), pupils, puzzles, "--feedback", folder / f"feedback{pupils}")

    folder.mkdir()
    old = os.environ.get("OLD") and add_both(report, f"{label}, 30 pupils, release 1",
                                             *homework(os.environ["OLD"], folder / "old", 30, puzzles))
    setting, marking = with_feedback(30)
    once = add_both(report, f"{label}, 30 pupils with feedback", setting, marking, against=old)
    tenfold = add_both(report, f"{label}, 300 pupils with feedback", *with_feedback(300), against=once)
    report.target(f"{label}: a class of 30, CPU seconds", setting.cpu, at_most=2)
    report.target(f"{label}: marking 30, CPU seconds", marking.cpu, at_most=1)
    if old:
        report.target(f"{label}: 30 pupils against release 1, ratio", once.cpu / old.cpu, at_most=3)
    report.target(f"{label}: 300 pupils against 30, ratio", tenfold.cpu / once.cpu, at_most=12)


def run(report, folder):
    if not os.environ.get("OLD"):
        print("Without OLD=PROGRAM there is no comparison with release 1.")
    once = report.add("a book of 200", book(folder, 1))
    tenfold = report.add("  ten times that", book(folder, 10), against=once)
    report.target("a book of 200: CPU seconds", once.cpu, at_most=2)
    report.target("a book of 200: ten times as much, ratio", tenfold.cpu / once.cpu, at_most=12)
    for label, puzzles in CLASSES.items():
        compare(report, label, folder / label, puzzles)
