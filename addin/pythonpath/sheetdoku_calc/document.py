"""The open workbook, as one window shows it."""
from __future__ import annotations

import contextlib
import re
from typing import Iterable, Iterator

from .area import Area
from .library import Input
from .office import Uno, properties, service
from .words import Refusal, tr


class Document:
    def __init__(self, frame: Uno) -> None:
        self.frame = frame
        self.view: Uno = frame.Controller
        self.model: Uno = self.view.Model

    def dispatch(self, command: str, **arguments: object) -> None:
        """One of Calc's own commands, on the selection."""
        service("frame.DispatchHelper").executeDispatch(self.frame, f".uno:{command}", "", 0, properties(**arguments))

    def finish_typing(self) -> None:
        """A digit that was typed without Enter is not yet in its cell."""
        self.dispatch("AcceptFormula")

    def cursor(self) -> Area:
        """Only the view's saved state tells where it is within a selection: three fields, then one for each sheet."""
        state = self.view.ViewData.split(";")[3 + self.view.ActiveSheet.RangeAddress.Sheet]
        column, row = map(int, re.split("[/+]", state)[:2])
        return Area(column, row, column, row)

    def snapshot(self) -> Input:
        """The workbook as it stands, saved or not. It stays in memory, so it needs no password."""
        stream = service("io.SequenceOutputStream")
        was_modified = self.model.isModified()
        self.model.storeToURL("private:stream", properties(FilterName="calc8", OutputStream=stream, NoThumbnail=True))
        # Storing can count as a change, after which Calc would ask to save a workbook that was only checked.
        if self.model.isModified() and not was_modified:
            self.model.setModified(False)
        return Input("workbook.ods", stream.getWrittenBytes().value)

    def cells(self, sheet: Uno, areas: Iterable[Area]) -> Uno:
        ranges = self.model.createInstance("com.sun.star.sheet.SheetCellRanges")
        ranges.addRangeAddresses(tuple(area.on(sheet).RangeAddress for area in dict.fromkeys(areas)), False)
        return ranges

    def mark(self, sheet: Uno, areas: Iterable[Area]) -> None:
        """Marks are a selection, which changes nothing in the workbook and goes with the next click.

        The cursor goes to the first of them.
        """
        self.view.ActiveSheet = sheet
        self.view.select(self.cells(sheet, areas))

    def move_cursor(self, sheet: Uno, cell: Area) -> None:
        """Enter would not leave a cell that stayed selected."""
        self.mark(sheet, [cell])
        self.mark(sheet, [])

    def require_writable(self) -> None:
        if self.model.isReadonly():
            # TRANSLATORS: Check and Hint are the add-in's commands. Edit ▸ Edit Mode is in LibreOffice's own menu.
            raise Refusal(tr("This workbook is open for reading only, so only Check and Hint work in it. Choose "
                             "Edit ▸ Edit Mode, or save a copy."))

    @contextlib.contextmanager
    def one_change(self, title: str) -> Iterator[None]:
        """All that is done inside is one step for Undo, and is taken back if any of it fails."""
        history = self.model.UndoManager
        before = history.AllUndoActionTitles
        history.enterUndoContext(title)
        self.model.addActionLock()
        is_done = False
        try:
            yield
            is_done = True
        finally:
            self.model.removeActionLock()
            history.leaveUndoContext()
            if not is_done and history.AllUndoActionTitles != before:
                history.undo()
                history.clearRedo()


def require_unprotected(sheet: Uno) -> None:
    if sheet.isProtected():
        # TRANSLATORS: Tools ▸ Protect Sheet is in LibreOffice's own menu.
        raise Refusal(tr("The sheet “{sheet}” is protected, so nothing was changed. Use another sheet, or switch off "
                         "Tools ▸ Protect Sheet.", sheet=sheet.Name))
