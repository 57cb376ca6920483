"""Plays the board that the templates and `--layout play` share, and holds what it shows against the C engine."""
import itertools
import re
import shutil
import subprocess
import unittest
import warnings

import openpyxl
from openpyxl.formula.translate import Translator

from player import RED, SYMBOLS, VIOLET, Player, PlayTest, changed
from support import office
from support.program import records

GREY, PURPLE, PINK, AMBER = "e3e3e3", "5e35b1", "e58cb4", "ffb866"
GREEN, YELLOW, ORANGE, PALE, REVEALED = "7fd1b0", "fff08a", "ff9900", "dcecf9", "b5d4ef"
PALER = "f0f6fc"
HELPS = ("Off", "Missing digits", "Options", "Warnings", "Hints", "Wrong entries")
BOXES = {4: "2x2", 6: "2x3", 8: "2x4", 9: "3x3", 12: "3x4", 16: "4x4"}
DONE = "Done! Congratulations"

needs_gnumeric = unittest.skipUnless(shutil.which("ssconvert"), "needs Gnumeric")


def flat(rows):
    return [value for row in rows for value in row]


def line_of(values):
    return "".join(SYMBOLS[int(value or 0)] for value in values)


def spelt(values):
    return " ".join(map(str, sorted(values)))


def rows_of(values, size):
    return [[value or None for value in values[start:start + size]] for start in range(0, len(values), size)]


def board_sheets(book):
    """The names of a template's ready boards."""
    return [name for name in book.sheet_names() if name.startswith(book.sheet_names()[0])]


def engine_options(position, size):
    """{square: its options} for the blanks, and the warnings, from `hint --options`."""
    record = records("hint", "-", "--options", stdin=line_of(position), status=(0, 1))[-1]
    squares = {f"r{square // size + 1}c{square % size + 1}": square for square in range(size * size)}
    return {squares[name]: set(values) for name, values in record["options"].items()}, record["warnings"]


class Board(Player):
    """The game that a sheet shows now. Its solution is the engine's, not the sheet's."""

    def __init__(self, book, sheet=0):
        book.recalculate()
        givens = line_of(flat(book.values("Givens", sheet)))
        size = len(book.values("Board", sheet))
        super().__init__(book, {"sheet": sheet, "range": "Board", "size": size, "box": BOXES[size], "cells": givens},
                         "Status")
        squares = range(size * size)
        boxes = sorted({self.units(square)[2] for square in squares})
        self.named_units = {f"{kind} {number}": [square for square in squares if self.units(square)[which] == key]
                            for which, (kind, keys) in enumerate([("row", range(size)), ("column", range(size)),
                                                                  ("box", boxes)])
                            for number, key in enumerate(keys, 1)}

    def set(self, place, value):
        self.book.set(place, value, self.sheet)

    def text(self, place):
        return self.book.text(place, self.sheet)

    def read(self, place):
        return flat(self.book.values(place, self.sheet))

    def choices(self, menu):
        return self.read(self.book.range(menu, self.sheet).Validation.getFormula1())

    def pick(self, menu):
        """Takes a menu's last choice, and returns it."""
        choice = self.choices(menu)[-1]
        self.set(menu, choice)
        return choice

    def colours(self, *places):
        """For each place, {square: fill}. One export serves them all."""
        fills = self.book.fills("A1:AN45", self.sheet)
        return [{square: fills[cell] for square, cell in enumerate(self.book.cells(place, self.sheet)) if cell in fills}
                for place in places]

    def missing(self):
        """The texts beside the rows, and then those under the columns."""
        at = self.book.range("Board", self.sheet).RangeAddress
        right, under = at.EndColumn + 2, at.EndRow + 1
        texts = (self.read(f"{office.cell_name(at.StartRow, right)}:{office.cell_name(at.EndRow, right)}") +
                 self.read(f"{office.cell_name(under, at.StartColumn)}:{office.cell_name(under, at.EndColumn)}"))
        return [" ".join(text.split()) for text in texts]

    def reset(self):
        """Copies and pastes through the window, so that sheet protection has its say."""
        window = self.book.document.CurrentController
        window.select(self.book.range("Fresh", self.sheet))
        copied = window.getTransferable()
        window.select(self.book.range(self.cells[0], self.sheet))
        window.insertTransferable(copied)
        self.shown = [int(value or 0) for value in self.read("Board")]

    def random_position(self, chance, mistakes):
        filled = chance.sample(self.blanks, chance.randint(mistakes, max(mistakes, len(self.blanks) * 2 // 3)))
        entries = {square: self.solution[square] for square in filled}
        for square in filled[:mistakes]:
            entries[square] = chance.choice([value for value in range(1, self.size + 1) if value != entries[square]])
        return changed(self.givens, entries)

    def singles(self, options):
        """{square: its least value that has no other place in one of its units}."""
        found = {}
        for value, unit in itertools.product(range(self.size, 0, -1), self.named_units.values()):
            places = [square for square in unit if value in options.get(square, ())]
            if len(places) == 1:
                found[places[0]] = value
        return found


def without_time(value):
    """A timer's menu offers the time of day, followed by the game."""
    return re.sub(r"^\d\d:\d\d:\d\d(?= \()", "", value) if isinstance(value, str) else value


def stored_values(path):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about the parts of Gnumeric's files that openpyxl skips
        book = openpyxl.load_workbook(path, data_only=True, read_only=True)
        values = {(sheet.title, cell.coordinate): cell.value for sheet in book for row in sheet.iter_rows()
                  for cell in row if cell.value not in (None, "")}
    book.close()
    return {place: value for place, value in values.items() if not hasattr(value, "year")}


def recalculated_values(path):
    """Every cell's value in LibreOffice, but for the clocks. An error is None."""
    values = {}
    with office.open_workbook(path) as book:
        book.recalculate()
        for name in book.sheet_names():
            used = book.sheet(name).createCursor()
            used.gotoEndOfUsedArea(False)
            used = book.range(f"A1:{office.cell_name(used.RangeAddress.EndRow, used.RangeAddress.EndColumn)}", name)
            for row, (results, formulas) in enumerate(zip(used.getDataArray(), used.getFormulaArray())):
                values.update({(name, office.cell_name(row, column)): value for column, value in enumerate(results)
                               if value != "" and formulas[column] != "=NOW()"})
    return values


def let_in(book, path, sheet, cell, values):
    """Those that a cell's validation takes. UNO cannot type, so its formula is worked out in a spare cell."""
    stored = openpyxl.load_workbook(path)[book.sheet(sheet).Name]
    rule, = (rule for rule in stored.data_validations.dataValidation if cell in rule.sqref)
    parts = Translator("=" + rule.formula1, str(rule.sqref).split(":")[0]).translate_formula(cell).split('"')
    parts[::2] = [part.replace(",", ";") for part in parts[::2]]
    book.sheet(sheet).unprotect("")
    book.range("A1", sheet).setFormula('"'.join(parts))

    def takes(value):
        book.set(cell, value, sheet)
        return book.values("A1", sheet) == [[1]]
    return [value for value in values if takes(value)]


def nesting(formula):
    return max(itertools.accumulate((sign == "(") - (sign == ")") for sign in re.sub(r'"[^"]*"', "", formula)))


class BoardTest(PlayTest):
    def assert_same_values(self, got, wanted):
        differences = [(place, got.get(place, ""), wanted.get(place, "")) for place in sorted({*got, *wanted})
                       if without_time(got.get(place, "")) != without_time(wanted.get(place, ""))]
        self.assertEqual(differences[:5], [])
        self.assertNotIn(None, wanted.values())

    def assert_stored_values_are_true(self, path):
        self.assert_same_values(stored_values(path), recalculated_values(path))

    def values_in_gnumeric_and_libreoffice(self, path, sheet, settings):
        """Sets {name or address: value}. openpyxl then saves no results, so neither program can read one back."""
        book = openpyxl.load_workbook(path)
        with office.open_workbook(path) as opened:
            for place, value in settings.items():
                book.worksheets[sheet][opened.cells(place, sheet)[0]] = value
        played, converted = self.folder / "played.xlsx", self.folder / "gnumeric.xlsx"
        book.save(played)
        subprocess.run(["ssconvert", "--recalc", played, converted], check=True, capture_output=True)
        return stored_values(converted), recalculated_values(played)

    def assert_gnumeric_agrees(self, path, sheet, settings):
        self.assert_same_values(*self.values_in_gnumeric_and_libreoffice(path, sheet, settings))

    def assert_within_excels_limits(self, path):
        for sheet in openpyxl.load_workbook(path):
            for validation in sheet.data_validations.dataValidation:
                self.assertLessEqual(len(validation.formula1), 255)
            for rule in flat(formatting.rules for formatting in sheet.conditional_formatting):
                self.assertNotRegex(rule.formula[0], r"[!{]")
            formulas = {cell.value for cell in flat(sheet.iter_rows()) if cell.data_type == "f"} or {"=0"}
            self.assertLessEqual(max(map(len, formulas)), 8192)
            self.assertLessEqual(max(map(nesting, formulas)), 64)
            self.assertLessEqual(max(map(len, re.findall(r'"([^"]*)"', "".join(formulas))), default=0), 255)

    def assert_help_is_right(self, board, position, chosen, struck=None, has_solution=True):
        """`struck` is {square: values}, on a sheet where options can be struck out. Returns the options."""
        step = HELPS.index(chosen)
        board.set("Help", chosen)
        board.play(position)
        options, alarms = engine_options(position, board.size)
        options = {square: values - (struck or {}).get(square, set()) for square, values in options.items()}
        singles = board.singles(options)

        lines = list(board.named_units.values())[:2 * board.size]
        self.assertEqual(board.missing(), [spelt(set(range(1, board.size + 1)) - {position[at] for at in line})
                                           if step >= 1 else "" for line in lines])
        hints = {}
        if step >= 4:
            hints = {**dict.fromkeys(singles, YELLOW), **{at: GREEN for at in options if len(options[at]) == 1}}
        dead = {square: PINK for square in options if not options[square] and step >= 3}
        wrong = {square: AMBER for square, value in enumerate(position)
                 if step >= 5 and has_solution and value not in (0, board.solution[square])}
        givens = {square: GREY for square, value in enumerate(board.givens) if value}
        on_board = {**hints, **dead, **wrong, **givens, **dict.fromkeys(board.conflicts(position), RED)}
        boxes = {square: PALER if sum(board.units(square)[2]) % 2 else PALE for square in range(len(position))}
        beside = {**boxes, **hints, **dead} if step >= 2 else {}
        texts = ["none" if square in dead else spelt(options.get(square, ())) if step >= 2 else ""
                 for square in range(len(position))]
        announced = ""
        if struck is not None and hints:
            first = min(hints)
            beside[first], texts[first] = ORANGE, str(singles[first]) if hints[first] == YELLOW else texts[first]
            announced = f"Next: {texts[first]} in {board.cells[first]}."
        self.assertEqual([" ".join(text.split()) for text in board.read("Options")], texts)
        self.assertEqual(board.colours("Board", "Options"), [on_board, beside])

        advice = board.text("Advice")
        homeless = {f"{SYMBOLS[int(value)]} has no place in {unit}." for values, unit
                    in re.findall(r"No place for ([\d ]+) in (\w+ \d+)\.", advice) for value in values.split()}
        if not struck:
            true = {re.sub(r" \(.*\)", "", alarm) for alarm in alarms if "no place" in alarm and step >= 3}
            self.assertEqual(homeless, true & homeless if len(advice) >= 90 else true)
        if struck is not None and step >= 4 and not homeless:
            self.assertTrue(advice.startswith(announced), advice)
            self.assert_subset_advice(board, options, advice)
        return options

    def assert_subset_advice(self, board, options, advice):
        """The advice is one of the true ones, and is absent only if there is none."""
        true = set()
        for name, unit in board.named_units.items():
            for count in range(2, board.size):
                for values in map(set, itertools.combinations(range(1, board.size + 1), count)):
                    holders = [square for square in unit if options.get(square) and options[square] <= values]
                    losers = [at for at in unit if at not in holders and options.get(at, set()) & values]
                    if len(holders) == count and losers:
                        true.add(f"In {name}, the squares {' '.join(board.cells[at] for at in holders)} use up "
                                 f"{spelt(values)}." + "".join(f" Strike out {spelt(options[at] & values)} in "
                                                               f"{board.cells[at]}." for at in losers))
        self.assertIn(re.sub(r"^Next: \d in \w+\. ?", "", advice), true or {""})

    def assert_reset_works(self, board):
        given = next(square for square, value in enumerate(board.givens) if value)
        other = next(square for square in range(len(board.givens) - 1, 0, -1) if board.givens[square])
        board.set("Help", "Off")
        board.play(changed(board.solution, {given: board.givens[given] % board.size + 1, other: 0}))
        self.assertEqual(board.showing(PURPLE), {board.cells[given], board.cells[other]})
        self.assertRegex(board.text("Status"), "covered.*fresh board")
        board.reset()
        self.assertEqual(board.shown, board.givens)
        self.assertEqual(board.text("Status"), f"0 of {len(board.blanks)} filled")

    def assert_junk_is_flagged(self, board):
        junk = dict(zip(board.blanks, ["five", 2.5, 0.5, "*", 77]))
        board.play(changed(board.givens, junk))
        self.assertEqual(board.showing(VIOLET), {board.cells[square] for square in junk})
        self.assertEqual(board.text("Status"), f"0 of {len(board.blanks)} filled")

    def assert_revealed(self, board, squares):
        self.assertEqual(board.read("Options"),
                         [str(value) if at in squares else "" for at, value in enumerate(board.solution)])
        self.assertEqual([at for at, fill in board.colours("Options")[0].items() if fill == REVEALED], list(squares))

    def assert_reveal_works(self, board):
        board.set("Help", "Off")
        board.play(changed(board.givens, {board.blanks[-1]: "?"}))
        self.assert_revealed(board, board.blanks[-1:])
        self.assertEqual(board.text("Status"), f"0 of {len(board.blanks)} filled")
        board.play(board.givens)
        self.assertEqual(len(board.choices("Reveal")), 2)
        self.assertRegex(board.pick("Reveal"), "^Whole solution")
        self.assert_revealed(board, range(len(board.cells)))
        self.assertFalse(board.text("Status").startswith("Done"))
        board.set("Reveal", "Nothing")
        self.assert_revealed(board, [])

    def assert_timer_works(self, board, way_on=""):
        """`way_on` is how the status of a finished game ends."""
        board.play(board.solution)
        self.assertEqual(board.text("Status"), DONE + way_on)
        board.pick("Start")
        self.assertEqual(board.text("Status"), f"{DONE}. Pick the finish time{way_on}")
        board.pick("Finish")
        self.assertRegex(board.text("Status"), rf"^{DONE}\. Your time is \d:\d\d{way_on}$")
        start = 46000.5
        board.set("Start", start)
        for seconds, shown in (7, "0:07"), (59.7, "1:00"), (754, "12:34"), (3725, "62:05"):
            board.set("Finish", start + seconds / 86400)
            self.assertEqual(board.text("Status"), f"{DONE}. Your time is {shown}{way_on}")
        board.set("Finish", start - 1)
        self.assertEqual(board.text("Status"), f"{DONE}. Pick the finish time{way_on}")
        self.assertFalse(board.is_done(board.givens))

    def assert_moved_digits_harm_nothing(self, board):
        """Cuts and pastes a digit, and then the whole first row. The colour goes by where a digit is now."""
        def move(source, target):
            book.sheet(board.sheet).moveRange(book.range(target, board.sheet).getCellByPosition(0, 0).CellAddress,
                                              book.range(source, board.sheet).RangeAddress)
            book.range.cache_clear()  # the objects have moved along
            board.shown = [int(value or 0) for value in board.read("Board")]
        book, source = board.book, board.blanks[0]
        value = board.solution[source]
        target = next(at for at in board.blanks if at in board.conflicts(changed(board.givens, {at: value})))
        board.play(changed(board.givens, {source: value}))
        move(board.cells[source], board.cells[target])
        self.assertEqual(board.showing(RED), {board.cells[at] for at in board.conflicts(board.shown)})
        self.assertTrue(board.is_done(board.solution))
        move(f"{board.cells[0]}:{board.cells[board.size - 1]}", board.cells[board.size])
        self.assertEqual(book.cells("Board", board.sheet), board.cells)
        board.reset()
        self.assert_red(board, changed(board.givens, {target: value}),
                        board.conflicts(changed(board.givens, {target: value})))
        self.assertTrue(board.is_done(board.solution))
