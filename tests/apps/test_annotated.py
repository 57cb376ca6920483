"""The copies that `check -o` writes, played in LibreOffice."""
import openpyxl
from openpyxl.styles import Border, Side

from player import ORANGE, RED, VIOLET, Player, PlayTest, changed, values_of
from support import office
from support.program import CASES, lines, records, run


@office.needs_office
class AnnotatedTest(PlayTest):
    def annotate(self, source):
        path = self.folder / "checked.xlsx"
        run("check", source, "-o", path, "--force", status=(0, 1))
        return path

    def players(self, book, source):
        """Each judged grid is given the message that stands nearest to it."""
        grids = {(grid["sheet"], grid["range"]): grid for grid in records("locate", source)}
        for verdict in records("check", source, status=(0, 1)):
            sheet = verdict["sheet"]
            at = book.range(verdict["range"], sheet).RangeAddress

            def distance(cell):
                to = book.range(cell, sheet).RangeAddress
                return (max(at.StartRow - to.StartRow, to.StartRow - at.EndRow, 0)
                        + max(at.StartColumn - to.StartColumn, to.StartColumn - at.EndColumn, 0))

            messages = [cell for cell, text in book.formulas(sheet).items() if text.startswith(("Done", "Not solved"))]
            yield Player(book, grids[sheet, verdict["range"]], min(messages, key=distance), verdict["puzzle"])

    def assert_playable(self, source, grids=1):
        path = self.annotate(source)
        self.assert_sound(path, foreign=True)
        self.assert_stored_results_are_true(path)
        with office.open_workbook(path) as book:
            players = list(self.players(book, source))
            self.assertEqual(len({player.status for player in players}), grids)
            for player in players:
                with self.subTest(grid=player.place):
                    self.assertEqual(player.showing(RED), set())
                    self.assert_repeats_turn_red(player)
                    self.assert_only_the_solution_is_done(player)

    def workbook_of(self, rows):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(self.folder / "own.xlsx")
        return self.folder / "own.xlsx"

    def test_titled(self):
        self.assert_playable(CASES / "titled.xlsx")

    def test_spacers(self):
        self.assert_playable(CASES / "spacers.xlsx")

    def test_merged_squares(self):
        self.assert_playable(CASES / "merged-squares.xlsx")

    def test_digits_as_text(self):
        self.assert_playable(CASES / "digits-as-text.xlsx")

    def test_tall_boxes(self):
        self.assert_playable(CASES / "tall-boxes.xlsx")

    def test_sizes(self):
        self.assert_playable(CASES / "sizes.xlsx", grids=3)

    def test_zeros_and_headers(self):
        self.assert_playable(CASES / "zeros-and-headers.xlsx")

    def test_far_corner(self):
        self.assert_playable(CASES / "far-corner.xlsx")

    def test_a_list_with_each_puzzle_over_81_cells(self):
        puzzles = lines("generate", "--count", 2, "--seed", 4)
        rows = [[f"Game {letter}", *values_of(puzzle)] for letter, puzzle in zip("AB", puzzles)]
        self.assert_playable(self.workbook_of(rows), grids=2)

    def drawn(self, grids, size, box, span=1, gap=0):
        """A workbook with these lines as ruled grids, one below another."""
        book = openpyxl.Workbook()
        sheet = book.active
        for number, line in enumerate(grids):
            for square, value in enumerate(values_of(line)):
                row, column = divmod(square, size)
                top = 2 + number * (size * span + 8) + row * span + row // box[0] * gap
                left = 2 + column * span + column // box[1] * gap
                edges = column % box[1], (column + 1) % box[1], row % box[0], (row + 1) % box[0]
                sheet.cell(top, left, value or None).border = Border(*(Side("thin" if edge else "thick")
                                                                       for edge in edges))
                if span > 1:
                    sheet.merge_cells(None, top, left, top + span - 1, left + span - 1)
        book.save(self.folder / "own.xlsx")
        return self.folder / "own.xlsx"

    def assert_givens_count(self, source):
        path = self.annotate(source)
        self.assert_sound(path, foreign=True)
        self.assert_stored_results_are_true(path)
        with office.open_workbook(path) as book:
            player, = self.players(book, source)
            entries = player.shown
            self.assert_red(player, entries, [])
            self.assert_only_the_solution_is_done(player, entries)
            self.assertTrue(player.is_done(player.solution), "with the givens copied in")
            self.assertEqual(player.showing(RED), set())
            for digit in range(1, player.size + 1):
                typed = dict.fromkeys(player.blanks[digit::5], digit)
                self.assert_red(player, changed([0] * len(entries), typed),
                                player.conflicts(changed(player.givens, typed)) & typed.keys())

    def test_givens_count_where_the_entry_grid_leaves_them_out(self):
        self.assert_givens_count(CASES / "entries-only.xlsx")

    def test_givens_left_out_of_merged_squares_and_between_spacers(self):
        made, = records("generate", "--size", 6, "--level", "easy", "--seed", 5)
        entries = "".join(digit if given == "." else "." for given, digit in zip(made["puzzle"], made["solution"]))
        for layout in {"span": 2}, {"gap": 1}:
            with self.subTest(layout=layout):
                self.assert_givens_count(self.drawn([made["puzzle"], entries], 6, (2, 3), **layout))

    def test_squares_merged_from_too_many_cells_for_the_usual_formula(self):
        source = self.drawn(lines("generate", "--size", 6, "--level", "easy", "--seed", 6), 6, (2, 3), span=12)
        path = self.annotate(source)
        self.assert_sound(path, foreign=True)
        with office.open_workbook(path) as book:
            player, = self.players(book, source)
            self.assert_only_the_solution_is_done(player)

    def assert_marked_until_mended(self, case, field, colour):
        source = CASES / case
        verdict, = records("check", source, status=1)
        marked = set(verdict[field]) - set(verdict["conflicts"])
        self.assertTrue(marked)
        with office.open_workbook(self.annotate(source)) as book:
            player, = self.players(book, source)
            self.assertEqual(player.showing(RED), set(verdict["conflicts"]))
            self.assertEqual(player.showing(colour), marked)
            self.assertTrue(player.is_done(player.solution))
            self.assertEqual(player.showing(colour), set())

    def test_a_mistake_that_breaks_no_rule_is_orange(self):
        self.assert_marked_until_mended("hidden-mistake.xlsx", "mistakes", ORANGE)

    def test_an_unreadable_square_is_violet(self):
        self.assert_marked_until_mended("notes-and-junk.xlsx", "unreadable", VIOLET)

    def test_an_error_in_one_square_hides_no_repeat(self):
        source = CASES / "titled.xlsx"
        with office.open_workbook(self.annotate(source)) as book:
            player, = self.players(book, source)
            player.play([0] * 81)
            book.range(player.cells[1]).setFormula("=1/0")
            self.assert_red(player, changed([0] * 81, {0: 5, 8: 5}), [0, 8])
            self.assertEqual(book.text(player.status), "Not solved yet")

    def test_odd_spellings_repeat_like_plain_digits(self):
        source = CASES / "digits-as-text.xlsx"
        with office.open_workbook(self.annotate(source)) as book:
            player, = self.players(book, source)
            for digit in range(1, 10):
                position = changed(player.givens, dict.fromkeys(player.blanks, digit))
                self.assert_red(player, position, player.conflicts(position))
            self.assertTrue(player.is_done(player.solution))
