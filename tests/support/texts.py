"""Writes puzzles in the text formats of other programs, and reads them back through `convert`."""
from random import Random

from support.drawing import SYMBOLS, line_of
from support.program import ProgramTest, lines, run
from support.scenes import full_width_puzzle

LETTERS = ".ABCDEFGHIJKLMNOP"


def some_puzzles(count, size=9):
    random = Random(size)
    return [full_width_puzzle(random, size) for _ in range(count)]


def some_lines(count, size=9):
    return [line_of(puzzle.givens) for puzzle in some_puzzles(count, size)]


def cut(items, length):
    return [items[i:i + length] for i in range(0, len(items), length)]


def rows_of(line, separator="", spell=str):
    return [separator.join(map(spell, row)) for row in cut(line, int(len(line) ** 0.5))]


def blank_as(blank):
    return lambda square: blank if square == "." else square


def as_number(blank, form="{}"):
    return lambda square: blank if square == "." else form.format(SYMBOLS.index(square))


def in_symbols(symbols):
    """`symbols` has the blank, and then the symbol of each value."""
    return lambda square: symbols[SYMBOLS.index(square)]


def text_of(rows, ending="\n"):
    return "".join(row + ending for row in rows)


def framed(squares, rule, separator=" ", bar=" | ", edges=("| ", " |")):
    """The 81 squares of a 9x9 with bars between its boxes, and a rule around its bands."""
    rows = [edges[0] + bar.join(map(separator.join, cut(row, 3))) + edges[1] for row in cut(squares, 9)]
    return [line for band in cut(rows, 3) for line in (rule, *band)] + [rule]


def simple_sudoku(line):
    rows = framed(line, " |---+---+---|", "", "|", (" |", "|"))
    return [" *-----------*", *rows[1:-1], " *-----------*"]


def pencil_marks(puzzle, position=None):
    """A word for each square: its digit, or its solution and one or two more candidates."""
    return [str(value) if value else "".join(sorted({str(right), str(right % 9 + 1), str(square % 9 + 1)}))
            for square, (value, right) in enumerate(zip(position or puzzle.givens, puzzle.solution))]


def candidate_line(puzzle, blank="."):
    return "".join(digit if digit in marks else blank for marks in pencil_marks(puzzle) for digit in "123456789")


def hodoku_line(puzzle, position):
    squares = "".join("+" * (value != given) + SYMBOLS[value] for value, given in zip(position, puzzle.givens))
    return f":0100:5:{squares}:112 213:511 612::"


class TextTest(ProgramTest):
    def assert_reads(self, name, text, puzzles, *flags, status=0):
        with self.subTest(name=name, text=text[:200]):
            path = self.folder / name
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
            self.assertEqual(lines("convert", path, *flags, status=status), puzzles)

    def assert_reports(self, name, text, puzzles, words, status=1):
        with self.subTest(name=name, text=text[:400]):
            done = run("convert", self.file(name, text), status=status)
            self.assertEqual(done.stdout.split(), puzzles)
            self.assertIn(words, done.stderr)

    def assert_says(self, name, text, puzzles, words):
        self.assert_reports(name, text, puzzles, words, status=0)

    def assert_quiet(self, name, text, puzzles):
        with self.subTest(name=name, text=text[:400]):
            done = run("convert", self.file(name, text))
            self.assertEqual((done.stdout.split(), done.stderr), (puzzles, ""))
