"""Making one puzzle for each technique of each kind at its usual size, on one thread."""
import re
import statistics

from measure import measure
from support.program import PROGRAM, run as sheetdoku

KINDS = "sudoku", "diagonal", "jigsaw", "samurai", "killer", "calcudoku", "futoshiki", "doppelblock"


def techniques_of(kind):
    """A name that the kind lacks is refused with those that it has."""
    refusal = sheetdoku("generate", "--kind", kind, "--technique", "none", status=2).stderr
    return re.split(r", | or ", refusal.rpartition(": ")[2].rstrip(".\n"))


def run(report, folder):
    for kind in KINDS:
        usages = {name: measure(PROGRAM, "generate", "--kind", kind, "--technique", name, "--seed", 1, "--jobs", 1,
                                runs=1) for name in techniques_of(kind)}
        slowest = max(usages, key=usages.get)
        report.add(f"{kind}, the middle of {len(usages)}", statistics.median_high(usages.values()))
        report.add(f"  the slowest, {slowest}", usages[slowest])
