"""A workbook of one puzzle, as the library writes it, opened out of sight so that its cells can be pasted."""
from __future__ import annotations

import math
import unicodedata
import zlib

import uno
from com.sun.star.sheet.ValidationAlertStyle import STOP
from com.sun.star.sheet.ValidationType import CUSTOM
from com.sun.star.table.CellVertJustify2 import TOP

from .area import Area
from .office import Uno, properties, service
from .words import tr

LABEL_CELL = (1, 0)  # the column and row of a book's first label
HIDING_FORMAT = ";;;"
PAPER = 0xFFFFFF
POINT = 2540 / 72  # in hundredths of a millimetre
LETTER_WIDTH, LINE_HEIGHT = 0.55, 1.25  # of the size of type
LOOKS = ("CellBackColor", "CharColor", "CharWeight", "CharPosture", "CharUnderline", "CharStrikeout")


class Drawing:
    def __init__(self, workbook: bytes) -> None:
        stream = service("io.SequenceInputStream", uno.ByteSequence(workbook))
        self._model = service("frame.Desktop").loadComponentFromURL(
            "private:stream", "_blank", 0,
            properties(InputStream=stream, FilterName="Calc MS Excel 2007 XML", Hidden=True))
        self.sheet: Uno = self._model.Sheets.getByIndex(0)
        self._keeps_to_entries = bool(self.sheet.isProtected())
        self.sheet.unprotect("")
        used = self.sheet.createCursor()
        used.gotoStartOfUsedArea(False)
        used.gotoEndOfUsedArea(True)
        self.area = Area.of(used)

    def close(self) -> None:
        self._model.close(True)

    def prepare(self, label: str) -> None:
        self.sheet.getCellByPosition(*LABEL_CELL).String = label
        self._name_styles()
        self._show_helpers()
        self._fit_rules()
        self._cover_grid_lines()
        if self._keeps_to_entries:
            self._guard_locked_cells()

    def _cells_by_format(self) -> list[Uno]:
        return list(self.area.on(self.sheet).UniqueCellFormatRanges)

    def _cover_grid_lines(self) -> None:
        """A book's sheets do not show them, and among a cage's dashes they would confuse."""
        for cells in self._cells_by_format():
            if cells.IsCellBackgroundTransparent:
                cells.CellBackColor = PAPER

    def _guard_locked_cells(self) -> None:
        """The user's sheet is not protected, so validation keeps typing out of labels, signs and spacers."""
        for cells in self._cells_by_format():
            if cells.CellProtection.IsLocked:
                guard = cells.Validation
                guard.Type, guard.ErrorAlertStyle, guard.ShowErrorMessage = CUSTOM, STOP, True
                guard.setFormula1("0")
                # TRANSLATORS: the title of a refusal to take typing in a cell that is no square of the puzzle.
                guard.ErrorTitle = tr("Not a square")
                guard.ErrorMessage = tr("This cell is part of the drawing. Click in the middle of a square, and type "
                                        "there.")
                cells.Validation = guard

    def _name_styles(self) -> None:
        """The live colours' styles have numbered names, which a workbook from Excel has too, for other colours."""
        styles = self._model.StyleFamilies.getByName("CellStyles")
        for name in styles.ElementNames:
            if name.startswith("ConditionalStyle"):
                style = styles.getByName(name)
                look = repr([getattr(value, "value", value) for value in style.getPropertyValues(LOOKS)])
                wanted = f"Sudoku {zlib.crc32(look.encode()):08x}"
                while styles.hasByName(wanted):
                    wanted += "+"
                style.Name = wanted

    def _show_helpers(self) -> None:
        """Hiding their row would hide whatever else the user has in it, so a number format hides them."""
        for row in self.area.rows:
            cells = self.area._replace(top=row, bottom=row).on(self.sheet)
            if not cells.Rows.IsVisible:
                cells.NumberFormat = self._hiding_format()
                cells.Rows.IsVisible = True

    def _hiding_format(self) -> int:
        formats, locale = self._model.NumberFormats, self._model.CharLocale
        key = formats.queryKey(HIDING_FORMAT, locale, False)
        return int(key if key >= 0 else formats.addNew(HIDING_FORMAT, locale))

    def _fit_rules(self) -> None:
        """A book has how to play at the foot of its page, in a row that takes all the spare height."""
        cell = self.sheet.getCellByPosition(LABEL_CELL[0], self.area.bottom)
        if not cell.getIsMerged():
            return
        size = cell.CharHeight * POINT
        letters = sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in cell.String)
        lines = math.ceil(letters * size * LETTER_WIDTH / self.area.on(self.sheet).Size.Width)
        cell.VertJustify = TOP
        cell.Rows.Height = round(lines * size * LINE_HEIGHT + POINT)

    def move_to(self, area: Area) -> None:
        """Pasting leaves absolute references as they are, so the cells first go where they will be pasted."""
        across, down = area.left - self.area.left, area.top - self.area.top
        for lines, shift in ((self.sheet.Columns, across), (self.sheet.Rows, down)):
            if shift > 0:
                lines.insertByIndex(0, shift)
            elif shift < 0:
                lines.removeByIndex(0, -shift)
        self.area = area

    def copy(self) -> Uno:
        """What the clipboard would hold. The user's own clipboard is left alone."""
        view = self._model.CurrentController
        view.select(self.area.on(self.sheet))
        return view.getTransferable()
