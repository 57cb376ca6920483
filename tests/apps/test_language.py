"""A template in a made-up language, and in those that ship, in LibreOffice."""
from support import office
from support.made_up import catalogue, made_up
from support.program import ProgramTest, records, run, shipped_languages

TEXTS_AND_FORMULAS = 4 | 16
SLACK = 100  # hundredths of a millimetre: an optimal size has a margin that the text can do without


def room_of(sheet, cell):
    """The width and the height of its merged cells, or else of the empty ones that it may run over."""
    area = sheet.createCursorByRange(cell)
    area.collapseToMergedArea()
    width, at = area.Size.Width, cell.CellAddress
    if not cell.IsMerged and not cell.IsTextWrapped and cell.HoriJustify.value == "LEFT":
        column = at.Column + 1
        while (beside := sheet.getCellByPosition(column, at.Row)).Columns.IsVisible and not beside.Formula:
            width, column = width + beside.Size.Width, column + 1
    return width, area.Size.Height


def clipped_texts(book):
    """LibreOffice measures each sentence of the first sheet, in a spare cell."""
    sheet, spare = book.sheet(0), book.range("A1", "spare")
    clipped = []
    for cell in sheet.queryVisibleCells().queryContentCells(TEXTS_AND_FORMULAS).Cells:
        if sum(map(str.isalpha, cell.String)) < 2 or cell.ShrinkToFit:
            continue
        width, height = room_of(sheet, cell)
        for name in "String", "CharFontName", "CharHeight", "CharWeight", "IsTextWrapped":
            setattr(spare, name, getattr(cell, name))
        spare.Columns.Width = width
        spare.Columns.OptimalWidth = not cell.IsTextWrapped
        spare.Rows.OptimalHeight = True
        if spare.Size.Width > width + SLACK or spare.Size.Height > height + SLACK:
            clipped.append(cell.String)
    return clipped


@office.needs_office
class MadeUpTemplateTest(ProgramTest):
    def test_it_calculates_and_nothing_clips(self):
        path = self.folder / "mini.xlsx"
        run("template", "mini", "--size", 4, "--words", self.file("words.po", catalogue()), "-o", path)
        with office.open_workbook(path) as book:
            book.document.IsAdjustHeightEnabled = True
            book.document.Sheets.insertNewByName("spare", book.document.Sheets.Count)
            first_game = book.values("Givens")
            book.set("Level", made_up("Easy"))
            book.set("Help", made_up("Hints"))
            book.recalculate()
            self.assertNotEqual(book.values("Givens"), first_game)
            self.assertRegex(book.text("Advice"), "^" + made_up("Next: %s in %s.").replace("%s", r"\w+"))
            self.assertEqual(clipped_texts(book), [])

            book.set_values("Board", book.values("Solution"))
            book.set("Start", 46000.5)
            book.set("Finish", 46000.5 + 75 / 86400)
            done = made_up("Done! Congratulations. Your time is %s") % "1:15"
            self.assertEqual(book.text("Status"),
                             made_up("%s. The next game is on the sheet %s") % (done, book.sheet_names()[1]))
            self.assertEqual(clipped_texts(book), [])

            book.sheet(0).unprotect("")
            book.range("Status").Rows.Height = 500
            self.assertEqual(clipped_texts(book), [book.text("Status")])


@office.needs_office
class ShippedTemplateTest(ProgramTest):
    def test_it_takes_its_own_choices_and_nothing_clips(self):
        for language in shipped_languages():
            path = self.folder / f"{language}.xlsx"
            run("template", "mini", "--size", 4, "--language", language, "-o", path)
            said = {sentence["english"]: sentence["forms"][0]
                    for sentence in records("words", "--language", language)[0]["sentences"]}
            with self.subTest(language), office.open_workbook(path) as book:
                book.document.IsAdjustHeightEnabled = True
                book.document.Sheets.insertNewByName("spare", book.document.Sheets.Count)
                book.set("Help", said["Hints"])
                book.recalculate()
                self.assertIn(said["Next: %s in %s."].partition("%")[0], book.text("Advice"))
                self.assertEqual(clipped_texts(book), [])
                book.set_values("Board", book.values("Solution"))
                book.recalculate()
                self.assertIn(book.sheet_names()[1], book.text("Status"))
                self.assertEqual(clipped_texts(book), [])
