"""Check, Hint, Solve, Mask and Restart on grids that a user typed."""
import subprocess
import unittest

from calc import Calc, choose, fields_in, parts, press, properties, shared_calc, wait_until
from scene import PUZZLE, AddinTest, draw, line_of, rows_of
from support.program import ROOT, lines, records, run

BOLD = 150
(SOLUTION,) = lines("solve", "-", stdin=PUZZLE)


class Commands(AddinTest):
    def typed(self, line=PUZZLE):
        window = self.open()
        window.cells("B2:J10").DataArray = rows_of(line)
        window.click("D4")
        return window

    def test_the_menu_and_the_toolbar_are_in_calc_alone(self):
        addons = shared_calc().settings("/org.openoffice.Office.Addons/AddonUI")
        menu = addons.OfficeMenuBar.getByName("org.sheetdoku.calc")
        toolbar = addons.OfficeToolBar.getByName("org.sheetdoku.calc")
        buttons = [toolbar.getByName(name) for name in sorted(toolbar.ElementNames)]
        self.assertEqual([button.Title for button in buttons if button.Title],
                         ["New Puzzle", "Check", "Hint", "Solve", "Mask", "Restart"])
        self.assertEqual({item.Context for item in [menu, *buttons]}, {"com.sun.star.sheet.SpreadsheetDocument"})
        self.assertIn("Sudoku", [part.AccessibleName for part in parts(self.open().view.Frame.ContainerWindow)])

    def test_check_marks_the_faults_and_its_message_goes_with_the_next_change(self):
        window = self.open(ROOT / "samples/half-played.xlsx")
        window.run("check")
        self.assertFalse(window.document.isModified())
        for place in "C3", "M3", "Z30":
            window.click(place)
            self.assertIn("Check of L2:T10 21 of 51 filled; N6 is wrong", self.assert_no_change(window, "check"))
            self.assertEqual(window.marked(), {"N6"})
        self.assertIn("mistake to mend first", window.run("hint"))
        window.cells("N6").Value = 8
        wait_until(lambda: not window.bar())

    def test_a_hint_tells_more_each_time(self):
        window = self.typed()
        (step,) = records("hint", "-", stdin=PUZZLE)
        self.assertIn("Look at", self.assert_no_change(window, "hint"))
        self.assertEqual(len(window.marked()), len(step["look_at"]))
        where = window.bar()
        press(window.view.Frame.ContainerWindow, "Explain")
        wait_until(lambda: window.bar() not in ("", where))
        window.run("hint")
        (square,) = window.marked()
        self.assertRegex(window.bar(), rf"{square}\b.*\b{step['place']['value']}|{step['place']['value']}\b.*{square}")

    def test_an_entry_grid_is_solved_and_restarted_and_its_puzzle_left_alone(self):
        window = self.open(ROOT / "samples/half-played.xlsx")
        window.cells("T7").String = "1 2"
        self.assert_no_change(window, "solve", "Cancel")
        self.assertRegex(window.questions[0], r"(?s)typed in N6\..*pencil marks in T7")
        self.assert_no_change(window, "restart", "Cancel")
        self.assert_one_change(window, "solve", "Solve")
        self.assertEqual(line_of(window.cells("L2:T10")), SOLUTION)
        self.assertIn("solved already", self.assert_no_change(window, "solve"))
        self.assert_one_change(window, "restart", "Restart")
        self.assertEqual((line_of(window.cells("B2:J10")), line_of(window.cells("L2:T10"))), (PUZZLE, PUZZLE))

    def test_an_entry_grid_on_another_sheet_is_gone_to(self):
        window = self.typed()
        window.document.Sheets.insertNewByName("Al's try", 1)
        window.click("C3", "Al's try")
        window.cells("C3:K11").DataArray = rows_of(SOLUTION[:9] + PUZZLE[9:])
        window.click("B2", "Sheet1")
        self.assertIn("Solve C3:K11 of “Al's try”", window.run("solve"))
        self.assertEqual(line_of(window.cells("C3:K11")), SOLUTION)

    def test_restart_removes_no_digit_that_may_be_a_given(self):
        window = self.typed()
        window.cells("B2").Value = 8
        self.assertIn("all look alike", self.assert_no_change(window, "restart"))
        for index, digit in enumerate(PUZZLE):
            if digit != ".":
                window.cells("B2:J10").getCellByPosition(index % 9, index // 9).CharWeight = BOLD
        self.assert_one_change(window, "restart", "Restart")
        self.assertRegex(window.questions[0], r"(?s)typed in B2\..*by bold")
        self.assertEqual(line_of(window.cells("B2:J10")), PUZZLE)

    def test_what_solve_wrote_can_be_told_from_plain_givens(self):
        window = self.typed()
        self.assert_one_change(window, "solve")
        window.run("restart", "Restart")
        self.assertEqual(line_of(window.cells("B2:J10")), PUZZLE)

    def test_solve_needs_one_solution(self):
        window = self.typed("5" + PUZZLE[1:])
        self.assertIn("exactly one solution", self.assert_no_change(window, "solve"))
        self.assertEqual(window.marked(), {"B2", "J2"})

    def test_mask_leaves_a_puzzle_of_the_level(self):
        self.assertIn("finished grid", self.assert_no_change(self.typed(), "mask"))
        window = self.typed(SOLUTION)
        self.assert_no_change(window, "mask", "Cancel")
        self.assert_one_change(window, "mask", choose("Medium", then="Mask"))
        puzzle = line_of(window.cells("B2:J10"))
        (grade,) = records("grade", "-", stdin=puzzle)
        self.assertEqual((grade["level"], grade["solution"]), ("medium", SOLUTION))
        window.run("solve")
        window.run("restart", "Restart")
        self.assertEqual(line_of(window.cells("B2:J10")), puzzle)

    def test_a_drawn_puzzle_is_masked_with_what_it_stores(self):
        for kind, size in ("Sudoku", 6), ("Jigsaw Sudoku", 6), ("Doppelblock", 6):
            with self.subTest(kind):
                window = self.open()
                window.run("new", draw(kind, size))
                window.run("solve")
                self.assert_one_change(window, "mask", choose("Beginner", then="Mask"))
                self.assertRegex(window.run("check"), r"Not started, .*; the puzzle has one solution\.$")
                self.assertIn(f"{kind} · Beginner", window.cells("A1:B1").DataArray[0])

    def test_mask_gives_a_books_label_the_new_level(self):
        path = self.folder / "book.xlsx"
        run("generate", "--count", 2, "--level", "easy", "--seed", 1, "--no-answers", "-o", path)
        window = self.open(path)
        window.click(records("locate", path)[1]["range"])
        window.run("solve")
        self.assert_one_change(window, "mask", choose("Hard", then="Mask"))
        labels = [text for row in window.cells("A1:Z30").DataArray for text in row if " · " in str(text)]
        self.assertEqual(labels, ["Puzzle 1 · Easy", "Puzzle 2 · Hard"])

    def test_the_cursor_picks_among_grids(self):
        window = self.open()
        self.assertIn("No puzzle was found on this sheet. Sudoku ▸ New Puzzle", window.run("check"))
        first, second = lines("generate", "--count", 2, "--seed", 1)
        window.cells("B2:J10").DataArray, window.cells("N2:V10").DataArray = rows_of(first), rows_of(second)
        for place, said in ("C3", "Check of B2:J10"), ("V10", "Check of N2:V10"), ("L20", "B2:J10 and N2:V10"):
            window.click(place)
            self.assertIn(said, window.run("check"))
        window.document.Sheets.insertNewByName("Other", 1)
        window.click("A1", "Other")
        self.assertIn("There is one on the sheet “Sheet1”", window.run("hint"))

    def test_a_warning_names_the_field_that_mends_it(self):
        (line,) = lines("generate", "--kind", "diagonal", "--level", "hard", "--seed", 1)
        window = self.typed(line[-81:])
        said = window.run("check")
        self.assertIn("“Kind” (Sudoku ▸ How to Read This Sheet)", said)
        self.assertNotRegex(said, "--|‹|workbook.ods")
        self.assertIn("one solution", window.run("reading", choose("Diagonal Sudoku", then="Check")))
        self.assert_one_change(window, "solve")

        def mistype(dialog):
            fields_in(dialog)[0].setText("nowhere")
            press(dialog, "Check")

        self.assertIn("“Puzzle’s cells”", window.run("reading", mistype))

    def test_a_workbook_for_reading_only_is_checked_and_not_changed(self):
        window = self.open(ROOT / "samples/half-played.xlsx", ReadOnly=True)
        self.assertIn("N6 is wrong", window.run("check"))
        for command in "new", "solve", "mask", "restart":
            self.assertIn("for reading only", window.run(command))

    def test_a_workbook_with_a_password_is_read(self):
        path = self.folder / "secret.ods"
        self.typed().document.storeToURL(path.as_uri(), properties(FilterName="calc8", Password="word"))
        self.assertIn("Not started", self.open(path, Password="word").run("check"))

    def test_locked_squares_are_not_written(self):
        window = self.typed()
        window.view.ActiveSheet.protect("")
        self.assertIn("is protected", self.assert_no_change(window, "solve"))


class OtherLibraries(AddinTest):
    def test_a_missing_library_and_an_old_one_are_told(self):
        if "libsheetdoku" in subprocess.run(["/sbin/ldconfig", "-p"], capture_output=True, text=True).stdout:
            self.skipTest("the library is installed")
        calc = Calc(libraries=self.folder)
        self.addCleanup(calc.stop)
        window = calc.open()
        window.run("check", "OK")
        self.assertRegex(window.questions[0], r"(?s)needs the program sheetdoku.*Install the sheetdoku package")
        subprocess.run(["cc", "-shared", "-x", "c", "-", "-o", self.folder / "libsheetdoku.so.1"], check=True,
                       input=b'const char *sheetdoku_version(void) { return "1.0.0"; }')
        window.run("new", "OK")
        self.assertRegex(window.questions[0], r"(?s)too old.*Install the sheetdoku package")


if __name__ == "__main__":
    unittest.main()
