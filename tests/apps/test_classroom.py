"""Pupils who work in LibreOffice."""
import openpyxl

from support import office
from support.classroom import ClassTest, entries, filled, key_rows
from support.program import SAMPLES, records, run

RED = "d32f2f"


def solve(book, row, sheet=0):
    values = entries(row[4])
    book.set_values("Board", [values[at:at + 6] for at in range(0, 36, 6)], sheet)


@office.needs_office
class Classroom(ClassTest):
    def open(self, pupil):
        return office.open_workbook(self.week / "pupils" / f"{pupil}.xlsx")

    def test_the_walk_through(self):
        self.hand_out(SAMPLES / "roster.xlsx", "--count", 3)
        rows = key_rows(self.week)
        for number, pupil in enumerate(["Pupil A", "Pupil B"]):
            with self.open(pupil) as book:
                for sheet in range(3):
                    solve(book, rows[3 * number + sheet], sheet)
                book.recalculate()
                self.assertRegex(book.text("Status", 2), "^Done")
                if pupil == "Pupil B":
                    square = rows[4][3].index(".")
                    slip = book.cells("Board", 1)[square]
                    book.set(slip, int(rows[4][4][square]) % 6 + 1, 1)
                book.save(self.returned / f"homework {number}.xlsx")
        office.convert(self.week / "pupils" / "Pupil C.xlsx", self.returned / "untouched.xlsx")
        key = office.convert(self.week / "key.xlsx", self.folder / "key.xlsx")
        run("mark", self.returned, "--key", key, "-o", self.folder / "marks.xlsx", status=1)
        marks = list(openpyxl.load_workbook(self.folder / "marks.xlsx")["Marks"].values)[1:]
        self.assertEqual([row[2] for row in marks], ["solved", "has mistakes", "unstarted", *["missing"] * 3])
        self.assertEqual(records("mark", self.returned, "--key", key, status=1)[4]["mistakes"], [slip])

    def test_the_timer_is_read_however_the_file_was_saved(self):
        self.hand_out("Pupil A\n")
        with self.open("Pupil A") as book:
            book.set("Start", 46000 + 86340 / 86400)
            book.set("Finish", 46001 + 65 / 86400)
            for ending in "xlsx", "ods":
                book.save(self.folder / f"work.{ending}")
                self.assertEqual(records("mark", self.folder / f"work.{ending}", "--key", self.week)[0]["seconds"], 125)

    def test_inserted_rows_and_columns_that_take_the_boards_style(self):
        for kind in "sudoku", "doppelblock":
            self.hand_out("Pupil A\n", "--kind", kind)
            with self.subTest(kind=kind), self.open("Pupil A") as book:
                solve(book, key_rows(self.week)[0])
                sheet = book.sheet()
                sheet.unprotect("")
                sheet.Rows.insertByIndex(7, 7)
                sheet.Rows.insertByIndex(0, 2)
                sheet.Columns.insertByIndex(5, 2)
                sheet.Columns.insertByIndex(3, 1)
                book.save(self.returned / "work.xlsx")
                self.assertEqual(self.marks()[0]["status"], "solved")

    def test_a_key_in_other_words_is_read_by_its_markers_after_a_column_is_inserted(self):
        self.hand_out("Pupil A\nPupil B\n", "--count", 2)
        filled(self.week, "Pupil B").save(self.returned / "work.xlsx")
        expected = self.marks()
        self.assertEqual([mark["status"] for mark in expected], ["missing"] * 2 + ["solved"] * 2)
        with office.open_workbook(self.week / "key.xlsx") as book:
            sheet = book.sheet()
            sheet.Name = "Clé d'Ada"
            book.set_values("A1:E1", [["Repère", "Élève", "Niveau", "Grille", "Réponse"]])
            sheet.Columns.insertByIndex(1, 1)
            book.set("B1", "Place")
            edited = book.save(self.folder / "edited.xlsx")
        edited.replace(self.week / "key.xlsx")
        self.assertEqual(self.marks(), expected)

    def test_the_help_level_caps_the_colouring(self):
        for level, is_red in ("none", False), ("conflicts", True):
            self.hand_out("Pupil A\n", "--help-level", level)
            with self.open("Pupil A") as book:
                for cell, given in zip(book.cells("Board"), key_rows(self.week)[0][3]):
                    if given == ".":
                        book.set(cell, 1)
                book.recalculate()
                self.assertEqual(RED in book.fills("Board").values(), is_red)

    def test_a_repeated_symbol_turns_red_and_is_read_back(self):
        for symbols in "C,A,T,S", "shapes", "colours", "vehicles":
            path = self.folder / f"{symbols}.xlsx"
            run("generate", "--size", 4, "--level", "beginner", "--seed", 1, "--symbols", symbols, "-o", path)
            grid = records("locate", path)[0]
            with self.subTest(symbols=symbols), office.open_workbook(path) as book:
                cells, squares = book.cells(grid["range"]), grid["cells"]
                given, blank = next((a, b) for a in range(16) for b in range(16)
                                    if a // 4 == b // 4 and squares[a] != "." == squares[b])
                book.set(cells[blank], book.text(cells[given]).lower())
                book.recalculate()
                self.assertEqual(book.fills(grid["range"]).get(cells[blank]), RED)
                verdict = records("check", book.save(self.folder / "played.xlsx"), status=1)[0]
                self.assertIn(cells[blank], verdict["conflicts"])
