"""Univer, a spreadsheet engine that shares nothing with LibreOffice, as univer.js serves it.

A cell is (sheet's name, row, column), counted from 1. It holds a number, a text, a Formula, or None.
"""
import atexit
import functools
import json
import select
import subprocess
from pathlib import Path
from typing import NamedTuple

PATIENCE = 900  # seconds for one calculation
TEXT, NUMBER = 1, 2  # Univer's types of cell


class Formula(str):
    """With its `=`."""


class Condition(NamedTuple):
    """The formula of a conditional format or of a validation, as it applies to the corner of its cells."""
    formula: str
    cells: list

    @property
    def corner(self):
        return self.cells[0][0], min(cell[1] for cell in self.cells), min(cell[2] for cell in self.cells)


@functools.cache
def _process():
    process = subprocess.Popen(["node", Path(__file__).with_suffix(".js")], text=True, encoding="utf-8",
                               stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    atexit.register(process.kill)
    return process


def _cell_data(content):
    if isinstance(content, Formula):
        return {"f": content, "v": None}
    if content is None:
        return {"f": None, "v": None}
    return {"f": None, "v": content, "t": TEXT if isinstance(content, str) else NUMBER}


def _by_sheet(cells, names=()):
    sheets = {name: {} for name in names}
    for (sheet, row, column), content in cells.items():
        sheets.setdefault(sheet, {}).setdefault(row - 1, {})[column - 1] = _cell_data(content)
    return sheets


def _place(cell):
    return cell[1] - 1, cell[2] - 1


class Workbook:
    """One is open at a time. It is given no stored results, so it cannot read one back.

    It calculates while the caller does other things: only `results` and `holding` wait for it.
    """

    def __init__(self, sheet_names, cells, conditions=()):
        self.conditions = conditions
        self._ask(open=_by_sheet(cells, sheet_names),
                  conditions=[{"sheet": condition.corner[0], "formula": condition.formula,
                               "corner": _place(condition.corner), "cells": list(map(_place, condition.cells))}
                              for condition in conditions])

    def _ask(self, **request):
        print(json.dumps(request), file=_process().stdin, flush=True)
        self._answer = None

    def wait(self):
        if self._answer is None:
            answers = _process().stdout
            line = answers.readline() if select.select([answers], [], [], PATIENCE)[0] else ""
            if not line:
                raise RuntimeError("Univer gave no answer")
            self._answer = json.loads(line)
        return self._answer

    def edit(self, cells):
        self.wait()
        self._ask(edit=_by_sheet(cells))

    def results(self):
        """{cell: result} for every formula, with 1 and 0 for truth and None for an error."""
        return {(sheet, row + 1, column + 1): result for sheet, row, column, result in self.wait()["results"]}

    def holding(self):
        """For each condition, the cells in which it holds."""
        return [{cell for cell, holds in zip(condition.cells, truths, strict=True) if holds}
                for condition, truths in zip(self.conditions, self.wait()["holding"], strict=True)]
