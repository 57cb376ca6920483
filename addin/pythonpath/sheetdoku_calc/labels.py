"""The label that New Puzzle or a book put above a grid, which after Mask would still have the old puzzle's level."""
from __future__ import annotations

import re

from .area import Area
from .grids import ChosenGrid
from .office import Uno
from .session import Session
from .words import words_in_use

# Before the level, as in "Puzzle 1 · Easy". Arabic has a dash, since its zero is a dot.
JOINT = r"(?:[·・]|\s[-–])[\s\u200e\u200f]*"
REACH = 2  # cells from a grid to its label, which may have a line of clues between them


def _possible_labels(grid: ChosenGrid) -> list[Uno]:
    corner = Area.named(grid.record["range"])
    cells = (grid.sheet.getCellByPosition(column, row) for row in range(max(0, corner.top - REACH), corner.top)
             for column in range(max(0, corner.left - REACH + 1), corner.left + 1))
    return [cell for cell in cells if cell.Type.value == "TEXT" and re.search(JOINT, cell.String)]


def _with_level(label: str, titles: dict[str, str], level: str) -> str | None:
    any_title = "|".join(map(re.escape, sorted(titles.values(), key=len, reverse=True)))
    found = re.search(rf"{JOINT}({any_title})(?!\B\w)", label)
    return label[:found.start(1)] + titles[level] + label[found.end(1):] if found else None


def new_labels(session: Session, grid: ChosenGrid, level: str) -> list[tuple[Uno, str]]:
    """Each label's cell, and its text with this level. It keeps its language, which may not be the add-in's."""
    words, cells = words_in_use(), _possible_labels(grid)
    for language in (words.options["language"], *words.shipped_languages) if cells else ():
        titles = session.levels_of(grid.record, language=language)
        if labels := [(cell, label) for cell in cells if (label := _with_level(cell.String, titles, level))]:
            return labels
    return []
