"""Reading back the boards that have their puzzle stored beside them, also after someone has changed them."""
import copy

import openpyxl
from openpyxl.styles import Border, PatternFill

from support.program import ProgramTest, lines, records, run

DIAGONAL = "diagonal:6:.6..2...4...1..........6...3...3..5."
JIGSAW = "jigsaw:5:1112211222333345344455554:..14.......5.3.......15.."
KILLER = ("killer:6:1,2,2,3,4,5,1,6,7,3,4,5,8,6,7,9,10,10,8,11,11,9,9,10,8,12,12,13,9,14,15,15,12,13,13,14:"
          "10,6,7,7,7,7,5,8,15,9,7,15,12,6,5")
FUTOSHIKI = "futoshiki:5:>..<...>...>..<.....:<.....><>..<...<>...:..........2.............."
CALCUDOKU = "calcudoku:5:1,1,1,2,3,4,5,1,2,3,4,5,6,7,3,8,8,6,7,9,10,10,10,7,9:14+,5+,40*,3/,2-,2*,20*,1-,4+,9+"
ALL = [DIAGONAL, JIGSAW, KILLER, FUTOSHIKI, CALCUDOKU]


class OwnBoardsTest(ProgramTest):
    def book(self, puzzles, *flags, change=None):
        path = self.folder / "book.xlsx"
        run("convert", "-", "-o", path, "--force", *flags, stdin="\n".join(puzzles))
        if change:
            book = openpyxl.load_workbook(path, data_only=True)
            change(book.worksheets["play" in flags])
            book.save(path)
        return path

    def typed(self, puzzle, cells, *flags):
        return self.book([puzzle], *flags, change=lambda sheet: [sheet.__setitem__(*each) for each in cells.items()])

    def assert_said(self, path, puzzle, words, status=1):
        done = run("convert", path, status=status)
        self.assertEqual(done.stdout.split(), [puzzle])
        self.assertIn(words, done.stderr)

    def test_every_sort_of_workbook_reads_back_without_a_remark(self):
        for flags in [], ["--plain"], ["--large-print"], ["--paper", "a5"], ["--layout", "play"], ["--title", "T"]:
            with self.subTest(flags):
                done = run("convert", self.book(ALL, *flags))
                self.assertEqual((sorted(done.stdout.split()), done.stderr), (sorted(ALL), ""))

    def test_a_checked_copy_gains_live_rules_only_where_it_has_none(self):
        killers = lines("generate", "--kind", "killer", "--size", 6, "--count", 5, "--seed", 1)
        checked = self.folder / "checked.xlsx"
        for flags, gaining in ([], 0), (["--layout", "play"], 0), (["--plain"], 5):
            run("check", self.book(killers, *flags), "-o", checked, "--force")
            cells = records("cells", checked)
            messages = [cell for cell in cells if cell["type"] == "own" and cell["sheet"] != "Check"]
            self.assertEqual(len(messages), gaining, flags)

    def test_small_answers_have_no_clues(self):
        killer, = lines("generate", "--kind", "killer", "--seed", 1)
        path = self.book([killer], "--paper", "a5")
        self.assertIsNone(openpyxl.load_workbook(path)["Answers"]["C3"].value)
        self.assertEqual(run("locate", path).stderr, "")

    def test_symbols(self):
        for layout in "book", "play":
            path = self.book([DIAGONAL], "--symbols", "letters", "--layout", layout)
            self.assertEqual(records("convert", path)[0]["puzzle"], DIAGONAL)

    def test_answers_are_paired_with_their_puzzles(self):
        grids = records("locate", self.book(ALL))
        self.assertEqual([grid["role"] for grid in grids], ["puzzle"] * 5 + ["solution"] * 5)

    def test_entries_are_not_givens(self):
        for layout, cell in ("book", "C4"), ("play", "C7"):
            path = self.typed(KILLER, {cell: 6}, "--layout", layout, "--no-answers")
            self.assertEqual(lines("convert", path), [KILLER])
            self.assertEqual(records("locate", path)[-1]["cells"], KILLER + ":6" + "." * 35)

    def test_a_changed_label_or_sign_is_a_fault(self):
        for puzzle, cell, text, words in ((KILLER, "C3", 11, 'C3 should show "10"'),
                                          (KILLER, "C3", None, 'C3 should show "10"'),
                                          (CALCUDOKU, "C2", "3+", "C2 should be empty"),
                                          (FUTOSHIKI, "C2", "<", 'C2 should show ">"'),
                                          (FUTOSHIKI, "D3", "∧", "D3 should be empty")):
            with self.subTest(words):
                self.assert_said(self.typed(puzzle, {cell: text}), puzzle, words)
        self.assertEqual(run("convert", self.typed(KILLER, {"C3": 10})).stderr, "")

    def test_a_moved_wall_is_a_fault(self):
        def erase(*cells):
            return lambda sheet: [setattr(sheet[cell], "border", copy.copy(sheet["A1"].border)) for cell in cells]
        for puzzle, cells in (JIGSAW, ["D2", "E2"]), (KILLER, ["D4"]), (CALCUDOKU, ["D3", "E3"]):
            with self.subTest(puzzle):
                self.assert_said(self.book([puzzle], change=erase(*cells)), puzzle, "the lines or shading at")

    def test_lines_that_tell_nothing_of_the_puzzle_matter_only_if_many_change(self):
        def clear(count):
            def change(sheet):
                for line in range(2, 2 + count):
                    sheet.cell(line, line).fill, sheet.cell(line, line).border = PatternFill(), Border()
            return change
        self.assert_said(self.book([DIAGONAL], change=clear(1)), DIAGONAL, "shading at", status=0)
        self.assert_said(self.book([DIAGONAL], change=clear(6)), DIAGONAL, "shading at")

    def test_a_row_put_in_is_a_fault(self):
        for puzzle in ALL:
            self.assert_said(self.book([puzzle], change=lambda sheet: sheet.insert_rows(4)), puzzle, "Undo the change")

    def test_a_changed_given_is_said_and_is_wrong(self):
        path = self.typed(JIGSAW, {"D2": 2}, "--no-answers")
        self.assert_said(path, JIGSAW, "D2 no longer holds its given", status=0)
        self.assertIn("D2", run("check", path, status=1).stdout)
        self.assertEqual(lines("convert", path, "--all-given", status=(0, 1)), [JIGSAW.replace("..14", "..24")])

    def test_a_spoilt_stored_puzzle_is_a_fault(self):
        for text in "sheetdoku.board killer:6:1,2", "sheetdoku.board ", "sheetdoku.board doppelblock:4:0,2,2,0:0,2,2,0":
            done = run("locate", self.typed(KILLER, {"A1": text}, "--no-answers"), status=(1, 2))
            self.assertIn("A1 was not read as it was written", done.stderr)

    def test_a_grid_of_the_users_beside_a_board_is_found_too(self):
        classic, = lines("generate", "--level", "easy", "--seed", 1)

        def add(sheet):
            for square, symbol in enumerate(classic):
                sheet.cell(2 + square // 9, 60 + square % 9, None if symbol == "." else int(symbol))
        self.assertEqual(lines("convert", self.book([KILLER], "--no-answers", change=add)), [KILLER, classic])

    def test_a_range_picks_a_board(self):
        path = self.book([JIGSAW, CALCUDOKU])
        _, puzzle, _, answer = (f"'{grid['sheet']}'!{grid['range']}" for grid in records("locate", path))
        self.assertEqual(lines("convert", path, "--range", puzzle), [CALCUDOKU])
        self.assertIn("solved", run("check", path, "--range", puzzle, "--entry", answer).stdout)
        self.assertIn("--sheet", run("convert", path, "--range", "B2:F6", status=2).stderr)

    def test_a_play_sheet_is_solved_in_the_grid_that_entry_names(self):
        [classic] = lines("generate", "--seed", 1)
        path, solved = self.book([classic], "--layout", "play"), self.folder / "solved.xlsx"
        _, board = (f"'{grid['sheet']}'!{grid['range']}" for grid in records("locate", path))
        run("solve", path, "--entry", board, "-o", solved)
        self.assertEqual([verdict["status"] for verdict in records("check", solved)], ["solved"])

    def test_entry_alone_picks_a_board(self):
        solved = self.folder / "solved.xlsx"
        run("solve", self.book([KILLER], "--layout", "play"), "-o", solved)
        for path in solved, self.book([JIGSAW, CALCUDOKU]):
            *_, board = (f"'{grid['sheet']}'!{grid['range']}" for grid in records("locate", path))
            self.assertEqual([verdict["status"] for verdict in records("check", path, "--entry", board)], ["solved"])

    def test_avoid(self):
        flags = "generate", "--kind", "futoshiki", "--seed", 1, "--count", 3
        first = lines(*flags)
        self.assertFalse(set(first) & set(lines(*flags, "--avoid", self.book(first))))

    def test_lines_of_any_kinds_are_drawn_on_one_sheet_to_be_checked(self):
        puzzles = ALL + lines("generate", "--level", "easy", "--seed", 1)
        path = self.folder / "checked.xlsx"
        run("check", self.file("list.txt", "\n".join(puzzles)), "-o", path)
        self.assertEqual(lines("convert", path), puzzles)
        self.assert_sound(path)
