"""The shared scorer, on every folder of files with known answers."""
import subprocess
import unittest

from support.program import PROGRAM, SHARED, needs_shared


@needs_shared
class ScoreTest(unittest.TestCase):
    def assert_full_marks(self, folder):
        done = subprocess.run([SHARED / "tools" / "score", PROGRAM, SHARED / folder], capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertRegex(done.stdout, r"(?m)^[1-9]\d* passed, 0 failed$")

    def test_cases(self):
        self.assert_full_marks("cases")

    def test_workbooks(self):
        self.assert_full_marks("workbooks")

    def test_quirks(self):
        self.assert_full_marks("quirks")

    def test_faults(self):
        self.assert_full_marks("faults")
