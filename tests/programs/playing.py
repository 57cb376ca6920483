"""Plays any grid through a Replay, well and badly, and fails on the first step at which the programs differ."""
import random

import openpyxl

import workbooks
from replay import Replay
from support.program import ProgramTest, run

# None has a tab, a line break or a no-break space, which Univer's TRIM alone takes for spaces.
ODD_ENTRIES = ["?", "*", "~", "five", "=", "|", 0, "0", ".", " ", -1, -13, 17, 2.5, "1.5", "1e0", "1/2", 12, "13",
               "1 2", "2,3", "x", "A", "\uff13", "03", "3.0", "TRUE"]
MOST_SHOWN = 6


def _values(path, sheet):
    book = openpyxl.load_workbook(path, data_only=True, read_only=True)
    values = {(sheet, cell.row, cell.column): cell.value for row in book[sheet].iter_rows() for cell in row
              if cell.value not in (None, "")}
    book.close()
    return values


class Game:
    """The grids of one sheet as `path` stores them, within the cells `area` if that is given.

    `answers` is {cell: value} for the blanks, as `solve` fills them in, and so suits every kind and layout.
    """

    def __init__(self, path, sheet, area=None):
        solved = workbooks.fresh_path("solved.xlsx")
        run("solve", path, "--sheet", sheet, "-o", solved, status=(0, 1))
        before, after = _values(path, sheet), _values(solved, sheet)
        inside = set(area or after)
        self.answers = {cell: value for cell, value in after.items() if cell in inside and value != before.get(cell)}
        self.symbols = sorted(set(self.answers.values()), key=str)
        self.givens = [cell for cell, value in before.items()
                       if cell in inside and cell not in self.answers and value in self.symbols]
        self.chance = random.Random(len(self.answers))

    def _shuffled(self):
        return self.chance.sample(list(self.answers), len(self.answers))

    def _wrong(self, cell):
        return self.chance.choice([symbol for symbol in self.symbols if symbol != self.answers[cell]])

    def under_way(self):
        return {cell: self.answers[cell] if place % 3 == 0 else None for place, cell in enumerate(self._shuffled())}

    def astray(self):
        """Wrong entries among right ones and blanks."""
        return {cell: (self._wrong(cell), None, self.answers[cell], None, self.answers[cell])[place % 5]
                for place, cell in enumerate(self._shuffled())}

    def muddled(self):
        odd = self.chance.sample(ODD_ENTRIES, len(ODD_ENTRIES))
        return {**self.astray(), **dict(zip(self._shuffled()[::2], odd))}

    def solved(self):
        """With some of the answers as text."""
        return {cell: self.answers[cell] if place % 4 else f" {self.answers[cell]} "
                for place, cell in enumerate(self._shuffled())}

    def full_but_wrong(self):
        return {**self.answers, **{cell: self._wrong(cell) for cell in self._shuffled()[:2]}}

    def givens_spoilt(self):
        return dict(zip(self.givens, [None, *self.symbols[:2]]))


class ReplayTest(ProgramTest):
    def open(self, path, watched=None):
        self.replay = Replay(path, watched)
        return self.replay

    def agree(self, step, entries=None):
        if entries:
            self.replay.enter(entries)
        differences = self.replay.differences()
        if differences:
            self.fail(f"{step}: {len(differences)} differences (what, where, LibreOffice, Univer)\n" +
                      "\n".join(map(repr, differences[:MOST_SHOWN])))

    def assert_done(self, sheet):
        """So that the two do not agree merely because the play went amiss."""
        self.assertTrue(any(cell[0] == sheet and str(result).startswith("Done!")
                            for cell, result in self.replay.univer.results().items()))

    def cell(self, name, sheet):
        return self.replay.named(name, sheet)[0]

    def pick(self, name, sheet, index):
        """An entry that picks from a menu."""
        cell = self.cell(name, sheet)
        return {cell: self.replay.choices(cell)[index]}

    def game_shown(self, sheet):
        """The game on a board whose givens have changed since the file was written."""
        saved = self.replay.book.save(workbooks.fresh_path("saved.xlsx"))
        return Game(saved, sheet, self.replay.named("Board", sheet))

    def play_board(self, game, sheet):
        """From a fresh board to the end, with all the help that there is."""
        self.agree("under way", {**game.under_way(), **self.pick("Help", sheet, -1)})
        self.agree("astray", game.astray())
        self.agree("muddled", game.muddled())
        self.agree("solved", game.solved())
        self.assert_done(sheet)
        self.assertGreater(len(self.replay.fills_seen), 2)
