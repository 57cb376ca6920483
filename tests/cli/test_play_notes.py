"""On a play sheet's board, `?` and a strike such as -13 are notes: the square is empty, and there is no fault."""
import openpyxl

from support.classroom import board_cells
from support.own_workbooks import edited, game
from support.program import ProgramTest, lines, records, run

NOTES = ["?", " ? ", "？", -13, -5, "-13", "- 1 3", "−2", "-1-3"]
NO_NOTES = ["??", "5?", "-x", "1-"]
SORTS = [[], ["--symbols", "letters"], ["--symbols", "animals"], ["--symbols", "9,8,7,6,5,4,3,2,1"],
         ["--kind", "doppelblock"], ["--kind", "killer"], ["--kind", "jigsaw"]]


class PlayNotes(ProgramTest):
    def played(self, entries, *flags):
        """A play workbook with these entries in its first blanks, and their cells."""
        path = self.folder / "play.xlsx"
        path.unlink(missing_ok=True)
        run("generate", "--layout", "play", "--level", "easy", "--seed", 1, *flags, "-o", path)
        self.puzzle = lines("convert", path)
        with edited(path) as book:
            index = len(book.worksheets) - 1
            blanks = [cell for cell in board_cells(book, index) if cell.value is None][:len(entries)]
            for cell, entry in zip(blanks, entries, strict=True):
                cell.value = entry
        return path, [cell.coordinate for cell in blanks]

    def test_notes_leave_their_squares_empty(self):
        for flags in SORTS:
            with self.subTest(flags):
                path, _ = self.played(NOTES, *flags)
                [verdict] = records("check", path)
                self.assertEqual((verdict["status"], verdict["unreadable"]), ("unstarted", []))
                self.assertEqual(lines("convert", path), self.puzzle)
                self.assertEqual(run("hint", path).stderr, "")

    def test_a_solution_takes_their_place(self):
        path, cells = self.played(["?", -13])
        said = run("solve", path, "-o", self.folder / "solved.xlsx").stderr
        self.assertRegex(said, f"replaces the pencil marks in .*!{cells[0]}, .*!{cells[1]}\\.")
        self.assertEqual([verdict["status"] for verdict in records("check", self.folder / "solved.xlsx")], ["solved"])

    def test_their_look_alikes_are_unreadable(self):
        path, cells = self.played(NO_NOTES)
        self.assertEqual(records("check", path, status=1)[0]["unreadable"], cells)

    def test_a_symbol_is_no_note(self):
        path, _ = self.played(["?"], "--size", 4, "--symbols", "?,!,%,&")
        self.assertEqual(records("check", path, status=(0, 1))[0]["filled"], 1)

    def test_a_users_own_grid_has_no_such_notes(self):
        path = self.folder / "own.xlsx"
        with game(path):
            pass
        blanks = [cell.coordinate for row in openpyxl.load_workbook(path).active["B2:J10"] for cell in row
                  if cell.value is None]
        with edited(path) as book:
            book.active[blanks[0]], book.active[blanks[1]] = "?", -13
        self.assertEqual(records("check", path, status=1)[0]["unreadable"], blanks[:2])
