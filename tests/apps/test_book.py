"""A book in LibreOffice: played on screen, and saved again."""
import re

from player import RED, Player, PlayTest, changed
from support import office
from support.program import lines, records, run

SIZES = (4, 6, 8, 9, 12, 16)


def below(place):
    column, row = re.fullmatch(r"([A-Z]+)\d+:[A-Z]+(\d+)", place).groups()
    return f"{column}{int(row) + 1}"


@office.needs_office
class BookTest(PlayTest):
    def make(self, *flags):
        path = self.folder / "book.xlsx"
        run("generate", "--level", "easy", "--seed", 1, *flags, "-o", path, "--force")
        return path, [grid for grid in records("locate", path) if grid["role"] == "puzzle"]

    def assert_playable(self, flags, numbers):
        path, grids = self.make(*flags)
        self.assert_sound(path)
        with office.open_workbook(path) as book:
            for number in numbers:
                with self.subTest(flags=flags, puzzle=number):
                    player = Player(book, grids[number - 1], below(grids[number - 1]["range"]))
                    self.assert_repeats_turn_red(player)
                    self.assert_only_the_solution_is_done(player)

    def test_grids_in_both_columns_and_on_later_pages(self):
        self.assert_playable(["--count", 9, "--per-page", 4, "--no-answers"], [1, 8, 9])

    def test_other_sizes(self):
        for size in 4, 6, 8, 12, 16:
            self.assert_playable(["--size", size, "--count", 4, "--per-page", 4 if size < 16 else 2, "--no-answers"],
                                 [4])

    def test_tall_boxes(self):
        self.assert_playable(["--size", 6, "--box", "3x2", "--count", 3, "--no-answers"], [3])

    def test_a_repeat_colours_no_other_grid(self):
        path, grids = self.make("--count", 8, "--per-page", 6)
        with office.open_workbook(path) as book:
            self.assertEqual(book.fills("A1:Z60"), {})
            player = Player(book, grids[3], below(grids[3]["range"]))
            position = changed(player.givens, dict.fromkeys(player.blanks, 5))
            player.play(position)
            self.assertEqual(book.fills("A1:Z60"), {player.cells[square]: RED for square in player.conflicts(position)})

    def test_stored_results_are_true(self):
        self.assert_stored_results_are_true(self.make("--count", 3)[0])

    def test_a_plain_book_has_nothing_live(self):
        path, grids = self.make("--plain")
        with office.open_workbook(path) as book:
            Player(book, grids[0], None).play([5] * 81)
            self.assertEqual((book.formulas(), book.fills(grids[0]["range"])), ({}, {}))

    def test_a_book_reads_back_also_after_libreoffice_saves_it(self):
        for flags in [["--size", size] for size in SIZES] + [["--size", 6, "--box", "3x2"]]:
            with self.subTest(flags=flags):
                puzzles = lines("generate", "--level", "easy", "--seed", 2, "--count", 7, *flags)
                path = self.folder / "book.xlsx"
                run("convert", "-", "-o", path, "--force", stdin="\n".join(puzzles))
                self.assertEqual(lines("convert", path), puzzles)
                self.assertEqual(lines("convert", office.convert(path, self.folder / "saved.xlsx")), puzzles)

    def test_a_book_stays_playable_after_libreoffice_saves_it(self):
        path, grids = self.make("--count", 4, "--no-answers")
        with office.open_workbook(office.convert(path, self.folder / "saved.xlsx")) as book:
            player = Player(book, grids[3], below(grids[3]["range"]))
            self.assert_repeats_turn_red(player)
            self.assert_only_the_solution_is_done(player)
