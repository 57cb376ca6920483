"""The templates, played in LibreOffice."""
import functools
import random
import re
import tempfile
import zipfile
from pathlib import Path

from play_sheet import (DONE, HELPS, Board, BoardTest, board_sheets, engine_options, flat, line_of, needs_gnumeric,
                        rows_of, spelt)
from player import changed, values_of
from support import office
from support.program import ROOT, SANITIZED, ProgramTest, lines, records, run

SHIPPED = ("puzzler", "endless", "mini")
ALL = (*SHIPPED, "mini --size 4")
GAMES = 10 if SANITIZED else 200
STAGES = ("Bands", "Stacks", "Mirror", "Rotation", "Rows", "Columns", "Digits")
FOLDER = tempfile.TemporaryDirectory()


def tearDownModule():
    FOLDER.cleanup()


@functools.cache
def template(words):
    path = Path(FOLDER.name, f"{words}.xlsx")
    run("template", *words.split(), "-o", path)
    return path


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def game(book):
    return line_of(flat(book.values("Givens"))), line_of(flat(book.values("Solution")))


def grid_at(rows, top, left, size):
    return line_of(flat(row[left:left + size] for row in rows[top:top + size]))


def stages_shown(book, sheet):
    """The finished grid, the mask and the puzzle of each stage; then the sums around each finished grid."""
    rows = book.values("A1:AN120", sheet)
    stages, sums = [], []
    for number, row in enumerate(rows):
        if "Finished grid" in row:
            lefts = [row.index(caption) for caption in ("Finished grid", "Mask", "Puzzle")]
            stages.append([grid_at(rows, number + 1, left, 9) for left in lefts])
            around = [line[lefts[0] + 9:lefts[1]] for line in rows[number + 1:number + 10]]
            sums.append([value for value in flat(around) + rows[number + 10][:lefts[1]] if isinstance(value, float)])
    return stages, sums


class FileTest(ProgramTest):
    def test_the_shipped_files_are_not_stale(self):
        for name in SHIPPED:
            self.assertTrue(parts(ROOT / "templates" / f"{name}.xlsx") == parts(template(name)),
                            f"templates/{name}.xlsx is stale: run `make templates`")

    def test_each_is_small_sound_and_free_of_macros(self):
        self.assert_sound(*map(template, ALL))
        for name in ALL:
            self.assertLess(template(name).stat().st_size, 300_000)
            self.assertEqual([part for part in parts(template(name)) if not part.endswith((".xml", ".rels"))], [])

    def test_a_seed_makes_another_bank(self):
        self.assertNotEqual(lines("convert", template("mini --seed 2")), lines("convert", template("mini")))

    def test_refusals_say_what_to_do(self):
        path = self.folder / "made.xlsx"
        self.assertIn("endless", run("template", "endles", "-o", path, status=2).stderr)
        self.assertIn("6", run("template", "mini", "--size", 9, "-o", path, status=2).stderr)
        self.assertIn("-o mini.xlsx", run("template", "mini", status=2).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])


@office.needs_office
class GameTest(BoardTest):
    def assert_games(self, book, level, least_different=GAMES):
        """Returns the puzzles."""
        book.recalculate()
        games = []
        for number in [*range(1, GAMES), 999999]:
            book.set("Game", number)
            games.append(game(book))
        puzzles = [puzzle for puzzle, _ in games]
        graded = records("grade", "-", stdin="\n".join(puzzles))  # exits 1 unless each has exactly one solution
        self.assertEqual([(record["puzzle"], record["solution"]) for record in graded], games)
        self.assertEqual({record["level"] for record in graded}, {level})
        self.assertGreaterEqual(len(set(puzzles)), least_different)
        return puzzles

    def test_puzzler(self):
        with office.open_workbook(template("puzzler")) as book:
            for name, level, clues in ("Simple", "beginner", 45), ("Average", "easy", 36), ("Difficult", "medium", 27):
                for pattern in "Random", "Symmetric":
                    with self.subTest(level=name, pattern=pattern):
                        book.set("Level", name)
                        book.set("Pattern", pattern)
                        masks = [[symbol != "." for symbol in puzzle] for puzzle in self.assert_games(book, level)]
                        self.assertEqual(set(map(sum, masks)), {clues})
                        self.assertEqual({mask == mask[::-1] for mask in masks}, {pattern == "Symmetric"})

    def test_endless(self):
        with office.open_workbook(template("endless")) as book:
            for level in "Easy", "Medium", "Hard", "Expert":
                with self.subTest(level=level):
                    book.set("Level", level)
                    self.assert_games(book, level.lower())

    def test_mini(self):
        for name, least_different in ("mini", GAMES), ("mini --size 4", GAMES * 0.9):
            with office.open_workbook(template(name)) as book:
                for level in "Beginner", "Easy", "Medium":
                    with self.subTest(template=name, level=level):
                        book.set("Level", level)
                        self.assert_games(book, level.lower(), least_different)

    def test_junk_in_the_controls_still_gives_a_game(self):
        with office.open_workbook(template("endless")) as book:
            for junk in None, "seven", -3, 2.5, 1e12:
                for name in "Game", "Level", "Help":
                    book.set(name, junk)
                board = Board(book)
                self.assertEqual(board.read("Solution"), board.solution, junk)
                self.assertEqual(board.text("Status"), f"0 of {len(board.blanks)} filled")


@office.needs_office
class PlayingTest(BoardTest):
    def each(self, check, names=SHIPPED):
        for name in names:
            with self.subTest(template=name), office.open_workbook(template(name)) as book:
                check(Board(book))

    def test_status(self):
        def check(board):
            before = game(board.book)
            self.assertEqual(board.text("Help"), "Off")
            board.play(changed(board.givens, {square: board.solution[square] for square in board.blanks[:3]}))
            self.assertEqual(board.text("Status"), f"3 of {len(board.blanks)} filled")
            self.assert_only_the_solution_is_done(board)
            self.assertFalse(board.is_done(changed(board.givens, dict.fromkeys(board.blanks, min(5, board.size)))))
            self.assert_junk_is_flagged(board)
            self.assertEqual(game(board.book), before, "typing changed the puzzle")
        self.each(check, ALL)

    def test_timer(self):
        self.each(lambda board: self.assert_timer_works(
            board, f". The next game is on the sheet {board.book.sheet_names()[1]}"))

    def test_reveal(self):
        self.each(self.assert_reveal_works)

    def test_cut_and_paste(self):
        self.each(self.assert_moved_digits_harm_nothing)

    def test_reset_brings_back_the_givens_and_the_colours(self):
        def check(board):
            self.assert_reset_works(board)
            board.play(board.solution)
            board.set("Game", 2)
            board.reset()
            board = Board(board.book)
            self.assertEqual([value or 0 for value in board.read("Board")], board.givens)
            self.assert_help_is_right(board, board.random_position(random.Random(3), 2), "Warnings")
            self.assertTrue(board.is_done(board.solution))
        self.each(check)

    def test_each_step_of_help_agrees_with_the_engine(self):
        def check(board):
            chance = random.Random(board.cells[0])
            board.set("Level", "Difficult" if board.text("Level") == "Simple" else "Medium")
            board = Board(board.book)
            for chosen, mistakes in [(step, 2) for step in HELPS] + [("Hints", 0), ("Hints", 0), ("Hints", 1)]:
                self.assert_help_is_right(board, board.random_position(chance, mistakes), chosen,
                                          {} if board.size < 9 else None)
        self.each(check, ALL)

    def test_own_puzzle(self):
        def check(board):
            book, size = board.book, board.size
            book.set("Source", "My own puzzle")
            self.assertIn("Type your givens", board.text("Status"))
            own = values_of(lines("generate", "--size", size, "--level", "easy", "--seed", 77)[0])
            book.set_values("OwnPuzzle", rows_of(own, size))
            board = Board(book)
            self.assertEqual((board.givens, set(board.read("Solution"))), (own, {""}))
            self.assert_help_is_right(board, board.random_position(random.Random(1), 2), "Wrong entries",
                                      {} if size < 9 else None, has_solution=False)
            self.assertIn("no solution to compare", board.text("Advice"))
            self.assertTrue(board.is_done(board.solution))
        self.each(check, ("puzzler", "endless"))

    def test_mini_strikes_options_out_and_takes_them_back(self):
        chance = random.Random(6)
        with office.open_workbook(template("mini")) as book:
            book.set("Level", "Medium")
            for number in range(1, 3 if SANITIZED else 9):
                book.set("Game", number)
                Board(book).reset()
                board = Board(book)
                options, _ = engine_options(board.givens, 6)
                struck = {square: {value for value in values - {board.solution[square]} if chance.random() < 0.3}
                          for square, values in options.items()}
                typed = {at: -int("0" + spelt(values).replace(" ", "")) for at, values in struck.items()}
                book.set_values("Strikes", rows_of(changed(board.givens, typed), 6))
                self.assert_help_is_right(board, board.givens, "Hints", struck)
            board.reset()
            self.assert_help_is_right(board, board.givens, "Hints", {})

    def test_mini_finds_three_pairs_that_make_a_triple(self):
        with office.open_workbook(template("mini")) as book:
            book.set("Source", "My own puzzle")
            book.set("Help", "Hints")
            for cell, struck in zip(book.cells("Strikes"), (-3456, -1456, "-2 456")):
                book.set(cell, struck)
            book.recalculate()
            cells = book.cells("Board")
            self.assertEqual(book.text("Advice"), f"In row 1, the squares {' '.join(cells[:3])} use up 1 2 3." +
                             "".join(f" Strike out 1 2 3 in {cell}." for cell in cells[3:6]))

    def test_the_program_reads_a_half_played_game(self):
        def check(board):
            board.set("Game", 42)
            board.set("Help", "Hints")
            board = Board(board.book)
            position = changed(board.givens, {square: board.solution[square] for square in board.blanks[::2]})
            board.play(position)
            saved, solved = board.book.save(self.folder / "saved.xlsx"), self.folder / "solved.xlsx"
            self.assertEqual([(found["puzzle"], found["cells"], found["status"]) for found in records("check", saved)],
                             [(line_of(board.givens), line_of(position), "in-progress")])
            place = records("hint", saved)[-1]["place"]
            square = board.cells.index(place["square"])
            self.assertEqual((position[square], board.solution[square]), (0, place["value"]))
            run("solve", saved, "-o", solved, "--force")
            with office.open_workbook(solved) as book:
                book.recalculate()
                self.assertEqual((flat(book.values("Board")), book.text("Status")),
                                 (board.solution, f"{DONE}. The next game is on the sheet {book.sheet_names()[1]}"))
            board.play(changed(position, {square: place["value"] % board.size + 1}))
            self.assertEqual(records("check", board.book.save(saved), status=1)[0]["mistakes"], [place["square"]])
        self.each(check)


@office.needs_office
class SheetTest(BoardTest):
    def test_stored_results_are_true(self):
        for name in ALL:
            with self.subTest(template=name):
                self.assert_stored_values_are_true(template(name))

    def test_formulas_keep_to_excels_limits(self):
        for name in SHIPPED:
            self.assert_within_excels_limits(template(name))

    @needs_gnumeric
    def test_gnumeric_gives_the_same_values(self):
        for name, level, shown in (("puzzler", "Difficult", "Wrong entries"), ("endless", "Expert", "Wrong entries"),
                                   ("mini", "Medium", "Warnings")):
            settings = {"Level": level, "Game": 987654, "Help": shown}
            with self.subTest(template=name):
                with office.open_workbook(template(name)) as book:
                    for place, value in settings.items():
                        book.set(place, value)
                    board = Board(book)
                first, second, third, *_ = board.blanks
                entries = {first: board.solution[first], second: f" {board.solution[second]}", third: "word"}
                settings.update({board.cells[square]: value for square, value in entries.items()})
                self.assert_gnumeric_agrees(template(name), 0, settings)

    @needs_gnumeric
    def test_gnumeric_leaves_pairs_out_of_minis_advice(self):
        with office.open_workbook(template("mini")) as book:
            advice = "Play", book.cells("Advice")[0]
            for number in range(1, 50):
                settings = {"Level": "Medium", "Game": number, "Help": "Hints"}
                for name, value in settings.items():
                    book.set(name, value)
                book.recalculate()
                if book.text("Advice").startswith("Next") and " In " in book.text("Advice"):
                    break
        short, whole = self.values_in_gnumeric_and_libreoffice(template("mini"), 0, settings)
        self.assertRegex(short[advice], r"^Next: \d in \w+\.$")
        self.assertTrue(whole[advice].startswith(f"{short[advice]} In "), whole[advice])

    def assert_stages(self, book, sheet):
        stages, sums = stages_shown(book, sheet)
        self.assertEqual(len(stages), 1 + len(STAGES))
        self.assertEqual(lines("solve", "-", stdin="\n".join(puzzle for _, _, puzzle in stages)),
                         [grid for grid, _, _ in stages])
        for _, mask, puzzle in stages:
            self.assertEqual(mask, "".join("." if symbol == "." else "1" for symbol in puzzle))
        self.assertEqual((stages[-1][2], stages[-1][0]), game(book))
        return stages, sums

    def test_the_lab_shows_each_stage(self):
        with office.open_workbook(template("puzzler")) as book:
            book.set("Game", 314)
            book.recalculate()
            self.assertEqual(self.assert_stages(book, "Lab")[1], [[45] * 27] * 8)

    def test_each_switch_of_the_engine_works_alone(self):
        with office.open_workbook(template("endless")) as book:
            book.recalculate()
            for chosen in (None, *STAGES):
                for stage in STAGES:
                    book.set(f"Shuffle{stage}", "On" if stage == chosen else "Off")
                moved = set()
                for number in range(1, 7):
                    book.set("Game", number)
                    stages, _ = self.assert_stages(book, "Engine")
                    moved |= {name for name, old, new in zip(STAGES, stages, stages[1:]) if old != new}
                self.assertEqual(moved, {chosen} - {None})

    def test_print_has_six_games_in_a_row_and_their_answers(self):
        for name, size in ("endless", 9), ("mini", 6), ("mini --size 4", 4):
            with self.subTest(template=name), office.open_workbook(template(name)) as book:
                book.set("Level", "Medium")
                book.set("Game", 70)
                book.recalculate()
                rows = book.values("A1:Z70", "Print")
                printed = {label: grid_at(rows, top + 1, left, size) for top, row in enumerate(rows)
                           for left, label in enumerate(row) if label and isinstance(label, str)}
                played = {}
                for number in range(70, 76):
                    book.set("Game", number)
                    played[f"Game {number} · Medium"], played[f"Answer to game {number}"] = game(book)
                self.assertEqual(printed, played)

    def test_no_sheet_spills_onto_another_page(self):
        """Each board and My puzzle take one page, Print takes two, and the stages three."""
        for name, pages in zip(ALL, (4, 6, 3, 3)):
            with self.subTest(template=name), office.open_workbook(template(name)) as book:
                pdf = book.save(self.folder / "printed.pdf").read_bytes()
                self.assertEqual(len(re.findall(rb"/Type ?/Page\b", pdf)), pages + len(board_sheets(book)))
