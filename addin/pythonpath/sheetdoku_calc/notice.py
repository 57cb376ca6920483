"""The bar above the sheet in which a command answers. It covers no grid, and goes with the next change."""
from __future__ import annotations

import contextlib
from dataclasses import dataclass, field

import uno
from com.sun.star.uno import RuntimeException as UnoRuntimeError

from .document import Document
from .office import Listener, soon
from .words import tr

INFO, SUCCESS, WARNING = range(3)  # InfobarType
BAR = "org.sheetdoku"
MOST_LINES = 4


@dataclass
class Notice:
    title: str
    sentences: list[str]
    tone: int = INFO
    buttons: dict[str, str] = field(default_factory=dict)  # a command for each label


class Bar:
    def __init__(self, document: Document, notice: Notice) -> None:
        self.notice = notice
        self._document = document
        self._is_removed = False
        buttons = dict(notice.buttons)
        if len(notice.sentences) > MOST_LINES:
            # TRANSLATORS: a button that shows the whole of a long message.
            buttons[tr("Read All")] = "read-all"
        pairs = tuple(uno.createUnoStruct("com.sun.star.beans.StringPair", label, f"org.sheetdoku:{command}")
                      for label, command in buttons.items())
        document.view.appendInfobar(BAR, notice.title, "\n".join(notice.sentences[:MOST_LINES]), notice.tone, pairs,
                                    True)
        self._on_change = Listener(lambda: soon(self.remove))
        document.model.addModifyListener(self._on_change)

    def remove(self) -> None:
        """The user may have closed it already, or its window."""
        if self._is_removed:
            return
        self._is_removed = True
        with contextlib.suppress(UnoRuntimeError):
            self._document.model.removeModifyListener(self._on_change)
            view = self._document.view
            if view.Frame and view.hasInfobar(BAR):
                view.removeInfobar(BAR)
