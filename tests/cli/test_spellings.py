"""Values that are spelt in letters or from 0, in text and in cells, and notes that look like a legend."""
from random import Random

from support.drawing import BARE, BOXED, BOXES, SYMBOLS, Book, line_of
from support.program import lines, records, run
from support.texts import LETTERS, TextTest, cut, in_symbols, rows_of, some_lines, some_puzzles, text_of


def from_zero(size, blank, as_numbers):
    """The highest value is written as 0."""
    return [blank, *(str(value) if as_numbers else SYMBOLS[value] for value in range(1, size)), "0"]


class SpellingTest(TextTest):
    def draw(self, sheet, top, left, line, symbols, look=BOXED):
        size = int(len(line) ** 0.5)
        drawn = sheet.paint(top, left, [0] * len(line), BOXES[size], look)
        for cell, symbol in zip(drawn.cells, map(in_symbols(symbols), line)):
            sheet.put(cell, int(symbol) if symbol.isdigit() else symbol or None)
        return drawn

    def workbook(self, line, symbols, look=BOXED, note=None):
        book = Book()
        sheet = book.sheet()
        sheet.put((0, 0), note)
        self.draw(sheet, 2, 2, line, symbols, look)
        return book.save(self.folder / "a.xlsx")

    def assert_read_everywhere(self, line, symbols, words):
        """`words` are in the one remark, or are None if there must be none."""
        spell = in_symbols(symbols)
        texts = {"a.csv": text_of(rows_of(line, ",", spell))}
        if symbols[0]:
            texts["spaced.txt"] = text_of(rows_of(line, " ", spell))
        if set(map(len, symbols)) == {1}:
            packed = "".join(map(spell, line))
            texts.update({"line.txt": packed, "rows.txt": text_of(rows_of(packed)), "list.csv": f"1,{packed}"})
        paths = [self.file(name, text) for name, text in texts.items()]
        for make in [*(lambda path=path: path for path in paths),
                     *(lambda look=look: self.workbook(line, symbols, look) for look in (BOXED, BARE))]:
            path = make()
            with self.subTest(name=path.name, symbols=symbols):
                done = run("convert", path)
                self.assertEqual(done.stdout.split(), [line])
                self.assertEqual(done.stderr.count("\n"), bool(words))
                self.assertIn(words or "", done.stderr)


class Alphabets(SpellingTest):
    def test_the_usual_ones_are_read_in_silence(self):
        for size in (12, 16):
            [line] = some_lines(1, size)
            for blank in (".", "0", ""):
                self.assert_read_everywhere(line, [blank, *SYMBOLS[1:]], None)
                self.assert_read_everywhere(line, [blank, *map(str, range(1, 17))], None)

    def test_counting_from_zero(self):
        for size in (9, 12, 16):
            line = next(line for line in some_lines(5, size) if SYMBOLS[size] in line)
            for blank in (".", "*", ""):
                for as_numbers in (False, True):
                    self.assert_read_everywhere(line, from_zero(size, blank, as_numbers), "counts from 0")

    def test_letters(self):
        for size in (9, 12, 16):
            [line] = some_lines(1, size)
            for symbols in (LETTERS, "+" + LETTERS[1:].lower(), "0" + LETTERS[1:], ["", *LETTERS[1:]]):
                self.assert_read_everywhere(line, symbols, "in letters")
        self.assert_read_everywhere(some_lines(1, 6)[0], LETTERS, "in letters")
        puzzles = some_lines(3, 4)
        self.assert_says("a.txt", text_of("".join(map(in_symbols(LETTERS), p)) for p in puzzles), puzzles, "letters")

    def test_the_letters_of_a_word(self):
        line = next(line for line in some_lines(5) if len(set(line)) == 10)
        self.assert_read_everywhere(line, "." + "".join(sorted("WORKPLACE")), "alphabetical order")

    def test_zeros_that_break_the_rules_are_blanks(self):
        puzzle = some_puzzles(1, 16)[0]
        line = line_of([value * (value < 16) for value in puzzle.solution[:240]] + [0] * 16)
        mixed = line[:240] + "0" * 6 + "." * 10
        for name, text in (("a.txt", mixed), ("a.csv", text_of(rows_of(mixed, ",")))):
            self.assert_says(name, text, [line], "each 0 was read as a blank")

    def test_the_user_may_name_the_symbols(self):
        line = next(line for line in some_lines(5, 16) if "G" in line)
        for name, separator in (("a.txt", " "), ("a.csv", ",")):
            path = self.file(name, text_of(rows_of(line.replace("G", "0"), separator)))
            done = run("locate", path, "--json", "--symbols", ",".join(SYMBOLS[1:]))
            self.assertIn(line.replace("G", "."), done.stdout)
            self.assertEqual(done.stderr, "")
        [small] = some_lines(1, 4)
        path = self.file("a.txt", text_of(rows_of(small, " ", in_symbols(".CATS"))))
        self.assertEqual(records("locate", path, "--symbols", "C,A,T,S")[0]["cells"], small)

    def test_a_slip_in_letters_is_reported(self):
        letters = "".join(map(in_symbols(LETTERS), some_lines(1)[0]))
        for text in (letters[:80], text_of(cut(letters, 9)[:8]), text_of([*cut(letters, 9)[:8], "QZ......."])):
            self.assert_reports("a.txt", text, [], "line 1")

    def test_a_solved_copy_keeps_the_spelling(self):
        puzzle = next(puzzle for puzzle in some_puzzles(5, 12) if 12 in puzzle.givens)
        for symbols in (from_zero(12, "", True), from_zero(12, "", False), ["", *LETTERS[1:]]):
            run("solve", self.workbook(line_of(puzzle.givens), symbols), "-o", self.folder / "b.xlsx", "--force")
            [verdict] = records("check", self.folder / "b.xlsx", "--symbols", ",".join(symbols[1:13]))
            self.assertEqual(verdict["cells"], line_of(puzzle.solution))

    def test_entries_are_spelt_as_their_puzzle(self):
        puzzle = next(puzzle for puzzle in some_puzzles(5, 16) if 16 in puzzle.givens)
        played = line_of(puzzle.played(Random(1), 0.5))
        for symbols in (from_zero(16, "", True), ["", *LETTERS[1:]]):
            book = Book()
            sheet = book.sheet()
            self.draw(sheet, 1, 1, line_of(puzzle.givens), symbols)
            self.draw(sheet, 1, 20, played, symbols)
            [verdict] = records("check", book.save(self.folder / "a.xlsx"))
            self.assertEqual((verdict["puzzle"], verdict["cells"]), (line_of(puzzle.givens), played))


class Legends(SpellingTest):
    def test_a_note_hides_no_puzzle(self):
        for size in (4, 9):
            [line] = some_lines(1, size)
            for note in ("1 to 9 only", "1 - 9 only", "use the usual ones", "A B C D", "+ - × ÷", "1 2 3 4 5 6 7 8 9",
                         "1 2 3 only", "digits from 1 to 4 please"):
                with self.subTest(size=size, note=note):
                    done = run("convert", self.workbook(line, ["", *SYMBOLS[1:]], note="Symbols: " + note))
                    self.assertEqual((done.stdout.split(), done.stderr), ([line], ""))

    def test_a_legend_holds_only_for_the_grids_that_use_it(self):
        [small], [usual] = some_lines(1, 4), some_lines(1)
        book = Book()
        sheet = book.sheet()
        sheet.table(0, 0, [["Symbols: C A T S", "Symbols: any of these will do nicely"]])
        self.draw(sheet, 2, 1, small, ["", *"CATS"])
        self.draw(sheet, 2, 8, usual, ["", *SYMBOLS[1:]])
        self.assertEqual(lines("convert", book.save(self.folder / "a.xlsx")), [small, usual])

    def test_letters_beside_digits(self):
        first, second = some_lines(2)
        book = Book()
        sheet = book.sheet()
        self.draw(sheet, 1, 1, first, ["", *SYMBOLS[1:]])
        self.draw(sheet, 1, 12, second, ["", *LETTERS[1:]])
        self.draw(sheet, 12, 1, "".join(str(i // 27 * 3 + i % 9 // 3 + 1) for i in range(81)), LETTERS)
        self.assertEqual(lines("convert", book.save(self.folder / "a.xlsx")), [first, second])


class SymbolsWithoutABook(TextTest):
    def test_they_say_how_a_file_is_read(self):
        line, = lines("generate", "--seed", 1)
        backwards = self.file("letters.txt", line.translate(str.maketrans("123456789", "IHGFEDCBA")))
        self.assertNotEqual(lines("convert", backwards), [line])
        done = run("convert", backwards, "--symbols", "I,H,G,F,E,D,C,B,A")
        self.assertEqual((done.stdout.split(), done.stderr), ([line], ""))
        self.assertIn("convert that to a .txt", run("convert", backwards, "-o", self.folder / "book.pdf").stderr)
        self.assertIn("to a book", run("generate", "--symbols", "letters", status=2).stderr)
