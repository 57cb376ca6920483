"""Which of the grids that the library finds is the one that the user means."""
from __future__ import annotations

from typing import Iterable, Mapping

from .area import Area
from .library import Outcome, Record
from .session import Session
from .words import Refusal, listed, quoted, tr, tr_plural

PLAYED_ROLES = ("puzzle", "entry", "solution")
MARGIN = 1  # cells round a grid, which have its label, its clues and its message
NOTHING_FOUND = 102  # SheetdokuCode


def _place(record: Record) -> tuple[str, str]:
    return record["sheet"], record["range"]


def _played_in(grid: Record, grids: list[Record]) -> list[Record]:
    """A puzzle's entry grids, those of its own sheet if it has any there; or else the grid itself."""
    if not grid["has_entry"]:
        return [grid]
    its_own = [other for other in grids if other["of"] and _place(other["of"]) == _place(grid)]
    # A play sheet's board counts as a solution once it is finished.
    entries = ([other for other in its_own if other["role"] == "entry"]
               or [other for other in its_own if other["role"] == "solution"])
    return [entry for entry in entries if entry["sheet"] == grid["sheet"]] or entries


def _candidates(grids: list[Record], sheet: str, cursor: Area) -> list[Record]:
    here = [grid for grid in grids if grid["sheet"] == sheet and grid["role"] in PLAYED_ROLES]
    inside = [grid for grid in here if Area.named(grid["range"]).meets(cursor)]
    beside = [grid for grid in here if Area.named(grid["range"]).widened(MARGIN).meets(cursor)]
    no_answers = [grid for grid in here if not (grid["role"] == "solution" and grid["of"])]
    played = (each for grid in inside or beside or no_answers or here for each in _played_in(grid, grids))
    return list({grid["grid"]: grid for grid in played}.values())


def _place_name(grid: Record, sheet: str) -> str:
    if grid["sheet"] == sheet:
        return str(grid["range"])
    # TRANSLATORS: cells such as B2:J10, and the name of the sheet that they are on.
    return tr("{range} of “{sheet}”", range=grid["range"], sheet=grid["sheet"])


def _spans_sheets(grid: Record, sheet: str) -> bool:
    return bool(grid["sheet"] != sheet or grid["of"] and grid["of"]["sheet"] != sheet)


def _refuse_none(located: Outcome, everywhere: Outcome) -> Refusal:
    sheets = list({grid["sheet"]: None for grid in everywhere.records if grid["role"] in PLAYED_ROLES})
    if sheets:
        where = tr_plural("No puzzle was found on this sheet. There is one on the sheet {names}.",
                          "No puzzle was found on this sheet. There are some on the sheets {names}.", len(sheets),
                          names=listed([quoted(sheet) for sheet in sheets]))
    else:
        # TRANSLATORS: Sudoku ▸ New Puzzle is in the add-in's menu.
        where = tr("No puzzle was found on this sheet. Sudoku ▸ New Puzzle draws one.")
    remarks = [message.text for message in located.messages if message.code != NOTHING_FOUND]
    # TRANSLATORS: "one" is a puzzle. Sudoku ▸ How to Read This Sheet is in the add-in's menu.
    return Refusal(where, *remarks, tr("If one is here after all, give its cells in Sudoku ▸ How to Read This Sheet."))


def _with_sheet(options: Mapping[str, str], sheet: str) -> dict[str, str]:
    escaped = sheet.replace("'", "''")
    return {option: f"'{escaped}'!{value}" if option in ("range", "entry") and "!" not in value else value
            for option, value in options.items()}


class ChosenGrid:
    """The grid at the cursor, in the workbook as it stands."""

    def __init__(self, session: Session) -> None:
        document = session.document
        here = document.view.ActiveSheet.Name
        self._session = session
        self._options = _with_sheet(session.memory.reading.get(here, {}), here)
        self._snapshot = document.snapshot()
        self._reminder = [tr("This follows what was set in Sudoku ▸ How to Read This Sheet.")] if self._options else []
        cursor = document.cursor()
        everywhere = located = self._locate()
        candidates = _candidates(everywhere.records, here, cursor)
        # Read alone, a sheet has no remarks about others, and a template's board is read though it is untouched.
        if "range" not in self._options and not any(_spans_sheets(grid, here) for grid in candidates):
            self._options["sheet"] = here
            located = self._locate()
            candidates = _candidates(located.records, here, cursor)
        if not candidates:
            raise _refuse_none(located, everywhere)
        if len(candidates) > 1:
            raise Refusal(tr("Which grid do you mean? Click in one of them, and try again: {places}.",
                             places=listed([_place_name(grid, here) for grid in candidates])))
        self.record = candidates[0]
        self.name = _place_name(self.record, here)
        self.sheet = document.model.Sheets.getByName(self.record["sheet"])

    def _locate(self) -> Outcome:
        located = self._session.ask("locate", self._options, self._snapshot)
        if located.errors():
            raise Refusal(*located.errors(), *self._reminder)
        return located

    def ask(self, job: str, options: Mapping[str, str], doing: str = "") -> Outcome:
        outcome = self._session.ask(job, {**self._options, **options, "grid": str(self.record["grid"])},
                                    self._snapshot, doing)
        if outcome.errors():
            raise Refusal(*self.remarks(outcome))
        return outcome

    def judge(self) -> tuple[Record, list[str]]:
        """Its verdict with the edits, and what the library remarks."""
        outcome = self.ask("check", {"edits": "yes"})
        if not outcome.records:
            raise Refusal(*self.remarks(outcome))
        return outcome.records[0], self.remarks(outcome)

    def remarks(self, outcome: Outcome) -> list[str]:
        return outcome.sentences() + self._reminder

    def focus(self, square: str) -> None:
        """Ends any marking, and brings a cursor that is elsewhere to this square, for the next command's sake."""
        document = self._session.document
        document.mark(self.sheet, [])
        if not Area.named(self.record["range"]).meets(document.cursor()):
            document.move_cursor(self.sheet, Area.named(square))

    def mark(self, squares: Iterable[str]) -> None:
        """The squares of a puzzle that is one line in a cell have names such as r2c3, and share that cell."""
        self._session.document.mark(
            self.sheet, [Area.named(square if square.isupper() else self.record["range"]) for square in squares])
