"""Draws grids into workbooks in the ways that people do, and remembers what the locator should find there."""
import functools
from dataclasses import dataclass, replace

import xlsxwriter
from xlsxwriter.utility import xl_range, xl_rowcol_to_cell

from support.program import records

SYMBOLS = ".123456789ABCDEFG"
BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4)}
FEW_GIVENS = {4: 5, 6: 10, 8: 20, 9: 24, 12: 52, 16: 104}
SIDES = ("top", "bottom", "left", "right")


def line_of(values):
    return "".join(SYMBOLS[value] for value in values)


@dataclass(frozen=True)
class Puzzle:
    givens: tuple
    solution: tuple
    box: tuple

    @property
    def size(self):
        return self.box[0] * self.box[1]

    @property
    def blanks(self):
        return [square for square, value in enumerate(self.givens) if not value]

    def transposed(self):
        order = [column * self.size + row for row in range(self.size) for column in range(self.size)]
        return Puzzle(tuple(self.givens[i] for i in order), tuple(self.solution[i] for i in order), self.box[::-1])

    def played(self, random, share):
        """The givens, and right digits in this share of the blanks."""
        entered = random.sample(self.blanks, max(1, int(len(self.blanks) * share)))
        return [self.solution[i] if i in entered else value for i, value in enumerate(self.givens)]

    def thinned(self, random, count):
        kept = random.sample([square for square, value in enumerate(self.givens) if value], count)
        return [value * (square in kept) for square, value in enumerate(self.givens)]

    def mistyped(self, random):
        values = list(self.givens)
        square = random.choice([square for square, value in enumerate(values) if value])
        values[square] = (values[square] + random.randrange(self.size - 1)) % self.size + 1
        return values


@functools.cache
def stock(size, sparse=False):
    """Puzzles from the program itself: easy symmetric ones, and harder ones with few givens and no symmetry."""
    count = 20 if size <= 9 else 2
    orders = [("--level", "easy" if size > 6 else "beginner")]
    orders += [("--level", "medium", "--symmetry", "none")] * (size in (8, 9))
    if sparse:
        orders = [("--clues", FEW_GIVENS[size], "--symmetry", "none")]
    made = [record for order in orders for record in records("generate", "--size", size, "--count", count, "--seed", 1,
                                                             "--jobs", 1, *order)]
    return [Puzzle(*(tuple(map(SYMBOLS.index, record[field])) for field in ("puzzle", "solution")), BOXES[size])
            for record in made]


def any_puzzle(random, size=9, sparse=False):
    """One from the stock, with its digits, rows and columns shuffled. A sparse one has hardly a given to spare."""
    puzzle = random.choice(stock(size, sparse))
    rows, columns = ([group * length + line for group in random.sample(range(size // length), size // length)
                      for line in random.sample(range(length), length)] for length in puzzle.box)
    digits = [0, *random.sample(range(1, size + 1), size)]
    return Puzzle(*(tuple(digits[values[row * size + column]] for row in rows for column in columns)
                    for values in (puzzle.givens, puzzle.solution)), puzzle.box)


@dataclass(frozen=True)
class Look:
    inner: int = 1  # xlsxwriter's border styles: 0 none, 1 thin, 2 medium, 5 thick, 6 double
    boxes: int = 2
    outline: int = 2
    box_colour: str = ""
    shaded: bool = False
    blank: object = None
    spelling: str = "number"  # or "text", "letters", "formula"
    span: tuple = (1, 1)
    gap: tuple = (0, 0)

    def but(self, **changes):
        return replace(self, **changes)


BOXED = Look()
BARE = Look(0, 0, 0)
RULED = Look(1, 1, 1)
OUTLINED = Look(0, 0, 2)
WITH_BOXES = (BOXED, Look(1, 5, 5), Look(0, 2, 2), Look(0, 1, 1), Look(1, 6, 6), Look(1, 2, 1), Look(1, 2, 5),
              Look(1, 1, 1, "#C00000"), BOXED.but(shaded=True), RULED.but(shaded=True), BARE.but(shaded=True))
WITHOUT_BOXES = (BARE, RULED, OUTLINED, Look(1, 1, 2))


@dataclass
class Drawn:
    """A grid on a sheet, with the fields that `locate` and `check` should report for it."""
    sheet: "Sheet"
    cells: list
    top: int
    left: int
    bottom: int
    right: int
    located: dict
    checked: dict

    @property
    def range(self):
        return xl_range(self.top, self.left, self.bottom, self.right)

    def names(self, squares):
        return sorted(xl_rowcol_to_cell(*self.cells[square]) for square in squares)

    def belongs_to(self, puzzle, role):
        self.located.update(role=role, of={"sheet": puzzle.sheet.name, "range": puzzle.range})


def square_style(look, box, row, column):
    size = box[0] * box[1]
    style = {}
    for side, line, length in zip(SIDES, (row, row + 1, column, column + 1), (box[0], box[0], box[1], box[1])):
        style[side] = look.inner if line % length else look.boxes if line % size else look.outline
        if look.box_colour and not line % length:
            style[side + "_color"] = look.box_colour
    if look.shaded and (row // box[0] + column // box[1]) % 2 == 0:
        style["bg_color"] = "#DDDDDD"
    return {key: value for key, value in style.items() if value}


@dataclass(frozen=True)
class Formula:
    result: object  # "" is stored as no result at all


def spell(value, look):
    if look.spelling == "formula":
        return Formula(value or look.blank or 0)
    if not value:
        return look.blank
    return str(value) if look.spelling == "text" else SYMBOLS[value] if look.spelling == "letters" else value


class Sheet:
    def __init__(self, book, name, hidden):
        self.book, self.name, self.hidden = book, name, hidden
        self.values, self.styles, self.merges = {}, {}, []

    def put(self, cell, value, /, **style):
        self.values[cell] = value
        self.styles.setdefault(cell, {}).update(style)

    def restyle(self, cell, **style):
        self.put(cell, self.values.get(cell), **style)

    def table(self, top, left, rows, /, **style):
        for row, values in enumerate(rows):
            for column, value in enumerate(values):
                self.put((top + row, left + column), value, **style)

    def paint(self, top, left, values, box, look=BOXED):
        """Draws something in the form of a grid, without expecting it to be found."""
        size = box[0] * box[1]
        cells = []
        for square, value in enumerate(values):
            row, column = divmod(square, size)
            cell = (top + row * look.span[0] + row // box[0] * look.gap[0],
                    left + column * look.span[1] + column // box[1] * look.gap[1])
            end = (cell[0] + look.span[0] - 1, cell[1] + look.span[1] - 1)
            self.put(cell, spell(value, look), **square_style(look, box, row, column))
            self.merges += [(*cell, *end)] * (end != cell)
            cells.append(cell)
        return Drawn(self, cells, top, left, *end, {}, {})

    def grid(self, top, left, values, box, look=BOXED, /, **located):
        return self.expect(self.paint(top, left, values, box, look), values, **located)

    def expect(self, drawn, values, **located):
        drawn.located.update(cells=line_of(values), **located)
        self.book.grids.append(drawn)
        return drawn

    def row(self, top, left, contents, values):
        """A puzzle in one row: in one cell, or in a cell to each square."""
        self.table(top, left, [contents])
        cells = [(top, left + i) for i in range(len(contents))]
        return self.expect(Drawn(self, cells, top, left, *cells[-1], {}, {}), values)

    def headers(self, drawn, first, **style):
        numbers = range(first, first + drawn.right - drawn.left + 1)
        self.table(drawn.top - 1, drawn.left, [numbers], **style)
        self.table(drawn.top, drawn.left - 1, [[number] for number in numbers], **style)


class Book:
    def __init__(self):
        self.sheets, self.grids, self.names = [], [], {}
        self.tolerated = []  # of Drawn: neither wanted nor a false find

    def sheet(self, name=None, hidden=False):
        self.sheets.append(Sheet(self, name or f"Sheet{len(self.sheets) + 1}", hidden))
        return self.sheets[-1]

    def save(self, path):
        with xlsxwriter.Workbook(path, {"in_memory": True}) as workbook:
            format_of = functools.cache(lambda items: workbook.add_format(dict(items)) if items else None)
            for sheet in self.sheets:
                page = workbook.add_worksheet(sheet.name)
                if sheet.hidden:
                    page.hide()
                for merge in sheet.merges:
                    page.merge_range(*merge, None, format_of(frozenset(sheet.styles[merge[:2]].items())))
                for cell, value in sheet.values.items():
                    style = format_of(frozenset(sheet.styles[cell].items()))
                    if isinstance(value, Formula):
                        page.write_formula(*cell, "=Z99", style, value.result)
                    else:
                        page.write(*cell, value, style)
            for name, drawn in self.names.items():
                workbook.define_name(name, f"='{drawn.sheet.name}'!{drawn.range}")
        return path
