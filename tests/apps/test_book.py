"""A book in LibreOffice: played on screen, and saved again."""
import re

import openpyxl

from player import RED, Player, PlayTest, changed
from support import office
from support.program import lines, records, run

SIZES = (4, 6, 8, 9, 12, 16)


def below(place):
    column, row = re.fullmatch(r"([A-Z]+)\d+:[A-Z]+(\d+)", place).groups()
    return f"{column}{int(row) + 1}"


@office.needs_office
class BookTest(PlayTest):
    def make(self, *flags):
        path = self.folder / "book.xlsx"
        run("generate", "--level", "easy", "--seed", 1, *flags, "-o", path, "--force")
        return path, [grid for grid in records("locate", path) if grid["role"] == "puzzle"]

    def assert_playable(self, flags, numbers):
        path, grids = self.make(*flags)
        self.assert_sound(path)
        with office.open_workbook(path) as book:
            for number in numbers:
                with self.subTest(flags=flags, puzzle=number):
                    player = Player(book, grids[number - 1], below(grids[number - 1]["range"]))
                    self.assert_repeats_turn_red(player)
                    self.assert_only_the_solution_is_done(player)

    def test_grids_in_both_columns_and_on_later_pages(self):
        self.assert_playable(["--count", 9, "--per-page", 4, "--no-answers"], [1, 8, 9])

    def test_other_sizes(self):
        for size in 4, 6, 8, 12, 16:
            self.assert_playable(["--size", size, "--count", 4, "--per-page", 4 if size < 16 else 2, "--no-answers"],
                                 [4])

    def test_tall_boxes(self):
        self.assert_playable(["--size", 6, "--box", "3x2", "--count", 3, "--no-answers"], [3])

    def test_a_repeat_colours_no_other_grid(self):
        path, grids = self.make("--count", 8, "--per-page", 6)
        with office.open_workbook(path) as book:
            self.assertEqual(book.fills("A1:Z60"), {})
            player = Player(book, grids[3], below(grids[3]["range"]))
            position = changed(player.givens, dict.fromkeys(player.blanks, 5))
            player.play(position)
            self.assertEqual(book.fills("A1:Z60"), {player.cells[square]: RED for square in player.conflicts(position)})

    def test_validation_guards_every_square_and_no_label(self):
        """UNO cannot type, so the rule is worked out in a spare cell, as it would be for the square."""
        path, grids = self.make("--size", 6, "--count", 6, "--per-page", 4, "--no-answers")
        validations = openpyxl.load_workbook(path).active.data_validations.dataValidation
        with office.open_workbook(path) as book:
            def accepts(cell, value):
                for validation in (validation for validation in validations if cell in validation.sqref):
                    book.set(cell, value)
                    rule = validation.formula1.replace(str(validation.sqref).split(":")[0], cell)
                    book.range("A1").setFormula("=" + rule.replace(",", ";"))
                    return book.values("A1") == [[1]]
                return True
            for grid in grids:
                cells = book.cells(grid["range"])
                for cell in cells[0], cells[-1]:
                    self.assertEqual([value for value in (-1, 0, 1, 2.5, 6, 7, "x") if accepts(cell, value)], [1, 6])
                label = re.sub(r"\d+", lambda row: str(int(row[0]) - 1), cells[0])
                self.assertTrue(accepts(label, "Monday") and accepts(below(grid["range"]), "Well done"))

    def test_a_long_book_has_one_dropdown_for_each_column_of_grids(self):
        for count, expected in ((100, 100), (101, 2)):
            path, grids = self.make("--size", 4, "--symbols", "letters", "--count", count,
                                    "--per-page", 4, "--no-answers")
            validations = openpyxl.load_workbook(path).active.data_validations.dataValidation
            self.assertEqual([validation.formula1 for validation in validations], ['"A,B,C,D"'] * expected)
            for corner in (corner for grid in grids for corner in grid["range"].split(":")):
                self.assertTrue(any(corner in validation.sqref for validation in validations), corner)

    def test_a_long_sheet_opens_whole(self):
        path, grids = self.make("--count", 600)
        self.assertEqual(len(grids), 600)
        with office.open_workbook(path) as book:
            player = Player(book, grids[-1], below(grids[-1]["range"]))
            position = changed(player.givens, dict.fromkeys(player.blanks, 5))
            player.play(position)
            self.assertEqual(book.fills(grids[-1]["range"]),
                             {player.cells[square]: RED for square in player.conflicts(position)})

    def test_stored_results_are_true(self):
        self.assert_stored_results_are_true(self.make("--count", 3)[0])

    def test_a_plain_book_has_nothing_live(self):
        path, grids = self.make("--plain")
        with office.open_workbook(path) as book:
            Player(book, grids[0], None).play([5] * 81)
            self.assertEqual((book.formulas(), book.fills(grids[0]["range"])), ({}, {}))

    def test_a_book_reads_back_also_after_libreoffice_saves_it(self):
        for flags in [["--size", size] for size in SIZES] + [["--size", 6, "--box", "3x2"]]:
            with self.subTest(flags=flags):
                puzzles = lines("generate", "--level", "easy", "--seed", 2, "--count", 7, *flags)
                path = self.folder / "book.xlsx"
                run("convert", "-", "-o", path, "--force", stdin="\n".join(puzzles))
                self.assertEqual(lines("convert", path), puzzles)
                self.assertEqual(lines("convert", office.convert(path, self.folder / "saved.xlsx")), puzzles)

    def test_a_book_stays_playable_after_libreoffice_saves_it(self):
        path, grids = self.make("--count", 4, "--no-answers")
        with office.open_workbook(office.convert(path, self.folder / "saved.xlsx")) as book:
            player = Player(book, grids[3], below(grids[3]["range"]))
            self.assert_repeats_turn_red(player)
            self.assert_only_the_solution_is_done(player)
