"""Questions, forms, and waiting for a job."""
from __future__ import annotations

import contextlib
import functools
import threading
from typing import Callable, Mapping

import uno
from com.sun.star.awt.PosSize import POS

from .layout import Layout
from .library import Job, Outcome
from .office import Listener, Uno, service, soon
from .words import Cancelled, tr

ACCEPTS, CANCELS = 1, 2  # PushButtonType
UNNOTICED_WAIT = 0.6  # seconds


class Form:
    """A dialog that is built from the top down. It is shown once, and its fields are known by name."""

    def __init__(self, frame: Uno, title: str) -> None:
        self._frame = frame
        self._model = service("awt.UnoControlDialogModel")
        self._model.Title = title
        self._dialog = service("awt.UnoControlDialog")
        self._dialog.setModel(self._model)
        self._layout = Layout(self._dialog)
        self._readers: dict[str, Callable[[], str]] = {}
        self._choices: dict[str, list[str]] = {}

    def _add(self, sort: str, name: str = "", **settings: object) -> Uno:
        control = self._model.createInstance(f"com.sun.star.awt.UnoControl{sort}Model")
        control.TabIndex = len(self._model.ElementNames)
        control.Name = name or f"part {control.TabIndex}"
        for setting, value in settings.items():
            setattr(control, setting, value)
        self._model.insertByName(control.Name, control)
        return control

    def _add_field(self, sort: str, name: str, label: str, **settings: object) -> Uno:
        middle = uno.Enum("com.sun.star.style.VerticalAlignment", "MIDDLE")
        caption = self._add("FixedText", Label=label, VerticalAlign=middle)
        control = self._add(sort, name, **settings)
        self._layout.add_field(caption, control)
        return control

    def add_text(self, text: str) -> None:
        self._layout.add_paragraph(self._add("FixedText", Label=text, MultiLine=True, NoLabel=True))

    def add_long_text(self, text: str) -> None:
        self._layout.add_reading_pane(self._add("Edit", Text=text, MultiLine=True, ReadOnly=True, VScroll=True))

    def add_entry(self, name: str, label: str, text: str, example: str) -> None:
        control = self._add_field("Edit", name, label, Text=text, HelpText=example)
        self._readers[name] = lambda: str(control.Text).strip()

    def add_switch(self, name: str, label: str, is_on: bool) -> None:
        control = self._add("CheckBox", name, Label=label, State=int(is_on))
        self._layout.add_switch(control)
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
        buttons = [self._add("Button", f"button {action}", Label=label, PushButtonType=action,
                             DefaultButton=(action == CANCELS) == is_risky)
                   for label, action in ((accept, ACCEPTS), (cancel, CANCELS)) if label]
        parent = self._frame.ContainerWindow
        self._dialog.createPeer(parent.Toolkit, parent)
        self._layout.arrange(buttons)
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


def tell(frame: Uno, title: str, paragraphs: list[str], accept: str) -> None:
    form = Form(frame, title)
    for paragraph in paragraphs:
        form.add_text(paragraph)
    with contextlib.suppress(Cancelled):
        form.show(accept, "")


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
