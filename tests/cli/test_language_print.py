"""Every sort of PDF in the made-up language and its right-to-left twin, and what real scripts need besides."""
import itertools
import json
import re
import shutil
import unittest

import openpyxl

from support import made_up, printed
from support.classroom import ALL_PAGES, ClassTest, board_cells
from support.program import run

FROM_RIGHT = "fa"
BOTH = made_up.CODE, FROM_RIGHT
A5_WIDTH = 419.528
GUTTER = 0.125 * printed.INCH  # by which the inner margin of a thin book is the wider
EDGE = 0.25 * printed.INCH
BOOK = "generate", "--seed", 1, "--size", 6, "--level", "easy", "--title", "2027"
UNSEEN = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def core(word):
    """The middle of its height: a font's lines may be closer than the room that it asks for."""
    third = (word.bottom - word.top) / 3
    return word._replace(top=word.top + third, bottom=word.bottom - third)


def overlap(a, b):
    return min(a.right, b.right) - max(a.left, b.left) > 0.5 and min(a.bottom, b.bottom) > max(a.top, b.top)


def seen_words(path):
    return [[word._replace(text=text) for word in page if (text := UNSEEN.sub("", word.text or ""))]
            for page in printed.words_of(path)]


def middle(word):
    return (word.left + word.right) / 2


def left_to_right(words):
    return [word.text for word in sorted(words, key=middle)]


class PrintTest(ClassTest):
    def words(self, code):
        return "--words", self.file(f"{code}.po", made_up.catalogue(code))

    def few_words(self, code, sentences):
        """Only these sentences, each given as (context, English) or as its English."""
        entries = [f'msgid ""\nmsgstr "Language: {code}\\nContent-Type: text/plain; charset=UTF-8\\n"']
        for key, text in sentences.items():
            *context, english = key if isinstance(key, tuple) else (key,)
            fields = [*(("msgctxt", each) for each in context), ("msgid", english), ("msgstr", text)]
            entries.append("\n".join(f"{name} {json.dumps(value, ensure_ascii=False)}" for name, value in fields))
        return "--words", self.file("few.po", "\n\n".join(entries) + "\n")

    def pdf(self, *words, name="out.pdf"):
        run(*words, "-o", self.folder / name, "--force")
        return self.folder / name

    def assert_well_set(self, path, allowed=()):
        pages = seen_words(path)
        text = " ".join(word.text for page in pages for word in page)
        self.assertIn(made_up.OPENS, text)
        self.assertEqual(made_up.english_in(text, allowed), [])
        self.assertNotIn("…", text)
        if b"/R2L" in path.read_bytes():  # where a quotation mark may be mirrored
            self.assertEqual((text.count(made_up.OPENS) + text.count(made_up.CLOSES)) % 2, 0, text)
        else:
            self.assertTrue(made_up.is_whole(text), text)
        _, _, width, height = printed.page_objects(printed.objects_of(path))[0]["/MediaBox"]
        for number, page in enumerate(pages, 1):
            self.assertEqual([word for word in page if min(word.left, word.top, width - word.right,
                                                           height - word.bottom) < EDGE], [], f"page {number}")
            lettered = [core(word) for word in page if any(map(str.isalpha, word.text))]
            others = [core(word) for word in page if not any(map(str.isalpha, word.text))]
            pairs = itertools.chain(itertools.combinations(lettered, 2), itertools.product(lettered, others))
            self.assertEqual([pair for pair in pairs if overlap(*pair)], [], f"page {number}")


class MadeUp(PrintTest):
    def test_books_and_their_covers(self):
        plan = self.file("plan.csv", "Kind,Size,Level,Count\nsudoku,6,easy,2\nkiller,4,easy,1\nfutoshiki,4,easy,1\n")
        cover = self.folder / "cover.pdf"
        books = [("classic", "--paper", "5x8in", "--dates", "2027-09-28", "--introduction", self.file("in.md", "1. 2")),
                 ("modern", "--paper", "a4", "--large-print"), ("children", "--paper", "a5", "--per-page", 4)]
        for code, (style, *flags) in itertools.product(BOTH, books):
            with self.subTest(code=code, style=style):
                self.assert_well_set(self.pdf("book", plan, "--seed", 1, "--title", "2027", "--author", "007", "--isbn",
                                              "978-0-306-40615-7", "--style", style, "--cover", cover, *flags,
                                              *self.words(code)))
                self.assert_well_set(cover)

    def test_lessons_and_hints(self):
        puzzle = self.file("puzzle.txt", run("generate", "--size", 4, "--seed", 1).stdout)
        for code, words in itertools.product(BOTH, [("lesson", "rules", "--size", 4, "--symbols", "animals"),
                                                    ("lesson", "naked-single", "--size", 6, "--paper", "a5"),
                                                    ("hint", puzzle, "--all")]):
            with self.subTest(code=code, words=words):
                seed = ("--seed", 1, "--count", 1) if words[0] == "lesson" else ()
                self.assert_well_set(self.pdf(*words, *seed, *self.words(code)))

    def test_class_sheets_and_feedback(self):
        for code in BOTH:
            with self.subTest(code):
                self.hand_out("Ada\n", "--count", 2, "--paper", "a5", *self.words(code))
                book = openpyxl.load_workbook(next((self.week / "pupils").iterdir()))
                for cell in [cell for cell in board_cells(book) if cell.value is None][:4]:
                    cell.value = 1
                book.save(self.returned / "Ada.xlsx")
                self.mark("--feedback", self.folder / code, *self.words(code), status=(0, 1))
                allowed = ["Ada", *made_up.english_in(self.marks()[0]["code"])]
                for path in self.week / "sheets.pdf", self.week / "key.pdf", self.folder / code / ALL_PAGES:
                    self.assert_well_set(path, allowed)

    def test_each_pupil_has_pages_in_their_own_language(self):
        words = *self.words(FROM_RIGHT), "--language", "en"
        self.hand_out(self.file("class.csv", f"Name,Language\nAda,en\nBen,{FROM_RIGHT}\nCy,en\n"), *words)
        shutil.copytree(self.week / "pupils", self.returned, dirs_exist_ok=True)
        self.mark("--feedback", self.folder / "pages", *words, status=(0, 1))
        for path in self.week / "sheets.pdf", self.folder / "pages" / ALL_PAGES:
            found = [(name.text, name.left > A5_WIDTH, any(made_up.OPENS in word.text for word in page))
                     for page in seen_words(path) for name in page if name.text in ("Ada", "Ben", "Cy")]
            self.assertEqual(found, [("Ada", False, False), ("Ben", True, True), ("Cy", False, False)], path.name)
        self.assertFalse([word for page in seen_words(self.week / "key.pdf") for word in page if "«" in word.text])


class FromTheRight(PrintTest):
    """With a catalogue that translates next to nothing, the two books differ in their direction alone."""

    def setUp(self):
        super().setUp()
        self.turned = self.few_words(FROM_RIGHT, {"All rights reserved.": "-"})

    def both(self, *words):
        return self.pdf(*words, name="plain.pdf"), self.pdf(*words, *self.turned, name="turned.pdf")

    def test_grids_change_sides_and_do_not_turn(self):
        for kind in "doppelblock", "futoshiki", "calcudoku":
            with self.subTest(kind):
                grids = []
                for path in self.both("generate", "--kind", kind, "--size", 5, "--seed", 1, "--per-page", 1, "--paper",
                                      "a5", "--no-answers"):
                    page = seen_words(path)[0]
                    label = next(word for word in page if word.text == "Puzzle")
                    foot = min(word.top for word in page if word.top > label.bottom and word.text.isalpha())
                    top = int(label.bottom) + 3
                    picture, = printed.pictures_of(path, "-y", top, "-H", int(foot) - 3 - top)
                    left, _, right, _ = picture.ink_margins()
                    grids.append((left, right, [row[left:picture.width - right] for row in picture.rows]))
                (left, right, plain), (turned_left, turned_right, turned) = grids
                self.assertAlmostEqual(left - turned_left, GUTTER, delta=1)
                self.assertAlmostEqual(turned_right - right, GUTTER, delta=1)
                mirrored = [row[::-1] for row in turned]
                self.assertLess(self.difference(plain, turned), self.difference(plain, mirrored) / 4)

    @staticmethod
    def difference(rows, others):
        return sum(abs(a - b) for row, other in zip(rows, others) for a, b in zip(row, other))

    def test_the_book_is_bound_on_the_right(self):
        plain, turned = self.both(*BOOK, "--count", 5, "--per-page", 1, "--style", "modern", "--paper", "a5")
        numbered = [(max(page, key=lambda word: word.top), max(other, key=lambda word: word.top))
                    for page, other in zip(seen_words(plain), seen_words(turned)) if page]
        numbers = [pair for pair in numbered if pair[0].text.isdigit() and pair[0].top > 540]
        self.assertGreater(len(numbers), 5)
        for number, other in numbers:
            self.assertAlmostEqual(middle(other), A5_WIDTH - middle(number), delta=0.1)
        catalogue, = (each for each in printed.objects_of(turned) if each.get("/Type") == "/Catalog")
        self.assertEqual((catalogue["/Lang"], catalogue["/ViewerPreferences"]), ("u:fa", {"/Direction": "/R2L"}))
        self.assertNotIn(b"/R2L", plain.read_bytes())

    def test_a_booklet_and_a_cover_have_their_front_on_the_left(self):
        cover = self.folder / "cover.pdf"
        booklet = self.pdf(*BOOK, "--count", 2, "--paper", "a5", "--booklet", "--author", "Ada", "--cover", cover,
                           *self.turned)
        for path in booklet, cover:
            author, = (word for word in seen_words(path)[0] if word.text == "Ada")
            self.assertLess(author.right, A5_WIDTH, path.name)

    def test_sums_keep_their_order_in_a_sentence_that_runs_from_the_right(self):
        words = self.few_words("ar", {"Right: 3 − 1 = 2.\nWrong: 3 − 2 = 1, not 2.": "صحيح: 8 − 1 = 7 نعم"})
        path = self.pdf("lesson", "rules", "--kind", "calcudoku", "--size", 4, "--seed", 1, "--count", 1, *words)
        page = next(page for page in seen_words(path) if any(word.text == "8" for word in page))
        eight = next(word for word in page if word.text == "8")
        line = [word for word in page if abs(word.bottom - eight.bottom) < 3 and abs(word.left - eight.left) < 80]
        self.assertIn("8 − 1 = 7", " ".join(left_to_right(line)))

    def test_a_range_runs_from_the_right_as_it_was_typed(self):
        page = seen_words(self.pdf(*BOOK[:-1], "أعمار 8-12 سنة", "--language", "ar"))[0]
        self.assertIn("12-8", "".join(left_to_right(word for word in page if not any(map(str.isalpha, word.text)))))

    def test_a_title_runs_its_own_way_in_a_book_of_the_other_direction(self):
        for title, words in ("שלום 77", ()), ("77 days", self.turned):
            page = seen_words(self.pdf(*BOOK[:-1], title, "--count", 1, *words))[0]
            number = next(word for word in page if word.text == "77")
            line = left_to_right(word for word in page if overlap(word._replace(left=0, right=1000), core(number)))
            self.assertEqual(line[0], "77", title)
            self.assertGreater(len(line), 1)

    def test_brackets_face_their_text_in_the_childrens_typeface(self):
        path = self.pdf(*BOOK, "--count", 1, "--style", "children", "--subtitle", "(ווו)")
        word = max((word for word in seen_words(path)[0] if "ו" in word.text), key=lambda word: -word.left)
        picture, = printed.pictures_of(path, "-l", 1, "-r", 288, "-y", int(word.top * 4), "-H",
                                       int((word.bottom - word.top) * 4), "-x", int(word.left * 4) - 40, "-W", 200)
        starts = [len(row) - len(row.lstrip(b"\xff")) for row in picture.rows if row.strip(b"\xff")]
        self.assertLess(starts[len(starts) // 2], starts[0], "the left bracket bulges to the left")


class Scripts(PrintTest):
    def fonts(self, code, text):
        words = self.few_words(code, {"How to play": text})
        return printed.output_of("pdffonts", self.pdf(*BOOK, "--count", 1, "--subtitle", text, *words)).decode()

    def test_japanese_and_chinese_each_have_their_own_forms_of_a_character(self):
        for code, own, other in ("ja", "IPAexGothic", "WenQuanYi"), ("zh", "WenQuanYi", "IPAexGothic"):
            fonts = self.fonts(code, "直角")
            self.assertIn(own, fonts)
            self.assertNotIn(other, fonts)

    def test_a_title_is_not_broken_within_katakana(self):
        title = "毎日たのしむナンプレ・チャレンジ「第１巻」"
        page = seen_words(self.pdf(*BOOK[:-1], title, "--paper", "6x9in", "--language", "ja"))[0]
        self.assertIn("チャレンジ", " ".join(word.text for word in page))
        self.assertRegex(" ".join(word.text for word in page), "^毎日たのしむ ?ナンプレ")

    def test_a_script_without_italics_stays_upright(self):
        for subtitle, is_slanted in ("Rain", True), ("مطر Rain", False):
            path = self.pdf(*BOOK[:-1], "雨", "--count", 1, "--subtitle", subtitle)
            self.assertEqual(b"Italic" in printed.output_of("pdffonts", "-l", 1, path), is_slanted, subtitle)

    def test_a_language_orders_its_dates_and_inflects_its_levels(self):
        words = self.few_words("fr", {
            ("date", "%s %s %d"): "%3$d, %2$s (%1$s)", ("date", "1 %s"): "1er %s", ("in a date", "May"): "mai",
            ("in a date", "Saturday"): "samedi", ("level of several puzzles", "easy"): "faciles"})
        path = self.pdf(*BOOK, "--count", 2, "--dates", "2027-05-01", *words)
        text = printed.output_of("pdftotext", path, "-").decode()
        self.assertIn("2027, 1er mai (samedi)", text)
        self.assertIn("faciles", text)


if __name__ == "__main__":
    unittest.main()
