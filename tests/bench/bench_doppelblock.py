"""Generating Doppelblock at the level medium, on one thread."""
from measure import measure
from support.program import PROGRAM


def seconds_each(report, size, count):
    usage = measure(PROGRAM, "generate", "--kind", "doppelblock", "--level", "medium", "--size", size,
                    "--count", count, "--seed", 1, "--jobs", 1, runs=1)
    return report.add(f"{count:,} of {size}x{size}", usage).cpu / count


def run(report, folder):
    report.target("7x7 a second", 1 / seconds_each(report, 7, 2000), at_least=500)
    seconds_each(report, 8, 300)
    report.target("seconds for a 9x9", seconds_each(report, 9, 100), at_most=0.1)
    report.target("seconds for a 10x10", seconds_each(report, 10, 20), at_most=2)
