"""What a class has on paper: instructions, tiles to cut out, and the teacher's key."""
import re
from collections import Counter

import openpyxl

from support.classroom import ClassTest, key_rows
from support.printed import output_of, words_of
from support.program import run

NAMES = "Name\nAda\nBen\nCy\nDee\nEli\nFay\nGil"
CODE = re.compile(r"[A-Z0-9]{5}-\d+")
PICTURE = re.compile("[\u2600-\u27ff\U0001f300-\U0001f9ff]")


def pages_of(path):
    return [" ".join(page.split()) for page in output_of("pdftotext", "-raw", path, "-").decode().split("\f")[:-1]]


def word_in(page, text):
    return next(word for word in page if word.text == text)


class Instructions(ClassTest):
    def test_they_stand_above_the_grids_of_every_page_in_readable_type(self):
        self.hand_out("Ada\nBen", "--count", 3, "--per-page", 2, "--title", "Week 3")
        pages = words_of(self.week / "sheets.pdf")
        self.assertEqual(len(pages), 4)
        for page in pages:
            title, first, label = (word_in(page, text) for text in ("Week", "Write", "Puzzle"))
            self.assertTrue(title.bottom <= first.top and first.bottom <= label.top)
            self.assertGreater(first.bottom - first.top, 13)

    def test_the_teachers_own_replace_them_but_not_the_rules_of_another_kind(self):
        self.hand_out("Ada", "--instructions", "=Due Friday.")
        self.assertNotIn("Every row", pages_of(self.week / "sheets.pdf")[0])
        cell = openpyxl.load_workbook(self.week / "sheets.xlsx").worksheets[0]["A1"]
        self.assertEqual((cell.value, cell.data_type), ("=Due Friday.", "s"))
        self.hand_out("Ada", "--instructions", "Due Friday.", "--kind", "killer")
        self.assertRegex(pages_of(self.week / "sheets.pdf")[0], "Due Friday. Write .* dashed cage")

    def test_the_longest_are_printed_whole_and_longer_ones_are_refused(self):
        text = "Wonderful MUMMY " * 37 + "end."
        for flags in ("--paper", "a5"), ("--large-print",), ("--title", "Wide WORDS " * 27):
            self.hand_out("Ada", "--instructions", text, *flags)
            page = words_of(self.week / "sheets.pdf")[0]
            self.assertEqual(sum(word.text == "MUMMY" for word in page), 37)
            self.assertLessEqual(word_in(page, "end.").bottom, word_in(page, "Puzzle").top)
        self.assertIn("1 to 600", self.hand_out("Ada", "--instructions", text * 2, status=2).stderr)

    def test_large_print_for_one_pupil_leaves_the_others_as_they_were(self):
        roster = self.file("needs.csv", "Name,Large print\nAda,yes\nBen,\n")
        self.hand_out(roster, "--count", 6, "--per-page", 6, size=9)
        heights = {"Ada": [], "Ben": []}
        for page in words_of(self.week / "sheets.pdf"):
            name = next(word.text for word in page if word.text in heights)
            heights[name].append(min(word.bottom - word.top for word in page))
        self.assertGreater(min(heights["Ada"]), 16)
        self.assertEqual(len(heights["Ben"]), 1)


class Tiles(ClassTest):
    def assert_complete(self, page, size, grids=1):
        """With its tiles, a grid has every picture once for each row."""
        self.assertEqual(list(Counter(PICTURE.findall(page)).values()), [size * grids] * size)

    def test_a_sheet_has_exactly_the_missing_pictures(self):
        for symbols, size, flags in ("animals", 4, ()), ("fruit", 6, ("--kind", "jigsaw")), ("vehicles", 9, ()):
            self.hand_out("Ada\nBen", "--symbols", symbols, "--count", 2, *flags, size=size)
            pages = pages_of(self.week / "sheets.pdf")
            self.assertEqual(len(pages), 4)
            for page in pages:
                self.assertIn("Cut out the pictures", page)
                self.assert_complete(page, size)

    def test_they_are_sorted_and_so_give_no_place_away(self):
        self.hand_out("Ada", "--symbols", "animals")
        tiles = PICTURE.findall(CODE.split(pages_of(self.week / "sheets.pdf")[0])[1])
        self.assertGreater(len(tiles), 6)
        self.assertEqual(tiles, sorted(tiles, key=tiles.index))

    def test_a_book_has_them_unless_it_is_bound_or_they_are_not_wanted(self):
        path = self.folder / "book.pdf"
        book = "generate", "--size", 4, "--count", 2, "--symbols", "fruit", "--seed", 1, "-o", path, "--force"
        run(*book, "--per-page", 2)
        self.assert_complete(pages_of(path)[0], 4, grids=2)
        for flag in "--no-tiles", "--booklet":
            run(*book, flag)
            self.assertNotIn("Cut out", "".join(pages_of(path)))

    def test_those_too_small_to_cut_out_are_refused(self):
        done = self.hand_out("Ada", "--symbols", "animals", "--per-page", 4, size=9, status=2)
        self.assertRegex(done.stderr, "under 8 mm.*--no-tiles")


class Key(ClassTest):
    def assert_together(self, most_pages):
        pages = [CODE.findall(page) for page in pages_of(self.week / "key.pdf")]
        self.assertCountEqual(sum(pages, []), [row[0] for row in key_rows(self.week)])
        pages_by_pupil = Counter(pupil for page in pages for pupil in {code[:5] for code in page})
        self.assertEqual(max(pages_by_pupil.values()), most_pages)
        return pages

    def test_no_page_ends_within_a_pupils_answers(self):
        for count in 3, 5, 7:
            self.hand_out(NAMES, "--count", count, size=9)
            self.assert_together(1)

    def test_a_row_is_one_pupils(self):
        self.hand_out(NAMES, "--count", 3)
        for page in words_of(self.week / "key.pdf"):
            codes = [word for word in page if CODE.fullmatch(word.text)]
            self.assertEqual(len({(word.top, word.text[:5]) for word in codes}), len(codes) / 3)

    def test_answers_that_need_several_pages_share_none(self):
        self.hand_out("Ada\nBen", "--count", 22)
        self.assertEqual([len({code[:5] for code in page}) for page in self.assert_together(2)], [1] * 4)

    def test_pupils_with_one_size_share_pages_wherever_they_stand_in_the_roster(self):
        self.hand_out(self.file("sizes.csv", "Name,Size\nAda,4\nBen,6\nCy,4\nDee,6\n"), "--count", 2)
        self.assertEqual([len(page) for page in self.assert_together(1)], [4, 4])
