"""The Windows program from its zip, under Wine."""
import json
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from parity import Parity
from support.program import ROOT, SAMPLES, ProgramTest, lines
from windows_setup import PATIENCE_SECONDS, PREFIX, RUNNER, Console, installed_program


def setUpModule():
    unittest.enterModuleContext(installed_program())


def program_folder():
    return Path(os.environ["SHEETDOKU_EXE"]).parent


class CommandLine(Parity, unittest.TestCase):
    runner = RUNNER


class WindowsTest(ProgramTest):
    def run_exe(self, *words, status=0, stdin=b""):
        done = subprocess.run([RUNNER, *words], cwd=self.folder, input=stdin, capture_output=True,
                              timeout=PATIENCE_SECONDS)
        self.assertEqual(done.returncode, status, done.stderr.decode())
        return done.stdout.decode(), done.stderr.decode()

    def records(self, *words, **options):
        return [json.loads(line) for line in self.run_exe(*words, "--json", **options)[0].splitlines()]

    def names(self, folder="."):
        return sorted(path.name for path in (self.folder / folder).iterdir())


class Zip(WindowsTest):
    def printed(self, title):
        """A character that no font has would be an error."""
        self.run_exe("generate", "--title", title, "-o", "book.pdf", "--force")
        return subprocess.run(["pdftotext", self.folder / "book.pdf", "-"], capture_output=True, text=True).stdout

    def test_holds_the_typefaces_of_every_style(self):
        for style, faces in ("classic", ["Caladea"]), ("modern", ["ClearSans", "LeagueSpartan"]), \
                            ("children", ["AndikaNewBasic", "Quicksand"]):
            self.run_exe("generate", "--title", "Fonts", "--style", style, "-o", f"{style}.pdf")
            fonts = subprocess.run(["pdffonts", self.folder / f"{style}.pdf"], capture_output=True, text=True).stdout
            for face in faces:
                self.assertIn(face, fonts)

    def test_holds_the_templates_and_the_licences(self):
        for template in (ROOT / "templates").glob("*.xlsx"):
            self.assertEqual((program_folder() / "templates" / template.name).read_bytes(), template.read_bytes())
        licences = (program_folder() / "licences.txt").read_text(encoding="utf-8")
        for name in ("glib2.0", "pango1.0", "mingw-w64", "fonts-liberation", "fonts-quicksand", "LGPL-2.1"):
            self.assertIn(f"======== {name}", licences)

    def test_holds_the_manual(self):
        for path in ROOT.glob("docs/**/*.*"):
            self.assertEqual((program_folder() / path.relative_to(ROOT)).read_bytes(), path.read_bytes())

    def test_the_commands_of_its_read_me_work_in_cmd(self):
        shutil.copytree(program_folder(), self.folder, dirs_exist_ok=True)
        commands = re.findall(r"^ {7}(sheetdoku .*)", (self.folder / "README.txt").read_text(), re.MULTILINE)
        self.file("try.bat", "".join(f"@{command}\r\n@echo status %errorlevel%\r\n" for command in commands))
        done = subprocess.run(["wine", "cmd", "/c", "try.bat"], cwd=self.folder, stdin=subprocess.DEVNULL,
                              capture_output=True, text=True)
        self.assertEqual(re.findall(r"^status (\d+)", done.stdout, re.MULTILINE), list("01000"), done.stderr)
        self.assertLessEqual({"book.pdf", "checked.xlsx", "marks.xlsx"}, set(self.names()))

    def test_its_fonts_are_found_from_any_folder(self):
        text = self.printed("Zoë ليلى 王")
        for character in "ëل王":
            self.assertIn(character, text)

    def test_fonts_installed_in_windows_serve_other_scripts(self):
        self.assertIn("no font", self.run_exe("generate", "--title", "สมชาย", "-o", "book.pdf", status=2)[1])
        font = next(Path("/usr/share/fonts").rglob("NotoSansThai-Regular.ttf"))
        self.addCleanup(os.remove, shutil.copy(font, PREFIX / "drive_c/windows/Fonts"))
        self.assertIn("สมชาย", self.printed("สมชาย"))


class Files(WindowsTest):
    def test_a_class_is_made_and_marked_with_backslashes(self):
        self.run_exe("class", "-", "--size", "4", "--level", "beginner", "-o", "año 5\\week.12",
                     stdin="Zoë 王\r\nCon\r\nA:B\r\n".encode())
        self.assertEqual(self.names("año 5/week.12/pupils"), ["A_B.xlsx", "Zoë 王.xlsx", "_Con.xlsx"])
        self.run_exe("solve", "año 5\\week.12\\pupils\\Zoë 王.xlsx", "-o", "back\\")
        marks = self.records("mark", ".\\back", "--key", "año 5\\week.12\\key.xlsx", status=1)
        self.assertEqual({mark["pupil"]: mark["file"] for mark in marks if mark["status"] == "solved"},
                         {"Zoë 王": ".\\back\\Zoë 王.xlsx"})

    def test_wildcards_name_files_in_order_without_locks(self):
        for name in ("b/Émile.TXT", "a/émile.txt", "a/~$émile.txt", "a/émile.txt2"):
            (self.folder / name).parent.mkdir(exist_ok=True)
            self.file(name, lines("generate")[0])
        self.assertEqual([record["file"] for record in self.records("solve", "*\\é?ile.txt")],
                         ["a\\émile.txt", "b\\Émile.TXT"])
        self.assertEqual([record["file"] for record in self.records("solve", "a/*.txt")], ["a/émile.txt"])
        self.assertIn("*.ods: cannot be opened", self.run_exe("solve", "*.ods", status=2)[1])

    def test_a_workbook_is_replaced_by_its_own_copy_only_when_forced(self):
        book = Path(shutil.copy(SAMPLES / "half-played.xlsx", self.folder / "a.xlsx"))
        self.assertIn("already exists", self.run_exe("check", "a.xlsx", "-o", "A.XLSX", status=2)[1])
        self.run_exe("check", "a.xlsx", "-o", "b.xlsx", status=1)
        self.run_exe("check", "a.xlsx", "-o", "a.xlsx", "--force", status=1)
        self.assertEqual(book.read_bytes(), (self.folder / "b.xlsx").read_bytes())
        self.assertEqual(self.names(), ["a.xlsx", "b.xlsx"])

    def test_names_that_windows_forbids_are_refused(self):
        self.assertIn("Windows allows none of", self.run_exe("generate", "-o", "at 12:30.txt", status=2)[1])
        self.assertIn("for a device", self.run_exe("generate", "-o", "nul.txt", status=2)[1])
        self.assertEqual(self.names(), [])

    def test_a_workbook_passes_through_a_pipe_and_leaves_no_temporary_file(self):
        [record] = self.records("check", "-", stdin=(SAMPLES / "half-played.xlsx").read_bytes(), status=1)
        self.assertEqual(record["status"], "wrong")
        self.assertEqual(list((PREFIX / "drive_c").rglob("*sheetdoku-*")), [])


class Consoles(WindowsTest):
    def test_names_are_typed_and_shown_in_any_script(self):
        with Console(self.folder, "roster", "-") as console:
            console.type("Zoë Müller\rОльга\r\x1a\r")
            console.wait_for("row 2: Ольга")
            self.assertEqual(console.status(), 0)

    def test_a_double_click_explains_and_waits(self):
        with Console(self.folder) as console:
            console.wait_for("window.")
            self.assertIsNone(console.process.poll())
            console.type("\r")
            self.assertEqual(console.status(), 2)

    def test_ctrl_c_leaves_no_unfinished_file(self):
        with Console(self.folder, "generate", "--count", "100000000", "-o", "many.txt") as console:
            console.wait_for("%")
            self.assertEqual(len(self.names()), 1)
            console.type("\x03")
            self.assertNotIn(console.status(), (0, 1, 2))
        self.assertEqual(self.names(), [])
