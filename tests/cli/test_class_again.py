"""A class that is made again, or not finished."""
import signal
import subprocess
import time

from support.classroom import ClassTest, key_rows, package_text
from support.program import PROGRAM, heed_interrupts, run

# No font has a character of a plane that is not in use, and none of the usual ones has the newest ideographs.
NO_SYMBOL, RARE_LETTER = "\U00040000", "\U00031340"


def pdf_text(path):
    return subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, text=True, check=True).stdout


class Again(ClassTest):
    def tasks(self, names, *flags, **options):
        """The codes and puzzles of each pupil."""
        self.hand_out("Name\n" + "\n".join(names), *flags, **options)
        rows = key_rows(self.week)
        return {name: [(row[0], row[3]) for row in rows if row[1] == name] for name in names}

    def again(self, names):
        return run("class", self.file("names.txt", names), "--size", 6, "--seed", 1, "-o", self.week, "--force").stderr

    def test_a_pupil_who_joins_changes_nothing_for_the_others(self):
        for flags in ("--count", 2), ("--same",):
            before, after = self.tasks(["Ada", "Cy"], *flags), self.tasks(["Cy", "Ben", "Ada"], *flags, "--jobs", 3)
            self.assertEqual(before, {name: after[name] for name in before})

    def test_a_file_from_before_is_still_its_pupils(self):
        self.hand_out("Ada\nCy\n")
        (self.week / "pupils" / "Cy.xlsx").rename(self.returned / "work.xlsx")
        self.again("Ada\nBen\nCy\n")
        self.assertEqual([mark["status"] for mark in self.marks()], ["missing", "missing", "unstarted"])

    def test_other_puzzles_have_another_code_and_a_higher_count_keeps_the_first(self):
        weeks = [self.tasks(["Ada"], *flags, **options)["Ada"][0] for flags, options in (
            ((), {}), (("--count", 2), {}), (("--level", "beginner"), {}), ((), {"size": 4}), ((), {"seed": 2}))]
        self.assertEqual(len({code for code, _ in weeks}), len(weeks))
        self.assertEqual(weeks[0][1], weeks[1][1])

    def test_the_next_week_with_the_same_seed_has_no_solution_of_the_last(self):
        roster = "Name,Level\nAda,easy\nBen,beginner\nCy,easy\n"
        self.hand_out(self.file("roster.csv", roster), "--count", 3, size=9)
        last = self.week.rename(self.folder / "last")
        self.hand_out(self.folder / "roster.csv", "--count", 3, "--avoid", last / "key.xlsx", size=9)
        self.assertEqual(len({row[4] for row in key_rows(last) + key_rows(self.week)}), 18)

    def test_namesakes_that_only_their_order_tells_apart_are_named(self):
        self.assertIn('Pupil 3, "ada", has an earlier', self.hand_out("Ada\nBen\nada\n").stderr)

    def test_emails_and_identifiers_are_in_the_key_alone_and_tell_namesakes_apart(self):
        pupils = ["Ada Sample,first@example.org,007123\n", "Ada Sample,second@example.org,007124\n"]
        weeks = []
        for order in pupils, pupils[::-1]:
            self.hand_out(self.file("roster.csv", "Name,Email,Student ID\n" + "".join(order)))
            weeks.append((sorted(key_rows(self.week)), sorted((self.week / "pupils").iterdir())))
        self.assertEqual(*weeks)
        self.assertEqual([row[5:] for row in key_rows(self.week)],
                         [("second@example.org", "007124"), ("first@example.org", "007123")])
        texts = [package_text(path) for path in self.week.rglob("*.xlsx") if path.name != "key.xlsx"]
        for text in texts + [pdf_text(path) for path in self.week.glob("*.pdf")] + list(map(str, weeks[0][1])):
            self.assertNotRegex(text, "example.org|00712[34]")

    def test_the_file_of_a_pupil_who_left_is_put_aside_and_named(self):
        self.hand_out("Ada\nBen\n")
        self.assertNotIn("moved", self.again("Ben\nAda\n"))
        self.file("week/pupils/~$Ada.xlsx", "an open workbook's lock")
        said = self.again("Ada\n")
        self.assertEqual((said.count("was left"), "pupils/Ben.xlsx" in said), (0, True))
        self.assertEqual(list(self.week.rglob("Ben.xlsx")), [self.week / "earlier" / "pupils" / "Ben.xlsx"])


class Unfinished(ClassTest):
    def test_a_failure_leaves_only_what_was_there(self):
        roster = self.file("names.txt", "Ada\n")
        self.week.mkdir()
        for folder in "year/term/week", "week", "year/../week", "year/../names.txt":
            run("class", roster, "--size", 16, "--paper", "2x2in", "-o", f"{self.folder}/{folder}", status=2)
            self.assertEqual(sorted(self.folder.rglob("*")), [roster, self.returned, self.week])

    def test_an_interrupted_class_leaves_nothing(self):
        roster = self.file("names.txt", "Name\n" + "".join(f"Pupil {number}\n" for number in range(500)))
        week = self.folder / "year" / "week"
        for number in signal.SIGINT, signal.SIGTERM:
            with subprocess.Popen([PROGRAM, "class", roster, "--size", "4", "-o", week], stderr=subprocess.DEVNULL,
                                  preexec_fn=heed_interrupts) as process:
                while process.poll() is None and not any(week.glob("pupils/.*")):
                    time.sleep(0.01)
                time.sleep(0.1)
                process.send_signal(number)
            self.assertEqual(process.returncode, -number)
            self.assertEqual(sorted(self.folder.rglob("*")), [roster, self.returned])

    def test_a_name_that_no_font_can_show_does_not_stop_the_class(self):
        names = [f"Ada {NO_SYMBOL} Sample {NO_SYMBOL}", f"Ben {RARE_LETTER}", "Cy Sample"]
        flags = "--font", "DejaVu Sans", "--title", "Owls", "--instructions", "Use a pencil."
        said = self.hand_out("Name\n" + "\n".join(names), *flags).stderr
        rows = key_rows(self.week)
        self.assertEqual([row[1] for row in rows], names)
        self.assertEqual(said.count("no font"), 2)
        self.assertIn('the PDFs have "Ada Sample"', said)
        self.assertIn(f'the PDFs have "Ben ?", with the code {rows[1][0][:5]}', said)
        self.assertIn(names[0], package_text(self.week / "sheets.xlsx"))
        for pdf in "sheets.pdf", "key.pdf":
            self.assertRegex(pdf_text(self.week / pdf), r"(?s)Ada Sample\b.*Ben \?.*Cy Sample")
