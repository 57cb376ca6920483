"""Every command, and its Undo, on the program's own workbooks and on other people's."""
import unittest

from calc import choose
from scene import AddinTest, draw
from support.program import ROOT, SHARED, needs_shared, records, run

OTHERS = SHARED / "workbooks"


class OurWorkbooks(AddinTest):
    def made(self, *words):
        path = self.folder / f"{len(list(self.folder.iterdir()))}.xlsx"
        run(*words, "--seed", 1, "-o", path)
        return path

    def play(self, window):
        """From a fresh board to a solved one, and back."""
        start, cursor = window.content(), window.view.Selection
        self.assertIn("Not started", window.run("check"))
        self.assertIn("Look at", window.run("hint"))
        self.assertIn("filled in", self.assert_one_change(window, "solve"))
        window.view.select(cursor)
        self.assertIn("Solved", window.run("check"))
        self.assert_one_change(window, "restart", "Restart")
        self.assertNotIn("printed answer", window.questions[0])
        self.assert_content(window, start)

    def test_a_book(self):
        path = self.made("generate", "--count", 4, "--per-page", 4)
        grids = records("locate", path)
        puzzle, answer = grids[3], grids[-1]
        window = self.open(path)
        window.click(puzzle["range"], puzzle["sheet"])
        self.play(window)
        self.assertIn(puzzle["range"], window.run("check"))
        window.click(answer["range"], answer["sheet"])
        self.assert_no_change(window, "restart", "Cancel")
        self.assertIn("printed answer", window.questions[0])
        self.assert_one_change(window, "mask", choose("Easy", then="Mask"))

    def test_books_of_symbols_and_of_protected_cages(self):
        for words in ("--size", 6, "--symbols", "letters"), ("--kind", "killer", "--size", 6):
            with self.subTest(words):
                self.play(self.open(self.made("generate", "--level", "easy", *words)))

    def test_play_sheets(self):
        for kind, size in ("sudoku", 4), ("calcudoku", 4):
            with self.subTest(kind):
                path = self.made("generate", "--kind", kind, "--size", size, "--level", "easy", "--layout", "play")
                window = self.open(path)
                window.click("A1", records("check", path)[0]["sheet"])
                window.document.calculateAll()
                self.play(window)

    def test_templates(self):
        for name in "endless", "doppelblock":
            with self.subTest(name):
                window = self.open(self.made("template", name))
                board = window.document.NamedRanges.getByName("Board").ReferredCells
                # A whole template is too slow to save at every step.
                window.content = lambda: str(board.FormulaArray)
                self.play(window)
        for command in "mask", "new":
            self.assertIn("is protected", window.run(command))

    def test_a_templates_later_board_is_solved_alone(self):
        window = self.open(self.made("template", "mini"))
        first, second = [sheet for sheet in window.document.Sheets if sheet.isProtected()][:2]
        window.click("A1", second.Name)
        self.assertRegex(window.run("solve"), r"filled in\. Undo takes them back\.$")
        self.assertIn("Done", second.NamedRanges.getByName("Status").ReferredCells.getCellByPosition(0, 0).String)
        window.click("A1", first.Name)
        self.assertIn("Not started", window.run("check"))

    def test_restart_clears_a_board_that_holds_another_game(self):
        window = self.open(self.made("template", "puzzler"))
        game, board, fresh = (window.document.NamedRanges.getByName(name).ReferredCells
                              for name in ("Game", "Board", "Fresh"))
        window.run("solve")
        game.getCellByPosition(0, 0).Value = 77
        self.assertNotEqual(board.DataArray, fresh.DataArray)
        window.run("restart", "Restart")
        self.assertEqual(board.DataArray, fresh.DataArray)

    def test_a_saved_game_of_the_first_format(self):
        path = ROOT / "tests/format-1/play.xlsx"
        window = self.open(path)
        window.click("A1", records("check", path)[0]["sheet"])
        window.document.calculateAll()
        self.play(window)


@needs_shared
class OtherWorkbooks(AddinTest):
    def test_a_puzzle_is_solved_masked_and_restarted(self):
        for name, sheet, place in (("single-puzzle.xlsx", "Sheet1", "A1:I9"),
                                   ("beside-look-alikes.xlsx", "Folha1", "B2:J10"),
                                   ("formula-blanks.xlsx", "Puzzles", "K1:S9"),
                                   ("puzzles-and-solutions.xlsx", "backup", "A1:I9")):
            with self.subTest(name):
                window = self.open(OTHERS / name)
                window.click(place, sheet)
                self.assertIn(f"Check of {place} Not started", window.run("check"))
                self.assertIn("Look at", window.run("hint"))
                self.assert_one_change(window, "solve")
                self.assert_one_change(window, "mask", choose("Easy", then="Mask"))
                window.history.undo()
                self.assert_one_change(window, "restart", "Restart")
                self.assertIn("Not started", window.run("check"))

    def test_a_solver_of_formulas_keeps_them_unless_the_user_agrees(self):
        window = self.open(OTHERS / "formula-solver.xlsx")
        window.click("A1")
        self.assertIn("Which grid", window.run("solve"))
        window.click("A11")
        self.assertIn("diagonal", window.run("solve"))
        window.run("reading", choose("Diagonal Sudoku", then="Check"))
        self.assertIn("Restart leaves alone", self.assert_no_change(window, "restart"))
        self.assert_no_change(window, "solve", "Cancel")
        self.assertIn("formulas", window.questions[0])
        self.assert_one_change(window, "solve", "Solve")

    def test_an_unfinished_puzzle_is_not_solved(self):
        window = self.open(OTHERS / "three-rows-typed.xlsx")
        self.assertIn("exactly one solution", self.assert_no_change(window, "solve"))

    def test_a_new_puzzle_takes_the_place_of_an_empty_frame(self):
        window = self.open(OTHERS / "screen-mock-up.xlsx")
        self.assertIn("No puzzle", window.run("check"))
        window.click("E1")
        self.assert_one_change(window, "new", draw(), "Draw")
        self.assertIn("Not started", window.run("check"))


if __name__ == "__main__":
    unittest.main()
