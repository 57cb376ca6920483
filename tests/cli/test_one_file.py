"""A class that shares one workbook, and copies of it that were saved without being calculated."""
import re

import openpyxl

from support.classroom import ClassTest, board_cells, key_rows, package_text, without_names
from support.one_file import copy_of, listed, rows_of
from support.program import records, run

ROSTER = """Name,Level,Email,Student ID
Zoe Last,medium,zoe@school.example,770001
"O""Neil, Pat",beginner,pat@school.example,770002
=Eve*,easy,eve@school.example,770003
Ada Sample,easy,ada1@school.example,770004
Ada Sample,easy,ada2@school.example,770005
"""
MIXED = "Name,Kind,Size,Count\nAda Sample,sudoku,4,1\nBen Sample,sudoku,6,2\nCy Sample,doppelblock,5,1\n" \
        "Di Sample,killer,4,1\nEd Sample,diagonal,6,1\n"


class OneFile(ClassTest):
    def share(self, roster, *flags, **options):
        return self.hand_out(self.file("roster.csv", roster), "--one-file", *flags, **options)

    def hand_in(self, name, picked, solved=()):
        copy_of(self.week, picked, solved).save(self.returned / name)

    def statuses(self):
        return [(mark["pupil"], mark["status"]) for mark in self.marks() if mark["status"] != "missing"]

    def test_the_list_is_sorted_tells_namesakes_apart_and_gives_nothing_away(self):
        told = self.share(ROSTER, "--count", 2, seed=987654321).stderr
        codes = sorted({row[0][:5] for row in rows_of(self.week, "Ada Sample")})
        adas = [f"Ada Sample ({code})" for code in codes]
        self.assertEqual(listed(openpyxl.load_workbook(self.week / "class.xlsx")),
                         [" =Eve*", *adas, 'O"Neil, Pat', "Zoe Last"])
        for entry in adas:
            self.assertIn(entry, told)
        text = package_text(self.week / "class.xlsx")
        for secret in "987654321", "school.example", "77000", *(row[4] for row in key_rows(self.week)):
            self.assertNotIn(secret, text)
        self.assertNotRegex(re.sub(r"<[^>]*>", " ", text), "(?i)beginner|easy|medium")

    def test_every_copy_reaches_the_pupil_who_is_picked(self):
        self.share(ROSTER, "--count", 2)
        ada = rows_of(self.week, "Ada Sample")[2:]
        self.hand_in("1.xlsx", f"Ada Sample ({ada[0][0][:5]})", ada)
        self.hand_in("2.xlsx", "=Eve*", rows_of(self.week, "=Eve*")[:1])
        without_names(copy_of(self.week, ' o"neil,  pat', rows_of(self.week, 'O"Neil, Pat'))).save(
            self.returned / "3.xlsx")
        self.assertEqual([mark["status"] for mark in self.marks()],
                         ["missing"] * 2 + ["solved"] * 3 + ["unstarted"] + ["missing"] * 2 + ["solved"] * 2)

    def test_copies_that_count_for_nobody_say_why(self):
        self.share(ROSTER)
        zoe = rows_of(self.week, "Zoe Last")
        self.hand_in("1.xlsx", None, zoe)
        self.hand_in("2.xlsx", "Zo", zoe)
        self.hand_in("3.xlsx", "=Eve*", zoe)
        told = self.mark(status=1).stdout
        self.assertRegex(told, "1.xlsx.*no name is picked")
        self.assertRegex(told, '2.xlsx.*"Zo" in it is not one of its list')
        self.assertRegex(told, r"3.xlsx.*picked in it is =Eve\*, but its entries fit the puzzles of Zoe Last")
        self.assertEqual(self.statuses(), [])

    def test_bad_work_of_ones_own_is_marked(self):
        self.share(ROSTER)
        row, = rows_of(self.week, "Zoe Last")
        book = copy_of(self.week, "Zoe Last")
        for cell, given, value in zip(board_cells(book, 1), row[3], row[4]):
            if given == ".":
                cell.value = int(value) % 6 + 1
        book.save(self.returned / "1.xlsx")
        self.assertEqual(self.statuses(), [("Zoe Last", "wrong")])

    def test_pupils_may_differ_in_kind_size_and_count(self):
        self.share(MIXED)
        names = sorted({row[1] for row in key_rows(self.week)})
        for number, name in enumerate(names):
            self.hand_in(f"{number}.xlsx", name, rows_of(self.week, name))
            self.assertEqual([(grid["puzzle"], grid["status"]) for grid in
                              records("check", self.returned / f"{number}.xlsx")],
                             [(row[3], "solved") for row in rows_of(self.week, name)])
        self.assertEqual([mark["status"] for mark in self.marks(status=0)], ["solved"] * 6)
        self.hand_in("0.xlsx", "Ada Sample", rows_of(self.week, "Ben Sample"))
        self.assertRegex(self.mark(status=1).stdout, "picked in it is Ada Sample, but .* of Ben Sample")

    def test_a_copy_made_before_a_namesake_joined_still_marks(self):
        self.share("Name,Email\nAda Sample,a@school.example\nBen Sample,b@school.example\n")
        self.hand_in("1.xlsx", "Ada Sample", rows_of(self.week, "Ada Sample"))
        late = self.file("late.csv", (self.folder / "roster.csv").read_text() + "Ada Sample,c@school.example\n")
        run("class", late, "--add", "-o", self.week)
        self.assertEqual(len(listed(openpyxl.load_workbook(self.week / "class.xlsx"))), 3)
        self.assertEqual([mark["status"] for mark in self.marks()], ["solved", "missing", "missing"])

    def test_no_hidden_cell_of_any_kind_passes_for_work(self):
        roster = self.file("kinds.csv", """Name,Kind,Size,Level,Count
Ada Sample,futoshiki,5,hard,3\nBen Sample,killer,6,easy,3\nCy Sample,calcudoku,4,easy,2\nDi Sample,jigsaw,6,easy,1
Ed Sample,doppelblock,5,easy,2\nFay Sample,diagonal,6,easy,1\nGus Sample,sudoku,4,easy,1\nHal Sample,samurai,9,easy,1
""")
        self.hand_out(roster)
        marks = records("mark", self.week / "pupils", "--key", self.week / "key.xlsx")
        self.assertEqual([mark["untouched"] for mark in marks], [True] * 14)
        self.share("Name\nAda Sample\n", "--kind", "futoshiki", "--level", "hard", "--count", 3, size=5)
        self.hand_in("1.xlsx", "Ada Sample")
        self.assertEqual([mark["untouched"] for mark in self.marks()], [True] * 3)

    def test_check_and_hint_need_a_name(self):
        self.share(ROSTER)
        self.assertIn("until a name of its list is picked", run("check", self.week / "class.xlsx", status=2).stderr)
        self.hand_in("1.xlsx", "Zoe Last")
        self.assertEqual(records("check", self.returned / "1.xlsx")[0]["puzzle"], rows_of(self.week, "Zoe Last")[0][3])
        self.assertRegex(run("hint", self.returned / "1.xlsx").stdout, r"single: .*\b[B-G](10|[5-9])\b")

    def test_too_many_puzzles_with_cages_are_refused_before_anything_is_written(self):
        told = self.share(ROSTER, "--kind", "calcudoku", "--count", 9, size=4, status=2).stderr
        self.assertRegex(told, "cages, regions or signs.*leave out --one-file")
        self.assertFalse(self.week.exists())
