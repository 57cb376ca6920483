"""`roster`, which lists what `class` would read, and `--all-rows`."""
import csv
import json

from support.classroom import ClassTest, key_rows
from support.program import ROOT, lines, records, run

FAULTS = ROOT / "tests" / "faults"

EXPORT = """Class 5b
First name,Last name,Level,Email,Student ID,Role
Ada,Sample,leicht,ada@example.org,0071,Student
Ben,Tester,,,0072,Student
Helen,Hill,,hill@example.org,,Teacher
Ada,Sample,,ada@example.org,0071,Student
,,,,0099,
"""

ODD_NAMES = ["Total", "Mrs Hill", "Class 5b", "Name", "Null", "#N/A", "1. Ada", "- Ben", "**Cy**", "---", "12", "Staff",
             "Di (left)", "Student, Test", "Easy:", "=1+1", 'Ed "Ted" Muster; Jr', "Group 1: Fay", "王小明", "Nome"]


def pupils_of(rows):
    return [row["name"] for row in rows if row["status"] == "pupil"]


class Listing(ClassTest):
    def test_each_row_is_a_line(self):
        done = run("roster", self.file("export.csv", EXPORT))
        self.assertEqual(done.stdout.splitlines(), [
            'row 1 ("Class 5b") was left out as a title. If it is a pupil, give it a level.',
            "row 2 is a header.",
            "row 3: Ada Sample; level easy; email ada@example.org; identifier 0071",
            "row 4: Ben Tester; identifier 0072",
            'row 5 ("Helen Hill") was left out as staff or a parent.',
            'row 6 ("Ada Sample") was left out, since an earlier row has the same name, with the same email or '
            "identifier.",
            "row 7 was left out, since it has no pupil's name."])
        self.assertIn('names from columns A ("First name") and B ("Last name")', done.stderr)
        self.assertNotIn("left out", done.stderr)

    def test_each_row_is_a_record(self):
        rows = records("roster", self.file("export.csv", EXPORT))
        self.assertEqual([(row["status"], row["reason"]) for row in rows],
                         [("left-out", "title"), ("header", None), ("pupil", None), ("pupil", None),
                          ("left-out", "adult"), ("left-out", "repeat"), ("left-out", "nameless")])
        self.assertEqual(rows[2], {"sheet": "", "row": 3, "status": "pupil", "name": "Ada Sample", "level": "easy",
                                   "email": "ada@example.org", "id": "0071", "unknown_level": None,
                                   "name_columns": ["A", "B"], "reason": None, "text": None,
                                   **{start + need: None for start in ("", "unknown_")
                                      for need in ("size", "kind", "count", "large_print", "language")}})
        self.assertEqual((rows[4]["name"], rows[4]["email"]), ("Helen Hill", "hill@example.org"))

    def test_its_pupils_are_those_of_class(self):
        cases = [json.loads(line) for line in (FAULTS / "expected.jsonl").read_text(encoding="utf-8").splitlines()]
        paths = [FAULTS / case["file"] for case in cases if "pupils" in case]
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(file=path.name):
                self.hand_out(path)
                self.assertEqual(pupils_of(records("roster", path)), [row[1] for row in key_rows(self.week)])

    def test_a_doubt_is_said(self):
        path = self.file("names.txt", "Ada\nBen\nAda\n")
        self.assertIn('row 3 ("Ada") has the name of an earlier row', run("roster", path).stderr)
        self.assertEqual([row["reason"] for row in records("roster", path)], [None, None, "namesake"])

    def test_an_unknown_level_is_a_fault_and_is_listed(self):
        path = self.file("levels.csv", "Name,Level\nAda,esy\nBen,hard\n")
        self.assertIn('row 2 has the level "esy", perhaps for easy', run("roster", path, status=1).stderr)
        self.assertEqual([(row["level"], row["unknown_level"]) for row in records("roster", path, status=1)],
                         [(None, None), (None, "esy"), ("hard", None)])

    def test_columns_are_asked_for_and_chosen(self):
        path = self.file("two.csv", "Student,Name\nAda Sample,Cy Muster\nBen Tester,Di Probe\n")
        self.assertIn("--name-column", run("roster", path, status=2).stderr)
        self.assertEqual(pupils_of(records("roster", path, "--name-column", "B")), ["Cy Muster", "Di Probe"])

    def test_it_writes_lists_and_no_books(self):
        path = self.file("names.txt", "Ada\n=Ben\n")
        self.assertEqual(lines("roster", path, "-o", self.folder / "list.csv"), [])
        with open(self.folder / "list.csv", encoding="utf-8") as file:
            self.assertEqual([row["name"] for row in csv.DictReader(file)], ["Ada", "'=Ben"])
        self.assertIn("must end in .txt, .csv", run("roster", path, "-o", self.folder / "list.pdf", status=2).stderr)
        self.assertFalse((self.folder / "list.pdf").exists())


class AllRows(ClassTest):
    def table(self, rows):
        with open(self.folder / "list.csv", "w", encoding="utf-8", newline="") as file:
            csv.writer(file, quoting=csv.QUOTE_ALL).writerows([["Name", "Level", "Email", "ID"], *rows])
        return self.folder / "list.csv"

    def test_rows_under_the_header_come_back_if_they_have_a_name(self):
        rows = records("roster", self.file("export.csv", EXPORT), "--all-rows")
        self.assertEqual(pupils_of(rows), ["Ada Sample", "Ben Tester", "Helen Hill", "Ada Sample"])
        self.assertEqual([row["reason"] for row in rows], ["title", None, None, None, None, "namesake", "nameless"])

    def test_a_table_is_taken_as_it_stands(self):
        for level in "", "easy":
            with self.subTest(level=level):
                self.hand_out(self.table([name, level] for name in ODD_NAMES), "--all-rows")
                self.assertEqual([row[1] for row in key_rows(self.week)], ODD_NAMES)

    def test_each_odd_name_may_come_first(self):
        for name in ODD_NAMES:
            path = self.table([[name, "easy", "", "A1"], ["Ada Sample", "hard"]])
            self.assertEqual(pupils_of(records("roster", path, "--all-rows", "--name-column", "Name")),
                             [name, "Ada Sample"])

    def test_plain_text_still_loses_its_bullets(self):
        path = self.file("names.txt", "- Ada Sample\n- Ben Tester\n- Mrs Hill\n")
        self.assertEqual(pupils_of(records("roster", path)), ["Ada Sample", "Ben Tester"])
        self.assertEqual(pupils_of(records("roster", path, "--all-rows")), ["Ada Sample", "Ben Tester", "Mrs Hill"])

    def test_a_listed_roster_gives_the_class_of_the_original(self):
        original = self.file("export.csv", EXPORT)
        self.hand_out(original)
        key = key_rows(self.week)
        self.hand_out(self.table([row["name"], row["level"], row["email"], row["id"]]
                                 for row in records("roster", original) if row["status"] == "pupil"), "--all-rows")
        self.assertEqual(key_rows(self.week), key)
