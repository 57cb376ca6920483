"""A term of four weeks, from the roster to the pages that are handed back."""
import functools
import io
import shutil
import unittest
import zipfile
from typing import NamedTuple

import openpyxl

from support import office
from support.classroom import ALL_PAGES, board_cells, feedback_of, rights_on
from support.program import ROOT, ProgramTest, records, run


class Pupil(NamedTuple):
    id: str
    name: str
    email: str


PUPILS = ADA, SAM, OTHER_SAM, BEA, CY, LATE = (
    Pupil("004101", "Ada Sample", "ada@example.org"), Pupil("004102", "Sam Lee", "lee1@example.org"),
    Pupil("004103", "Sam Lee", "lee2@example.org"), Pupil("004104", "Bea Tester", "bea@example.org"),
    Pupil("004105", "Cy Muster", "cy@example.org"), Pupil("004106", "Zoë Late", "zoe@example.org"))
WEEKS = 1, 2, 3, 4
NOT_SET = {(LATE, 1)}
NOT_MARKED = {(BEA, 3), (CY, 3)}
ANIMALS = "🐱🐠🐘🦋🐌🦆"


def rights(pupil, week):
    """For the two puzzles. No two pupils or weeks have the same sum."""
    total = 2 + 4 * PUPILS.index(pupil) + week
    return [total - total // 2, total // 2]


def marked_weeks(pupil):
    return [week for week in WEEKS if (pupil, week) not in NOT_SET | NOT_MARKED]


def rows_of(sheet, heading):
    """A dictionary for each row below the one that has this heading."""
    rows = list(sheet.values)
    top = next(number for number, row in enumerate(rows) if heading in row)
    return [dict(zip(rows[top], row)) for row in rows[top + 1:]]


@functools.cache
def tasks_in(key):
    return rows_of(openpyxl.load_workbook(io.BytesIO(key), read_only=True)["Key"], "Code")


def turn_into_ods(path):
    office.convert(path, path.with_suffix(".ods"))
    path.unlink()


class Term(ProgramTest):
    def roster(self, pupils):
        return self.file("roster.csv", "ID,Name,Email\n" + "".join(",".join(pupil) + "\n" for pupil in pupils))

    def set_week(self, week, pupils, *flags):
        run("class", self.roster(pupils), "--size", 6, "--count", 2, "--seed", week, "--title", f"Week {week}",
            "-o", self.folder / f"week{week}", *flags)

    def tasks(self, pupil, week):
        key = (self.folder / f"week{week}" / "key.xlsx").read_bytes()
        return [row for row in tasks_in(key) if pupil.email in row.values()]

    def code(self, pupil, week):
        return self.tasks(pupil, week)[0]["Code"].split("-")[0]

    def work(self, pupil, week):
        """(square, value) for each puzzle: those that are to be right, and one that is not."""
        for task, right in zip(self.tasks(pupil, week), rights(pupil, week), strict=True):
            blanks = [(square, int(task["Solution"][square])) for square, mark in enumerate(task["Puzzle"])
                      if mark == "."]
            yield [*blanks[:right], (blanks[-1][0], blanks[-1][1] % 6 + 1)]

    def own_workbook(self, pupil, week, spell=int):
        """It is found by its code, as the pupil would be told which is theirs."""
        code = self.tasks(pupil, week)[0]["Code"]
        books = map(openpyxl.load_workbook, (self.folder / f"week{week}" / "pupils").glob(f"{pupil.name}*.xlsx"))
        (book,) = (book for book in books if any(code in row for row in book.worksheets[0].values))
        for index, entries in enumerate(self.work(pupil, week)):
            cells = board_cells(book, index)
            for square, value in entries:
                cells[square].value = spell(value)
        return book

    def place(self, *parts):
        path = self.folder.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def pack(self, folder, name):
        shutil.make_archive(self.place("returned", name), "zip", self.folder / folder)

    def week_of_files_whose_names_tell_nothing(self):
        self.set_week(1, PUPILS[:-1])
        for number, pupil in enumerate(reversed(PUPILS[:-1])):
            self.own_workbook(pupil, 1).save(self.place("returned", f"homework ({number}).xlsx"))

    def week_of_a_late_pupil_and_ods(self):
        self.set_week(2, PUPILS[-2::-1])
        before = {path: path.read_bytes() for path in (self.folder / "week2" / "pupils").iterdir()}
        run("class", self.roster(PUPILS), "--add", "-o", self.folder / "week2")
        self.assertEqual({path: path.read_bytes() for path in before}, before)
        for number, pupil in enumerate(PUPILS):
            path = self.place("returned", str(number), f"{pupil.name}.xlsx")
            self.own_workbook(pupil, 2).save(path)
            if pupil in (OTHER_SAM, LATE):
                turn_into_ods(path)

    def week_of_one_file(self):
        """Bea picks Ada's name and does some of Ada's puzzles, and Cy picks none."""
        self.set_week(3, PUPILS, "--one-file")
        for number, pupil in enumerate(PUPILS):
            picked = ADA if pupil == BEA else pupil
            book = openpyxl.load_workbook(self.folder / "week3" / "class.xlsx")
            texts = {str(value) for row in book.worksheets[0].values for value in row}
            entry = next((text for text in texts if picked.name in text and self.code(picked, 3) in text), picked.name)
            ((sheet, picker),) = book.defined_names["Pupil"].destinations
            book[sheet][picker] = None if pupil == CY else entry
            for index, entries in enumerate(self.work(picked, 3), 1):
                cells = board_cells(book, index)
                for square, value in entries[:-2] if pupil == BEA else entries:
                    cells[square].value = value
            path = self.place("copies", f"{pupil.name}_{number}", "class.xlsx")
            book.save(path)
            if pupil == SAM:
                turn_into_ods(path)
        self.pack("copies", "third")

    def week_of_pictures_in_a_zip(self):
        """Half pick the pictures, and half type their numbers."""
        self.set_week(4, PUPILS[::-1], "--symbols", "animals")
        for number, pupil in enumerate(PUPILS):
            book = self.own_workbook(pupil, 4, int if number % 2 else lambda value: ANIMALS[value - 1])
            book.save(self.place("platform", f"{pupil.name}_{number}_submission", "work.xlsx"))
        self.pack("platform", "fourth")

    def check_records(self, marks):
        found = {}
        for mark in marks:
            pupil = Pupil(mark["pupil_id"], mark["pupil"], mark["email"])
            found.setdefault((pupil, mark["week_number"]), []).append(mark["correct"] if mark["file"] else None)
        self.assertEqual(found, {(pupil, week): [None, None] if (pupil, week) in NOT_MARKED else rights(pupil, week)
                                 for pupil in PUPILS for week in WEEKS if (pupil, week) not in NOT_SET})
        self.assertEqual(len({(mark["pupil_id"], mark["term"]["pupil_number"]) for mark in marks}), len(PUPILS))

    def check_term_view(self, path):
        book = openpyxl.load_workbook(path, data_only=True)
        names = {pupil.name for pupil in PUPILS}
        rows = [row for row in rows_of(book["Term"], "Pupil") if row["Pupil"] in names]
        imported = {(row["ID"], row["Pupil"], row["Email"]): row for row in rows_of(book["Import"], "Pupil")}
        self.assertEqual((len(rows), set(imported)), (len(PUPILS), set(PUPILS)))
        for pupil in PUPILS:
            (row,) = (row for row in rows
                      if row["Pupil"] == pupil.name and (pupil.name != SAM.name or pupil.email in row["Notes"]))
            for week in WEEKS:
                shown, percentage = row[f"Week {week}"], imported[pupil][f"Week {week} (%)"]
                if week in marked_weeks(pupil):
                    blanks = sum(task["Puzzle"].count(".") for task in self.tasks(pupil, week))
                    share = sum(rights(pupil, week)) / blanks
                    self.assertAlmostEqual(shown, share)
                    self.assertAlmostEqual(percentage, 100 * share, delta=0.51)
                else:
                    self.assertEqual(shown, "not set" if (pupil, week) in NOT_SET else "not marked")
                    self.assertIsNone(percentage)

    def check_pages(self, folder):
        files = {path.name: feedback_of(path) for path in folder.iterdir()}
        self.assertCountEqual(files.pop(ALL_PAGES), sum(files.values(), []))
        self.assertEqual(len(files), len(PUPILS))
        for pupil in PUPILS:
            ((name, pages),) = (file for file in files.items() if self.code(pupil, 4) in file[1][-1])
            self.assertTrue(name.startswith(pupil.name))
            self.assertEqual([rights_on(page) for page in pages], [rights(pupil, week) for week in marked_weeks(pupil)])
            for page, week in zip(pages, marked_weeks(pupil)):
                self.assertTrue(page.startswith(f"{pupil.name} Week {week}"))
                self.assertIn(self.code(pupil, week), page)
                self.assertEqual({other.name for other in PUPILS if other.name in page}, {pupil.name})
                self.assertEqual(page.count("Look again at 1 square"), 2)

    @office.needs_office
    def test_every_mark_reaches_its_pupil(self):
        self.week_of_files_whose_names_tell_nothing()
        self.week_of_a_late_pupil_and_ods()
        self.week_of_one_file()
        self.week_of_pictures_in_a_zip()
        mark = "mark", self.folder / "returned", *(f"--key={self.folder}/week{week}/key.xlsx" for week in WEEKS)
        self.check_records(records(*mark, status=1))
        done = run(*mark, "-o", self.folder / "term.xlsx", "--feedback", self.folder / "pages", status=1)
        refused = [line for line in done.stderr.splitlines() if "not marked:" in line]
        self.assertEqual(len(refused), 2, done.stderr)
        self.assertRegex(done.stderr, "Bea Tester_3.*Ada Sample")
        self.assertRegex(done.stderr, "Cy Muster_4.*no name")
        self.assert_sound(self.folder / "term.xlsx")
        self.check_term_view(self.folder / "term.xlsx")
        self.check_pages(self.folder / "pages")

    def test_a_key_and_files_of_format_1_are_marked_with_feedback(self):
        kept = ROOT / "tests" / "format-1"
        with zipfile.ZipFile(self.folder / "returned.zip", "w") as archive:
            archive.write(kept / "pupil-returned.xlsx", "work.xlsx")
        marks = records("mark", self.folder / "returned.zip", "--key", kept / "key.xlsx",
                        "--feedback", self.folder / "pages", status=1)
        self.assertEqual([(mark["pupil"], mark["correct"]) for mark in marks if mark["file"]],
                         [("Pupil A", 8), ("Pupil A", 0)])
        self.assertEqual(sorted(path.name for path in (self.folder / "pages").iterdir()), ["Pupil A.pdf", ALL_PAGES])
        (page,) = feedback_of(self.folder / "pages" / "Pupil A.pdf")
        self.assertEqual((rights_on(page), page.count("You solved it!"), page.count("Hint")), ([8], 1, 1))


if __name__ == "__main__":
    unittest.main()
