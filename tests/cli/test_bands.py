"""generate and mask: levels climb evenly in effort, and rare numbers of givens are reached or a fair one is offered."""
import re
import statistics
import subprocess
import unittest

from support.program import ProgramTest, lines, records, run

LEVELS = ("beginner", "easy", "medium", "hard", "expert")
# How many of each level to make. The slow levels get fewer.
SAMPLES = {("sudoku", 9): (300,) * 5, ("sudoku", 6): (60,) * 5, ("sudoku", 8): (100,) * 5,
           ("diagonal", 9): (60, 60, 60, 60, 30), ("jigsaw", 9): (60, 60, 60, 40, 20),
           ("killer", 9): (60, 60, 60, 60, 8), ("samurai", 9): (10, 10, 12, 10, 4),
           ("calcudoku", 6): (150, 150, 150, 150, 30), ("futoshiki", 5): (150,) * 5,
           ("doppelblock", 6): (80, 80, 80, 40, 2)}
BANDS_OF_9X9 = {"medium": (55, 120), "hard": (135, 235), "expert": (260, 10 ** 6)}


def graded(puzzles):
    return records("grade", "-", stdin="\n".join(puzzles))


def made(*flags):
    """Graded afresh, so that nothing is taken on the generator's word."""
    return graded(lines("generate", "--seed", 1, *flags))


def finished_grids(count):
    return run("solve", "-", stdin=run("generate", "--level", "easy", "--count", count, "--seed", 2).stdout).stdout


def efforts(puzzles):
    return [puzzle["effort"] for puzzle in puzzles]


class Bands(ProgramTest):
    def assert_in_band(self, puzzles, level):
        least, most = BANDS_OF_9X9[level]
        self.assertEqual({puzzle["level"] for puzzle in puzzles}, {level})
        self.assertTrue(least <= min(efforts(puzzles)) and max(efforts(puzzles)) <= most, sorted(efforts(puzzles)))

    def test_each_level_is_a_step_up_from_the_one_below(self):
        for (kind, size), counts in SAMPLES.items():
            below = None
            for level, count in zip(LEVELS, counts):
                puzzles = made("--kind", kind, "--size", size, "--level", level, "--count", count)
                median = statistics.median(efforts(puzzles))
                with self.subTest(kind=kind, size=size, level=level, median=median, below=below):
                    self.assertEqual([puzzle["level"] for puzzle in puzzles], [level] * count)
                    if below:
                        self.assertTrue(1.5 <= median / below <= 5)
                        self.assertLessEqual(sum(effort < below for effort in efforts(puzzles)), count / 10)
                below = median

    def test_bands_hold_with_any_symmetry_and_with_balance(self):
        for flags in (("--symmetry", "none"), ("--symmetry", "rotate90"), ("--symmetry", "diagonal"), ("--balanced",)):
            for level in BANDS_OF_9X9:
                with self.subTest(flags=flags, level=level):
                    self.assert_in_band(made("--level", level, "--count", 10, *flags), level)

    def test_the_lowest_levels_keep_their_givens_and_no_level_has_more(self):
        for size, beginner, easy in ((9, 45, 36), (6, 20, 16)):
            for level, givens in (("beginner", beginner), ("easy", easy)):
                self.assertEqual({p["clues"] for p in made("--size", size, "--level", level, "--count", 30)}, {givens})
        self.assertLessEqual(max(puzzle["clues"] for puzzle in made("--level", "medium:100,hard:100")), 36)

    def test_a_medium_puzzle_may_need_any_of_its_techniques(self):
        used = {name for puzzle in made("--level", "medium", "--count", 300) for name in puzzle["techniques"]}
        self.assertLessEqual({"pointing", "claiming", "naked-pair", "hidden-pair"}, used)

    def test_a_number_of_givens_overrides_the_band(self):
        puzzles = made("--level", "medium", "--clues", 26, "--count", 30)
        self.assertEqual({(puzzle["level"], puzzle["clues"]) for puzzle in puzzles}, {("medium", 26)})
        self.assertGreater(statistics.median(efforts(puzzles)), BANDS_OF_9X9["medium"][1])

    def test_a_band_that_runs_out_widens_and_says_so(self):
        words = ("generate", "--size", 6, "--level", "medium", "--count", 420, "--seed", 1)
        one, two = run(*words, "--jobs", 1), run(*words, "--jobs", 2)
        self.assertEqual(one.stdout, two.stdout)
        puzzles = graded(one.stdout.split())
        self.assertEqual(len({puzzle["id"] for puzzle in puzzles if puzzle["level"] == "medium"}), 420)
        self.assertIn(f"so {sum(effort > 41 for effort in efforts(puzzles))} are quicker or slower", one.stderr)
        self.assertNotIn("effort", run(*words[:-4], "--count", 50, "--seed", 1).stderr)

    def test_upright_boxes_have_the_same_bands(self):
        puzzles = made("--size", 6, "--box", "3x2", "--level", "medium:10,hard:10")
        self.assertEqual([puzzle["level"] for puzzle in puzzles], ["medium"] * 10 + ["hard"] * 10)
        self.assertLess(max(efforts(puzzles[:10])), min(efforts(puzzles[10:])))

    def test_a_mask_is_within_the_band(self):
        solutions = finished_grids(20)
        for level in BANDS_OF_9X9:
            masked = run("mask", "-", "--level", level, "--seed", 1, stdin=solutions).stdout
            self.assert_in_band(graded(masked.split()), level)
            self.assertEqual(run("solve", "-", stdin=masked).stdout, solutions)

    def test_a_solution_with_no_puzzle_in_the_band_is_masked_all_the_same(self):
        puzzles = made("--size", 6, "--level", "medium", "--clues", 10, "--count", 12)
        solutions = "\n".join(puzzle["solution"] for puzzle in puzzles)
        masked = graded(lines("mask", "-", "--level", "medium", "--seed", 1, stdin=solutions))
        self.assertEqual([puzzle["level"] for puzzle in masked], ["medium"] * 12)
        self.assertGreater(max(efforts(masked)), 41)


class RareGivens(ProgramTest):
    def test_qqwing_finds_one_solution_with_few_givens_and_with_many(self):
        for level, clues, flags in (("medium", 19, ()), ("easy", 20, ("--symmetry", "none")), ("hard", 22, ()),
                                    ("hard", 50, ()), ("expert", 40, ()), ("medium", 45, ("--symmetry", "rotate90"))):
            with self.subTest(level=level, clues=clues):
                puzzles = made("--level", level, "--clues", clues, "--count", 2, *flags)
                self.assertEqual([(puzzle["level"], puzzle["clues"]) for puzzle in puzzles], [(level, clues)] * 2)
                table = subprocess.run(["qqwing", "--solve", "--count-solutions", "--one-line"], text=True, check=True,
                                       input="".join(puzzle["puzzle"] + "\n" for puzzle in puzzles),
                                       capture_output=True).stdout
                self.assertEqual(table.count("The solution to the puzzle is unique."), 2)

    def test_few_givens_keep_their_symmetry(self):
        for kind, clues in (("sudoku", 22), ("diagonal", 18)):
            for line in lines("generate", "--kind", kind, "--clues", clues, "--count", 2, "--seed", 1):
                shown = [square != "." for square in line[-81:]]
                self.assertEqual((sum(shown), shown), (clues, shown[::-1]))

    def test_the_number_that_a_refusal_offers_is_made(self):
        for clues, *flags in ((16,), (80, "--level", "hard"), (80, "--level", "easy"), (18, "--symmetry", "rotate90"),
                              (20, "--balanced"), (3, "--size", 6, "--level", "medium"), (5, "--size", 12),
                              (30, "--size", 6, "--level", "hard"), (3, "--kind", "jigsaw", "--size", 7),
                              (1, "--kind", "doppelblock"), (3, "--kind", "samurai", "--level", "hard")):
            with self.subTest(clues=clues, flags=flags):
                refusal = run("generate", "--clues", clues, *flags, status=2).stderr
                offered = int(re.search(r"--clues (\d+)", refusal)[1])
                self.assertEqual([puzzle["clues"] for puzzle in made("--clues", offered, "--count", 2, *flags)],
                                 [offered] * 2)

    def test_a_refused_mask_offers_what_each_grid_can_have(self):
        small = [puzzle["solution"] for puzzle in made("--size", 6, "--level", "medium", "--count", 5)]
        for solutions, level in ((finished_grids(2).split(), "hard"), (small, "medium")):
            for solution in solutions:
                words = ("mask", "-", "--level", level, "--seed", 1, "--clues")
                offered = int(re.search(r"--clues (\d+)", run(*words, 5, stdin=solution, status=2).stderr)[1])
                masked, = graded(lines(*words, offered, stdin=solution))
                self.assertEqual((masked["clues"], masked["solution"]), (offered, solution))

    def test_the_offer_passes_over_numbers_that_only_a_symmetry_makes_rare(self):
        self.assertRegex(run("generate", "--level", "expert", "--clues", 10, status=2).stderr, "--clues (19|20)")


if __name__ == "__main__":
    unittest.main()
