"""Plays the pupils of a class."""
import re
import shutil
import zipfile

import openpyxl

from support.book_text import pages_of
from support.program import ProgramTest, records, run


def key_rows(week):
    """(code, pupil, level, puzzle, solution) for each puzzle that was handed out."""
    book = openpyxl.load_workbook(week / "key.xlsx", read_only=True)
    tables = [list(sheet.values)[1:] for sheet in book]
    book.close()
    # The sheet's name is in the class's language.
    return next(rows for rows in tables if rows and re.fullmatch(r"\w+-\d+", str(rows[0][0])))


def entries(line):
    """What a pupil would type for each square of a line."""
    return [None if mark == "." else "X" if mark == "#" else int(mark) for mark in line.split(":")[-1]]


def board_cells(book, index=0):
    """The cells of an openpyxl workbook's board that take a square's value, row by row."""
    name = book.defined_names.get("Board", index) or book.defined_names.get("Board")
    rows = book.worksheets[index][name.attr_text.split("!")[1].replace("$", "")]
    cells = [cell for row in rows for cell in row if not cell.protection.locked]
    return [cell for cell in cells if cell.border.left.style] if len(cells) == 21 * 21 else cells


def filled(week, pupil):
    """The pupil's workbook in openpyxl, with every puzzle solved."""
    book = openpyxl.load_workbook(week / "pupils" / f"{pupil}.xlsx")
    for index, row in enumerate(row for row in key_rows(week) if row[1] == pupil):
        for cell, value in zip(board_cells(book, index), entries(row[4]), strict=True):
            cell.value = value
    return book


def work_on(book, index, solution, right, wrong=0):
    """Fills a board's first blanks from a key's solution, and the next ones wrongly. Returns those wrong squares."""
    values = [mark if mark != "#" else "X" for mark in solution.split(":")[-1]]
    values = [mark if mark == "X" else int(mark, 17) for mark in values]
    cells = board_cells(book, index)
    blanks = [square for square, cell in enumerate(cells) if cell.value is None][:right + wrong]
    for place, square in enumerate(blanks):
        cells[square].value = values[square] if place < right else 2 if values[square] == 1 else 1
    return blanks[right:]


def values_only(book):
    """What is left when the cells are pasted into a new workbook: no styles, names or formulas."""
    bare = openpyxl.Workbook()
    for row in book.active.values:
        bare.active.append([None if str(value).startswith("=") else value for value in row])
    return bare


def without_names(book):
    book.defined_names.definedName.clear()
    return book


def with_lines_inserted(book):
    for at in 7, 1:
        book.active.insert_rows(at)
    for at in 4, 1:
        book.active.insert_cols(at)
    return book


def package_text(path):
    with zipfile.ZipFile(path) as package:
        return "".join(package.read(name).decode() for name in package.namelist())


def fill_in(book, index, row, mistakes):
    """Plays the puzzle of a key's row, whose digits go up to 4 at least."""
    cells = zip(board_cells(book, index), row[3].split(":")[-1], entries(row[4]), strict=True)
    for place, (cell, value) in enumerate((cell, value) for cell, given, value in cells if given == "."):
        cell.value = value % 4 + 1 if place < mistakes else value


class ClassTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.week, self.returned = self.folder / "week", self.folder / "returned"
        self.returned.mkdir()

    def hand_out(self, roster, *flags, size=6, seed=1, status=0):
        """`roster` is a path, or the text of a plain list."""
        shutil.rmtree(self.week, ignore_errors=True)
        path = self.file("names.txt", roster) if isinstance(roster, str) else roster
        return run("class", path, "--size", size, "--seed", seed, "-o", self.week, *flags, status=status)

    def mark(self, *flags, status):
        return run("mark", self.returned, "--key", self.week / "key.xlsx", *flags, status=status)

    def marks(self, status=(0, 1)):
        return records("mark", self.returned, "--key", self.week / "key.xlsx", status=status)


ALL_PAGES = "all-print-one-sided.pdf"


def feedback_of(path):
    """The text of each page of a feedback PDF, on one line."""
    return [" ".join(page.split()) for page in pages_of(path)]


def rights_on(page):
    """How many squares a feedback page says are right, for each puzzle that has any."""
    return [int(count) for count in re.findall(r"You got (?:all )?(\d+) squares? right", page)]
