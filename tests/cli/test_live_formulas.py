"""What Excel's documented rules ask of the formulas in books, in copies and on play sheets."""
import re
import xml.etree.ElementTree as ET

from openpyxl.worksheet.cell_range import CellRange

from support.own_workbooks import OwnWorkbookTest, game, load, own_cells
from support.packages import PUZZLE, SHEET, unpack
from support.program import ROOT, records, run

KINDS = "sudoku", "doppelblock", "diagonal", "jigsaw", "killer", "calcudoku", "futoshiki"


def references(formula):
    found = re.findall(r"(?<![\w!])[A-Z]{1,3}\d+(?::[A-Z]{1,3}\d+)?", re.sub(r'"[^"]*"|\$', "", formula))
    return [CellRange(reference) for reference in found]


def ignored(path, part=SHEET):
    return [entry.attrib for entry in ET.fromstring(unpack(path)[part]).iterfind(".//{*}ignoredError")]


def formula_cells(sheet):
    return [cell for row in sheet for cell in row if cell.data_type == "f"]


class LiveFormulas(OwnWorkbookTest):
    def assert_no_square_is_named(self, path):
        """A reference to the target of a cut and paste becomes #REF!, and one to a cell's own is circular."""
        grids = [CellRange(grid["range"]) for grid in records("locate", path)]
        sheet = load(path).worksheets[0]
        formulas = {cell.coordinate: cell.value for cell in formula_cells(sheet)}
        rules = [rule.formula[0] for block in sheet.conditional_formatting for rule in block.rules]
        guards = [guard.formula1 for guard in sheet.data_validations.dataValidation]
        self.assertTrue(formulas and rules)
        for formula in *formulas.values(), *rules, *guards:
            for reference in references(formula):
                is_thin = 1 in reference.size.values()
                self.assertFalse(is_thin and any(reference <= grid for grid in grids), (reference, formula[:80]))
        self.assert_none_refers_to_itself(sheet)

    def assert_none_refers_to_itself(self, sheet):
        for cell in formula_cells(sheet):
            own = CellRange(cell.coordinate)
            self.assertEqual([reference for reference in references(cell.value) if own <= reference], [], own)

    def test_a_template_has_no_circle_and_no_green_triangle(self):
        """Excel doubts every unlocked formula, and each square of a board that is dealt holds one."""
        for name in "puzzler", "endless", "mini", "doppelblock":
            path = ROOT / "templates" / f"{name}.xlsx"
            for number, sheet in enumerate(load(path).worksheets, 1):
                with self.subTest(template=name, sheet=sheet.title):
                    self.assert_none_refers_to_itself(sheet)
                    unlocked = [CellRange(cell.coordinate) for cell in formula_cells(sheet)
                                if not cell.protection.locked]
                    self.assertEqual(bool(unlocked), sheet.title.startswith(("Play", "Solve")))
                    excused = [CellRange(entry["sqref"]) for entry in ignored(path, f"xl/worksheets/sheet{number}.xml")
                               if "unlockedFormula" in entry]
                    self.assertEqual([cell for cell in unlocked if not any(cell <= area for area in excused)], [])

    def test_a_fixed_play_sheet_has_no_circle_and_no_unlocked_formula(self):
        for kind in KINDS:
            with self.subTest(kind):
                run("generate", "--kind", kind, "--size", 6, "--level", "easy", "--seed", 1, "--layout", "play",
                    "-o", self.path, "--force")
                sheet = load(self.path).worksheets[-1]
                self.assert_none_refers_to_itself(sheet)
                self.assertEqual({cell.protection.locked for cell in formula_cells(sheet)}, {True})

    def test_books_and_copies_of_each_kind(self):
        for flags in *(["--kind", kind] for kind in KINDS), ["--symbols", "colours"]:
            with self.subTest(flags):
                words = "generate", *flags, "--size", 6, "--level", "easy", "--count", 4, "--seed", 1, "--no-answers"
                run(*words, "-o", self.path, "--force")
                self.assert_no_square_is_named(self.path)
                run(*words, "-o", self.path, "--force", "--plain")
                self.assert_no_square_is_named(self.copy("check"))

    def test_a_message_is_not_flagged_and_a_second_check_adds_nothing(self):
        with game(self.path) as (_, sheet):
            sheet.ignore_errors({"number_stored_as_text": "B2:J10"})
        copy = self.copy("check")
        self.assert_sound(copy, foreign=True)
        users, ours = ignored(copy)
        self.assertEqual(users, {"sqref": "B2:J10", "numberStoredAsText": "1"})
        self.assertEqual(([ours["sqref"]], ours["formulaRange"]), (own_cells(copy), "1"))
        self.assertEqual(ignored(self.copy("check", copy)), [users, ours])

    def test_solutions_in_a_list_are_not_flagged_as_text(self):
        with game(self.path) as (book, sheet):
            sheet.write_column("A20", [PUZZLE] * 3)
            sheet.insert_chart("P2", chart := book.add_chart({"type": "line"}))
            chart.add_series({"values": "=Game!B2:B10"})
        copy = self.copy("solve")
        self.assert_sound(copy, foreign=True)
        [entry] = ignored(copy)
        solutions = [cell.value for cell, in load(copy).active[entry["sqref"]]]
        self.assertEqual(([len(solution) for solution in solutions], entry["numberStoredAsText"]), ([81] * 3, "1"))
