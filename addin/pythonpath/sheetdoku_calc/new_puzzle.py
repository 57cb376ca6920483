"""New Puzzle: the dialog, and the workbook of one puzzle that the library makes from it."""
from __future__ import annotations

import contextlib

from .area import Area
from .dialogs import Form, confirm
from .document import require_unprotected
from .drawing import Drawing
from .library import Input, Record
from .notice import Notice
from .placing import Placing
from .session import Session, last_choice, level_labels, remember_choices
from .words import Refusal, tr, tr_context

# A book's one puzzle to a page is as wide as the page allows, so its paper sets its size on screen. In millimetres.
USUAL_SQUARE, SMALLEST_SQUARE = 11, 7.2
NARROWEST_GRID, WIDEST_USUAL_GRID = 66, 99
PAGE_MARGINS, PAGE_HEAD_AND_FOOT = 26, 70


class ShapeForm:
    """Each list offers only what the choices above it allow."""

    def __init__(self, session: Session) -> None:
        self._shapes = session.shapes()
        self._form = form = Form(session.frame, tr_context("menu", "New Puzzle"))
        form.add_list("kind", tr("Kind"), lambda: self._offer_sizes("", form.value("level")))
        form.add_list("size", tr("Size"), lambda: self._offer_levels(form.value("level")))
        form.add_list("level", tr("Level"))
        kinds = {shape["kind"]: shape["title"] for shape in self._shapes}
        form.offer("kind", kinds, last_choice("kind") if last_choice("kind") in kinds else next(iter(kinds)))
        self._offer_sizes(last_choice("size"), last_choice("level"))

    def _sizes(self, kind: str) -> dict[str, Record]:
        return {str(shape["size"]): shape for shape in self._shapes if shape["kind"] == kind}

    def _offer_sizes(self, size: str, level: str) -> None:
        sizes = self._sizes(self._form.value("kind"))
        usual = next(name for name, shape in sizes.items() if shape["usual"])
        self._form.offer("size", {name: tr("{size} × {size}", size=name) for name in sizes},
                         size if size in sizes else usual)
        self._offer_levels(level)

    def _offer_levels(self, level: str) -> None:
        levels = level_labels(self._sizes(self._form.value("kind"))[self._form.value("size")])
        self._form.offer("level", levels, level if level in levels else list(levels)[-1])

    def show(self) -> tuple[dict[str, str], Record]:
        # TRANSLATORS: draws the new puzzle on the sheet.
        choice = self._form.show(tr_context("button", "Draw"), tr("Cancel"))
        remember_choices(choice)
        return choice, self._sizes(choice["kind"])[choice["size"]]


def _paper(side: int) -> str:
    grid = max(NARROWEST_GRID, min(side * USUAL_SQUARE, WIDEST_USUAL_GRID), round(side * SMALLEST_SQUARE))
    return f"{grid + PAGE_MARGINS}x{grid + PAGE_HEAD_AND_FOOT}mm"


def _generate(session: Session, choice: dict[str, str], shape: Record) -> Input:
    name = "puzzle.xlsx"
    page = {"output": name, "no-answers": "yes", "per-page": "1", "paper": _paper(shape["side"])}
    outcome = session.ask("generate", {**choice, **page}, doing=tr("Making the puzzle…"))
    if not outcome.file:
        raise Refusal(*outcome.sentences())
    return Input(name, outcome.file)


def new_puzzle(session: Session) -> Notice | None:
    document = session.document
    sheet = document.view.ActiveSheet
    document.require_writable()
    require_unprotected(sheet)
    choice, shape = ShapeForm(session).show()
    workbook = _generate(session, choice, shape)
    first_blank = session.ask("check", {"edits": "yes"}, workbook).records[0]["to_solve"][0]["cell"]
    with contextlib.closing(Drawing(workbook.content)) as drawing:
        # TRANSLATORS: the label above a new puzzle. Keep the dot, and the level after it.
        drawing.prepare(tr("{kind} · {level}", kind=shape["title"], level=level_labels(shape)[choice["level"]]))
        placing = Placing(document, drawing)
        if costs := placing.costs():
            confirm(session.frame, tr_context("menu", "New Puzzle"), costs, tr_context("button", "Draw"))
        with document.one_change(tr_context("menu", "New Puzzle")):
            placing.draw()
    document.move_cursor(sheet, Area.named(first_blank).moved(*placing.shift))
    return None
