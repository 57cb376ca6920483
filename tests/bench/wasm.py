"""The WebAssembly build against the native one on one thread. Exits 1 if a job misses its target.

A job runs as it does in the page: in an instance that is already loaded, with its files in memory. Its first run there
also pays for compiling the code that it uses and for reading the fonts. The target is for the best of the later runs.
"""
import gzip
import os
import sys
import tempfile
from pathlib import Path

from measure import Report, Usage, measure
from ports.instance import Job, run_in_one_instance
from ports.parity import copy_fonts
from support.program import PROGRAM, lines, run

RUNS = 4
MOST_GZIPPED_MB = 1.9


def prepare(folder):
    run("generate", "--seed", 1, "--level", "hard", "--count", 2000,
        "-o", folder / "2000.txt", "-o", folder / "2000.xlsx")
    (folder / "500.txt").write_text("\n".join(lines("convert", folder / "2000.txt")[:500]))
    run("shuffle", folder / "2000.txt", "--seed", 1, "--count", 50, "-o", folder / "100000.txt")
    (folder / "names.txt").write_text("".join(f"Pupil {number}\n" for number in range(30)))
    run("class", folder / "names.txt", "--seed", 1, "--count", 3, "-o", folder / "week")
    run("solve", *(folder / "week/pupils").iterdir(), "-o", folder / "returned")


def jobs(folder):
    """Each with its label, and the most times native's time that it may take."""
    one_thread = {"jobs": 1}

    def writing(name):
        return {"output": str(folder / name), "force": True}

    return [
        ("generate 500 hard", 3, Job("generate", {"seed": 1, "level": "hard", "count": 500, **one_thread})),
        ("generate 1,000 medium", 3, Job("generate", {"seed": 1, "level": "medium", "count": 1000, **one_thread})),
        ("generate 100 medium 6x6", 3, Job("generate", {"seed": 1, "size": 6, "count": 100, **one_thread})),
        ("generate 20 with 20 givens", 3, Job("generate", {"seed": 1, "clues": 20, "count": 20, **one_thread})),
        ("solve 100,000", 3, Job("solve", one_thread, [folder / "100000.txt"])),
        ("grade 2,000", 7, Job("grade", one_thread, [folder / "2000.txt"])),
        (".xlsx book of 2,000", 3, Job("convert", one_thread | writing("book.xlsx"), [folder / "2000.txt"])),
        ("check a book of 2,000", 3, Job("check", one_thread, [folder / "2000.xlsx"])),
        ("PDF book of 500", 3, Job("convert", one_thread | writing("book.pdf"), [folder / "500.txt"])),
        ("class of 30", 3, Job("class", {"seed": 1, "count": 3, **one_thread, **writing("again")},
                               [folder / "names.txt"])),
        ("mark 30", 3, Job("mark", {"key": folder / "week/key.xlsx", **writing("marks.xlsx")},
                           sorted((folder / "returned").iterdir()))),
    ]


def usage(outcome):
    """The instance's memory stands for the peak. Its CPU time holds that of the compiler's threads."""
    if outcome["status"] != 0:
        raise RuntimeError(outcome["messages"])
    return Usage(outcome["cpu"], outcome["wall"], outcome["memory"] / 1e6)


def main(folder, word=""):
    os.environ["FONTCONFIG_FILE"] = str(copy_fonts(folder))
    prepare(folder)
    report = Report("wasm")
    for label, most, job in jobs(folder):
        if word in label:
            native = report.add(f"{label}, native", measure(PROGRAM, *job.words()))
            first, *later = map(usage, run_in_one_instance([job] * RUNS, folder / "fonts"))
            report.add("  wasm, first run", first, against=native)
            best = report.add("  wasm, later", min(later), against=native)
            report.target(f"{label}: times native", best.cpu / native.cpu, at_most=most)
    module = Path(os.environ["SHEETDOKU_WASM"]).with_suffix(".wasm")
    report.target("the module with gzip, MB", len(gzip.compress(module.read_bytes())) / 1e6, at_most=MOST_GZIPPED_MB)
    print(report)
    return int(report.missed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as top:
        sys.exit(main(Path(top), *sys.argv[1:]))
