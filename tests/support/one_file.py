"""Plays the pupils of a class that shares one workbook. openpyxl calculates nothing, and saves no formula's result."""
import openpyxl

from support.classroom import board_cells, entries, key_rows


def named_cells(book, reference, sheet=None):
    title, _, place = reference.replace("$", "").rpartition("!")
    return (book[title.strip("'")] if title else sheet)[place]


def picker(book):
    return named_cells(book, book.defined_names["Pupil"].attr_text)


def listed(book):
    """The entries that the picker's list offers."""
    sheet = picker(book).parent
    validation, = sheet.data_validations.dataValidation
    return [row[0].value for row in named_cells(book, validation.formula1, sheet)]


def rows_of(week, pupil):
    """The key's rows for a name, or for a pupil's code."""
    return [row for row in key_rows(week) if pupil in (row[1], row[0].split("-")[0])]


def sheet_of(book, row):
    """The index of the sheet on which a row of the key is played, by the workbook's own table."""
    line = next(cells for cells in book.worksheets[0].values if row[3] in cells and row[0].split("-")[0] in cells)
    return book.sheetnames.index(line[line.index(row[3]) - 1])


def copy_of(week, picked, solved=()):
    """A copy with an entry of the list picked, in which the blanks of these rows of the key are filled in rightly."""
    book = openpyxl.load_workbook(week / "class.xlsx")
    if picked is not None:
        picker(book).value = picked
        picker(book).data_type = "s"
    for row in solved:
        cells = board_cells(book, sheet_of(book, row))
        givens = row[3].split(":")[-1]
        givens = givens if len(givens) == len(cells) else "." * len(cells)  # a line may leave out a blank grid
        for cell, given, value in zip(cells, givens, entries(row[4]), strict=True):
            if given == ".":
                cell.value = value
    return book
