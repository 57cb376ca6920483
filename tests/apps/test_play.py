"""`--layout play` in LibreOffice: a sheet for each puzzle, and an index."""
import json
import random

from play_sheet import BOXES, DONE, Board, BoardTest, engine_options, line_of, needs_gnumeric, let_in
from player import changed
from support import office
from support.program import lines, records, run

SHEET = "Puzzle 1"


@office.needs_office
class PlayLayoutTest(BoardTest):
    def make(self, *flags):
        path = self.folder / "play.xlsx"
        run("generate", "--level", "easy", "--seed", 1, "--layout", "play", *flags, "-o", path, "--force")
        return path

    def test_every_size(self):
        for size in BOXES:
            with self.subTest(size=size):
                path = self.make("--size", size)
                self.assert_sound(path)
                self.assert_stored_values_are_true(path)
                self.assertEqual(lines("convert", path),
                                 lines("generate", "--level", "easy", "--seed", 1, "--size", size))
                with office.open_workbook(path) as book:
                    board = Board(book, SHEET)
                    self.assertEqual(board.read("Solution"), board.solution)
                    self.assert_only_the_solution_is_done(board)
                    self.assert_reset_works(board)
                    for mistakes in 0, 3:
                        self.assert_help_is_right(board, board.random_position(random.Random(size), mistakes),
                                                  "Wrong entries")

    def test_timer_reveal_and_junk(self):
        with office.open_workbook(self.make("--size", 12)) as book:
            board = Board(book, SHEET)
            self.assert_junk_is_flagged(board)
            self.assert_reveal_works(board)
            self.assert_timer_works(board)

    def test_cut_and_paste(self):
        with office.open_workbook(self.make()) as book:
            self.assert_moved_digits_harm_nothing(Board(book, SHEET))

    def test_options_stand_at_fixed_places(self):
        for size, across in (4, 2), (6, 3), (9, 3):
            with self.subTest(size=size), office.open_workbook(self.make("--size", size)) as book:
                board = Board(book, SHEET)
                board.set("Help", "Options")
                for square, values in engine_options(board.givens, size)[0].items():
                    places = [str(value) if value in values else "\u2007" for value in range(1, size + 1)]
                    self.assertEqual(board.read("Options")[square].split("\n"),
                                     ["\u00a0".join(places[at:at + across]) for at in range(0, size, across)])

    def test_validation_guards_the_givens(self):
        path = self.make("--size", 12)
        with office.open_workbook(path) as book:
            board = Board(book, SHEET)
            given, blank = board.cells[board.givens.index(7)], board.cells[board.blanks[-1]]
            self.assertEqual(let_in(book, path, SHEET, given, [*range(14), "٧"]), [7, "٧"])
            self.assertEqual(let_in(book, path, SHEET, blank, (*range(13), 20, 1.5, "x", -1, "*")), list(range(1, 13)))

    def test_the_largest_keeps_to_excels_limits(self):
        self.assert_within_excels_limits(self.make("--size", 16))

    @needs_gnumeric
    def test_gnumeric_gives_the_same_values(self):
        self.assert_gnumeric_agrees(self.make("--size", 12), 1, {"Help": "Wrong entries", "Reveal": "Whole solution"})

    def test_convert_takes_puzzles_of_mixed_sizes(self):
        puzzles = [lines("generate", "--level", "easy", "--seed", 2, "--size", size)[0] for size in (9, 4)]
        path = self.folder / "play.xlsx"
        run("convert", "-", "--layout", "play", "-o", path, stdin="\n".join(puzzles))
        with office.open_workbook(path) as book:
            self.assertEqual([line_of(Board(book, sheet).givens) for sheet in (1, 2)], puzzles)

    def test_kept_entries_have_true_results_and_the_game_goes_on(self):
        games = []
        for flags in ("--size", 9), ("--size", 16), ("--kind", "doppelblock"), ("--size", 4):
            # A Doppelblock's line has its squares only if some are given.
            made = next(made for made in records("generate", "--level", "beginner", "--seed", 1, "--count", 9, *flags)
                        if len(made["puzzle"]) == len(made["solution"]))
            puzzle, solution = made["puzzle"], made["solution"]
            blanks = [at for at, value in enumerate(puzzle) if value != solution[at]]
            entries = {at: solution[at] for at in blanks[::2]} | {blanks[1]: "2" if solution[blanks[1]] == "1" else "1"}
            games.append({"puzzle": puzzle, "cells": "".join(changed(puzzle, entries))})
        games[-1]["cells"] = solution
        path = self.folder / "games.xlsx"
        run("convert", "-", "--layout", "play", "--keep-entries", "-o", path, stdin="\n".join(map(json.dumps, games)))
        self.assert_stored_values_are_true(path)
        with office.open_workbook(path) as book:
            book.recalculate()
            self.assertEqual(book.text("Status", "Puzzle 4"), DONE + ". Puzzle 1 is not done yet")
            saved = book.save(self.folder / "saved.xlsx")
            board = Board(book, SHEET)
            self.assertEqual(line_of(board.read("Board")), games[0]["cells"])
            board.reset()
            self.assertEqual(board.shown, board.givens)
        self.assertEqual([told["cells"] for told in records("check", saved, status=1)],
                         [game["cells"] for game in games])

    def test_without_answers_there_is_nothing_to_reveal(self):
        with office.open_workbook(self.make("--size", 6, "--no-answers")) as book:
            self.assertFalse({"Solution", "Reveal"} & set(book.document.NamedRanges.ElementNames))
            board = Board(book, SHEET)
            self.assert_help_is_right(board, board.random_position(random.Random(1), 1), "Hints")
            self.assertTrue(board.is_done(board.solution))

    def test_more_than_200_sheets_are_refused(self):
        path = self.folder / "play.xlsx"
        puzzles = run("generate", "--size", 4, "--level", "easy", "--count", 201, "--seed", 1).stdout
        for words in ("generate", "--count", 201), ("convert", "-"):
            self.assertIn("--layout book", run(*words, "--layout", "play", "-o", path, stdin=puzzles, status=2).stderr)
            self.assertEqual(list(self.folder.iterdir()), [])
        run("convert", "-", "--layout", "play", "-o", path, stdin="\n".join(puzzles.splitlines()[:200]))
        self.assertEqual(len(records("check", path)), 200)
