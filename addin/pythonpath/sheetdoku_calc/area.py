"""Rectangles of cells, counted from 0."""
from __future__ import annotations

import re
from typing import NamedTuple

from .office import Uno

LETTERS = 26


def _column_name(column: int) -> str:
    rest, letter = divmod(column, LETTERS)
    return (_column_name(rest - 1) if rest else "") + chr(ord("A") + letter)


def _column_number(name: str) -> int:
    return (_column_number(name[:-1]) + 1) * LETTERS + ord(name[-1]) - ord("A") if name else -1


class Area(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def named(name: str) -> Area:
        """From "B2:J10" or "C5", as the library writes them."""
        corners = [(_column_number(letters), int(row) - 1) for letters, row in re.findall(r"([A-Z]+)(\d+)", name)]
        return Area(*corners[0], *corners[-1])

    @staticmethod
    def of(cells: Uno) -> Area:
        at = cells.RangeAddress
        return Area(at.StartColumn, at.StartRow, at.EndColumn, at.EndRow)

    @property
    def name(self) -> str:
        first, last = f"{_column_name(self.left)}{self.top + 1}", f"{_column_name(self.right)}{self.bottom + 1}"
        return first if first == last else f"{first}:{last}"

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom + 1)

    @property
    def columns(self) -> range:
        return range(self.left, self.right + 1)

    def on(self, sheet: Uno) -> Uno:
        return sheet.getCellRangeByPosition(*self)

    def moved(self, across: int, down: int) -> Area:
        return Area(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def widened(self, margin: int) -> Area:
        return Area(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def meets(self, other: Area) -> bool:
        return (self.left <= other.right and other.left <= self.right
                and self.top <= other.bottom and other.top <= self.bottom)
