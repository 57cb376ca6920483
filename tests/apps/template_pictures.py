"""Draws each template in LibreOffice, a few moves into a game, for the page. Run it with `make template-pictures`."""
import subprocess
import sys
import tempfile
from pathlib import Path

from support.office import open_workbook

MARGIN = 400  # hundredths of a millimetre
PIXELS_ACROSS = 960


def play_first_row(book):
    book.set("Help", "Hints")
    book.recalculate()
    size = len(book.values("Board"))
    for cell, shown, answer in zip(book.cells("Board")[:size], book.values("Board")[0], book.values("Solution")[0]):
        if shown == "":
            book.set(cell, answer)
    book.recalculate()


def fit_page_to_print_area(book):
    sheet = book.sheet()
    area = sheet.PrintAreas[0]
    size = sheet.getCellRangeByPosition(area.StartColumn, area.StartRow, area.EndColumn, area.EndRow).Size
    page = book.document.StyleFamilies.getByName("PageStyles").getByName(sheet.PageStyle)
    page.HeaderIsOn = page.FooterIsOn = False
    page.TopMargin = page.BottomMargin = page.LeftMargin = page.RightMargin = MARGIN
    page.Width, page.Height = size.Width + 2 * MARGIN, size.Height + 2 * MARGIN


def draw(template, folder):
    with open_workbook(template) as book, tempfile.TemporaryDirectory() as scratch:
        play_first_row(book)
        fit_page_to_print_area(book)
        pdf = book.save(Path(scratch, "template.pdf"))
        subprocess.run(["pdftoppm", "-png", "-singlefile", "-scale-to-x", str(PIXELS_ACROSS), "-scale-to-y", "-1",
                        pdf, folder / template.stem], check=True)


if __name__ == "__main__":
    for each in sys.argv[2:]:
        draw(Path(each), Path(sys.argv[1]))
