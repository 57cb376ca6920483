"""Every sentence of the add-in is looked up here by its English. language.py chooses the catalogue."""
from __future__ import annotations

import functools
import re
from dataclasses import dataclass, field
from typing import Mapping, Sequence

MOST_NAMED = 6
PLURAL_PERIOD = 100  # from this count on, only the last two digits choose a form
SENTENCE_ENDS = tuple(".!?。！？؟۔।")


@dataclass
class Words:
    """With nothing given, English."""
    options: dict[str, str] = field(default_factory=dict)  # that make a job use these words
    forms: dict[tuple[str | None, str], list[str]] = field(default_factory=dict)  # by context and English
    form_by_count: list[int] = field(default_factory=list)
    shipped_languages: list[str] = field(default_factory=list)
    is_right_to_left: bool = False
    runs_against_interface: bool = False  # LibreOffice's own text has the other direction


_words = Words()


def words_in_use() -> Words:
    return _words


def use_words(words: Words) -> None:
    global _words
    _words = words


def filled(sentence: str, values: Mapping[str, object]) -> str:
    """Not by str.format(), for which a stray brace in a user's translation is an error."""
    return re.sub(r"\{(\w+)\}", lambda name: str(values[name[1]]), sentence)


def tr(english: str, **values: object) -> str:
    """A whole sentence, with its {fields} filled in."""
    return filled(_words.forms.get((None, english), [english])[0], values)


def tr_context(context: str, english: str) -> str:
    return _words.forms.get((context, english), [english])[0]


def tr_plural(one: str, many: str, count: int, **values: object) -> str:
    """The form that suits the count, which is also the field {count}."""
    if forms := _words.forms.get((None, one)):
        sentence = forms[_words.form_by_count[min(count, PLURAL_PERIOD + count % PLURAL_PERIOD)]]
    else:
        sentence = one if count == 1 else many
    return filled(sentence, {**values, "count": count})


def _with_commas(names: Sequence[str]) -> str:
    # TRANSLATORS: joins the items of a list, but for the last.
    return functools.reduce(lambda earlier, name: tr("{names}, {next}", names=earlier, next=name), names)


def listed(names: Sequence[str]) -> str:
    if len(names) > MOST_NAMED:
        # TRANSLATORS: ends a list of cells or sheets that is too long to give in full.
        return tr_plural("{names} and {count} more", "{names} and {count} more", len(names) - MOST_NAMED,
                         names=_with_commas(names[:MOST_NAMED]))
    # TRANSLATORS: ends a list of cells or sheets.
    return tr("{names} and {last}", names=_with_commas(names[:-1]), last=names[-1]) if len(names) > 1 else names[0]


def quoted(name: str) -> str:
    # TRANSLATORS: the name of a sheet or of a field, in your language's quotation marks.
    return tr("“{name}”", name=name)


def as_sentence(clause: str) -> str:
    """The library's messages are made to follow a file's name."""
    clause = clause[:1].title() + clause[1:]
    # TRANSLATORS: gives a verdict your language's full stop.
    return clause if clause.endswith(SENTENCE_ENDS) else tr("{clause}.", clause=clause)


class Refusal(Exception):
    """A command cannot be done, and nothing has changed. Its arguments are the sentences that say why."""


class Cancelled(Exception):
    """The user said no, and nothing has changed."""
