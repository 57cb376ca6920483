"""Questions, forms, and waiting for a job."""
from __future__ import annotations

import contextlib
import functools
import textwrap
import threading
from typing import Callable, Mapping

import uno
from com.sun.star.awt.PosSize import POS

from .library import Job, Outcome
from .office import Listener, Uno, service, soon
from .words import Cancelled, tr

# In a dialog's own units, which are about a quarter of a letter across and an eighth of a line down.
WIDTH, MARGIN, LINE, FIELD, LABEL_WIDTH, BUTTON_WIDTH, BUTTON_HEIGHT = 210, 8, 9, 13, 72, 56, 15
INNER_WIDTH = WIDTH - 2 * MARGIN
LETTERS_IN_LINE = 52
READING_HEIGHT = 150
ACCEPTS, CANCELS = 1, 2  # PushButtonType
UNNOTICED_WAIT = 0.6  # seconds


class Form:
    """A dialog that is built from the top down. It is shown once, and its fields are known by name."""

    def __init__(self, frame: Uno, title: str) -> None:
        self._frame = frame
        self._model = service("awt.UnoControlDialogModel")
        self._model.Title, self._model.Width = title, WIDTH
        self._dialog = service("awt.UnoControlDialog")
        self._dialog.setModel(self._model)
        self._top = MARGIN
        self._readers: dict[str, Callable[[], str]] = {}
        self._choices: dict[str, list[str]] = {}

    def _add(self, sort: str, name: str, left: int, width: int, height: int, **settings: object) -> Uno:
        control = self._model.createInstance(f"com.sun.star.awt.UnoControl{sort}Model")
        control.PositionX, control.PositionY, control.Width, control.Height = left, self._top, width, height
        control.TabIndex = len(self._model.ElementNames)
        for setting, value in settings.items():
            setattr(control, setting, value)
        self._model.insertByName(name or f"part {control.TabIndex}", control)
        return control

    def _add_field(self, sort: str, name: str, label: str, **settings: object) -> Uno:
        self._add("FixedText", "", MARGIN, LABEL_WIDTH, FIELD, Label=label,
                  VerticalAlign=uno.Enum("com.sun.star.style.VerticalAlignment", "MIDDLE"))
        control = self._add(sort, name, MARGIN + LABEL_WIDTH, INNER_WIDTH - LABEL_WIDTH, FIELD, **settings)
        self._top += FIELD + MARGIN // 2
        return control

    def add_text(self, text: str) -> None:
        height = LINE * len(textwrap.wrap(text, LETTERS_IN_LINE))
        self._add("FixedText", "", MARGIN, INNER_WIDTH, height, Label=text, MultiLine=True, NoLabel=True)
        self._top += height + MARGIN // 2

    def add_long_text(self, text: str) -> None:
        self._add("Edit", "", MARGIN, INNER_WIDTH, READING_HEIGHT, Text=text, MultiLine=True, ReadOnly=True,
                  VScroll=True)
        self._top += READING_HEIGHT + MARGIN // 2

    def add_entry(self, name: str, label: str, text: str, example: str) -> None:
        control = self._add_field("Edit", name, label, Text=text, HelpText=example)
        self._readers[name] = lambda: str(control.Text).strip()

    def add_switch(self, name: str, label: str, is_on: bool) -> None:
        control = self._add("CheckBox", name, MARGIN, INNER_WIDTH, FIELD, Label=label, State=int(is_on))
        self._top += FIELD + MARGIN // 2
        self._readers[name] = lambda: "yes" if control.State else ""

    def add_list(self, name: str, label: str, on_change: Callable[[], None] | None = None) -> None:
        control = self._add_field("ListBox", name, label, Dropdown=True, LineCount=12)
        self._readers[name] = lambda: self._choices[name][int(control.SelectedItems[0])]
        if on_change:
            # The list's model learns of the choice only after its listeners.
            self._dialog.getControl(name).addItemListener(Listener(functools.partial(soon, on_change)))

    def offer(self, name: str, choices: Mapping[str, str], chosen: str) -> None:
        """Fills a list from a label for each value."""
        self._choices[name] = list(choices)
        control = self._model.getByName(name)
        control.StringItemList = tuple(choices.values())
        control.SelectedItems = (self._choices[name].index(chosen),)

    def value(self, name: str) -> str:
        return self._readers[name]()

    def close(self) -> None:
        self._dialog.endDialog(ACCEPTS)

    def show(self, accept: str, cancel: str, is_risky: bool = False) -> dict[str, str]:
        """Its fields' values, or Cancelled. A button without a label is left out. Enter never takes a risk."""
        self._top += MARGIN // 2
        buttons = [(label, action) for label, action in ((accept, ACCEPTS), (cancel, CANCELS)) if label]
        left = WIDTH - len(buttons) * (BUTTON_WIDTH + MARGIN)
        for label, action in buttons:
            self._add("Button", f"button {action}", left, BUTTON_WIDTH, BUTTON_HEIGHT, Label=label,
                      PushButtonType=action, DefaultButton=(action == CANCELS) == is_risky)
            left += BUTTON_WIDTH + MARGIN
        self._model.Height = self._top + BUTTON_HEIGHT + MARGIN
        parent = self._frame.ContainerWindow
        self._dialog.createPeer(parent.Toolkit, parent)
        outer, inner = parent.PosSize, self._dialog.PosSize
        self._dialog.setPosSize((outer.Width - inner.Width) // 2, (outer.Height - inner.Height) // 2, 0, 0, POS)
        if is_risky:
            self._dialog.getControl(f"button {CANCELS}").setFocus()
        try:
            if self._dialog.execute() != ACCEPTS:
                raise Cancelled
            return {name: read() for name, read in self._readers.items()}
        finally:
            self._dialog.dispose()


def confirm(frame: Uno, title: str, sentences: list[str], accept: str) -> None:
    form = Form(frame, title)
    for sentence in sentences:
        form.add_text(sentence)
    form.show(accept, tr("Cancel"), is_risky=True)


def tell_failure(frame: Uno, text: str) -> None:
    form = Form(frame, tr("Sudoku"))
    for paragraph in filter(None, text.splitlines()):
        form.add_text(paragraph)
    with contextlib.suppress(Cancelled):
        form.show(tr("OK"), "")


def wait_for(frame: Uno, job: Job, doing: str) -> Outcome:
    """Runs a job. A long one gets a dialog with Cancel, which does not wait for the job to notice."""
    worker = threading.Thread(target=job.run, daemon=True)
    worker.start()
    worker.join(UNNOTICED_WAIT)
    if not worker.is_alive():
        return job.outcome
    form = Form(frame, tr("Please Wait"))
    form.add_text(doing)

    def close_when_done() -> None:
        worker.join()
        soon(form.close)

    threading.Thread(target=close_when_done, daemon=True).start()
    try:
        form.show("", tr("Cancel"))
    except Cancelled:
        job.cancel()
        raise
    return job.outcome
