"""Grids and books with something wrong never pass in silence, and what was left out or guessed is said."""
from random import Random

import openpyxl
from openpyxl.styles import Font, PatternFill
from openpyxl.styles.colors import Color

from support.drawing import BARE, BOXED, RULED, Book, any_puzzle, line_of
from support.program import ROOT, ProgramTest, lines, records, run
from support.scenes import corner, full_width_puzzle

FAULTS = ROOT / "tests" / "faults"


def edited(source, target, edit):
    workbook = openpyxl.load_workbook(source)
    edit(workbook)
    workbook.save(target)
    return target


class Books(ProgramTest):
    def test_a_missing_answer_is_named(self):
        done = run("check", FAULTS / "book-answer-missing.xlsx")
        self.assertIn("none for puzzle 11 (Puzzles!M2:U10)", done.stderr)

    def test_swapped_answers_are_wrong(self):
        done = run("check", FAULTS / "book-answers-swapped.xlsx", status=1)
        self.assertIn("labelled as the answer to puzzle 1, but it solves puzzle 2", done.stderr)
        self.assertNotIn("solved", done.stdout)

    def test_swapped_labels_in_books_of_both_releases(self):
        def swap(workbook):
            first, second = [cell for sheet in workbook for row in sheet for cell in row
                             if cell.value in ("Answer 1", "Answer 2")]
            first.value, second.value = second.value, first.value
        new = self.folder / "new.xlsx"
        run("generate", "--count", 3, "--seed", 1, "-o", new)
        for book in (new, ROOT / "tests" / "format-1" / "book.xlsx"):
            self.assertNotIn("label", run("check", book).stderr)
            verdicts = records("check", edited(book, self.folder / "swapped.xlsx", swap), status=1)
            self.assertEqual(sum(verdict["status"] == "wrong" for verdict in verdicts), 2)

    def test_a_faulty_puzzle_on_an_extra_sheet_of_a_play_workbook(self):
        puzzle = full_width_puzzle(Random(1))

        def add_sheet(workbook):
            sheet = workbook.create_sheet("Extra")
            values = puzzle.mistyped(Random(1))
            for start in range(0, 81, 9):
                sheet.append([value or None for value in values[start:start + 9]])
        for source in (ROOT / "tests" / "format-1" / "play.xlsx", ROOT / "templates" / "endless.xlsx"):
            extended = edited(source, self.folder / "extra.xlsx", add_sheet)
            judged = {verdict["sheet"]: verdict["solutions"] for verdict in records("check", extended, status=1)}
            self.assertEqual(judged.keys(), {verdict["sheet"] for verdict in records("check", source)} | {"Extra"})
            self.assertEqual(judged["Extra"], "none")

    def test_skip_faulty_leaves_out_a_puzzle_with_an_unreadable_square(self):
        random, book = Random(1), Book()
        sheet = book.sheet()
        sound, spoilt = any_puzzle(random), any_puzzle(random)
        sheet.paint(1, 1, sound.givens, sound.box)
        sheet.put(sheet.paint(1, 12, spoilt.givens, spoilt.box).cells[spoilt.blanks[0]], "five")
        source, output = book.save(self.folder / "in.xlsx"), self.folder / "out.xlsx"
        for job in ("convert", "grade"):
            done = run(job, source, "--skip-faulty", "--force", "-o", output, status=1)
            self.assertRegex(done.stderr, r"M2:U10: \w+ cannot be read, so the puzzle was left out")
            self.assertEqual(lines("convert", output), [line_of(sound.givens)])


class Styles(ProgramTest):
    def styled(self, **style):
        """A sound puzzle with a few more digits, in this style."""
        puzzle = any_puzzle(Random(1))
        values = puzzle.played(Random(1), 0.2)
        book = Book()
        drawn = book.sheet().paint(1, 1, values, puzzle.box)

        def restyle(workbook):
            for square in puzzle.blanks:
                for name, value in style.items():
                    setattr(workbook.active.cell(*(line + 1 for line in drawn.cells[square])), name, value)
        path = edited(book.save(self.folder / "plain.xlsx"), self.folder / "styled.xlsx", restyle)
        return run("convert", path), line_of(puzzle.givens), line_of(values)

    def test_colours_that_look_alike_set_no_digit_apart(self):
        blacks = ["333333", "202124", "010101", "000000", Color(theme=1, tint=0.15), Color(theme=2, tint=-0.9),
                  Color(indexed=63), Color(auto=True)]
        whites = ["FAFAFA", "F8F9FA", Color(theme=0, tint=-0.01)]
        styles = [{"font": Font(color=colour)} for colour in blacks]
        styles += [{"fill": PatternFill("solid", fgColor=colour)} for colour in whites]
        for style in styles:
            done, _, all_digits = self.styled(**style)
            self.assertEqual((done.stdout.strip(), done.stderr), (all_digits, ""))

    def test_a_near_black_tells_entries_where_all_the_digits_make_no_puzzle(self):
        puzzle = any_puzzle(Random(1))
        values = puzzle.played(Random(1), 0.3)
        entered = [square for square in puzzle.blanks if values[square]]
        values[entered[0]] = values[entered[0]] % 9 + 1
        book = Book()
        drawn = book.sheet().paint(1, 1, values, puzzle.box)
        for square in entered:
            drawn.sheet.restyle(drawn.cells[square], font_color="#404040")
        path = book.save(self.folder / "grey.xlsx")
        self.assertEqual(lines("convert", path), [line_of(puzzle.givens)])
        self.assertEqual(records("check", path, status=1)[0]["mistakes"], drawn.names(entered[:1]))

    def test_colours_that_show_do_and_it_is_said(self):
        styles = [{"font": Font(color=colour)} for colour in ("002060", "595959", Color(theme=1, tint=0.5))]
        styles += [{"fill": PatternFill("solid", fgColor=colour)} for colour in ("F2F2F2", Color(theme=0, tint=-0.05))]
        for style in styles:
            done, givens, _ = self.styled(**style)
            self.assertEqual(done.stdout.strip(), givens)
            self.assertIn("--all-given", done.stderr)

    def test_a_pasted_line_in_any_colour_is_no_entries(self):
        puzzle = any_puzzle(Random(1))
        values = puzzle.played(Random(1), 0.7)
        for line in (range(9), range(0, 81, 9)):
            book = Book()
            drawn = book.sheet().paint(1, 1, values, puzzle.box)
            for square in line:
                drawn.sheet.restyle(drawn.cells[square], font_color="#0000FF")
            self.assertEqual(lines("convert", book.save(self.folder / "pasted.xlsx")), [line_of(values)])

    def test_one_font_for_everything(self):
        path = FAULTS / "one-font-for-everything.xlsx"
        self.assertRegex(run("check", path, status=1).stdout, "givens and entries look alike.*make the givens bold")
        self.assertNotIn("look alike", run("check", path, "--all-given", status=1).stdout)


class Guesses(ProgramTest):
    def test_a_working_table_is_named_and_can_be_read(self):
        path = FAULTS / "difference-table.xlsx"
        self.assertRegex(run("check", path).stderr, "M2:U10 was taken for a working table.*--entry")
        self.assertEqual(records("check", path, "--entry", "M2:U10", status=1)[0]["range"], "M2:U10")

    def test_boxes_that_could_lie_either_way(self):
        path = self.folder / "both.csv"
        for seed in range(40):
            puzzle = any_puzzle(Random(seed), 6)
            path.write_text("".join(f"{value}" + ",\n"[square % 6 == 5] for square, value in enumerate(puzzle.givens)))
            fits_tall = run("solve", path, "--range", "A1:F6", "--box", "3x2", status=(0, 1)).returncode == 0
            self.assertEqual("add --box 3x2" in run("check", path).stderr, fits_tall)
            self.assertEqual(run("check", path, "--box", "2x3").stderr, "")

    def test_an_empty_row_or_column_is_named(self):
        unexplained = []
        for seed in range(100):
            random, book = Random(seed), Book()
            puzzle = full_width_puzzle(random, random.choice([9, 9, 9, 6, 8, 12]))
            sheet = book.sheet()
            drawn = sheet.paint(*corner(random), puzzle.givens, puzzle.box, random.choice([BOXED, RULED, BARE]))
            axis = random.randrange(2)
            inserted = drawn.cells[0][axis] + random.randrange(1, puzzle.size)
            insert_line(sheet, axis, inserted)
            done = run("convert", book.save(self.folder / "stretched.xlsx"), status=(0, 1))
            is_read = done.stdout.split() == [line_of(puzzle.givens)] and not done.returncode
            is_named = "empty " + ("row", "column")[axis] in done.stderr and done.returncode
            unexplained += [seed] * (not is_read and not is_named)
        # Now and then what is left is as good a puzzle of another size, or with spacers.
        self.assertLessEqual(len(unexplained), 4, unexplained)

    def test_a_blank_row_is_not_offered_as_a_spacer(self):
        puzzle = "504306625030000000000000050463306205"
        book = Book()
        book.sheet().paint(2, 2, [int(value) for value in puzzle], (3, 2), BARE)
        self.assertNotIn("the grid could be", run("locate", book.save(self.folder / "tall.xlsx")).stderr)

    def test_drawn_boxes_decide_for_a_puzzle_that_fits_both_ways(self):
        book = self.folder / "book.xlsx"
        for boxes in "", ":3x2":
            listed = ["4..5....12..164.2..3.164..34....2..1" + boxes] * 7
            run("convert", "-", "-o", book, "--force", stdin="\n".join(listed))
            done = run("convert", book)
            self.assertEqual((done.stdout.split(), done.stderr), (listed, ""))

    def test_the_sizes_that_were_looked_for_are_those_of_the_kind(self):
        done = run("locate", self.file("a.csv", "a,b\nc,d\n"), "--kind", "doppelblock", status=1)
        self.assertIn("squares of 3, 4, 5, 6, 7, 8, 9 or 10 cells each way, with clues", done.stderr)


def insert_line(sheet, axis, line):
    """As a spreadsheet does, it gives the new row or column the styles of the one before."""
    def moved(cell):
        return tuple(place + (i == axis and place >= line) for i, place in enumerate(cell))
    before = {cell: style for cell, style in sheet.styles.items() if cell[axis] == line - 1}
    sheet.values = {moved(cell): value for cell, value in sheet.values.items()}
    sheet.styles = {moved(cell): style for cell, style in sheet.styles.items()}
    for cell, style in before.items():
        sheet.put(tuple(place + (i == axis) for i, place in enumerate(cell)), None, **style)
