"""A book's workbook is its source: `convert` makes the same book from it, and a flag changes one thing."""
import re
import shutil
import subprocess
import unittest

from support.classroom import package_text
from support.edited_book import Edited
from support.pictures import png_of, tool
from support.program import ROOT, ProgramTest, lines, records, run

PLAN = """Chapter,Kind,Size,Level,Count,Per page,Symbols
Cats,sudoku,4,beginner,3,,"C,A,T,S"
,sudoku,6,easy,3,1,colours
Plain digits,sudoku,9,medium,2,,
Cages,killer,6,easy,2,1,
"""
WORDS = ["--title", "Tom's  _x0041_ & <Co> ", "--subtitle", "=1+1", "--author", "Zoë", "--isbn", "978-0-306-40615-7",
         "--year", 2019]
LOOKS = ["--paper", "6x9in", "--style", "modern", "--large-print", "--answers-per-page", 1, "--symbols", "letters"]


class SourceBook(ProgramTest):
    def go(self, *words, **options):
        return run(*words, "--force", cwd=self.folder, **options).stderr

    def generate(self, *flags, name="book", levels="easy:3,medium:3"):
        self.go("generate", "--level", levels, "--seed", 7, "-o", f"{name}.xlsx", "-o", f"{name}.pdf", *flags)
        return self.folder / f"{name}.xlsx"

    def again(self, *flags, source="book.xlsx", **options):
        return self.go("convert", source, "-o", "again.pdf", "-o", "again.xlsx", *flags, **options)

    def assert_same(self, name="book", endings=("pdf", "xlsx")):
        for ending in endings:
            same = (self.folder / f"again.{ending}").read_bytes() == (self.folder / f"{name}.{ending}").read_bytes()
            self.assertTrue(same, f"again.{ending} differs from {name}.{ending}")

    def numbers(self):
        """Those above the puzzles of the new workbook, in its order."""
        return [int(number) for number in re.findall(r">Puzzle (\d+) · ", package_text(self.folder / "again.xlsx"))]

    def test_a_moved_workbook_makes_the_same_book_and_cover(self):
        logo, introduction = self.folder / "logo.png", self.file("intro.md", "# Welcome\n\nTake a *pencil*.\n")
        logo.write_bytes(png_of(600, 400))
        path = self.generate(*WORDS, *LOOKS, "--start-number", 51, "--logo", logo, "--introduction", introduction,
                             "--stock", "cream", "--back-text", "One.\n\nTwo.", "--cover-colour", "#123456",
                             "--cover", "cover.pdf")
        logo.unlink()
        introduction.unlink()
        self.assertNotIn(self.folder.name, package_text(path))
        (self.folder / "moved").mkdir()
        moved = shutil.copy(path, self.folder / "moved")
        self.again(source=moved)
        self.go("convert", moved, "--cover", "cover-again.pdf")
        self.assert_same()
        self.assertEqual((self.folder / "cover-again.pdf").read_bytes(), (self.folder / "cover.pdf").read_bytes())
        self.assert_sound(path)

    def test_every_other_setting_is_kept(self):
        for flags in (), ("--no-answers", "--per-page", 2, "--plain"), ("--dates", "2027-01-01"), ("--booklet",):
            with self.subTest(flags=flags):
                self.generate(*flags)
                self.again()
                self.assert_same()

    def test_chapters_keep_their_names_layouts_and_symbols(self):
        self.file("plan.csv", PLAN)
        self.go("book", "plan.csv", "--title", "Mixed", "--seed", 1, "-o", "book.pdf", "-o", "book.xlsx",
                "-o", "list.txt")
        self.assertEqual(lines("convert", self.folder / "book.xlsx"), lines("convert", self.folder / "list.txt"))
        self.again()
        self.assert_same()
        self.assertIn("<vt:lpwstr>2<", package_text(self.folder / "book.xlsx"))

        self.file("plan.csv", re.sub(r'(easy,\d),1,|"C,A,T,S"|colours', lambda m: f"{m[1]},," if m[1] else "", PLAN))
        self.go("book", "plan.csv", "--title", "Mixed", "--seed", 1, "--per-page", 2, "-o", "other.pdf",
                "-o", "other.xlsx")
        self.again("--per-page", 2, "--no-symbols")
        self.assert_same("other")
        self.assertIn("<vt:lpwstr>1<", package_text(self.folder / "other.xlsx"))

    def test_a_flag_changes_just_that(self):
        before = {"--title": "One", "--author": "Me", "--paper": "a5", "--symbols": "letters", "--start-number": 51}

        def flags(settings):
            return [word for pair in settings.items() if pair[1] for word in pair]
        self.generate(*flags(before), "--large-print", "--no-answers")
        for change in {"--title": "Two", "--start-number": 7}, {"--symbols": "shapes", "--author": "", "--paper": ""}:
            self.generate(*flags(before | change), "--large-print", "--no-answers", name="other")
            self.again(*(word for pair in change.items() for word in pair))
            self.assert_same("other")
        self.generate(*flags(before), name="other")
        self.again("--no-large-print", "--answers")
        self.assert_same("other")
        self.again("--no-title")
        self.assertNotIn("One", tool("pdftotext", self.folder / "again.pdf", "-").decode())
        self.assertIn("opposite", self.again("--booklet", "--no-booklet", status=2))

    def test_a_booklet_keeps_its_paper_and_one_binding(self):
        self.generate("--booklet")
        self.again("--no-booklet")
        self.assertIn("419.528 x 595.276", tool("pdfinfo", self.folder / "again.pdf").decode())
        self.generate("--title", "One", "--per-page", 1, "--printer", "kdp", levels="easy:20")
        self.assertIn("--printer was left out", self.again("--booklet"))
        self.assertNotIn("--printer", self.go("convert", "again.xlsx", "-o", "third.pdf"))

    def test_other_outputs_and_parts_take_no_settings(self):
        path = self.generate(*WORDS, "--start-number", 51, "--plain", "--large-print", "--per-page", 1)
        self.assertEqual(run("convert", path).stderr, "")
        for flags in ("-o", "list.csv"), ("-o", "again.pdf"), ("--layout", "play", "-o", "play.xlsx"):
            self.go("convert", path, *flags)
        self.go("convert", path, "-o", "grid.svg")
        self.assertTrue((self.folder / "grid-56-answer.svg").exists())
        self.assertIn("A part of a book", self.again("--puzzle", 3))
        self.assertEqual(self.numbers(), [53])
        self.assertIn("Several files make a new book", self.again(self.generate(name="other", levels="beginner:1")))
        self.assertEqual(self.numbers(), list(range(1, 8)))
        self.assertNotIn("Zoë", package_text(self.folder / "again.xlsx"))

    def test_a_corrected_puzzle_keeps_its_place_and_gets_its_answer(self):
        path = self.generate("--title", "One")
        [hard] = records("generate", "--level", "hard", "--seed", 1)
        expected = lines("convert", path)
        expected[1] = hard["puzzle"]
        with Edited(path) as book:
            book.write("Puzzle 2", hard["puzzle"])
            chapters = len(book.book.sheetnames)
        said = self.again()
        self.assertRegex(said, "puzzle 2 has changed.*\n.*puzzle 2 is now of another level")
        self.assertEqual(lines("convert", self.folder / "again.xlsx"), expected)
        self.assertEqual(len(lines("check", "--audit", self.folder / "again.xlsx")), 1)
        self.assertLessEqual(len(Edited(self.folder / "again.xlsx").book.sheetnames), chapters + 1)

    def test_a_deleted_chapter_is_told_and_its_answers_are_no_puzzles(self):
        with Edited(self.generate("--title", "One", "--start-number", 51)) as book:
            book.remove_sheet("Easy")
            book.label("Puzzle 56").value = "Puzzle 55"
        said = self.again()
        self.assertIn("puzzles 51–53 are no longer in the book", said)
        self.assertIn("puzzle 56 had no number of its own", said)
        self.assertEqual(self.numbers(), [54, 55, 56])
        self.again("--start-number", 1)
        self.assertEqual(self.numbers(), [1, 2, 3])

    def test_answers_alone_still_give_their_puzzles(self):
        with Edited(self.generate(levels="easy:3")) as book:
            book.remove_sheet(book.book.sheetnames[0])
        self.again()
        self.assert_same(endings=["pdf"])

    def test_a_title_sorts_only_a_book_whose_levels_are_mixed(self):
        self.generate(levels="medium:2,easy:2")
        self.again("--title", "New")
        self.assertEqual(lines("convert", self.folder / "again.xlsx"), lines("convert", self.folder / "book.xlsx"))
        puzzles = lines("convert", self.folder / "book.xlsx")
        self.go("convert", "-", "-o", "book.xlsx", stdin="\n".join(puzzles[::2] + puzzles[1::2]))
        self.assertIn("sorts the puzzles", self.again("--title", "New"))
        self.assertEqual([r["level"] for r in records("convert", self.folder / "again.xlsx")],
                         ["easy"] * 2 + ["medium"] * 2)

    def test_a_font_file_is_looked_for_beside_the_workbook(self):
        (self.folder / "fonts").mkdir()
        installed = subprocess.check_output(["fc-match", "-f", "%{file}", "DejaVu Sans"], text=True)
        font = shutil.copy(installed, self.folder / "fonts" / "Mine.ttf")
        self.generate("--font", font)
        self.assertIn("Mine.ttf, which is not beside the workbook", self.again(status=2))
        self.assertFalse((self.folder / "again.xlsx").exists())
        shutil.move(font, self.folder)
        self.again()
        self.assert_same()

    def test_stored_text_is_checked_and_names_no_file(self):
        path = self.generate("--title", "One", levels="easy:2")
        elsewhere = str(self.file("private.txt", "Not for the book."))

        def with_recipe(change, *flags, status=2):
            with Edited(path, self.folder / "edited.xlsx") as book:
                book.change_recipe(change)
            return self.again(*flags, source="edited.xlsx", status=status)

        def setting(name, value):
            return lambda recipe: recipe["settings"].update({name: {"value": value}})
        for name, value in (("style", "gothic"), ("per-page", "99"), ("paper", "1x1in"), ("title", "x" * 301),
                            ("introduction", elsewhere), ("logo", "private.txt"), ("font", "../a.ttf")):
            self.assertIn(f"--{name}", with_recipe(setting(name, value)))
        self.assertIn("damaged", with_recipe(lambda recipe: recipe.update(chapters=[{"count": 3, "per-page": 0}])))
        self.assertIn("--per-page", with_recipe(lambda recipe: recipe.update(chapters=[{"count": 2, "per-page": -1}])))
        self.assertFalse((self.folder / "again.pdf").exists())
        lines("convert", self.folder / "edited.xlsx")
        with_recipe(setting("style", "gothic"), "--style", "classic", status=0)
        for name in "cover", "output":
            self.assertIn("left out", with_recipe(setting(name, "unasked.pdf"), status=0))
        self.assertFalse((self.folder / "unasked.pdf").exists())

    def test_the_stored_sheet_is_never_taken_for_puzzles(self):
        line = lines("generate", "--seed", 2)[0]
        path = self.generate("--title", "One", "--back-text", f"Symbols: A B C D\n{line}", levels="easy:1")
        done = run("locate", path)
        self.assertEqual((len(done.stdout.splitlines()), done.stderr), (2, ""))

    def test_a_book_of_the_first_release_keeps_its_numbers_and_symbols(self):
        old = ROOT / "tests" / "format-1" / "shapes.xlsx"
        self.assertIn("only its numbers and symbols can be kept", self.again(source=old))
        self.assertIn("●", tool("pdftotext", self.folder / "again.pdf", "-").decode())
        self.assertEqual(lines("convert", self.folder / "again.xlsx"), lines("convert", old))

    def test_without_its_sheet_a_book_still_gives_its_numbers_and_colours(self):
        with Edited(self.generate("--symbols", "colours", "--start-number", 51, levels="easy:3")) as book:
            book.remove_sheet("Book settings")
        self.assertIn("stores no settings", self.again())
        self.assert_same(endings=["pdf"])

    def test_settings_are_listed(self):
        path = self.generate("--title", "One", "--author", "Me", "--year", 2019, "--large-print", "--start-number", 51,
                             "--introduction", self.file("intro.md", "Hello."), levels="easy:2")
        settings = {"title": "One", "author": "Me", "year": "2019", "introduction": "intro.md", "large-print": "yes"}
        listed = [f"{name}: {value}" for name, value in settings.items()]
        self.assertEqual(lines("convert", path, "--settings"), ["puzzles: 2, from number 51", "seed: 7", *listed])
        stored, plain = records("convert", path, self.file("list.txt", "No book."), "--settings")
        self.assertEqual((stored["settings"], stored["introduction"].strip(), plain["stored"]),
                         (settings, "Hello.", False))
        self.assertIn("--settings", self.again("--settings", status=2))

    def test_a_class_stores_none_in_what_is_handed_out(self):
        self.go("class", self.file("names.txt", "Ada\nBo\n"), "--size", 4, "--level", "beginner", "-o", "week")
        workbooks = [path for path in (self.folder / "week").rglob("*.xlsx") if path.name != "key.xlsx"]
        self.assertGreaterEqual(len(workbooks), 3)
        for path in workbooks:
            self.assertNotIn("sheetdoku.book", package_text(path))


if __name__ == "__main__":
    unittest.main()
