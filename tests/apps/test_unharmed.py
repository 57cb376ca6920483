"""`check -o` keeps what a workbook had, and does not add to what an earlier run added."""
import re
import warnings
import zipfile
from unittest import mock

import openpyxl

from support import office
from support.program import CASES, SHARED, ProgramTest, needs_shared, records, run

REPORT = "Sudoku report"


class SharedFormula:
    """Stands in for openpyxl's translator, which takes seconds to move each shared formula to every cell."""

    def __init__(self, formula, origin):
        self.text = f"{formula} as in {origin}"

    def translate_formula(self, _):
        return self.text


@mock.patch("openpyxl.worksheet._reader.Translator", SharedFormula)
@mock.patch("openpyxl.worksheet._reader.WorksheetReader.bind_merged_cells", lambda _: None)
def load(path, **options):
    """Left to itself, openpyxl drops the cells under a merge, and takes long to redraw their borders."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return openpyxl.load_workbook(path, **options)


def cells_of(path):
    """Each cell's content and style, as a reader that shares no code with ours sees them."""
    book = load(path)
    styles = {}

    def style(cell):
        if cell.style_id not in styles:
            styles[cell.style_id] = hash(repr((cell.font, cell.fill, cell.border, cell.number_format, cell.protection)))
        return styles[cell.style_id]

    # iter_rows() would make every cell up to the sheet's far corner.
    return {(sheet.title, cell.coordinate): (cell.value, style(cell))
            for sheet in book for cell in sheet._cells.values()}


def additions(path):
    """Counts what annotating adds."""
    with zipfile.ZipFile(path) as archive:
        sheets = [archive.read(name).decode() for name in archive.namelist()
                  if re.search(r"worksheets/[^/]+\.xml$", name)]
    text = "".join(sheets)
    return {"sheets": len(sheets), "rules": len(re.findall(r"<(\w+:)?cfRule\b", text)),
            "formulas": len(re.findall(r"<(\w+:)?f[ >]", text))}


def verdicts(path):
    """Without the file's name, which a duplicate also gives for its original."""
    return [str(verdict).replace(str(path), "") for verdict in records("check", path, status=(0, 1))]


@office.needs_office
class UnharmedTest(ProgramTest):
    def annotate(self, source, name):
        run("check", source, "-o", self.folder / name, "--force", status=(0, 1))
        return self.folder / name

    def assert_messages_are_true(self, book, path, cells):
        ours = [place for place, (value, _) in cells.items() if re.match('=.*"sheetdoku"', str(value))]
        stored = load(path, data_only=True)
        book.recalculate()
        for sheet, cell in ours:
            self.assertEqual(book.text(cell, sheet), stored[sheet][cell].value, (sheet, cell))

    def assert_unharmed(self, folder):
        copies = []
        for source in sorted(folder.glob("*.xlsx")):
            with self.subTest(file=source.name):
                copy = self.annotate(source, source.name)
                if not verdicts(source):
                    self.assertFalse(copy.exists())
                    continue
                copies.append(copy)
                before, after = cells_of(source), cells_of(copy)
                for place, (value, style) in before.items():
                    if value is not None or after[place][0] is None:
                        self.assertEqual(after[place], (value, style), place)
                self.assertEqual(verdicts(copy), verdicts(source))
                with office.open_workbook(copy) as book:
                    self.assertEqual(book.sheet_names()[-1], REPORT)
                    self.assert_messages_are_true(book, copy, after)
                again = self.annotate(copy, "again.xlsx")
                self.assertEqual(additions(again), additions(copy))
        self.assertTrue(copies)
        self.assert_sound(*copies, foreign=True)

    def test_cases(self):
        self.assert_unharmed(CASES)

    @needs_shared
    def test_other_peoples_workbooks(self):
        self.assert_unharmed(SHARED / "workbooks")

    def test_nothing_piles_up_after_libreoffice_saves_a_copy(self):
        for case in "titled", "hidden-mistake", "entries-only", "merged-squares", "notes-and-junk", "sizes":
            with self.subTest(case=case):
                first = self.annotate(CASES / f"{case}.xlsx", "first.xlsx")
                second = self.annotate(office.convert(first, self.folder / "saved.xlsx"), "second.xlsx")
                self.assertEqual(additions(second), additions(first))
                self.assertEqual(verdicts(second), verdicts(first))
                self.assert_sound(second, foreign=True)

    def test_notes_on_the_report_outlive_libreoffice_and_a_second_check(self):
        first = self.annotate(CASES / "hidden-mistake.xlsx", "first.xlsx")
        notes = {"C5": "seen", "E6": "Ask on Monday", "A9": "Homework"}
        with office.open_workbook(first) as book:
            for cell, text in notes.items():
                book.set(cell, text, REPORT)
            saved = book.save(self.folder / "saved.xlsx")
        second = self.annotate(saved, "second.xlsx")
        self.assertEqual(cells_of(second).keys(), cells_of(saved).keys())
        self.assertEqual({cell: load(second)[REPORT][cell].value for cell in notes}, notes)
