"""Which words the add-in has: those of LibreOffice's interface language, under a PO file in the user's profile."""
from __future__ import annotations

from pathlib import Path

import uno

from .library import Job, Outcome, Record
from .office import service, settings
from .words import Words, use_words

ENGLISH = "en"
OWN_FILE = "$(user)/sheetdoku.po"

_chosen_for: tuple[str, int | None] | None = None  # the interface's language, and when the file was changed


def _catalogue(options: dict[str, str]) -> Outcome:
    job = Job("words", {**options, "json": "yes"}, {})
    job.run()
    return job.outcome


def _words_of(catalogue: Record, options: dict[str, str], interface: Record) -> Words:
    return Words(options={**options, "language": catalogue["language"]},
                 forms={(each["context"], each["english"]): each["forms"] for each in catalogue["sentences"]},
                 form_by_count=catalogue["form_by_count"],
                 shipped_languages=[each["language"] for each in catalogue["languages"]],
                 is_right_to_left=catalogue["direction"] == "rtl",
                 runs_against_interface=catalogue["direction"] != interface["direction"])


def _own_catalogue(file: Path, language: str) -> Outcome:
    """A file that names a language brings it. Any other corrects the interface's."""
    own = _catalogue({"words": str(file), "messages": language})
    if own.records and own.records[0]["language"] == ENGLISH:
        return _catalogue({"words": str(file), "language": language})
    return own


def choose_words() -> list[str]:
    """Returns what is amiss in the user's file, once after each change to it. A file with an error is left out."""
    global _chosen_for
    language = settings("/org.openoffice.Setup/L10N").ooLocale.partition("-")[0] or ENGLISH
    file = Path(uno.fileUrlToSystemPath(service("util.PathSubstitution").substituteVariables(OWN_FILE, True)))
    changed = file.stat().st_mtime_ns if file.exists() else None
    if _chosen_for == (language, changed):
        return []
    (interface,) = (shipped,) = _catalogue({"language": language}).records
    if language not in (each["language"] for each in interface["languages"]):
        (shipped,) = _catalogue({}).records
    use_words(_words_of(shipped, {}, interface))
    own = Outcome() if changed is None else _own_catalogue(file, shipped["language"])
    if own.records:
        use_words(_words_of(own.records[0], {"words": str(file)}, interface))
    _chosen_for = language, changed
    return own.sentences()
