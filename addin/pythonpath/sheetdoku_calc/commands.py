"""The commands by name, and what happens before and after each."""
from __future__ import annotations

import traceback
from typing import Callable

from . import library
from .advice import check, hint
from .dialogs import Form, tell
from .edits import mask, restart, solve
from .language import choose_words
from .new_puzzle import new_puzzle
from .notice import WARNING, Bar, Notice
from .office import Uno, settings
from .reading import choose_reading
from .session import Session
from .words import Cancelled, Refusal, filled, tr, tr_context


def read_all(session: Session) -> None:
    """For a notice that is too long for its bar. Close counts as Cancel, so the bar stays."""
    if bar := session.memory.bar:
        form = Form(session.frame, bar.notice.title)
        form.add_long_text("\n\n".join(bar.notice.sentences))
        form.show("", tr_context("button", "Close"))


BY_NAME: dict[str, Callable[[Session], Notice | None]] = {
    "new": new_puzzle, "check": check, "hint": hint, "solve": solve, "mask": mask, "restart": restart,
    "reading": choose_reading, "read-all": read_all,
}


def _show(session: Session, notice: Notice | None) -> None:
    memory = session.memory
    if memory.bar:
        memory.bar.remove()
    memory.bar = Bar(session.document, notice) if notice else None


def _tell(frame: Uno, paragraphs: list[str]) -> None:
    tell(frame, tr_context("menu", "Sudoku"), paragraphs, tr_context("menu", "OK"))


def _tell_unavailable(frame: Uno, lack: library.Unavailable) -> None:
    packed = settings("/org.sheetdoku.Unavailable")
    cause = filled(packed.getByName(lack.cause), {"reason": lack.reason})
    tell(frame, packed.title, [cause, packed.remedy], packed.button)


def run(name: str, frame: Uno) -> bool:
    """Whether it was done. LibreOffice would drop an exception in silence, so each is shown here."""
    try:
        library.load()
        session = Session(frame)
        session.document.finish_typing()
        if faults := choose_words():
            _tell(frame, faults)
        try:
            _show(session, BY_NAME[name](session))
            return True
        except Refusal as refusal:
            _show(session, Notice(tr_context("menu", "Sudoku"), list(refusal.args), WARNING))
    except Cancelled:
        pass
    except library.Unavailable as lack:
        _tell_unavailable(frame, lack)
    except Exception:
        details = traceback.format_exc(limit=-1).splitlines()
        _tell(frame, [tr("The add-in has a fault. Please report this:"), *filter(None, details)])
    return False
