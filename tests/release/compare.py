"""compare.py OLD NEW [WORD]: runs commands.txt with two builds of the program, and lists every difference.

Standard output, exit statuses and workbook parts are compared as bytes, and PDFs pixel for pixel. WORD picks the
commands that hold it. With KEEP set to a folder, what the two builds wrote is left there.
"""
import contextlib
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
INPUTS = {"samples": ROOT / "samples", "cases": ROOT / "tests/cases", "format-1": ROOT / "tests/format-1"}
MARKERS = re.compile(rb'<definedName name="sheetdoku\.[^>]*>[^<]*</definedName>')


def run(program, command, folder):
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "bin").mkdir(parents=True)
    (folder / "bin/sheetdoku").symlink_to(program)
    for name, target in INPUTS.items():
        (folder / name).symlink_to(target)
    done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, stdin=subprocess.DEVNULL,
                          capture_output=True, env={**os.environ, "PATH": f"{folder / 'bin'}:{os.environ['PATH']}"})
    (folder / "standard output").write_bytes(done.stdout)
    (folder / "exit status").write_text(str(done.returncode))
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and not path.is_symlink()}


def pixels(path):
    return hashlib.sha256(subprocess.run(["pdftoppm", "-r", "150", path], capture_output=True, check=True).stdout)


def parts(path):
    with zipfile.ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}


def without_markers(part):
    return MARKERS.sub(b"", part or b"").replace(b"<definedNames></definedNames>", b"")


def differences(old, new):
    """Yields what differs between two files, and whether that is only the defined names that are markers."""
    if old.read_bytes() == new.read_bytes():
        return
    if old.suffix == ".xlsx":
        before, after = parts(old), parts(new)
        for name in sorted(before.keys() | after.keys()):
            if before.get(name) != after.get(name):
                yield f" {name}", without_markers(before.get(name)) == without_markers(after.get(name))
    elif old.suffix != ".pdf" or pixels(old).digest() != pixels(new).digest():
        yield "", False


def compare(old, new, command, folder):
    before, after = run(old, command, folder / "old"), run(new, command, folder / "new")
    found = [(f"{name} is written by one build alone", False) for name in sorted(before ^ after)]
    for name in sorted(before & after):
        found += [(f"{name}{part}", is_markers)
                  for part, is_markers in differences(folder / "old" / name, folder / "new" / name)]
    return found


def main(old, new, word=""):
    lines = enumerate((HERE / "commands.txt").read_text(encoding="utf-8").splitlines(), 1)
    commands = {number: line for number, line in lines if line and not line.startswith("#") and word in line}
    kept = os.environ.get("KEEP")
    with contextlib.nullcontext(kept) if kept else tempfile.TemporaryDirectory() as top, ThreadPoolExecutor(2) as pool:
        results = list(pool.map(lambda number: compare(Path(old).resolve(), Path(new).resolve(), commands[number],
                                                       Path(top).resolve() / str(number)), commands))
    differing = 0
    for (number, command), found in zip(commands.items(), results):
        if names := [name for name, is_markers in found if not is_markers]:
            print(f"line {number}: {command}\n    differs in: {', '.join(names)}")
            differing += 1
    marked = sum(bool(found) for found in results) - differing
    print(f"{len(commands)} commands: {len(commands) - marked - differing} equal, {marked} equal but for their "
          f"markers, {differing} different.")
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (3, 4) else __doc__)
