"""The kinds with further rules, judged by a SAT solver. JUDGED=100 in the environment judges that many of each sort."""
import collections
import itertools
import os
import re

from support import sat
from support.program import ORDINARY_BUILD, SHARED, ProgramTest, lines, needs_shared, records, run

KINDS = ("diagonal", "jigsaw", "killer", "samurai", "calcudoku", "futoshiki")
LEVELS = ("beginner", "easy", "medium", "hard", "expert")
JUDGED = int(os.environ.get("JUDGED", 3 if ORDINARY_BUILD else 1))
# A pair that adds up to 4, in a grid that is otherwise given.
PAIR = "killer:4:1,1,.,.,.,.,.,.,.,.,.,.,.,.,.,.:4"


def made(kind, level, *flags, count=1):
    return records("generate", "--kind", kind, "--level", level, "--count", count, "--seed", 1, *flags)


def squares_of(line):
    return line.split(":")[-1]


def cage_lengths(line):
    return list(collections.Counter(line.split(":")[2].split(",")).values())


def refusal(*flags):
    return run("generate", "--seed", 1, *flags, status=2).stderr


class Generating(ProgramTest):
    def assert_unique(self, puzzles):
        for puzzle in puzzles:
            self.assertEqual(sat.solutions(puzzle["puzzle"]), [squares_of(puzzle["solution"])], puzzle["puzzle"])

    def test_a_sat_solver_finds_each_kind_and_level_unique(self):
        for kind, level in itertools.product(KINDS, LEVELS):
            with self.subTest(kind=kind, level=level):
                puzzles = made(kind, level, count=JUDGED)
                self.assertEqual(len({puzzle["id"] for puzzle in puzzles}), JUDGED)
                self.assert_unique(puzzles)
                graded = records("grade", "-", stdin="\n".join(puzzle["puzzle"] for puzzle in puzzles))
                self.assertEqual([puzzle["level"] for puzzle in graded], [level] * JUDGED)

    def test_the_smallest_and_largest_sizes_are_unique_too(self):
        for kind, *sizes in (("diagonal", 6, 12), ("jigsaw", 4, 7), ("killer", 4, 8), ("calcudoku", 3, 9),
                             ("futoshiki", 3, 9)):
            for size in sizes:
                self.assert_unique(records("generate", "--kind", kind, "--size", size, "--seed", 1, "--count", 2))

    def test_the_judge_can_tell_a_faulty_puzzle(self):
        self.assertEqual(len(sat.solutions(PAIR)), 2)
        self.assertEqual(sat.solutions(PAIR + ":2..............."), [])
        self.assertEqual(sat.solutions("futoshiki:3:<<....:>.....:........."), [])

    def test_cages_are_of_the_usual_lengths_and_operations(self):
        for level in LEVELS[2:]:
            killers = made("killer", level, count=5)
            self.assertEqual({puzzle["clues"] for puzzle in killers}, {0})
            for puzzle in killers:
                self.assertLessEqual(max(cage_lengths(puzzle["puzzle"])), 5)
                self.assertLessEqual(cage_lengths(puzzle["puzzle"]).count(1), 1)
        for level in LEVELS:
            for puzzle in made("calcudoku", level, count=10):
                clues = puzzle["puzzle"].split(":")[3]
                self.assertGreaterEqual(len(set(clues) & set("+-*/")), 3)
                for length, clue in zip(cage_lengths(puzzle["puzzle"]), clues.split(",")):
                    self.assertIn(length, {"-": [2], "/": [2], "+": [2, 3, 4], "*": [2, 3, 4]}.get(clue[-1], [1]))

    def test_regions_are_neither_lines_nor_nearly_boxes_and_differ(self):
        layouts = [puzzle["puzzle"].split(":")[2] for puzzle in made("jigsaw", "easy", count=30)]
        self.assertEqual(len(set(layouts)), 30)
        rectangles = [[9 * (top + row) + left + column for row in range(high) for column in range(9 // high)]
                      for high in (1, 3, 9) for top in range(10 - high) for left in range(10 - 9 // high)]
        for layout, rectangle in itertools.product(layouts, rectangles):
            self.assertLess(max(collections.Counter(layout[square] for square in rectangle).values()), 8)

    def test_no_grid_of_a_medium_samurai_can_be_solved_alone(self):
        for puzzle in made("samurai", "medium", count=3):
            marks = dict(zip(sat.Model(puzzle["puzzle"]).places, squares_of(puzzle["puzzle"])))
            grids = ["".join(marks[top + row, left + column] for row in range(9) for column in range(9))
                     for top, left in sat.CORNERS]
            self.assertEqual(lines("solve", "-", stdin="\n".join(grids), status=1), ["multiple"] * 5)

    def test_operations_limit_a_calcudoku(self):
        for operations, wanted in (("+-", "+-"), ("+", "+"), ("×, ÷", "*/"), ("-", "-")):
            puzzles = records("generate", "--kind", "calcudoku", "--size", 4, f"--operations={operations}", "--seed", 1,
                              "--count", 5)
            self.assertEqual({mark for puzzle in puzzles for mark in puzzle["puzzle"]} & set("+-*/"), set(wanted))
            self.assert_unique(puzzles)
        self.assertIn("--operations takes some of", refusal("--kind", "calcudoku", "--operations", "plus"))
        self.assertIn("--operations does not apply to killer Sudoku", refusal("--kind", "killer", "--operations", "+"))

    def test_givens_can_be_counted_and_placed_symmetrically(self):
        for kind, clues in (("diagonal", 27), ("jigsaw", 28), ("samurai", 130)):
            (puzzle,) = records("generate", "--kind", kind, "--clues", clues, "--seed", 1)
            shown = [mark != "." for mark in squares_of(puzzle["puzzle"])]
            self.assertEqual((sum(shown), shown), (clues, shown[::-1]))

    def test_what_cannot_be_made_is_refused(self):
        self.assertIn("The nearest is --level easy", refusal("--kind", "futoshiki", "--size", 3, "--level", "hard"))
        self.assertIn("with those --operations", refusal("--kind", "calcudoku", "--operations=-/", "--level", "hard"))
        self.assertIn("Choose --size 4, 6, 8 or 9", refusal("--kind", "killer", "--size", 12))
        self.assertRegex(refusal("--kind", "jigsaw", "--clues", 5), r"has 5 givens\. The nearest .* --clues 1\d\.")
        self.assertIn("--clues does not apply", refusal("--kind", "killer", "--clues", 5))
        self.assertIn("--box 3x2 does not fit", refusal("--kind", "jigsaw", "--size", 6, "--box", "3x2"))

    def test_threads_change_nothing(self):
        for kind in KINDS:
            one, two = (lines("generate", "--kind", kind, "--count", 4, "--seed", 1, "--jobs", jobs) for jobs in (1, 2))
            self.assertEqual(one, two)


class Changing(ProgramTest):
    def test_a_shuffle_keeps_the_rules(self):
        for kind in KINDS:
            (original,) = made(kind, "medium")
            shuffles = records("shuffle", "-", "--count", 3, "--seed", 1, stdin=original["puzzle"])
            self.assertEqual(len({puzzle["puzzle"] for puzzle in [original, *shuffles]}), 4)
            self.assertEqual({(puzzle["id"], puzzle["level"]) for puzzle in shuffles}, {(original["id"], "medium")})
            self.assertEqual(sat.solutions(shuffles[0]["puzzle"]), [squares_of(shuffles[0]["solution"])])
            refused = run("shuffle", "-", "--only", "rows", stdin=original["puzzle"], status=2)
            self.assertIn("can only be mirrored and rotated", refused.stderr)

    def test_a_solved_line_is_masked_with_its_own_marks(self):
        for kind, level in itertools.product(KINDS, ("beginner", "medium")):
            (original,) = made(kind, "medium")
            (masked,) = records("mask", "-", "--level", level, "--seed", 2, stdin=original["solution"])
            self.assertEqual((masked["solution"], masked["level"]), (original["solution"], level))
            self.assertEqual(records("grade", "-", stdin=masked["puzzle"])[0]["level"], level)

    def test_marks_that_are_too_easy_for_a_level_are_said(self):
        (original,) = made("calcudoku", "easy")
        self.assertIn("its own clues make a puzzle of the level easy",
                      run("mask", "-", "--level", "hard", stdin=original["solution"], status=1).stderr)

    def test_another_kind_or_other_operations_give_a_solved_line_new_clues(self):
        (original,) = made("calcudoku", "easy")
        (sums,) = records("mask", "-", "--operations", "+-", "--seed", 1, stdin=original["solution"])
        (signs,) = records("mask", "-", "--kind", "futoshiki", "--seed", 1, stdin=original["solution"])
        self.assertEqual((set(sums["puzzle"]) & set("+-*/"), signs["kind"]), (set("+-"), "futoshiki"))
        self.assertEqual(len({squares_of(puzzle["solution"]) for puzzle in (original, sums, signs)}), 1)
        refused = run("mask", "-", "--kind", "samurai", stdin=original["solution"], status=1)
        self.assertIn("cannot be made into a samurai Sudoku", refused.stderr)


class Explaining(ProgramTest):
    def test_a_cage_is_explained_in_a_players_words(self):
        steps = lines("hint", "-", "--all", stdin="killer:4:1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8:4,6,6,4,4,6,6,4", status=1)
        self.assertIn("The cage of two squares at r1c1 adds up to 4, so it holds 1 and 3.", steps[0])

    def test_a_line_may_have_spaces(self):
        spaced = PAIR.replace(":", ": ").replace(",", ", ").title()
        self.assertEqual(records("solve", "-", stdin=spaced, status=1)[0]["puzzle"], PAIR)

    def test_a_chain_of_signs_is_explained(self):
        texts = " ".join(lines("hint", "-", "--all", stdin="futoshiki:4:<<..........:............", status=1))
        self.assertIn("r1c1 is smaller than r1c2, and no digit is above 4.", texts)
        self.assertIn("The signs say that r1c1 < r1c2 < r1c3. As r1c3 is at most 4, r1c1 is at most 2.", texts)

    def test_hints_lead_to_the_solution_with_true_arithmetic(self):
        for kind in KINDS:
            for puzzle in made(kind, "hard", count=1 if kind == "samurai" else 3):
                steps = records("hint", "-", "--all", stdin=puzzle["puzzle"])
                self.assertEqual({step["technique"] for step in steps}, set(puzzle["techniques"]))
                names = [f"r{row + 1}c{column + 1}" for row, column in sat.Model(puzzle["puzzle"]).places]
                truth = dict(zip(names, map(int, squares_of(puzzle["solution"]))))
                placed = [step["place"] for step in steps if step["place"]]
                self.assertEqual(len(placed), len(truth) - puzzle["clues"])
                self.assertTrue(all(truth[place["square"]] == place["value"] for place in placed))
                for step in steps:
                    if total := re.search(r"(?:leaves|sticks out, is|stick out, add up to) (\d+)", step["text"]):
                        self.assertEqual(int(total[1]), sum(truth[square] for square in step["squares"]), step["text"])

    def test_each_sort_of_broken_rule_is_named(self):
        for position, wanted in (
                (PAIR + ":12..............", "the cage at r1c1 adds up to 3 instead of 4"),
                (PAIR + ":4...............", "the cage at r1c1 can no longer make 4"),
                ("calcudoku:3:1,1,.,.,.,.,.,.,.:6*:13.......", "the cage at r1c1 makes 3 instead of 6"),
                ("futoshiki:3:>.....:......:12.......", "r1c2 should be smaller than r1c1"),
                ("diagonal:6:1" + "." * 34 + "1", "repeats in a row, column, box or diagonal at r1c1 and r6c6")):
            self.assertIn(wanted, run("check", "-", stdin=position, status=1).stdout)

    def test_a_mistyped_sum_is_suspected(self):
        (puzzle,) = made("killer", "medium")
        start, sums = puzzle["puzzle"].rsplit(":", 1)
        first, rest = sums.split(",", 1)
        (verdict,) = records("check", "-", stdin=f"{start}:{int(first) + 1},{rest}", status=1)
        self.assertEqual(verdict["solutions"], "none")
        self.assertIn("r1c1", verdict["suspects"])

    def test_a_first_hint_strikes_out_only_what_is_among_the_options(self):
        position = "futoshiki:4:<...........:............:.3.............."
        (record,) = records("hint", "-", "--options", stdin=position, status=1)
        step = records("hint", "-", stdin=position, status=1)[0]
        self.assertEqual((record["options"]["r1c1"], step["eliminate"]), ([1, 2, 4], [{"square": "r1c1", "value": 4}]))

    def test_a_sign_the_wrong_way_round_is_suspected(self):
        (verdict,) = records("check", "-", stdin="futoshiki:3:<<....:......:..1......", status=1)
        self.assertEqual(verdict["suspects"], ["r1c2", "r1c3"])
        (verdict,) = records("check", "-", stdin="futoshiki:3:<<<<..:......", status=1)
        self.assertEqual(verdict["suspects"], ["r1c1", "r1c2", "r2c1", "r2c2"])


@needs_shared
class Published(ProgramTest):
    def test_each_is_solved_as_published_and_finished_by_the_ladder(self):
        published = [line.split() for line in (SHARED / "data" / "published-kinds.txt").read_text().splitlines()]
        graded = records("grade", "-", stdin="\n".join(line for line, _ in published))
        self.assertEqual([squares_of(puzzle["solution"]) for puzzle in graded], [squares for _, squares in published])
        for kind in KINDS:
            levels = [puzzle["level"] for puzzle in graded if puzzle["kind"] == kind]
            self.assertLessEqual(levels.count("extreme"), len(levels) // 20)
