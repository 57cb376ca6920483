"""Files of format version 1, which every later version must read. They are never rebuilt."""
import unittest
import zipfile

from support.program import ROOT, ProgramTest, lines, records, run

KEPT = ROOT / "tests" / "format-1"


class FormatOne(ProgramTest):
    def test_workbooks_and_lists_give_their_puzzles(self):
        for name in "book", "play", "doppelblock", "shapes":
            puzzles = (KEPT / f"{name}.txt").read_text().split()
            self.assertEqual(lines("convert", KEPT / f"{name}.xlsx"), puzzles)
            self.assertEqual(lines("convert", KEPT / f"{name}.txt"), puzzles)

    def test_a_books_answers_still_belong_to_its_puzzles(self):
        statuses = [verdict["status"] for verdict in records("check", KEPT / "book.xlsx")]
        self.assertEqual(statuses, ["unstarted"] * 3 + ["solved"] * 3)

    def test_pupils_files_are_marked_against_their_key(self):
        marks = records("mark", KEPT / "pupil.xlsx", KEPT / "pupil-returned.xlsx", "--key", KEPT / "key.xlsx")
        self.assertEqual([(mark["pupil"], mark["status"], mark["correct"]) for mark in marks],
                         [("Pupil A", "solved", 8), ("Pupil A", "unstarted", 0), *[("Pupil B", "unstarted", 0)] * 2])

    def test_games_that_were_saved_in_a_template_go_on(self):
        for name, filled, solution in (("mini", 3, "4312214312343421"),
                                       ("doppelblock", 17, "#4#1232#4#3142#31#3#12#4132#4##134#2")):
            saved = KEPT / f"{name}-saved.xlsx"
            [verdict] = records("check", saved)
            self.assertEqual((verdict["sheet"], verdict["status"], verdict["filled"]), ("Play", "in-progress", filled))
            self.assertEqual([line.split(":")[-1] for line in lines("solve", saved)], [solution])
            self.assertEqual(run("hint", saved).stderr, "")

    def test_a_newer_format_is_refused(self):
        newer = self.folder / "newer.xlsx"
        with zipfile.ZipFile(KEPT / "book.xlsx") as old, zipfile.ZipFile(newer, "w") as new:
            for name in old.namelist():
                content = old.read(name)
                new.writestr(name, content.replace(b">1<", b">999<") if name.endswith("custom.xml") else content)
        self.assertIn("Update sheetdoku", run("convert", newer, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
