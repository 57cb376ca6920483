"""Books, and copies of users' workbooks, replayed in Univer. Also that the replay can fail."""
import openpyxl
import xlsxwriter

import workbooks
from playing import Game, ReplayTest
from support.program import SAMPLES, run
from univer import Formula


def half_played_game():
    """`solve` fills the sample's puzzle, but it is played in a grid to the right."""
    game = Game(SAMPLES / "half-played.xlsx", "Sheet1")
    game.answers = {(sheet, row, column + 10): value for (sheet, row, column), value in game.answers.items()}
    return game


class GridTest(ReplayTest):
    def play(self, path, game=None):
        with self.open(path) as replay:
            sheet = replay.stored.sheetnames[0]
            game = game or Game(path, sheet)
            self.agree("as it opens")
            self.agree("muddled", game.muddled())
            self.agree("solved", game.solved())
            self.assert_done(sheet)
            self.agree("full but wrong", {**game.full_but_wrong(), **game.givens_spoilt()})
            self.assertTrue(replay.fills_seen)

    def test_books(self):
        for puzzle in workbooks.PUZZLES:
            with self.subTest(puzzle):
                self.play(workbooks.book(puzzle))

    def test_checked_copies(self):
        self.play(workbooks.copy("check"), half_played_game())
        for kind in workbooks.DRAWN:
            with self.subTest(kind):
                self.play(workbooks.drawn_copy(kind))

    def test_hinted_and_solved_copies(self):
        game = half_played_game()
        for command in "hint", "solve":
            with self.subTest(command), self.open(workbooks.copy(command)):
                self.agree("as it opens")
                self.agree("astray", game.astray())
                self.agree("solved", game.solved())

    def test_a_key_and_a_gradebook_have_nothing_to_calculate(self):
        week, marks = workbooks.week(), self.folder / "marks.xlsx"
        run("mark", week / "pupils", "--key", week / "key.xlsx", "-o", marks, status=(0, 1))
        for sheet in *openpyxl.load_workbook(week / "key.xlsx"), *openpyxl.load_workbook(marks):
            self.assertEqual([cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"], [])
            self.assertFalse(sheet.conditional_formatting)


class FailingTest(ReplayTest):
    def test_an_entry_that_only_one_program_gets(self):
        path = workbooks.book("classic")
        game = Game(path, "Puzzles")
        with self.open(path) as replay:
            self.agree("solved", game.answers)
            one, other, *_ = game.answers
            last = list(game.answers)[-1]
            replay.edit_univer({one: game.answers[other], last: 77})
            self.assertEqual({what for what, *_ in replay.differences()}, {"value", "fill", "ink", "validation"})
            with self.assertRaisesRegex(AssertionError, "Done! Congratulations"):
                self.agree("spoilt")

    def test_a_formula_on_which_the_programs_do_differ(self):
        """LibreOffice has no truth values but 1 and 0. The stored result would hide that."""
        path = self.folder / "truth.xlsx"
        with xlsxwriter.Workbook(path) as book:
            sheet = book.add_worksheet()
            sheet.write_formula("A1", '=IF(ISNUMBER(1=1),"number","truth")', None, "truth")
            sheet.conditional_format("A1", {"type": "formula", "criteria": "=ISNUMBER(1=1)",
                                            "format": book.add_format({"bg_color": "#ff0000"})})
        with self.open(path) as replay:
            self.assertEqual(replay.differences(), [("value", "Sheet1!A1", "number", "truth"),
                                                    ("fill", "Sheet1!A1", "ff0000", None)])
            replay.edit_univer({("Sheet1", 1, 1): Formula("=1/0")})
            self.assertIn(("value", "Sheet1!A1", "number", None), replay.differences())
