"""From a roster to a gradebook."""
import csv
import re
import shutil
import subprocess
import zipfile

import openpyxl

from support.classroom import ClassTest, board_cells, entries, filled, key_rows, package_text
from support.program import SAMPLES, records, run

AWKWARD = ["=1+1", "R&D <b>", "O'Brien", "../x", "Zoë", "محمد", "Pupil " + "W" * 54, "'Quoted'", "CON", "History",
           "<r>&</r>"]


def pdf_text(path):
    return subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, text=True, check=True).stdout


class Rosters(ClassTest):
    def pupils(self, roster, *flags):
        self.said = self.hand_out(roster, *flags).stderr
        return [f"{row[1]}/{row[2]}" for row in key_rows(self.week)]

    def test_the_sample(self):
        self.assertEqual(self.pupils(SAMPLES / "roster.xlsx"), [
            "Pupil A/beginner", "Pupil B/easy", "Pupil C/easy", "Pupil D/medium", "Pupil E/easy", "Pupil F/easy"])

    def test_tables_as_teachers_keep_them(self):
        for text in ["Name,Level\nPupil A,MEDIUM\nPupil B,\n",
                     "Class 5\n\nPupils\nNo;Name;Level\n1;Pupil A;Medium\n\n2;Pupil B;easy\n",
                     "Surname,First name,Level\nA,Pupil,medium\nB,Pupil,easy\n",
                     "Pupil A,medium\nPupil B,easy\n",
                     "Name,This week\nPupil A,medium\nPupil B,\n",
                     "Name,Level\nPupil A,medium\nName,Level\nPupil B,easy\n",
                     "First\tLast\tLevel\nPupil\tA\tmedium\nPupil\tB\teasy\n",
                     "Name,Level,Seat\r\nPupil A,medium,3\r\nPupil B,easy,4\r\n"]:
            for name in "roster.csv", "roster.txt":
                with self.subTest(text=text, name=name):
                    self.assertEqual(self.pupils(self.file(name, text)), ["Pupil A/medium", "Pupil B/easy"])

    def test_a_surname_is_no_heading(self):
        for header in "", "First name,Last name\n":
            self.assertEqual(self.pupils(self.file("roster.csv", header + "A,Child\nB,Last\nC,Other\n")),
                             ["A Child/easy", "B Last/easy", "C Other/easy"])
            self.assertEqual("joined as first and last names" in self.said, not header)

    def test_a_plain_list_keeps_its_commas(self):
        self.assertEqual(self.pupils("A, One\n\nB, Two\n", "--level", "medium"), ["A, One/medium", "B, Two/medium"])

    def test_the_sheet_with_a_header_is_read(self):
        book = openpyxl.load_workbook(SAMPLES / "roster.xlsx")
        book.create_sheet("Notes", 0)["A1"] = "Exported today"
        book.save(self.folder / "roster.xlsx")
        self.assertEqual(len(self.pupils(self.folder / "roster.xlsx")), 6)
        self.assertIn('not "Notes"', self.said)

    def test_an_unknown_level_is_reported_with_its_row(self):
        for text in "Name,Level\nPupil A,easy\nPupil B,tricky\n", "Pupil A,easy\n\nPupil B,tricky\n":
            self.assertIn('row 3 has the level "tricky"', self.hand_out(self.file("roster.csv", text), status=2).stderr)
            self.assertFalse(self.week.exists())

    def test_two_pupils_may_share_a_name(self):
        self.hand_out("Pupil A\npupil a\nPupil A\n")
        self.assertEqual(len({path.name.lower() for path in (self.week / "pupils").iterdir()}), 3)
        shutil.copy(self.week / "pupils" / "Pupil A 3.xlsx", self.returned)
        self.assertEqual([mark["status"] for mark in self.marks()], ["missing", "missing", "unstarted"])


class Handouts(ClassTest):
    def test_every_pupil_has_named_pages_with_puzzles_of_their_own(self):
        self.hand_out(SAMPLES / "roster.xlsx", "--count", 3)
        rows = key_rows(self.week)
        self.assertEqual(len({row[3] for row in rows}), 18)
        pages = pdf_text(self.week / "sheets.pdf").split("\f")
        for index, (code, pupil, *_) in enumerate(rows):
            for text in code, pupil, "Date:":
                self.assertIn(text, pages[index // 3])
            self.assertIn(code, pdf_text(self.week / "key.pdf"))
        self.assertNotRegex("".join(pages), "(?i)beginner|easy|medium")
        self.assert_sound(*self.week.rglob("*.xlsx"))

    def test_same_gives_shuffles_of_one_puzzle(self):
        self.hand_out("Pupil A\nPupil B\nPupil C\n", "--same", size=9)
        puzzles = records("grade", "-", stdin="\n".join(row[3] for row in key_rows(self.week)))
        self.assertEqual([len({puzzle[field] for puzzle in puzzles}) for field in ("solution", "id", "level")],
                         [3, 1, 1])

    def test_same_says_when_the_shuffles_run_out(self):
        said = self.hand_out("".join(f"Pupil {number}\n" for number in range(12)), "--same", "--kind", "doppelblock")
        rows = key_rows(self.week)
        twins = [row[1] for place, row in enumerate(rows) if row[3] in [earlier[3] for earlier in rows[:place]]]
        named = "".join(line.split(":")[0] for line in said.stderr.splitlines() if "the very one" in line)
        self.assertEqual(sorted(named.split('"')[1::2]), sorted(twins))
        self.assertGreaterEqual(len(twins), 4)

    def test_a_pupils_file_holds_no_solution_and_no_seed(self):
        for level in "none", "conflicts", "missing", "options", "warnings", "hints":
            with self.subTest(level=level):
                self.hand_out("Pupil A\n", "--help-level", level, seed=918273645)
                path = self.week / "pupils" / "Pupil A.xlsx"
                _, _, _, puzzle, solution = key_rows(self.week)[0]
                for secret in "918273645", "Solution", "Reveal", "Wrong entries", solution:
                    self.assertNotIn(secret, package_text(path))
                self.assertNotIn("918273645", package_text(self.week / "sheets.xlsx"))
                for sheet in openpyxl.load_workbook(path, data_only=True):
                    shown = ["".join("." if value in (None, "") else str(value) for value in row)
                             for row in sheet.values]
                    rows = [solution[at:at + 6] for at in range(0, 36, 6) if "." in puzzle[at:at + 6]]
                    self.assertLess(sum(any(row in line for line in shown) for row in rows), 2)
                self.assert_sound(path)

    def test_awkward_names_stay_text(self):
        self.hand_out("Name\n" + "\n".join(AWKWARD))
        paths = list((self.week / "pupils").iterdir())
        self.assertEqual(len(list(self.folder.rglob("*.xlsx"))), len(AWKWARD) + 2)
        titles = [openpyxl.load_workbook(path).active["B1"] for path in paths]
        self.assertEqual({(cell.value, cell.data_type) for cell in titles}, {(name, "s") for name in AWKWARD})
        for path in paths:
            shutil.copy(path, self.returned)
        self.assertEqual([mark["pupil"] for mark in self.marks(0)], AWKWARD)
        self.mark("-o", self.folder / "marks.xlsx", "-o", self.folder / "marks.csv", status=0)
        column = openpyxl.load_workbook(self.folder / "marks.xlsx")["Marks"]["A"][1:]
        self.assertEqual([(cell.value, cell.data_type) for cell in column], [(name, "s") for name in AWKWARD])
        with open(self.folder / "marks.csv", encoding="utf-8-sig", newline="") as table:
            self.assertEqual([row["pupil"] for row in csv.DictReader(table)], ["'=1+1", *AWKWARD[1:]])
        self.assertIn("R&amp;&amp;D &lt;b&gt;", package_text(self.week / "sheets.xlsx"))
        for name, page in zip(AWKWARD, pdf_text(self.week / "sheets.pdf").split("\f")):
            self.assertIn(name.replace(" ", ""), re.sub(r"[\s\u202a-\u202e]", "", page))
        self.assert_sound(self.folder / "marks.xlsx", *self.week.rglob("*.xlsx"))


class Marking(ClassTest):
    def test_inserted_rows_and_columns_under_stale_names(self):
        changes = [([1], []), ([7], []), ([7] * 9, []), ([6, 8, 10], []), ([], [1] * 14), ([], [4]), ([], [4] * 3),
                   ([], [3, 5, 7]), ([1, 1, 9], [2, 6, 6])]
        for kind, size in ("sudoku", 4), ("sudoku", 6), ("sudoku", 9), ("doppelblock", 6):
            self.hand_out("Pupil A\n", "--kind", kind, size=size)
            for rows, columns in changes:
                with self.subTest(kind=kind, size=size, rows=rows, columns=columns):
                    book = filled(self.week, "Pupil A")
                    for row in rows:
                        book.active.insert_rows(row)
                    for column in columns:
                        book.active.insert_cols(column)
                    book.save(self.returned / "renamed.xlsx")
                    mark, = self.marks()
                    self.assertEqual((mark["status"], mark["correct"]), ("solved", mark["total"]))

    def test_a_doppelblock_barely_begun_and_parted_from_its_clues(self):
        self.hand_out("Pupil A\n", "--kind", "doppelblock")
        book = filled(self.week, "Pupil A")
        cells = board_cells(book)
        for cell in cells[1:]:
            cell.value = None
        book.active.insert_rows(cells[0].row)
        book.active.insert_cols(cells[0].column)
        book.save(self.returned / "work.xlsx")
        self.assertEqual([(mark["status"], mark["correct"]) for mark in self.marks()], [("in-progress", 1)])

    def test_a_copy_of_values_as_text_without_styles_names_or_properties(self):
        for kind in "sudoku", "doppelblock":
            self.hand_out("Pupil A\nPupil B\n", "--kind", kind)
            bare = openpyxl.Workbook()
            for row in filled(self.week, "Pupil B").active.values:
                bare.active.append([None if value is None or str(value)[0] == "=" else str(value) for value in row])
            bare.save(self.returned / "Pupil A.xlsx")
            self.assertEqual([mark["status"] for mark in self.marks()], ["missing", "solved"], kind)

    def test_a_file_without_its_code_is_known_by_its_puzzle(self):
        self.hand_out("Pupil A\nPupil B\n")
        book = filled(self.week, "Pupil B")
        code = key_rows(self.week)[1][0]
        next(cell for row in book.active for cell in row if cell.value == code).value = None
        book.save(self.returned / "work.xlsx")
        self.assertEqual([mark["status"] for mark in self.marks()], ["missing", "solved"])

    def test_a_neighbours_answer_is_wrong(self):
        for size in 4, 6, 9:
            self.hand_out("Pupil A\nPupil B\n", size=size)
            book = filled(self.week, "Pupil A")
            copied = key_rows(self.week)[1][4]
            for cell, value in zip(board_cells(book), entries(copied)):
                cell.value = value
            book.save(self.returned / "work.xlsx")
            mark = self.marks(1)[0]
            self.assertEqual((mark["status"], mark["cells"], bool(mark["altered"])), ("wrong", copied, True))

    def test_a_week_with_every_mishap(self):
        self.hand_out(SAMPLES / "roster.xlsx", seed=2)
        shutil.copy(self.week / "pupils" / "Pupil E.xlsx", self.returned / "last week.xlsx")
        self.hand_out(SAMPLES / "roster.xlsx")
        filled(self.week, "Pupil A").save(self.returned / "second.xlsx")
        shutil.copy(self.week / "pupils" / "Pupil A.xlsx", self.returned / "first.xlsx")
        changed = {}
        for row, is_given in zip(key_rows(self.week)[1:4], (False, True, False)):
            book = filled(self.week, row[1])
            cell = next(cell for cell, mark in zip(board_cells(book), row[3]) if (mark != ".") == is_given)
            cell.value = "help" if row[1] == "Pupil D" else cell.value % 6 + 1
            changed[row[1]] = [cell.coordinate]
            book.save(self.returned / f"{row[1]}.xlsx")
        (self.returned / "cut.xlsx").write_bytes((self.returned / "first.xlsx").read_bytes()[:900])
        marks = self.marks(2)
        self.assertEqual([mark["status"] for mark in marks],
                         ["solved", "wrong", "wrong", "in-progress", "missing", "missing"])
        self.assertEqual([marks[1]["mistakes"], marks[2]["altered"], marks[3]["unreadable"]], list(changed.values()))
        self.assertEqual(marks[1]["correct"], marks[1]["total"] - 1)
        path = self.folder / "marks.xlsx"
        done = self.mark("-o", path, status=2)
        for text in "cut.xlsx: could not be read", "last week.xlsx: not marked", "more than one file", "2 of them":
            self.assertIn(text, done.stdout + done.stderr)
        book = openpyxl.load_workbook(path)
        self.assertEqual(book.sheetnames, ["Marks", "Summary", "Files not marked",
                                           "Pupil A", "Pupil B", "Pupil C", "Pupil D"])
        total = marks[1]["total"]
        self.assertEqual([cell.value for cell in book["Marks"][3]][:5],
                         ["Pupil B", "easy", "has mistakes", total - 1, total])
        self.assertAlmostEqual(book["Marks"]["F3"].value, (total - 1) / total)
        self.assertEqual(book["Marks"]["G3"].value, f"puzzle 1: {changed['Pupil B'][0]}")
        self.assertEqual([cell.value for cell in book["Summary"]["B"][1:7]], [1, 1, 2, 0, 1, 1])
        self.assertEqual(sum(cell.fill.fgColor.rgb == "FFD32F2F" for row in book["Pupil B"] for cell in row), 1)
        with zipfile.ZipFile(path) as package:
            self.assertIn("xl/charts/chart1.xml", package.namelist())
        self.assert_sound(path)

    def test_another_workbook_is_no_key(self):
        self.assertIn("no class key", run("mark", self.returned, "--key", SAMPLES / "roster.xlsx", status=2).stderr)
