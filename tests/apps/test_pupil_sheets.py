"""What a pupil sees and may type in LibreOffice, in a workbook of their own and in the one that a class shares."""
import re
import subprocess

import openpyxl

from play_sheet import DONE, PURPLE, BoardTest, flat, let_in, line_of, rows_of
from player import RED, VIOLET, values_of
from support import office, one_file
from support.classroom import ClassTest, key_rows
from support.program import records

ANIMALS = "🐱🐠🐘🦋"
NAMES = "cat", "Fish", "elephant", "butterfly"


@office.needs_office
class PupilSheets(ClassTest, BoardTest):
    def solve(self, book, row, sheet):
        """Types in the blanks alone, as a pupil does."""
        for cell, given, value in zip(book.cells("Board", sheet), row[3], values_of(row[4])):
            if given == ".":
                book.set(cell, value, sheet)
        book.recalculate()

    def test_pencil_marks_and_other_digits_count_alike_on_the_sheet_and_in_the_marks(self):
        for size, notes, junk in ((6, [12, "2 1", "1,2,3", "٣٤"], [11, 17, "1 x"]),
                                  (12, [13, "1 12", "10,11", 123], [11.5, "12 12", "1 14"])):
            self.hand_out("Ada\n", "--level", "beginner", size=size)
            path, row = self.week / "pupils" / "Ada.xlsx", key_rows(self.week)[0]
            self.assert_within_excels_limits(path)
            with self.subTest(size=size), office.open_workbook(path) as book:
                cells, solution = book.cells("Board"), values_of(row[4])
                blanks = [square for square, given in enumerate(row[3]) if given == "."]
                typed = [*notes, "２", "٢", "۲", size]
                self.assertEqual(let_in(book, path, 0, cells[blanks[0]], [*typed, 77, "x"]), typed)
                small = [square for square in blanks[7:] if solution[square] < 10][:3]
                digits = [chr(zero + solution[square]) for square, zero in zip(small, (0xff10, 0x660, 0x6f0))]
                for square, value in zip(blanks[:7] + small, notes + junk + digits):
                    book.set(cells[square], value)
                book.recalculate()
                self.assertEqual(book.text("Status"), f"3 of {len(blanks)} filled")
                unreadable = [cells[square] for square in blanks[4:7]]
                self.assertEqual([cell for cell, fill in book.fills("Board").items() if fill == VIOLET], unreadable)
                book.save(self.returned / "work.xlsx")
                mark, = self.marks()
                self.assertEqual((mark["correct"], mark["unreadable"]), (3, unreadable))

    def test_done_points_on_and_the_teachers_words_stay_text(self):
        self.hand_out("Ada\n", "--count", 3, "--title", "=1+1", "--instructions", "=Try\nall", "--font", "DejaVu Serif",
                      size=4)
        path, rows = self.week / "pupils" / "Ada.xlsx", key_rows(self.week)
        heading = [cell for row in openpyxl.load_workbook(path).active["A1:R2"] for cell in row if cell.value]
        self.assertEqual([(cell.value, cell.data_type, cell.font.name) for cell in heading],
                         [(text, "s", "DejaVu Serif") for text in ("Ada", "=1+1", "=Try\nall")])
        self.assertGreaterEqual(heading[2].font.size, 12)
        with office.open_workbook(path) as book:
            for sheet, remark in (0, "Now go on to Puzzle 2"), (2, "Puzzle 2 is not done yet"), \
                    (1, "All your puzzles are done"):
                self.solve(book, rows[sheet], sheet)
                self.assertEqual(book.text("Status", sheet), f"{DONE}. {remark}")

    def test_a_picture_is_picked_or_typed_as_its_number(self):
        self.hand_out("Ada\n", "--symbols", "animals", size=4)
        path, row = self.week / "pupils" / "Ada.xlsx", key_rows(self.week)[0]
        self.assert_stored_values_are_true(path)
        with office.open_workbook(path) as book:
            cells, solution = book.cells("Board"), values_of(row[4])
            blanks = [square for square, given in enumerate(row[3]) if given == "."]
            offered = book.range(cells[blanks[0]]).Validation.getFormula1()
            self.assertEqual(flat(book.values(offered)), list(ANIMALS))
            self.assertIn("2 = 🐠", flat(book.values("A1:R12")))
            for place, square in enumerate(blanks):
                value = solution[square]
                spellings = value, ANIMALS[value - 1], ANIMALS[value - 1] + "\ufe0f", NAMES[value - 1]
                book.set(cells[square], spellings[place % 4])
            book.recalculate()
            self.assertEqual(book.text("Status"), DONE)
            # Only a page has what the rules show. A row of the board ends at its line of the key.
            page = subprocess.run(["pdftotext", "-layout", book.save(self.folder / "shown.pdf"), "-"], check=True,
                                  capture_output=True, text=True).stdout
            shown = "".join(re.findall(r"^(.*)\d ?=", page, re.MULTILINE))
            self.assertEqual(re.sub(r"[\s\ufe0f]", "", shown), "".join(ANIMALS[value - 1] for value in solution))
            book.save(self.returned / "work.ods")
            self.assertEqual(self.marks(status=0)[0]["status"], "solved")
            self.assertEqual(records("check", self.returned / "work.ods")[0]["status"], "solved")
            book.set(cells[blanks[0]], solution[blanks[0]] % 4 + 1)
            book.recalculate()
            self.assertEqual(book.fills("Board")[cells[blanks[0]]], RED)

    def test_a_shared_workbook_follows_the_name_that_is_picked(self):
        self.hand_out(self.file("roster.csv", "Name,Size,Count\nAda Sample,4,1\nB* Sample,6,2\nBen Sample,6,2\n"),
                      "--one-file")
        path = self.week / "class.xlsx"
        self.assert_stored_values_are_true(path)
        self.assert_within_excels_limits(path)
        ben = one_file.rows_of(self.week, "Ben Sample")
        with office.open_workbook(path) as book:
            self.assertEqual(book.sheet_names(), ["Start", "Puzzle 1A", "Puzzle 1B", "Puzzle 2B"])
            self.assertEqual(book.text("Status", 2), "First pick your name on the sheet Start.")
            self.assertEqual(let_in(book, path, 1, "B5", [1, 12, None]), [])
            book.set("Pupil", "Ben Sample")
            book.recalculate()
            self.assertEqual(book.text("Status", 1), "This sheet is not yours. Go to Puzzle 1B.")
            for sheet, row in zip((2, 3), ben):
                self.assertEqual(line_of(flat(book.values("Board", sheet))), row[3])
                self.assertLessEqual({"Ben Sample", row[0]}, set(flat(book.values("A1:K6", sheet))))
            self.solve(book, ben[0], 2)
            self.assertEqual(book.text("Status", 2), f"{DONE}. Now go on to Puzzle 2B")
            book.save(self.returned / "work.ods")
            self.assertEqual([mark["status"] for mark in self.marks()], ["missing"] * 3 + ["solved", "unstarted"])
            self.assertEqual([grid["status"] for grid in records("check", self.returned / "work.ods")],
                             ["solved", "unstarted"])
            for other in "B* Sample", "Ada Sample":
                book.set("Pupil", other)
                book.recalculate()
                self.assertIn("does not fit this name", book.text("C5"))
            book.set("Pupil", "B* Sample")
            book.recalculate()
            self.assertIn(PURPLE, book.fills("Board", 2).values())
            self.assertIn("Did the name change?", book.text("Status", 2))
            book.set_values("Board", rows_of(values_of(one_file.rows_of(self.week, "B* Sample")[0][4]), 6), 2)
            book.recalculate()
            self.assertIn("Keep the name", book.text("C5"))
