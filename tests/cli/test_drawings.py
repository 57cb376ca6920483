"""What `check --json` gives a program that shows grids itself: drawings, and a way back to any one grid."""
from random import Random

from support.drawing import BOXES, SIDES, SYMBOLS, Book, any_puzzle, line_of
from support.program import CASES, SAMPLES, ProgramTest, records, run


def drawings(*words, **options):
    return [record["drawing"] for record in records("check", *words, "--drawing", **options)]


def walls_of(box, row, column):
    lines = (row % box[0], (row + 1) % box[0], column % box[1], (column + 1) % box[1])
    return {side for side, line in zip(SIDES, lines) if not line}


class Drawings(ProgramTest):
    def test_every_size_and_shape_of_box(self):
        for size in BOXES:
            upright = any_puzzle(Random(size), size)
            for puzzle in upright, upright.transposed():
                drawing, = drawings("-", "--box", "{}x{}".format(*puzzle.box), stdin=line_of(puzzle.givens))
                self.assertEqual((drawing["size"], drawing["row_clues"], drawing["column_clues"]), (size, None, None))
                self.assertEqual(len(drawing["symbols"]), size)
                self.assertEqual(
                    [(each["name"], each["value"], each["given"], set(each["walls"])) for each in drawing["squares"]],
                    [(f"r{index // size + 1}c{index % size + 1}", value, bool(value),
                      walls_of(puzzle.box, *divmod(index, size))) for index, value in enumerate(puzzle.givens)])

    def test_an_entry_grid_has_its_own_cells_and_its_puzzles_givens(self):
        record, = records("check", SAMPLES / "half-played.xlsx", "--drawing", status=1)
        squares = record["drawing"]["squares"]
        self.assertEqual((squares[0]["name"], squares[-1]["name"]), ("L2", "T10"))
        self.assertEqual([square["given"] for square in squares], [mark != "." for mark in record["puzzle"]])
        self.assertEqual([SYMBOLS[square["value"]] for square in squares],
                         [max(marks) for marks in zip(record["puzzle"], record["cells"])])
        self.assertEqual((record["faulty"], record["role"], record["puzzle_at"]), (True, "entry", "Sheet1!B2:J10"))

    def test_doppelblock_has_clues_and_a_solid_symbol(self):
        for size in 4, 7:
            made, = records("generate", "--kind", "doppelblock", "--size", size, "--seed", 1, "--level", "beginner")
            drawing, = drawings("-", stdin=made["solution"])
            symbols = drawing["symbols"]
            self.assertEqual([(symbol["text"], symbol["solid"]) for symbol in symbols],
                             [(str(value), False) for value in range(1, size - 1)] + [("#", True)])
            texts = [symbols[square["value"] - 1]["text"] for square in drawing["squares"]]
            rows = ["".join(texts[start:start + size]) for start in range(0, size * size, size)]
            columns = ["".join(column) for column in zip(*rows)]
            for clues, lines in (drawing["row_clues"], rows), (drawing["column_clues"], columns):
                self.assertEqual(clues, [sum(map(int, line.split("#")[1])) for line in lines])
            self.assertEqual([set(square["walls"]) for square in drawing["squares"]],
                             [walls_of((size, size), *divmod(index, size)) for index in range(size * size)])

    def test_a_clue_that_is_left_out_is_null(self):
        made, = records("generate", "--kind", "doppelblock", "--minimal", "--seed", 1)
        drawing, = drawings("-", stdin=made["puzzle"])
        clues = drawing["row_clues"] + drawing["column_clues"]
        self.assertEqual((len(clues), clues.count(None)), (12, 12 - made["clues"]))
        self.assertIn(None, clues)

    def symbols_of_book(self, symbols, *words):
        book = self.folder / "book.xlsx"
        run("generate", "--size", 4, "--level", "beginner", "--symbols", symbols, "--no-answers", "-o", book, "--force")
        return drawings(book, *words)[0]["symbols"]

    def test_symbols_are_those_of_the_workbook(self):
        self.assertEqual(self.symbols_of_book("C,A,T,<b>"),
                         [{"text": text, "solid": False, "fill": None, "name": None, "label": None}
                          for text in ("C", "A", "T", "<b>")])

    def test_colours_have_a_fill_and_a_text(self):
        symbols = self.symbols_of_book("colours", "--symbols", "colours")
        for field in "text", "fill":
            self.assertEqual(len({symbol[field] for symbol in symbols}), 4)
        for symbol in symbols:
            self.assertRegex(symbol["fill"], "^#[0-9a-f]{6}$")

    def test_it_needs_json(self):
        self.assertIn("--json", run("check", SAMPLES / "puzzles.txt", "--drawing", status=2).stderr)
        self.assertNotIn("drawing", records("check", SAMPLES / "puzzles.txt")[0])

    def test_faulty_is_what_sets_the_exit_status(self):
        for name in "given-left-out.xlsx", "notes-and-junk.xlsx", "hidden-mistake.xlsx", "titled.xlsx":
            is_faulty = any(record["faulty"] for record in records("check", CASES / name, status=(0, 1)))
            run("check", CASES / name, status=int(is_faulty))


class OneGrid(ProgramTest):
    def setUp(self):
        super().setUp()
        book, random = Book(), Random(1)
        sheet, puzzle = book.sheet(), any_puzzle(random)
        for index, values in enumerate([puzzle.givens, puzzle.played(random, 0.2), puzzle.played(random, 0.6)]):
            sheet.grid(1, 1 + 11 * index, values, puzzle.box)
        self.book = book.save(self.folder / "book.xlsx")

    def test_each_number_leads_back_to_its_grid(self):
        for path in self.book, SAMPLES / "puzzles.txt":
            self.assertEqual([record["grid"] for record in records("locate", path)][:3], [1, 2, 3])
            checked = records("check", path)
            for record in checked:
                self.assertEqual(records("check", path, "--grid", record["grid"]), [record])
            self.assertEqual(records("check", path, "--grid", checked[-1]["grid"], "--grid", checked[0]["grid"]),
                             [checked[0], checked[-1]])

    def test_a_hint_for_either_entry_grid_of_one_puzzle(self):
        for number, place in (2, "M2:U10"), (3, "X2:AF10"):
            self.assertEqual({step["range"] for step in records("hint", self.book, "--grid", number)}, {place})

    def test_a_number_that_leads_nowhere_is_said(self):
        self.assertIn("no grid 4; it has 3", run("check", self.book, "--grid", 2, "--grid", 4, status=2).stderr)
        self.assertIn("--grid picks no grid that", run("check", self.book, "--grid", 1, status=1).stderr)
        self.assertIn("--puzzle", run("check", self.book, "--grid", 2, "--puzzle", 1, status=2).stderr)
