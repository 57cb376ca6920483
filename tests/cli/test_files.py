"""What reaches files and the terminal, whatever the files are called and whichever descriptors are open."""
import json
import os
import re
import shutil
import subprocess

from support.program import CASES, PROGRAM, SAMPLES, ProgramTest, run

GOOD = CASES / "titled.xlsx"
LIST = ["generate", "--count", "3", "--seed", "1"]
CONTROL = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]"


class Descriptors(ProgramTest):
    def without(self, closed, *words):
        def close():
            for descriptor in closed:
                os.close(descriptor)
        return subprocess.run([PROGRAM, *map(str, words)], preexec_fn=close, capture_output=True, text=True)

    def test_a_message_never_lands_in_the_output(self):
        faulty = self.file("faulty.txt", run(*LIST).stdout + "123\n" + "1" * 80 + "\n")
        for closed in [2], [1, 2], [0, 1, 2]:
            with self.subTest(closed):
                output = self.folder / f"{len(closed)}.txt"
                self.assertEqual(self.without(closed, "convert", faulty, "-o", output).returncode, 1)
                self.assertEqual(output.read_text(), run(*LIST).stdout)

    def test_results_that_cannot_be_printed_are_a_failure(self):
        done = self.without([1], "check", GOOD, "-o", self.folder / "list.txt")
        self.assertEqual((done.returncode, os.listdir(self.folder)), (2, []))
        self.assertIn("standard output", done.stderr)

    def test_a_closed_input_is_not_another_file(self):
        done = self.without([0], "convert", "-", "-o", self.folder / "list.txt")
        self.assertEqual((done.returncode, os.listdir(self.folder)), (2, []))


class Names(ProgramTest):
    NAME = "a\x1b[2J\x07\r\n\x7f\x9b\u202eb"

    def test_control_characters_do_not_reach_the_terminal(self):
        odd = shutil.copy(GOOD, self.folder / f"{self.NAME}.xlsx")
        for words, count in [(["check", odd, GOOD], 2), (["locate", odd, GOOD], 2), (["check", f"{odd}.absent"], 1),
                             (["check", f"--{self.NAME}"], 1), ([self.NAME], 1),
                             ([*LIST, "-o", self.folder / f"{self.NAME}.txt"], 2)]:
            with self.subTest(words):
                done = subprocess.run([PROGRAM, *map(str, words)], capture_output=True)
                printed = (done.stdout + done.stderr).decode()
                self.assertIsNone(re.search(CONTROL, printed), printed)
                self.assertIn("a\\u001b[2J", printed)
                self.assertLessEqual(printed.count("\n"), count)

    def test_json_keeps_the_name(self):
        odd = shutil.copy(GOOD, self.folder / f"{self.NAME}.xlsx")
        printed = run("check", odd, "--json").stdout
        self.assertIsNone(re.search(CONTROL, printed))
        self.assertEqual(json.loads(printed)["file"], str(odd))


class ByteOrderMark(ProgramTest):
    def test_it_begins_csv_alone_and_only_when_asked(self):
        plain, marked, text = (self.folder / name for name in ("plain.csv", "marked.csv", "list.txt"))
        run(*LIST, "-o", plain)
        run(*LIST, "--bom", "-o", marked, "-o", text)
        self.assertEqual(marked.read_bytes(), b"\xef\xbb\xbf" + plain.read_bytes())
        self.assertTrue(plain.read_bytes().startswith(b"kind,"))
        self.assertEqual(run("convert", marked).stdout, text.read_text())

    def test_marks_and_verdicts_take_it(self):
        run("class", SAMPLES / "roster.xlsx", "--size", 4, "--level", "beginner", "-o", self.folder / "week")
        run("mark", "week/pupils", "--key", "week/key.xlsx", "--bom", "-o", "marks.csv", cwd=self.folder, status=(0, 1))
        run("check", GOOD, "--bom", "-o", "verdicts.csv", cwd=self.folder)
        for name in "marks.csv", "verdicts.csv":
            self.assertEqual((self.folder / name).read_bytes()[:3], b"\xef\xbb\xbf")

    def test_it_needs_csv(self):
        self.assertIn("--bom", run(*LIST, "--bom", status=2).stderr)


class LargeBooks(ProgramTest):
    """Making these would take many minutes."""

    def assert_refused(self, phrase, *flags):
        done = run("generate", *flags, "-o", self.folder / "book.pdf", "-o", self.folder / "book.xlsx", status=2)
        self.assertIn(phrase, done.stderr)
        self.assertEqual(os.listdir(self.folder), [])
        return int(re.search(r"holds about (\d+)", done.stderr)[1])

    def test_too_many_pages(self):
        self.assertEqual(self.assert_refused("32,767 pages", "--level", "expert", "--count", 33000, "--per-page", 1,
                                             "--no-answers"), 32000)

    def test_too_many_bytes(self):
        self.assert_refused("1 GiB", "--size", 12, "--level", "expert", "--count", 100000, "--per-page", 6)


class Help(ProgramTest):
    def test_the_default_level_is_the_one_that_is_used(self):
        run("class", self.file("names.txt", "Ada Sample\n"), "-o", "week", cwd=self.folder)
        used = {"class": ["mark", "week/pupils", "--key", "week/key.xlsx"], "generate": ["generate"]}
        for command, words in used.items():
            level = json.loads(run(*words, "--json", cwd=self.folder, status=(0, 1)).stdout)["level"]
            self.assertRegex(run(command, "--help").stdout, rf"--level=.*\(default {level}\)")
