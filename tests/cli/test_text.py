"""Text and CSV as people and other programs write them, and the flags that say what to read."""
import shutil
import subprocess
import unittest
from random import Random

from support.drawing import BARE, BOXES, Book, any_puzzle, line_of
from support.program import CASES, ProgramTest, lines, records, run
from support.scenes import full_width_puzzle
from support.texts import TextTest, blank_as, rows_of, some_lines, text_of


class Delimited(TextTest):
    def test_separators_marks_titles_and_line_endings(self):
        [puzzle] = some_lines(1)
        for separator in ",;\t":
            rows = rows_of(puzzle, separator, blank_as(""))
            for before in ("", "\ufeff", "Sudoku, 3 May\n\n", f"sep={separator}\n", f"Week 4{separator * 8}\n"):
                for name, ending in (("a.csv", "\r\n"), ("a.txt", "\n"), ("a.tsv", "\r")):
                    self.assert_reads(name, before + text_of(rows, ending), [puzzle])

    def test_a_named_separator_outranks_commoner_ones(self):
        [puzzle] = some_lines(1)
        for separator in "|;:~ ":
            rows = rows_of(puzzle, separator, blank_as(""))
            for first in (f"sep={separator}", f'"SEP={separator}"', f"\ufeffsep={separator}"):
                for name in ("a.csv", "a.txt"):
                    self.assert_quiet(name, text_of([first, "Week" + ",x" * 99, *rows], "\r\n"), [puzzle])

    def test_bars_as_separators(self):
        for size in (6, 9, 16):
            puzzles = some_lines(2, size)
            for blank in ("", "0", "."):
                text = "Week 4\n" + "\n".join(text_of(rows_of(p, "|", blank_as(blank))) for p in puzzles)
                for name in ("a.csv", "a.txt"):
                    self.assert_quiet(name, text, puzzles)

    def test_data_frames(self):
        [puzzle] = some_lines(1)
        for spell in (blank_as("0"), lambda square: "" if square == "." else square + ".0", blank_as("NA"),
                      blank_as("nan"), lambda square: f'"{square}"',
                      lambda square: "%.18e" % int(square.replace(".", "0"))):
            rows = rows_of(puzzle, ",", spell)
            self.assert_reads("a.csv", text_of(rows), [puzzle])
            indexed = [",0,1,2,3,4,5,6,7,8"] + [f"{i},{row}" for i, row in enumerate(rows)]
            self.assert_reads("a.csv", text_of(indexed), [puzzle])

    def test_puzzle_and_solution_columns(self):
        puzzles = [any_puzzle(Random(seed)) for seed in range(5)]
        rows = ["puzzle,solution"] + [f"{line_of(p.givens).replace('.', '0')},{line_of(p.solution)}" for p in puzzles]
        for name in ("a.csv", "a.txt"):
            self.assert_reads(name, text_of(rows), [line_of(puzzle.givens) for puzzle in puzzles])
            self.assertEqual([record["status"] for record in records("check", self.folder / name)], ["solved"] * 5)

    def test_rows_of_81_fields(self):
        puzzles = some_lines(4)
        for name in ("a.csv", "a.txt"):
            for blank in ("0", ""):
                for count in (1, 2, 4):
                    rows = [",".join(map(blank_as(blank), puzzle)) for puzzle in puzzles[:count]]
                    self.assert_reads(name, text_of(rows), puzzles[:count])

    def test_a_faulty_row_of_81_fields_is_not_passed_over(self):
        puzzles = some_lines(3)
        rows = [",".join(puzzle.replace(".", "0")) for puzzle in (puzzles[0], "12" * 40 + "1", puzzles[2])]
        self.assert_reports("a.csv", text_of(rows), puzzles[::2], "A2:CC2")

    def test_stacked_grids(self):
        puzzles = some_lines(12)
        for between in ("", "\n"):
            for blank in ("", "0"):
                text = between.join(text_of(rows_of(puzzle, ",", blank_as(blank))) for puzzle in puzzles)
                self.assert_reads("a.csv", text, puzzles)

    def test_none_is_lost_from_a_long_stack(self):
        random = Random(1)
        puzzles = [line_of(any_puzzle(random).givens) for _ in range(800)]
        self.assert_reads("a.csv", text_of(row for p in puzzles for row in rows_of(p, ",", blank_as("0"))), puzzles)

    def test_an_open_quotation_mark_is_refused(self):
        done = run("convert", self.file("a.csv", '1,2\n"3,4\n5,6\n'), status=2)
        self.assertIn("row 2", done.stderr)


class Lines(TextTest):
    def test_lists(self):
        puzzles = some_lines(3)
        for form in ("{}", "  {}  ", "{} 7.2 hard", "17\t{}", '"{}",', "{} # note", "{}#note", "Puzzle 1: {}"):
            for blank in ".0-_*":
                self.assert_reads("a.sdm", text_of(form.format(p.replace(".", blank)) for p in puzzles), puzzles)

    def test_sizes_mix(self):
        puzzles = [line for size in BOXES for line in some_lines(2, size)]
        self.assertEqual(lines("convert", "-", stdin=text_of(puzzles)), puzzles)

    def test_sixteen_small_puzzles_are_not_one_large_one(self):
        self.assert_reads("a.txt", text_of(some_lines(16, 4)), some_lines(16, 4))

    def test_tall_boxes(self):
        line = line_of(any_puzzle(Random(1), 6).transposed().givens)
        self.assert_reads("a.txt", line + ":3x2", [line + ":3x2"])
        self.assert_reads("a.txt", line, [line + ":3x2"], "--box", "3x2")
        self.assert_reports("a.txt", line + ":3x3", [], "line 1")

    def test_almost_puzzles_are_reported_by_line(self):
        first, second, third = some_lines(3)
        for broken in (second[:80], second + "1", second[:40] + "o" + second[41:], second[:40] + "é" + second[41:],
                       second[:60], " ".join(second[:80]), second[:40] + "A" + second[41:]):
            self.assert_reports("a.txt", text_of([first, broken, third]), [first, third], "line 2")
        self.assert_reports("a.csv", text_of([f"1,{first}", f"2,{second[:80]}"]), [first], "B2")


class Blocks(TextTest):
    def test_rows(self):
        puzzles = some_lines(2)
        for separator, form in (("", "{}"), (" ", "{}"), (", ", "[{}],"), (" | ", "| {} |")):
            for blank in ".0_-":
                blocks = [text_of(map(form.format, rows_of(p, separator, blank_as(blank)))) for p in puzzles]
                for between in ("", "\n", "Grid 02\n"):
                    self.assert_reads("a.txt", between.join(blocks), puzzles)

    def test_a_blank_row_is_not_a_rule(self):
        [puzzle] = some_lines(1)
        puzzle = puzzle[:27] + "." * 9 + puzzle[36:]
        for separator in ("", " "):
            for blank in ".0_-*":
                self.assert_reads("a.txt", text_of(rows_of(puzzle, separator, blank_as(blank))), [puzzle],
                                  status=1)
        boxed = [f"{row[:3]} {row[3:6]} {row[6:]}" for row in rows_of(puzzle, "", blank_as("-"))]
        self.assert_reads("a.txt", text_of(boxed), [puzzle], status=1)

    def test_sdk_and_ss(self):
        [puzzle] = some_lines(1)
        rows = rows_of(puzzle)
        self.assert_reads("a.sdk", text_of(["#A Someone", "#D 123456789", "[Puzzle]", *rows], "\r\n"), [puzzle])
        barred = [f"{row[:3]}|{row[3:6]}|{row[6:]}" for row in rows]
        for rule in ("-----------", "---+---+---", "---------"):
            self.assert_reads("a.ss", text_of([*barred[:3], rule, *barred[3:6], rule, *barred[6:]]), [puzzle])

    def test_numbered_rows_and_columns(self):
        [puzzle] = some_lines(1)
        rows = rows_of(puzzle, " ")
        self.assert_reads("a.txt", text_of(["1 2 3 4 5 6 7 8 9", *rows]), [puzzle])
        self.assert_reads("a.txt", text_of(["1 2 3 4 5 6 7 8 9", "-----------------", *rows]), [puzzle])

    def test_our_own_drawings(self):
        for size in BOXES:
            puzzles = some_lines(2, size)
            self.assert_reads("a.txt", run("convert", "-", "--pretty", stdin=text_of(puzzles)).stdout, puzzles)
        for size in (6, 8, 12):
            puzzle = any_puzzle(Random(1), size).transposed()
            line = line_of(puzzle.givens) + ":%dx%d" % puzzle.box
            self.assert_reads("a.txt", run("convert", "-", "--pretty", stdin=line).stdout, [line])

    def test_a_broken_grid_never_borrows_rows_from_the_next(self):
        first, second, third = some_lines(3)
        rows = rows_of(first)
        for broken in (rows[:8], rows[:4] + [rows[4][:8]] + rows[5:], [rows[0][:8]] + rows[1:],
                       rows[:4] + ["o" + rows[4][1:]] + rows[5:], rows + rows[:1]):
            text = text_of([*broken, "", *rows_of(second), "", *rows_of(third)])
            self.assert_reports("a.txt", text, [first] * (len(broken) > 9) + [second, third], "line")

    def test_blank_lines_between_rows_or_bands(self):
        puzzles = some_lines(2)
        rows = [row for puzzle in puzzles for row in rows_of(puzzle, " ")]
        for every in (1, 3):
            self.assert_reads("a.txt", text_of(row + "\n" * (i % every == every - 1) for i, row in enumerate(rows)),
                              puzzles)

    @unittest.skipUnless(shutil.which("qqwing"), "needs qqwing")
    def test_qqwing(self):
        puzzles = some_lines(3)
        for style in ("--one-line", "--compact", "--readable", "--csv"):
            for extras in (["--nosolution"], ["--solution"], ["--solution", "--stats", "--timer", "--count-solutions"]):
                text = subprocess.run(["qqwing", "--solve", "--puzzle", style, *extras], input=text_of(puzzles),
                                      capture_output=True, text=True).stdout
                self.assert_reads("a.txt", text, puzzles)
                self.assert_reads("a.csv", text, puzzles)


class Encodings(TextTest):
    def test_utf16_of_both_byte_orders_across_pieces(self):
        puzzles = some_lines(10) * 100
        for name in ("a.txt", "a.csv"):
            text = "\ufeff" + text_of(f"{puzzle},\U0001F9E9" for puzzle in puzzles)
            for order in ("utf-16-le", "utf-16-be"):
                self.assert_reads(name, text.encode(order), puzzles, "--encoding", "UTF-16")

    def test_another_encoding_is_refused_until_it_is_named(self):
        puzzles = some_lines(1)
        text = "Grille préférée\n" + text_of(puzzles)
        for encoding in ("windows-1252", "UTF-16", "UTF-16LE"):
            self.assert_reads("a.txt", text.encode(encoding), puzzles, "--encoding", encoding)
            self.assertIn("--encoding", run("convert", self.folder / "a.txt", status=2).stderr)
        self.assertIn("--encoding", run("convert", self.folder / "a.txt", "--encoding", "none", status=2).stderr)


class Overrides(TextTest):
    def setUp(self):
        super().setUp()
        random = Random(1)
        self.first, self.second = any_puzzle(random), any_puzzle(random)
        self.played = self.first.played(random, 0.5)
        book = Book()
        one, two = book.sheet("One"), book.sheet("Two and a half")
        one.paint(1, 1, self.first.givens, (3, 3))
        one.paint(1, 11, self.second.solution, (3, 3))
        one.paint(30, 1, self.first.thinned(random, 3), (3, 3), BARE)
        two.paint(1, 1, self.second.givens, (3, 3))
        self.path = book.save(self.folder / "a.xlsx")

    def test_sheet(self):
        self.assertEqual(lines("convert", self.path, "--sheet", "two and a half"), [line_of(self.second.givens)])
        self.assertIn('"One"', run("convert", self.path, "--sheet", "Three", status=2).stderr)

    def test_range(self):
        self.assertEqual(lines("convert", self.path, "--range", "'Two and a half'!b2:j10"),
                         [line_of(self.second.givens)])
        self.assertEqual(lines("convert", self.path, "--range", "B31:J39", status=1)[0].count("."), 78)
        for cells, words in (("B2:J10", "--sheet"), ("One!B2:J9", "8 rows"), ("B2-J10", "not a range")):
            self.assertIn(words, run("convert", self.path, "--range", cells, status=2).stderr)
        self.assertIn("plain text", run("convert", "-", "--range", "A1:I9", stdin=some_lines(1)[0], status=2).stderr)

    def test_entry(self):
        for flags in (["--range", "B2:J10"], []):
            [verdict] = records("check", self.path, "--sheet", "One", "--entry", "L2:T10", *flags, status=1)
            self.assertEqual((verdict["range"], verdict["puzzle"]), ("L2:T10", line_of(self.first.givens)))
            self.assertTrue(verdict["altered"])

    def test_puzzle(self):
        self.assertEqual(lines("convert", self.path, "--puzzle", 2), [line_of(self.second.givens)])
        self.assertEqual(lines("convert", "-", "--puzzle", 2, stdin=text_of(some_lines(3))), some_lines(3)[1:2])
        self.assertIn("no puzzle 3", run("convert", self.path, "--puzzle", 3, status=2).stderr)

    def test_box(self):
        line = line_of(full_width_puzzle(Random(1), 6).transposed().givens)
        self.assert_reads("a.csv", text_of(rows_of(line, ",")), [line + ":3x2"], "--box", "3x2")

    def test_all_given(self):
        book = Book()
        drawn = book.sheet().paint(1, 1, self.played, (3, 3))
        for cell, given in zip(drawn.cells, self.first.givens):
            drawn.sheet.restyle(cell, bold=bool(given))
        book.save(self.path)
        self.assertEqual(lines("convert", self.path), [line_of(self.first.givens)])
        self.assertEqual(lines("convert", self.path, "--all-given"), [line_of(self.played)])


class StrayLines(ProgramTest):
    def test_an_empty_row_inside_a_grid_is_read_through_or_reported(self):
        for seed in range(12):
            puzzle = lines("generate", "--level", "beginner", "--seed", seed)[0]
            rows = [",".join(puzzle[i:i + 9]).replace(".", "") for i in range(0, 81, 9)]
            rows.insert(seed % 8 + 1, "")
            done = run("convert", self.file("grid.csv", "\n".join(rows)), status=(0, 1))
            self.assertTrue(done.stdout.split() == [puzzle] or (done.returncode == 1 and done.stderr), seed)

    def test_a_small_puzzle_may_name_its_usual_boxes(self):
        self.assertEqual(lines("convert", "-", stdin="....213.3.2..24.:2x2"), ["....213.3.2..24."])

    def test_a_bare_range_passes_over_the_report_of_a_checked_copy(self):
        run("check", CASES / "blank-first-column.xlsx", "-o", self.folder / "checked.xlsx")
        self.assertEqual(len(lines("convert", self.folder / "checked.xlsx", "--range", "A1:I9")), 1)
