"""What a solved copy shows on opening, with no forced recalculation, is what a recalculation gives."""
import re

from support import office
from support.own_workbooks import FAULTS, OwnWorkbookTest, game, load
from support.packages import SHEET, pack, unpack
from support.program import records, run

# For column A of the second sheet. The plain ones get a stored result.
PLAIN = ["=COUNT(Game!B2:J10)", '=A1&" of 81"', '=IF(SUM(Game!B2:J2)=45,"yes","no")', "=A5*2", "='Game'!B2+A1/81"]
OTHERS = ["=COUNTA(Game!B:B)", "=COUNTBLANK(Game!2:2)", "=SUM(Squares)", "=Twice", "=A6+1", "=COUNT(Game:Sums!C2)",
          '=COUNTIF(Game!B2:J10,">0")', "=IFERROR(1/Game!B2,0)", "=AND(A1=81)*1", "=SUM(Firsts[Digit])",
          "=COUNTA(Game!B3:Game!E5)", '=SUM(INDIRECT("Game!B2:J10"))']
UNAFFECTED = ["=Game!B3*2", "=SUM(Game!L1:L9)", "=A18+Fixed", '="Game!B2"']


def furnish(book):
    sheet = book.add_worksheet("Sums")
    book.define_name("Squares", "=Game!$B$2:$J$10")
    book.define_name("Twice", "=2*SUM(Squares)")
    book.define_name("Fixed", "=Game!$B$3")
    sheet.write_column("A1", PLAIN + OTHERS + UNAFFECTED)
    sheet.add_table("E1:E2", {"name": "Firsts", "columns": [{"header": "Digit"}]})
    sheet.write("E2", "=Game!B2")
    sheet.write_array_formula("G1:I1", "{=Game!B2:D2*2}")
    sheet.write("G2", "=I1+1")


def shown_results(book):
    """By sheet and cell, and without any clock."""
    return {name: {cell: text for cell, text in book.formulas(name).items() if not re.search(r"\d:\d\d", text)}
            for name in book.sheet_names()}


@office.needs_office
class SolvedCopy(OwnWorkbookTest):
    def assert_true_on_opening(self, path):
        """Returns what each sheet's formulas show."""
        self.assert_sound(path, foreign=True)
        with office.open_workbook(path) as book:
            opened = shown_results(book)
            book.recalculate()
            self.assertEqual(opened, shown_results(book))
        return opened

    def calculated(self):
        return office.convert(self.path, self.folder / "calculated.xlsx")

    def test_a_count_of_the_grid(self):
        copy = self.copy("solve", FAULTS / "formula-counts-grid.xlsx")
        self.assertEqual(self.assert_true_on_opening(copy), {"Game": {"M2": "81", "M3": "full"}})
        self.assertEqual(load(copy, data_only=True)["Game"]["M2"].value, 81)
        self.assertTrue(load(copy).calculation.fullCalcOnLoad)
        self.assertEqual(len(self.said.splitlines()), 1)

    def test_formulas_that_depend_on_the_grid_in_every_way(self):
        with game(self.path) as (book, _):
            furnish(book)
        source = self.calculated()
        copy = self.copy("solve", source)
        shown = self.assert_true_on_opening(copy)["Sums"]
        before, after = ([cell.value for cell in load(path, data_only=True)["Sums"]["A"]] for path in (source, copy))
        self.assertEqual([str(value) for value in after[:len(PLAIN)]], [shown[f"A{row}"] for row in range(1, 6)])
        self.assertEqual(after[len(PLAIN):], [None] * len(OTHERS) + before[-len(UNAFFECTED):])
        self.assertRegex(self.said, r"the formulas in Sums!G1 and \d+ more depend on what was written")

    def test_a_workbook_that_was_never_calculated(self):
        with game(self.path) as (_, sheet):
            sheet.write_column("L1", ["=COUNT(B2:J10)", "=L1*2"])
        self.assertEqual(self.assert_true_on_opening(self.copy("solve")), {"Game": {"L1": "81", "L2": "162"}})

    def test_shared_formulas_and_relative_names(self):
        long_sum = "+".join(["B2"] * 70)
        with game(self.path) as (book, sheet):
            book.define_name("OwnRow", "=Game!$B1:$J1")
            for row in range(2, 13):
                sheet.write_row(f"L{row}", [f"=COUNT(B{row}:J{row})", "=SUM(OwnRow)"])
                sheet.write(f"P{row}", "=" + long_sum.replace("2", str(row)))
        parts = unpack(self.calculated())
        xml = parts[SHEET].decode()
        for number, column in enumerate("LP"):
            first = f'<f t="shared" si="{number}" ref="{column}2:{column}12">'
            xml = re.sub(rf'(r="{column}2"[^>]*>)<f[^>]*>', rf"\1{first}", xml)
            xml = re.sub(rf'(r="{column}(?!2")\d+"[^>]*>)<f.*?</f>', rf'\1<f t="shared" si="{number}"/>', xml)
        copy = self.copy("solve", pack(self.path, {**parts, SHEET: xml}))
        self.assertEqual(self.assert_true_on_opening(copy)["Game"]["M10"], "45")
        stored = load(copy, data_only=True)["Game"]
        self.assertEqual([stored[cell].value for cell in ("L2", "L10", "L12", "M10", "M12")], [9, 9, 0, None, 0])

    def test_an_entry_grid_that_mirrors_the_puzzle_can_still_be_checked(self):
        with game(self.path) as (book, sheet):
            for square in range(81):
                cell = office.cell_name(1 + square // 9, 1 + square % 9)
                sheet.write(1 + square // 9, 11 + square % 9, f'=IF({cell}="","",{cell})',
                            book.add_format({"border": 1}))
        copy = self.copy("solve", self.calculated())
        self.assert_true_on_opening(copy)
        self.assertEqual({verdict["status"] for verdict in records("check", copy)}, {"solved"})

    def test_a_play_sheet(self):
        run("generate", "--seed", 1, "--layout", "play", "-o", self.path)
        copy = self.copy("solve")
        shown = self.assert_true_on_opening(copy)
        self.assertTrue(any(text.startswith("Done!") for text in shown["Puzzle 1"].values()))
        self.assertNotRegex(repr(unpack(copy)), r"\d+ of \d+ filled")
        self.assertEqual([verdict["status"] for verdict in records("check", copy)], ["solved"])
        self.assertEqual(*([grid["range"] for grid in records("locate", path)] for path in (self.path, copy)))

    def test_the_message_of_a_checked_copy(self):
        with game(self.path):
            pass
        shown = self.assert_true_on_opening(self.copy("solve", self.copy("check")))
        self.assertEqual(shown["Game"], {"B11": "Done! Congratulations"})

    def test_what_cannot_be_followed_is_said(self):
        with game(self.path) as (book, sheet):
            sheet.write_column("L1", ["=COUNT(OFFSET(A1,1,1,9,9))", "=L1+1"])
        source = self.calculated()
        self.assertEqual(self.assert_true_on_opening(self.copy("solve", source))["Game"], {"L1": "81", "L2": "82"})
        self.assertIn("INDIRECT or OFFSET", self.said)
        parts = unpack(source)
        by_hand = parts["xl/workbook.xml"].replace(b"<calcPr", b'<calcPr calcMode="manual"')
        self.copy("solve", pack(self.path, {**parts, "xl/workbook.xml": by_hand}))
        self.assertIn("set to calculate by hand", self.said)

    def test_what_was_written_over_is_said(self):
        with game(self.path) as (book, sheet):
            sheet.write_row("B2", [2, "1 3", "=T(Z1)"], book.add_format({"border": 1}))
        self.copy("solve", self.calculated())
        for loss in "wrong or unreadable in Game!B2.", "the pencil marks in Game!C2.", "the formula in Game!D2.":
            self.assertIn(loss, self.said)
