"""A workbook of every sort that has formulas, each made once. Grids with cages are small, since Univer is slow."""
import functools
import tempfile
from pathlib import Path

from support.program import ROOT, SAMPLES, run

FOLDER = tempfile.TemporaryDirectory()

# The flags of `generate`, for a book and for a play workbook.
PUZZLES = {
    "classic": "",
    "six": "--size 6",
    "twelve": "--size 12",
    "diagonal": "--kind diagonal --size 6",
    "jigsaw": "--kind jigsaw --size 6",
    "killer": "--kind killer --size 6",
    "calcudoku": "--kind calcudoku --size 5",
    "futoshiki": "--kind futoshiki --size 4",
    "doppelblock": "--kind doppelblock --size 5",
    "samurai": "--kind samurai",
    "animals": "--size 4 --symbols animals",
    "colours": "--size 4 --symbols colours",
    "words": "--size 4 --symbols sun,moon,star,sky",
}
TEMPLATES = sorted((ROOT / "templates").glob("*.xlsx"))  # other tests fail while these are stale
DRAWN = {"jigsaw": 6, "killer": 4, "calcudoku": 4, "futoshiki": 4, "doppelblock": 5}  # and their sizes
COPIES = {"check": (), "hint": ("--reveal", "answer"), "solve": ()}
ROSTER = "Name,Size\nAda,4\nBen,6\n"


def fresh_path(name):
    return Path(tempfile.mkdtemp(dir=FOLDER.name), name)


@functools.cache
def generated(flags):
    path = fresh_path("generated.xlsx")
    run("generate", "--level", "easy", "--seed", 1, *flags.split(), "-o", path)
    return path


def book(puzzle):
    """Grids that stand one below another share their rules, which then have other formulas."""
    return generated(f"{PUZZLES[puzzle]} --per-page 1 --count {1 if puzzle in ('samurai', 'twelve') else 2}")


def play(puzzle):
    return generated(f"{PUZZLES[puzzle]} --layout play")


@functools.cache
def copy(command, source=SAMPLES / "half-played.xlsx"):
    path = fresh_path(f"{command}.xlsx")
    run(command, source, *COPIES[command], "-o", path, status=(0, 1))
    return path


@functools.cache
def week(*flags):
    roster = fresh_path("roster.csv")
    roster.write_text(ROSTER)
    run("class", roster, "--count", 2, "--seed", 1, "--help-level", "hints", *flags, "-o", roster.with_name("week"))
    return roster.with_name("week")


def pupils_file():
    return week() / "pupils" / "Ada.xlsx"


def class_file():
    return week("--one-file") / "class.xlsx"


def drawn_copy(kind):
    """The checked copy of a puzzle that a user drew, which has no helper cells."""
    return copy("check", generated(f"--kind {kind} --size {DRAWN[kind]} --plain --no-answers"))


def every_sort():
    return [*map(book, PUZZLES), *map(play, PUZZLES), *TEMPLATES, *map(copy, COPIES), *map(drawn_copy, DRAWN),
            pupils_file(), class_file()]
