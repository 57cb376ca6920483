"""The WebAssembly module, under Node."""
import unittest
from pathlib import Path

from ports.instance import Job, run_in_one_instance
from ports.parity import Parity, copy_fonts
from support.program import ROOT, SAMPLES, ProgramTest

HALF_PLAYED = SAMPLES / "half-played.xlsx"
FORMAT_1 = ROOT / "tests/format-1"
ROUNDS = 12
WARMING_ROUNDS = 4
# The measure counts whole blocks, so it also grows as the heap fragments.
MOST_HEAP_GROWTH_EACH = 1024

# Each with the status that it ends in. The last three fail part of the way through.
JOBS = [
    (Job("generate", {"seed": 1, "count": 7, "title": "Zoë 王", "output": ["a.xlsx", "a.pdf", "a.csv"]}), 0),
    (Job("generate", {"seed": 1, "count": 7, "preview": "1,last", "output": "a.pdf", "json": True}), 0),
    (Job("generate", {"seed": 2, "kind": "doppelblock", "layout": "play", "output": "a.xlsx"}), 0),
    (Job("generate", {"seed": 1, "title": "Mine", "style": "children", "output": "a.png", "cover": "c.pdf"}), 0),
    (Job("check", {"output": "a.xlsx"}, [HALF_PLAYED]), 1),
    (Job("check", {"drawing": True, "json": True}, [HALF_PLAYED]), 1),
    (Job("hint", {"json": True}, [HALF_PLAYED]), 1),
    (Job("solve", {"output": "a.xlsx"}, [FORMAT_1 / "book.xlsx"]), 0),
    (Job("grade", {}, [SAMPLES / "puzzles.txt"]), 0),
    (Job("class", {"seed": 3, "size": 4, "level": "beginner", "output": "week"}, [SAMPLES / "roster.xlsx"]), 0),
    (Job("mark", {"key": FORMAT_1 / "key.xlsx", "output": "a.xlsx"}, [FORMAT_1 / "pupil-returned.xlsx"]), 1),
    (Job("mark", {"key": FORMAT_1 / "key.xlsx", "feedback": "back"}, [FORMAT_1 / "pupil-returned.xlsx"]), 1),
    (Job("lesson", {"seed": 4, "size": 4, "count": 1, "symbols": "animals", "output": "a.pdf"}, ["rules"]), 0),
    (Job("generate", {"seed": 1, "title": "ᚠ ཀ", "output": ["a.xlsx", "a.pdf"]}), 2),
    (Job("convert", {"output": "a.xlsx"}, [SAMPLES / "puzzles.txt", ROOT / "tests/cases/either-answer.xlsx"]), 1),
    (Job("check", {"output": "a.xlsx"}, [ROOT / "tests/faults/plain.xls"]), 2),
]


class CommandLine(Parity, unittest.TestCase):
    runner = Path(__file__).resolve().with_name("wasm-runner.js")


class OneInstance(ProgramTest):
    def test_jobs_leave_nothing_behind_and_do_not_affect_each_other(self):
        copy_fonts(self.folder)
        outcomes = run_in_one_instance([job for job, _ in JOBS] * ROUNDS, self.folder / "fonts")
        self.assertEqual(len(outcomes), len(JOBS) * ROUNDS)
        warm = outcomes[len(JOBS) * WARMING_ROUNDS - 1]
        for number, (job, status) in enumerate(JOBS):
            with self.subTest(job):
                rounds = outcomes[number::len(JOBS)]
                self.assertEqual(rounds[0]["status"], status, rounds[0]["messages"])
                expected = {name: rounds[0][name] for name in ("status", "messages", "digest", "files")}
                expected |= {"temporary_files": []}
                for outcome in rounds:
                    self.assertEqual({name: outcome[name] for name in expected}, expected)
        # A font stays open once it has been used.
        self.assertEqual(outcomes[-1]["open_files"], warm["open_files"])
        later_jobs = len(JOBS) * (ROUNDS - WARMING_ROUNDS)
        self.assertLess(outcomes[-1]["heap"] - warm["heap"], MOST_HEAP_GROWTH_EACH * later_jobs)
