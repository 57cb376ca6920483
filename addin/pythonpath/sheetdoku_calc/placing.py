"""Puts a drawing on the user's sheet: where it goes, what that would cost, and doing it."""
from __future__ import annotations

import itertools

from com.sun.star.text.WritingMode2 import LR_TB

from .area import Area
from .document import Document
from .drawing import Drawing
from .office import Uno
from .words import Refusal, tr

# A name of the sheet's own for all the cells of each drawing, by which a later one can take its place.
NAME_PREFIX = "sheetdoku_drawn_"
USED = 1 | 2 | 4 | 8 | 16  # CellFlags: numbers, dates, text, comments and formulas
FORMATS = 32 | 64 | 256  # CellFlags: attributes, styles, and those of parts of a text
SAME_SIZE = 30  # hundredths of a millimetre, within which Calc rounds to a pixel


def _drawn_areas(sheet: Uno) -> dict[str, Area]:
    names = sheet.NamedRanges
    cells = {name: names.getByName(name).ReferredCells for name in names.ElementNames if name.startswith(NAME_PREFIX)}
    return {name: Area.of(each) for name, each in cells.items() if each}


def _height(sheet: Uno, row: int) -> int:
    return int(sheet.Rows.getByIndex(row).Height)


def _width(sheet: Uno, column: int) -> int:
    return int(sheet.Columns.getByIndex(column).Width)


class Placing:
    """At the cursor; or, if that is in an earlier drawing, in its place."""

    def __init__(self, document: Document, drawing: Drawing) -> None:
        self._document, self._drawing = document, drawing
        self._sheet: Uno = document.view.ActiveSheet
        cursor = document.cursor()
        self._earlier = next((area for area in _drawn_areas(self._sheet).values()
                              if area.meets(cursor) and self._used(area).Count), None)
        corner = self._earlier or cursor
        self.shift = corner.left - drawing.area.left, corner.top - drawing.area.top
        self.area = drawing.area.moved(*self.shift)
        self._require_room()
        drawing.move_to(self.area)

    def _require_room(self) -> None:
        whole = Area.of(self._sheet)
        if self.area.right > whole.right or self.area.bottom > whole.bottom:
            raise Refusal(tr("The puzzle would not fit between the cursor and the edge of the sheet."))
        cells = self.area.on(self._sheet)
        if cells.queryVisibleCells().RangeAddresses != (cells.RangeAddress,):
            # TRANSLATORS: {place} is a range of cells, such as B2:J10.
            raise Refusal(tr("The puzzle needs {place}, where some rows or columns are hidden. Show them, or click "
                             "somewhere else.", place=self.area.name))

    def _used(self, area: Area, *left_out: Area | None) -> Uno:
        asked = area.on(self._sheet)
        # For columns to the right of all that are in use, Calc answers with the last that is.
        cells = asked.queryContentCells(USED).queryIntersection(asked.RangeAddress)
        for other in filter(None, left_out):
            for part in cells.queryIntersection(other.on(self._sheet).RangeAddress).RangeAddresses:
                cells.removeRangeAddress(part)
        return cells

    def _row(self, row: int) -> Area:
        return Area.of(self._sheet)._replace(top=row, bottom=row)

    def _column(self, column: int) -> Area:
        return Area.of(self._sheet)._replace(left=column, right=column)

    def _resized_lines(self) -> list[Area]:
        ours, theirs = self._sheet, self._drawing.sheet
        return ([self._row(row) for row in self.area.rows
                 if abs(_height(ours, row) - _height(theirs, row)) > SAME_SIZE]
                + [self._column(column) for column in self.area.columns
                   if abs(_width(ours, column) - _width(theirs, column)) > SAME_SIZE])

    def _is_shared(self, line: Area) -> bool:
        return bool(self._used(line, self.area, self._earlier).Count)

    def _is_mirrored(self) -> bool:
        """As new sheets are in Arabic. Signs between squares would point the wrong way."""
        return bool(self._sheet.TableLayout != LR_TB)

    def costs(self) -> list[str]:
        """What the user must agree to."""
        sentences = []
        if self._earlier:
            sentences.append(tr("The new puzzle will replace the one in {place}.", place=self._earlier.name))
        if self._used(self.area, self._earlier).Count:
            sentences.append(tr("The new puzzle needs {place}, and will replace what those cells hold.",
                                place=self.area.name))
        if any(map(self._is_shared, self._resized_lines())):
            sentences.append(tr("The rows and columns of {place} will change in size, and some of them hold other "
                                "things too.", place=self.area.name))
        if self._is_mirrored() and self._is_shared(Area.of(self._sheet)):
            sentences.append(tr("This sheet runs from right to left, which would turn the puzzle round. The whole "
                                "sheet will run from left to right."))
        return sentences

    def _clear(self, area: Area) -> None:
        around = self._sheet.createCursorByRange(area.on(self._sheet))
        around.collapseToMergedArea()
        around.merge(False)
        area.on(self._sheet).clearContents(USED | FORMATS)

    def _release_lines(self, earlier: Area) -> None:
        """Those that only the earlier drawing needed get their usual size again."""
        sheet = self._sheet
        usual_width = _width(sheet, sheet.Columns.Count - 1)
        for row in earlier.rows[len(self.area.rows):]:
            if not self._is_shared(self._row(row)):
                sheet.Rows.getByIndex(row).OptimalHeight = True
        for column in earlier.columns[len(self.area.columns):]:
            if not self._is_shared(self._column(column)):
                sheet.Columns.getByIndex(column).Width = usual_width

    def _resize(self) -> None:
        document, theirs = self._document, self._drawing.sheet
        for column in self.area.columns:
            self._sheet.Columns.getByIndex(column).Width = _width(theirs, column)
        # Redo passes over a height that was set as a row's property, but not one from Calc's own command.
        heights = {row: _height(theirs, row) for row in self.area.rows}
        for height in set(heights.values()):
            document.mark(self._sheet, [self._row(row) for row in heights if heights[row] == height])
            document.dispatch("RowHeight", RowHeight=height)

    def _name(self) -> None:
        names = self._sheet.NamedRanges
        for name, area in _drawn_areas(self._sheet).items():
            if area.meets(self.area):
                names.removeByName(name)
        name = next(name for name in (f"{NAME_PREFIX}{number}" for number in itertools.count(1))
                    if not names.hasByName(name))
        cells = self.area.on(self._sheet)
        names.addNewByName(name, cells.AbsoluteName, cells.getCellByPosition(0, 0).CellAddress, 0)

    def draw(self) -> None:
        if self._earlier:
            self._clear(self._earlier)
            self._release_lines(self._earlier)
        self._clear(self.area)
        if self._used(self.area).Count:
            raise Refusal(tr("{place} holds part of an array formula or a pivot table, so nothing was changed. Click "
                             "somewhere else.", place=self.area.name))
        if self._is_mirrored():
            self._sheet.TableLayout = LR_TB
        # Pasting would go to every sheet whose tab is selected.
        self._document.dispatch("TableDeselectAll")
        view = self._document.view
        view.select(self._sheet.getCellByPosition(self.area.left, self.area.top))
        view.insertTransferable(self._drawing.copy())
        self._resize()
        self._name()
