"""Plays whole games in LibreOffice's window with mouse and keys, and judges what is on the screen."""
import re

from game import Game
from support.classroom import ClassTest, key_rows
from support.program import run
from support.window import open_window

MENUS = "Help", "Reveal", "Start", "Finish"
TIME = re.compile(r"\d:\d\d")
# As docs/templates.md gives them.
ACTIONS_BY_LINK = 1
ACTIONS_BY_PASTING = 8


class WindowTest(ClassTest):
    def open(self, name, path):
        self.window = self.enterContext(open_window(path))
        self.game = Game(self.window, name)
        self.game.keep("opened")
        self.addCleanup(self.game.keep, "at the end")

    def assert_in_view(self, *places):
        with self.subTest("all is in view"):
            self.assertEqual([place for place in places if not self.window.box(place)], [])

    def assert_typing_hides_nothing(self, moment):
        size = self.game.size
        for square in 0, size - 1, size // 2 * (size + 1), size * (size - 1), size * size - 1:
            with self.subTest("typing hides nothing", square=square, moment=moment):
                picture, spoilt = self.game.spoilt_by_typing(square)
                path = self.game.keep(f"typing {moment}", picture)
                self.assertIsNone(spoilt, f"see {path}")

    def assert_untouched(self):
        self.assertRegex(self.game.status(), r"^0 of \d+ filled$")

    def move_a_digit(self, solution):
        """Types a digit in the wrong square, and moves it to the right one."""
        wrong, *_, right = self.game.blanks()
        self.window.enter(self.game.cells[wrong], solution[right])
        self.game.move(wrong, right)
        self.game.keep("after cut and paste")
        with self.subTest("a moved digit counts once"):
            self.assertRegex(self.game.status(), r"^1 of \d+ filled$")

    def finish(self, solution):
        """Tab ends the entries of the last column, and Enter the others. Neither may scroll the sheet."""
        window, game = self.window, self.game
        for square in game.blanks():
            key = "Tab" if square % game.size == game.size - 1 else "Return"
            window.enter(game.cells[square], solution[square], key)
            self.assertEqual(window.scrolled(), (0, 0), f"{key} in {game.cells[square]} scrolls the sheet")
        game.keep("done")
        self.assertEqual(game.squares(), solution)
        self.assertRegex(game.status(), "^Done")

    def ask_for_a_square(self, solution):
        window, game = self.window, self.game
        square = game.most_open()
        window.enter(game.cells[square], "?")
        game.keep("asked for a square")
        self.assertEqual(game.options(square), solution[square])
        window.enter(game.cells[square], solution[square])

    def revealed(self):
        game = self.game
        return game.grid("Options") == game.grid("Solution")

    def play_with_help(self):
        window, game = self.window, self.game
        solution = game.grid("Solution")
        self.assert_untouched()
        window.pick("Start", 0)
        window.pick("Help", "Hints")
        game.keep("hints")
        self.assertTrue(all(map(game.options, game.blanks())))
        self.assert_in_view("Board", "Status", "Options", "Advice", *MENUS)
        self.assert_typing_hides_nothing("in the first game")
        self.move_a_digit(solution)
        self.ask_for_a_square(solution)
        with self.subTest("Reveal is a short menu"):
            window.pick("Reveal", -1)
            game.keep("revealed")
            self.assertTrue(self.revealed())
        self.finish(solution)
        window.pick("Finish", 0)
        game.keep("timed")
        self.assertRegex(game.status(), TIME)

    def go_to_the_next_board(self):
        window, game = self.window, self.game
        window.actions.clear()
        window.follow(game.link())
        self.assertEqual(len(window.actions), ACTIONS_BY_LINK)
        game.keep("next board")
        self.assert_in_view("Board", "Status")
        self.assert_untouched()

    def play_and_go_on(self):
        window, game = self.window, self.game
        self.play_with_help()
        solution = game.grid("Solution")
        self.go_to_the_next_board()
        self.assertNotEqual(game.grid("Solution"), solution)
        self.assertFalse(self.revealed())
        self.assertEqual([window.text("Start"), window.text("Finish")], ["", ""])

    def change_the_game_and_paste(self):
        window, game = self.window, self.game
        last = game.grid("Solution")
        window.actions.clear()
        window.enter("Game", 77)
        self.assertNotEqual(game.grid("Solution"), last)
        game.keep("still holds the last game")
        with self.subTest("the last game shows no colours"):
            window.wait(lambda: not game.coloured(), "the colours to go")
            self.assertRegex(game.status() + window.text("Advice"), "(?i)fresh board")
        self.assertFalse(self.revealed())
        game.paste_fresh_board()
        self.assertEqual(len(window.actions), ACTIONS_BY_PASTING, window.actions)
        game.keep("pasted")
        self.assert_untouched()
        self.assertFalse(self.revealed())

    def assert_a_repeat_shows(self):
        """This proves that a screenshot would have shown the last game's colours."""
        window, game = self.window, self.game
        one, other = next((one, other) for one, other in zip(game.blanks(), game.blanks()[1:])
                          if one // game.size == other // game.size)
        window.pick("Help", "Off")
        for square in one, other:
            window.enter(game.cells[square], 1)
        window.wait(lambda: {one, other} <= set(game.coloured()), "a repeat to show")
        game.keep("a repeat")
        for square in one, other:
            window.enter(game.cells[square], game.grid("Solution")[square])

    def play_template(self, name):
        path = self.folder / f"{name}.xlsx"
        run("template", name, "-o", path)
        self.open(name, path)
        window, game = self.window, self.game
        self.assert_in_view("Level", "Game", "Fresh")
        first, solution = window.sheet, game.grid("Solution")
        level = window.pick("Level", 1)[1]
        self.assertNotEqual(game.grid("Solution"), solution)
        self.play_and_go_on()
        self.assertEqual(window.text("Level"), level)

        window.show_sheet(first)
        self.change_the_game_and_paste()
        self.assert_typing_hides_nothing("after pasting")
        self.assert_a_repeat_shows()
        self.finish(game.grid("Solution"))
        self.assertNotRegex(game.status(), TIME)

    def play_workbook(self, name, *command):
        path = self.folder / f"{name}.xlsx"
        run(*command, "-o", path)
        self.open(name, path)
        if "Board" not in self.window.view.ActiveSheet.NamedRanges:
            self.window.follow(self.game.link())
        self.play_and_go_on()

    def test_puzzler(self):
        self.play_template("puzzler")

    def test_endless(self):
        self.play_template("endless")

    def test_mini(self):
        self.play_template("mini")
        window, game = self.window, self.game
        self.go_to_the_next_board()
        window.pick("Help", "Options")
        square = game.most_open()
        options = game.options(square)
        # Calc takes a leading minus for the start of a formula.
        window.enter(game.cells[square], f"-{options[0]}")
        game.keep("an option struck out")
        self.assertEqual(game.options(square), options[1:])

    def test_doppelblock(self):
        self.play_template("doppelblock")

    def test_killer(self):
        self.play_workbook("killer", "template", "killer")

    def test_calcudoku(self):
        self.play_workbook("calcudoku", "template", "calcudoku")

    def test_a_play_sheet(self):
        self.play_workbook("play", "generate", "--layout", "play", "--level", "beginner", "--count", 2, "--seed", 1)

    def test_a_pupils_file(self):
        self.hand_out("Ada\n", "--count", 2)
        self.open("pupil", self.week / "pupils" / "Ada.xlsx")
        solution = list(key_rows(self.week)[0][4])
        self.assert_in_view("Board", "Status")
        self.assert_typing_hides_nothing("in the first puzzle")
        self.move_a_digit(solution)
        self.finish(solution)
        self.go_to_the_next_board()
