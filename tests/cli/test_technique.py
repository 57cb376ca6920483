"""generate --technique, and the names in hints."""
import unittest

from support import sat
from support.program import CASES, ProgramTest, lines, records, run


class Technique(ProgramTest):
    def test_the_puzzles_need_it_within_a_few_squares(self):
        made = lines("generate", "--technique", "naked-pair", "--count", 3, "--seed", 1)
        self.assertEqual(len(set(made)), 3)
        for puzzle in made:
            (graded,) = records("grade", "-", stdin=puzzle)
            self.assertEqual(graded["level"], "medium")
            self.assertIn("naked-pair", graded["techniques"])
            self.assertNotIn("hidden-pair", graded["techniques"])
            steps = records("hint", "-", "--all", stdin=puzzle)
            first = [step["technique"] for step in steps].index("naked-pair")
            self.assertLessEqual(sum(bool(step["place"]) for step in steps[:first]), 6)

    def test_a_sat_solver_finds_the_one_solution(self):
        for kind, name in (("killer", "naked-pair"), ("calcudoku", "hidden-pair"), ("futoshiki", "x-wing"),
                           ("jigsaw", "pointing")):
            with self.subTest(kind):
                (made,) = records("generate", "--kind", kind, "--technique", name, "--seed", 1)
                self.assertIn(name, made["techniques"])
                self.assertEqual(sat.solutions(made["puzzle"]), [made["solution"].split(":")[-1]])

    def test_grade_names_a_puzzle_of_last_squares(self):
        (made,) = records("generate", "--technique", "last-square", "--size", 4, "--seed", 1)
        self.assertEqual((made["level"], made["techniques"]), ("beginner", ["last-square"]))

    def test_neither_spelling_nor_threads_change_the_puzzles(self):
        made = [lines("generate", "--kind", "futoshiki", "--technique", name, "--count", 4, "--seed", 5, "--jobs", jobs)
                for name, jobs in (("sign-fork", 1), ("Sign Fork", 3), (" SIGN_FORK", 2))]
        self.assertEqual(made, [made[0]] * 3)

    def test_a_symmetry_that_was_asked_for_is_kept(self):
        (puzzle,) = lines("generate", "--technique", "pointing", "--symmetry", "mirror", "--seed", 1)
        rows = [[square != "." for square in puzzle[first:first + 9]] for first in range(0, 81, 9)]
        self.assertEqual(rows, [row[::-1] for row in rows])

    def test_cages_keep_to_the_operations(self):
        (puzzle,) = lines("generate", "--kind", "calcudoku", "--technique", "naked-pair", "--operations", "*",
                          "--seed", 1)
        self.assertNotRegex(puzzle, "[-+/]")

    def test_its_own_level_may_be_named(self):
        self.assertEqual(len(lines("generate", "--technique", "hidden-single", "--level", "beginner:2")), 2)

    def test_what_cannot_be_made_is_refused_with_what_can(self):
        for words, said in ((["naked-pear"], "Did you mean naked-pair?"),
                            (["hidden-quad", "--size", 6], "Use --size 9"),
                            (["rule of 45"], "needs rule-of-45. Use --kind killer"),
                            (["pointing", "--kind", "futoshiki"], "choose from: last-square, hidden-single"),
                            (["x-wing", "--level", "easy"], "hard, not easy. Leave out --level"),
                            (["x-wing", "--clues", 30], "--clues applies only without --technique")):
            with self.subTest(words):
                done = run("generate", "--technique", *words, "-o", self.folder / "none.txt", status=2)
                self.assertIn(said, done.stderr)
                self.assertEqual(list(self.folder.iterdir()), [])


class Names(ProgramTest):
    def test_each_step_of_each_kind_begins_with_its_name(self):
        for kind in ("sudoku", "doppelblock", "jigsaw", "killer", "calcudoku", "futoshiki"):
            puzzle = run("generate", "--kind", kind, "--level", "hard", "--seed", 1).stdout
            for step in records("hint", "-", "--all", stdin=puzzle):
                self.assertRegex(step["technique_name"], "^[A-Z]")
                for field in ("where", "how", "text"):
                    self.assertTrue(step[field].startswith(step["technique_name"] + ": "), step)

    def test_a_mistake_has_none(self):
        self.assertIsNone(records("hint", CASES / "hidden-mistake.xlsx", status=1)[0]["technique_name"])


if __name__ == "__main__":
    unittest.main()
