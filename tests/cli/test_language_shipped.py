"""The catalogues that ship, at work: what is written in each language prints whole, and reads back in any other."""
import csv

import openpyxl

from support import printed
from support.classroom import ClassTest, fill_in, key_rows
from support.program import lines, records, run, shipped_languages

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
BOOK = "generate", "--seed", 3, "--count", 2, "--size", 6, "--level", "easy"


class Shipped(ClassTest):
    def written(self, name, *words):
        run(*words, "-o", self.folder / name, "--force")
        return self.folder / name

    def test_workbooks_read_as_the_english_ones(self):
        languages = shipped_languages()
        for order in (*BOOK, "--title", "T", "--symbols", "animals"), (*BOOK, "--kind", "killer", "--layout", "play"):
            wanted = lines("solve", self.written("english.xlsx", *order))
            for language, readers in zip(languages, languages[1:] + languages):
                with self.subTest(language, order=order):
                    path = self.written("other.xlsx", *order, "--language", language)
                    self.assertEqual(lines("solve", path, "--language", readers), wanted)

    def test_a_book_saved_as_csv_keeps_its_answers_and_levels(self):
        def audit(language):
            path = self.folder / "book.csv"
            book = openpyxl.load_workbook(self.written("book.xlsx", *BOOK, "--language", language))
            with open(path, "w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(row for sheet in book if sheet.sheet_state == "visible"
                                           for row in sheet.iter_rows(max_col=7, values_only=True))
            return records("check", "--audit", path)

        english = audit("en")
        for language in shipped_languages():
            self.assertEqual(audit(language), english, language)

    def test_a_roster_may_name_levels_as_books_do(self):
        for language in shipped_languages():
            titles = records("kinds", "--language", language)[1]["level_titles"]
            roster = "Name,Level\n" + "".join(f"Ada {index},{title}\n" for index, title in enumerate(titles[:5]))
            pupils = records("roster", self.file("a.csv", roster))[1:]
            self.assertEqual([pupil["level"] for pupil in pupils], LEVELS, titles)

    def test_a_class_of_every_language_is_marked(self):
        languages = shipped_languages()
        roster = "Name,Language\n" + "".join(f"Ada {language},{language}\n" for language in languages)
        self.hand_out(self.file("roster.csv", roster), "--level", "beginner", "--language", "ar")
        for index, row in enumerate(key_rows(self.week)):
            book = openpyxl.load_workbook(self.week / "pupils" / f"{row[1]}.xlsx")
            fill_in(book, 0, row, index % 2)
            book.save(self.returned / f"{index}.xlsx")
        for language in languages:
            marks = records("mark", self.returned, "--key", self.week, "--language", language, "--force",
                            "-o", self.folder / "marks.xlsx", status=1)
            self.assertEqual([(mark["pupil"], mark["status"]) for mark in marks],
                             [(f"Ada {own}", ("solved", "wrong")[index % 2]) for index, own in enumerate(languages)])

    def test_no_printed_line_is_cut_short(self):
        for language in shipped_languages():
            for order in ((*BOOK, "--title", "T", "--paper", "5x8in", "--dates", "2027-09-28", "--style", "children"),
                          ("lesson", "rules", "--kind", "calcudoku", "--size", 4, "--seed", 1, "--paper", "a5")):
                pages = printed.words_of(self.written("out.pdf", *order, "--language", language))
                self.assertEqual([word.text for page in pages for word in page if "…" in (word.text or "")], [],
                                 (language, order))
