"""Whatever LibreOffice saves as .ods is read as its .xlsx is, by every command."""
import shutil
import subprocess
import unittest

from support import office
from support.classroom import ClassTest, filled
from support.program import CASES, ROOT, SAMPLES, lines, records, run

ANY = (0, 1)


def results(command, path, *flags):
    done = run(command, path, *flags, "--json", status=ANY)
    return done.returncode, *(text.replace(str(path), "FILE") for text in (done.stdout, done.stderr))


@office.needs_office
class OpenDocument(ClassTest):
    def saved(self, path, folder=None):
        return office.convert(path, (folder or self.folder) / f"{path.stem}.ods")

    def assert_read_alike(self, path, saved, commands=("locate", "check")):
        for command in commands:
            with self.subTest(file=path.name, command=command):
                expected = results(command, path)
                self.assertTrue(expected[1])
                self.assertEqual(results(command, saved), expected)

    def test_layouts_and_styles(self):
        # LibreOffice cannot open the first, and the second has no grid.
        for path in sorted(set(CASES.glob("*.xlsx")) - {CASES / "zip64.xlsx", CASES / "look-alikes.xlsx"}):
            self.assert_read_alike(path, self.saved(path))

    @unittest.skipUnless(shutil.which("ssconvert"), "needs Gnumeric")
    def test_as_gnumeric_saves_them(self):
        for name in "bold-givens", "grey-givens", "merged-squares", "shaded-boxes", "tall-boxes", "formula-cells":
            path, saved = CASES / f"{name}.xlsx", self.folder / f"{name}.ods"
            subprocess.run(["ssconvert", path, saved], check=True, capture_output=True)
            self.assert_read_alike(path, saved)

    def test_the_first_releases_workbooks(self):
        for name in "book", "doppelblock", "play", "shapes":
            path = ROOT / "tests" / "format-1" / f"{name}.xlsx"
            self.assert_read_alike(path, self.saved(path), ("check", "convert", "solve", "grade"))

    def test_a_book_with_symbols(self):
        book = self.folder / "book.xlsx"
        run("generate", "--size", 6, "--count", 3, "--seed", 1, "--symbols", "shapes", "--title", "Shapes", "-o", book)
        self.assert_read_alike(book, self.saved(book), ("check", "convert"))

    def test_a_copy_is_a_new_workbook(self):
        saved = self.saved(SAMPLES / "half-played.xlsx")
        before = saved.read_bytes()
        wrong, = records("check", saved, status=1)
        for command, status in ("check", "wrong"), ("hint", "wrong"), ("solve", "solved"):
            with self.subTest(command):
                copy = self.folder / f"{command}.xlsx"
                run(command, saved, "-o", copy, status=ANY)
                self.assert_sound(copy)
                again, = records("check", copy, status=ANY)
                self.assertEqual((again["puzzle"], again["status"]), (wrong["puzzle"], status))
        self.assertIn(".xlsx", run("check", saved, "-o", self.folder / "copy.ods", status=2).stderr)
        self.assertEqual(saved.read_bytes(), before)

    def test_a_checked_copy(self):
        copy = self.folder / "copy.xlsx"
        run("check", SAMPLES / "half-played.xlsx", "-o", copy, status=1)
        self.assert_read_alike(copy, self.saved(copy))

    def test_a_class(self):
        self.hand_out(SAMPLES / "roster.xlsx")
        names = sorted(path.name for path in (self.week / "pupils").iterdir())
        self.hand_out(self.saved(SAMPLES / "roster.xlsx"), "--count", 2)
        self.assertEqual(sorted(path.name for path in (self.week / "pupils").iterdir()), names)
        work = self.folder / names[0]
        filled(self.week, work.stem).save(work)
        self.saved(work, self.returned)
        self.saved(self.week / "pupils" / names[1], self.returned)
        marks = records("mark", self.returned, "--key", self.saved(self.week / "key.xlsx", self.week), status=1)
        self.assertEqual([{**mark, "key": str(self.week / "key.xlsx")} for mark in marks], self.marks())
        statuses = {name: [mark["status"] for mark in marks if f"{mark['pupil']}.xlsx" == name] for name in names[:3]}
        self.assertEqual(list(statuses.values()), [["solved"] * 2, ["unstarted"] * 2, ["missing"] * 2])

    def test_a_book_to_avoid(self):
        book, request = self.folder / "book.xlsx", ("generate", "--count", 3, "--seed", 1)
        run(*request, "-o", book)
        self.assertFalse(set(lines(*request)) & set(lines(*request, "--avoid", self.saved(book))))

    def test_a_password(self):
        locked = office.convert(CASES / "titled.xlsx", self.folder / "locked.ods", password="secret")
        self.assertIn("password", run("check", locked, status=2).stderr)
