"""Workbooks, lists and typing in other languages read as English ones do, whatever the reading job's language."""
import csv

from openpyxl import Workbook, load_workbook

from support import made_up
from support.program import ProgramTest, lines, records, run
from support.texts import cut, some_lines
from support.users_kinds import Drawing, puzzle

RLM = "\u200f"
FULL_WIDTH, ARABIC, PERSIAN = (str.maketrans("0123456789", digits)
                               for digits in ("０１２３４５６７８９", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹"))
TYPINGS = {
    "full-width": lambda text: text.translate(FULL_WIDTH).replace(".", "．") + "\u3000",
    "Arabic": lambda text: RLM + text.translate(ARABIC),
    "Persian": lambda text: f"\u2066{text.translate(PERSIAN)}\u2069",
}
LABELS = {  # of an easy puzzle, of its answer, and of the symbols
    "en": ("Puzzle {} · Easy", "Answer {}", "Symbols: "),
    "de": ("Rätsel {} · Leicht", "Lösung zu Rätsel {}", "Symbole: "),
    "ja": ("問題{}・初級", "問題{}の解答", "記号："),
    "zh": ("第 {} 题 · 简单", "第{}题答案", "符号: "),
    "ar": (RLM + "اللغز {} · " + RLM + "سهل", RLM + "حلّ اللغز {}", RLM + "الرموز: \u200e"),
}


def label(language, which, number):
    return LABELS[language][which].format(str(number).translate({"ja": FULL_WIDTH, "ar": ARABIC}.get(language, {})))


class LanguageReadingTest(ProgramTest):
    def table(self, rows):
        with open(self.folder / "table.csv", "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return file.name

    def test_labels_pair_and_grade_without_markers(self):
        """The answers are swapped, and the levels wrong, which only their labels can show."""
        made = records("generate", "--level", "hard", "--count", 2, "--seed", 1)
        grids = [(0, 7, made[0]["puzzle"]), (0, 12, made[1]["puzzle"]),
                 (1, 12, made[0]["solution"]), (1, 7, made[1]["solution"])]
        for form in "table", "text":
            said = {}
            for language in LABELS:
                rows = [row for which, number, line in grids
                        for row in ([label(language, which, number)], *cut(line, 9), [])]
                path = self.table(rows) if form == "table" else self.file("list.txt", "\n".join(map("".join, rows)))
                said[language] = run("check", "--audit", path, status=1).stdout
            self.assertRegex(said["en"], "wrong answer, which solves 12, 7")
            self.assertRegex(said["en"], "labelled easy, but graded hard")
            self.assertEqual(said, dict.fromkeys(LABELS, said["en"]))

    def test_a_legend_needs_no_marker(self):
        line, = some_lines(1, 4)
        rows = cut([dict(zip("1234", "♥♦♣♠")).get(square, "") for square in line], 4)
        for language, (_, _, legend) in LABELS.items():
            with self.subTest(language):
                path = self.table([[legend + "♥ ♦ ♣ ♠"], [], *rows])
                self.assertEqual(lines("convert", path), [line])

    def test_workbooks_of_an_unknown_language_are_read_by_their_markers(self):
        words = self.file("fa.po", made_up.catalogue("fa"))
        for name, flags in ("book", ["--symbols", "shapes", "--size", 6]), ("play", ["--layout", "play"]):
            read = []
            for language in [], ["--words", words]:
                path = self.folder / f"{name}{len(language)}.xlsx"
                run("generate", "--count", 2, "--seed", 1, "--start-number", 7, *flags, *language, "-o", path)
                run("convert", path, "-o", self.folder / "again.xlsx", "--language", "en", "--force")
                cells = [cell for sheet in load_workbook(self.folder / "again.xlsx") for row in sheet.values
                         for cell in row if "Puzzle 8" in str(cell)]
                roles = [record["role"] for record in records("locate", path)]
                read.append((lines("convert", path), roles, len(cells)))
            self.assertEqual(read[0], read[1])
            self.assertGreater(read[0][2], 0)

    def test_digits_of_any_keyboard_are_digits(self):
        line, = some_lines(1)
        for name, typed in TYPINGS.items():
            book = Workbook()
            book.active.sheet_view.rightToLeft = name != "full-width"
            for row in cut(line, 9):
                book.active.append([None if square == "." else typed(square) for square in row])
            book.save(self.folder / "grid.xlsx")
            paths = [self.folder / "grid.xlsx", self.table([["name", typed(line)]]),
                     self.file("line.txt", typed(line)), self.file("rows.txt", "\n".join(map(typed, cut(line, 9))))]
            with self.subTest(name):
                self.assertEqual([lines("convert", path) for path in paths], [[line]] * len(paths))

    def test_options_take_the_digits_of_any_keyboard(self):
        for name, typed in TYPINGS.items():
            path = self.folder / f"{name}.xlsx"
            run("generate", "--count", typed("2").strip(), "--seed", typed("17").strip(), "--title", "１",
                "--isbn", typed("978-0-306-40615-7").strip(), "-o", path)
            stored, = records("convert", path, "--settings")
            self.assertEqual((stored["seed"], stored["settings"]["isbn"], stored["settings"]["title"]),
                             ("17", "978-0-306-40615-7", "１"))

    def test_signs_on_a_right_to_left_sheet_are_read_with_a_warning(self):
        made = puzzle("futoshiki")
        book = Workbook()
        drawing = Drawing(book.active, made, span=(2, 2))
        for (row, column), sign in made.signs().items():
            book.active.cell(2 + row, 2 + column, RLM + chr(ord(sign) + 0xfee0))
        for square, given in enumerate(made.givens):
            drawing.cell(divmod(square, made.size)).value = None if given == "." else given.translate(ARABIC)
        for is_right_to_left in False, True:
            book.active.sheet_view.rightToLeft = is_right_to_left
            book.save(self.folder / "signs.xlsx")
            done = run("convert", self.folder / "signs.xlsx", "--kind", "futoshiki")
            self.assertEqual(done.stdout.split(), [made.line])
            self.assertEqual("right to left" in done.stderr, is_right_to_left)

    def test_what_cannot_be_read_is_said_in_the_language_of_messages(self):
        line, = some_lines(1)
        faulty = [line + ".", line[:-1] + "Z", "killer:5:1", "jigsaw:6:1122", "futoshiki:4:<", "# " + line,
                  *cut(line, 9)[:4]]
        self.file("1", "\n".join(faulty))
        self.file("2", "%PDF-")
        self.file("words.po", made_up.catalogue())
        for name, count in ("1", 7), ("2", 1):
            said = run("solve", name, "--words", "words.po", status=(1, 2), cwd=self.folder).stderr
            self.assertGreaterEqual(len(said.splitlines()), count)
            self.assertEqual(made_up.english_in(said, ["sheetdoku", "killer", "CAGES", "SUMS"]), [])
