"""Symbols that are long, or that a spreadsheet would take for values, in books and on play sheets."""
import re

import openpyxl
from openpyxl.worksheet.cell_range import CellRange

from play_sheet import DONE, BoardTest, flat, let_in
from player import RED
from support import office
from support.program import lines, records, run

THAI = [f"กขคงจฉ{letter}" for letter in "ชซฌญฎฏฐฑฒณดต"]
LONGEST = [f"กขคงจฉ{number:02}" for number in range(16)]
LIKE_VALUES = ["1/2", "01", "1e3", "TRUE", "=a", "50%", "1", "1.0", "0.5", "1000", "<&>", "-1"]
MOST_IN_VALIDATION = 255


@office.needs_office
class Symbols(BoardTest):
    def make(self, symbols, layout):
        self.flags = "--size", len(symbols), "--level", "beginner", "--seed", 1
        path = self.folder / "symbols.xlsx"
        paper = ["--paper", "legal"] if layout == "book" else []
        run("generate", *self.flags, f"--symbols={','.join(symbols)}", "--layout", layout, *paper, "-o", path,
            "--force")
        return path

    def each(self, *sets, layouts=("book", "play")):
        for symbols in sets:
            for layout in layouts:
                with self.subTest(symbols=symbols, layout=layout):
                    path = self.make(symbols, layout)
                    grid = records("check", path)[0]
                    self.check(path, symbols, grid, layout)

    def check(self, path, symbols, grid, layout):
        self.assert_sound(path)
        self.assert_stored_values_are_true(path)
        self.assert_within_excels_limits(path)
        self.assertEqual(lines("convert", path), lines("generate", *self.flags))
        sheet = openpyxl.load_workbook(path)[grid["sheet"]]
        squares = [cell for row in sheet[grid["range"]] for cell in row]
        self.assertEqual({cell.number_format for cell in squares}, {"@"})
        validation, = (rule for rule in sheet.data_validations.dataValidation if squares[0].coordinate in rule.sqref)
        self.assertLessEqual(len(validation.error or ""), MOST_IN_VALIDATION)
        with office.open_workbook(path) as book:
            if layout == "play":
                self.assert_symbols_are_offered(book, path, symbols, grid)
            else:
                self.assert_only_symbols_are_allowed(book, symbols, grid, validation)
            self.assert_symbols_are_texts(book, symbols, grid)
            saved = book.save(self.folder / "played.xlsx")
        self.assertEqual(records("check", saved)[0]["status"], "solved")

    def assert_symbols_are_offered(self, book, path, symbols, grid):
        """A blank has them in its list, and a given takes only its own."""
        cells, sheet = book.cells(grid["range"], grid["sheet"]), grid["sheet"]
        offered = book.range(cells[grid["puzzle"].index(".")], sheet).Validation.getFormula1()
        self.assertEqual([text.strip() for text in flat(book.values(offered, sheet))], symbols)
        given = cells[re.search(r"[^.]", grid["puzzle"]).start()]
        own = book.text(given, sheet)
        self.assertEqual(let_in(book, path, sheet, given, [*symbols, "001", "*"]), [own])

    def assert_only_symbols_are_allowed(self, book, symbols, grid, validation):
        """UNO cannot type, so a rule is worked out in a spare cell, as it would be for an empty square."""
        if validation.type == "list":
            self.assertEqual(validation.formula1.strip('"').split(","), symbols)
            return
        cells, sheet = book.cells(grid["range"], grid["sheet"]), grid["sheet"]
        blank = cells[grid["puzzle"].index(".")]
        rule = re.sub(r",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", ";", validation.formula1)
        first = next(block for block in validation.sqref if CellRange(blank) <= block).coord.split(":")[0]
        rule = rule.replace(f"({first})", f"({blank})")
        book.sheet(sheet).unprotect("")
        book.range("A1", sheet).setFormula("=" + rule)
        for text in *symbols, "001", "0.50", "*":
            book.set(blank, text, sheet)
            self.assertEqual(book.values("A1", sheet), [[text in symbols]], text)

    def assert_symbols_are_texts(self, book, symbols, grid):
        """Symbols that are equal as numbers are no repeat, and the solution is done."""
        sheet, size = grid["sheet"], len(symbols)
        solution = [symbols[int(mark, 17) - 1] for mark in lines("solve", "-", stdin=grid["puzzle"])[0]]
        blank = grid["puzzle"].index(".")
        repeated = list(solution)
        repeated[blank] = solution[blank ^ 1]
        for position, is_done in (repeated, False), (solution, True):
            book.set_values(grid["range"], [position[at:at + size] for at in range(0, size * size, size)], sheet)
            book.recalculate()
            self.assertEqual(RED in book.fills(grid["range"], sheet).values(), not is_done)
            texts = [value for row in book.values("A1:R24", sheet) for value in row]
            self.assertEqual(DONE in texts, is_done)

    def test_long_symbols(self):
        self.each(THAI)

    def test_the_longest_symbols_which_no_page_has_room_for(self):
        self.each(LONGEST, layouts=["play"])

    def test_symbols_like_values(self):
        self.each(LIKE_VALUES, ["4", "3", "2", "1"])
