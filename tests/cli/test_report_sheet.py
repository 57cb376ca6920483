"""A second check renews its own lines of the report, and nothing else."""
import shutil

from openpyxl.comments import Comment
from openpyxl.styles import PatternFill

from support.own_workbooks import FAULTS, REPORT, OwnWorkbookTest, edited, game, load
from support.packages import PUZZLE, unpack
from support.program import lines

PLACE = "Game!B2:J10"
GONE = "what was found here no longer applies"


def report_rows(path, name=REPORT):
    """From the first line on, by the row's number and without the empty ones."""
    rows = {row[0].row: [cell.value or None for cell in row] for row in load(path)[name].iter_rows(min_row=5)}
    return {number: row for number, row in rows.items() if any(row)}


class SecondCheck(OwnWorkbookTest):
    def setUp(self):
        """The first check finds B2 and J10 wrong, though they break no rule."""
        super().setUp()
        self.solution, = lines("solve", "-", stdin=PUZZLE)
        with game(self.path) as (book, sheet):
            sheet.write("B2", 2, book.add_format({"border": 1}))
            sheet.write("J10", 3, book.add_format({"border": 1}))
        self.first = self.copy("check")
        self.assertEqual([row[2] for row in report_rows(self.first).values()], [None, "B2", "J10"])

    def check_again(self, path=None):
        """A third check must change nothing."""
        second = self.copy("check", path or self.first)
        said = self.said
        self.assertEqual(unpack(self.copy("check", second)), unpack(second))
        self.assert_sound(second, foreign=True)
        self.said = said
        return second

    def test_the_first_releases_report_keeps_its_notes_comment_and_table(self):
        shutil.copy(FAULTS / "notes-on-report.xlsx", self.path)
        with edited(self.path) as book:
            book["Game"]["C6"] = None
            book["Game"]["I6"] = 4
        before, after = load(self.path)[REPORT], load(second := self.check_again(self.path))[REPORT]
        self.assertEqual(load(second).sheetnames, ["Game", REPORT])
        self.assertEqual(after["F5"].value, "teacher note")
        self.assertEqual(f"{PLACE}: {after['D5'].value}", lines("check", second, status=(0, 1))[0])
        self.assertNotEqual(after["D5"].value, before["D5"].value)
        self.assertEqual(after.tables.items(), before.tables.items())
        comments = [[cell.comment.text for row in sheet for cell in row if cell.comment] for sheet in (before, after)]
        self.assertTrue(comments[0])
        self.assertEqual(*comments)

    def test_lines_that_no_longer_apply_go(self):
        with edited(self.first) as book:
            book["Game"]["B2"] = None
        self.assertEqual([row[2] for row in report_rows(self.check_again()).values()], [None, "J10"])

    def test_a_note_stays_beside_its_line(self):
        def comment(sheet):
            sheet["D7"].comment = Comment("Ask", "Sample")

        def colour(sheet):
            sheet["D7"].fill = PatternFill("solid", fgColor="FFFF00")

        for annotate in (lambda sheet: sheet.cell(7, 5, "Ask"), lambda sheet: sheet.cell(7, 2, "Ask"), comment, colour):
            shutil.copy(self.first, self.path)
            with edited(self.path) as book:
                annotate(book[REPORT])
                book["Game"]["B2"] = None
            rows = report_rows(self.check_again(self.path))
            self.assertEqual({number: row[2] for number, row in rows.items()}, {5: None, 7: "J10"})
            self.assertEqual("Ask" in rows[7], annotate not in (comment, colour))

    def test_a_note_outlives_its_line(self):
        with edited(self.first) as book:
            book[REPORT]["E6"] = "Ask"
            book["Game"]["B2"] = None
        rows = report_rows(self.check_again())
        self.assertEqual(rows[6], [PLACE, None, "B2", GONE, "Ask"])
        self.assertEqual(rows[7][2], "J10")

    def test_new_lines_go_round_the_users_rows(self):
        notes = {"A1": "Monday's check", "A3": "Class 4", "C5": "seen", "A8": "Total", "B8": "=COUNTA(C6:C7)", "F9": 7}
        with edited(self.first) as book:
            for cell, value in notes.items():
                book[REPORT][cell] = value
            book[REPORT].merge_cells("A10:C10")
            book[REPORT].column_dimensions["D"].width = 60
            book["Game"]["C2"] = 2
        second = self.check_again()
        sheet = load(second)[REPORT]
        self.assertEqual({cell: sheet[cell].value for cell in notes}, notes)
        self.assertEqual(sheet.column_dimensions["D"].width, 60)
        rows = [number for number, row in report_rows(second).items() if row[0] == PLACE]
        self.assertEqual(rows[:4], [5, 6, 7, 11])

    def test_new_lines_go_inside_a_filter_on_the_report(self):
        with edited(self.first) as book:
            book[REPORT].auto_filter.ref = "A4:D100"
            book["Game"]["C2"] = 2
        rows = report_rows(self.check_again())
        self.assertGreater(len(rows), 3)
        self.assertEqual(list(rows), list(range(5, 5 + len(rows))))

    def test_a_report_whose_findings_were_reworded_is_left_as_it_is(self):
        shutil.copy(FAULTS / "notes-on-report.xlsx", self.path)
        for path in self.first, self.path:
            with edited(path) as book:
                book[REPORT]["D5"].value += ", well done"
            second = self.check_again(path)
            self.assertEqual(load(second).sheetnames, ["Game", REPORT, f"{REPORT} 2"])
            self.assertEqual(report_rows(second), report_rows(path))
            self.assertIn(f'the new report is "{REPORT} 2"', self.said)

    def test_findings_as_the_first_release_worded_them_are_renewed(self):
        findings = ["2 of 36 filled; a digit repeats in a row or column at C13 and D13; C13 and D13 are wrong",
                    "row 4 (C6:H6) adds up to 7 instead of 0, column 1 (C3:C8) has a third block: a rule is broken at "
                    "C3, F3 and 14 more", "r1c2 may be mistyped: without it there is a solution",
                    "not started, 45 squares to fill; the puzzle has several solutions"]
        shutil.copy(FAULTS / "notes-on-report.xlsx", self.path)
        with edited(self.path) as book:
            for row, finding in enumerate(findings, 20):
                book[REPORT].cell(row, 1, PLACE)
                book[REPORT].cell(row, 4, finding)
        second = self.check_again(self.path)
        self.assertEqual(load(second).sheetnames, ["Game", REPORT])
        self.assertLess(max(report_rows(second)), 20)

    def test_checks_and_hints_in_turn_add_nothing(self):
        sizes, path = [], self.first
        for _ in range(4):
            path = self.copy("check", self.copy("hint", path))
            sizes.append({name: len(part) for name, part in unpack(path).items()})
        self.assertEqual(sizes[1], sizes[-1])
