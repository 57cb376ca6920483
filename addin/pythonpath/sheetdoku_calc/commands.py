"""The commands by name, and what happens before and after each."""
from __future__ import annotations

import traceback
from typing import Callable

from . import library
from .advice import check, hint
from .dialogs import Form, tell_failure
from .edits import mask, restart, solve
from .new_puzzle import new_puzzle
from .notice import WARNING, Bar, Notice
from .office import Uno
from .reading import choose_reading
from .session import Session
from .words import Cancelled, Refusal, tr


def read_all(session: Session) -> None:
    """For a notice that is too long for its bar. Close counts as Cancel, so the bar stays."""
    if bar := session.memory.bar:
        form = Form(session.frame, bar.notice.title)
        form.add_long_text("\n\n".join(bar.notice.sentences))
        form.show("", tr("Close"))


BY_NAME: dict[str, Callable[[Session], Notice | None]] = {
    "new": new_puzzle, "check": check, "hint": hint, "solve": solve, "mask": mask, "restart": restart,
    "reading": choose_reading, "read-all": read_all,
}


def _show(session: Session, notice: Notice | None) -> None:
    memory = session.memory
    if memory.bar:
        memory.bar.remove()
    memory.bar = Bar(session.document, notice) if notice else None


def run(name: str, frame: Uno) -> bool:
    """Whether it was done. LibreOffice would drop an exception in silence, so each is shown here."""
    try:
        library.load()
        session = Session(frame)
        session.document.finish_typing()
        try:
            _show(session, BY_NAME[name](session))
            return True
        except Refusal as refusal:
            _show(session, Notice(tr("Sudoku"), list(refusal.args), WARNING))
    except Cancelled:
        pass
    except library.Unavailable as lack:
        tell_failure(frame, str(lack))
    except Exception:
        details = traceback.format_exc(limit=-1)
        tell_failure(frame, tr("The add-in has a fault. Please report this:\n\n{details}", details=details))
    return False
