"""Plays a grid in LibreOffice, and knows from the rules of Sudoku alone what the sheet should then show."""
import itertools
import random

import openpyxl

from support import office
from support.program import ProgramTest, lines

RED, ORANGE, VIOLET = "d32f2f", "ffb866", "e3d3f0"
SYMBOLS = ".123456789ABCDEFG"


def values_of(line):
    return [SYMBOLS.index(symbol) for symbol in line.split(":")[0]]


def offsets(length, size, box):
    """Where each of a grid's lines starts, given that what is left over from merged squares is spacers."""
    span, spare = divmod(length, size)
    return [line * span + line // box * (spare // (size // box - 1)) for line in range(size)]


class Player:
    """`grid` is a record of `locate`; `puzzle` is the line of its puzzle, if that stands elsewhere."""

    def __init__(self, book, grid, status, puzzle=None):
        self.book, self.sheet, self.place, self.status = book, grid["sheet"], grid["range"], status
        self.size = grid["size"]
        self.box_rows, self.box_columns = map(int, grid["box"].split("x"))
        puzzle = (puzzle or grid["cells"]).split(":")[0]
        self.givens = values_of(puzzle)
        line = f"{puzzle}:{grid['box']}" if self.box_rows > self.box_columns else puzzle
        self.solution = values_of(lines("solve", "-", stdin=line)[0])
        self.blanks = [square for square, given in enumerate(self.givens) if not given]
        self.shown = values_of(grid["cells"])
        self.cells = self._find_cells()

    def _find_cells(self):
        at = self.book.range(self.place, self.sheet).RangeAddress
        if at.StartRow == at.EndRow:
            return self.book.cells(self.place, self.sheet)
        return [office.cell_name(at.StartRow + down, at.StartColumn + across)
                for down in offsets(at.EndRow - at.StartRow + 1, self.size, self.box_rows)
                for across in offsets(at.EndColumn - at.StartColumn + 1, self.size, self.box_columns)]

    def units(self, square):
        row, column = divmod(square, self.size)
        return row, column, (row // self.box_rows, column // self.box_columns)

    def shared(self, one, other):
        """Whether two squares share a row, a column and a box."""
        return tuple(mine == yours for mine, yours in zip(self.units(one), self.units(other)))

    def conflicts(self, position):
        filled = [square for square, value in enumerate(position) if value]
        return {square for pair in itertools.combinations(filled, 2)
                if position[pair[0]] == position[pair[1]] and any(self.shared(*pair)) for square in pair}

    def play(self, position):
        """Makes the squares hold these values, with 0 for a blank, and recalculates."""
        changes = {cell: new or None for cell, old, new in zip(self.cells, self.shown, position) if new != old}
        if len(changes) < 4:
            for cell, value in changes.items():
                self.book.set(cell, value, self.sheet)
        else:
            names = iter(self.book.cells(self.place, self.sheet))
            rows = [[changes.get(next(names), old) for old in row] for row in self.book.values(self.place, self.sheet)]
            self.book.set_values(self.place, rows, self.sheet)
        self.shown = list(position)
        self.book.recalculate()

    def showing(self, colour):
        """The cells of this colour, anywhere in the grid's range."""
        return {cell for cell, fill in self.book.fills(self.place, self.sheet).items() if fill == colour}

    def is_done(self, position):
        self.play(position)
        return self.book.text(self.status, self.sheet).startswith("Done")


def changed(position, changes):
    return [changes.get(square, value) for square, value in enumerate(position)]


class PlayTest(ProgramTest):
    def assert_red(self, player, position, squares):
        player.play(position)
        self.assertEqual(player.showing(RED), {player.cells[square] for square in squares})

    def assert_repeats_turn_red(self, player):
        """One pair for each kind of unit, and one that shares none; then crowded positions."""
        chance = random.Random(player.place)
        empty = [0] * player.size ** 2
        pairs = list(itertools.combinations(range(len(empty)), 2))
        chance.shuffle(pairs)
        self.assert_red(player, player.givens, [])
        for sharing in (True, False, False), (False, True, False), (False, False, True), (False, False, False):
            pair = next(pair for pair in pairs if player.shared(*pair) == sharing)
            self.assert_red(player, changed(empty, dict.fromkeys(pair, player.size)), pair if any(sharing) else [])
        crowd = [chance.randint(1, player.size) * (chance.random() < 0.35) for _ in empty]
        self.assert_red(player, crowd, player.conflicts(crowd))
        self.assert_red(player, player.solution, [])

    def assert_only_the_solution_is_done(self, player, solution=None):
        solution = solution or player.solution
        first = player.blanks[0]
        other = next(square for square in player.blanks[1:] if solution[square] != solution[first])
        value = solution[first]
        wrong = {
            "a swapped pair": changed(solution, {first: solution[other], other: value}),
            "a blank": changed(solution, {player.blanks[-1]: 0}),
            "a word": changed(solution, {first: "five"}),
            "a wildcard": changed(solution, {first: "?"}),
            "a fraction": changed(solution, {first: value + 0.25}),
            "a digit typed twice": changed(solution, {first: f"{value} {value}"}),
            "a negative number": changed(solution, {first: -value}),
            "a number too large": changed(solution, {first: value + player.size + 1}),
            "other labels": [digit % player.size + 1 for digit in player.solution],
            "the middle digit everywhere": [(player.size + 1) // 2] * len(solution),
        }
        self.assertTrue(player.is_done(solution))
        self.assertTrue(player.is_done(changed(solution, {first: f" {value} "})), "a digit as text")
        for name, position in wrong.items():
            self.assertFalse(player.is_done(position), name)
        self.assertTrue(player.is_done(solution))

    def assert_stored_results_are_true(self, path):
        """openpyxl shows what is stored, as a previewer does."""
        stored = openpyxl.load_workbook(path, data_only=True)
        with office.open_workbook(path) as book:
            book.recalculate()
            results = {(sheet, cell): text for sheet in book.sheet_names()
                       for cell, text in book.formulas(sheet).items()}
        self.assertTrue(results)
        self.assertEqual({(sheet, cell): stored[sheet][cell].value or "" for sheet, cell in results}, results)
