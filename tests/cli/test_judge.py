"""Generated puzzles and solution counts, against judges that share no code with ours."""
import collections
import csv
import shutil
import subprocess
import unittest

from support.program import SHARED, lines, needs_shared, records, run

COUNT = 1000


@unittest.skipUnless(shutil.which("qqwing"), "needs qqwing")
class QqwingTest(unittest.TestCase):
    def assert_rated(self, level, ratings):
        puzzles = run("generate", "--level", level, "--count", COUNT, "--seed", 1).stdout
        self.assertEqual(len(set(puzzles.split())), COUNT)
        table = subprocess.run(["qqwing", "--solve", "--count-solutions", "--stats", "--csv"], input=puzzles,
                               capture_output=True, text=True, check=True).stdout
        rows = list(csv.DictReader(table.splitlines()))
        self.assertEqual(collections.Counter(row["Solution Count"] for row in rows), {"1": COUNT})
        self.assertLessEqual({row["Difficulty"] for row in rows}, ratings)
        self.assertEqual(lines("solve", "-", stdin=puzzles), [row["Solution"] for row in rows])

    def test_beginner(self):
        self.assert_rated("beginner", {"Simple", "Easy"})

    def test_easy(self):
        self.assert_rated("easy", {"Simple", "Easy"})

    def test_medium(self):
        self.assert_rated("medium", {"Intermediate"})


@needs_shared
class SolutionCountTest(unittest.TestCase):
    def test_published_sets(self):
        paths = sorted((SHARED / "data").glob("solve-*.txt"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(file=path.name):
                wanted, status = ("multiple", 1) if path.stem == "solve-multiple" else ("unique", 0)
                counts = collections.Counter(record["solutions"] for record in records("solve", path, status=status))
                self.assertEqual(counts, {wanted: len(path.read_text().split())})
