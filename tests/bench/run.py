"""run.py [GROUP...]: runs benchmarks, and exits 1 if one misses its target.

A group is a file bench_GROUP.py here with a function run(report, folder): a measure.Report and an empty folder.
"""
import importlib
import sys
import tempfile
from pathlib import Path

from measure import Report


def main(wanted):
    groups = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    if unknown := set(wanted) - set(groups):
        return f"No benchmark is called {' or '.join(sorted(unknown))}. Choose from: {', '.join(groups)}."
    missed = False
    for group in wanted or groups:
        report = Report(group)
        with tempfile.TemporaryDirectory() as folder:
            importlib.import_module(f"bench_{group}").run(report, Path(folder))
        print(report, flush=True)
        missed |= report.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
