"""`book`: plans as people write them, the books that come of them, and their mistakes by cell."""
import datetime
import re
import subprocess
import unittest
import zipfile

import openpyxl
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from support.program import SAMPLES, ProgramTest, lines, records, run

PLAN = "Chapter,Kind,Size,Level,Count\nWarming up,sudoku,6,easy,4\nCages,killer,6,medium,3\nAgain,sudoku,6,easy,4\n"
OWN = (SAMPLES / "puzzles.txt").read_text().split()


def pdf_pages(path):
    text = subprocess.run(["pdftotext", "-layout", path, "-"], capture_output=True, text=True, check=True).stdout
    return text.split("\f")[:-1]


class PlanTest(ProgramTest):
    def plan(self, text):
        return self.file("plan.csv", text)

    def workbook(self, chapters, settings=(), change=lambda book: None):
        book = openpyxl.Workbook()
        book.active.title = "Chapters"
        for sheet, rows in ((book.active, chapters), (book.create_sheet("Sheet2"), settings)):
            for row in rows:
                sheet.append(row)
        change(book)
        book.save(self.folder / "plan.xlsx")
        return self.folder / "plan.xlsx"

    def chapters(self, plan):
        return [{key: value for key, value in chapter.items() if value is not None and key != "row"}
                for chapter in records("book", plan)[0]["chapters"]]

    def puzzles(self, plan, *flags):
        return records("book", plan, "--seed", 1, "-o", self.folder / "out.txt", "--force", *flags)

    def refusal(self, plan, *flags, status=2):
        before = set(self.folder.iterdir())
        done = run("book", plan, "-o", self.folder / "refused.pdf", *flags, status=status)
        self.assertEqual(set(self.folder.iterdir()), before)
        return done.stderr

    def blamed(self, plan, *flags):
        return re.findall(r"^sheetdoku: \S*plan\.\w+: (.*?): ", self.refusal(plan, *flags), flags=re.M)


class Reading(PlanTest):
    def test_a_plan_as_typed_is_the_clean_one_and_what_is_left_out_is_said(self):
        clean = self.chapters(self.plan(PLAN))
        typed = self.plan("\ufeffSpring book;;;\r\n\r\nHOW MANY; difficulty ;Grid size;Type;Name;Pages;Notes\r\n"
                          "4.0;Easy;6x6;Classic;Warming up\u00a0;2;first\r\n;;;;\r\n"
                          "3;MEDIUM;6 × 6;Killer Sudoku;Cages\r\n0;easy;6;;Later\r\n4;easy;6;Sudoku;Again\r\n11\r\n")
        self.assertEqual(self.chapters(typed), clean)
        self.assertEqual(re.findall(r"plan\.csv: (.*?): .*left out", run("book", typed).stderr),
                         ["row 1", "F3", "row 7", "row 9"])

    def test_numbers_and_choices_count_as_any_keyboard_gives_them(self):
        self.assertEqual(self.chapters(self.plan("Chapter,Kind,Size,Count\n第１章,ｋｉｌｌｅｒ,６×６,٣\n")),
                         self.chapters(self.plan("Chapter,Kind,Size,Count\n第１章,killer,6,3\n")))
        self.assertIn("第１章", run("book", self.folder / "plan.csv").stdout)

    def test_piped_text_with_one_column_is_a_plan(self):
        self.assertEqual(lines("book", "-", stdin="count\n5\n"), ["Row 2: 5 medium 9x9 Sudoku"])

    def test_merged_cells_count_in_each_row_and_a_total_is_no_chapter(self):
        plan = self.workbook([["Level", "Count"], ["hard", 2], [None, 3], ["Total", "=SUM(B2:B3)"]],
                             change=lambda book: book.active.merge_cells("A2:A3"))
        self.assertEqual(self.chapters(plan), [{"level": "hard", "count": 2}, {"level": "hard", "count": 3}])

    def test_settings_as_a_spreadsheet_stores_them(self):
        settings = [["Title", 2027], ["--large-print", True], ["ANSWERS", "No"], ["Trim size", '6 x 9"'], ["Logo"],
                    ["ISBN", 306406152], ["Dates", datetime.date(2027, 3, 1)], ["start_number", 51.0]]
        expected = {"title": "2027", "large-print": "yes", "no-answers": "yes", "paper": "6x9in", "isbn": "0306406152",
                    "dates": "2027-03-01", "start-number": "51"}
        for change in (lambda book: None, lambda book: setattr(book, "epoch", CALENDAR_MAC_1904)):
            listing, = records("book", self.workbook([["Count"], [1]], settings, change))
            self.assertEqual(listing["settings"], expected)

    def test_an_ods_date_and_truth_value_are_read_whatever_they_show(self):
        def table(name, *rows):
            cells = ["".join(f"<table:table-cell {value}><text:p>{shown}</text:p></table:table-cell>"
                             for shown, value in row) for row in rows]
            return (f'<table:table table:name="{name}">'
                    + "".join(f"<table:table-row>{row}</table:table-row>" for row in cells) + "</table:table>")
        date = 'office:value-type="date" office:date-value="2027-03-01T00:00:00"'
        truth = 'office:value-type="boolean" office:boolean-value="true"'
        spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
                          for name in ("office", "table", "text"))
        with zipfile.ZipFile(self.folder / "plan.ods", "w") as package:
            package.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            package.writestr("content.xml", f"<office:document-content {spaces}><office:body><office:spreadsheet>"
                             + table("A", [("Count", "")], [("2", "")])
                             + table("B", [("Dates", ""), ("01/03/27", date)], [("Booklet", ""), ("WAHR", truth)])
                             + "</office:spreadsheet></office:body></office:document-content>")
        self.assertEqual(records("book", self.folder / "plan.ods")[0]["settings"],
                         {"dates": "2027-03-01", "booklet": "yes"})

    def test_a_title_cut_by_a_comma_is_said(self):
        self.assertIn("C4: it is left out", run("book", self.plan("Count\n1\nSetting,Value\nTitle,Fun, 2\n")).stderr)


class Mistakes(PlanTest):
    def test_a_zip_of_fonts_is_found_beside_the_plan(self):
        with zipfile.ZipFile(self.folder / "fonts.zip", "w") as archive:
            archive.writestr("font.ttf", "A font.")
        plan = self.plan(PLAN + "\nSetting,Value\nFont,fonts.zip\n")
        self.assertIn("it is a zip archive", run("book", plan, "-o", self.folder / "book.pdf", status=2).stderr)

    def test_all_are_named_at_once_by_their_cells(self):
        plan = self.workbook([["Kind", "Size", "Level", "Count", "Per page", "Symbols", "Operations"],
                              ["kiler", 9, "esay", 1], ["killer", 7, None, 1], [None, 4, "expert", 1],
                              [None, 9, None, 2.5, 13, "A,B"], ["sudoku", 9], [None, 9, None, 1, None, None, "+"],
                              [None, 9, None, "many"]],
                             [["Tilte", "A"], ["Style", "baroque"], ["Cover", "c.pdf"], ["Force", "yes"],
                              ["Seed", 2 ** 60], ["Paper", "a4"], ["Paper", "a5"], ["Author", "Sample Press"]])
        cells = [f"Chapters!{cell}" for cell in "A2 C2 B3 C4 D5 E5 F5 D6 G7 D8".split()]
        cells += [f"Sheet2!{cell}" for cell in "A1 B2 A3 A4 B5 B7 B8".split()]
        self.assertCountEqual(self.blamed(plan), cells)
        self.assertCountEqual([mistake["cell"] for mistake in records("book", plan, status=2)[0]["mistakes"]], cells)

    def test_those_found_later_have_their_cells_too(self):
        settings = "Count\n1\nSetting,Value\nTitle,A\n"
        for text, flags, cells in (
                ("Size,Count,Per page\n9,1,1\n16,90,12\n", ["--paper", "a5"], ["C3"]),
                ("Kind,Count\nsudoku,1\nsamurai,2\n", ["--paper", "4x6in"], ["row 3"]),
                ("Kind,Size,Count,Symbols\nkiller,9,1,letters\n,6,1,\"A,B,C,D\"\n", [], ["D2", "D3"]),
                ("Kind,Count,Symbols\nkiller,1,digits\nkiller,1\n", ["--symbols", "letters"], ["C3"]),
                ("Size,Count,Symbols\n4,1\n6,200,colours\n", ["--printer", "kdp"], ["C3"]),
                ("Count,Symbols\n1,letters\n", ["--layout", "play", "-o", self.folder / "play.xlsx"], ["B2"]),
                ("Chapter,Kind,Count\nOne,,1\nTitle,A\n", [], ["A3"]),
                ("File\nnone.txt\n", [], ["A2"]),
                (settings + "Paper,big\n", [], ["B5"]),
                (settings + "Introduction,none.md\n", [], ["B5"]),
                (settings + "Avoid,none.xlsx\n", [], ["B5"])):
            with self.subTest(text):
                self.assertEqual(self.blamed(self.plan(text), *flags), cells)

    def test_what_is_no_plan_or_too_large_is_refused(self):
        for text, cause in ((OWN[0], "it is no plan"), ("Chapter,Level,Cuont\nA,easy,1\n", "row 1: no column"),
                            ("Count\n", "no chapter"), ("Count\n" + "1\n" * 501, "at most 500 chapters"),
                            ("Count\n60000\n60000\n", "A3: a book holds at most 100,000")):
            self.assertIn(cause, self.refusal(self.plan(text)))

    def test_the_plan_is_never_replaced_by_its_book(self):
        plan = self.plan(PLAN)
        self.assertIn("the plan itself", self.refusal(plan, "-o", plan, "--force"))
        self.assertEqual(plan.read_text(), PLAN)


class Puzzles(PlanTest):
    def test_chapters_keep_their_order_rise_in_effort_and_repeat_nothing(self):
        made = self.puzzles(self.plan(PLAN), "--jobs", 1)
        self.assertEqual([(each["kind"], each["size"], each["level"]) for each in made],
                         [("sudoku", 6, "easy")] * 4 + [("killer", 6, "medium")] * 3 + [("sudoku", 6, "easy")] * 4)
        for chapter in made[:4], made[4:7], made[7:]:
            self.assertEqual(chapter, sorted(chapter, key=lambda each: each["effort"]))
        self.assertEqual(len({each["id"] for each in made}), 11)
        self.assertEqual(len({each["solution"] for each in made}), 11)
        self.assertEqual(self.puzzles(self.plan(PLAN), "--jobs", 3), made)

    def test_editing_a_row_leaves_the_other_chapters_alone(self):
        before = self.puzzles(self.plan(PLAN))
        after = self.puzzles(self.plan(PLAN.replace("killer,6,medium,3", "jigsaw,5,easy,1")))
        self.assertEqual((after[:4], after[5:]), (before[:4], before[7:]))

    def test_new_puzzles_repeat_no_file_even_a_later_chapters(self):
        first = [each["puzzle"] for each in self.puzzles(self.plan("Level,Count\neasy,3\n"))]
        own = self.file("own.txt", "\n".join(first))
        both = [each["puzzle"] for each in self.puzzles(self.plan("Level,Count,File\neasy,3\n,,own.txt\n"))]
        self.assertEqual((both[3:], len(set(both))), (first, 6))
        avoiding = self.puzzles(self.plan("Level,Count\neasy,3\n"), "--avoid", own)
        self.assertFalse({each["puzzle"] for each in avoiding} & set(first))

    def test_rows_draw_on_one_file_in_its_order(self):
        (self.folder / "lists").mkdir()
        graded = records("grade", self.file("lists/own.txt", "\n".join(OWN)))
        level = graded[-1]["level"]
        picked = next(each["puzzle"] for each in graded if each["level"] == level)
        made = self.puzzles(self.plan(f"File,Level,Count\nlists/own.txt,{level},1\nlists\\own.txt\n"))
        self.assertEqual([each["puzzle"] for each in made],
                         [picked] + [each["puzzle"] for each in graded if each["puzzle"] != picked])
        self.assertEqual(self.blamed(self.plan("File,Count,Size\nlists/own.txt,99\nlists/own.txt,,6\n")), ["B2", "A3"])

    def test_kind_picks_from_a_mixed_file_and_says_how_to_read_a_bare_one(self):
        killer, diagonal = (lines("generate", "--kind", kind, "--size", 6, "--seed", 1)[0]
                            for kind in ("killer", "diagonal"))
        self.file("mixed.txt", f"{OWN[0]}\n{killer}\n")
        self.file("bare.txt", diagonal.split(":")[-1])
        made = self.puzzles(self.plan("File,Kind\nmixed.txt,killer\nbare.txt,diagonal\n"))
        self.assertEqual([each["puzzle"] for each in made], [killer, diagonal])

    def test_a_faulty_puzzle_stops_the_book_only_if_it_would_be_in_it(self):
        self.file("own.txt", "\n".join([OWN[0], "12" + "." * 79, OWN[1]]))
        self.assertRegex(self.refusal(self.plan("File\nown.txt\n"), status=1), r"A2: .*own\.txt: .*line 2")
        run("book", self.folder / "plan.csv", "--skip-faulty", "-o", self.folder / "a.xlsx", status=1)
        self.assertEqual(lines("convert", self.folder / "a.xlsx"), lines("convert", "-", stdin="\n".join(OWN[:2])))
        self.assertEqual(len(self.puzzles(self.plan("File,Count\nown.txt,1\n"))), 1)


class Books(PlanTest):
    def test_pages_have_the_chapters_and_a_flag_overrides_its_row(self):
        plan = self.plan("Chapter,Size,Count,Per page,Symbols\nFirst steps,4,4,1,\"C,A,T,S\"\nOnward,6,4,2\n"
                         "Setting,Value\nTitle,From the plan\nAuthor,Sample Press\nBack text,Unused\n")
        run("book", plan, "--title", "From the flag", "-o", self.folder / "a.pdf")
        pages = [" ".join(page.split()).lower() for page in pdf_pages(self.folder / "a.pdf")]
        self.assertIn("from the flag", pages[0])
        self.assertIn("sample press", pages[0])
        parts = records("book", plan, "-o", self.folder / "a.pdf", "--preview", 1)[0]["parts"]
        chapters = [part for part in parts if part["role"] == "puzzles"]
        self.assertEqual([(part["heading"], part["per_page"]) for part in chapters],
                         [("First steps", 1), ("Onward", 2)])
        self.assertEqual(["c a t s" in pages[part["first_page"] - 1] for part in chapters], [True, False])

    def test_a_preview_shows_the_books_own_puzzles_or_says_that_it_does_not(self):
        def pictures(plan, *flags):
            record, = records("book", plan, "--seed", 1, "-o", self.folder / "a.pdf", "--force", "--preview", "last",
                              *flags)
            return record["grids"], re.sub(r"surface\d+", "", (self.folder / record["pictures"][0]["file"]).read_text())
        made = [each["puzzle"] for each in self.puzzles(self.plan(PLAN))]
        new = pictures(self.plan(PLAN), "--no-answers")
        self.file("own.txt", "\n".join(made))
        self.assertEqual(pictures(self.plan("Chapter,File,Count\nWarming up,own.txt,4\nCages,own.txt,3\n"
                                            "Again,own.txt,4\n"), "--no-answers"), new)
        self.assertEqual(new[0], "exact")
        large = self.plan("Kind,Level,Count\nsamurai,hard,2000\nsudoku,easy,2000\n")
        self.assertEqual([pictures(large, "--preview-limit", limit)[0] for limit in (0, 2)], ["empty", "examples"])

    def test_the_template_makes_a_book_as_it_stands(self):
        for name in "plan.xlsx", "plan.csv":
            run("template", "book", "-o", self.folder / name)
            self.assertNotIn("left out", run("book", self.folder / name, "-o", self.folder / f"{name}.pdf").stderr)
        self.assertEqual(self.chapters(self.folder / "plan.xlsx"), self.chapters(self.folder / "plan.csv"))
        self.assert_sound(self.folder / "plan.xlsx")

    def test_every_choice_in_the_templates_dropdowns_is_understood(self):
        run("template", "book", "-o", self.folder / "blank.xlsx")
        sheet = openpyxl.load_workbook(self.folder / "blank.xlsx")["Settings"]
        menus = sheet.data_validations.dataValidation
        self.assertGreater(len(menus), 5)
        for menu in menus:
            name = sheet.cell(next(iter(menu.sqref)).min_row, 1).value
            for choice in menu.formula1.strip('"').split(","):
                run("book", self.plan(f"Size,Count\n4,1\nSetting,Value\n{name},{choice}\n"), "-o",
                    self.folder / "a.txt", "--force")

    def test_each_sample_gives_an_interior_a_cover_and_a_sound_workbook(self):
        for name in "large-print", "children", "variety":
            with self.subTest(name):
                plan, inside, cover = SAMPLES / f"{name}.csv", self.folder / f"{name}.pdf", self.folder / "cover.pdf"
                run("book", plan, "-o", inside, "-o", self.folder / f"{name}.xlsx", "--cover", cover, "--force")
                listing, = records("book", plan)
                text = " ".join(" ".join(pdf_pages(inside)).split()).lower()
                for chapter in listing["chapters"]:
                    self.assertIn(chapter["name"].lower(), text)
                self.assertEqual(len(pdf_pages(cover)), 1)
                self.assertEqual(len(lines("convert", self.folder / f"{name}.xlsx")), listing["count"])


if __name__ == "__main__":
    unittest.main()
