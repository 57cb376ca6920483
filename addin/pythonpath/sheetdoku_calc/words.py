"""Every sentence of the add-in passes through tr(). Only English ships."""
from __future__ import annotations

import gettext
from pathlib import Path
from typing import Sequence

MOST_NAMED = 6

_catalogue = gettext.translation("sheetdoku-calc", Path(__file__).parent / "locale", fallback=True)


def tr(sentence: str, plural: str = "", count: int = 1, **values: object) -> str:
    """A whole sentence, with its {fields} filled in. With a plural, {count} chooses between the two."""
    translated = _catalogue.ngettext(sentence, plural, count) if plural else _catalogue.gettext(sentence)
    return translated.format(count=count, **values)


def listed(names: Sequence[str]) -> str:
    if len(names) > MOST_NAMED:
        return tr("{names} and {more} more", names=", ".join(names[:MOST_NAMED]), more=len(names) - MOST_NAMED)
    return tr("{names} and {last}", names=", ".join(names[:-1]), last=names[-1]) if len(names) > 1 else names[0]


def as_sentence(clause: str) -> str:
    """The library's messages are made to follow a file's name."""
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "!", "?")) else ".")


class Refusal(Exception):
    """A command cannot be done, and nothing has changed. Its arguments are the sentences that say why."""


class Cancelled(Exception):
    """The user said no, and nothing has changed."""
