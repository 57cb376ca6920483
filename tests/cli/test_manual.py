"""The README and docs/ are true: their commands run, and what they link to or name exists."""
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from support.markdown import Page
from support.program import ORDINARY_BUILD, PROGRAM, ROOT, SAMPLES, ProgramTest, make, run

DOCS = ROOT / "docs"
PAGES = [Page(path) for path in (ROOT / "README.md", *sorted(DOCS.rglob("*.md")))]
GUIDES = [page for page in PAGES if page.path.parent.name == "guides"]
JOBS = re.findall(r"(?m)^  ([a-z]+)  +[A-Z]", run("--help").stdout)

# A command within a sentence is run in a folder that has a class in week/, and a finished grid in full.txt.
SAMPLES_FOR_PLACEHOLDERS = {"FILE": "samples/puzzles.txt", "PLAN": "samples/children.csv", "KIND": "sudoku",
                            "ROSTER": "samples/roster.xlsx", "COMMAND": "generate"}
RUN_AS = {
    "cells FILE": "cells samples/half-played.xlsx",
    "check --audit": "check --audit FILE",
    "check --drawing": "check --drawing --json FILE",
    "class --add": "class samples/needs.csv --add -o week",
    "class ROSTER": "class ROSTER --size 4 -o another",
    "convert --settings": "convert --settings samples/half-played.xlsx",
    "hint --options": "hint --options FILE --puzzle 1",
    "hint FILE": "hint FILE --puzzle 1",
    "lesson NAME": "lesson rules --size 4 -o lesson.pdf",
    "mark --feedback FOLDER": "mark week/pupils --key week --feedback feedback",
    "mark FOLDER...": "mark week/pupils --key week",
    "mask --repair": "mask full.txt --pattern samples/heart.txt --repair",
    "mask FILE --kind doppelblock": "mask full.txt --kind doppelblock --level beginner",
    "mask FILE...": "mask full.txt",
    "sheetdoku grade --json": "grade --json FILE",
    "solve -o": "solve samples/half-played.xlsx -o filled.xlsx",
    "template NAME": "template mini -o named.xlsx",
    "template book": "template book -o a-plan.xlsx",
    "template self-test": "template self-test -o a-test.xlsx",
}
PROPERTIES = {"sheetdoku format", "sheetdoku seed"}  # of a workbook, which only look like commands

# Goals and other programs that .ci/run does not run, and what does; or why nothing does.
RUN_ELSEWHERE = {
    "test_manual.py": ["demo"],
    "test_packages.py": ["install", "deb", "dist"],
    "test_catalogue.py": ["pot"],
    "test_library.py": ["cc", "./check"],
    "scripts/lint": ["scripts/check-includes", "scripts/check-kinds"],
    "the goals that need them": ["scripts/check-circles", "scripts/setup", "library", "addin", "cross-sources",
                                 "windows"],
    "nothing, since it is what runs the tests": [".ci/run"],
    "nothing, since they measure, for minutes": ["bench", "bench-wasm", "bench-web", "census", "coverage", "fuzz",
                                                 "fuzz-ods", "compare", "qqwing"],
    "nothing, since they change the checkout or the system": ["format", "format-web", "templates", "ldconfig",
                                                              "template-pictures", "manual-pictures"],
}
PROGRAMS = re.compile(r"(sudo |[A-Z]+=\S+ )*(make( |$)|ldconfig|qqwing |scripts/|\.ci/)")


def is_ours(command):
    return command.split()[0] in ("sheetdoku", "echo")


def inline_commands(page):
    return [span for span in page.spans if " " in span and span.split()[0] in ("sheetdoku", *JOBS)
            and span not in PROPERTIES]


def completed(command):
    words = RUN_AS.get(command, command).removeprefix("sheetdoku ").split()
    return " ".join(["sheetdoku", *(SAMPLES_FOR_PLACEHOLDERS.get(word.removesuffix("..."), word) for word in words)])


def goals_or_program(command):
    program, *words = re.sub(r'\b[A-Z]+=("[^"]*"|\S+)|^sudo |#.*', "", command).split()
    return (words or ["all"]) if program == "make" else [program]


def prerequisites_by_goal():
    environment = {name: value for name, value in os.environ.items() if name != "MAKEFLAGS"}
    rules = subprocess.run(["make", "--dry-run", "--print-data-base", "clean"], cwd=ROOT, env=environment,
                           capture_output=True, text=True, check=True).stdout
    return {goal: needed.split() for goal, needed in re.findall(r"(?m)^([a-z][a-z-]*):(?!=)(.*)", rules)}


class Commands(ProgramTest):
    def shell(self, command, folder):
        done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, capture_output=True, text=True,
                              env={**os.environ, "PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"},
                              stdin=subprocess.DEVNULL)
        # 1 says that a sample has a fault, as some are meant to.
        finds_faults = re.match(r"sheetdoku (check|hint|mark) ", command)
        self.assertIn(done.returncode, (0, 1) if finds_faults else (0,), f"{command}\n{done.stderr}")
        return done.stdout + done.stderr

    def test_each_pages_commands_run_in_order_and_print_what_is_shown(self):
        start = self.folder / "start"
        shutil.copytree(SAMPLES, start / "samples")
        run("class", SAMPLES / "roster.xlsx", "--size", 4, "-o", start / "week")
        run("solve", SAMPLES / "puzzles.txt", "--puzzle", 1, "-o", start / "full.txt")
        mentioned = set()
        for number, page in enumerate(PAGES):
            with self.subTest(page.name):
                folder = shutil.copytree(start, self.folder / str(number))
                for example in page.examples:
                    printed = "".join(self.shell(command, folder) for command in filter(is_ours, example.commands))
                    self.assertIn(example.output, printed)
                for command in inline_commands(page):
                    if command not in mentioned:
                        mentioned.add(command)
                        self.shell(completed(command), folder)
        self.assertEqual(set(RUN_AS) - mentioned, set())

    def test_every_other_command_is_run_by_ci_or_accounted_for(self):
        prerequisites = prerequisites_by_goal()
        steps = filter(PROGRAMS.match, (ROOT / ".ci" / "run").read_text(encoding="utf-8").splitlines())
        run_by_ci = ["all", *(name for step in steps for name in goals_or_program(step))]
        for name in run_by_ci:
            run_by_ci += [needed for needed in prerequisites.get(name, []) if needed not in run_by_ci]
        known = {*run_by_ci, *(name for names in RUN_ELSEWHERE.values() for name in names)}
        for page in PAGES:
            shown = [command for example in page.examples for command in example.commands if not is_ours(command)]
            for command in (*shown, *filter(PROGRAMS.match, page.spans)):
                with self.subTest(page.name, command=command):
                    self.assertEqual(set(goals_or_program(command)) - known, set())
                    if "make" in command.split():
                        self.assertEqual([goal for goal in goals_or_program(command) if goal not in prerequisites], [])

    @unittest.skipUnless(ORDINARY_BUILD, "runs make on the ordinary build")
    def test_the_demo_leaves_its_two_workbooks(self):
        demo = Path(PROGRAM).parent / "demo"
        shutil.rmtree(demo, ignore_errors=True)
        make("demo")
        self.assertEqual(sorted(path.name for path in demo.iterdir()), ["book.xlsx", "checked.xlsx"])

    def test_the_catalogues_that_are_shown_are_taken_whole(self):
        catalogues = [text for page in PAGES for text in page.fenced("po")]
        self.assertTrue(catalogues)
        for text in catalogues:
            self.assertEqual(run("kinds", "--words", self.file("shown.po", text)).stderr, "")


class Names(unittest.TestCase):
    def test_links_lead_to_files_and_headings(self):
        for page in PAGES:
            self.assertEqual(page.broken_links(), [], page.name)

    def test_the_contents_list_every_page_and_the_pages_show_every_picture(self):
        contents = Page(DOCS / "README.md")
        self.assertEqual(set(DOCS.rglob("*.md")) - contents.linked_files(), {contents.path})
        self.assertEqual(set(DOCS.glob("images/*")).difference(*(page.linked_files() for page in PAGES)), set())

    def test_flags_exist(self):
        flags = {flag for job in JOBS for flag in re.findall(r"--([a-z-]+)", run(job, "--help").stdout)}
        flags |= {f"no-{flag}" for flag in flags} | {flag.removeprefix("no-") for flag in flags}
        for page in PAGES:
            named = {flag for span in page.spans if span.startswith("--") for flag in re.findall(r"--([a-z-]+)", span)}
            self.assertEqual(named - flags, set(), page.name)

    def test_source_files_exist(self):
        """A page may give only the end of a path, where the rest is plain."""
        folders = "addin", "packaging", "po", "samples", "scripts", "src", "tests", "web/build", "web/manual", "web/src"
        paths = "".join(f"{path}\n" for folder in folders for path in (ROOT / folder).rglob("*"))
        for page in PAGES:
            named = [span for span in page.spans if re.fullmatch(r"[\w/-]+\.(c|h|py|tsx?)", span)]
            self.assertEqual([name for name in named if f"/{name}\n" not in paths], [], page.name)

    def test_limits_stand_in_one_place(self):
        self.assertEqual([page.name for page in PAGES if "limits" in page.anchors], ["docs/limits.md"])

    def test_the_guides_name_real_buttons_and_no_flags(self):
        sentences = set(re.findall(r'(?m)^msgid "(.*)"', run("words").stdout))
        for page in GUIDES:
            self.assertEqual(set(page.bold) - sentences, set(), page.name)
            self.assertNotRegex(page.text, r"--[a-z]|exit status", page.name)


if __name__ == "__main__":
    unittest.main()
