"""Play workbooks and pupils' files, replayed in Univer."""
import workbooks
from playing import Game, ReplayTest

SHEET = "Puzzle 1"


class PlaySheetTest(ReplayTest):
    def game(self, path):
        return Game(path, SHEET, self.replay.named("Board", SHEET))

    def test_each_kind_and_set_of_symbols(self):
        for puzzle in workbooks.PUZZLES:
            with self.subTest(puzzle), self.open(workbooks.play(puzzle)):
                self.agree("as it opens")
                game = self.game(workbooks.play(puzzle))
                self.play_board(game, SHEET)
                if game.givens:
                    self.agree("givens spoilt", game.givens_spoilt())

    def test_every_choice_of_help_and_reveal(self):
        path = workbooks.play("six")
        with self.open(path) as replay:
            replay.enter(self.game(path).astray())
            for name in "Help", "Reveal":
                cell = self.cell(name, SHEET)
                for choice in replay.choices(cell):
                    self.agree(f"{name}: {choice}", {cell: choice})

    def test_a_pupils_file(self):
        path = workbooks.pupils_file()
        with self.open(path):
            self.agree("as it opens")
            self.play_board(self.game(path), SHEET)

    def test_the_file_of_a_class(self):
        with self.open(workbooks.class_file()) as replay:
            self.agree("with no name")
            self.agree("with a name that is not listed", {self.cell("Pupil", "Start"): "Nobody"})
            self.agree("with a name", self.pick("Pupil", "Start", 0))
            sheet = replay.stored.sheetnames[1]
            self.play_board(self.game_shown(sheet), sheet)
            self.agree("with another name", self.pick("Pupil", "Start", 1))
