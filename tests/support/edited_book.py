"""Edits a book's workbook as its publisher would."""
import json

import openpyxl

PIECE = "sheetdoku.book "


class Edited:
    """A workbook in openpyxl, which is saved at the end of a `with`."""

    def __init__(self, path, target=None):
        self.book, self.target = openpyxl.load_workbook(path), target or path

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.book.save(self.target)

    def label(self, text):
        """The cell above a grid, such as that of "Puzzle 3"."""
        return next(cell for sheet in self.book for row in sheet.iter_rows() for cell in row
                    if str(cell.value).lstrip().split(" · ")[0] == text)

    def squares(self, text):
        """The cells of the 9x9 grid with this label."""
        label = self.label(text)
        return [label.offset(1 + square // 9, square % 9) for square in range(81)]

    def write(self, text, line):
        for cell, mark in zip(self.squares(text), line, strict=True):
            cell.value = None if mark == "." else int(mark)
            cell.font = openpyxl.styles.Font(bold=mark != ".")

    def erase(self, text):
        for cell in [*self.squares(text), self.label(text)]:
            cell.value, cell.style = None, "Normal"

    def remove_sheet(self, name):
        """openpyxl leaves the names of the later sheets pointing one too far."""
        index = self.book.sheetnames.index(name)
        names = self.book.defined_names.definedName
        names[:] = [defined for defined in names if defined.localSheetId != index]
        for defined in names:
            if (defined.localSheetId or 0) > index:
                defined.localSheetId -= 1
        self.book._sheets.pop(index)

    def change_recipe(self, change):
        cells = [row[0] for row in self.book.worksheets[-1].iter_rows(min_row=2)]
        recipe = json.loads("".join(cell.value[len(PIECE):-1] for cell in cells))
        change(recipe)
        for cell in cells:
            cell.value = None
        cells[0].value = f"{PIECE}{json.dumps(recipe)}|"
