"""What a command has to work with: the document, the library, and what earlier commands left behind."""
from __future__ import annotations

from dataclasses import dataclass, field
from typing import Mapping

from .dialogs import wait_for
from .document import Document
from .library import Input, Job, Outcome, Record
from .notice import Bar
from .office import Listener, Uno, properties, service
from .words import tr


def reading_labels() -> dict[str, str]:
    """The library's options that How to Read This Sheet has a field for."""
    return {"range": tr("Puzzle’s cells"), "entry": tr("Player’s cells"), "kind": tr("Kind"), "box": tr("Boxes"),
            "symbols": tr("Symbols"), "all-given": tr("Every digit is a given")}


def _spellings(job: str) -> dict[str, str]:
    spellings = {"level": tr("“Level”"), "size": tr("“Size”"),
                 "grid": tr("the cursor"), "sheet": tr("clicking its tab")}
    if job == "generate":
        return {**spellings, "kind": tr("“Kind”")}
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
        settings = options if "output" in options else {**options, "json": "yes"}
        return wait_for(self.frame, Job(job, settings, _spellings(job), source), doing or tr("Reading the puzzle…"))

    def shapes(self) -> list[Record]:
        """Each size of each kind, with its levels."""
        return self.ask("kinds", {}).records


def level_labels(shape: Record) -> dict[str, str]:
    return dict(zip(shape["levels"], shape["level_titles"]))


def _choices() -> Uno:
    return service("configuration.ConfigurationProvider").createInstanceWithArguments(
        "com.sun.star.configuration.ConfigurationUpdateAccess", properties(nodepath="/org.sheetdoku.Choices"))


def last_choice(name: str) -> str:
    return str(_choices().getByName(name))


def remember_choices(values: Mapping[str, str]) -> None:
    choices = _choices()
    for name, value in values.items():
        choices.replaceByName(name, value)
    choices.commitChanges()
