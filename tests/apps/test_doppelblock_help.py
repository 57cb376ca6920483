"""Doppelblock's options, warnings and hints in LibreOffice, against a search through every way to fill a line."""
import functools
import itertools
import random
import re

from play_sheet import ORANGE, BoardTest, flat
from support import office
from support.program import records, run
from test_doppelblock import PUZZLE, SQUARES, TEMPLATE, Grid, shown

MOST_BLANKS_IN_A_LINE = 7  # keeps the search short


def lines_of(size):
    rows = [range(start, start + size) for start in range(0, size * size, size)]
    return [*rows, *zip(*rows)]


def missing_from(line):
    missing = [*map(str, range(1, len(line) - 1)), "#", "#"]
    for symbol in line.replace(".", ""):
        missing.remove(symbol)
    return missing


@functools.cache
def completions(line, clue):
    pattern = line.replace(".", "%s")
    filled = {pattern % order for order in itertools.permutations(missing_from(line))}
    return [each for each in filled if clue == "." or sum(map(int, each.split("#")[1])) == int(clue)]


def options_by_search(position, clues):
    """{square: its options} for the blanks, and the lines that cannot be completed."""
    options, lost = {square: set("123456789#") for square, symbol in enumerate(position) if symbol == "."}, []
    for number, (line, clue) in enumerate(zip(lines_of(len(clues) // 2), clues)):
        found = completions("".join(position[square] for square in line), clue)
        lost += [] if found else [number]
        for place, square in enumerate(line):
            if square in options:
                options[square] &= {each[place] for each in found}
    return options, lost


def singles(position, options, size):
    found = {square: min(values) for square, values in options.items() if len(values) == 1}
    for line in lines_of(size):
        missing = missing_from("".join(position[square] for square in line))
        for symbol in missing:
            places = [square for square in line if symbol in options.get(square, ())]
            found.update(dict.fromkeys(places, symbol) if len(places) == missing.count(symbol) else {})
    return found


def random_position(chance, givens, solution, mistakes):
    """Some of the solution, and some entries that are wrong but repeat nothing."""
    size, share = int(len(solution) ** 0.5), chance.random() * 0.6
    position = [answer if chance.random() < share else given for given, answer in zip(givens, solution)]
    for line in lines_of(size):
        blanks = [square for square in line if position[square] == "."]
        for square in chance.sample(blanks, max(0, len(blanks) - MOST_BLANKS_IN_A_LINE)):
            position[square] = solution[square]
    blanks = [square for square, symbol in enumerate(position) if symbol == "."]
    for square in chance.sample(blanks, min(mistakes, len(blanks))):
        row, column = (set(missing_from("".join(position[at] for at in line)))
                       for line in lines_of(size) if square in line)
        position[square] = chance.choice(sorted(row & column - {solution[square]}) or ".")
    return "".join(position)


class HelpedGrid(Grid):
    def __init__(self, book, sheet=0):
        super().__init__(book, "Board", "Status", sheet)
        book.set("Help", "Hints", sheet)
        book.recalculate()

    def read(self, name):
        return "".join(shown(flat(self.book.values(name, self.sheet))))

    def advice(self):
        return self.book.text("Advice", self.sheet)

    def options(self):
        texts = flat(self.book.values("Options", self.sheet))
        return {square: set(re.findall("[1-9#]", text)) for square, text in enumerate(texts) if text}

    def named_move(self):
        """{square: symbol} of the move that the advice names, if it names one."""
        named = re.match(r"Next: (\S) in (\w+) ", self.advice())
        return {self.cells.index(named[2]): named[1]} if named else {}


@office.needs_office
class DoppelblockHelpTest(BoardTest):
    def make(self, puzzles):
        path = self.folder / "made.xlsx"
        run("convert", "-", "--layout", "play", "-o", path, "--force", stdin="\n".join(puzzles))
        return path

    def assert_help_follows_the_search(self, grid, position, solution=None):
        """`solution` is None where the sheet has none. Returns the moves that Hints offers."""
        grid.play(position)
        options, lost = options_by_search(position, grid.clues())
        self.assertEqual(grid.options(), options, position)
        moves = singles(position, options, grid.size)
        if lost:
            name = f"{('row', 'column')[lost[0] // grid.size]} {lost[0] % grid.size + 1}"
            self.assertEqual(grid.advice(), f"The sum of {name} can no longer be met.", position)
        elif not grid.advice().startswith("No place"):
            self.assertRegex(grid.advice(), "^Green" if moves else "^Next" if solution else "^No square", position)
        self.assertEqual(grid.named_move(), {square: solution[square] for square in grid.named_move()})
        return moves or grid.named_move()

    def assert_hints_finish(self, grid, solution):
        position = grid.read("Givens")
        while position != solution:
            moves = self.assert_help_follows_the_search(grid, position, solution)
            self.assertTrue(moves, position)
            self.assertEqual(moves, {square: solution[square] for square in moves})
            position = "".join(moves.get(square, symbol) for square, symbol in enumerate(position))
        self.assertTrue(grid.is_done(position))
        self.assertEqual(grid.advice(), "")

    def test_every_size_with_and_without_omitted_clues(self):
        made = [records("generate", "--kind", "doppelblock", "--seed", 1, "--size", size, *flags)[0]
                for size, flags in [*((size, []) for size in range(3, 11)), (4, ["--minimal"]), (6, ["--minimal"])]]
        path, chance = self.make(record["puzzle"] for record in made), random.Random(1)
        self.assert_within_excels_limits(path)
        self.assert_stored_values_are_true(path)
        with office.open_workbook(path) as book:
            for number, record in enumerate(made, 1):
                grid, solution = HelpedGrid(book, f"Puzzle {number}"), record["solution"].split(":")[4]
                for mistakes in 0, 0, 1, 2:
                    position = random_position(chance, grid.read("Givens"), solution, mistakes)
                    if "." in position:
                        self.assert_help_follows_the_search(grid, position, solution)

    def test_hints_finish_a_hard_play_sheet(self):
        record = records("generate", "--kind", "doppelblock", "--seed", 1, "--level", "hard", "--clues", 10)[0]
        with office.open_workbook(self.make([record["puzzle"]])) as book:
            self.assert_hints_finish(HelpedGrid(book, "Puzzle 1"), record["solution"].split(":")[4])

    def test_hints_finish_the_templates_games(self):
        with office.open_workbook(TEMPLATE) as book:
            for sheet, level in (0, "Beginner"), (0, "Easy"), (1, "Medium"), (1, "Hard"):
                book.set("Level", level, sheet)
                grid = HelpedGrid(book, sheet)
                self.assert_hints_finish(grid, grid.read("Solution"))

    def test_the_named_square_is_the_engines_next_and_is_marked(self):
        made = records("generate", "--kind", "doppelblock", "--seed", 1, "--level", "easy", "--count", 8)
        puzzle = next(record["puzzle"] for record in made if not singles(
            "." * 36, options_by_search("." * 36, re.split("[:,]", record["puzzle"])[2:14])[0], 6))
        with office.open_workbook(self.make([puzzle])) as book:
            grid = HelpedGrid(book, "Puzzle 1")
            (square, _), = grid.named_move().items()
            self.assertEqual(records("hint", "-", stdin=puzzle)[-1]["place"]["square"],
                             f"r{square // 6 + 1}c{square % 6 + 1}")
            for place in "Board", "Options":
                self.assertEqual([cell for cell, fill in book.fills(place, grid.sheet).items() if fill == ORANGE],
                                 [book.cells(place, grid.sheet)[square]])
            self.assertNotIn(ORANGE, book.fills("Fresh", grid.sheet).values())
            book.set("Help", "Warnings", grid.sheet)
            self.assertEqual(grid.advice(), "")
            self.assertNotIn(ORANGE, book.fills("Board", grid.sheet).values())

    def test_my_own_puzzle_tells_an_omitted_clue_from_0(self):
        with office.open_workbook(TEMPLATE) as book:
            own = Grid(book, "OwnPuzzle", None, "My puzzle")
            book.set("Source", "My own puzzle")
            grid = HelpedGrid(book)
            full = re.split("[:,]", PUZZLE)[2:]
            for clues in full, ["."] + full[1:7] + ["?", " "] + full[9:], ["5"] + ["."] * 11, ["11"] + full[1:]:
                for cell, clue in zip(own.clue_cells, clues):
                    book.set(cell, int(clue) if clue.isdigit() else clue.strip(".") or None, own.sheet)
                for position in "." * 36, f"{SQUARES[:8]:.<36}":
                    self.assert_help_follows_the_search(grid, position)
                self.assertEqual(grid.clues(), [clue if clue.isdigit() else "." for clue in clues])
