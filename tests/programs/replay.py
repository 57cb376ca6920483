"""Makes each edit in both LibreOffice and Univer, and lists whatever then differs.

Univer is given a workbook's cells and the formulas of its conditional formats. The colours that follow from those are
held against the ones that LibreOffice shows. No script can type, so LibreOffice works out each validation's formula in
a spare cell.
"""
import itertools
import math
import tempfile
from pathlib import Path
from unittest import mock

import openpyxl
from openpyxl.cell import MergedCell
from openpyxl.formula.translate import Translator
from openpyxl.utils import coordinate_to_tuple, get_column_letter

import univer
from support import office
from univer import Condition, Formula

CLOCK, NOON = "NOW()", 46000.5
SPARE_COLUMN = 1000  # to the right of all that a workbook uses
BLACK = "000000"


def address(cell):
    return f"{get_column_letter(cell[2])}{cell[1]}"


def outside_texts(formula, old, new):
    parts = formula.split('"')
    parts[::2] = [part.replace(old, new) for part in parts[::2]]
    return '"'.join(parts)


def cells_of(sheet, ranges):
    return sorted({(sheet.title, row, column) for block in ranges for row in range(block.min_row, block.max_row + 1)
                   for column in range(block.min_col, block.max_col + 1)})


def is_covered(sheet, cell):
    return isinstance(sheet.cell(*cell[1:]), MergedCell)


def contents_of(book):
    return {(sheet.title, cell.row, cell.column): Formula(cell.value) if cell.data_type == "f" else cell.value
            for sheet in book for row in sheet.iter_rows() for cell in row if cell.value is not None}


def rules_of(sheet):
    """(Condition, openpyxl's rule) from the first rule to the last."""
    rules = [(rule, formatting.sqref) for formatting in sheet.conditional_formatting for rule in formatting.rules]
    for rule, ranges in sorted(rules, key=lambda pair: pair[0].priority):
        if rule.type != "expression":
            raise NotImplementedError(f"a rule of the type {rule.type}")
        yield Condition(rule.formula[0], cells_of(sheet, ranges)), rule


def validations_of(sheet):
    """Those that are formulas. A list's choices are constants, or cells that are compared as any others."""
    return [Condition(validation.formula1, cells_of(sheet, validation.sqref))
            for validation in sheet.data_validations.dataValidation if validation.type == "custom"]


def for_spare_cells(condition):
    """For each of a condition's cells, a formula in LibreOffice's spelling that gives 1 or 0 wherever it is put."""
    formula, corner = condition.formula, address(condition.corner)
    for function in "ROW", "COLUMN":
        formula = outside_texts(formula, f"{function}()", f"{function}({corner})")
    moved = Translator(f"=IF({formula},1,0)", corner)
    return [outside_texts(moved.translate_formula(address(cell)), ",", ";") for cell in condition.cells]


def hex_of(colour):
    return colour.rgb[2:].lower() if colour is not None and colour.type == "rgb" else None


def colours_of_rule(rule):
    fill, font = rule.dxf.fill, rule.dxf.font
    return fill and hex_of(fill.bgColor), font and hex_of(font.color)


def colours_of_cell(cell):
    return hex_of(cell.fill.fgColor) if cell.fill.patternType else None, hex_of(cell.font.color)


def are_same(one, other):
    if isinstance(one, float) and isinstance(other, (int, float)):
        return math.isclose(one, other, rel_tol=1e-14)
    return one == other


class Replay:
    """Values are judged on every sheet; colours and validations on the sheets `watched`, which are all by default.

    `book` is the workbook in LibreOffice, and `univer` in Univer. `fills_seen` has each fill that a rule has given so
    far. The clock stands still in both.
    """

    def __init__(self, path, watched=None):
        self.stored = openpyxl.load_workbook(path)
        self.cells = contents_of(self.stored)
        self.clocks = {cell: content for cell, content in self.cells.items()
                       if isinstance(content, Formula) and CLOCK in content}
        sheets = [self.stored[name] for name in watched or self.stored.sheetnames]
        self.rules = [rule for sheet in sheets for rule in rules_of(sheet)]
        self.validations = [validation for sheet in sheets for validation in validations_of(sheet)]
        self.fills_seen = set()
        self.univer = univer.Workbook(self.stored.sheetnames, {**self.cells, **self._clocks_at(NOON)},
                                      [*(condition for condition, _ in self.rules), *self.validations])
        self.book = office.open_workbook(path)
        for sheet in self.stored.sheetnames:
            self.book.sheet(sheet).unprotect("")
        self.spares = self._fill_spare_cells()
        self._set_office_clocks(NOON)
        self.book.recalculate()

    def _fill_spare_cells(self):
        """A range for each validation. They are hidden, since colours are read from an export of all that is not."""
        spares, top, column = [], 1, get_column_letter(SPARE_COLUMN)
        for validation in self.validations:
            sheet = validation.corner[0]
            spares.append(self.book.range(f"{column}{top}:{column}{top + len(validation.cells) - 1}", sheet))
            spares[-1].setFormulaArray(tuple(zip(for_spare_cells(validation))))
            top += len(validation.cells)
            unused = get_column_letter(self.stored[sheet].max_column + 1)
            self.book.range(f"{unused}1:{column}1", sheet).Columns.IsVisible = False
        return spares

    def _clocks_at(self, time):
        return {cell: Formula(formula.replace(CLOCK, repr(time))) for cell, formula in self.clocks.items()}

    def _set_office_clocks(self, time):
        for cell, formula in self._clocks_at(time).items():
            self.book.range(address(cell), cell[0]).setFormula(outside_texts(formula, ",", ";"))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.univer.wait()
        self.book.close()

    def named(self, place, sheet):
        """The cells of a defined name or a range, row by row."""
        title = self.book.range(place, sheet).Spreadsheet.Name
        return [(title, *coordinate_to_tuple(cell)) for cell in self.book.cells(place, sheet)]

    def choices(self, cell):
        """What a cell's dropdown offers now."""
        source, = (validation.formula1 for validation in self.stored[cell[0]].data_validations.dataValidation
                   if address(cell) in validation.sqref)
        if source.startswith('"'):
            return source.strip('"').split(",")
        sheet, _, place = source.rpartition("!")
        return [value for row in self.book.values(place, sheet.strip("'") or cell[0]) for value in row if value != ""]

    def enter(self, entries):
        """Takes {cell: number, text or None}."""
        self.edit_univer(entries)
        for cell, value in entries.items():
            self.book.set(address(cell), value, cell[0])
        self.book.recalculate()

    def paste(self, source, target, sheet):
        """Copies one named range over another, formulas and all."""
        pasted = {}
        for old, new in zip(self.named(source, sheet), self.named(target, sheet), strict=True):
            pasted[new] = self.cells.get(old)
            if isinstance(pasted[new], Formula):
                pasted[new] = Formula(Translator(pasted[new], address(old)).translate_formula(address(new)))
        self.edit_univer(pasted)
        self.book.sheet(sheet).copyRange(self.book.range(target, sheet).getCellByPosition(0, 0).CellAddress,
                                         self.book.range(source, sheet).RangeAddress)
        self.book.recalculate()

    def let_time_pass(self, seconds):
        """Moves the clock to so long after the workbook was opened."""
        time = NOON + seconds / 86400
        self.edit_univer(self._clocks_at(time))
        self._set_office_clocks(time)
        self.book.recalculate()

    def edit_univer(self, entries):
        self.cells.update(entries)
        self.univer.edit(entries)

    def differences(self):
        """(what, where, in LibreOffice, in Univer) for each value, fill, ink and validation that is not the same."""
        used = {sheet.title: f"A1:{get_column_letter(sheet.max_column)}{sheet.max_row}" for sheet in self.stored}
        values = {sheet: self.book.values(place, sheet) for sheet, place in used.items()}
        shown = self._office_colours(used)
        holding = self.univer.holding()
        pairs = itertools.chain(self._values(values), self._colours(values, shown, holding[:len(self.rules)]),
                                self._acceptances(holding[len(self.rules):]))
        return [(what, f"{cell[0]}!{address(cell)}", one, other) for what, cell, one, other in pairs
                if not are_same(one, other)]

    def _office_colours(self, used):
        """{sheet: (fills, inks)}. Each question would export the whole workbook anew, so they share one export."""
        with tempfile.TemporaryDirectory() as folder:
            export = self.book.save(Path(folder, "shown.html"))
            with mock.patch.object(self.book, "save", return_value=export):
                return {sheet: (self.book.fills(used[sheet], sheet), self.book.inks(used[sheet], sheet))
                        for sheet in {condition.corner[0] for condition, _ in self.rules}}

    def _values(self, values):
        results = self.univer.results()
        for cell, content in self.cells.items():
            if isinstance(content, Formula):
                yield "value", cell, values[cell[0]][cell[1] - 1][cell[2] - 1], results[cell]

    def _colours(self, values, shown, holding):
        """As in Excel, the fill and the ink each come from the first rule that holds and has one, unless one stops."""
        layers, stopped = {}, set()
        for (condition, rule), holds in zip(self.rules, holding):
            for cell in condition.cells:
                layers.setdefault(cell, [])
            for cell in holds - stopped:
                layers[cell].append(colours_of_rule(rule))
            stopped |= holds if rule.stopIfTrue else set()
        for cell, given in layers.items():
            sheet, row, column = cell
            if is_covered(self.stored[sheet], cell):
                continue
            self.fills_seen.update(fill for fill, _ in given[:1])
            own = colours_of_cell(self.stored[sheet].cell(row, column))
            fill, ink = (next(filter(None, colours), None) for colours in zip(*given, own))
            fills, inks = shown[sheet]
            yield "fill", cell, fills.get(address(cell)), fill
            if values[sheet][row - 1][column - 1] != "":
                yield "ink", cell, inks.get(address(cell), BLACK), ink or BLACK

    def _acceptances(self, holding):
        for validation, spares, holds in zip(self.validations, self.spares, holding):
            for cell, (result,) in zip(validation.cells, spares.getDataArray()):
                yield "validation", cell, result == 1, cell in holds
