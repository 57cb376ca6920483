"""A book and a saved game of format version 3, which every later version must read. They are never rebuilt.

The book is in pictures, and in a language that its own --words added. The game was played and saved in LibreOffice.
"""
import unittest

import openpyxl

from support.program import ROOT, ProgramTest, lines, records, run

KEPT = ROOT / "tests" / "format-3"
BOOK, GAME = KEPT / "book.xlsx", KEPT / "play-saved.xlsx"


class FormatThree(ProgramTest):
    def test_workbooks_give_their_puzzles(self):
        for workbook, name in (BOOK, "book.txt"), (GAME, "play.txt"):
            self.assertEqual(lines("convert", workbook), (KEPT / name).read_text().split())

    def test_the_book_is_sound(self):
        self.assertEqual([verdict["status"] for verdict in records("check", BOOK)], ["unstarted"] * 3 + ["solved"] * 3)
        self.assertEqual(lines("check", BOOK, "--audit"), ["3 puzzles: nothing is wrong."])

    def test_the_book_is_made_again_with_all_that_it_stores(self):
        again = self.folder / "again.xlsx"
        run("convert", BOOK, "-o", again)
        for book in BOOK, again:
            [stored] = records("convert", book, "--settings")
            self.assertEqual((stored["first_number"], stored["seed"], stored["introduction"]),
                             (11, "3", "# Witaj\n\nThree small puzzles.\n"))
            self.assertEqual(stored["settings"],
                             {"title": "Zwierzęta", "author": "Sample Press", "year": "2027", "symbols": "animals",
                              "introduction": "intro.md", "language": "pl", "words": "words.po"})
        self.assertIn("Łatwy", openpyxl.load_workbook(again).sheetnames)

    def test_the_game_goes_on(self):
        games = records("check", GAME, status=1)
        self.assertEqual([(game["status"], game["filled"], game["mistakes"]) for game in games],
                         [("wrong", 5, ["F6"]), ("unstarted", 0, [])])
        self.assertEqual(lines("solve", GAME, "--puzzle", 1), ["512634364512625143143265456321231456"])
        self.assertIn("F6 is wrong", run("hint", GAME, status=1).stdout)


if __name__ == "__main__":
    unittest.main()
