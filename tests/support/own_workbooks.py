"""A user's own workbook with one puzzle in Game!B2:J10, to be furnished by a test and then copied."""
import contextlib
import io
import struct
import warnings
import xml.etree.ElementTree as ET
import zlib

import openpyxl
import xlsxwriter

from support.packages import PUZZLE, SHEET, unpack
from support.program import ROOT, ProgramTest, run

FAULTS = ROOT / "tests" / "faults"
REPORT = "Sudoku report"


def picture(width, height):
    """The options that make XlsxWriter insert a picture of so many pixels."""
    chunks = (b"IHDR" + struct.pack(">2L5B", width, height, 8, 0, 0, 0, 0),
              b"IDAT" + zlib.compress(bytes((width + 1) * height)), b"IEND")
    return {"image_data": io.BytesIO(b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">L", len(chunk) - 4) + chunk + struct.pack(">L", zlib.crc32(chunk)) for chunk in chunks))}


@contextlib.contextmanager
def game(path):
    """Yields XlsxWriter's workbook and sheet. The givens are bold."""
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet("Game")
        given, blank = book.add_format({"border": 1, "bold": True}), book.add_format({"border": 1})
        for square, mark in enumerate(PUZZLE):
            sheet.write(1 + square // 9, 1 + square % 9, *((None, blank) if mark == "." else (int(mark), given)))
        yield book, sheet


def load(path, **options):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return openpyxl.load_workbook(path, **options)


@contextlib.contextmanager
def edited(path):
    """Yields openpyxl's workbook, and saves it."""
    book = load(path)
    yield book
    book.save(path)


def own_cells(path):
    """The cells of the first sheet that hold the program's formulas."""
    cells = ET.fromstring(unpack(path)[SHEET]).iterfind(".//{*}c")
    return [cell.get("r") for cell in cells if '"sheetdoku"' in cell.findtext("{*}f", "")]


class OwnWorkbookTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "game.xlsx"
        self.copies = 0

    def copy(self, command, source=None, *words):
        """Returns the copy. `self.said` is then what the program said of it."""
        self.copies += 1
        path = self.folder / f"copy-{self.copies}.xlsx"
        self.said = run(command, source or self.path, "-o", path, *words, status=(0, 1)).stderr
        return path
