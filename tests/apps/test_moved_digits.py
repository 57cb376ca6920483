"""A digit that is cut and pasted elsewhere leaves the live grids of books and of checked copies working."""
import openpyxl

from player import RED, Player, PlayTest, changed
from support import office
from support.program import CASES, lines, records, run
from test_kinds import PUZZLES, Board

DOPPELBLOCK = "doppelblock:6:4,4,4,3,4,8:10,2,4,5,4,4:.............................#......"


def move(book, source, target, sheet):
    book.move_cursor(source, ["Cut"], sheet)
    book.move_cursor(target, ["Paste"], sheet)
    book.range.cache_clear()  # LibreOffice's objects follow their cells


@office.needs_office
class MovedDigits(PlayTest):
    def move_first_to_last(self, book, cells, sheet):
        """The first square is the one that a rule is written for. Its cell loses all formats, and so its rules."""
        book.set(cells[0], 1, sheet)
        book.set(cells[-1], None, sheet)
        move(book, cells[0], cells[-1], sheet)
        self.assertEqual((book.text(cells[0], sheet), book.text(cells[-1], sheet)), ("", "1"))

    def write(self, line, *flags):
        path = self.folder / "book.xlsx"
        run("convert", "-", "-o", path, "--force", "--no-answers", *flags, stdin=line)
        return path

    def checked(self, path):
        run("check", path, "-o", self.folder / "checked.xlsx", "--force", status=(0, 1))
        return self.folder / "checked.xlsx"

    def assert_still_live(self, player, lost=()):
        player.shown = [None] * len(player.cells)
        wrong = changed(player.solution, {len(player.cells) - 1: player.solution[-2], 1: player.solution[0]})
        self.assertFalse(player.is_done(wrong))
        self.assertEqual(player.showing(RED) | set(lost), {player.cells[square] for square in player.conflicts(wrong)})
        self.assertTrue(player.is_done(player.solution))
        self.assertEqual(player.showing(RED), set())

    def test_a_book_and_the_grid_below(self):
        path = self.folder / "book.xlsx"
        run("generate", "--count", 4, "--seed", 1, "--no-answers", "-o", path)
        with office.open_workbook(path) as book:
            first, _, below, _ = records("locate", path)
            cells = book.cells(first["range"])
            guard = book.range("C15").Validation.Formula1
            self.move_first_to_last(book, cells, 0)
            self.assertEqual(book.range("C15").Validation.Formula1, guard)
            self.assert_still_live(Player(book, first, "B11"), cells[:1])
            self.assert_still_live(Player(book, below, "B23"))

    def test_checked_copies(self):
        for name in "titled", "spacers":
            source = CASES / f"{name}.xlsx"
            with self.subTest(name), office.open_workbook(self.checked(source)) as book:
                grid = records("locate", source)[0]
                status, = (cell for cell, text in book.formulas(grid["sheet"]).items() if text == "Not solved yet")
                player = Player(book, grid, status)
                self.move_first_to_last(book, player.cells, grid["sheet"])
                self.assert_still_live(player, player.cells[:1])

    def test_further_kinds(self):
        for puzzle in PUZZLES[:-1]:
            for is_copy in False, True:
                with self.subTest(puzzle.kind, is_copy=is_copy):
                    path = self.write(puzzle.line, *["--plain"] * is_copy)
                    with office.open_workbook(self.checked(path) if is_copy else path) as book:
                        status = next(iter(book.formulas())) if is_copy else None
                        board = Board(book, records("locate", path)[0], puzzle, status)
                        self.move_first_to_last(book, board.cells, 0)
                        wrong = changed(board.solution, {len(board.cells) - 1: board.solution[-2]})
                        self.assertFalse(board.is_done(wrong))
                        self.assertEqual(board.showing(RED), board.cells_of(puzzle.conflicts(wrong), not is_copy)
                                         - {board.cells[0]})
                        self.assertTrue(board.is_done(board.solution))

    def test_doppelblock(self):
        path = self.write(DOPPELBLOCK)
        place = records("locate", path)[0]["range"]
        solution = ["X" if mark == "#" else int(mark) for mark in lines("solve", path)[0].split(":")[-1]]
        with office.open_workbook(path) as book:
            cells = book.cells(place)
            status, = book.formulas()
            self.move_first_to_last(book, cells, 0)
            book.set(cells[-2], 1)
            self.assertEqual({cell for cell, fill in book.fills(place).items() if fill == RED}, set(cells[-2:]))
            book.set_values(place, [solution[start:start + 6] for start in range(0, 36, 6)])
            book.recalculate()
            self.assertTrue(book.text(status).startswith("Done"))

    def test_only_success_is_green(self):
        source = CASES / "titled.xlsx"
        copy = self.checked(source)
        status, = (cell.coordinate for row in openpyxl.load_workbook(copy, data_only=True).worksheets[0] for cell in row
                   if cell.value == "Not solved yet")
        with office.open_workbook(copy) as book:
            self.assertEqual(book.inks(status), {status: "595959"})
            player = Player(book, records("locate", source)[0], status)
            player.play(player.solution)
            self.assertEqual(book.inks(status), {status: "00664b"})
