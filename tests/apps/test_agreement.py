"""Whatever a pupil does to a board, `mark`, `check` and the sheet's own Status say the same of it.

ROUNDS=40 in the environment plays forty times as many boards.
"""
import os
import random
import re

import openpyxl

from support import office
from support.classroom import ClassTest, board_cells, key_rows
from support.program import ROOT, records

ROUNDS = int(os.environ.get("ROUNDS", 1))
MARKS = ".123456789ABCDEFG"
BLOCK = "#"
JUNK = ["help", "?", "*", "~", "|", "1|", "=", "H", "x y", "5x", "1/2", "1e0", "+1", -1, 17, 55, 2.5, 0.5, "1.5", "0A"]
BLANKS = [0, "0", ".", "-", " ", "\u00a0"]
PENCIL_MARKS = [123, "13", "1 2", "2,3", "1;4", "1\n2"]


def values_of(line):
    return [BLOCK if mark == BLOCK else MARKS.index(mark) or None for mark in line.split(":")[-1]]


class Pupil:
    """Plays one sheet at random. Each habit touches some share of the squares."""

    def __init__(self, chance, book, sheet, solution):
        self.chance, self.book, self.sheet, self.solution = chance, book, sheet, solution
        self.size = len(book.values("Board", sheet))
        shown = [value for row in book.values("Board", sheet) for value in row]
        self.givens = [square for square, value in enumerate(shown) if value != ""]
        self.blanks = [square for square, value in enumerate(shown) if value == ""]

    def respelt(self, value):
        if value == BLOCK:
            return self.chance.choice(["x", "X", " x ", "■", "█"])
        forms = [f"{value}", f" {value} ", f"\u00a0{value}", f"{value}\n", f"\t{value}", f"0{value}", f"{value}.0",
                 f"{value},00", *("".join(chr(zero + int(digit)) for digit in str(value)) for zero in (0xff10, 0x660))]
        if value > 9:
            forms += [MARKS[value], MARKS[value].lower(), f"{MARKS[value]} "] * 3
        return self.chance.choice(forms)

    def some(self, squares, likelihood):
        if not squares or self.chance.random() > likelihood:
            return []
        return self.chance.sample(squares, self.chance.choice([1, 1, 2, len(squares) // 2, len(squares)]))

    def entries(self):
        board, choose = list(self.solution), self.chance.choice
        for square in self.some(self.blanks, 0.2) + self.some(self.givens, 0.1):
            board[square] = choose(self.solution)
        for square in self.some(self.blanks + self.givens, 0.6):
            board[square] = self.respelt(board[square])
        for square in self.some(self.blanks, 0.3) + self.some(self.givens, 0.2):
            board[square] = None
        for square in self.some(self.blanks, 0.25) + self.some(self.givens, 0.1):
            board[square] = choose(choose([JUNK, BLANKS, PENCIL_MARKS]))
        return [board[start:start + self.size] for start in range(0, len(board), self.size)]

    def cell(self, down, across):
        return self.book.range("Board", self.sheet).getCellByPosition(across, down)

    def paste_off(self):
        """With its formats, and over the board's edge, as a program that drops the protection allows."""
        down, across = self.chance.choice([(1, 0), (0, 1), (1, 1)])
        board = self.book.range("Board", self.sheet).RangeAddress
        self.book.sheet(self.sheet).copyRange(self.cell(down, across).CellAddress, board)

    def drag_an_entry(self):
        source, target = (self.cell(*divmod(square, self.size)) for square in self.chance.sample(self.blanks, 2))
        self.book.sheet(self.sheet).moveRange(target.CellAddress, source.RangeAddress)

    def play(self):
        self.book.sheet(self.sheet).unprotect("")
        rows = self.entries()
        if self.chance.random() < 0.15:
            shift = self.chance.choice([1, -1])
            rolled = [row[shift:] + row[:shift] for row in rows]
            rows = self.chance.choice([rolled, rows[shift:] + rows[:shift]])
        self.book.set_values("Board", rows, self.sheet)
        if self.chance.random() < 0.1:
            self.paste_off()
        elif self.chance.random() < 0.1:
            self.drag_an_entry()


def told_by_sheet(status):
    if status.startswith("Done"):
        return "solved"
    if "covered" in status:
        return "altered"
    filled, blanks = re.match(r"(\d+) of (\d+) filled", status).groups()
    return int(filled), int(blanks), "breaks a rule" in status


def told_by_check(verdict):
    if verdict["status"] == "solved":
        return "solved"
    return "altered" if verdict["altered"] else (verdict["filled"], verdict["blanks"], bool(verdict["conflicts"]))


@office.needs_office
class Agreement(ClassTest):
    def assert_all_agree(self, kind, size, count, seed):
        """Returns what the sheets said."""
        self.hand_out("Pupil A\n", "--kind", kind, "--count", count, size=size, seed=seed)
        chance = random.Random(f"{kind} {size} {seed}")
        with office.open_workbook(self.week / "pupils" / "Pupil A.xlsx") as book:
            for sheet, row in enumerate(key_rows(self.week)):
                Pupil(chance, book, sheet, values_of(row[4])).play()
            book.recalculate()
            statuses = [told_by_sheet(book.text("Status", sheet)) for sheet in range(count)]
            saved = book.save(self.returned / "work.xlsx")
        verdicts, marks = records("check", saved, status=(0, 1)), self.marks()
        self.assertEqual([told_by_check(verdict) for verdict in verdicts], statuses)
        for verdict, mark in zip(verdicts, marks, strict=True):
            for field in "sheet", "range", "puzzle", "status", "conflicts", "mistakes", "altered":
                self.assertEqual(mark[field], verdict[field], (verdict["sheet"], field))
            self.assertEqual((mark["correct"], mark["total"]),
                             (verdict["filled"] - len(verdict["mistakes"]), verdict["blanks"]))
        return statuses

    def test_random_play(self):
        statuses = []
        for seed in range(1, ROUNDS + 1):
            for kind, size, count in [("sudoku", 4, 15), ("sudoku", 6, 12), ("sudoku", 9, 8), ("sudoku", 12, 6),
                                      ("sudoku", 16, 3), ("doppelblock", 6, 12)]:
                with self.subTest(kind=kind, size=size, seed=seed):
                    statuses += self.assert_all_agree(kind, size, count, seed)
        self.assertEqual({status if isinstance(status, str) else status[2] for status in statuses},
                         {"solved", "altered", True, False})

    def test_a_board_pasted_a_row_off(self):
        path = ROOT / "tests" / "faults" / "pasted-a-row-off.xlsx"
        with office.open_workbook(path) as book:
            book.recalculate()
            self.assertEqual(told_by_sheet(book.text("Status")), "altered")
        verdict, = records("check", path, status=1)
        marks = records("mark", path, "--key", path.with_stem(f"{path.stem}-key"), status=1)
        mark, = (mark for mark in marks if mark["file"])
        self.assertEqual((mark["status"], mark["altered"]), ("wrong", verdict["altered"]))

    def test_letters_for_10_to_12(self):
        """The entries of a file whose own formulas knew no letters, on a sheet of today's with the same puzzle."""
        path = ROOT / "tests" / "faults" / "letters-for-10-to-12.xlsx"
        entries = [cell.value for cell in board_cells(openpyxl.load_workbook(path))]
        self.assertLessEqual({"A", "B", "C"}, set(entries))
        records("convert", path, "--layout", "play", "-o", self.folder / "play.xlsx")
        with office.open_workbook(self.folder / "play.xlsx") as book:
            book.set_values("Board", [entries[start:start + 12] for start in range(0, 144, 12)], 1)
            book.recalculate()
            self.assertEqual(told_by_sheet(book.text("Status", 1)), "solved")
            saved = book.save(self.folder / "played.xlsx")
        self.assertEqual([verdict["status"] for verdict in records("check", path, saved)], ["solved"] * 2)

    def test_a_checked_copy_takes_letters_and_numbers_mixed(self):
        copy = self.folder / "checked.xlsx"
        records("check", ROOT / "tests" / "faults" / "letters-for-10-to-12.xlsx", "-o", copy)
        with office.open_workbook(copy) as book:
            book.recalculate()
            self.assertIn("Done! Congratulations", book.formulas().values())
