"""The tests' own helpers: a check that cannot be made is reported, and tests do not get in each other's way."""
import shutil
import unittest
from unittest import mock

from support import office
from support.program import CASES, ProgramTest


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


class SideBySide(ProgramTest):
    @office.needs_office
    def test_an_open_workbook_is_not_locked_against_other_tests(self):
        with office.open_workbook(shutil.copy(CASES / "titled.xlsx", self.folder)):
            self.assertEqual([path.name for path in self.folder.iterdir()], ["titled.xlsx"])


if __name__ == "__main__":
    unittest.main()
