"""Solving, generating and grading, each beside its peers, in one run.

TDOKU and CRATE may each name a program that reads puzzles on standard input, counts each one's solutions up to its
argument in a single search, and prints `puzzle:count` lines. OLD may name a build of release 1. The puzzle sets come
from the shared folder.
"""
import math
import os
import shutil
import subprocess

from measure import Usage, measure
from support.program import PROGRAM, SHARED

SOLVERS = {name: os.environ[name] for name in ("TDOKU", "CRATE") if os.environ.get(name)}
OLD = os.environ.get("OLD")
SOLO = shutil.which("sgt-solo", path=os.environ["PATH"] + ":/usr/games")
SOLVE_SETS = "typical", "17-clues", "top1465", "hardest"
GENERATE_TARGETS = [(9, "easy", "3x3db", 30), (9, "medium", "3x3di", 30), (9, "hard", "3x3da", 30),
                    (9, "expert", "3x3de", 30), (16, "easy", "4x4db", 5), (16, "medium", "4x4di", 5)]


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


def solving(report, folder, name):
    puzzles = read_set(f"solve-{name}")
    ours = output(PROGRAM, "solve", "-", stdin="\n".join(puzzles)).split()
    sample = "\n".join(puzzles[:40]) + "\n"
    assert output("qqwing", "--solve", "--one-line", stdin=sample).split() == ours[:40], "qqwing disagrees"

    def timed(label, *command, first):
        return rate(report, f"{label} {name}",
                    lambda count: measure(*command, stdin=repeated(folder, puzzles, count), runs=2), first)

    speed = timed("solve", PROGRAM, "solve", "--jobs", 1, "-", first=len(puzzles))
    timed("  qqwing", "qqwing", "--solve", "--count-solutions", "--one-line", first=20)
    for peer, program in SOLVERS.items():
        counts = [line.split(":")[1] for line in output(program, 2, stdin="\n".join(puzzles) + "\n").splitlines()]
        assert counts == ["1"] * len(puzzles), f"{peer} disagrees"
    if rates := [timed(f"  {peer}", program, 2, first=len(puzzles)) for peer, program in SOLVERS.items()]:
        report.target(f"solve {name}, times the faster of {' and '.join(SOLVERS)}", speed / max(rates), at_least=1.5)
    else:
        report.skip(f"solve {name}, times the faster peer", "TDOKU or CRATE")


def solo_rate(report, preset):
    return rate(report, f"  sgt-solo {preset}",
                lambda count: measure(SOLO, "--generate", count, f"{preset}#1", runs=1), 200)


def generating(report, size, level, preset, target):
    words = (PROGRAM, "generate", "--size", size, "--level", level, "--seed", 1, "--jobs", 1, "--count")
    output(PROGRAM, "solve", "-", stdin=output(*words, 5))
    # The time for one puzzle varies so widely that a second's worth of a slow kind is too small a sample.
    ours = rate(report, f"generate {size} {level}", lambda count: measure(*words, count, runs=1), 300)
    report.target(f"generate {size}x{size} {level}, times sgt-solo", ours / solo_rate(report, preset), at_least=target)


def rate_over_seeds(report, label, program, words, count, seeds):
    runs = [measure(program, "generate", *words, "--count", count, "--seed", seed, "--jobs", 1, runs=1)
            for seed in range(1, seeds + 1)]
    usage = Usage(sum(run.cpu for run in runs), sum(run.wall for run in runs), max(run.memory for run in runs))
    return count * seeds / report.add(f"{label}: {count * seeds / usage.cpu:,.1f} a second", usage).cpu


def generating_small(report):
    """There are few of these, and none is made twice, so a longer list is slower. sgt-solo allows repeats."""
    short, long = (rate_over_seeds(report, f"generate 6 medium, {count} at a time", PROGRAM,
                                   ("--size", 6, "--level", "medium"), count, seeds)
                   for count, seeds in ((100, 10), (300, 2)))
    theirs = solo_rate(report, "2x3di")
    report.target("generate 6x6 medium, 100 at a time, times sgt-solo", short / theirs, at_least=30)
    report.target("generate 6x6 medium, 300 at a time, times sgt-solo", long / theirs, at_least=30)


def generating_sparse(report):
    def words(clues):
        return "--clues", clues, "--symmetry", "none"
    twenty = rate_over_seeds(report, "generate 20 givens", PROGRAM, words(20), 100, 2)
    if OLD:
        before = rate_over_seeds(report, "  release 1", OLD, words(20), 20, 1)  # with some seeds it gives up
        report.target("generate 20 givens, times release 1", twenty / before, at_least=10)
    else:
        report.skip("generate 20 givens, times release 1", "OLD")
    nineteen = rate_over_seeds(report, "generate 19 givens", PROGRAM, words(19), 20, 2)
    report.figure("generate 19 givens, a second", nineteen)


def grading(report, folder):
    puzzles = read_set("rated-random")

    def timed(label, *command):
        return rate(report, label, lambda count: measure(*command, stdin=repeated(folder, puzzles, count)), 1000)

    ours = timed("grade", PROGRAM, "grade", "--jobs", 1, "-")
    theirs = timed("  qqwing", "qqwing", "--solve", "--count-solutions", "--stats")
    report.target("grade, times qqwing", ours / theirs, at_least=2)
    two_jobs(report, "grade", "grade", repeated(folder, puzzles, round(ours)))


def two_jobs(report, label, *words):
    assert output(PROGRAM, *words, "--jobs", 1) == output(PROGRAM, *words, "--jobs", 2), "the outputs differ"
    one, two = (min(measure(PROGRAM, *words, "--jobs", jobs, runs=1).wall for _ in range(3)) for jobs in (1, 2))
    report.target(f"{label} with two jobs, times one", one / two, at_least=1.8)


def run(report, folder):
    for row in GENERATE_TARGETS:
        generating(report, *row)
    generating_small(report)
    generating_sparse(report)
    two_jobs(report, "generate", "generate", "--count", 5000, "--seed", 1)
    if not SHARED.is_dir():
        report.skip("solve and grade", "the shared folder")
        return
    for name in SOLVE_SETS:
        solving(report, folder, name)
    two_jobs(report, "solve", "solve", repeated(folder, read_set("solve-typical"), 600000))
    grading(report, folder)
