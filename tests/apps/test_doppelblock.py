"""Doppelblock workbooks, played in LibreOffice."""
import zipfile

from play_sheet import GREEN, BoardTest, flat, needs_gnumeric
from player import RED
from support import office
from support.program import ROOT, lines, records, run

BLACK = "010101"
PUZZLE = "doppelblock:6:5,0,8,5,6,6:0,3,0,1,0,2"
SQUARES = "14#23#43##122#314##14#23#213#43#24#1"
TEMPLATE = ROOT / "templates" / "doppelblock.xlsx"


def shown(values):
    return ["." if value == "" else str(int(value)) if isinstance(value, float) else value for value in values]


class Grid:
    def __init__(self, book, place, status, sheet=0):
        self.book, self.place, self.status, self.sheet = book, place, status, sheet
        self.cells = book.cells(place, sheet)
        at = book.range(place, sheet).RangeAddress
        self.size = at.EndRow - at.StartRow + 1
        self.clue_cells = [office.cell_name(at.StartRow + i, at.StartColumn - 1) for i in range(self.size)]
        self.clue_cells += [office.cell_name(at.StartRow - 1, at.StartColumn + i) for i in range(self.size)]
        self.whole = f"{office.cell_name(at.StartRow - 1, at.StartColumn - 1)}:{self.cells[-1]}"

    def clues(self):
        top, *rows = self.book.values(self.whole, self.sheet)
        return shown([row[0] for row in rows] + top[1:])

    def play(self, squares):
        values = [int(symbol) if symbol.isdigit() else None if symbol == "." else symbol for symbol in squares]
        rows = [values[start:start + self.size] for start in range(0, len(values), self.size)]
        self.book.set_values(self.place, rows, self.sheet)
        self.book.recalculate()

    def colours(self):
        return {cell: fill for cell, fill in self.book.fills(self.whole, self.sheet).items()
                if fill in (BLACK, RED) or (fill == GREEN and cell in self.clue_cells)}

    def colours_by_the_rules(self, squares):
        squares = squares.lower().replace("x", "#")
        colours = {cell: BLACK for cell, symbol in zip(self.cells, squares) if symbol == "#"}
        rows = [range(start, start + self.size) for start in range(0, len(squares), self.size)]
        for line, cell, clue in zip([*rows, *zip(*rows)], self.clue_cells, self.clues()):
            text = "".join(squares[square] for square in line)
            colours.update({self.cells[square]: RED for square, symbol in zip(line, text)
                            if symbol != "." and text.count(symbol) > 1 + (symbol == "#")})
            if clue != "." and text.count("#") == 2 and "." not in text.split("#")[1]:
                colours[cell] = GREEN if sum(map(int, text.split("#")[1])) == int(clue) else RED
        return colours

    def is_done(self, squares):
        self.play(squares)
        return self.book.text(self.status, self.sheet).startswith("Done")


@office.needs_office
class DoppelblockTest(BoardTest):
    def make(self, puzzle, *flags):
        path = self.folder / "made.xlsx"
        run("convert", "-", *flags, "-o", path, "--force", stdin=puzzle)
        return path

    def assert_playable(self, grid, solution, has_status=True):
        size, squares = grid.size, grid.size ** 2
        relabelled = solution.translate(str.maketrans("12", "21"))
        crowded = "#.X.x".ljust(size, ".") + "1.1".ljust(squares - size, ".")
        for position in (solution, relabelled.replace("#", "x"), crowded,
                         "".join("." if i % 5 == 0 else symbol for i, symbol in enumerate(solution))):
            grid.play(position)
            self.assertEqual(grid.colours(), grid.colours_by_the_rules(position), position)
        if not has_status:
            return
        for position in solution, solution.replace("#", "x"), solution.replace("#", "X", 3):
            self.assertTrue(grid.is_done(position), position)
        for position in (relabelled, "." * squares, "#" * squares, solution.replace("#", ".", 1),
                         solution.replace("1", "#", 1), solution.replace("1", "2", 1), solution.replace("#", "?", 1),
                         solution.replace("#", str(size - 1)), solution[size:] + solution[:size]):
            self.assertFalse(grid.is_done(position), position)

    def test_books(self):
        for flags in ["--clues", 9], ["--size", 10]:
            made = records("generate", "--kind", "doppelblock", "--seed", 1, "--count", 2, *flags)
            path = self.make("\n".join(record["puzzle"] for record in made), "--no-answers")
            found = records("locate", path)[1]
            self.assert_within_excels_limits(path)
            self.assert_stored_values_are_true(path)
            with self.subTest(flags), office.open_workbook(path) as book:
                at = book.range(found["range"]).RangeAddress
                status = next(cell for cell in book.formulas() if book.range(cell).RangeAddress.StartRow > at.EndRow
                              and book.range(cell).RangeAddress.StartColumn >= at.StartColumn - 1)
                self.assert_playable(Grid(book, found["range"], status), made[1]["solution"].split(":")[4])

    def test_a_lower_grid_shares_the_rules_of_its_column(self):
        made = records("generate", "--kind", "doppelblock", "--seed", 1, "--count", 6, "--size", 5)
        path = self.make("\n".join(record["puzzle"] for record in made), "--no-answers", "--per-page", 4)
        with zipfile.ZipFile(path) as package:
            self.assertEqual(package.read("xl/worksheets/sheet1.xml").count(b"<cfRule "), 2 * 6)
        found = records("locate", path)
        with office.open_workbook(path) as book:
            for index in 3, 4:
                self.assert_playable(Grid(book, found[index]["range"], None), made[index]["solution"].split(":")[4],
                                     has_status=False)
            for untouched in found[0], found[2], found[5]:
                self.assertEqual(Grid(book, untouched["range"], None).colours(), {})

    def test_a_play_sheet(self):
        path = self.make(PUZZLE, "--layout", "play")
        self.assert_within_excels_limits(path)
        self.assert_stored_values_are_true(path)
        with office.open_workbook(path) as book:
            self.assert_playable(Grid(book, "Board", "Status", "Puzzle 1"), SQUARES)

    def test_a_checked_copy_stays_live(self):
        copy = self.folder / "checked.xlsx"
        with office.open_workbook(self.make(PUZZLE, "--plain", "--no-answers")) as book:
            place = records("locate", self.folder / "made.xlsx")[0]["range"]
            Grid(book, place, None).play(f"{SQUARES[:9]:.<36}")
            run("check", book.save(self.folder / "played.xlsx"), "-o", copy)
        with office.open_workbook(copy) as book:
            status = next(iter(book.formulas()), None)
            self.assert_playable(Grid(book, place, status), SQUARES, has_status=bool(status))

    def test_the_templates_games_are_unique_and_of_their_level(self):
        with office.open_workbook(TEMPLATE) as book:
            grid = Grid(book, "Board", "Status")
            book.recalculate()
            for level in "Beginner", "Easy", "Hard", "Medium":
                book.set("Level", level)
                puzzles, solutions = [], []
                for number in [*range(1, 20), 999999]:
                    book.set("Game", number)
                    clues = grid.clues()
                    givens, solution = ("".join(shown(flat(book.values(name)))) for name in ("Givens", "Solution"))
                    puzzles.append(f"doppelblock:6:{','.join(clues[:6])}:{','.join(clues[6:])}:{givens}")
                    solutions.append(solution)
                graded = records("grade", "-", stdin="\n".join(puzzles))
                self.assertEqual([(record["level"], record["solution"].split(":")[4]) for record in graded],
                                 [(level.lower(), solution) for solution in solutions])
                self.assertEqual(len(set(puzzles)), len(puzzles))
            self.assert_playable(grid, solution)

    def test_the_shipped_template_is_fresh_and_its_stored_results_are_true(self):
        path = self.folder / "template.xlsx"
        run("template", "doppelblock", "-o", path)
        with zipfile.ZipFile(path) as made, zipfile.ZipFile(TEMPLATE) as shipped:
            self.assertTrue(all(made.read(name) == shipped.read(name) for name in made.namelist()),
                            "templates/doppelblock.xlsx is stale: run `make templates`")
        self.assert_sound(path)
        self.assert_within_excels_limits(path)
        self.assert_stored_values_are_true(path)
        self.assertEqual(len(lines("convert", path)), 1)

    @needs_gnumeric
    def test_gnumeric_agrees(self):
        self.assert_gnumeric_agrees(TEMPLATE, 0, {"Level": "Hard", "Game": 77, "C6": "x", "D6": 3, "E6": "#"})
        path = self.make(PUZZLE, "--layout", "play")
        cells = [office.cell_name(5 + square // 6, 2 + square % 6) for square in range(36)]
        self.assertEqual(records("check", path)[0]["range"], f"{cells[0]}:{cells[-1]}")
        self.assert_gnumeric_agrees(path, 0, {cell: int(symbol) if symbol.isdigit() else symbol
                                              for cell, symbol in zip(cells, SQUARES)})
