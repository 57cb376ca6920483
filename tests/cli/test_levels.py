"""generate and grade: every level is what it says, and every request ends."""
import statistics
import subprocess
import unittest

from support.program import SAMPLES, SHARED, ProgramTest, lines, needs_shared, records, run

LEVELS = ("beginner", "easy", "medium", "hard", "expert")


def ranks(values):
    first, last = {}, {}
    for place, value in enumerate(sorted(values)):
        first.setdefault(value, place)
        last[value] = place
    return [(first[value] + last[value]) / 2 for value in values]


def spearman(a, b):
    return statistics.correlation(ranks(a), ranks(b))


def graded(puzzles):
    return records("grade", "-", stdin="\n".join(puzzles))


def box_counts(line):
    return {sum(line[(box // 3 * 3 + i // 3) * 9 + box % 3 * 3 + i % 3] != "." for i in range(9)) for box in range(9)}


class Levels(ProgramTest):
    def test_a_puzzle_is_graded_at_the_level_it_was_made_for(self):
        for size, count in ((4, 20), (6, 10), (8, 10), (9, 40), (12, 2), (16, 1)):
            for level in LEVELS[:3 if size == 4 else 5]:
                with self.subTest(size=size, level=level):
                    made = lines("generate", "--size", size, "--level", level, "--count", count, "--seed", 1)
                    self.assertEqual([puzzle["level"] for puzzle in graded(made)], [level] * count)

    def test_qqwing_must_guess_in_hard_and_expert_puzzles(self):
        made = run("generate", "--level", "hard:500,expert:500", "--seed", 2).stdout
        table = subprocess.run(["qqwing", "--solve", "--count-solutions", "--stats", "--one-line"], input=made,
                               capture_output=True, text=True, check=True).stdout
        self.assertEqual(table.count("The solution to the puzzle is unique."), 1000)
        self.assertEqual(table.count("Difficulty: Expert"), 1000)

    def test_one_seed_gives_the_same_puzzles_with_any_jobs(self):
        words = ("generate", "--level", "easy:30,hard:30", "--seed", 3, "--json")
        self.assertEqual(lines(*words, "--jobs", 1), lines(*words, "--jobs", 5))

    def test_symmetries_hold(self):
        images = {"rotate180": lambda r, c: (8 - r, 8 - c), "rotate90": lambda r, c: (c, 8 - r),
                  "mirror": lambda r, c: (r, 8 - c), "diagonal": lambda r, c: (c, r)}
        for name, image in images.items():
            for line in lines("generate", "--symmetry", name, "--level", "easy:3,hard:3", "--seed", 4):
                shown = {divmod(square, 9) for square in range(81) if line[square] != "."}
                self.assertEqual({image(*square) for square in shown}, shown, name)

    def test_balanced_puzzles_have_as_many_givens_in_every_box(self):
        for clues in (45, 36, 27):
            for symmetry in ("none", "rotate180"):
                made = records("generate", "--balanced", "--clues", clues, "--symmetry", symmetry, "--count", 5)
                self.assertEqual([box_counts(puzzle["puzzle"]) for puzzle in made], [{clues // 9}] * 5)

    def test_a_pattern_is_kept_exactly(self):
        shape = (SAMPLES / "heart.txt").read_text().replace("\n", "")
        for level in ("easy", "hard"):
            made = lines("generate", "--pattern", SAMPLES / "heart.txt", "--level", level, "--seed", 5, "--count", 2)
            self.assertEqual(["".join("0" if c == "." else "1" for c in line) for line in made], [shape] * 2)
            self.assertEqual([puzzle["level"] for puzzle in graded(made)], [level] * 2)

    def test_what_cannot_exist_is_refused_with_the_nearest(self):
        for words, nearest in ((("--size", 4, "--level", "expert"), "--level medium"),
                               (("--clues", 30, "--symmetry", "rotate90"), "--clues 29"),
                               (("--clues", 35, "--balanced"), "--clues 36"),
                               (("--clues", 30, "--level", "beginner"), "--clues 41")):
            self.assertIn(nearest, run("generate", *words, status=2).stderr)

    def test_what_is_too_rare_ends_with_advice(self):
        self.assertIn("The nearest", run("generate", "--size", 6, "--clues", 30, "--level", "hard", status=2).stderr)
        self.assertIn("lower --count", run("generate", "--size", 4, "--clues", 15, "--count", 5000, status=2).stderr)

    def test_a_sparse_pattern_ends(self):
        pattern = self.file("sparse.txt", "".join("1" if square * 7 % 81 < 19 else "0" for square in range(81)))
        self.assertIn("more givens", run("generate", "--pattern", pattern, "--seed", 1, status=2).stderr)

    def test_nothing_is_repeated_even_in_disguise(self):
        words = ("generate", "--size", 6, "--level", "easy", "--count", 50, "--seed", 6)
        first = records(*words)
        disguised = self.folder / "earlier.xlsx"
        run("shuffle", "-", "-o", disguised, stdin="\n".join(puzzle["puzzle"] for puzzle in first))
        self.assertEqual(len({puzzle["id"] for puzzle in first + records(*words, "--avoid", disguised)}), 100)
        small = records("generate", "--size", 4, "--level", "easy", "--count", 400, "--seed", 6)
        self.assertEqual(len({puzzle["puzzle"] for puzzle in small}), 400)

    def test_check_names_a_disguised_repeat(self):
        puzzle = lines("generate", "--seed", 7)[0]
        verdicts = records("check", "-", stdin=f"{puzzle}\n{lines('shuffle', '-', stdin=puzzle)[0]}\n")
        self.assertEqual([verdict["repeat_of"] for verdict in verdicts], [None, {"file": "-", "line": 1}])

    @needs_shared
    def test_ratings_follow_sudoku_explainer(self):
        path = SHARED / "data" / "rated-random.txt"
        ours = records("grade", path)
        theirs = [float(line.split()[1]) for line in path.read_text().splitlines()]
        self.assertGreaterEqual(spearman([puzzle["rating"] for puzzle in ours], theirs), 0.99)
        self.assertLessEqual(sum(puzzle["level"] == "extreme" for puzzle in ours), 5)

    @needs_shared
    def test_effort_follows_players_times(self):
        path = SHARED / "data" / "human-times.txt"
        times = [float(line.split()[1]) for line in path.read_text().splitlines()]
        self.assertGreaterEqual(spearman([puzzle["effort"] for puzzle in records("grade", path)], times), 0.70)


if __name__ == "__main__":
    unittest.main()
