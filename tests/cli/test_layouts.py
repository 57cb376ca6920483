"""Random puzzles in random layouts are found again, and look-alikes are not.

SEEDS=100:400 tries other seeds, and `-k NAME` one kind of workbook.
"""
import os
from random import Random

from support.drawing import BARE, BOXED, Book, Formula, any_puzzle
from support.look_alikes import LOOK_ALIKES
from support.program import ProgramTest, records, run
from support.scenes import SCENES, full_width_puzzle

SEEDS = range(*map(int, os.environ.get("SEEDS", "0:12").split(":")))


def by_place(found):
    return {(record["file"], record["sheet"], record["range"]): record for record in found}


def differences(wanted, record):
    for field, value in wanted.items():
        got = record.get(field)
        if (sorted(got) if isinstance(got, list) else got) != value:
            yield f"has {field} {got}, not {value}"


def faults(books):
    located = by_place(records("locate", *books, status=(0, 1)))
    to_check = [path for path, book in books.items() if any(grid.checked for grid in book.grids)]
    checked = by_place(records("check", *to_check, status=(0, 1))) if to_check else {}
    for path, book in books.items():
        for grid in book.tolerated:
            located.pop((path, grid.sheet.name, grid.range), None)
        for grid in book.grids:
            place = (path, grid.sheet.name, grid.range)
            if place not in located:
                yield place, "was missed"
                continue
            for fault in (*differences(grid.located, located.pop(place)),
                          *differences(grid.checked, checked.get(place, {}))):
                yield place, fault
    for place, record in located.items():
        yield place, f"is a false find: {record['role']} {record['cells']}"


class RandomLayouts(ProgramTest):
    def try_kind(self, draw):
        books = {}
        for seed in SEEDS:
            book = Book()
            draw(Random(f"{draw.__name__} {seed}"), book)
            books[str(book.save(self.folder / f"{seed}.xlsx"))] = book
        found = sorted(f"seed {os.path.basename(path)[:-5]}: {sheet}!{cells} {fault}"
                       for (path, sheet, cells), fault in faults(books))
        self.assertFalse(bool(found), "\n" + "\n".join(found))


for kind in SCENES + LOOK_ALIKES:
    setattr(RandomLayouts, f"test_{kind.__name__}", lambda self, draw=kind: self.try_kind(draw))


class Lists(ProgramTest):
    def test_every_small_puzzle_comes_back_from_a_csv_list(self):
        """Some have their digits where a keypad has them, as 1..2.43..21.3..4 does."""
        for size, level in (4, "beginner"), (4, "easy"), (4, "medium"), (6, "easy"):
            path = self.folder / f"{size}-{level}.csv"
            made = records("generate", "--size", size, "--level", level, "--count", 1000, "--seed", 1, "-o", path)
            self.assertEqual([each["puzzle"] for each in records("convert", path)], [each["puzzle"] for each in made])
            self.assertEqual(len(made), 1000)


class Doubts(ProgramTest):
    def test_a_tie_names_both_ranges(self):
        puzzle = full_width_puzzle(Random(1))
        book = Book()
        book.sheet().paint(4, 2, puzzle.solution[:54] + (0,) * 27, puzzle.box, BARE)
        done = run("locate", book.save(self.folder / "tie.xlsx"), status=1)
        self.assertIn("--range C2:K10", done.stderr)
        self.assertIn("--range C5:K13", done.stderr)

    def test_formulas_without_results_are_not_blanks(self):
        puzzle = any_puzzle(Random(1))
        for squares in (puzzle.blanks[:2], range(81)):
            book = Book()
            drawn = book.sheet().paint(1, 1, puzzle.givens, puzzle.box, BOXED)
            for square in squares:
                drawn.sheet.put(drawn.cells[square], Formula(""))
            done = run("locate", book.save(self.folder / "uncalculated.xlsx"), status=1)
            self.assertIn("no stored result", done.stderr)
