"""What a command has to work with: the document, the library, and what earlier commands left behind."""
from __future__ import annotations

from dataclasses import dataclass, field
from typing import Mapping

from .dialogs import wait_for
from .document import Document
from .library import Input, Job, Outcome, Record
from .notice import Bar
from .office import Listener, Uno, settings
from .words import quoted, tr, tr_context, words_in_use

CHOICES = "/org.sheetdoku.Choices"


def reading_labels() -> dict[str, str]:
    """The library's options that How to Read This Sheet has a field for."""
    return {
        # TRANSLATORS: the field for the range of a spreadsheet's cells that holds the puzzle, such as B2:J10.
        "range": tr("Puzzle’s cells"),
        # TRANSLATORS: the field for the range of cells in which the player types.
        "entry": tr("Player’s cells"),
        "kind": tr("Kind"),
        # TRANSLATORS: the field for the shape of a Sudoku's boxes, such as 3x2.
        "box": tr("Boxes"),
        "symbols": tr("Symbols"),
        "all-given": tr("Every digit is a given"),
    }


def _spellings(job: str) -> dict[str, str]:
    spellings = {
        "level": quoted(tr("Level")),
        "size": quoted(tr("Size")),
        # TRANSLATORS: takes the place of the option "grid" in a message, as the way to choose a grid in Calc.
        "grid": tr_context("in place of an option", "the cursor"),
        # TRANSLATORS: takes the place of the option "sheet" in a message, as the way to choose a sheet in Calc.
        "sheet": tr_context("in place of an option", "clicking its tab"),
    }
    if job == "generate":
        return {**spellings, "kind": quoted(tr("Kind"))}
    # TRANSLATORS: a field, and the entry of the add-in's menu that leads to it.
    return {**spellings, **{option: tr("“{field}” (Sudoku ▸ How to Read This Sheet)", field=label)
                            for option, label in reading_labels().items()}}


@dataclass
class Memory:
    """Of one workbook, until it is closed. None of it is saved in the workbook."""
    bar: Bar | None = None
    reading: dict[str, dict[str, str]] = field(default_factory=dict)  # options, by the name of their sheet
    hinted: tuple[str, int] = ("", 0)  # the position of the latest hint, and how much it told


_memories: dict[str, Memory] = {}


def _memory_of(model: Uno) -> Memory:
    key = model.RuntimeUID

    def forget() -> None:
        del _memories[key]

    if key not in _memories:
        _memories[key] = Memory()
        model.addCloseListener(Listener(forget))
    return _memories[key]


class Session:
    def __init__(self, frame: Uno) -> None:
        self.frame = frame
        self.document = Document(frame)
        self.memory = _memory_of(self.document.model)

    def ask(self, job: str, options: Mapping[str, str], source: Input | None = None, doing: str = "") -> Outcome:
        """A job's records, unless it is to write a file."""
        options = {**words_in_use().options, **options, **({} if "output" in options else {"json": "yes"})}
        return wait_for(self.frame, Job(job, options, _spellings(job), source), doing or tr("Reading the puzzle…"))

    def shapes(self) -> list[Record]:
        """Each size of each kind, with its levels."""
        return self.ask("kinds", {}).records

    def levels_of(self, grid: Record, **options: str) -> dict[str, str]:
        return level_labels(next(shape for shape in self.ask("kinds", options).records
                                 if (shape["kind"], shape["size"]) == (grid["kind"], grid["size"])))


def level_labels(shape: Record) -> dict[str, str]:
    return dict(zip(shape["levels"], shape["level_titles"]))


def last_choice(name: str) -> str:
    return str(settings(CHOICES).getByName(name))


def remember_choices(values: Mapping[str, str]) -> None:
    choices = settings(CHOICES)
    for name, value in values.items():
        choices.replaceByName(name, value)
    choices.commitChanges()
