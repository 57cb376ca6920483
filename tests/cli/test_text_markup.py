"""Titles, keys, tables, tags and frames around the grids of a text."""
import json

from support.drawing import line_of
from support.program import records
from support.texts import (TextTest, blank_as, cut, framed, in_symbols, pencil_marks, rows_of, some_lines, some_puzzles,
                           text_of)

PUZZLES = some_puzzles(3)
LINES = [line_of(puzzle.givens) for puzzle in PUZZLES]
SOLUTIONS = [line_of(puzzle.solution) for puzzle in PUZZLES]
SWAPPED = [SOLUTIONS[1], SOLUTIONS[0], SOLUTIONS[2]]
LINE = LINES[0]


def titled(form, grids, draw=rows_of):
    return [text_of([form.format(number), *draw(grid)]) for number, grid in enumerate(grids, 1)]


def table_of(rows, header, dash, padding=""):
    return text_of("|" + "".join(f"{padding}{cell}{padding}|" for cell in cells)
                   for cells in (header, [dash] * len(header), *rows))


class NamedSolutions(TextTest):
    def assert_swapped(self, name, text):
        self.assert_quiet(name, text, LINES)
        with self.subTest(text=text):
            verdicts = records("check", self.folder / name, status=1)
            self.assertEqual([(each["puzzle"], each["cells"]) for each in verdicts], list(zip(LINES, SWAPPED)))
            self.assertEqual([each["status"] == "solved" for each in verdicts], [False, False, True])

    def test_in_the_same_object(self):
        for shaped in (str, rows_of, lambda line: cut([int(square) for square in line.replace(".", "0")], 9)):
            for order in (1, -1):
                objects = [dict([("puzzle", shaped(line)), ("about", {"by": "A"}), ("solution", shaped(full))][::order])
                           for line, full in zip(LINES, SWAPPED)]
                for text in (json.dumps(objects), json.dumps(objects, indent=1), text_of(map(json.dumps, objects))):
                    self.assert_swapped("a.json", text)

    def test_not_in_another_object_or_among_several(self):
        for document in ([{"puzzle": LINES[0]}, {"solution": SOLUTIONS[1], "puzzle": LINES[1]}],
                         {"easy": LINES[0], "hard": LINES[1], "easy_solution": SOLUTIONS[0]},
                         {"puzzles": LINES[:2], "solutions": SOLUTIONS[:2]}):
            self.assert_reads("a.json", json.dumps(document), LINES[:2])
            self.assertEqual(len(records("check", self.folder / "a.json")), 2)

    def test_under_a_title_after_each_puzzle(self):
        for puzzle, solution in (("Puzzle {}", "Solution {}"), ("Sudoku #{}", "Answer"), ("", "SOLUTION:"),
                                 ("## Grid {}", "**Solution to grid {}**"), ("[Puzzle]", "[Solution]"),
                                 ("No. {} (hard)", "=== Puzzle {} solved ===")):
            for draw in (rows_of, lambda line: [line], lambda line: framed(line, "+---+")):
                pairs = zip(titled(puzzle, LINES, draw), titled(solution, SWAPPED, draw))
                self.assert_swapped("a.txt", "\n".join(map("".join, pairs)))
        self.assert_swapped("a.txt", text_of(map("Puzzle: {}\nSolution: {}".format, LINES, SWAPPED)))

    def test_by_number_after_all_puzzles(self):
        for order in (1, -1):
            self.assert_swapped("a.txt", "\n".join(titled("Puzzle {}", LINES) + titled("Answer {}", SWAPPED)[::order]))

    def test_other_words_name_no_solution(self):
        for words in ("Solutions", "No solution", "Answer me this one", "Grid 2"):
            self.assert_quiet("a.txt", text_of([LINE, words, SOLUTIONS[1]]), [LINE, SOLUTIONS[1]])

    def test_numbered_puzzles_keep_their_order(self):
        self.assert_quiet("a.txt", "".join(titled("Grid {}", LINES * 500)) + text_of(LINES), LINES * 501)


class Frames(TextTest):
    def test_a_frame_of_any_width_is_no_puzzle(self):
        rules = [ends[0] + (fill * 300)[:width - 2] + ends[1] for width in (*range(12, 150), 256)
                 for ends in ("..", "**", "::", "''", "++") for fill in ("-", "-----.", "-------+", "=")]
        self.assert_quiet("a.txt", text_of(line for rule in rules for line in (rule, *LINES)), LINES * len(rules))

    def test_pencil_marks_in_frames_of_every_width(self):
        marks = [word.ljust(5) for word in pencil_marks(PUZZLES[0])]
        for width in range(10, 50):
            top, inner, bottom = (edge + joint.join(["-" * width] * 3) + edge for edge, joint in ("..", ":+", "''"))
            self.assert_reads("a.txt", text_of([top, *framed(marks, inner)[1:-1], bottom]), [LINE])

    def test_round_crossings(self):
        self.assert_quiet("a.txt", text_of(framed(LINE, "o-------o-------o-------o")), [LINE])

    def test_a_separator_of_other_blanks_is_no_row(self):
        for separator in ("- - - - - - - - -", "x" * 9, "+" * 9, "*" * 9):
            for blank in ".0":
                grids = [line.replace(".", blank) for line in LINES]
                self.assert_quiet("a.txt", "".join(titled(separator, grids)), LINES)

    def test_an_empty_puzzle_is_still_one(self):
        for blank in ".0":
            self.assert_reads("a.txt", blank * 81, ["." * 81], status=1)


class Notes(TextTest):
    def test_a_rating_beside_a_row(self):
        for note in ("   ED=7.2", "  24 clues", "\tSE 7.2", "  Easy one"):
            for rows in (rows_of(LINE, " "), framed(LINE, "+---+")[1:-1]):
                for noted in (0, 3, 4, len(rows) - 1):
                    self.assert_quiet("a.txt", text_of(row + note * (i == noted) for i, row in enumerate(rows)), [LINE])

    def test_a_figure_with_a_word_is_no_row(self):
        self.assert_quiet("a.txt", text_of(["0.0001234  seconds", *rows_of(LINE)]), [LINE])

    def test_long_strings_and_latex(self):
        self.assert_quiet("a.py", 'grid = """' + "\n".join(rows_of(LINE)) + '"""', [LINE])
        for ending in ("\\", "\\n\\"):
            self.assert_quiet("a.rs", text_of(row + ending for row in rows_of(LINE)), [LINE])
        for blank in " 0":
            rows = rows_of(LINE, " & ", blank_as(blank))
            self.assert_quiet("a.tex", text_of(row + r" \\ \hline" for row in rows), [LINE])


class Markdown(TextTest):
    def test_bold_squares(self):
        rows = cut([" " if square == "." else f"**{square}**" for square in LINE], 9)
        self.assert_quiet("a.md", table_of(rows, " " * 9, "---", " "), [LINE])

    def test_headers_rules_and_labels(self):
        for size in (4, 6, 9, 16):
            [line] = some_lines(1, size)
            numbers, letters = [str(n + 1) for n in range(size)], list("ABCDEFGHIJKLMNOP"[:size])
            for blank in " .":
                rows = [list(row) for row in rows_of(line, "", blank_as(blank))]
                tables = [(rows, header) for header in ([" "] * size, [""] * size, numbers)] + [(rows[1:], rows[0])]
                tables += [([[label, *row] for label, row in zip(labels, rows)], [" ", *numbers])
                           for labels in (letters, numbers)]
                for body, header in tables:
                    for dash, padding in (("-", ""), ("-", " "), ("---", ""), (":-:", " ")):
                        text = table_of(body, header, dash, padding)
                        self.assert_quiet("a.md", f"# Week 4\n\n{text}\n{text}", [line] * 2)

    def test_dashes_as_blanks(self):
        rows = rows_of(LINE, "", blank_as("-"))
        self.assert_quiet("a.md", table_of(rows, "123456789", "-"), [LINE])
        self.assert_quiet("a.md", table_of(rows, " " * 9, "-"), [LINE])


class Forums(TextTest):
    def test_tags_on_the_first_and_last_rows(self):
        for opening, closing in (("[code]", "[/code]"), ("I am stuck: [CODE]", "[/CODE] Any ideas?"),
                                 ('[quote="A"][code]', "[/code][/quote]"), ("[font=courier]", "[/font]")):
            for rows in (rows_of(LINE), rows_of(LINE, " "), framed(LINE, "+---+")[1:-1], [LINE],
                         framed(pencil_marks(PUZZLES[0]), "+---+")):
                self.assert_reads("a.txt", opening + "\n".join(rows) + closing, [LINE])

    def test_styled_squares(self):
        for form in ("[b]{}[/b]", "[color=red]{}[/color]"):
            rows = rows_of(LINE, " ", lambda square: square if square == "." else form.format(square))
            self.assert_quiet("a.txt", text_of(rows), [LINE])

    def test_a_link_that_ends_a_sentence(self):
        for form in ("See {}.", "See {}. Then", "Try {}!", "(at {}.)", "(at {}).", "Or {}...", "**{}**"):
            for blank in ".0":
                links = ("https://example.org/?bd=" + line.replace(".", blank) for line in LINES)
                self.assert_quiet("a.txt", text_of(map(form.format, links)), LINES)
        self.assert_reports("a.txt", f"See https://example.org/?bd={LINE[1:].replace('.', '0')}.", [], "80 squares")


class SymbolsThatLookLikeBlanks(TextTest):
    def test_a_named_symbol_is_never_a_blank(self):
        for symbols in ("CELMOPTXY", "ABCD*FGH?", "12345678X"):
            spell = in_symbols("." + symbols)
            for rows in (rows_of(LINE, " ", spell), rows_of(LINE, "", spell), ["".join(map(spell, LINE))]):
                self.assert_reads("a.txt", text_of(rows), [LINE], "--symbols", ",".join(symbols))

    def test_x_among_letters_is_a_letter(self):
        self.assert_says("a.txt", text_of(rows_of(LINE, " ", in_symbols(".CELMOPTXY"))), [LINE], "alphabetical")
        rows = rows_of(LINE, "", in_symbols(" CELMOPTXY"))
        self.assert_says("a.md", table_of(rows, " " * 9, "-"), [LINE], "alphabetical")
        self.assert_says("a.txt", text_of(rows_of(LINE, " ", in_symbols("xABCDEFGHI"))), [LINE], "letters")
