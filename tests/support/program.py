"""Runs the program as a user would, in a folder of the test's own."""
import json
import os
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("SHEETDOKU", str(ROOT / "build" / "sheetdoku"))
SHARED = Path(os.environ.get("SHARED", ROOT.parent / "shared"))
CASES = ROOT / "tests" / "cases"
SAMPLES = ROOT / "samples"
SANITIZED = bool(os.environ.get("SANITIZED"))
ORDINARY_BUILD = not SANITIZED and not os.environ.get("OTHER_LIBRARIES")

needs_shared = unittest.skipUnless(SHARED.is_dir(), "needs the shared folder")


def run(*words, status=0, stdin=None, **options):
    """Runs sheetdoku, and checks its exit status against one number or a tuple of them."""
    done = subprocess.run([PROGRAM, *map(str, words)], input=stdin or "", capture_output=True, text=True,
                          timeout=300, **options)
    if done.returncode not in (status if isinstance(status, tuple) else (status,)):
        raise AssertionError(f"{words} exits {done.returncode}, not {status}:\n{done.stderr}")
    return done


def heed_interrupts():
    """The preexec_fn of a program that will get SIGINT, which a shell's background job inherits as ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def lines(*words, **options):
    return run(*words, **options).stdout.splitlines()


def records(*words, **options):
    return [json.loads(line) for line in lines(*words, "--json", **options)]


def shipped_languages():
    """The codes of all but English."""
    return [each["language"] for each in records("words")[0]["languages"] if each["language"] != "en"]


def make(*words):
    """Runs make on the build that is being tested."""
    environment = {name: value for name, value in os.environ.items() if name != "MAKEFLAGS"}
    done = subprocess.run(["make", f"BUILD={os.path.relpath(Path(PROGRAM).parent, ROOT)}", *map(str, words)], cwd=ROOT,
                          env=environment, capture_output=True, text=True)
    if done.returncode:
        raise AssertionError(f"make {words} fails:\n{done.stderr}")


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, text):
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def assert_sound(self, *paths, foreign=False):
        """Asks the shared checker whether Excel would have to repair these workbooks.

        Without the checker this part is reported as skipped, and the rest of the test still runs.
        """
        if not SHARED.is_dir():
            with self.subTest("the workbooks are sound"):
                self.skipTest("needs the shared folder")
            return
        done = subprocess.run([SHARED / "tools" / "check-xlsx", *["--foreign"] * foreign, *paths],
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
