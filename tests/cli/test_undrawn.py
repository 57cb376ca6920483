"""How often grids with nothing drawn are read rightly, over random puzzles, positions and mistakes at every size.

TRIES=1000 tries more of each, and prints the counts.
"""
import collections
import csv
import json
import os
from random import Random

from support.drawing import BARE, BOXES, Book, any_puzzle, line_of
from support.program import ProgramTest, run
from support.scenes import corner

TRIES = int(os.environ.get("TRIES", 100))
SHAPES = [*BOXES.values(), (3, 2), (4, 2), (4, 3)]
AMBIGUOUS = [(2, 2), (3, 2), (4, 2)]  # digits alone may also suit a 4x4 one line along, or wide boxes
LEEWAY = 2  # tries, for the luck of a small sample
APART = [1, 1, 2, 3, 30]


def puzzle_with_boxes(random, box):
    puzzle = any_puzzle(random, box[0] * box[1], sparse=random.random() < 0.5)
    return puzzle if puzzle.box == box else puzzle.transposed()


def badly_played(random, puzzle, fewest=1):
    """From a few entries to all, of which from none to all are wrong."""
    values = list(puzzle.givens)
    entered = random.sample(puzzle.blanks, random.randint(fewest, len(puzzle.blanks)))
    wrong = random.randint(0, len(entered))
    for i, square in enumerate(entered):
        error = random.randrange(1, puzzle.size) if i < wrong else 0
        values[square] = (puzzle.solution[square] - 1 + error) % puzzle.size + 1
    return values


def with_slips(random, puzzle):
    """A given is altered or left out too; past 4x4, perhaps two. Only more entries than that show which is the copy."""
    values = badly_played(random, puzzle, fewest=3)
    givens = [square for square, value in enumerate(puzzle.givens) if value]
    for square in random.sample(givens, random.randint(1, 2 if puzzle.size > 4 else 1)):
        values[square] = random.choice([0, values[square] % puzzle.size + 1])
    return values


def paint_pair(random, book, puzzle, values, gap):
    """Returns the entry grid, which is on any side of its puzzle; or on another sheet, if the gap is None."""
    sheet, (top, left) = book.sheet(), corner(random)
    if gap is None:
        other = (book.sheet(), *corner(random))
    else:
        steps = [puzzle.size + gap, random.choice([0, 0, 0, 1, 4]) if gap else 0]
        random.shuffle(steps)
        other = (sheet, top + steps[0], left + steps[1])
    places = random.sample([(sheet, top, left), other], 2)
    drawn = [sheet.paint(*at, cells, puzzle.box, BARE) for (sheet, *at), cells in zip(places, (puzzle.givens, values))]
    return drawn[1]


def save(book, path):
    """As CSV if it can be, which is quicker."""
    if len(book.sheets) > 1:
        return str(book.save(path.with_suffix(".xlsx")))
    sheet = book.sheets[0]
    sheet.name = ""
    rows, columns = (range(max(cell[axis] for cell in sheet.values) + 1) for axis in (0, 1))
    with open(path.with_suffix(".csv"), "w", newline="") as file:
        csv.writer(file).writerows([sheet.values.get((row, column)) for column in columns] for row in rows)
    return file.name


class UndrawnGrids(ProgramTest):
    def outcomes(self, paint, box):
        """Counts the tries that are "right", "said" (read in another sound way, with a message) and "wrong"."""
        wanted = {}
        for seed in range(TRIES):
            random, book = Random(f"{self.id().split('.')[-1]} {box} {seed}"), Book()
            puzzle = puzzle_with_boxes(random, box)
            drawn = paint(random, book, puzzle)
            path = save(book, self.folder / str(seed))
            line = line_of(puzzle.givens) + ":%dx%d" % box * (box[0] > box[1])
            wanted[path] = [(drawn.sheet.name, drawn.range, line)]
        done = run("check", "--json", *wanted, status=(0, 1))
        judged = collections.defaultdict(list)
        for record in map(json.loads, done.stdout.splitlines()):
            judged[record["file"]].append((record["sheet"], record["range"], record["puzzle"]))
        doubts = "\n".join(line for line in done.stderr.splitlines() if "could be" in line)
        return collections.Counter("right" if judged[path] == wanted[path] else "said" if path in doubts else "wrong"
                                   for path in wanted)

    def assert_mostly_right(self, paint):
        wrong = 0
        for box in SHAPES:
            counts = self.outcomes(paint, box)
            wrong += counts["wrong"]
            if "TRIES" in os.environ:
                print(self.id().split(".")[-1], box, dict(counts))
            with self.subTest(box=box):
                self.assertLessEqual(counts["wrong"], TRIES * 0.01 + LEEWAY, counts)
                self.assertLessEqual(counts["said"], TRIES * (0.12 if box in AMBIGUOUS else 0.01) + LEEWAY, counts)
        self.assertLessEqual(wrong, len(SHAPES) * TRIES * 0.01)

    def assert_entries_found(self, play, gaps):
        self.assert_mostly_right(
            lambda random, book, puzzle: paint_pair(random, book, puzzle, play(random, puzzle), random.choice(gaps)))

    def test_a_puzzle_alone(self):
        self.assert_mostly_right(
            lambda random, book, puzzle: book.sheet().paint(*corner(random), puzzle.givens, puzzle.box, BARE))

    def test_right_entries_show_which_way_the_boxes_lie(self):
        paths = []
        for seed in range(TRIES * 3):
            random, book = Random(seed), Book()
            puzzle = puzzle_with_boxes(random, (3, 2))
            paint_pair(random, book, puzzle, puzzle.played(random, random.uniform(0.3, 1)), 1)
            paths.append(save(book, self.folder / str(seed)))
        verdicts = map(json.loads, run("check", "--json", *paths, status=(0, 1)).stdout.splitlines())
        self.assertLessEqual(sum(verdict["status"] == "wrong" for verdict in verdicts), 1)

    def test_entries_near_their_puzzle(self):
        self.assert_entries_found(badly_played, APART)

    def test_entries_that_touch_their_puzzle(self):
        self.assert_entries_found(badly_played, [0])

    def test_entries_on_another_sheet(self):
        self.assert_entries_found(badly_played, [None])

    def test_entries_with_slips_in_the_givens(self):
        self.assert_entries_found(with_slips, APART)
