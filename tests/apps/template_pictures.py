"""Draws each template in LibreOffice, a few moves into a game, for the page. Run it with `make template-pictures`."""
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from support.office import open_workbook

MARGIN = 400  # hundredths of a millimetre
PIXELS_ACROSS = 1100
BORDER = 16  # pixels
COLOURS = 256  # the pictures are part of index.html, which must stay small


def first_board(book):
    """The name of its sheet. A workbook of ready puzzles begins with an index."""
    return book.sheet_names()[book.sheet_names()[0] == "Index"]


def play_first_row(book, sheet):
    book.set("Help", "Hints", sheet)
    book.recalculate()
    shown, answers = (book.values(name, sheet) for name in ("Board", "Solution"))
    row = next(row for row, values in enumerate(answers) if any(values))
    cells = book.cells("Board", sheet)[row * len(shown[row]):]
    for cell, value, answer in zip(cells, shown[row], answers[row]):
        if answer and value == "":
            book.set(cell, answer, sheet)
    book.recalculate()


def fit_page_to_print_area(book, sheet):
    area = sheet.PrintAreas[0]
    size = sheet.getCellRangeByPosition(area.StartColumn, area.StartRow, area.EndColumn, area.EndRow).Size
    page = book.document.StyleFamilies.getByName("PageStyles").getByName(sheet.PageStyle)
    page.HeaderIsOn = page.FooterIsOn = False
    page.TopMargin = page.BottomMargin = page.LeftMargin = page.RightMargin = MARGIN
    page.Width, page.Height = size.Width + 2 * MARGIN, size.Height + 2 * MARGIN


def draw(template, folder):
    with open_workbook(template) as book, tempfile.TemporaryDirectory() as scratch:
        sheet = first_board(book)
        play_first_row(book, sheet)
        fit_page_to_print_area(book, book.sheet(sheet))
        for other in set(book.sheet_names()) - {sheet}:
            book.sheet(other).PrintAreas = ()
        pdf = book.save(Path(scratch, "template.pdf"))
        subprocess.run(["pdftoppm", "-png", "-singlefile", "-scale-to-x", str(PIXELS_ACROSS), "-scale-to-y", "-1",
                        pdf, Path(scratch, "page")], check=True)
        with Image.open(Path(scratch, "page.png")) as page:
            picture = ImageOps.expand(page.crop(ImageChops.invert(page).getbbox()), BORDER, "white")
        picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE).save(folder / f"{template.stem}.png", optimize=True)


if __name__ == "__main__":
    for each in sys.argv[2:]:
        draw(Path(each), Path(sys.argv[1]))
