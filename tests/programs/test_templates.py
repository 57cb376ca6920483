"""The shipped templates, replayed in Univer."""
import openpyxl

import workbooks
from playing import Game, ReplayTest


def deals_games(path):
    """The others are play workbooks."""
    return "Bank" in openpyxl.load_workbook(path, read_only=True).sheetnames


class TemplateTest(ReplayTest):
    def play_two_games(self, path, first, second):
        replay = self.replay
        self.agree("as it opens")
        replay.enter(self.pick("Start", first, 0))
        self.play_board(Game(path, first, replay.named("Board", first)), first)
        replay.let_time_pass(3725)
        self.agree("timed and revealed", {**self.pick("Finish", first, 0), **self.pick("Reveal", first, -1)})
        self.assertIn("62:05", replay.book.text("Status", first))

        changes = {self.cell("Game", first): 987654, **self.pick("Level", first, -1)}
        for name in "Pattern", "ShuffleRows":
            if name in replay.book.document.NamedRanges.ElementNames:
                changes.update(self.pick(name, first, -1))
        self.agree("another game and level", changes)
        replay.paste("Fresh", "Board", first)
        self.agree("reset, and the next board begun", self.game_shown(second).astray())
        self.assertRegex(replay.book.text("Status", first), r"^0 of \d+ filled")

    def play_own_puzzle(self, sheet):
        givens = (value or None for row in self.replay.book.values("Givens", sheet) for value in row[::-1])
        self.agree("a puzzle of one's own", {**dict(zip(self.replay.named("OwnPuzzle", sheet), givens)),
                                             **self.pick("Source", sheet, -1)})

    def test_those_that_deal_games(self):
        for path in filter(deals_games, workbooks.TEMPLATES):
            sheets = openpyxl.load_workbook(path, read_only=True).sheetnames
            first, second, *further = (name for name in sheets if name.startswith(sheets[0]))
            with self.subTest(path.name), self.open(path, [name for name in sheets if name not in further]):
                self.play_two_games(path, first, second)
                self.play_own_puzzle(first)

    def test_those_of_ready_puzzles(self):
        """They are large, and play workbooks of their kinds are played to the end elsewhere."""
        for path in workbooks.TEMPLATES:
            if not deals_games(path):
                with self.subTest(path.name), self.open(path, ["Index", "Puzzle 1"]) as replay:
                    game = Game(path, "Puzzle 1", replay.named("Board", "Puzzle 1"))
                    self.agree("astray", {**game.astray(), **self.pick("Help", "Puzzle 1", -1)})
                    self.assertGreater(len(replay.fills_seen), 2)
