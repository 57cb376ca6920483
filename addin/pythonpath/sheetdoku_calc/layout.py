"""Where a dialog's parts go. Each is measured, since a translation can have any length."""
from __future__ import annotations

from typing import Callable, NamedTuple

import uno
from com.sun.star.text.WritingMode2 import LR_TB, RL_TB
from com.sun.star.util.MeasureUnit import APPFONT

from .office import Uno
from .words import words_in_use

# In a dialog's own units, which are about a quarter of a letter across and an eighth of a line down.
MARGIN, GAP, ROUNDING = 8, 4, 1
LEAST_INNER_WIDTH, LEAST_LABEL_WIDTH, LEAST_FIELD_WIDTH, LEAST_BUTTON_WIDTH = 194, 72, 122, 56
LEAST_FIELD_HEIGHT, LEAST_BUTTON_HEIGHT, READING_HEIGHT = 13, 15, 150
ANY_HEIGHT = 10000


class _Row(NamedTuple):
    part: Uno
    height: Callable[[], int]
    label: Uno = None


def _size(width: int, height: int) -> Uno:
    return uno.createUnoStruct("com.sun.star.awt.Size", width, height)


class Layout:
    """Rows from the top down, and then buttons. A part is a control's model."""

    def __init__(self, dialog: Uno) -> None:
        self._dialog = dialog
        self._rows: list[_Row] = []
        self._switches: list[Uno] = []
        self._inner_width = LEAST_INNER_WIDTH

    def add_field(self, label: Uno, field: Uno) -> None:
        self._rows.append(_Row(field, lambda: self._tallest([label, field], LEAST_FIELD_HEIGHT), label))

    def add_switch(self, switch: Uno) -> None:
        self._rows.append(_Row(switch, lambda: self._tallest([switch], LEAST_FIELD_HEIGHT)))
        self._switches.append(switch)

    def add_paragraph(self, text: Uno) -> None:
        self._rows.append(_Row(text, lambda: self._wrapped_height(text)))

    def add_reading_pane(self, text: Uno) -> None:
        self._rows.append(_Row(text, lambda: READING_HEIGHT))

    def _needed(self, part: Uno) -> Uno:
        return self._dialog.convertSizeToLogic(self._dialog.getControl(part.Name).MinimumSize, APPFONT)

    def _widest(self, parts: list[Uno], least: int) -> int:
        return max([least, *(int(self._needed(part).Width) + MARGIN for part in parts)])

    def _tallest(self, parts: list[Uno], least: int) -> int:
        return max([least, *(int(self._needed(part).Height) + ROUNDING for part in parts)])

    def _wrapped_height(self, text: Uno) -> int:
        room = self._dialog.convertSizeToPixel(_size(self._inner_width - ROUNDING, ANY_HEIGHT), APPFONT)
        needed = self._dialog.getControl(text.Name).calcAdjustedSize(room)
        return int(self._dialog.convertSizeToLogic(needed, APPFONT).Height) + ROUNDING

    def _place(self, part: Uno, start: int, top: int, width: int, height: int) -> None:
        """LibreOffice itself mirrors a dialog to suit its interface, which may not suit the words."""
        if words_in_use().runs_against_interface:
            part.WritingMode = RL_TB if words_in_use().is_right_to_left else LR_TB
            start = self._inner_width - start - width
        part.PositionX, part.PositionY, part.Width, part.Height = MARGIN + start, top, width, height

    def arrange(self, buttons: list[Uno]) -> None:
        """The dialog must have its window by now, for its type to be measured."""
        fields = [row for row in self._rows if row.label]
        label_width = self._widest([row.label for row in fields], LEAST_LABEL_WIDTH)
        field_width = self._widest([row.part for row in fields if hasattr(row.part, "Dropdown")], LEAST_FIELD_WIDTH)
        button_width = self._widest(buttons, LEAST_BUTTON_WIDTH)
        button_height = self._tallest(buttons, LEAST_BUTTON_HEIGHT)
        buttons_width = len(buttons) * (button_width + MARGIN) - MARGIN
        self._inner_width = self._widest(self._switches, max(label_width + field_width, buttons_width))
        top = MARGIN
        for row in self._rows:
            start, height = label_width if row.label else 0, row.height()
            if row.label:
                self._place(row.label, 0, top, label_width, height)
            self._place(row.part, start, top, self._inner_width - start, height)
            top += height + GAP
        for index, button in enumerate(buttons):
            start = self._inner_width - buttons_width + index * (button_width + MARGIN)
            self._place(button, start, top + GAP, button_width, button_height)
        model = self._dialog.Model
        model.Width, model.Height = self._inner_width + 2 * MARGIN, top + GAP + button_height + MARGIN
