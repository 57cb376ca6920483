"""A class's files of format version 3, which every later version must read. They are never rebuilt."""
import shutil
import unittest
import zipfile

import openpyxl

from support.program import ROOT, ProgramTest, lines, records, run

KEPT = ROOT / "tests" / "format-3"


def marks_of(*names, key):
    marks = records("mark", *(KEPT / name for name in names), "--key", KEPT / key, status=1)
    return [(mark["pupil"], mark["language"], mark["status"], mark["correct"], mark["mistakes"]) for mark in marks]


class FormatThreeClasses(ProgramTest):
    def test_the_files_are_of_that_format(self):
        for name in "key.xlsx", "one-file-key.xlsx", "class.xlsx":
            with zipfile.ZipFile(KEPT / name) as package:
                self.assertIn(b">3<", package.read("docProps/custom.xml"))

    def test_a_pupils_file_in_letters_is_marked_in_the_words_that_its_key_stores(self):
        self.assertEqual(marks_of("pupil-returned.xlsx", key="key.xlsx"),
                         [("Pupil A", "eo", "wrong", 5, ["E5"]), ("Pupil B", "de", "missing", 0, [])])
        self.assertEqual(lines("mark", KEPT / "pupil-returned.xlsx", "--key", KEPT / "key.xlsx", status=1)[1],
                         "Pupil B: mankas")

    def test_a_copy_of_the_classs_workbook_is_marked(self):
        self.assertEqual(marks_of("class-returned.xlsx", key="one-file-key.xlsx"),
                         [("Pupil A", "en", "missing", 0, []), ("Pupil B", "de", "solved", 6, [])])
        self.assertIn("no name is picked in it",
                      run("mark", KEPT / "class.xlsx", "--key", KEPT / "one-file-key.xlsx", status=1).stderr)

    def test_a_newcomer_gets_the_classs_language_and_symbols(self):
        shutil.copy(KEPT / "key.xlsx", self.folder)
        run("class", self.file("new.txt", "Pupil C\n"), "--add", "-o", self.folder)
        sheet = openpyxl.load_workbook(self.folder / "pupils" / "Pupil C.xlsx").active
        self.assertEqual(sheet.title, "Enigmo 1")
        self.assertLessEqual(set("WORD"), {value for row in sheet.values for value in row})


if __name__ == "__main__":
    unittest.main()
