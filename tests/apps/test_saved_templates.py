"""`check`, `hint` and `solve` on a template that was played in LibreOffice and saved."""
from support import office
from support.program import ProgramTest, lines, records, run

OTHER_GAME = "as when Game or Level is changed"


@office.needs_office
class SavedTemplates(ProgramTest):
    def open(self, name):
        path = self.folder / f"{name}.xlsx"
        run("template", name, "-o", path)
        self.book = office.open_workbook(path)
        self.addCleanup(self.book.close)
        self.boards = self.book.sheet_names()[:3]

    def play(self, board, share):
        """Fills this share of the blanks. Returns the cells that are left."""
        sheet = self.boards[board]
        squares = zip(self.book.cells("Board", sheet), sum(self.book.values("Givens", sheet), []),
                      sum(self.book.values("Solution", sheet), []))
        blanks = [(cell, value) for cell, given, value in squares if given == ""]
        count = int(len(blanks) * share)
        for cell, value in blanks[:count]:
            self.book.set(cell, value, sheet)
        return [cell for cell, _ in blanks[count:]]

    def paste_fresh_board(self):
        view = self.book.document.CurrentController
        view.select(self.book.range("Fresh"))
        copied = view.getTransferable()
        view.select(self.book.range(self.book.cells("Board")[0]))
        view.insertTransferable(copied)

    def save(self, ending=".xlsx"):
        self.book.recalculate()
        return self.book.save(self.folder / f"saved{ending}")

    def verdicts(self, path, *flags, status=0):
        return [(self.boards.index(verdict["sheet"]), verdict["status"])
                for verdict in records("check", path, *flags, status=status)]

    def assert_one_game(self, path, board, status):
        self.assertEqual(self.verdicts(path), [(board, status)])
        self.assertEqual([step["sheet"] for step in records("hint", path)][:1], [self.boards[board]])
        self.assertEqual([solved["sheet"] for solved in records("solve", path)], [self.boards[board]])
        self.assertRegex(run("check", path).stderr, f'"{self.boards[2]}".* left out, since nothing is typed on them')

    def test_a_game_under_way_and_then_another_number(self):
        for name in "endless", "puzzler", "mini", "doppelblock":
            with self.subTest(name):
                self.open(name)
                self.assert_one_game(self.folder / f"{name}.xlsx", 0, "unstarted")
                left = self.play(0, 0.6)
                self.book.set(left[0], "?")
                self.book.set(left[1], -13)
                self.assert_one_game(self.save(), 0, "in-progress")
                self.book.set("Game", 77)
                saved = self.save()
                self.assertEqual(self.verdicts(saved, status=1), [(0, "wrong")])
                for command in "check", "hint", "solve":
                    self.assertIn(OTHER_GAME, run(command, saved, status=(0, 1)).stderr)
                self.paste_fresh_board()
                saved = self.save()
                self.assert_one_game(saved, 0, "unstarted")
                self.assertNotIn(OTHER_GAME, run("check", saved).stderr)

    def test_several_games(self):
        self.open("mini")
        self.play(1, 0.5)
        for ending in ".xlsx", ".ods":
            self.assert_one_game(self.save(ending), 1, "in-progress")
        self.assertEqual(self.verdicts(self.save(), "--sheet", self.boards[2]), [(2, "unstarted")])

        self.play(0, 1)
        self.book.set(self.play(2, 0)[0], 12, self.boards[2])
        saved = self.save()
        self.assertEqual(self.verdicts(saved), [(0, "solved"), (1, "in-progress"), (2, "unstarted")])
        self.assertEqual(records("hint", saved)[0]["sheet"], self.boards[2], "the latest game")
        self.assertEqual(len(lines("solve", saved)), 3)

        # The later boards follow the first one's number.
        self.book.set(self.play(2, 0)[0], None, self.boards[2])
        self.book.set("Game", 77)
        self.paste_fresh_board()
        self.play(0, 0.5)
        saved = self.save()
        self.assertEqual(self.verdicts(saved), [(0, "in-progress")])
        self.assertIn(f'"{self.boards[1]}" was left out, since it seems to hold an earlier game',
                      run("check", saved).stderr)
