"""samples/self-test.xlsx, in each program that can be run here."""
import re
import subprocess
import warnings
import zipfile

import openpyxl

import univer
import workbooks
from features import features_in, formulas_in
from playing import ReplayTest
from replay import address, contents_of
from support import office
from support.program import SAMPLES, run

SELF_TEST = SAMPLES / "self-test.xlsx"
SHEET = "Self-test"
PASSED = r"^Passed: all \d+ formula shapes"
FAILED = "FAILED. These shapes give a wrong result: "


def failures(verdict):
    return list(map(int, re.findall(r"\d+", verdict)))


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class SelfTest(ReplayTest):
    def setUp(self):
        super().setUp()
        self.book = openpyxl.load_workbook(SELF_TEST)
        self.sheet = self.book[SHEET]
        self.verdict = self.sheet[self.book.defined_names.get("Verdict", 0).attr_text.split("!")[1].replace("$", "")]
        self.rows = {row[1].value: row for row in self.sheet.iter_rows() if isinstance(row[0].value, int)}

    def verdicts(self):
        """In LibreOffice, Gnumeric and Univer. openpyxl saves no results, so none can be read back."""
        saved, converted = self.folder / "saved.xlsx", self.folder / "gnumeric.xlsx"
        self.book.save(saved)
        calculated = univer.Workbook(self.book.sheetnames, contents_of(self.book)).results()
        subprocess.run(["ssconvert", "--recalc", saved, converted], check=True, capture_output=True)
        with warnings.catch_warnings(), office.open_workbook(saved) as opened:
            warnings.simplefilter("ignore")  # about the parts of Gnumeric's files that openpyxl skips
            opened.recalculate()
            return [opened.text("Verdict"),
                    openpyxl.load_workbook(converted, data_only=True)[SHEET][self.verdict.coordinate].value,
                    calculated[SHEET, self.verdict.row, self.verdict.column]]

    def test_it_is_sound_and_not_stale(self):
        made = self.folder / "made.xlsx"
        run("template", "self-test", "-o", made)
        self.assertTrue(parts(made) == parts(SELF_TEST), "samples/self-test.xlsx is stale: run `make templates`")
        self.assert_sound(made)

    def test_it_has_a_row_for_all_that_any_workbook_uses(self):
        covered = features_in(row[3].value[1:] for row in self.rows.values())
        self.assertIn("TRIM of a range as argument 1", covered)
        missing = {feature: path.name for path in workbooks.every_sort()
                   for feature in features_in(formulas_in(path)) - covered}
        self.assertEqual(missing, {}, "add to src/workbook/self_test/shapes.c")

    def test_a_program_that_does_not_calculate_shows_no_pass(self):
        stored = openpyxl.load_workbook(SELF_TEST, data_only=True)[SHEET]
        self.assertRegex(stored[self.verdict.coordinate].value, "^Not calculated yet")
        self.assertEqual({stored[cell.coordinate].value for row in self.rows.values() for cell in row[3:5]}, {None})

    def test_typing_a_name_calculates_it(self):
        with office.open_workbook(SELF_TEST) as opened:
            opened.set("Program", "LibreOffice")
            self.assertRegex(opened.text("Verdict"), PASSED)

    def numbers(self, *names):
        return [self.rows[name][0].value for name in names]

    def test_each_programs_verdict(self):
        """Gnumeric applies a function to a whole range only in an array formula, so a book never says Done there."""
        in_office, in_gnumeric, in_univer = self.verdicts()
        passed = f"Passed: all {len(self.rows)} formula shapes give the right result."
        self.assertEqual([in_office, in_univer], [passed, passed])
        first, last = self.numbers("Text functions over a range", "Full regions")
        self.assertEqual(failures(in_gnumeric), list(range(first, last + 1)))

    def test_each_program_names_what_is_spoilt(self):
        """An error, another number, a number as text, and another case."""
        names = "CHOOSE", "RANK", "MATCH", "ADDRESS"
        self.rows["CHOOSE"][3].value = "=NOSUCHFUNCTION(1)"
        self.rows["RANK"][2].value += 1
        self.rows["MATCH"][2].value = str(self.rows["MATCH"][2].value)
        self.rows["ADDRESS"][2].value = self.rows["ADDRESS"][2].value.lower()
        verdict = FAILED + ", ".join(f"{number} ({name})" for number, name in zip(self.numbers(*names), names))
        in_office, in_gnumeric, in_univer = self.verdicts()
        self.assertEqual([in_office, in_gnumeric[:len(verdict)], in_univer], [verdict] * 3)

    def test_what_is_to_be_tried(self):
        star, repeat, guarded, menu, pasted = ((SHEET, row[0].row, 3) for row in self.sheet.iter_rows()
                                               if row[0].value in tuple("abcde"))
        with self.open(SELF_TEST) as replay:
            self.agree("as it opens")
            self.assertEqual(replay.book.fills(address(star)), {address(star): "7fd1b0"})
            self.assertEqual(replay.book.fills(address(repeat)), {address(repeat): "e6eef7"})
            self.agree("typed", {repeat: 3, guarded: 7})
            self.assertEqual(replay.book.fills(address(repeat)), {address(repeat): "d32f2f"})
            self.assertNotIn(guarded, replay.univer.holding()[-1])
            self.agree("typed again", {guarded: 2})
            self.assertIn(guarded, replay.univer.holding()[-1])
            self.assertEqual(replay.choices(menu), ["A1", "B2"])
            replay.paste(address((SHEET, pasted[1], 4)), address(pasted), SHEET)
            self.agree("pasted")
            self.assertEqual(replay.book.text(address(pasted)), "5")
