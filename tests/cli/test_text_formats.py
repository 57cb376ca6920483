"""The formats of other programs, of forums and of solvers' repositories. A clean file is read in silence."""
import json
from random import Random

from support.drawing import BOXES, Book, line_of
from support.program import SAMPLES, records, run
from support.texts import (TextTest, as_number, blank_as, candidate_line, cut, framed, hodoku_line, pencil_marks,
                           rows_of, simple_sudoku, some_lines, some_puzzles, text_of)

PUZZLES = some_puzzles(3)
LINES = [line_of(puzzle.givens) for puzzle in PUZZLES]
SOLUTIONS = [line_of(puzzle.solution) for puzzle in PUZZLES]
PUZZLE, LINE, SOLUTION = PUZZLES[0], LINES[0], SOLUTIONS[0]
PLAYED = PUZZLE.played(Random(1), 0.3)
POSITION = line_of(PLAYED)
RULE = "+-------+-------+-------+"


def values_of(line, blank=0):
    return [blank if square == "." else int(square, 17) for square in line]


def matrix_of(line, blank=0):
    return cut(values_of(line, blank), int(len(line) ** 0.5))


class SavedGames(TextTest):
    def assert_game(self, name, text):
        self.assert_reads(name, text, [LINE])
        with self.subTest(text=text):
            [verdict] = records("check", self.folder / name)
            self.assertEqual((verdict["puzzle"], verdict["cells"]), (LINE, POSITION))
            [hint] = records("hint", self.folder / name)
            row, column = map(int, hint["place"]["square"][1::2])
            self.assertEqual(POSITION[(row - 1) * 9 + column - 1], ".")

    def test_hodoku_library(self):
        self.assert_game("a.txt", hodoku_line(PUZZLE, PLAYED))
        self.assert_game("a.txt", hodoku_line(PUZZLE, PLAYED).split(":")[3])
        comment = "# technique, digit, squares, struck, removed, placed"
        library = [line for p in PUZZLES for line in (comment, comment, hodoku_line(p, p.played(Random(1), 0.5)))]
        self.assert_quiet("a.txt", text_of([*library, f":0000-1:x:{LINE}:::"]), [*LINES, LINE])
        self.assert_reads("a.txt", hodoku_line(PUZZLE, PLAYED), [POSITION], "--all-given")
        self.assert_reports("a.txt", hodoku_line(PUZZLE, PLAYED).replace(".", "", 1), [], "line 1 has 80 squares")

    def test_simple_sudoku_clipboard(self):
        marks = framed(pencil_marks(PUZZLE, PLAYED), "*" + "-" * 40 + "*")
        text = text_of([*simple_sudoku(LINE), "", "", *simple_sudoku(POSITION), "", "", *marks], "\r\n")
        self.assert_game("a.txt", text)
        self.assert_says("a.txt", text, [LINE], "--all-given")
        self.assert_reads("a.txt", text, [LINE, POSITION, POSITION], "--all-given")
        self.assert_reads("a.txt", text_of([*simple_sudoku(LINE), "", *marks]), [LINE])
        self.assert_quiet("a.txt", text_of(row for line in LINES for row in simple_sudoku(line)), LINES)

    def test_simple_sudoku_moves(self):
        moves = [f"I{square:02}{PLAYED[square]}" for square in PUZZLE.blanks if PLAYED[square]]
        self.assert_game("a.ss", text_of([*simple_sudoku(LINE), "", "E78007", *moves, "E73009"]))
        self.assert_reports("a.ss", text_of([*simple_sudoku(LINE), "", "I995"]), [LINE], "line 15")

    def test_sadman_sections(self):
        marks = [",".join(row) for row in cut(pencil_marks(PUZZLE, PLAYED), 9)]
        text = text_of(["#A Someone", "[Puzzle]", *rows_of(LINE), "[State]", *rows_of(POSITION), "[PencilMarks]",
                        *marks, "[Colours]", *["000000000"] * 9])
        self.assert_game("a.sdk", text)
        self.assert_quiet("a.sdk", text * 2, [LINE] * 2)
        self.assert_quiet("a.sdk", text_of(["[Puzzle]", *rows_of(LINE), "[State]", *rows_of(LINE)]), [LINE])

    def test_a_position_with_an_altered_given_is_judged_so(self):
        square = next(i for i, value in enumerate(PUZZLE.givens) if value)
        altered = POSITION[:square] + str(PUZZLE.givens[square] % 9 + 1) + POSITION[square + 1:]
        path = self.file("a.sdk", text_of(["[Puzzle]", *rows_of(LINE), "[State]", *rows_of(altered)]))
        [verdict] = records("check", path, status=1)
        self.assertEqual(verdict["altered"], [f"r{square // 9 + 1}c{square % 9 + 1}"])

    def test_sudocue_progress(self):
        words = ["u" * (value != given) + word
                 for word, value, given in zip(pencil_marks(PUZZLE, PLAYED), PLAYED, PUZZLE.givens)]
        for header in [], ["1 2 3 4 5 6 7 8 9"], ["1 2 3 4 5 6 7 8 9", ""]:
            self.assert_game("a.sdx", text_of([*header, *map(" ".join, cut(words, 9))]))

    def test_pencil_marks_after_their_puzzle(self):
        self.assert_game("a.txt", text_of([LINE, "After the basics:", *framed(pencil_marks(PUZZLE, PLAYED), RULE)]))

    def test_a_link_with_a_position(self):
        self.assert_game("a.txt", f"https://example.org/play?p={LINE}&s={POSITION}")

    def test_objects_with_a_position(self):
        for keys in (("puzzle", "state"), ("initial", "board")):
            pairs = list(zip(keys, (matrix_of(LINE), matrix_of(POSITION))))
            for order in (pairs, pairs[::-1]):
                self.assert_game("a.json", json.dumps(dict(order)))

    def test_a_plain_list_has_no_positions(self):
        self.assert_quiet("a.txt", text_of([LINE, POSITION]), [LINE, POSITION])
        self.assert_quiet("a.txt", text_of([*rows_of(LINE), "", *rows_of(POSITION)]), [LINE, POSITION])


class PencilMarks(TextTest):
    def test_forum_styles(self):
        marks = pencil_marks(PUZZLE)
        padded = [word.ljust(5) for word in marks]
        noted = [(form if len(word) > 1 else "{}").format(word)
                 for word, form in zip(marks, ["*{}", "a{}", "{}#", "({})", "{}", "[{}]", "-{}"] * 12)]
        labelled = [f"{letter} | {' '.join(row)} |" for letter, row in zip("ABCDEFGHJ", cut(padded, 9))]
        for rows in (framed(padded, RULE), framed(padded, ".-----.-----."), framed(padded, ":-----+-----:"),
                     framed(padded, "", edges=("", "")), framed(noted, RULE), map(" ".join, cut(marks, 9)),
                     ["[code]", *framed(padded, RULE), "[/code]"], ["    1 2 3 4 5 6 7 8 9", *labelled],
                     map(" ".join, cut(cut(candidate_line(PUZZLE), 9), 9)), [" ".join(marks)]):
            self.assert_says("a.txt", text_of(rows), [LINE], "pencil marks")

    def test_finished_rows_among_them(self):
        position = list(PUZZLE.solution[:18]) + list(PUZZLE.givens[18:72]) + list(PUZZLE.solution[72:])
        self.assert_reads("a.txt", text_of(framed(pencil_marks(PUZZLE, position), RULE)), [line_of(position)])

    def test_a_missing_row_is_reported(self):
        self.assert_reports("a.txt", text_of(framed(pencil_marks(PUZZLE), RULE)[2:]), [], "8 rows")

    def test_lines_of_729(self):
        for blank in ".0":
            text = text_of(candidate_line(puzzle, blank) + " ED=1.2/1.2/1.2" for puzzle in PUZZLES)
            self.assert_says("a.txt", text, LINES, "pencil marks")
            self.assertEqual(run("convert", self.folder / "a.txt").stderr.count("\n"), 1)
        self.assert_reports("a.txt", candidate_line(PUZZLE)[::-1], [], "729")
        self.assert_reports("a.txt", candidate_line(PUZZLE)[1:], [], "728")


class Lists(TextTest):
    def test_what_stands_beside_a_line(self):
        for form in ("{} ED=11.9/1.2/1.2", "12:{}", "{}:7.2", "{}/hard", "puzzle={}", "{}=easy", "({})", "[{}]",
                     "{} [hard, 12]", "`{}`", '  <game data="{}" />', "<p id='1'>{}</p>", 'add("{}");', '"{}\\n"',
                     "grid1 = '{}'", "1|{}|easy", "- {}", "12. {}", "{} (from www.example.org, no. 12)", "x[3] = {};"):
            for blank in ".0":
                self.assert_quiet("a.txt", text_of(["3", *(form.format(p.replace(".", blank)) for p in LINES)]), LINES)

    def test_a_solution_on_either_side(self):
        for form in ("{0}:{1}", "{0}={1}", "{1},{0}", "{0} -> {1}", "<a><q>{0}</q><s>{1}</s></a>"):
            self.assert_quiet("a.txt", text_of(map(form.format, LINES, SOLUTIONS)), LINES)
        spread = (" ".join(line + solution) for line, solution in zip(LINES, SOLUTIONS))
        self.assert_quiet("a.txt", text_of(spread), LINES)

    def test_small_puzzles_with_names_or_boxes(self):
        for size in (4, 6):
            puzzles = some_lines(3, size)
            for form in ("7: {}", "name={}", "easy {}", "<p>{}:2x%d</p>" % (size // 2)):
                self.assert_quiet("a.txt", text_of(map(form.format, puzzles)), puzzles)

    def test_other_blanks(self):
        for blank in " ·+e$":
            self.assert_quiet("a.txt", text_of(line.replace(".", blank) for line in LINES), LINES)

    def test_spread_lines_with_names(self):
        self.assert_quiet("a.txt", text_of(f"Puzzle {i}: {' '.join(line)}" for i, line in enumerate(LINES)), LINES)
        self.assert_reports("a.txt", text_of([LINE, f"second {' '.join(LINE)}"]), [LINE], "line 2")

    def test_large_puzzles_spread_with_commas(self):
        puzzles = some_lines(4, 16)
        self.assert_quiet("a.txt", text_of(",".join(map(as_number("0"), line)) for line in puzzles), puzzles)

    def test_a_puzzle_in_a_comment_is_named(self):
        self.assert_says("a.txt", text_of([f"#1 {LINES[1]}", LINE]), [LINE], "comment")

    def test_the_end_of_a_dos_file(self):
        for name, rows in (("a.txt", [LINE]), ("a.txt", rows_of(LINE)), ("a.csv", rows_of(LINE, ","))):
            for ending in ("\x1a", "\r\n\x1a"):
                self.assert_quiet(name, "\r\n".join(rows) + ending, [LINE])

    def test_links(self):
        for form in ("https://example.org/solver.htm?bd={}", "http://example.org/play/{}", "www.example.org/#{}",
                     "https://example.org/p/1234123412341111/{}.html", "https://example.org/?a=1&s={}&d=3#top",
                     '<a href="https://example.org/?s={}">one</a>', "[one](https://example.org/?s={})",
                     "https://example.org/?{}", "URL=https://example.org/?q=grid%3D{}%26x", "See https://a.b/{}, then"):
            for blank in ".0":
                self.assert_quiet("a.txt", text_of(form.format(p.replace(".", blank)) for p in LINES), LINES)
        self.assert_quiet("a.txt", text_of(["From https://example.org/2024/0000000000000001", LINE]), [LINE])
        self.assert_reports("a.txt", f"https://example.org/?bd={LINE[1:]}", [], "80 squares")
        self.assert_reports("a.txt", "https://example.org/?bd=" + "S9B4k7q" * 24, [], "link")


class Literals(TextTest):
    def test_json(self):
        for blank in (None, 0, "", ".", -1):
            matrices = [matrix_of(line, blank) for line in LINES]
            documents = [
                matrices, [values_of(line, blank) for line in LINES], {"easy": matrices[:1], "hard": matrices[1:]},
                [{"id": "0001000100010001", "grid": matrix, "size": [3, 3], "rating": 2.0} for matrix in matrices],
                [{"puzzle": matrix, "solution": matrix_of(s)} for matrix, s in zip(matrices, SOLUTIONS)],
                [{"answer": s, "name": "No. 1: a [hard] one", "quiz": line} for line, s in zip(LINES, SOLUTIONS)],
                {"data": {"rows": [rows_of(line) for line in LINES]}}, ["\n".join(rows_of(line)) for line in LINES],
                [[[str(value) if value not in (None, -1) else value for value in row] for row in m] for m in matrices],
                [{"digits": list(range(1, 10)), "board": matrix} for matrix in matrices]]
            for document in documents:
                for layout in ({}, {"indent": 2}, {"separators": ",:"}):
                    self.assert_quiet("a.json", json.dumps(document, **layout), LINES)
            self.assert_quiet("a.jsonl", text_of(json.dumps({"grid": matrix}) for matrix in matrices), LINES)

    def test_every_size(self):
        for size in BOXES:
            puzzles = some_lines(2, size)
            for shaped in (matrix_of, values_of):
                self.assert_quiet("a.json", json.dumps([shaped(line, None) for line in puzzles], indent=1), puzzles)

    def test_each_grid_keeps_its_line(self):
        path = self.file("a.json", "[\n" + ",\n".join(json.dumps(matrix_of(line, None)) for line in LINES) + "\n]")
        self.assertEqual([record["line"] for record in records("locate", path)], [2, 3, 4])

    def test_one_line_of_any_length(self):
        document = [{"puzzle": matrix_of(line, None), "solution": s} for line, s in zip(LINES, SOLUTIONS)] * 2000
        self.assert_quiet("a.json", json.dumps(document), LINES * 2000)

    def test_what_is_left_out_is_said(self):
        mask = [[int(square != ".") for square in row] for row in cut(LINE, 9)]
        self.assert_says("a.json", json.dumps({"mask": mask, "grid": LINE}), [LINE], "left out")
        self.assert_says("a.py", text_of([f"mask = {mask}", LINE]), [LINE], "left out")
        self.assert_says("a.json", json.dumps({"puzzles": LINES, "solutions": SOLUTIONS}), LINES, "left out")
        self.assert_quiet("a.json", json.dumps({"solutions": SOLUTIONS}), SOLUTIONS)

    def test_faults_are_reported(self):
        matrix = matrix_of(LINE, None)
        for broken in (matrix[:8], matrix[:4] + [matrix[4][:8]] + matrix[5:], values_of(LINE, None)[:80], LINE[:80],
                       matrix[:8] + [[12] + matrix[8][1:]], matrix[:8] + [["five"] + matrix[8][1:]]):
            self.assert_reports("a.json", json.dumps([broken, matrix_of(LINES[1])]), [LINES[1]], "line 1")

    def test_a_slip_in_a_flat_list_is_reported(self):
        for size in (6, 9):
            squares = values_of(some_lines(1, size)[0])
            squares[len(squares) // 2] = "1_"
            self.assert_reports("a.json", json.dumps([squares, LINE]), [LINE], "line 1")

    def test_source_code(self):
        for blank, opening, row, closing in (
                ("None", "board = [", "[{}],", "]"), ("null", "const board = [ // easy", "[{}], // row", "];"),
                ("0", "int grid[9][9] = {", "{{{}}},", "};"), ("0", "grid = np.array([", "{},", "])"),
                ("None", "GRID = (", "({}),", ")"), ("'.'", "char[][] b = new char[][] {", "{{{}}},", "};")):
            for after_opening in ("\n", ""):
                if "//" in opening and not after_opening:
                    continue
                text = "".join(opening + after_opening + text_of(map(row.format, rows_of(line, ", ", blank_as(blank))))
                               + closing + "\n" for line in LINES)
                self.assert_quiet("a.txt", text, LINES)
        rows = ",\n".join(f'    "{row}"' for row in rows_of(LINE))
        self.assert_quiet("a.txt", f"grid = [{rows}]\n", [LINE])
        self.assert_quiet("a.txt", "[" + "\n ".join(f"[{row}]" for row in rows_of(LINE, " ", blank_as("0"))) + "]",
                          [LINE])

    def test_rows_that_bars_or_semicolons_end(self):
        for opening, between, closing in (("start = [| ", "\n| ", " |];"), ("M = [", ";\n", "];"), ("[[", "],[", "]]")):
            text = opening + between.join(rows_of(LINE, ", ", blank_as("_"))) + closing
            self.assert_quiet("a.txt", text, [LINE])
        self.assert_quiet("a.txt", text_of(f"[{row}]," for row in rows_of(LINE)), [LINE])
        self.assert_quiet("a.csv", json.dumps(matrix_of(LINE)), [LINE])

    def test_our_own_records(self):
        puzzles = [*LINES, line_of(some_puzzles(1, 6)[0].transposed().givens) + ":3x2", *some_lines(1, 4)]
        listed = self.file("list.txt", text_of(puzzles))
        for command in ("convert", "solve", "check", "grade", "locate"):
            self.assert_quiet("a.jsonl", run(command, listed, "--json").stdout, puzzles)
        blocks = self.file("blocks.txt", run("generate", "--kind", "doppelblock", "--count", 2, "--seed", 1).stdout)
        for command in ("convert", "check"):
            self.assert_quiet("a.jsonl", run(command, blocks, "--json").stdout, blocks.read_text().split())
        [verdict] = records("check", SAMPLES / "half-played.xlsx", status=1)
        [again] = records("check", self.file("a.jsonl", json.dumps(verdict)), status=1)
        self.assertEqual((again["puzzle"], again["cells"]), (verdict["puzzle"], verdict["cells"]))


class Drawings(TextTest):
    def test_frames(self):
        for blank in ". ":
            squares = LINE.replace(".", blank)
            cells = ["| " + " | ".join(row) + " |" for row in cut(squares, 9)]
            for rows in (framed(squares, RULE), framed(squares, "+---+---+---+", "", "|", "||"),
                         framed(squares, "╠═══╬═══╣", " │ ", " ║ ", ("║ ", " ║")),
                         framed(squares, "━━━╋━━━", " ", " ┃ ", ("┃ ", " ┃")),
                         framed(squares, "=====", " | ", " || ", ("|| ", " ||")),
                         framed(squares, RULE, "  ", " | "), [line for row in cells for line in (row, "+---" * 9)],
                         ["|   " * 9 + "|", "|:-:" * 9 + "|", *cells]):
                self.assert_quiet("a.txt", text_of(rows), [LINE])

    def test_rules_that_look_like_rows(self):
        for rule in ("- - - + - - - + - - -", "- - - - - - - - - - -", "|       |       |       |"):
            self.assert_quiet("a.txt", text_of(framed(LINE, rule)), [LINE])

    def test_labels_and_notes(self):
        rows = rows_of(LINE, " ")
        for labels in ("ABCDEFGHI", "123456789", "012345678", [f"r{i}" for i in range(1, 10)]):
            for form in ("{0} | {1}", "{0}: {1}", "{0}  {1}", "{0} | {1} | {0}"):
                for header in ([], ["    1 2 3 4 5 6 7 8 9"], ["    A B C D E F G H I", "   ------------------"]):
                    self.assert_quiet("a.txt", text_of([*header, *map(form.format, labels, rows)]), [LINE])
        self.assert_quiet("a.txt", text_of(f"{row}  # the next row" for row in rows), [LINE])
        self.assert_quiet("a.xml", text_of(["<grid>", *(f'<row n="a">{row}</row>' for row in rows), "</grid>"]), [LINE])
        self.assert_quiet("a.txt", text_of(f"| {row} |  one of nine" for row in rows), [LINE])

    def test_ways_to_write_a_square(self):
        for size in (9, 12, 16):
            puzzles = some_lines(2, size)
            for spell in (as_number("-1"), as_number("00", "{:02}"), as_number("..", "{:2}"), as_number("__", "{:2}"),
                          as_number("0.0", "{}.0"), as_number("0.", "{}."), as_number(f"{0:.18e}", "{:.18e}"),
                          as_number(" .", "{:2}"), as_number("+"), as_number("o")):
                text = f"{size}\n" + "\n".join(text_of(rows_of(line, " ", spell)) for line in puzzles)
                self.assert_quiet("a.txt", text, puzzles)

    def test_headings_that_look_like_rows(self):
        for heading in ("Solution.", "Grid 01", "Hard.....", "Sudoku #1", "face", "1000", "9 9", "Level: ***"):
            self.assert_quiet("a.txt", text_of(row for line in LINES for row in (heading, *rows_of(line))), LINES)

    def test_grids_side_by_side(self):
        for count in (2, 3):
            for draw in (rows_of, lambda line: rows_of(line, " "), lambda line: framed(line, RULE)):
                for gap in ("    ", "  -->  "):
                    text = text_of(map(gap.join, zip(*map(draw, LINES[:count]))))
                    self.assert_quiet("a.txt", text * 2, LINES[:count] * 2)
        self.assert_quiet("a.txt", text_of(map("   ".join, zip(rows_of(LINE), rows_of(SOLUTION)))), [LINE])
        sixes = some_lines(2, 6)
        self.assert_quiet("a.txt", text_of(map("   ".join, zip(*map(rows_of, sixes)))), sixes)

    def test_a_band_to_a_line(self):
        for between in ("", "\n"):
            self.assert_quiet("a.txt", between.join(text_of(cut(line, 27)) for line in LINES), LINES)

    def test_other_sizes_are_named(self):
        for size in (5, 7, 10, 25, 36):
            random = Random(size)
            width = round(size ** 0.5)
            values = [((row % width * width + row // width + column) % size + 1) * (random.random() < 0.5)
                      for row in range(size) for column in range(size)]
            texts = [text_of(" ".join(map(str, row)) for row in cut(values, size)), json.dumps(cut(values, size))]
            if size == 25:
                letters = "".join(".ABCDEFGHIJKLMNOPQRSTUVWXY"[value] for value in values)
                mixed = "".join(".123456789ABCDEFGHIJKLMNOP"[value] for value in values)
                texts += [letters, mixed, text_of(cut(letters, size)), text_of(rows_of(mixed, " ")),
                          " ".join(map(str, values))]
            for text in texts:
                self.assert_reports("a.txt", text_of([text, LINE]), [LINE], f"{size}x{size}")


class PastedText(TextTest):
    def pasted(self, rows):
        book = Book()
        book.sheet().table(1, 1, [[row or None] for row in ["Pasted on Monday", "", *rows]])
        return book.save(self.folder / "a.xlsx")

    def test_every_format_in_a_column(self):
        zeros = rows_of(LINE, "", blank_as("0"))
        for rows in (rows_of(LINE), rows_of(LINE, " "), rows_of(LINE, ",", blank_as("0")), framed(LINE, RULE),
                     ["Grid 01", *map(int, zeros)], framed(pencil_marks(PUZZLE), RULE), [candidate_line(PUZZLE)],
                     [hodoku_line(PUZZLE, PLAYED)], [f"https://example.org/?bd={LINE}"], [f"{LINE} 7.2"],
                     json.dumps({"grid": matrix_of(LINE, None)}, indent=1).split("\n"), ["\n".join(framed(LINE, RULE))],
                     [*simple_sudoku(LINE), "", *simple_sudoku(POSITION)]):
            with self.subTest(rows=rows):
                self.assertEqual(run("convert", self.pasted(rows)).stdout.split(), [LINE])

    def test_a_position_is_judged(self):
        for rows in ([hodoku_line(PUZZLE, PLAYED)], ["[Puzzle]", *rows_of(LINE), "[State]", *rows_of(POSITION)]):
            [verdict] = records("check", self.pasted(rows), "-o", self.folder / "checked.xlsx", "--force")
            self.assertEqual((verdict["puzzle"], verdict["cells"]), (LINE, POSITION))

    def test_a_range_may_part_a_puzzle_from_its_position(self):
        path = self.pasted(["[Puzzle]", *rows_of(LINE), "[State]", *rows_of(POSITION)])
        for cells, puzzle, position in (("B4:B13", LINE, LINE), ("B14:B23", POSITION, POSITION),
                                        ("B4:B23", LINE, POSITION)):
            [verdict] = records("check", path, "--range", cells)
            self.assertEqual((verdict["puzzle"], verdict["cells"]), (puzzle, position))

    def test_a_list_of_mixed_lines(self):
        path = self.pasted([LINES[0], f"{LINES[1]} hard", f"https://example.org/?bd={LINES[2]}"])
        self.assertEqual([(record["range"], record["cells"]) for record in records("locate", path)],
                         list(zip(("B4", "B5", "B6"), LINES)))

    def test_a_broken_grid_is_reported(self):
        done = run("convert", self.pasted([*rows_of(LINES[1])[:8], "", *rows_of(LINE)]), status=1)
        self.assertEqual(done.stdout.split(), [LINE])
        self.assertIn("column B", done.stderr)

    def test_a_column_of_figures_is_no_puzzle(self):
        random = Random(1)
        for largest in (10 ** 4, 10 ** 6, 10 ** 9):
            done = run("convert", self.pasted([random.randrange(largest) for _ in range(2000)]), status=1)
            self.assertEqual((done.stdout, done.stderr.count("\n")), ("", 1))
