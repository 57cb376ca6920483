"""`kinds`, and the edits of `check` and `mask`: what a program that changes an open sheet is told."""
import unittest

import openpyxl
from openpyxl.styles import Font

from support.program import ROOT, ProgramTest, lines, records, run
from support.users_kinds import Drawing, puzzle

HALF_PLAYED = ROOT / "samples/half-played.xlsx"


class Kinds(ProgramTest):
    def test_it_lists_the_levels_that_generate_makes_and_no_other(self):
        shapes = records("kinds")
        self.assertEqual(len({shape["kind"] for shape in shapes}), sum(shape["usual"] for shape in shapes))
        self.assertIn("sudoku 4: beginner, easy, medium", lines("kinds"))
        for shape in filter(lambda shape: shape["size"] <= 4, shapes):
            for level in "beginner", "easy", "medium", "hard", "expert":
                run("generate", "--kind", shape["kind"], "--size", shape["size"], "--level", level, "--seed", 1,
                    status=0 if level in shape["levels"] else 2)


class Edits(ProgramTest):
    def edited(self, path, record, field, font=None):
        """A copy in which openpyxl has made the edits."""
        book = openpyxl.load_workbook(path)
        for edit in record[field]:
            cell = book[record["sheet"]][edit["cell"]]
            cell.value = edit["content"] or None
            if font:
                cell.font = font
        copy = self.folder / f"{field}.xlsx"
        book.save(copy)
        return copy

    def verdict(self, path, *words):
        return records("check", path, "--edits", *words, status=(0, 1))[0]

    def test_an_entry_grid_is_solved_and_restarted(self):
        verdict = self.verdict(HALF_PLAYED)
        self.assertEqual(verdict["givens_from"], "puzzle")
        self.assertEqual([edit for edit in verdict["to_solve"] if edit["replaces"] != "nothing"],
                         [{"cell": "N6", "content": 8, "replaces": "entry"}])
        self.assertEqual(self.verdict(self.edited(HALF_PLAYED, verdict, "to_solve"))["status"], "solved")
        restarted = self.verdict(self.edited(HALF_PLAYED, verdict, "to_restart"))
        self.assertEqual((restarted["cells"], restarted["to_restart"]), (verdict["puzzle"], []))

    def test_a_solved_board_is_masked_with_its_clues_and_its_stored_puzzle(self):
        for kind in "sudoku", "jigsaw", "doppelblock":
            with self.subTest(kind):
                book = self.folder / f"{kind}.xlsx"
                run("generate", "--kind", kind, "--size", 6, "--no-answers", "--seed", 1, "-o", book)
                solved = self.edited(book, self.verdict(book), "to_solve")
                (made,) = records("mask", solved, "--edits", "--level", "beginner", "--seed", 2)
                self.assertEqual(len(made["given_squares"] + made["blank_squares"]), 36)
                masked = self.edited(solved, made, "to_mask")
                styled = openpyxl.load_workbook(masked)
                for cell in made["given_squares"] + made["blank_squares"]:
                    styled[made["sheet"]][cell].font = Font(bold=cell in made["given_squares"])
                styled.save(masked)
                self.assertEqual(self.verdict(masked)["puzzle"], made["puzzle"])

    def test_a_clue_that_shares_its_square_stays(self):
        for kind in "killer", "calcudoku":
            with self.subTest(kind):
                made, book, path = puzzle(kind, 6, "medium"), openpyxl.Workbook(), self.folder / "drawn.xlsx"
                Drawing(book.active, made).walls().write(made.clues)
                book.save(path)
                start = self.verdict(path, "--kind", kind)
                solved = self.edited(path, start, "to_solve", Font(color="0000FF"))
                verdict = self.verdict(solved, "--kind", kind)
                self.assertEqual((verdict["status"], verdict["puzzle"]), ("solved", start["puzzle"]))
                restarted = self.verdict(self.edited(solved, verdict, "to_restart"), "--kind", kind)
                self.assertEqual((restarted["status"], restarted["puzzle"]), ("unstarted", start["puzzle"]))

    def test_a_play_sheet_is_restarted_from_its_fresh_board(self):
        play = self.folder / "play.xlsx"
        run("generate", "--size", 4, "--level", "easy", "--layout", "play", "-o", play)
        fresh = self.verdict(play)
        self.assertEqual(fresh["to_restart"], [])
        run("solve", play, "-o", self.folder / "solved.xlsx")
        edits = self.verdict(self.folder / "solved.xlsx")["to_restart"]
        self.assertEqual([grid["has_entry"] for grid in records("locate", self.folder / "solved.xlsx")], [True, False])
        self.assertEqual(len({edit["from"] for edit in edits} | {edit["cell"] for edit in edits}), 32)
        self.assertEqual(sum(edit["replaces"] == "entry" for edit in edits), fresh["blanks"])
        self.assertIsNone(records("mask", self.folder / "solved.xlsx", "--edits", "--level", "easy")[0]["to_mask"])

    def test_a_text_has_no_cells_to_edit(self):
        verdict = self.verdict(ROOT / "samples/puzzles.txt")
        self.assertEqual((verdict["to_solve"], verdict["to_restart"]), (None, None))

    def test_they_are_told_only_in_json(self):
        for command in "check", "mask":
            self.assertIn("--json", run(command, HALF_PLAYED, "--edits", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
