"""Solving, generating and grading, each beside its peers, in one run.

TDOKU may name a program that reads puzzles on standard input, counts each one's solutions up to its argument in a
single search, and prints `puzzle:count` lines. The puzzle sets come from the shared folder.
"""
import math
import os
import shutil
import subprocess

from measure import measure
from support.program import PROGRAM, SHARED

TDOKU = os.environ.get("TDOKU")
SOLO = shutil.which("sgt-solo", path=os.environ["PATH"] + ":/usr/games")
SOLVE_TARGETS = {"typical": 1.3, "17-clues": 1.3, "top1465": 1.0, "hardest": 1.0}
GENERATE_TARGETS = [(9, "easy", "3x3db", 10), (9, "medium", "3x3di", 10), (9, "hard", "3x3da", 10),
                    (9, "expert", "3x3de", 10), (6, "medium", "2x3di", 10), (16, "easy", "4x4db", 5),
                    (16, "medium", "4x4di", 5)]


def output(*command, stdin=""):
    return subprocess.run(list(map(str, command)), input=stdin, capture_output=True, text=True, check=True).stdout


def rate(report, label, attempt, count):
    """Raises the count until `attempt(count)` lasts a second, and returns items per second of CPU time."""
    while (usage := attempt(count)).cpu < 1:
        count = math.ceil(count * min(10, 1.3 / max(usage.cpu, 0.01)))
    report.add(f"{label}: {count / usage.cpu:,.0f} a second", usage)
    return count / usage.cpu


def repeated(folder, puzzles, count):
    path = folder / "puzzles.txt"
    path.write_text("".join(puzzles[i % len(puzzles)] + "\n" for i in range(count)))
    return path


def read_set(name):
    return [line.split()[0] for line in (SHARED / "data" / f"{name}.txt").read_text().splitlines()]


def solving(report, folder, name, target):
    puzzles = read_set(f"solve-{name}")
    ours = output(PROGRAM, "solve", "-", stdin="\n".join(puzzles)).split()
    sample = "\n".join(puzzles[:40]) + "\n"
    assert output("qqwing", "--solve", "--one-line", stdin=sample).split() == ours[:40], "qqwing disagrees"

    def timed(label, *command, first):
        return rate(report, f"{label} {name}",
                    lambda count: measure(*command, stdin=repeated(folder, puzzles, count), runs=2), first)

    speed = timed("solve", PROGRAM, "solve", "--jobs", 1, "-", first=len(puzzles))
    timed("  qqwing", "qqwing", "--solve", "--count-solutions", "--one-line", first=20)
    if TDOKU:
        counts = [line.split(":")[1] for line in output(TDOKU, 2, stdin="\n".join(puzzles) + "\n").splitlines()]
        assert counts == ["1"] * len(puzzles), "tdoku disagrees"
        report.target(f"solve {name}, times tdoku", speed / timed("  tdoku", TDOKU, 2, first=len(puzzles)),
                      at_least=target)


def generating(report, size, level, preset, target):
    words = (PROGRAM, "generate", "--size", size, "--level", level, "--seed", 1, "--jobs", 1, "--count")
    output(PROGRAM, "solve", "-", stdin=output(*words, 5))
    # The time for one puzzle varies so widely that a second's worth of a slow kind is too small a sample.
    ours = rate(report, f"generate {size} {level}", lambda count: measure(*words, count, runs=1), 300)
    theirs = rate(report, f"  sgt-solo {preset}", lambda count: measure(SOLO, "--generate", count, preset, runs=1), 100)
    report.target(f"generate {size}x{size} {level}, times sgt-solo", ours / theirs, at_least=target)


def two_jobs(report, label, *words):
    assert output(PROGRAM, *words, "--jobs", 1) == output(PROGRAM, *words, "--jobs", 2), "the outputs differ"
    one, two = (min(measure(PROGRAM, *words, "--jobs", jobs, runs=1).wall for _ in range(3)) for jobs in (1, 2))
    report.target(f"{label} with two jobs, times one", one / two, at_least=1.8)


def run(report, folder):
    for row in GENERATE_TARGETS:
        generating(report, *row)
    two_jobs(report, "generate", "generate", "--count", 2000, "--seed", 1)
    if not SHARED.is_dir():
        return
    for name, target in SOLVE_TARGETS.items():
        solving(report, folder, name, target)
    two_jobs(report, "solve", "solve", repeated(folder, read_set("solve-typical"), 600000))
    rated = read_set("rated-random")
    speed = rate(report, "grade", lambda count: measure(PROGRAM, "grade", "--jobs", 1, repeated(folder, rated, count)),
                 len(rated))
    report.target("grade, puzzles a second", speed, at_least=5000)
    two_jobs(report, "grade", "grade", repeated(folder, rated, round(speed)))
