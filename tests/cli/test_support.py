"""A check that cannot be made is reported, not passed."""
import unittest
from unittest import mock

from support.program import ProgramTest


class WithoutTheSharedFolder(ProgramTest):
    def test_assert_sound_is_reported_as_skipped_and_its_test_goes_on(self):
        class Example(ProgramTest):
            def runTest(self):
                self.assert_sound("book.xlsx")
                self.fail("the rest ran")

        result = unittest.TestResult()
        with mock.patch("support.program.SHARED", self.folder / "absent"):
            Example().run(result)
        self.assertEqual([reason for _, reason in result.skipped], ["needs the shared folder"])
        self.assertIn("the rest ran", result.failures[0][1])


if __name__ == "__main__":
    unittest.main()
