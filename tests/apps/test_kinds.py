"""Books and play sheets of the kinds with further rules, in LibreOffice."""
import itertools
import random

import openpyxl

from play_sheet import BoardTest, needs_gnumeric
from player import ORANGE, RED, changed, values_of
from ruled_puzzle import RuledPuzzle
from support import office
from support.program import lines, records, run

# Each has other completions if one of its further rules is ignored. The last has every unusual sort of cage.
PUZZLES = [RuledPuzzle(line) for line in (
    "diagonal:6:.6..2...4...1..........6...3...3..5.",
    "jigsaw:5:1112211222333345344455554:..14.......5.3.......15..",
    "killer:6:1,2,2,3,4,5,1,6,7,3,4,5,8,6,7,9,10,10,8,11,11,9,9,10,8,12,12,13,9,14,15,15,12,13,13,14:"
    "10,6,7,7,7,7,5,8,15,9,7,15,12,6,5",
    "futoshiki:5:>..<...>...>..<.....:<.....><>..<...<>...:..........2..............",
    "samurai:9:4.......2..1.3.24....3.24.8....2..9..2341...5..46.51.37...238..5.....63...9.7..3.9.6.1..2.3628.9..7....8"
    "...958..3...1.....3...817..754....51.4.9.5..6.....87......1.8.72.5..6..91.84....5....35.84..2..1.23.9.5......12..."
    "..2..4.8.6.35....356..794...1.....8...9..314...8....5..3.9462.8..7.6.4.6..4.8...56.....7..465...38.59.37..4...7319"
    "..6..5....1.39.2....39.1.4..6.......7",
    "calcudoku:5:1,1,1,2,3,4,5,1,2,3,4,5,6,7,3,8,8,6,7,9,10,10,10,7,9:14+,5+,40*,3/,2-,2*,20*,1-,4+,9+",
    "calcudoku:5:1,1,1,2,3,4,5,5,2,3,4,6,6,6,7,8,8,9,9,7,10,.,11,11,11:0-,7,2,15,3,2/,5*,9+,1-,2,60*",
)]
LINES = [puzzle.line for puzzle in PUZZLES]

# The rows and columns from a square's first cell to its entry, as docs/formats.md has them.
INSETS = {"killer": (2, 1), "calcudoku": (1, 0)}


class Board:
    """`grid` is a record of `locate`."""

    def __init__(self, book, grid, puzzle, status=None, unprotects=True):
        self.book, self.puzzle, self.sheet, self.place = book, puzzle, grid["sheet"], grid["range"]
        at = book.range(self.place, self.sheet).RangeAddress
        self.status = status or office.cell_name(at.EndRow + 1, at.StartColumn)
        side = puzzle.spots[-1][0] + 1
        high, wide = (at.EndRow - at.StartRow + 1) // side, (at.EndColumn - at.StartColumn + 1) // side
        down, across = INSETS.get(puzzle.kind, (0, 0))
        spots = [(at.StartRow + row * high + down, at.StartColumn + column * wide + across)
                 for row, column in puzzle.spots]
        self.cells = [office.cell_name(*spot) for spot in spots]
        self.labels = [office.cell_name(row - bool(down), column) for row, column in spots]
        self.solution = values_of(lines("solve", "-", stdin=puzzle.line)[0].split(":")[-1])
        self.blanks = [square for square, given in enumerate(puzzle.givens) if not given]
        if unprotects:
            book.sheet(self.sheet).unprotect("")

    def play(self, position):
        typed = dict(zip(self.cells, position))
        names = iter(self.book.cells(self.place, self.sheet))
        rows = [[typed.get(next(names), old) or None for old in row]
                for row in self.book.values(self.place, self.sheet)]
        self.book.set_values(self.place, rows, self.sheet)
        self.book.recalculate()

    def showing(self, colour):
        return {cell for cell, fill in self.book.fills(self.place, self.sheet).items() if fill == colour}

    def cells_of(self, squares, with_labels=True):
        return {cells[square] for square in squares for cells in [self.cells, self.labels][:1 + with_labels]}

    def is_done(self, position):
        self.play(position)
        return self.book.text(self.status, self.sheet).startswith("Done")


def telling_positions(puzzle):
    """Positions that keep the givens, in which each sort of rule alone is to blame for some square."""
    chance = random.Random(1)
    untold = set(puzzle.sorts)
    for _ in range(2000):
        share = chance.choice([0.15, 0.4, 0.9])
        position = [given or chance.randint(1, puzzle.size) * (chance.random() < share) for given in puzzle.givens]
        faults = puzzle.faults(position)
        told = {sort for sort in untold & set(faults)
                if faults[sort].difference(*(squares for other, squares in faults.items() if other != sort))}
        if len(told) >= min(len(untold), 2):
            yield position
            untold -= told
        if not untold:
            return
    raise AssertionError(f"nothing breaks only {untold}")


@office.needs_office
class KindsTest(BoardTest):
    def write(self, puzzles, *flags):
        path = self.folder / "book.xlsx"
        run("convert", "-", "-o", path, "--force", *flags, stdin="\n".join(puzzles))
        return path

    def assert_broken_rules_turn_red(self, board, with_labels=True):
        for position in *telling_positions(board.puzzle), board.solution:
            board.play(position)
            self.assertEqual(board.showing(RED), board.cells_of(board.puzzle.conflicts(position), with_labels))

    def assert_only_the_solution_is_done(self, board):
        puzzle, solution, first = board.puzzle, board.solution, board.blanks[0]
        value = solution[first]
        wrong = {typed: changed(solution, {first: typed})
                 for typed in (0, "five", "?", value + 0.25, -value, value * 11, value + puzzle.size + 1,
                               f"{value}|{value + 1}", value % puzzle.size + 1)}
        wrong["other digits for the givens"] = [puzzle.size + 1 - digit for digit in solution]
        wrong["the middle digit everywhere"] = [(puzzle.size + 1) // 2] * len(solution)
        if puzzle.kind != "samurai":
            for sort in puzzle.sorts:
                others = [grid for grid in itertools.islice(puzzle.completions(sort), 2) if grid != solution]
                wrong.update({f"all but: {sort}": grid for grid in others})
        for name, position in wrong.items():
            self.assertFalse(board.is_done(position), name)
        self.assertTrue(board.is_done(changed(solution, {first: f" {value} "})), "a digit as text")
        self.assertTrue(board.is_done(solution))

    def test_books(self):
        """The grid that is played is in a later band and column than others, whose marks differ."""
        for puzzle in PUZZLES:
            with self.subTest(puzzle.line):
                count = 1 if puzzle.kind == "samurai" else 3
                others = lines("generate", "--kind", puzzle.kind, "--size", puzzle.size, "--count", count, "--seed", 1)
                path = self.write(others + [puzzle.line], "--no-answers")
                with office.open_workbook(path) as book:
                    board = Board(book, records("locate", path)[-1], puzzle)
                    self.assert_broken_rules_turn_red(board)
                    self.assert_only_the_solution_is_done(board)
                    board.play([1] * len(board.cells))
                    reds = {cell for cell, fill in book.fills("A1:BZ120").items() if fill == RED}
                    self.assertEqual(reds, board.cells_of(range(len(board.cells))))

    def test_play_sheets(self):
        for puzzle in PUZZLES:
            with self.subTest(puzzle.line):
                path = self.write([puzzle.line], "--layout", "play")
                with office.open_workbook(path) as book:
                    board = Board(book, records("locate", path)[-1], puzzle, "Status")
                    self.assert_broken_rules_turn_red(board)
                    self.assert_only_the_solution_is_done(board)
                    self.assert_options_mistakes_and_reset(board)

    def assert_options_mistakes_and_reset(self, board):
        book, puzzle, sheet = board.book, board.puzzle, board.sheet
        position = changed(board.solution, dict.fromkeys(board.blanks[::3] + board.blanks[1::3], 0))
        book.set("Help", "Options", sheet)
        board.play(position)
        options = [" ".join(map(str, puzzle.candidates(position, square)))
                   for square, value in enumerate(position) if not value]
        self.assertEqual([" ".join(text.split()) for row in book.values("Options", sheet) for text in row if text],
                         options)

        square, value = next((square, value) for square in board.blanks for value in
                             puzzle.candidates(puzzle.givens, square) if value != board.solution[square])
        book.set("Help", "Wrong entries", sheet)
        board.play(changed(puzzle.givens, {square: value}))
        self.assertEqual(board.showing(ORANGE), board.cells_of([square]))

        book.set("Help", "Off", sheet)
        board.play(changed(puzzle.givens, {square: "?"}))
        self.assertEqual([text for row in book.values("Options", sheet) for text in row if text],
                         [str(board.solution[square])])

        book.range("Board", sheet).Spreadsheet.copyRange(
            book.range(board.place.split(":")[0], sheet).CellAddress, book.range("Fresh", sheet).RangeAddress)
        book.recalculate()
        self.assertEqual(book.text("Status", sheet), f"0 of {len(board.blanks)} filled")

    def test_a_checked_copy_of_a_plain_book_needs_no_helpers(self):
        copy = self.folder / "checked.xlsx"
        for puzzle in PUZZLES:
            with self.subTest(puzzle.line):
                path = self.write([puzzle.line], "--plain", "--no-answers")
                run("check", path, "-o", copy, "--force")
                with office.open_workbook(copy) as book:
                    status, = book.formulas()
                    board = Board(book, records("locate", path)[0], puzzle, status)
                    self.assert_broken_rules_turn_red(board, with_labels=False)
                    self.assert_only_the_solution_is_done(board)

    def test_a_users_merged_grid_that_holds_only_entries(self):
        """The givens stand in another grid, and count all the same."""
        puzzle = PUZZLES[0]
        book = openpyxl.Workbook()
        for (row, column), given in zip(puzzle.spots, puzzle.givens):
            book.active.cell(2 + row, 2 + column, given or None)
            book.active.merge_cells(None, 12 + 2 * row, 2 + 2 * column, 13 + 2 * row, 3 + 2 * column)
        path, copy = self.folder / "own.xlsx", self.folder / "checked.xlsx"
        book.save(path)
        run("check", path, "--kind", "diagonal", "--range", "B2:G7", "--entry", "B12:M23", "-o", copy)
        with office.open_workbook(copy) as book:
            status, = book.formulas()
            board = Board(book, {"sheet": 0, "range": "B12:M23"}, puzzle, status)

            def entries(position):
                return [0 if given else value for given, value in zip(puzzle.givens, position)]
            for position in telling_positions(puzzle):
                board.play(entries(position))
                self.assertEqual(board.showing(RED), board.cells_of(puzzle.conflicts(position) & set(board.blanks)))
            other = next(grid for grid in puzzle.completions("rising diagonal") if grid != board.solution)
            self.assertFalse(board.is_done(entries(other)))
            self.assertTrue(board.is_done(entries(board.solution)))

    def test_the_cursor_goes_from_entry_to_entry(self):
        puzzles = [puzzle for puzzle in PUZZLES[:-1] if puzzle.kind in ("killer", "calcudoku", "futoshiki")]
        for layout in "book", "play":
            path = self.write([puzzle.line for puzzle in puzzles], "--layout", layout, "--no-answers")
            grids = [grid for grid in records("locate", path) if layout == "book" or grid["role"] == "entry"]
            with office.open_workbook(path) as book:
                for puzzle, grid in zip(puzzles, grids, strict=True):
                    board = Board(book, grid, puzzle, unprotects=False)
                    enter, tab, size = "JumpToNextCell", "JumpToNextUnprotected", puzzle.size
                    keys = "GoRight", "GoDown", enter, tab, "GoUp", "GoLeft"
                    squares = 1, size + 1, 2 * size + 1, 2 * size + 2, size + 2, size + 1
                    self.assertEqual(book.move_cursor(board.cells[0], keys, board.sheet),
                                     [board.cells[square] for square in squares])

    def test_stored_results_are_true(self):
        for flags in ["--title", "Mixed"], ["--layout", "play"]:
            path = self.write(LINES[:4] + LINES[-1:], *flags)
            self.assert_sound(path)
            self.assert_within_excels_limits(path)
            self.assert_stored_values_are_true(path)

    @needs_gnumeric
    def test_gnumeric_agrees_on_a_play_sheet(self):
        puzzle = PUZZLES[-1]
        path = self.write([puzzle.line], "--layout", "play")
        with office.open_workbook(path) as book:
            cells = Board(book, records("locate", path)[-1], puzzle).cells
        typed = {cell: value or None for cell, value in zip(cells, next(telling_positions(puzzle)))}
        self.assert_gnumeric_agrees(path, 1, {"Help": "Hints", **typed})

    def test_workbooks_read_back_after_libreoffice_saves_them(self):
        puzzles = LINES + lines("generate", "--level", "easy", "--seed", 1)
        for flags in ["--title", "Mixed"], ["--layout", "play"]:
            path = self.write(puzzles, *flags)
            written = run("locate", path, "--json").stdout
            with office.open_workbook(path) as book:
                saved = [book.save(self.folder / name) for name in ("saved.xlsx", "saved.ods")]
            for each in path, *saved:
                with self.subTest(flags=flags, file=each.name):
                    self.assertCountEqual(lines("convert", each), puzzles)
                    done = run("locate", each, "--json")
                    self.assertEqual((done.stdout.replace(each.name, path.name), done.stderr), (written, ""))
