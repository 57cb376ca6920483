"""From one game of a template to the next: on a ready board, or on the same one."""
import openpyxl

from play_sheet import DONE, PALE, Board, BoardTest, board_sheets, flat
from player import changed
from support import office
from support.program import ROOT, records

DEALING = ("puzzler", "endless", "mini", "doppelblock")
WAITING = "To start this game, copy the fresh board and paste it over your board."


def shipped(name):
    return ROOT / "templates" / f"{name}.xlsx"


def finish(book, sheet):
    book.set_values("Board", book.values("Solution", sheet), sheet)


@office.needs_office
class NextGameTest(BoardTest):
    def test_each_ready_board_has_the_next_game(self):
        for name in DEALING:
            with self.subTest(template=name), office.open_workbook(shipped(name)) as book:
                sheets = board_sheets(book)
                self.assertGreater(len(sheets), 2)
                book.set("Level", "Average" if name == "puzzler" else "Medium")
                book.set("Help", "Options")
                games = []
                for number in reversed(range(40, 40 + len(sheets))):
                    book.set("Game", number)
                    games.insert(0, (book.values("Givens"), book.values("Solution"), book.values("Options")))
                book.recalculate()
                self.assertEqual([tuple(book.values(part, sheet) for part in ("Board", "Solution", "Options"))
                                  for sheet in sheets], games)
                for sheet, following in zip(sheets, sheets[1:]):
                    finish(book, sheet)
                    self.assertEqual(book.text("Status", sheet), f"{DONE}. The next game is on the sheet {following}")
                finish(book, sheets[-1])
                self.assertEqual({book.text("Status", sheet) for sheet in sheets},
                                 {f"{DONE}. For another, type {40 + len(sheets)} in Game"})

    def test_the_links_go_round_the_boards(self):
        book = openpyxl.load_workbook(shipped("mini"))
        boards = [sheet for sheet in book if sheet.title.startswith("Play")]
        links = [[cell.hyperlink.location.replace("'", "") for cell in flat(sheet.iter_rows(max_row=5))
                  if cell.hyperlink] for sheet in boards]
        self.assertEqual(links, [[f"{sheet.title}!B5"] for sheet in boards[1:] + boards[:1]])

    def test_a_later_board_keeps_its_own_choices(self):
        with office.open_workbook(shipped("endless")) as book:
            book.set("Level", "Hard", "Play 2")
            book.set("Game", 500, "Play 2")
            book.set("Game", 77)
            self.assertEqual([(book.text("Level", sheet), book.text("Game", sheet)) for sheet in range(3)],
                             [("Easy", "77"), ("Hard", "500"), ("Hard", "501")])
            board = Board(book, "Play 3")
            self.assertEqual(records("grade", "-", stdin="".join(map(str, board.givens)))[0]["level"], "hard")

    def test_a_board_that_holds_the_last_game_is_calm(self):
        for name in DEALING:
            with self.subTest(template=name), office.open_workbook(shipped(name)) as book:
                book.set("Help", "Wrong entries")
                finish(book, 0)
                book.set("Game", 9)
                book.recalculate()
                self.assertRegex(book.text("Status"), "copy the fresh board and paste it over your board")
                self.assertEqual(set(book.fills("A5:AN16").values()), {PALE, "e6eef7"})
                self.assertEqual((book.fills("Board"), book.fills("Options")), ({}, {}))
                self.assertEqual({*flat(book.values("Options")), book.text("Advice")}, {""})

    def test_deleting_the_board_asks_for_the_fresh_one(self):
        with office.open_workbook(shipped("mini")) as book:
            board = Board(book)
            book.set("Board", None)
            self.assertEqual(board.text("Status"), WAITING)
            board.reset()
            self.assertEqual(board.text("Status"), f"0 of {len(board.blanks)} filled")

    def test_many_wrong_entries_are_not_taken_for_another_game(self):
        with office.open_workbook(shipped("endless")) as book:
            board = Board(book)
            board.play(changed(board.givens, dict.fromkeys(board.blanks, 5)))
            self.assertRegex(board.text("Status"), "red breaks a rule")

    def test_reveal_and_the_timer_end_with_their_game(self):
        for control, value in ("Game", 2), ("Level", "Average"), ("Pattern", "Symmetric"):
            with self.subTest(changed=control), office.open_workbook(shipped("puzzler")) as book:
                board = Board(book)
                for menu in "Reveal", "Start", "Finish":
                    board.pick(menu)
                book.set(control, value)
                board = Board(book)
                self.assert_revealed(board, [])
                finish(book, 0)
                self.assertNotIn("time", board.text("Status"))

    def test_a_game_may_pass_midnight(self):
        with office.open_workbook(shipped("mini")) as book:
            finish(book, 0)
            book.set("Start", "23:58:30 (Beginner 1)")
            book.set("Finish", "00:03:05 (Beginner 1)")
            self.assertIn("Your time is 4:35.", book.text("Status"))
