"""A job that cannot be done gives one clear message and status 2, and leaves the disk as it was."""
import json
import os
import re
import resource
import subprocess

from support import office
from support.program import CASES, PROGRAM, ROOT, ProgramTest, run

GOOD = CASES / "titled.xlsx"
BOOK = ["generate", "--level", "easy", "--count", 60, "--seed", 1]


def messages(done):
    """Standard error, less a coverage build's complaints that it cannot save its counts."""
    return re.sub(r"(?m)^profiling:.*\n", "", done.stderr)


class FailureTest(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "tmp").mkdir()
        self.places = {"cwd": self.folder, "env": {**os.environ, "TMPDIR": str(self.folder / "tmp")}}
        self.file("old.xlsx", "the user's work")
        self.file("old.txt", "the user's work")

    def room_for(self, size):
        """Makes every write past `size` bytes fail, as on a full disk. That would cut coverage's counts short too."""
        return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
                "env": {**self.places["env"], "GCOV_PREFIX": os.devnull}}

    def contents(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}

    def assert_refused(self, words, *phrases, **options):
        before = self.contents()
        done = run(*words, status=2, **{**self.places, **options})
        self.assertRegex(messages(done), r"\Asheetdoku: [^\n]+\n\Z")
        for phrase in phrases:
            self.assertIn(phrase, done.stderr)
        self.assertEqual(self.contents(), before)

    def assert_unreadable(self, name, *phrases):
        for command in "check", "solve", "convert":
            for output in ["new.xlsx"], ["old.xlsx", "--force"]:
                with self.subTest(command=command, output=output):
                    self.assert_refused([command, name, "-o", *output], name, *phrases)
        self.assert_refused(["locate", name], name, *phrases)

    def test_a_long_sheet_whose_rows_do_not_fit(self):
        words = ["generate", "--level", "easy", "--count", 1000, "--seed", 1, "-o", "old.xlsx", "--force"]
        self.assert_refused(words, "old.xlsx", **self.room_for(1_500_000))

    def test_a_missing_file(self):
        self.assert_unreadable("absent.xlsx", "No such file")

    def test_an_empty_file(self):
        self.file("nothing.xlsx", "")
        self.assert_unreadable("nothing.xlsx", "empty")

    def test_a_truncated_file(self):
        whole = GOOD.read_bytes()
        for length in 10, len(whole) // 2, len(whole) - 30:
            (self.folder / "part.xlsx").write_bytes(whole[:length])
            self.assert_unreadable("part.xlsx", "damaged")

    @office.needs_office
    def test_a_password(self):
        office.convert(GOOD, self.folder / "locked.xlsx", password="secret")
        self.assert_unreadable("locked.xlsx", "password")

    @office.needs_office
    def test_other_formats(self):
        for name, phrase in ("sheet.xls", "old Office format"), ("sheet.pdf", "is a PDF"):
            office.convert(GOOD, self.folder / name)
            self.assert_unreadable(name, phrase)

    def test_a_picture(self):
        (self.folder / "scan.png").write_bytes((ROOT / "docs" / "images" / "classroom.png").read_bytes())
        self.assert_unreadable("scan.png", "is a picture")

    def test_an_unknown_flag(self):
        self.assert_refused(["generate", "--cuont", 3, "-o", "new.xlsx"], "--cuont", "--count")
        self.assert_refused(["check", GOOD, "--colour", "-o", "old.xlsx", "--force"], "--colour")

    def test_an_impossible_request(self):
        for flags, phrase in [(["--clues", 16], "--clues 19"), (["--size", 7], "--size"), (["--count", 0], "--count"),
                              (["--per-page", 13], "--per-page"), (["--level", "beginner", "--clues", 20], "beginner")]:
            with self.subTest(flags=flags):
                self.assert_refused(["generate", "--seed", 1, *flags, "-o", "old.xlsx", "--force"], phrase)

    def test_an_existing_file_needs_force(self):
        self.assert_refused([*BOOK, "-o", "old.xlsx"], "old.xlsx", "--force")
        self.assert_refused(["check", GOOD, "-o", "old.xlsx"], "old.xlsx", "--force")

    def test_a_missing_folder(self):
        self.assert_refused([*BOOK, "-o", "absent/new.xlsx"], "absent/new.xlsx", "folder")

    def test_a_full_disk(self):
        jobs = [(BOOK, "xlsx"), (BOOK, "txt"), (["check", GOOD], "xlsx"), (["solve", GOOD], "xlsx")]
        for words, ending in jobs:
            for size in 0, 1000, 4500:
                for name in f"new.{ending}", f"old.{ending}":
                    with self.subTest(command=words[0], size=size, output=name):
                        self.assert_refused([*words, "-o", name, "--force"], name, "space", **self.room_for(size))

    def test_room_for_a_book_but_not_for_its_temporary_files(self):
        run(*BOOK, "-o", "whole.xlsx", **self.places)
        room = self.room_for(2 * (self.folder / "whole.xlsx").stat().st_size)
        self.assert_refused([*BOOK, "-o", "old.xlsx", "--force"], "old.xlsx", "temporary", **room)

    def test_a_full_disk_behind_standard_output(self):
        for words in BOOK, ["check", GOOD], ["locate", GOOD], ["solve", GOOD], ["--version"], ["check", "--help"]:
            with self.subTest(words=words), open(self.folder / "printed", "w") as printed:
                done = subprocess.run([PROGRAM, *map(str, words)], stdout=printed, stderr=subprocess.PIPE, text=True,
                                      **self.room_for(0))
                self.assertEqual(done.returncode, 2)
                self.assertRegex(messages(done), r"\Asheetdoku: [^\n]*standard output[^\n]*\n\Z")

    def test_one_bad_file_does_not_stop_the_others(self):
        self.file("bad.xlsx", "")
        files = [GOOD, "bad.xlsx", CASES / "spacers.xlsx"]
        for command in "check", "solve", "convert", "locate":
            with self.subTest(command=command):
                done = run(command, *files, "--json", status=2, **self.places)
                self.assertEqual([json.loads(line)["range"] for line in done.stdout.splitlines()], ["F3:N11", "C8:M18"])
                self.assertRegex(messages(done), r"\Asheetdoku: bad.xlsx: [^\n]+\n\Z")
        run("check", *files, "-o", "copies", status=2, **self.places)
        self.assertEqual(sorted(os.listdir(self.folder / "copies")), ["spacers.xlsx", "titled.xlsx"])
