"""New Puzzle draws a grid that plays by itself, and that the other commands understand."""
import re
import unittest
import zipfile

from calc import WAITING, choose, chosen_in, items_of, lists_in, press, properties, wait_until
from scene import AddinTest, draw, line_of
from support.program import records, run

DONE = "Done! Congratulations"


def drawn(window):
    (name,) = window.view.ActiveSheet.NamedRanges.ElementNames
    return window.view.ActiveSheet.NamedRanges.getByName(name).ReferredCells


def says_done(window):
    return any(DONE in row for row in drawn(window).DataArray)


class NewPuzzle(AddinTest):
    def fills(self, window):
        """The colours on screen, which an export to HTML has."""
        page = self.folder / "shown.html"
        window.document.storeToURL(page.as_uri(), properties(FilterName="HTML (StarCalc)"))
        return re.findall(r'bgcolor="(#(?!FFFFFF)\w+)"', page.read_text())

    def test_every_kind_is_drawn_solved_and_restarted(self):
        for shape in filter(lambda shape: shape["usual"], records("kinds")):
            with self.subTest(shape["kind"]):
                window = self.open()
                window.click("D7")
                self.assert_one_change(window, "new", draw(shape["title"], shape["size"]))
                start = window.content()
                self.assertEqual(drawn(window).getCellByPosition(0, 0).AbsoluteName, "$Sheet1.$D$7")
                self.assertRegex(window.run("check"), r"Not started, .*; the puzzle has one solution\.$")
                self.assertFalse(says_done(window))
                self.assertIn("filled in", window.run("solve"))
                self.assertTrue(says_done(window))
                window.run("restart", "Restart")
                self.assert_content(window, start)

    def test_a_repeat_is_coloured_also_among_a_workbooks_own_rules(self):
        template = self.folder / "mini.xlsx"
        run("template", "mini", "-o", template)
        plain, crowded = self.open(), self.open(template)
        crowded.document.Sheets.insertNewByName("Mine", 0)
        colours = []
        for window, sheet in (plain, "Sheet1"), (crowded, "Mine"):
            window.click("C3", sheet)
            window.run("new", draw("Sudoku", 4))
            before = self.fills(window)
            window.cells("C4:F7").DataArray = ((1, 1, "", ""),) + (("",) * 4,) * 3
            after = self.fills(window)
            self.assertEqual(len(after), len(before) + 2)
            colours.append(after[:2])
        self.assertEqual(colours[0], colours[1])

    def test_the_dialog_offers_what_can_be_made_and_remembers(self):
        window = self.open()
        window.run("new", draw("Futoshiki", 4, "Medium"))

        def look(dialog):
            self.assertEqual(chosen_in(dialog), ["Futoshiki", "4 × 4", "Medium"])
            choose("Doppelblock", "4 × 4", then=None)(dialog)
            self.assertEqual(items_of(lists_in(dialog)[2]), ["Beginner", "Easy"])
            self.assertEqual(chosen_in(dialog)[2], "Easy")
            press(dialog, "Cancel")

        self.assert_no_change(window, "new", look)

    def test_it_asks_before_it_covers_cells_or_resizes_their_lines(self):
        window = self.open()
        window.cells("E5").String = "mine"
        window.cells("C3:D4").CellBackColor = 0x00FF00
        window.cells("J9:M9").merge(True)
        window.click("C3")
        self.assert_no_change(window, "new", draw(), "Cancel")
        self.assertIn("needs C3:K13, and will replace", window.questions[1])
        self.assert_one_change(window, "new", draw(), "Draw")
        window.click("P3")
        self.assert_no_change(window, "new", draw("Killer Sudoku"), "Cancel")
        self.assertIn("will change in size", window.questions[1])

    def test_a_second_puzzle_stands_beside_the_first_or_takes_its_place(self):
        window = self.open()
        window.click("B2")
        window.run("new", draw("Killer Sudoku", 6))
        self.assertEqual([window.cells(cell).Validation.ErrorTitle == "Not a square" for cell in ("D5", "D6")],
                         [False, True])
        self.assert_one_change(window, "new", draw(), "Draw")
        self.assertIn("will replace the one in B2:", window.questions[1])
        self.assertEqual(drawn(window).AbsoluteName, "$Sheet1.$B$2:$J$12")
        self.assertEqual(window.cells("A13:Z60").queryContentCells(31).Count, 0)
        self.assertEqual(window.cells("N20").Columns.Width, window.cells("AZ99").Columns.Width)
        self.assertTrue(window.cells("N20").Rows.OptimalHeight)
        window.click("L2")
        window.run("new", draw())
        self.assertNotEqual(line_of(window.cells("B3:J11")), line_of(window.cells("L3:T11")))
        self.assertIn("Check of L3:T11", window.run("check"))

    def test_it_refuses_a_place_that_cannot_take_it(self):
        window = self.open()
        window.click("B1048570")
        self.assertIn("edge of the sheet", self.assert_no_change(window, "new", draw()))
        window.cells("A5").Rows.IsVisible = False
        window.click("B2")
        self.assertIn("hidden", self.assert_no_change(window, "new", draw()))
        window.cells("A22:C22").ArrayFormula = "={1;2;3}"
        window.click("B20")
        self.assertIn("array formula", self.assert_no_change(window, "new", draw(), "Draw"))
        window.view.ActiveSheet.protect("")
        self.assertIn("“Sheet1” is protected", self.assert_no_change(window, "new"))

    def test_a_slow_puzzle_can_be_cancelled(self):
        def is_cancelled():
            """By luck, even this puzzle may be there before Cancel is."""
            window = self.open()
            finished = window.start("new")
            draw("Doppelblock", 10, "Expert")(wait_until(window.question))
            while not finished.wait(0.05):
                if (dialog := window.calc.dialog()) and dialog.Title == WAITING:
                    dialog.endExecute()
            return not window.history.AllUndoActionTitles and window.run("check")

        said = next(filter(None, (is_cancelled() for _ in range(20))))
        self.assertIn("No puzzle was found", said)

    def test_a_saved_puzzle_has_no_macro_and_is_read_by_the_program(self):
        window = self.open()
        window.run("new", draw("Jigsaw Sudoku", 6))
        for name, writer in ("saved.ods", "calc8"), ("saved.xlsx", "Calc MS Excel 2007 XML"):
            path = self.folder / name
            window.document.storeToURL(path.as_uri(), properties(FilterName=writer))
            with zipfile.ZipFile(path) as package:
                self.assertNotRegex(" ".join(package.namelist()), "Basic|Scripts|vba")
            (verdict,) = records("check", path)
            self.assertEqual((verdict["kind"], verdict["status"]), ("jigsaw", "unstarted"))
            self.assertIn("Not started", self.open(path).run("check"))


if __name__ == "__main__":
    unittest.main()
