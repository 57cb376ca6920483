"""A class that gains a pupil, prints a sheet again, or is replaced."""
import shutil

import openpyxl

from support.classroom import ClassTest, filled, key_rows, package_text
from support.program import ROOT, records, run
from test_class_again import pdf_text

CLASS = "Name,Email,ID\nAda Okafor,ada@example.org,s101\nBen Li,ben@example.org,\nCy Doe,,\n"


class Changing(ClassTest):
    def start(self, *flags, roster=CLASS):
        self.hand_out(self.file("class.csv", roster), *flags, size=4)

    def add(self, roster, *flags, status=0):
        return run("class", self.file("list.csv", roster), "--add", "-o", self.week, *flags, status=status).stderr

    def files(self):
        return {str(path.relative_to(self.week)): path.read_bytes() for path in self.week.rglob("*") if path.is_file()}

    def names(self):
        return [row[1] for row in key_rows(self.week) if row[0].endswith("-1")]


class Newcomers(Changing):
    def test_the_teacher_is_told_which_namesake_a_file_is_for(self):
        self.start()
        self.assertRegex(self.add("Name,Email\nBen Li,other@example.org\n"),
                         r'pupils/Ben Li \(\w{5}\).xlsx is for the "Ben Li" with the email other@example.org')

    def test_they_get_the_classs_settings_and_nobody_else_changes(self):
        for roster in CLASS + "Di Fox,,\n", "Name\nDi Fox\n":
            self.start("--level", "beginner,easy:2", "--title", "Owls", "--instructions", "Use a pencil.")
            files, rows = self.files(), key_rows(self.week)
            self.assertIn('Added 1 pupil to', self.add(roster))
            after = self.files()
            self.assertEqual(set(after) - set(files), {"pupils/Di Fox.xlsx", "newcomers.pdf"})
            self.assertTrue(all(after[name] == files[name] for name in files if name.startswith("pupils/")))
            self.assertEqual(key_rows(self.week)[:9], rows)
            self.assertEqual([(row[2], len(row[3])) for row in key_rows(self.week)[9:]],
                             [(row[2], 16) for row in rows[:3]])
            text = pdf_text(self.week / "newcomers.pdf")
            self.assertEqual([words in text for words in ("Di Fox", "Owls", "Use a pencil.", "Ada")], [1, 1, 1, 0])
            self.assertRegex(pdf_text(self.week / "sheets.pdf"), "(?s)Ada Okafor.*Di Fox")
            self.assertIn("Added nobody", self.add(roster))
            self.assertEqual(self.files(), after)

    def test_a_flag_is_for_the_newcomers_alone_and_no_puzzle_or_code_repeats(self):
        self.start("--count", 8)
        self.add("Name\nDi Fox\n", "--size", 6, "--count", 1)
        self.add("Name\n" + "".join(f"Pupil {number}\n" for number in range(8)))
        rows = key_rows(self.week)
        self.assertEqual([len(row[3]) for row in rows], [16] * 24 + [36] + [16] * 64)
        self.assertEqual((len({row[0] for row in rows}), len({row[3] for row in rows})), (89, 89))
        self.assertTrue((self.week / "newcomers-2.pdf").exists())

    def test_a_namesake_gets_their_own_file_and_marks(self):
        for roster in "Name,Email\nBen Li,other@example.org\n", CLASS.replace("\nAda", "\nBen Li,,\nAda"):
            self.start()
            filled(self.week, "Ben Li").save(self.returned / "work.xlsx")
            self.assertIn("was added as another", self.add(roster))
            self.assertEqual(len(list(self.week.glob("pupils/Ben Li*"))), 2)
            self.assertEqual([mark["status"] for mark in self.marks()], ["missing", "solved", "missing", "missing"])

    def test_who_is_new(self):
        for roster, added, said in [
                (CLASS + "Cy Doe,,\n", ["Cy Doe"], "was added as another"),
                ('Name\n"DOE, Cy"\n', [], "in the class already"),
                (CLASS.replace("Ada Okafor", "Ada Smith"), [], 'has the ID of "Ada Okafor"'),
                (CLASS.replace("Ben Li", "Benjamin Li"), [], 'has the email of "Ben Li"'),
                (CLASS.replace("example.org", "example.com"), [], "has another email"),
                (CLASS.replace("Cy Doe", "Di Fox"), ["Di Fox"], "is not in this list"),
                ("Name,Email\nMei Li,ben@example.org\n", ["Mei Li"], "has the email of a pupil"),
                ("Name,ID\nAda Okafor,s102\n", ["Ada Okafor"], "was added as another")]:
            with self.subTest(roster):
                self.start()
                self.assertIn(said, self.add(roster))
                self.assertEqual(self.names()[3:], added)

    def test_no_file_is_written_over(self):
        self.start()
        mine = [self.file("week/pupils/di fox.xlsx", "mine"), self.file("week/newcomers.pdf", "mine")]
        self.add("Name\nDi Fox\n")
        self.assertEqual([path.read_text() for path in mine], ["mine"] * 2)
        self.assertIn(f"pupils/Di Fox ({key_rows(self.week)[-1][0][:5]}).xlsx", self.files())

    def test_an_edited_key_is_kept(self):
        self.start("--symbols", "letters")
        book = openpyxl.load_workbook(self.week / "key.xlsx")
        book["Key"]["B4"], book["Key"]["J4"] = "Cyrus Doe", "needs a ruler"
        book.save(self.week / "key.xlsx")
        edited = self.files()["key.xlsx"]
        self.assertIn("had been edited", self.add("Name\nDi Fox\n"))
        self.assertEqual((self.files()["earlier/key.xlsx"], self.names()[2]), (edited, "Cyrus Doe"))
        self.assertRegex(pdf_text(self.week / "newcomers.pdf"), r"\b[A-D] [A-D]\b")

    def test_the_same_puzzles_are_shuffled_for_them(self):
        self.hand_out("Ada\nBen\n", "--same")
        self.add("Name\nCy\n", "--seed", 99)
        puzzles = [row[3] for row in key_rows(self.week)]
        ids = {record["id"] for record in records("grade", self.file("all.txt", "\n".join(puzzles)))}
        self.assertEqual((len(set(puzzles)), len(ids)), (3, 1))

    def test_a_key_of_the_first_format(self):
        self.week.mkdir()
        shutil.copy(ROOT / "tests/format-1/key.xlsx", self.week)
        rows = key_rows(self.week)
        self.assertIn("stores no settings", self.add("Name\nDi Fox\n"))
        after = key_rows(self.week)
        self.assertEqual((after[:len(rows)], after[-1][1], len(after[-1][3])), (rows, "Di Fox", len(rows[0][3])))
        self.assertNotIn("stores no settings", self.add("Name\nEve Fox\n"))

    def test_one_file_gains_their_names(self):
        self.start("--one-file")
        self.add("Name\nDi Fox\n")
        self.assertIn("Di Fox", package_text(self.week / "class.xlsx"))
        self.assertFalse((self.week / "pupils").exists())

    def test_a_failure_changes_nothing(self):
        self.assertIn("made before", self.add("Name\nDi Fox\n", status=2))
        self.start()
        files = self.files()
        for flags in ["--size", 16, "--paper", "2x2in"], ["--one-file"], ["--pupil", "Ada"]:
            self.add("Name\nDi Fox\n", *flags, status=2)
            self.assertEqual(self.files(), files)


class Reprints(Changing):
    def reprint(self, who, *roster, status=0):
        return run("class", *roster, "--pupil", who, "-o", self.week, status=status).stderr

    def test_a_key_with_a_wrong_setting_is_named(self):
        self.start("--style", "modern")
        key = openpyxl.load_workbook(self.week / "key.xlsx")
        for cell in [cell for sheet in key for row in sheet for cell in row if '"modern"' in str(cell.value)]:
            cell.value = cell.value.replace('"modern"', '"gothic"')
        key.save(self.week / "key.xlsx")
        for said in self.reprint("Ada", status=2), self.add("Name\nDi Fox\n", status=2):
            self.assertIn(f"sheetdoku: {self.week / 'key.xlsx'}: in its stored settings, --style", said)

    def test_one_sheet_and_nothing_else(self):
        self.start("--title", "Owls")
        files, code = self.files(), key_rows(self.week)[0][0]
        for who in "okafor, ADA", code, code[:5].lower(), "ada@example.org", "S101", "Ada":
            self.reprint(who)
            after = self.files()
            del after["reprints/Ada Okafor.pdf"]
            self.assertEqual(after, files)
        text = pdf_text(self.week / "reprints/Ada Okafor.pdf")
        self.assertEqual([words in text for words in (code, "Owls", "Ben")], [1, 1, 0])
        self.assertIn("has no pupil", self.reprint("Zed", status=2))

    def test_a_workbook_comes_back_only_if_it_is_missing(self):
        self.start("--symbols", "shapes", "--help-level", "none")
        path = self.week / "pupils/Ben Li.xlsx"
        written = path.read_bytes()
        path.write_text("work")
        self.reprint("Ben Li")
        self.assertEqual(path.read_text(), "work")
        path.unlink()
        self.reprint("Ben Li", self.folder / "class.csv")
        self.assertEqual(path.read_bytes(), written)

    def test_namesakes_are_listed(self):
        self.start(roster=CLASS + "Ben Li,other@example.org,\n")
        self.assertRegex(self.reprint("Ben Li", status=2), "ben@example.org.*other@example.org")


class Replacing(Changing):
    def force(self, roster, *flags, status=0):
        path = self.file("list.txt", roster)
        return run("class", path, "--size", 4, "--force", "-o", self.week, *flags, status=status).stderr

    def test_former_pupils_files_and_work_are_put_aside_and_others_stay(self):
        self.start()
        self.add("Name\nDi Fox\n")
        filled(self.week, "Ada Okafor").save(self.week / "pupils/Ada Okafor.xlsx")
        self.file("week/pupils/letter.txt", "Dear parents")
        files = self.files()
        self.assertIn("pupils/letter.txt was left", self.force("Ada Okafor\nBen Li\n"))
        after = self.files()
        self.assertEqual({name for name in after if name.startswith("pupils/")},
                         {"pupils/Ada Okafor.xlsx", "pupils/Ben Li.xlsx", "pupils/letter.txt"})
        aside = ["key.xlsx", "newcomers.pdf", "pupils/Ada Okafor.xlsx", "pupils/Cy Doe.xlsx", "pupils/Di Fox.xlsx"]
        self.assertEqual({name: after[name] for name in after if name.startswith("earlier")},
                         {f"earlier/{name}": files[name] for name in aside})
        self.force("Ada Okafor\n")
        self.assertEqual(self.files()["earlier/key.xlsx"], files["key.xlsx"])
        self.assertIn("earlier-2/pupils/Ben Li.xlsx", self.files())

    def test_what_was_handed_out_can_still_be_marked(self):
        self.start()
        handed_out = self.folder / "ada.xlsx"
        filled(self.week, "Ada Okafor").save(handed_out)
        self.force(CLASS + "Di Fox,,\n", "--seed", 2)
        marks = records("mark", handed_out, "--key", self.week / "earlier/key.xlsx", status=1)
        self.assertEqual((marks[0]["pupil"], marks[0]["status"]), ("Ada Okafor", "solved"))

    def test_the_same_class_again_puts_nothing_aside(self):
        self.start()
        self.force(CLASS, "--seed", 1)
        self.assertFalse((self.week / "earlier").exists())

    def test_the_refusal_offers_to_add(self):
        self.start()
        said = run("class", self.file("list.txt", "Di Fox"), "-o", self.week, status=2).stderr
        self.assertRegex(said, "already exists.*--add.*--force")

    def test_to_one_file_and_back(self):
        self.start()
        self.force("Ada\n", "--one-file")
        self.assertFalse((self.week / "pupils").exists())
        self.force("Ada\n")
        self.assertEqual([name for name in self.files() if "class" in name], ["earlier-2/class.xlsx"])

    def test_a_failure_changes_nothing(self):
        self.start()
        (self.week / "pupils/Zed.xlsx").mkdir()
        files = self.files()
        self.force("Ada\nZed\n", status=2)
        self.assertEqual(self.files(), files)
