"""A game as a program holds it: a puzzle, the entries and what is struck out, through hint, check and convert."""
import json
import random
import re
import unittest

import openpyxl

from support.program import CASES, SAMPLES, ProgramTest, records, run

SHAPES = [("--size", size) for size in (4, 6, 8, 9, 12, 16)] + [("--size", 6, "--box", "3x2")] + \
         [("--kind", "doppelblock", "--size", size) for size in range(3, 9)]


class Game:
    def __init__(self, *flags):
        (self.made,) = records("generate", "--seed", 1, *flags)
        self.puzzle, self.size = self.made["puzzle"], self.made["size"]
        (start,) = records("hint", "-", "--options", stdin=self.puzzle)
        self.prefix = start["cells_prefix"]
        self.answer = self.made["solution"][len(self.prefix):][:self.size ** 2]
        self.blanks = [self.square(name) for name in start["options"]]
        self.squares = ["." if square in self.blanks else value for square, value in enumerate(self.answer)]

    def square(self, name):
        row, column = map(int, re.findall(r"\d+", name))
        return (row - 1) * self.size + column - 1

    def name(self, square):
        return f"r{square // self.size + 1}c{square % self.size + 1}"

    def fill(self, squares):
        for square in squares:
            self.squares[square] = self.answer[square]
        return self

    def spoil(self, square):
        self.squares[square] = "#" if self.size == 3 and self.answer[square] == "1" else \
            "2" if self.answer[square] == "1" else "1"
        return self

    def cells(self):
        return self.prefix + "".join(self.squares)

    def text(self):
        return json.dumps({"puzzle": self.puzzle, "cells": self.cells()}) + "\n"

    def hint(self, struck=(), **options):
        return records("hint", "-", "--struck", ",".join(struck), stdin=self.text(), **options)


def spelt(option):
    return f"{option['square']}={option['value']}"


class Positions(ProgramTest):
    def test_every_shape_is_read_back_with_no_guess(self):
        for flags in SHAPES:
            game = Game("--level", "beginner", *flags)
            chance = random.Random(game.size)
            for count in 1, len(game.blanks) // 2, len(game.blanks):
                game.fill(chance.sample(game.blanks, count))
                for is_spoilt in False, True:
                    with self.subTest(flags=flags, count=count, is_spoilt=is_spoilt):
                        if is_spoilt:
                            game.spoil(game.blanks[0])
                        self.assert_read_back(game, is_spoilt)
                game.fill(game.blanks[:1])

    def assert_read_back(self, game, is_spoilt):
        told = {}
        for command in ["check"], ["hint", "--options"]:
            done = run(*command, "-", "--json", stdin=game.text(), status=int(is_spoilt))
            self.assertEqual(done.stderr, "")
            told[command[0]] = json.loads(done.stdout.splitlines()[-1])
        self.assertEqual((told["check"]["puzzle"], told["check"]["cells"]), (game.puzzle, game.cells()))
        self.assertEqual(told["check"]["mistakes"], [game.name(game.blanks[0])] * is_spoilt)
        for field in "status", "conflicts", "mistakes":
            self.assertEqual(told["hint"][field], told["check"][field])
        self.assertEqual(list(told["hint"]["options"]),
                         [game.name(at) for at, value in enumerate(game.squares) if value == "."])

    def test_a_full_position_is_no_printed_answer(self):
        game = Game("--level", "easy")
        game.fill(game.blanks)
        self.assertEqual(run("hint", "-", stdin=game.text()).stdout, "It is solved already.\n")
        (told,) = game.spoil(game.blanks[3]).hint(status=1)
        self.assertEqual(told["technique"], "mistake")
        self.assertIn(game.name(game.blanks[3]), told["look_at"])
        self.assertTrue(records("hint", "-", stdin=json.dumps(game.made))[-1]["place"])


class StruckOut(ProgramTest):
    def test_taking_each_first_step_solves_the_puzzle_and_repeats_nothing(self):
        for flags in ("--level", "expert"), ("--kind", "doppelblock", "--level", "hard", "--size", 5):
            game, struck = Game(*flags), []
            while "." in game.squares:
                step = game.hint(struck)[0]
                self.assertTrue(step["place"] or step["eliminate"])
                self.assertFalse(set(struck) & set(map(spelt, step["eliminate"])))
                struck += map(spelt, step["eliminate"])
                if step["place"]:
                    game.squares[game.square(step["place"]["square"])] = str(step["place"]["value"])
            self.assertEqual("".join(game.squares), game.answer)
            self.assertTrue(struck)

    def test_steps_are_sound_whichever_wrong_options_are_struck_out(self):
        chance = random.Random(1)
        for flags in ("--level", "expert"), ("--level", "hard", "--size", 8), ("--kind", "doppelblock"):
            game = Game(*flags)
            wrong = [f"{game.name(square)}={value}" for square in game.blanks for value in sorted(set(game.answer))
                     if value != game.answer[square]]
            for share in 0.05, 0.1, 0.2, 0.4, 1:
                struck = ",".join(chance.sample(wrong, int(share * len(wrong))))
                steps = records("hint", "-", "--all", "--struck", struck, stdin=game.puzzle)
                self.assertEqual(sorted(spelt(step["place"]) for step in steps if step["place"]),
                                 sorted(f"{game.name(square)}={game.answer[square]}" for square in game.blanks))

    def test_striking_out_the_answer_is_a_mistake(self):
        game = Game("--size", 16, "--level", "easy")
        square = next(square for square in game.blanks if game.answer[square] == "C")
        name = game.name(square)
        for value in "C", "12":
            (told,) = game.hint([f"{name}={value}"], status=1)
            self.assertEqual((told["technique"], told["look_at"], told["restore"]),
                             ("mistake", [name], [{"square": name, "value": 12}]))
        self.assertEqual(told["text"], f"There is a mistake to mend first: the answer is struck out in {name}.")
        self.assertTrue(game.fill([square]).hint([f"{name}=C"])[-1]["place"])

    def test_a_sheets_squares_go_by_their_cells(self):
        place = records("hint", CASES / "titled.xlsx")[-1]["place"]
        (told,) = records("hint", CASES / "titled.xlsx", "--struck", spelt(place).lower(), status=1)
        self.assertEqual(told["restore"], [place])

    def test_a_bad_list_is_refused(self):
        puzzle = Game("--kind", "doppelblock").puzzle
        for struck, said in ("r1c1", "such as r1c1=1"), ("r7c1=1", "r1c1 to r6c6"), ("r1c1=5", "no square"), \
                            ("r1c1=1,", "such as"):
            done = run("hint", "-", "--struck", struck, stdin=puzzle, status=2)
            self.assertIn(said, done.stderr)
            self.assertEqual(done.stdout, "")
        self.assertIn("without --options", run("hint", "-", "--options", "--struck", "r1c1=1", status=2).stderr)

    def test_without_one_solution_it_is_left_out_and_that_is_said(self):
        self.assertIn("--struck was left out",
                      run("hint", "-", "--struck", "r1c4=4", stdin="123.3...........", status=1).stderr)

    def test_a_step_tells_each_degree_of_the_hint(self):
        game = Game("--level", "easy")
        (step,) = game.hint()
        for field, reveal in ("where", "where"), ("how", "how"), ("text", "answer"):
            self.assertEqual(step[field], run("hint", "-", "--reveal", reveal, stdin=game.puzzle).stdout.strip())
        first, last = re.search(r"\((\w+) to (\w+)\)", step["where"]).groups()
        self.assertEqual((len(step["look_at"]), step["look_at"][0], step["look_at"][-1]), (9, first, last))


class KeptEntries(ProgramTest):
    def kept(self, *words, **options):
        self.book = self.folder / f"{len(list(self.folder.iterdir()))}.xlsx"
        self.said = run("convert", *words, "--layout", "play", "--keep-entries", "-o", self.book, **options).stderr
        return [(told["puzzle"], told["cells"]) for told in records("check", self.book, status=(0, 1))]

    def test_every_shape_keeps_its_position_from_text_and_then_from_the_workbook(self):
        games = [Game("--level", "beginner", *flags) for flags in SHAPES]
        for game in games:
            game.fill(game.blanks[::2]).spoil(game.blanks[-1])
        wanted = [(game.puzzle, game.cells()) for game in games]
        self.assertEqual(self.kept("-", stdin="".join(game.text() for game in games)), wanted)
        self.assert_sound(self.book)
        self.assertEqual(self.kept(self.book), wanted)

    def test_one_puzzle_may_have_several_games_in_a_sorted_book(self):
        hard, (begun, unbegun, solved) = Game("--level", "hard"), (Game("--level", "easy") for _ in range(3))
        games = [hard.fill(hard.blanks[:2]), begun.fill(begun.blanks[:5]), unbegun, solved.fill(solved.blanks)]
        wanted = [(game.puzzle, game.cells()) for game in games[1:] + games[:1]]
        self.assertEqual(self.kept("-", "--title", "Games", stdin="".join(game.text() for game in games)), wanted)
        self.assertEqual(self.kept(self.book), wanted)

    def test_an_answer_is_not_taken_for_entries(self):
        game = Game("--level", "easy")
        self.assertEqual(self.kept("-", stdin=json.dumps(game.made)), [(game.puzzle, game.puzzle)])
        run("convert", "-", "-o", self.folder / "book.xlsx", stdin=game.puzzle)
        self.assertEqual(self.kept(self.folder / "book.xlsx"), [(game.puzzle, game.puzzle)])

    def test_a_users_workbook_keeps_its_entries(self):
        for path in SAMPLES / "half-played.xlsx", CASES / "grey-givens.xlsx", CASES / "altered-given.xlsx":
            (told,) = records("check", path, status=(0, 1))
            position = "".join(given if own == "." else own for given, own in zip(told["puzzle"], told["cells"]))
            self.assertEqual(self.kept(path), [(told["puzzle"], position)])
            self.assertNotIn("leaves out", self.said)

    def test_the_fresh_board_stays_fresh_and_what_cannot_be_kept_is_said(self):
        game = Game("--level", "easy")
        self.kept("-", stdin=game.fill(game.blanks[1:9]).text())
        book = openpyxl.load_workbook(self.book)
        board, fresh = ([cell for row in book["Puzzle 1"][book.defined_names[name].value.split("!")[1]] for cell in row]
                        for name in ("Board", "Fresh"))
        self.assertEqual("".join(str(cell.value or ".") for cell in fresh), game.puzzle)
        board[game.blanks[0]].value = "five"
        book.save(self.book)
        self.assertEqual(self.kept(self.book), [(game.puzzle, game.cells())])
        self.assertIn(f"{board[game.blanks[0]].coordinate} cannot be read", self.said)

    def test_it_needs_play_sheets(self):
        done = run("convert", SAMPLES / "half-played.xlsx", "--keep-entries", "-o", self.folder / "a.xlsx", status=2)
        self.assertIn("with --layout play", done.stderr)


if __name__ == "__main__":
    unittest.main()
