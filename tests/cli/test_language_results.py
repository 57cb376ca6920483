"""In a made-up language no English is left in a command's results, notes and errors, and its data stays as it was."""
import re
import shlex
import shutil
import tempfile
import unittest
from pathlib import Path

from support import made_up
from support.program import CASES, ROOT, SAMPLES, lines, records, run

FAULTS = ROOT / "tests" / "faults"
# What is typed, or is read from a file, stays as it is: flags, the names of files and sheets, addresses and units.
TYPED = re.compile(r"^sheetdoku:|(?<![\w-])--?[a-z][a-z-]*|[\w./-]*\.(xlsx|txt|csv|pdf|png|svg|jsonl|po)|"
                   r"('[^']*'|\w+)!|\b[A-Z]{1,3}\d+\b", re.M)
SENTENCES = {"text", "where", "how", "technique_name", "title", "level_titles", "warnings", "idea", "place",
             "other_place", "answer_place"}


def without_sentences(value):
    if isinstance(value, list):
        return [without_sentences(each) for each in value]
    if isinstance(value, dict):
        return {key: None if key in SENTENCES else without_sentences(each) for key, each in value.items()}
    return value


class Results(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.words = cls.folder / "own.po"
        cls.words.write_text(made_up.catalogue(), encoding="utf-8")
        for path in SAMPLES / "half-played.xlsx", FAULTS / "book-answers-swapped.xlsx", *CASES.glob("*.xlsx"):
            shutil.copy(path, cls.folder)
        for name, text in {"none.txt": "11..............\n", "many.txt": "1...............\n", "prose.txt": "1 2\n",
                           "full.txt": "1234341221434321\n",
                           "plan.csv": "Size,Count,File,Per page\n4,2,,4\n,1,a.txt\n,0\n"}.items():
            (cls.folder / name).write_text(text)
        run("generate", "--size", 4, "--count", 7, "--seed", 1, "--level", "easy", "-o", "a.txt", "-o", "a.xlsx",
            cwd=cls.folder)
        cls.levels = {level for kind in records("kinds") for level in kind["levels"]}

    def assert_translated(self, command, status=(0, 1), allowed=""):
        with self.subTest(command):
            done = run(*shlex.split(command), "--words", self.words, status=status, cwd=self.folder)
            said = done.stdout + done.stderr
            self.assertIn(made_up.OPENS, said)
            self.assertEqual(made_up.english_in(TYPED.sub(" ", said), allowed.split()), [], said)
            self.assertTrue(made_up.is_whole(said), said)

    def test_verdicts_and_audits(self):
        for command in ("check half-played.xlsx altered-given.xlsx mistyped-given.xlsx bold-givens.xlsx",
                        "check none.txt many.txt full.txt a.txt a.txt", "check half-played.xlsx -o checked.xlsx",
                        "locate half-played.xlsx bold-givens.xlsx a.txt -o places.txt", "locate bold-givens.xlsx",
                        "check book-answers-swapped.xlsx a.xlsx a.txt none.txt --audit"):
            self.assert_translated(command)

    def test_every_kinds_hints(self):
        for kind in records("kinds"):
            if kind["usual"] and kind["side"] == kind["size"]:
                name = f"{kind['kind']}.txt"
                run("generate", "--kind", kind["kind"], "--level", "hard", "--seed", 1, "-o", name, cwd=self.folder)
                self.assert_translated(f"hint {name} --all --reveal answer")
        for flags in "--reveal where", "--options", "-o steps.pdf", "-o hinted.xlsx":
            self.assert_translated(f"hint a.xlsx {flags}")

    def test_notes(self):
        for command in ("generate --size 4 --level easy --count 5 -o b.pdf -o b.xlsx -o b.png -o b.csv --booklet",
                        "convert a.xlsx -o c.xlsx", "convert a.xlsx --settings", "convert bold-givens.xlsx",
                        "solve a.xlsx -o solved.xlsx", "mask full.txt --level easy", "shuffle a.txt -o d.txt",
                        "cells a.xlsx -o cells.csv", "kinds -o kinds.csv", "book plan.csv", "convert none.txt many.txt",
                        "convert none.txt a.txt -o e.pdf", "template book -o plan.xlsx", "words -o words.po"):
            self.assert_translated(command, allowed="seed paper")
        self.assert_translated("grade a.txt", allowed="last square hidden naked single")
        self.assert_translated("lesson rules --size 4 --count 1 -o rules.pdf", allowed="rules")

    def test_errors(self):
        for command in ("check absent.txt", "check prose.txt", "generate -o a.txt", "generate -o absent/a.txt",
                        "generate -o a.doc", "generate --size 5", "generate --size 4 --level expert",
                        "generate --clues 3", "generate --size 4 --level easy --count 1000000", "generate --force",
                        "generate --title 1", "generate --kind killer --balanced", "solve a.xlsx --number 99",
                        "generate --symbols 1,2,3 -o f.pdf", "generate --level esay", "book a.txt",
                        "generate --technique x-wing --level easy", "mask a.txt"):
            self.assert_translated(command, (1, 2), "doc esay wing " + " ".join(self.levels))

    def test_json_differs_only_in_its_sentences(self):
        for command in ("check half-played.xlsx bold-givens.xlsx none.txt --edits", "hint half-played.xlsx --all",
                        "grade a.txt", "locate half-played.xlsx", "kinds", "lesson", "book plan.csv",
                        "check book-answers-swapped.xlsx --audit", "convert a.xlsx --settings"):
            with self.subTest(command):
                english, own = (records(*command.split(), *flags, status=(0, 1), cwd=self.folder)
                                for flags in ([], ["--words", self.words]))
                self.assertTrue(english)
                self.assertEqual(without_sentences(own), without_sentences(english))
        for kind in records("kinds", "--words", self.words):
            self.assertEqual(made_up.english_in(" ".join([kind["title"], *kind["level_titles"]])), [])

    def test_help_stays_english(self):
        self.assertEqual(lines("hint", "--language", "de", "--help"), lines("hint", "--help"))


if __name__ == "__main__":
    unittest.main()
