"""Workbooks in other languages: no English is left, each reads back, and no words can break one."""
import re

import openpyxl

from support.made_up import CODE, KEPT, catalogue, english_in, made_up
from support.program import ProgramTest, lines, run

BOOK = "generate", "--seed", 3, "--count", 3, "--size", 4
PLAY = *BOOK, "--layout", "play"
WORKBOOKS = {"book": (*BOOK, "--symbols", "colours", "--title", "1"), "signs": (*BOOK, "--kind", "futoshiki"),
             "play": (*PLAY, "--symbols", "animals"), "cages": (*PLAY, "--kind", "calcudoku")}
MINI = "template", "mini", "--size", 4
TEXT_IN_FORMULA = re.compile(r"""'(?:[^']|'')*'!|"((?:[^"]|"")*)\"""")
# Markers, the spellings of values, the letters of looks, a closed square's tag, and the ways to meet a sum.
FOR_FORMULAS = re.compile(r"^sheetdoku\.|\|.*  |^[A-Z]+$|^no:$|^\S*(--|\d)\S*$")
LEFT_TO_RIGHT, RIGHT_TO_LEFT = 1, 2


def hostile(english):
    """Begins like a formula and with another number, and has every sign that means something to a workbook."""
    return f"=9 l'\"à\", &G: (#!*?~) {made_up(english)} {'長' * 260}"


def quotation_marks(english):
    return english + '"' * (900 - len(english))


def all_alike(english):
    return " ".join(["Data", *KEPT.findall(english)])


def cells_of(sheet):
    return [cell for row in sheet.iter_rows() for cell in row if cell.value is not None]


def texts_in_formula(formula):
    return [text for text in TEXT_IN_FORMULA.findall(formula) if text]


def shown_texts(path):
    """All that a workbook shows, or that its formulas may come to show."""
    for sheet in openpyxl.load_workbook(path):
        yield sheet.title
        yield from (part.text for line in (sheet.oddHeader, sheet.oddFooter)
                    for part in (line.left, line.center, line.right) if part.text)
        for validation in sheet.data_validations.dataValidation:
            yield from (validation.error or "", *texts_in_formula(validation.formula1))
        for cell in cells_of(sheet) if sheet.sheet_state == "visible" else ():
            texts = texts_in_formula(cell.value) if cell.data_type == "f" else [str(cell.value)]
            yield from (text for text in texts if not FOR_FORMULAS.search(text))


def report_of(path):
    book = openpyxl.load_workbook(path)
    return book.sheetnames, [[cell.value or None for cell in row] for row in book.worksheets[-1].iter_rows(min_row=5)]


class LanguageTest(ProgramTest):
    def words(self, code=CODE, translate=made_up):
        return "--words", self.file(f"{code}-{translate.__name__}.po", catalogue(code, translate))

    def written(self, name, *words, status=0):
        path = self.folder / f"{name}.xlsx"
        run(*words, "-o", path, "--force", status=status)
        return path


class NoEnglishTest(LanguageTest):
    def test_in_any_workbook(self):
        orders = {**WORKBOOKS, "mini": MINI, "endless": ("template", "endless"),
                  "sums": ("generate", "--kind", "doppelblock", "--seed", 3, "--layout", "play")}
        paths = [self.written(name, *order, *self.words()) for name, order in orders.items()]
        puzzles = self.file("1.txt", "12..3...2..1..33\n")
        paths += [self.written(job, job, puzzles, *self.words(), status=(0, 1)) for job in ("check", "hint")]
        for path in paths:
            self.assertEqual(english_in(" ".join(shown_texts(path)), ["sheetdoku"]), [], path.name)

    def test_in_the_self_test_but_its_formulas(self):
        sheet = openpyxl.load_workbook(self.written("test", "template", "self-test", *self.words())).worksheets[0]
        self.assertEqual(english_in(" ".join(str(cell.value) for cell in sheet["B"] if cell.value)), [])


class ReadBackTest(LanguageTest):
    def test_every_workbook_reads_as_the_english_one_whatever_its_words(self):
        languages = self.words("fa"), self.words(CODE, hostile), self.words(CODE, all_alike)
        for name, order in WORKBOOKS.items():
            english = self.written(name, *order)
            wanted = [lines(job, english) for job in ("convert", "solve")]
            paths = [self.written(f"{name}{index}", *order, *words) for index, words in enumerate(languages)]
            self.assert_sound(*paths)
            for path in paths:
                with self.subTest(path.name):
                    self.assertEqual([lines(job, path) for job in ("convert", "solve")], wanted)
                    self.assertEqual(lines("convert", path, *languages[0]), wanted[0])

    def test_a_book_is_made_again_in_its_own_words(self):
        book = self.written("book", *WORKBOOKS["book"], *self.words("fa"))
        self.assertEqual(self.written("again", "convert", book).read_bytes(), book.read_bytes())

    def test_a_label_begins_with_its_puzzles_number(self):
        sheet = openpyxl.load_workbook(self.written("book", *BOOK, *self.words(CODE, hostile))).worksheets[0]
        self.assertRegex(sheet["B1"].value, "^1 · =9 ")

    def test_a_report_is_renewed_in_any_other_language(self):
        puzzle = self.written("puzzle", *BOOK)
        book = openpyxl.load_workbook(puzzle)
        sheet = book.worksheets[0]
        for cell in sheet["B"][1:5]:
            cell.value = cell.value or 1
        book.save(puzzle)
        english = self.written("english", "check", puzzle, status=1)
        first = self.written("first", "check", puzzle, *self.words("fa"), status=1)
        self.assertTrue(openpyxl.load_workbook(first).worksheets[-1].sheet_view.rightToLeft)
        second = self.written("second", "check", first, status=1)
        third = self.written("third", "check", second, *self.words("fa"), status=1)
        self.assertEqual(report_of(second), (report_of(first)[0], report_of(english)[1]))
        self.assertEqual(report_of(third), report_of(first))
        from_english = self.written("fourth", "check", english, *self.words("fa"), status=1)
        self.assertEqual(report_of(from_english), (report_of(english)[0], report_of(first)[1]))
        self.assert_sound(first, third, foreign=True)


class HostileWordsTest(LanguageTest):
    def test_a_template_keeps_within_excels_limits(self):
        path = self.written("mini", *MINI, *self.words(CODE, hostile))
        self.assert_sound(path, self.written("test", "template", "self-test", *self.words(CODE, hostile)))
        book = openpyxl.load_workbook(path)
        formulas = [cell.value for cell in cells_of(book.worksheets[0]) if cell.data_type == "f"]
        self.assertEqual(max(len(text) for formula in formulas for text in texts_in_formula(formula)), 255)
        refusals = {validation.error for validation in book.worksheets[0].data_validations.dataValidation} - {None}
        self.assertEqual([(len(text) <= 255, text[-1]) for text in refusals], [(True, "…")] * 2)
        self.assertEqual(lines("convert", path), lines("convert", self.written("english", *MINI)))
        links = [cell.hyperlink.location for cell in cells_of(book.worksheets[0]) if cell.hyperlink]
        self.assertEqual(links, ["'{}'!B5".format(book.sheetnames[2].replace("'", "''"))])

    def test_equal_choices_and_names_are_told_apart(self):
        book = openpyxl.load_workbook(self.written("mini", *MINI, *self.words(CODE, all_alike)))
        self.assertEqual(book.sheetnames[:3], ["Data", "Data 2", "Data 3"])
        self.assertIn('"(a) Data,(b) Data,(c) Data"',
                      [validation.formula1 for validation in book["Data"].data_validations.dataValidation])
        test = self.written("test", "template", "self-test", *self.words(CODE, all_alike))
        self.assertEqual(openpyxl.load_workbook(test).sheetnames, ["Self-test", "Data"])

    def test_words_that_no_formula_can_hold_are_refused(self):
        path = self.folder / "play.xlsx"
        refusal = run(*PLAY, *self.words(CODE, quotation_marks), "--messages", "en", "-o", path, status=2)
        self.assertIn("8,192 characters", refusal.stderr)
        self.assertFalse(path.exists())

    def test_an_ampersand_in_a_header_begins_no_code(self):
        for title in "R&G &[Picture]", "&" * 200:
            path = self.folder / "book.xlsx"
            self.assertNotIn("WARNING", run(*BOOK, "--title", title, "-o", path, "--force").stderr)
            self.assertIn("&&", openpyxl.load_workbook(path).worksheets[1].oddHeader.center.text)


class RightToLeftTest(LanguageTest):
    def test_texts_and_tables_turn_but_grids_do_not(self):
        book = openpyxl.load_workbook(self.written("play", *PLAY, "--kind", "futoshiki", *self.words("fa")))
        self.assertEqual([bool(sheet.sheet_view.rightToLeft) for sheet in book], [True, False, False, False])
        sheet = book.worksheets[1]
        for cell in sheet["B1"], sheet["B2"], sheet["B3"]:
            self.assertEqual((cell.alignment.readingOrder, cell.alignment.horizontal), (RIGHT_TO_LEFT, "right"))
        signs = [cell for cell in cells_of(sheet) if cell.value in ("<", ">")]
        self.assertEqual({cell.alignment.readingOrder for cell in signs}, {LEFT_TO_RIGHT})
