"""Solve, Restart and Mask, each of which writes what the library lists."""
from __future__ import annotations

from com.sun.star.awt.FontWeight import BOLD, NORMAL

from .advice import faulty_squares
from .area import Area
from .dialogs import Form, confirm
from .document import require_unprotected
from .grids import ChosenGrid
from .labels import new_labels
from .library import Record
from .notice import INFO, SUCCESS, Notice
from .office import Uno
from .session import Session, last_choice, remember_choices
from .words import Refusal, as_sentence, listed, tr, tr_context, tr_plural

CONTENTS = 1 | 2 | 4 | 16  # CellFlags: numbers, dates, text and formulas
AUTOMATIC_INK, BLACK = -1, 0
ENTRY_INK = 0x1F4E9E  # as in the grids that the library draws


def _cell(sheet: Uno, name: str) -> Uno:
    area = Area.named(name)
    return sheet.getCellByPosition(area.left, area.top)


def _replacing(edits: list[Record], *sorts: str) -> list[str]:
    return [edit["cell"] for edit in edits if edit["replaces"] in sorts]


def _require_cells(edits: list[Record] | None) -> list[Record]:
    if edits is None:
        raise Refusal(tr("This puzzle is one line in one cell, so it has no squares to write in."))
    return edits


def _require_unlocked(grid: ChosenGrid, edits: list[Record]) -> None:
    if grid.sheet.isProtected() and any(_cell(grid.sheet, edit["cell"]).CellProtection.IsLocked for edit in edits):
        require_unprotected(grid.sheet)


def _write(sheet: Uno, edit: Record) -> None:
    cell = _cell(sheet, edit["cell"])
    content = edit.get("content", "")
    if "from" in edit:
        source = _cell(sheet, edit["from"])
        # A formula's tokens keep its relative references relative, as pasting does.
        if source.Type.value == "FORMULA":
            cell.setTokens(source.Tokens)
            return
        content = source.DataArray[0][0]
    if content == "":
        cell.clearContents(CONTENTS)
    elif isinstance(content, str):
        cell.setString(content)
    else:
        cell.setValue(content)


def _apply(grid: ChosenGrid, edits: list[Record]) -> None:
    for edit in edits:
        # Calc passes over a part of an array formula in silence.
        if _cell(grid.sheet, edit["cell"]).ArrayFormula:
            raise Refusal(tr("{cell} is part of an array formula, so nothing was changed.", cell=edit["cell"]))
        _write(grid.sheet, edit)


def _recolour(session: Session, grid: ChosenGrid, names: list[str], old: tuple[int, ...], new: int) -> None:
    """Any other colour is the user's own, and stays."""
    areas = [Area.named(name) for name in names if _cell(grid.sheet, name).CharColor in old]
    if areas:
        session.document.cells(grid.sheet, areas).CharColor = new


def _losses(edits: list[Record]) -> list[str]:
    entries, notes, formulas = (_replacing(edits, sort) for sort in ("entry", "notes", "formula"))
    sentences = []
    if entries:
        sentences.append(tr("The solution will replace what you typed in {cells}.", cells=listed(entries)))
    if notes:
        sentences.append(tr("The solution will write over the pencil marks in {cells}.", cells=listed(notes)))
    if formulas:
        sentences.append(tr_plural("The solution will write over the formula in {cells}.",
                                   "The solution will write over the formulas in {cells}.", len(formulas),
                                   cells=listed(formulas)))
    return sentences


def solve(session: Session) -> Notice:
    session.document.require_writable()
    grid = ChosenGrid(session)
    verdict, remarks = grid.judge()
    if verdict["solutions"] != "unique":
        grid.mark(faulty_squares(verdict))
        raise Refusal(tr("Only a puzzle with exactly one solution can be solved, so nothing was changed."),
                      as_sentence(verdict["text"]), *remarks)
    edits = _require_cells(verdict["to_solve"])
    # TRANSLATORS: a title: the add-in's command, and a grid's cells, such as B2:J10.
    title = tr("Solve {place}", place=grid.name)
    if not edits:
        return Notice(title, [tr("It is solved already."), *remarks], SUCCESS)
    _require_unlocked(grid, edits)
    if losses := _losses(edits):
        confirm(session.frame, title, losses, tr_context("menu", "Solve"))
    # TRANSLATORS: a step in LibreOffice's list for Undo.
    with session.document.one_change(tr("Solve Sudoku")):
        _apply(grid, edits)
        # The colour is what lets Restart tell them from the givens later.
        if not grid.sheet.isProtected():
            _recolour(session, grid, [edit["cell"] for edit in edits], (AUTOMATIC_INK, BLACK), ENTRY_INK)
    grid.focus(edits[0]["cell"])
    # TRANSLATORS: Undo is LibreOffice's command.
    done = tr_plural("{count} square was filled in. Undo takes it back.",
                     "{count} squares were filled in. Undo takes them back.", len(edits))
    return Notice(title, [done, *remarks], SUCCESS)


def _how_givens_were_told(style: str) -> str:
    return {"bold": tr("The givens, which stay, were told from your entries by bold type."),
            "locking": tr("The givens, which stay, were told from your entries by their locked cells."),
            "fill": tr("The givens, which stay, were told from your entries by their background colour."),
            "font colour": tr("The givens, which stay, were told from your entries by their font colour.")}[style]


def _restart_question(verdict: Record, typed: list[str]) -> list[str]:
    sentences = [tr("This removes what was typed in {cells}.", cells=listed(typed)) if typed
                 else tr("This puts the board back as it was at the start.")]
    if verdict["role"] == "solution" and "from" not in verdict["to_restart"][0]:
        sentences.append(tr("This grid is finished, so it may be a printed answer and not your own work."))
    if verdict["givens_from"] == "style":
        sentences.append(_how_givens_were_told(verdict["givens_style"]))
    elif not verdict["givens_from"]:
        sentences.append(tr("Nothing tells givens from entries here, so every digit stays."))
    return sentences


def _why_no_restart(verdict: Record) -> str:
    if not verdict["givens_from"]:
        # TRANSLATORS: "its" is the grid's.
        return tr("Its digits all look alike, so they all count as givens and none was removed. If some are your own, "
                  "make the givens bold and try again.")
    if verdict["filled"]:
        # TRANSLATORS: "its" is the grid's, and Restart is the add-in's command.
        return tr("Its entries are formulas, which Restart leaves alone.")
    return tr("There are no entries to remove.")


def restart(session: Session) -> Notice:
    session.document.require_writable()
    grid = ChosenGrid(session)
    verdict, remarks = grid.judge()
    edits = _require_cells(verdict["to_restart"])
    # TRANSLATORS: a title: the add-in's command, and a grid's cells, such as B2:J10.
    title = tr("Restart {place}", place=grid.name)
    if not edits:
        return Notice(title, [_why_no_restart(verdict), *remarks], INFO)
    _require_unlocked(grid, edits)
    typed = _replacing(edits, "entry", "notes")
    confirm(session.frame, title, _restart_question(verdict, typed) + remarks, tr_context("menu", "Restart"))
    # TRANSLATORS: a step in LibreOffice's list for Undo.
    with session.document.one_change(tr("Restart Sudoku")):
        _apply(grid, edits)
    grid.focus(edits[0]["cell"])
    return Notice(title, [tr("The puzzle is as it was at the start. Undo brings your entries back.")])


def _ask_level(session: Session, levels: dict[str, str], title: str) -> str:
    form = Form(session.frame, title)
    form.add_text(tr("This empties some of the grid’s squares, to leave a puzzle with one solution. The digits that "
                     "stay are made bold."))
    form.add_list("level", tr("Level"))
    form.offer("level", levels, last_choice("level") if last_choice("level") in levels else list(levels)[-1])
    choice = form.show(tr_context("menu", "Mask"), tr("Cancel"))
    remember_choices(choice)
    return choice["level"]


def _style_puzzle(session: Session, grid: ChosenGrid, puzzle: Record) -> None:
    """Givens become bold and blanks do not, or what is typed later could not be told from the givens."""
    givens, blanks = puzzle["given_squares"], puzzle["blank_squares"]
    for names, weight in ((givens, BOLD), (blanks, NORMAL)):
        if names:
            session.document.cells(grid.sheet, map(Area.named, names)).CharWeight = weight
    _recolour(session, grid, givens, (ENTRY_INK,), AUTOMATIC_INK)
    _recolour(session, grid, blanks, (AUTOMATIC_INK, BLACK), ENTRY_INK)


def mask(session: Session) -> Notice:
    session.document.require_writable()
    grid = ChosenGrid(session)
    verdict, remarks = grid.judge()
    require_unprotected(grid.sheet)
    if verdict["status"] != "solved":
        grid.mark(faulty_squares(verdict))
        # TRANSLATORS: Mask and Solve are the add-in's commands. {place} is a grid's cells, such as B2:J10.
        raise Refusal(tr("Mask makes a puzzle from a finished grid, which {place} is not. Finish it, or use Solve.",
                         place=grid.name), as_sentence(verdict["text"]), *remarks)
    _require_cells(verdict["to_restart"])
    # TRANSLATORS: a title: the add-in's command, and a grid's cells, such as B2:J10.
    title = tr("Mask {place}", place=grid.name)
    level = _ask_level(session, session.levels_of(grid.record), title)
    outcome = grid.ask("mask", {"edits": "yes", "level": level}, tr("Making the puzzle…"))
    if not outcome.records:
        raise Refusal(*grid.remarks(outcome))
    puzzle = outcome.records[0]
    edits = puzzle["to_mask"]
    if edits is None:
        raise Refusal(tr("This grid cannot be masked where it stands. Use New Puzzle, or copy its digits to an empty "
                         "sheet and mask those."))
    if formulas := _replacing(edits, "formula"):
        loss = tr_plural("This deletes the formula in {cells}.", "This deletes the formulas in {cells}.", len(formulas),
                         cells=listed(formulas))
        confirm(session.frame, title, [loss], tr_context("menu", "Mask"))
    labels = new_labels(session, grid, level)
    # TRANSLATORS: a step in LibreOffice's list for Undo.
    with session.document.one_change(tr("Mask Sudoku")):
        _apply(grid, edits)
        _style_puzzle(session, grid, puzzle)
        for cell, label in labels:
            cell.String = label
    grid.focus(puzzle["blank_squares"][0])
    done = tr_plural("It is now a puzzle with {count} square to fill. Undo brings the finished grid back.",
                     "It is now a puzzle with {count} squares to fill. Undo brings the finished grid back.",
                     len(puzzle["blank_squares"]))
    return Notice(title, [done, *grid.remarks(outcome)], SUCCESS)
