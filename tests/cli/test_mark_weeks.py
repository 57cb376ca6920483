"""Several keys at once: which week a file is, who is who, and what the gradebook shows."""
import csv
import datetime
import re
import shutil

import openpyxl

from support.classroom import ClassTest, board_cells, filled, key_rows
from support.program import records, run


class WeeksTest(ClassTest):
    def setUp(self):
        super().setUp()
        self.keys = []

    def set_week(self, roster, *flags, seed=None, size=4):
        number = len(self.keys) // 2 + 1
        week = self.folder / f"week{number}"
        run("class", self.file("roster.csv", roster), *(["--size", size] if size else []), "--seed", seed or number,
            "-o", week, *flags)
        self.keys += ["--key", week]
        return week

    def send(self, book, name):
        (self.returned / name).parent.mkdir(parents=True, exist_ok=True)
        book.save(self.returned / name)

    def term(self, *flags, status=1):
        return records("mark", self.returned, *self.keys, *flags, status=status)

    def gradebook(self, status=1):
        self.term("-o", self.folder / "term.xlsx", status=status)
        return openpyxl.load_workbook(self.folder / "term.xlsx")


def with_mistakes(week, pupil, count, puzzle=0):
    book = filled(week, pupil)
    blank = openpyxl.load_workbook(week / "pupils" / f"{pupil}.xlsx")
    blanks = [cell for cell, given in zip(board_cells(book, puzzle), board_cells(blank, puzzle)) if not given.value]
    for cell in blanks[:count]:
        cell.value = cell.value % 4 + 1
    return book


def set_timer(book, index, start, finish):
    for name, value in ("Start", start), ("Finish", finish):
        cell = (book.defined_names.get(name, index) or book.defined_names.get(name)).attr_text.split("!")[1]
        book.worksheets[index][cell.replace("$", "")] = value


class Routing(WeeksTest):
    def test_a_file_goes_to_its_key_whatever_its_folder(self):
        first, second = self.set_week("Ada\nBen\n"), self.set_week("Ada\nBen\n", "--title", "Spring")
        self.send(filled(first, "Ada"), "week2/a.xlsx")
        self.send(with_mistakes(second, "Ada", 1), "week1/a.xlsx")
        (self.returned / "week2" / "Ben.xlsx").write_text("damaged")
        self.assertEqual([(mark["week"], mark["overall"]["status_text"]) for mark in self.term(status=2)],
                         [("week1", "solved"), ("week1", "missing"), ("Spring", "has mistakes"),
                          ("Spring", "not marked")])
        text = run("mark", self.returned, *self.keys, "-o", self.folder / "term.csv", status=2).stdout
        self.assertRegex(text, r"(?s)^week1: Ada: solved.*\nTerm: Ben: week1 missing, Spring not marked\n")
        self.assertNotIn("wrong", text)
        with open(self.folder / "term.csv", encoding="utf-8") as file:
            self.assertEqual([(row["week"], row["status"]) for row in csv.DictReader(file)][2], ("Spring", "wrong"))

    def test_keys_of_one_seed_credit_no_week_by_guess(self):
        week = self.set_week("Ada\nBen\n", seed=7)
        self.set_week("Ada\nBen\nCy\n", seed=7)
        self.send(filled(week, "Ada"), "work.xlsx")
        self.send(filled(week, "Ben"), "Week 02/Version 1/work.xlsx")
        marks = self.term()
        self.assertEqual([mark["status"] for mark in marks], ["missing", "missing", "missing", "solved", "missing"])
        for mark in marks[0], marks[2]:
            self.assertIn("fits the keys of week1 and week2 alike", mark["unmarked_files"][0]["reason"])
        self.assertIn("its name or folder decided", marks[3]["overall"]["notes"])

    def test_the_same_key_twice(self):
        week = self.set_week("Ada\n")
        self.send(filled(week, "Ada"), "work.xlsx")
        shutil.copytree(week, self.folder / "copy")
        for again, said in (week / "key.xlsx", "is given twice"), (self.folder / "copy", "is the same key as"):
            done = run("mark", self.returned, *self.keys, "--key", again)
            self.assertRegex(done.stdout, r"^Ada: solved, \d+ of \d+ right\n$")
            self.assertIn(said, done.stderr)
        self.send(with_mistakes(week, "Ada", 1), "copy/work.xlsx")
        self.assertEqual([mark["status"] for mark in self.term("--key", self.folder / "copy")], ["missing", "wrong"])

    def test_a_file_known_by_its_puzzle_alone_is_said_and_one_of_no_week_is_not_marked(self):
        first, _, third = (self.set_week("Ada\n") for _ in range(3))
        del self.keys[-2:]
        book = filled(first, "Ada")
        next(cell for row in book.active for cell in row if cell.value == key_rows(first)[0][0]).value = None
        self.send(book, "a.xlsx")
        self.send(filled(third, "Ada"), "b.xlsx")
        one, two = (mark["overall"]["notes"] for mark in self.term())
        self.assertEqual(one, "the file has no code of this week, and was known only by its puzzles")
        self.assertIn("b.xlsx did not count: it has no code or puzzle of any of the keys", two)

    def test_a_title_tells_weeks_with_the_same_puzzles_apart(self):
        puzzles = self.file("puzzles.txt", run("generate", "--size", 4, "--seed", 9).stdout)
        for title, flags in [("Autumn", ["--size", 4]), ("Autumn", ["--puzzles", puzzles]),
                             ("Winter", ["--puzzles", puzzles])]:
            week = self.set_week("Ada\nBen\n", *flags, "--title", title, size=None)
            self.send(with_mistakes(week, "Ada", len(self.keys) // 2), f"{len(self.keys)}.xlsx")
        book = filled(week, "Ben")
        next(cell for row in book.active for cell in row if cell.value == key_rows(week)[1][0]).value = None
        self.send(book, "work.xlsx")
        marks = self.term()
        self.assertEqual([(mark["week"], len(mark["mistakes"])) for mark in marks[::2]],
                         [("Autumn (week1)", 1), ("Autumn (week2)", 2), ("Winter", 3)])
        self.assertEqual([mark["status"] for mark in marks[1::2]], ["missing"] * 3)


class OneFile(WeeksTest):
    def hand_in(self, week, picked, name, right=16):
        book = openpyxl.load_workbook(week / "class.xlsx")
        book.worksheets[0][book.defined_names.get("Pupil").attr_text.split("!")[1].replace("$", "")] = picked
        puzzle, solution = next((row[3:5] for row in key_rows(week)
                                 if picked in (row[1], f"{row[1]} ({row[0][:5]})")), ("", ""))
        for square in [square for square, mark in enumerate(puzzle) if mark == "."][:right]:
            board_cells(book, 1)[square].value = int(solution[square])
        self.send(book, name)

    def results(self, status=1):
        return [(mark["overall"]["status_text"], mark["overall"]["correct"]) for mark in self.term(status=status)]

    def test_no_child_gets_anothers_mark(self):
        week = self.set_week("Ada Sample\nBen Tester\nCy Muster\n", "--one-file")
        self.hand_in(week, "Ada Sample", "Ben Tester - class.xlsx")
        self.hand_in(week, None, "muster/class.xlsx")
        self.assertEqual(self.results(), [("missing", None), ("not marked", None), ("not marked", None)])
        self.hand_in(week, "Ada Sample", "Ada Sample/Version 1/class.xlsx", right=1)
        self.hand_in(week, "Ada Sample", "Ada Sample/Version 2/class.xlsx", right=2)
        self.hand_in(week, "Ada Sample", "class.xlsx")
        self.assertEqual(self.results()[0], ("in-progress", 2))
        ada, ben, cy, nobody = run("mark", self.returned, *self.keys, status=1).stdout.splitlines()
        self.assertRegex(ada, "also picked in copies that did not count: .*Ben Tester - class.xlsx, .*class.xlsx$")
        self.assertIn("picked in it is Ada Sample, but the file or its folder is named after Ben Tester", ben)
        self.assertIn("no name is picked", cy)
        self.assertIn("probably another pupil's", nobody)

    def test_a_copy_without_a_name_says_whose_it_is_and_what_to_do(self):
        self.hand_in(self.set_week("Ada\nMay\n", "--one-file"), None, "12 May/Ada - class.xlsx")
        self.assertIn("no name is picked in it. It is probably from Ada. Open it, pick that pupil's name",
                      run("mark", self.returned, *self.keys, status=1).stderr)
        self.assertEqual(self.results(), [("not marked", None), ("missing", None)])

    def test_the_nearest_name_in_a_path_counts(self):
        week = self.set_week("Ada\nMay\nMark\nTom Baker\n", "--one-file")
        for path in "12 May/Ada - class.xlsx", "12 May/Ada/class.xlsx":
            shutil.rmtree(self.returned)
            self.hand_in(week, "May", path)
            self.hand_in(week, "Tom Baker", "to mark/tom - class.xlsx")
            self.assertEqual([status for status, _ in self.results()], ["not marked", "missing", "missing", "solved"])

    def test_a_wrong_pick_in_one_version_does_not_make_a_folder_everyones(self):
        week = self.set_week("Ada\nBen\n", "--one-file")
        self.hand_in(week, "Ada", "Ben/Version 1/class.xlsx")
        self.hand_in(week, "Ben", "Ben/Version 2/class.xlsx", right=1)
        self.assertEqual(self.results(), [("missing", None), ("in-progress", 1)])

    def test_a_code_in_a_files_name_tells_namesakes_apart(self):
        week = self.set_week("Sam Lee\nSam Lee\n", "--one-file")
        one, two = (f"Sam Lee ({row[0][:5]})" for row in key_rows(week))
        self.hand_in(week, one, f"{two}.xlsx", right=2)
        self.assertEqual(self.results(), [("missing", None), ("not marked", None)])
        self.assertIn(f"is {one}, but the file or its folder is named after {two}", self.term()[1]["overall"]["notes"])
        self.hand_in(week, one, f"{one}.xlsx", right=1)
        self.assertEqual(self.results(), [("in-progress", 1), ("not marked", None)])

    def test_a_pupil_who_was_renamed_in_the_key(self):
        week = self.set_week("Ada Sample\nBen\n", "--one-file")
        self.hand_in(week, "Ada Sample", "Ada Smith.xlsx")
        key = openpyxl.load_workbook(week / "key.xlsx")
        key["Key"]["B2"] = "Ada Smith"
        key.save(week / "key.xlsx")
        ada = self.term()[0]
        self.assertEqual((ada["status"], ada["overall"]["notes"]), ("solved", 'the file bears the name "Ada Sample"'))

    def test_two_copies_that_nothing_tells_apart(self):
        week = self.set_week("Ada\n", "--one-file")
        self.hand_in(week, "Ada", "class.xlsx", right=2)
        self.hand_in(week, "Ada", "class (1).xlsx", right=3)
        self.assertEqual(self.results(), [("not marked", None)])
        self.assertRegex(self.term()[0]["overall"]["notes"], "more than one copy.*has 3 of .*has 2 of")
        self.hand_in(week, "Ada", "class (1).xlsx", right=2)
        self.assertEqual(self.results(), [("in-progress", 2)])

    def test_each_copy_finds_its_week_in_a_folder_with_a_pupils_name(self):
        pupils = "Mark", "Ada", "Ben"
        for right in 1, 2:
            week = self.set_week("\n".join(pupils), "--one-file")
            for number, pupil in enumerate(pupils):
                self.hand_in(week, pupil, f"to mark/{right}{number}.xlsx", right)
        self.assertEqual([(mark["correct"], mark["overall"]["notes"]) for mark in self.term(status=0)],
                         [(1, "")] * 3 + [(2, "")] * 3)


class Pupils(WeeksTest):
    def rows_of(self, *rosters):
        """The term view's row for each pupil of the last roster."""
        for roster in rosters:
            self.set_week(roster)
        return [mark["term"]["pupil_number"] for mark in self.term() if mark["week_number"] == len(rosters)]

    def test_by_identifier_else_email_else_name(self):
        self.assertEqual(self.rows_of(
            "Name,ID,Email\nAda Old,00417,\nBen Old,,ben@example.org\nCy Tester,,\nDi,S1,\nMax,S2,\nMax,S3,\n",
            "Name,ID,Email\nMax,S3,\nMax,S2,\nDi,S9,\nTESTER Cy,,\nBen New,,BEN@example.org\nAda New,417,\n"),
            [6, 5, 7, 3, 2, 1])
        self.assertEqual(self.term()[0]["term"]["notes"], "was called Ada Old")

    def test_namesakes_are_not_joined_by_guess(self):
        self.assertEqual(self.rows_of("Max\nMax\nAda\n", "Max\nAda\n"), [4, 3])
        self.assertIn("not joined to other weeks", self.term()[0]["term"]["notes"])

    def test_siblings_in_different_weeks_are_not_joined_by_their_email(self):
        self.assertEqual(self.rows_of('Name,Email\nTia Roy,roy@example.org\nAda,\n"Ng, Bo",ng@example.org\nCy,\n',
                                      'Name,Email\nRaj Roy,roy@example.org\nAda,\n"Ng, Al",ng@example.org\nCy,\n'),
                         [5, 2, 6, 4])
        self.assertIn("not joined to Tia Roy", run("mark", self.returned, *self.keys, "--json", status=1).stderr)

    def test_a_name_joins_pupils_only_within_their_class(self):
        one, other = "Sam Lee\nAda\nCy\n", "Sam Lee\nEve\nGil\n"
        self.assertEqual(self.rows_of(one, other, one, other), [4, 5, 6])
        sams = [mark["term"] for mark in self.term() if mark["pupil"] == "Sam Lee"]
        self.assertEqual([sam["pupil_number"] for sam in sams], [1, 4, 1, 4])
        self.assertIn("in another class", sams[0]["notes"])

    def test_row_numbers_and_a_parents_email_identify_nobody(self):
        self.assertEqual(self.rows_of("Name,ID,Email\nBen,1,home@example.org\nCy,2,home@example.org\n",
                                      "Name,ID,Email\nAda,1,\nBen,2,home@example.org\nCy,3,home@example.org\n"),
                         [3, 1, 2])


class Gradebook(WeeksTest):
    def test_the_term_view_and_the_sheet_to_import(self):
        roster = "Name,ID,Email\nAda,0042,ada@example.org\nBen,0043,\n"
        weeks = [self.set_week(roster + last, size=6) for last in ("Cy,0044,\n", "Cy,0044,\n", "Di,0045,\n")]
        for number, week in enumerate(weeks):
            ada = filled(week, "Ada")
            set_timer(ada, 0, 46000.5, 46000.5 + 75 / 86400)
            if number != 1:
                self.send(ada, f"a{number}.xlsx")
            self.send(with_mistakes(week, "Ben", 6 * (number == 1)), f"b{number}.xlsx")
            self.send(filled(week, "Cy" if number < 2 else "Di"), f"c{number}.xlsx")
        book = self.gradebook()
        self.assertEqual(book.sheetnames, ["Term", "Marks", "Summary", "Import", "Ada", "Ben", "Cy", "Di"])
        head, ada, ben, cy, di, _, averages, _, rule = list(book["Term"].values)[:9]
        self.assertEqual(head[:7], ("Pupil", "week1", "week2", "week3", "Average", "Level", "Ready for"))
        self.assertEqual([ada[:7], cy[:7], di[:7]], [("Ada", 1, "missing", 1, 1, "easy", "medium"),
                                                     ("Cy", 1, 1, "not set", 1, "easy", None),
                                                     ("Di", "not set", "not set", 1, 1, "easy", None)])
        self.assertAlmostEqual(ben[4], (2 + ben[2]) / 3)
        self.assertAlmostEqual(averages[2], (1 + ben[2]) / 2)
        self.assertIsNone(ben[6])
        self.assertIn("at least 90% right", rule[0])
        rows = list(book["Import"].values)
        self.assertEqual((len(rows), rows[1]),
                         (5, ("Ada", "0042", "ada@example.org", 100, 75, None, None, 100, 75, 100)))
        self.assert_sound(self.folder / "term.xlsx")

    def test_the_cells_that_are_listed_are_the_red_ones(self):
        weeks = [self.set_week("O'Ada\n", "--count", 2, "--kind", kind) for kind in ("sudoku", "killer", "calcudoku")]
        for week in weeks:
            self.send(with_mistakes(week, "O'Ada", 2, puzzle=1), f"{week.name}.xlsx")
        book = self.gradebook()
        listed = set()
        for row in list(book["Marks"].rows)[1:]:
            sheet = row[0].hyperlink.location.split("!")[0][1:-1].replace("''", "'")
            listed |= {(sheet, cell) for cell in re.findall(r"[A-Z]+\d+", row[7].value)}
        red = {(sheet.title, cell.coordinate) for sheet in book for row in sheet for cell in row
               if cell.fill.fgColor.rgb == "FFD32F2F"}
        self.assertEqual((len(listed), listed), (6, red))

    def test_times_that_make_sense(self):
        week = self.set_week("Name,ID\nAda,007\n", "--count", 2)
        noon = datetime.datetime(2027, 1, 8, 12)
        for number, (start, finish, seconds) in enumerate([
                (noon, noon.replace(minute=2), 120), ("9:58", "10:00:30", 150), (noon, None, None),
                (noon, noon.replace(hour=11), None), (noon, noon.replace(day=10), None), ("soon", 1e300, None)]):
            book = filled(week, "Ada")
            book.iso_dates = number == 0
            set_timer(book, 0, 0.5, 0.5 + 60 / 86400)
            set_timer(book, 1, start, finish)
            self.send(book, "work.xlsx")
            one, two = self.term(status=0)
            self.assertEqual((one["pupil_id"], one["seconds"], two["seconds"], two["overall"]["seconds"]),
                             ("007", 60, seconds, seconds and seconds + 60))
