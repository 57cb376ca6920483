"""mask and shuffle."""
import itertools
import unittest

import openpyxl

from support.program import CASES, SAMPLES, ProgramTest, lines, records, run

HEART = SAMPLES / "heart.txt"


def solution(seed, size=9):
    return records("generate", "--size", size, "--level", "easy", "--seed", seed)[0]["solution"]


class Mask(ProgramTest):
    def test_a_finished_grid_becomes_a_puzzle_of_the_level(self):
        grid = solution(1)
        for level in ("beginner", "medium", "expert"):
            line = lines("mask", "-", "--level", level, stdin=grid)[0]
            puzzle = records("grade", "-", stdin=line)[0]
            self.assertEqual((puzzle["solution"], puzzle["level"]), (grid, level))

    def test_a_grid_in_a_workbook_gets_exactly_so_many_givens(self):
        self.assertEqual(records("mask", CASES / "sums-touching.xlsx", "--clues", 27, "--balanced")[0]["clues"], 27)

    def test_a_grid_that_is_wrong_or_unfinished_is_not_masked(self):
        self.assertIn("breaks a rule", run("mask", "-", stdin="1" * 16 + " a", status=1).stderr)
        self.assertIn("no finished grid", run("mask", SAMPLES / "puzzles.txt", status=1).stderr)

    def test_repair_adds_the_fewest_givens_and_names_them(self):
        grid = solution(2, size=6)
        shape = "110011" "100001" "000000" "001000" "100001" "010000"
        pattern = self.file("pattern.txt", shape)
        refused = run("mask", "-", "--pattern", pattern, stdin=grid, status=1)
        self.assertEqual((refused.stdout, "several solutions" in refused.stderr), ("", True))
        done = run("mask", "-", "--pattern", pattern, "--repair", stdin=grid)
        added = [square for square in range(36) if done.stdout[square] != "." and shape[square] == "0"]
        for square in added:
            self.assertIn(f"r{square // 6 + 1}c{square % 6 + 1}", done.stderr)
        self.assertEqual(lines("solve", "-", stdin=done.stdout), [grid])
        hidden = [square for square in range(36) if shape[square] == "0"]
        fewer = ["".join(grid[i] if shape[i] == "1" or i in extra else "." for i in range(36))
                 for extra in itertools.combinations(hidden, len(added) - 1)]
        self.assertEqual(set(lines("solve", "-", stdin="\n".join(fewer), status=1)), {"multiple"})

    def test_a_pattern_reads_alike_from_text_csv_and_a_workbook(self):
        rows = HEART.read_text().split()
        book = openpyxl.Workbook()
        book.active.append(["My heart"])
        book.active.append([None, *range(9)])
        for number, row in enumerate(rows):
            book.active.append([number, *map(int, row)])
        book.save(self.folder / "heart.xlsx")
        csv = self.file("heart.csv", "Heart;;\n\n" + "\n".join(";".join(row) for row in rows))
        drawn = self.file("heart.txt", "\r\n".join(" ".join(row).replace("1", "#").replace("0", ".") for row in rows))
        made = {lines("generate", "--pattern", path, "--seed", 1)[0]
                for path in (HEART, self.folder / "heart.xlsx", csv, drawn)}
        self.assertEqual(len(made), 1)
        self.assertIn("rows have", run("generate", "--pattern", self.file("bad.txt", "10101\n1010\n"), status=2).stderr)


class Shuffle(ProgramTest):
    def test_shuffles_differ_and_keep_their_id_and_level(self):
        for size in (6, 9, 12):
            for original in records("generate", "--size", size, "--level", "easy,medium,hard", "--seed", 3):
                shuffled = lines("shuffle", "-", "--count", 8, stdin=original["puzzle"])
                self.assertEqual(len({original["puzzle"], *shuffled}), 9)
                self.assertEqual({(p["id"], p["level"]) for p in records("grade", "-", stdin="\n".join(shuffled))},
                                 {(original["id"], original["level"])})

    def test_finished_grids_have_ids_of_their_own(self):
        grids = lines("solve", "-", stdin=run("generate", "--level", "easy", "--count", 300, "--seed", 4).stdout)
        self.assertEqual(len({p["id"] for p in records("convert", "-", stdin="\n".join(grids))}), 300)

    def test_only_picks_the_moves(self):
        puzzle = lines("generate", "--seed", 5)[0]
        blanks = [c == "." for c in puzzle]
        self.assertEqual([c == "." for c in lines("shuffle", "-", "--only", "digits", stdin=puzzle)[0]], blanks)
        self.assertEqual(len(set(lines("shuffle", "-", "--only", "rotate,mirror", "--count", 8, stdin=puzzle))), 8)
        self.assertIn("only 4", run("shuffle", "-", "--only", "rotate", "--count", 5, stdin=puzzle, status=2).stderr)

    def test_oblong_boxes_get_no_quarter_turn(self):
        puzzle = lines("generate", "--size", 6, "--seed", 6)[0]
        self.assertEqual(lines("shuffle", "-", "--only", "rotate", stdin=puzzle), [puzzle[::-1]])


if __name__ == "__main__":
    unittest.main()
