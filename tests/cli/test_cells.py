"""`cells` gives a table as it was read: every sheet, or a window on one."""
import csv

import xlsxwriter

from support.program import CASES, SAMPLES, ProgramTest, lines, records, run

NO_BORDERS = {"left": 0, "right": 0, "top": 0, "bottom": 0}


def cells_of(*words):
    return {record["cell"]: record for record in records("cells", *words) if record["type"] != "sheet"}


class Cells(ProgramTest):
    def setUp(self):
        super().setUp()
        self.book = self.folder / "book.xlsx"
        with xlsxwriter.Workbook(self.book) as book:
            first = book.add_worksheet("Zoë's")
            first.write("B2", 5, book.add_format({"bold": True, "bg_color": "#ffcc00", "top": 5, "left": 1}))
            first.write_row("C2", [0.1, "two\nlines"])
            first.write_formula("E2", "=NA()", None, "#N/A")
            first.write_string("B3", "=1+1")
            first.write_formula("C3", "=B2+1", None, 6)
            first.write_formula("D3", "=B2+2", None, "")
            first.write_blank("B4", None, book.add_format({"bg_color": "black"}))
            first.write_blank("Z99", None, book.add_format({"num_format": "0.00"}))
            first.merge_range("C5:D6", "merged", book.add_format())
            book.add_worksheet("Empty").hide()
            book.add_worksheet("Far").write("XFD1048576", 9)

    def test_lines_have_each_cell_with_content(self):
        self.assertEqual(lines("cells", self.book), [
            "'Zoë''s'!B2: 5", "'Zoë''s'!C2: 0.1", "'Zoë''s'!D2: two lines", "'Zoë''s'!E2: #N/A", "'Zoë''s'!B3: =1+1",
            "'Zoë''s'!C3: 6", "'Zoë''s'!D3: (a formula with no stored result)", "'Zoë''s'!C5: merged",
            "Far!XFD1048576: 9"])

    def test_every_sheet_is_listed_whatever_the_window_holds(self):
        self.assertEqual([(each["type"], each["sheet"], each["used"], each["hidden"])
                          for each in records("cells", self.book, "--range", "A1")],
                         [("sheet", "Zoë's", "B2:E5", False), ("sheet", "Empty", None, True),
                          ("sheet", "Far", "XFD1048576", False)])

    def test_content_and_style(self):
        cells = cells_of(self.book, "--sheet", "zoë's")
        self.assertEqual(cells["B2"], {
            "file": str(self.book), "sheet": "Zoë's", "type": "number", "cell": "B2", "text": "5", "formula": False,
            "merge": None, "bold": True, "shaded": True, "fill": "#ffcc00",
            "borders": {**NO_BORDERS, "top": 4, "left": 2}})
        self.assertEqual({name: (cell["type"], cell["text"], cell["formula"]) for name, cell in cells.items()}, {
            "B2": ("number", "5", False), "C2": ("number", "0.1", False), "D2": ("text", "two\nlines", False),
            "E2": ("other", "#N/A", True), "B3": ("text", "=1+1", False), "C3": ("number", "6", True),
            "D3": ("uncalculated", "", True), "B4": ("empty", "", False), "C5": ("text", "merged", False)})
        self.assertEqual((cells["B4"]["fill"], cells["C5"]["merge"]), ("#000000", "C5:D6"))
        self.assertEqual((cells["C2"]["shaded"], cells["C2"]["fill"], cells["C2"]["borders"]),
                         (False, None, NO_BORDERS))

    def test_a_window(self):
        self.assertEqual(list(cells_of(self.book, "--range", "'Zoë''s'!C2:D3")), ["C2", "D2", "C3", "D3"])
        self.assertEqual(list(cells_of(self.book, "--sheet", "Far", "--range", "XFA1048570:XFD1048576")),
                         ["XFD1048576"])
        self.assertEqual(lines("cells", self.book, "--sheet", "Empty"), [])

    def test_the_cells_of_a_grid_are_those_that_locate_reads(self):
        for path in SAMPLES / "half-played.xlsx", CASES / "semicolons.csv":
            for grid in records("locate", path):
                texts = [cell["text"] for cell in cells_of(path, "--range", grid["range"]).values()]
                self.assertEqual("".join(texts), grid["cells"].replace(".", ""))

    def test_csv_in_another_encoding(self):
        path = self.folder / "names.csv"
        path.write_bytes("é;ü\n1;2\n".encode("windows-1252"))
        self.assertIn("--encoding", run("cells", path, status=2).stderr)
        self.assertEqual(lines("cells", path, "--encoding", "windows-1252"), ["A1: é", "B1: ü", "A2: 1", "B2: 2"])

    def test_a_csv_list_has_the_cells_alone_and_no_formula(self):
        run("cells", self.book, "--range", "B2:B3", "-o", self.folder / "cells.csv")
        with open(self.folder / "cells.csv", encoding="utf-8") as file:
            self.assertEqual([(row["cell"], row["text"]) for row in csv.DictReader(file)],
                             [("B2", "5"), ("B3", "'=1+1")])

    def test_refusals(self):
        for words, reason in [((self.book, "--sheet", "Near"), 'there is no sheet "Near"'),
                              ((self.book, "--range", "B2-J10"), "is not a range"),
                              ((self.book, "--range", "Near!A1"), 'names the sheet "Near"'),
                              ((self.book, "-o", self.folder / "cells.pdf"), "writes a list"),
                              ((SAMPLES / "puzzles.txt",), "puzzles.txt: it is plain text")]:
            self.assertIn(reason, run("cells", *words, status=2).stderr)
