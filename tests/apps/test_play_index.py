"""A play workbook's index and the way from one puzzle to the next, in LibreOffice; and the templates made so."""
import collections
import itertools
import zipfile

import openpyxl

from play_sheet import DONE, GREEN, BoardTest, flat
from support import office
from support.program import ROOT, lines, records, run

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
TALLY, FIRST_PROGRESS_ROW = "B3", 5


def answers(book, sheet):
    """(cell, digit) for each square that has no given."""
    cells = zip(book.cells("Board", sheet), *(flat(book.values(name, sheet)) for name in ("Givens", "Solution")))
    return [(cell, digit) for cell, given, digit in cells if digit and not given]


def enter(book, sheet, entries):
    for cell, digit in entries:
        book.set(cell, digit, sheet)


def links_of(sheet):
    return {cell.value: cell.hyperlink.location for row in sheet for cell in row if cell.hyperlink}


def parts_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@office.needs_office
class IndexTest(BoardTest):
    def make(self, count):
        path = self.folder / "play.xlsx"
        run("generate", "--size", 4, "--level", "easy", "--seed", 1, "--count", count, "--layout", "play", "-o", path)
        return path

    def test_each_sheet_links_to_the_next_and_to_the_index_and_the_index_to_each(self):
        path = self.make(3)
        self.assert_sound(path)
        index, *sheets = openpyxl.load_workbook(path)
        with office.open_workbook(path) as book:
            boards = {sheet.title: f"'{sheet.title}'!{book.cells('Board', sheet.title)[0]}" for sheet in sheets}
        self.assertEqual(links_of(index), boards)
        for row, sheet, following in zip(itertools.count(FIRST_PROGRESS_ROW), sheets, (2, 3, 1)):
            self.assertEqual(links_of(sheet), {f"Next: Puzzle {following}": boards[f"Puzzle {following}"],
                                               "Back to the index": f"Index!B{row}"})

    def test_a_single_puzzle_leads_nowhere_else(self):
        path = self.make(1)
        self.assertEqual(list(links_of(openpyxl.load_workbook(path)["Puzzle 1"])), ["Back to the index"])
        with office.open_workbook(path) as book:
            enter(book, 1, answers(book, 1))
            self.assertEqual(book.text("Status", 1), DONE)

    def test_a_finished_puzzle_names_the_next_that_is_not(self):
        with office.open_workbook(self.make(4)) as book:
            for sheet, remark in ((2, "Now go on to Puzzle 3"), (1, "Now go on to Puzzle 3"),
                                  (4, "Puzzle 3 is not done yet"), (3, "All your puzzles are done")):
                enter(book, sheet, answers(book, sheet))
                self.assertEqual(book.text("Status", sheet), f"{DONE}. {remark}")
            self.assertEqual(book.text(TALLY), "4 of 4 done")

    def test_progress_has_a_sign_besides_its_colour(self):
        path = self.make(4)
        self.assert_stored_values_are_true(path)
        with office.open_workbook(path) as book:
            enter(book, 2, answers(book, 2))
            enter(book, 3, answers(book, 3)[:1])
            enter(book, 4, [(cell, 1) for cell, _ in answers(book, 4)])
            book.recalculate()
            self.assertEqual(flat(book.values("D5:D8")), ["Not started", f"✓ {DONE}",
                                                          f"► 1 of {len(answers(book, 3))} filled", "✗ Has a mistake"])
            self.assertEqual(book.fills("D5:D8"), {"D6": GREEN})
            inks = book.inks("D5:D8")
            self.assertNotIn(inks["D8"], [inks.get(cell) for cell in ("D5", "D6", "D7")])
            self.assertEqual(book.text(TALLY), "1 of 4 done")


class ReadyTemplateTest(BoardTest):
    def make(self, *words):
        path = self.folder / "template.xlsx"
        run("template", *words, "-o", path, "--force")
        return path

    def test_the_shipped_ones_are_fresh_and_rise_through_every_level(self):
        for name, size, count in ("killer", 9, 6), ("calcudoku", 6, 10):
            with self.subTest(name):
                path = self.make(name)
                self.assertTrue(parts_of(path) == parts_of(ROOT / "templates" / f"{name}.xlsx"),
                                f"templates/{name}.xlsx is stale: run `make templates`")
                self.assert_sound(path)
                puzzles = records("grade", path)
                self.assertEqual({(each["kind"], each["size"], each["solutions"]) for each in puzzles},
                                 {(name, size, "unique")})
                self.assertEqual([each["level"] for each in puzzles], [level for level in LEVELS for _ in range(count)])
                self.assertEqual(len({each["id"] for each in puzzles}), len(puzzles))

    def test_a_small_size_has_the_levels_that_it_can(self):
        for name, size, levels in ("killer", 4, 3), ("Calcudoku", 3, 2):
            puzzles = records("grade", self.make(name, "--size", size))
            self.assertEqual(collections.Counter((each["size"], each["level"]) for each in puzzles),
                             {(size, level): 10 for level in LEVELS[:levels]})

    def test_the_seed_alone_decides_the_puzzles(self):
        usual, first, again, other = (lines("convert", self.make("killer", "--size", 4, *flags)) for flags in (
            (), ("--seed", 2, "--jobs", 1), ("--seed", 2, "--jobs", 3), ("--seed", 3)))
        self.assertEqual(first, again)
        self.assertNotIn(first, (usual, other))

    def test_what_cannot_be_made_is_refused_and_nothing_is_written(self):
        for words, advice in ((("killer", "--size", 5, "-o", "a.xlsx"), "--size 4, 6, 8 or 9"),
                              (("calcudoku", "-o", "a.pdf"), "calcudoku.xlsx"), (("killer",), "killer.xlsx"),
                              (("kiler", "-o", "a.xlsx"), "killer")):
            self.assertIn(advice, run("template", *words, cwd=self.folder, status=2).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    @office.needs_office
    def test_check_hint_and_solve_read_a_saved_game(self):
        for name, size, saved_name in ("killer", 4, "saved.xlsx"), ("calcudoku", 3, "saved.ods"):
            with self.subTest(name), office.open_workbook(self.make(name, "--size", size)) as book:
                enter(book, 1, answers(book, 1))
                begun, *rest = answers(book, 3)
                enter(book, 3, [begun])
                saved = book.save(self.folder / saved_name)
                self.assertEqual([found["status"] for found in records("check", saved)[:4]],
                                 ["solved", "unstarted", "in-progress", "unstarted"])
                step = records("hint", saved)[-1]
                self.assertEqual(step["sheet"], "Puzzle 3")
                self.assertIn((step["place"]["square"], step["place"]["value"]), rest)
                solution, = lines("solve", saved, "--number", 3)
                self.assertEqual([int(digit) for digit in solution.split(":")[-1]],
                                 [digit for digit in flat(book.values("Solution", 3)) if digit])
