"""A block with a row or column too few or too many, among real grids, is a fault. Whole grids stay quiet."""
import itertools
import os
from random import Random

from support.drawing import BARE, BOXED, Book, any_puzzle, square_style
from support.look_alikes import LOOK_ALIKES
from support.program import ProgramTest, run
from support.scenes import full_width_puzzle

TRIES = int(os.environ.get("TRIES", "150"))


def lay_out(random, grids, box, look):
    """Grids, each a list of rows, one after the other. Half the time all is transposed, so they stand side by side."""
    book = Book()
    sheet = book.sheet()
    gap, is_labelled, is_across = random.choice([1, 1, 2]), random.random() < 0.4, random.random() < 0.5
    top, box = 0, box[::-1] if is_across else box
    for number, rows in enumerate(grids):
        if is_labelled and not is_across:
            sheet.put((top, 0), f"Puzzle {number + 1}")
            top += 1
        for (row, values), column in itertools.product(enumerate(rows), range(len(rows[0]))):
            place, square = (top + row, column), (row, column)
            if is_across:
                place, square = place[::-1], square[::-1]
            sheet.put(place, values[column] or look.blank, **square_style(look, box, *square))
        top += len(rows) + gap
    return book


def rows_of(values, size):
    return [list(values[start:start + size]) for start in range(0, size * size, size)]


def spoilt(random, rows):
    """With one row or column left out, or given twice."""
    is_column = random.random() < 0.3
    lines = [*zip(*rows)] if is_column else list(rows)
    line = random.randrange(len(lines))
    lines[line:line + 1] = [lines[line]] * random.choice([0, 0, 2])
    return [*zip(*lines)] if is_column else lines


def any_look(random):
    return random.choice([BARE, BARE.but(blank=0), BARE.but(blank="."), BOXED])


class NearGrids(ProgramTest):
    def test_a_short_grid_in_csv(self):
        grids = [rows_of(any_puzzle(Random(seed)).givens, 9) for seed in range(3)]
        for line, separator in itertools.product((0, 4, 8), ("\n", "")):
            short = [grids[0], grids[1][:line] + grids[1][line + 1:], grids[2]]
            text = separator.join("".join(",".join(map(str, row)) + "\n" for row in rows) for rows in short)
            done = run("convert", self.file("stack.csv", text), status=1)
            self.assertIn(("A11:I18" if separator else "A10:I17") + " has 8 rows of 9 squares, not 9", done.stderr)

    def test_a_short_grid_on_a_sheet_of_its_own(self):
        book, puzzle = Book(), full_width_puzzle(Random(1))
        book.sheet().paint(1, 1, any_puzzle(Random(2)).givens, puzzle.box)
        book.sheet().table(1, 1, [row[:4] + row[5:] for row in rows_of(puzzle.givens, 9)])
        path = book.save(self.folder / "sheets.xlsx")
        self.assertIn("Sheet2!B2:I10 has 8 columns of 9 squares", run("locate", path, status=1).stderr)
        self.assertEqual(run("locate", path, "--sheet", "Sheet1").stderr, "")

    def test_any_line_short_or_over(self):
        silent = []
        for seed in range(TRIES):
            random = Random(seed)
            size = random.choice([9, 9, 9, 6, 12])
            puzzles = [full_width_puzzle(random, size) for _ in range(3)]
            grids = [rows_of(puzzle.givens, size) for puzzle in puzzles]
            place = random.randrange(3)
            grids[place] = spoilt(random, grids[place])
            path = lay_out(random, grids, puzzles[0].box, any_look(random)).save(self.folder / "spoilt.xlsx")
            silent += [seed] * (run("locate", path, status=(0, 1)).returncode == 0)
        # With nothing drawn or typed in its blanks, a grid that lacks an outer line can be a sound puzzle still.
        self.assertLessEqual(len(silent), TRIES // 20, silent)

    def test_whole_grids_stay_quiet_though_an_edge_is_blank(self):
        for seed in range(TRIES):
            random = Random(seed)
            grids = [rows_of(any_puzzle(random, sparse=True).givens, 9) for _ in range(random.randint(1, 4))]
            path = lay_out(random, grids, (3, 3), any_look(random)).save(self.folder / "whole.xlsx")
            self.assertNotIn("squares, not", run("locate", path, status=(0, 1)).stderr, seed)

    def test_the_fresh_board_of_a_play_sheet_stays_quiet(self):
        """Its last four rows have a blank last column, and a blank row above them."""
        line = ".4189.632.2...1..4.6..34.8....4..178.........574..3....1.36..2.6..5...9.259.4831."
        run("convert", "-", "--layout", "play", "-o", self.folder / "play.xlsx", stdin=line)
        self.assertEqual(run("locate", self.folder / "play.xlsx").stderr, "")

    def test_ordinary_tables_stay_quiet_beside_a_real_grid(self):
        paths = []
        for draw, seed in itertools.product(LOOK_ALIKES, range(25)):
            book = Book()
            draw(Random(seed), book)
            book.sheet("Real").paint(1, 1, any_puzzle(Random(seed)).givens, (3, 3))
            paths.append(book.save(self.folder / f"{len(paths)}.xlsx"))
        self.assertNotIn("squares, not", run("locate", *paths, status=(0, 1)).stderr)
