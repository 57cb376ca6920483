"""Rosters through `class`: who gets a workbook, and what the teacher is told."""
import json
import re

import openpyxl

from support.classroom import ClassTest, key_rows, package_text
from support.program import ROOT

FAULTS = ROOT / "tests" / "faults"


def in_any_order(names):
    return sorted(sorted(re.findall(r"\w+", name)) for name in names)


class Rosters(ClassTest):
    def pupils(self, roster, *flags):
        self.said = self.hand_out(roster, *flags).stderr
        return [row[1] for row in key_rows(self.week)]

    def workbook(self, rows, hidden=(), merged=()):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        for number in hidden:
            book.active.row_dimensions[number].hidden = True
        for cells in merged:
            book.active.merge_cells(cells)
        book.save(self.folder / "roster.xlsx")
        return self.folder / "roster.xlsx"

    def refusal(self, roster, *flags):
        said = self.hand_out(roster, *flags, status=2).stderr
        self.assertFalse(self.week.exists())
        return said

    def test_the_rosters_that_the_first_release_misread(self):
        cases = [json.loads(line) for line in (FAULTS / "expected.jsonl").read_text(encoding="utf-8").splitlines()]
        cases = [case for case in cases if "pupils" in case]
        self.assertTrue(cases)
        for case in cases:
            with self.subTest(file=case["file"]):
                self.assertEqual(in_any_order(self.pupils(FAULTS / case["file"])), in_any_order(case["pupils"]))
                self.assertIn(case.get("says", "--name-column"), self.said)

    def test_the_columns_and_each_row_left_out_are_named(self):
        self.pupils(FAULTS / "roster-grades-export.csv")
        for text in ('B ("First Name") and A ("Last Name")', 'emails from C ("Email Address")', 'row 2 ("Date")',
                     'row 3 ("Points")', 'row 4 ("Class average")'):
            self.assertIn(text, self.said)

    def test_a_plain_list_draws_no_remark(self):
        self.assertEqual(self.pupils("Max\nPage Sample\nSummer\n"), ["Max", "Page Sample", "Summer"])
        self.assertNotIn("names.txt", self.said)

    def test_a_workbook_with_error_values_and_formulas_of_totals(self):
        roster = self.workbook([["Name", "Score"], ["Ada Sample", 5], ["#N/A", "#N/A"], [False], ["Ben Tester", 7], [],
                                ["Total", "=SUM(B2:B5)"]])
        self.assertEqual(self.pupils(roster), ["Ada Sample", "Ben Tester"])
        self.assertEqual(re.findall(r"row (\d+) .*was left out", self.said), ["3", "4", "7"])

    def test_a_pupil_in_a_hidden_row_is_read_and_named(self):
        roster = self.workbook([["Name"], ["Ada Sample"], ["Ben Tester"], ["Cy Muster"]], hidden=[3])
        self.assertEqual(self.pupils(roster), ["Ada Sample", "Ben Tester", "Cy Muster"])
        self.assertEqual(re.findall(r"row (\d+) .*is hidden", self.said), ["3"])

    def test_a_merged_cell_counts_for_each_of_its_rows(self):
        rows = [["Level", "First name", "Last name", "Phone"], ["medium", "Ada", "Sample", 1], [None, "Ben", None, 2],
                ["hard", "Cy", "Muster", 3], [None, None, None, 4], [None, "Di", "Tester", 5], [None, "Ed", "Tester"]]
        self.pupils(self.workbook(rows, merged=["A2:A3", "C2:C3", "A4:A6", "B4:B5", "C4:C5"]), "--level", "easy")
        self.assertEqual([row[1:3] for row in key_rows(self.week)],
                         [("Ada Sample", "medium"), ("Ben Sample", "medium"), ("Cy Muster", "hard"),
                          ("Di Tester", "hard"), ("Ed Tester", "easy")])

    def test_pupils_far_down_a_workbook_are_read(self):
        rows = [["Name", "Role"], ["Ada Sample", "student"], *[["Anne Sample", "parent"]] * 4500]
        self.assertEqual(self.pupils(self.workbook([*rows, ["Ben Tester", "student"]])), ["Ada Sample", "Ben Tester"])
        self.assertIn("each row from 3 to 4502 was left out as staff or a parent", self.said)

    def test_more_than_2000_pupils_are_refused(self):
        for count in 2001, 4500, 12000:
            self.assertIn("2,000 pupils", self.refusal(self.workbook([[f"Pupil {n}"] for n in range(count)])))

    def test_it_asks_for_the_names_where_it_cannot_tell(self):
        roster = self.file("roster.csv", "Imię,Nazwisko,Email\nAda,Sample,a@example.org\nBen,Tester,b@example.org\n")
        self.assertIn("--name-column", self.refusal(roster))
        self.assertIn('no column headed "Imie i"', self.refusal(roster, "--name-column", "Imie i"))
        for first, last in ("Imię", "Nazwisko"), ("a", "B"):
            self.assertEqual(self.pupils(roster, "--name-column", first, "--name-column", last),
                             ["Ada Sample", "Ben Tester"])

    def test_misspelt_levels_under_an_unknown_heading_are_refused(self):
        said = self.refusal(self.file("roster.csv", "Name,This week\nAda Sample,esay\nBen Tester,meduim\n"))
        self.assertIn('row 2 has the level "esay", perhaps for easy; row 3 has the level "meduim"', said)

    def test_emails_and_identifiers_go_into_the_key_alone(self):
        self.pupils(self.file("roster.csv", "Student ID,Name,Email\nS90017,Ada Sample,ada@example.org\n"))
        for secret in "S90017", "ada@example.org":
            self.assertEqual([path.name for path in self.week.rglob("*.xlsx") if secret in package_text(path)],
                             ["key.xlsx"])
