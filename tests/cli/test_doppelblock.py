"""Doppelblock through every command."""
import itertools
import re

import openpyxl
from openpyxl.styles import Border, PatternFill, Side

from support.program import CASES, ProgramTest, lines, records, run

KIND = ("--kind", "doppelblock")
PUZZLE = "doppelblock:6:5,0,8,5,6,6:0,3,0,1,0,2"
SQUARES = "14#23#43##122#314##14#23#213#43#24#1"
SOLVED = f"{PUZZLE}:{SQUARES}"


def rows_of(squares):
    size = round(len(squares) ** 0.5)
    return [list(squares[start:start + size]) for start in range(0, len(squares), size)]


def clues_of(line):
    return [None if clue == "." else int(clue) for clue in ",".join(line.split(":")[2:4]).split(",")]


def obeys_the_rules(line):
    rows = rows_of(line.split(":")[4])
    for squares, clue in zip(map("".join, [*rows, *zip(*rows)]), clues_of(line)):
        if sorted(squares) != list("##12345678"[:len(rows)]):
            return False
        if clue not in (None, sum(map(int, squares.split("#")[1]))):
            return False
    return True


def generate(*flags):
    return lines("generate", *KIND, "--seed", 1, *flags)


def refusal(*flags):
    return run("generate", *KIND, "--seed", 1, *flags, status=2).stderr


def cell_value(symbol):
    return int(symbol) if symbol.isdigit() else None if symbol == "." else symbol


class GenerateTest(ProgramTest):
    def graded(self, puzzles):
        """`grade` exits 1 unless each has exactly one solution."""
        found = records("grade", "-", stdin="\n".join(puzzles))
        self.assertTrue(found and all(obeys_the_rules(record["solution"]) for record in found))
        return found

    def test_levels_exist_and_their_ratings_are_ordered(self):
        for size in range(6, 10):
            levels = ["beginner", "easy", "medium", "hard"] + ["expert"] * (size > 6)
            puzzles = generate("--size", size, "--level", ",".join(levels), "--count", 2)
            found = self.graded(puzzles)
            self.assertEqual([record["level"] for record in found], [level for level in levels for _ in range(2)])
            ratings = [record["rating"] for record in found]
            self.assertTrue(all(max(ratings[i:i + 2]) < min(ratings[i + 2:]) for i in range(0, len(found) - 2, 2)))
            self.assertEqual({puzzle.count(":") for puzzle in puzzles[2:]}, {3}, "only beginners get squares")

    def test_the_largest_size(self):
        self.assertEqual(self.graded(generate("--size", 10))[0]["level"], "medium")

    def test_threads_change_nothing(self):
        self.assertEqual(generate("--count", 20, "--jobs", 1), generate("--count", 20, "--jobs", 3))

    def test_an_exact_number_of_clues(self):
        for size, count in (3, 2), (4, 3), (5, 4), (6, 8), (7, 11):
            puzzle = self.graded(generate("--size", size, "--clues", count))[0]["puzzle"]
            self.assertEqual(2 * size - clues_of(puzzle).count(None), count)

    def test_no_clue_of_a_minimal_puzzle_can_go(self):
        for record in self.graded(generate("--minimal", "--count", 4)):
            start, clues = record["puzzle"][:14], record["puzzle"][14:]
            fewer = [f"{start}{clues[:clue.start()]}.{clues[clue.end():]}" for clue in re.finditer(r"\d+", clues)]
            self.assertEqual(set(lines("solve", "-", stdin="\n".join(fewer), status=1)), {"multiple"})

    def test_small_sizes_run_out(self):
        for size, count in (3, 1), (4, 19):
            found = self.graded(generate("--size", size, "--count", count))
            self.assertEqual(len({record["id"] for record in found}), count)
            self.assertIn(f"only {count} different", refusal("--size", size, "--count", count + 1))

    def test_refusals(self):
        self.assertIn("--level easy", refusal("--size", 4, "--level", "medium"))
        self.assertIn("--level hard", refusal("--size", 5, "--level", "expert"))
        self.assertEqual(self.graded(generate("--size", 5, "--level", "expert", "--clues", 6))[0]["level"], "expert")
        self.assertIn("--clues 12", refusal("--clues", 13))
        self.assertIn("does not apply", refusal("--symmetry", "mirror"))

    def test_eight_shuffles_share_an_id(self):
        found = records("shuffle", "-", "--count", 8, stdin=PUZZLE)
        self.assertEqual([len({record[field] for record in found}) for field in ("puzzle", "id", "level")], [8, 1, 1])
        self.assertIn("only 8", run("shuffle", "-", "--count", 9, stdin=PUZZLE, status=2).stderr)


class JudgeTest(ProgramTest):
    def test_solve(self):
        puzzles = [PUZZLE, "doppelblock:4:.,.,.,.:.,.,.,0", "doppelblock:4:3,3,3,3:3,3,3,3"]
        self.assertEqual(lines("solve", "-", stdin="\n".join(puzzles), status=1), [SOLVED, "multiple", "none"])

    def test_check_names_the_broken_rule(self):
        for row, words, conflicts in (("#.#.#.", "row 1 has a third block", ["r1c1", "r1c3", "r1c5"]),
                                      (".#4#..", "row 1 adds up to 4 instead of 5", ["r1c2", "r1c3", "r1c4"]),
                                      ("2....2", "repeats", ["r1c1", "r1c6"])):
            line = f"{PUZZLE}:{row:.<36}"
            self.assertIn(words, run("check", "-", stdin=line, status=1).stdout)
            self.assertEqual(records("check", "-", stdin=line, status=1)[0]["conflicts"], conflicts)

    def test_hints_are_true_and_reach_the_solution(self):
        for puzzle in generate("--level", "beginner,easy,medium,hard") + generate("--minimal", "--count", 2):
            solved = lines("solve", "-", stdin=puzzle)[0].split(":")[4]
            solution = {f"r{square // 6 + 1}c{square % 6 + 1}": value for square, value in enumerate(solved)}
            steps = records("hint", "-", "--all", stdin=puzzle)
            givens = len("".join(puzzle.split(":")[4:]).replace(".", ""))
            self.assertEqual(sum(bool(step["place"]) for step in steps), 36 - givens)
            for step in steps:
                for option in step["eliminate"]:
                    self.assertNotEqual(str(option["value"]), solution[option["square"]])
                if step["place"]:
                    self.assertEqual(str(step["place"]["value"]), solution[step["place"]["square"]])
                if said := re.search(r"(Row|Column) (\d)'s clue is (\d+)", step["text"]):
                    self.assertEqual(int(said[3]), clues_of(puzzle)[int(said[2]) - 1 + 6 * (said[1] == "Column")])
                    if sums := re.search(r"its blocks enclose ([\d+, or]+)\.", step["text"]):
                        sets = [digits for length in range(1, 5) for digits in itertools.combinations("1234", length)]
                        self.assertEqual(set(re.findall(r"[\d+]+", sums[1])),
                                         {"+".join(digits) for digits in sets if sum(map(int, digits)) == int(said[3])})

    def test_the_largest_clue_is_the_first_hint(self):
        puzzle = next(puzzle for puzzle in generate("--count", 30) if clues_of(puzzle)[:6].count(10))
        self.assertRegex(run("hint", "-", stdin=puzzle).stdout,
                         r"Row \d's clue is 10, the most possible, so its blocks are at both ends")


class FileTest(ProgramTest):
    def workbook(self, rows, frame=None, black=False):
        """Rows from C4 on, under a title. `frame` is the range to rule; `black` shows blocks by a fill alone."""
        book = openpyxl.Workbook()
        book.active["A1"] = "Friday's puzzle"
        for down, row in enumerate(rows):
            for across, value in enumerate(row):
                cell = book.active.cell(4 + down, 3 + across, None if black and value == "#" else value)
                if black and value == "#":
                    cell.fill = PatternFill("solid", fgColor="000000")
        for cell in itertools.chain(*book.active[frame]) if frame else ():
            cell.border = Border(*[Side("thin")] * 4)
        book.save(self.folder / "own.xlsx")
        return self.folder / "own.xlsx"

    def csv(self, rows):
        return self.file("own.csv", "\n".join(",".join("" if v is None else str(v) for v in row) for row in rows))

    def with_clues(self, puzzle, squares=None):
        clues = clues_of(puzzle)
        size = len(clues) // 2
        rows = rows_of(squares or "." * size ** 2)
        return [[None, *clues[size:]], *([clue, *map(cell_value, row)] for clue, row in zip(clues, rows))]

    def test_mask_takes_finished_grids_and_latin_squares(self):
        self.assertEqual(lines("mask", "-", stdin=SOLVED), [PUZZLE])
        for squares in SQUARES, "145236436512263145514623621354352461":
            rows = [list(map(cell_value, row)) for row in rows_of(squares)]
            text = self.file("own.txt", "\n".join(" ".join(row) for row in rows_of(squares)))
            for path in text, self.file("line.txt", squares), self.csv(rows), self.workbook(rows):
                with self.subTest(squares=squares, file=path.name):
                    self.assertEqual(lines("mask", path, *KIND), [PUZZLE])
        self.assertEqual(clues_of(lines("mask", "-", "--clues", 10, stdin=SOLVED)[0]).count(None), 2)

    def test_mask_refuses_what_is_no_latin_square(self):
        for squares in "1" * 36, "415236436512263145514623621354352461":
            self.assertEqual(lines("mask", "-", *KIND, stdin=squares, status=1), [])

    def test_what_is_written_reads_back_with_no_flag(self):
        puzzles = [*generate("--level", "beginner:2,hard:1"), *generate("--minimal"), *generate("--size", 3),
                   *generate("--size", 4), *generate("--size", 9), *generate("--size", 10, "--level", "beginner")]
        for name, *flags in (["list.txt"], ["list.csv"], ["book.xlsx"], ["plain.xlsx", "--plain"],
                             ["play.xlsx", "--layout", "play"]):
            with self.subTest(name):
                path = self.folder / name
                run("convert", "-", "-o", path, *flags, stdin="\n".join(puzzles))
                self.assertEqual(lines("convert", path), puzzles)
                self.assertEqual({record["kind"] for record in records("check", path)}, {"doppelblock"})
        self.assert_sound(*self.folder.glob("*.xlsx"))

    def test_a_users_own_grid(self):
        for size in 5, 6, 8:
            last = f"{chr(ord('C') + size)}{4 + size}"
            for puzzle in generate("--size", size) + generate("--size", size, "--clues", 2 * size - 3, "--count", 5):
                rows = self.with_clues(puzzle)
                for frame in None, f"D5:{last}", f"C4:{last}":
                    with self.subTest(puzzle=puzzle, frame=frame):
                        self.assertEqual(lines("convert", self.workbook(rows, frame), *KIND), [puzzle])
                with self.subTest(puzzle=puzzle):
                    self.assertEqual(lines("convert", self.csv(rows), *KIND), [puzzle])

    def test_a_users_own_entries(self):
        for frame, black in itertools.product((None, "D5:I10"), (False, True)):
            for squares, status in (SQUARES, "solved"), (f"{SQUARES[:15]:.<36}".replace("#", "x", 1), "in-progress"):
                with self.subTest(frame=frame, black=black, status=status):
                    path = self.workbook(self.with_clues(PUZZLE, squares), frame, black)
                    self.assertEqual([(record["puzzle"], record["status"]) for record in records("check", path, *KIND)],
                                     [(PUZZLE, status)])

    def test_neither_kind_is_taken_for_the_other(self):
        for squares, black in (None, False), (SQUARES, False), (SQUARES, True):
            path = self.workbook(self.with_clues(PUZZLE, squares), "D5:I10", black)
            self.assertEqual([record["kind"] for record in records("locate", path)], ["doppelblock"])
        found = records("locate", *CASES.glob("*.xlsx"), status=(0, 1))
        self.assertEqual({record["kind"] for record in found}, {"sudoku"})
