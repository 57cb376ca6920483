"""Prints a PO template of the sentences that xgettext cannot find: the page's, and those of the add-in's XML."""
from __future__ import annotations

import html
import json
import re
import sys
from pathlib import Path
from typing import Iterator, NamedTuple

MENU_COMMENT = "an entry of the add-in's menu. ~ goes before its shortcut letter, which must be unique in the menu."
LITERAL = r"""\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*"""
# For t(), tc() and tn() of web/src/lib/words.ts: the pattern of their arguments, and the names of those.
CALLS = {"t": ["english"], "tc": ["context", "english"], "tn": ["english", "plural"]}


class Sentence(NamedTuple):
    file: Path
    english: str
    context: str = ""
    plural: str = ""
    comment: str = ""


def text_of(literal: str) -> str:
    inside = literal[1:-1]
    return str(json.loads(literal if literal[0] == '"' else '"' + inside.replace('"', '\\"').replace("\\'", "'") + '"'))


def comment_before(source: str, place: int) -> str:
    """A comment for translators stands on the line above the call."""
    lines = source[:place].split("\n")
    found = re.search(r"TRANSLATORS: (.*?)( \*/\}?| -->)?$", lines[-2]) if len(lines) > 1 else None
    return found[1] if found else ""


def page_sentences(file: Path) -> Iterator[Sentence]:
    source = file.read_text(encoding="utf-8")
    for call in re.finditer(r"(?<![\w.`])(?<!function )(?<!\* )(t[cn]?)\((?!\))", source):
        names = CALLS[call[1]]
        arguments = re.compile(",".join([LITERAL] * len(names)) + "[,)]").match(source, call.end())
        if not arguments:
            line = source.count("\n", 0, call.start()) + 1
            sys.exit(f"{file}:{line}: {call[1]}() needs its sentence written out, in one piece.")
        yield Sentence(file, comment=comment_before(source, call.start()),
                       **dict(zip(names, map(text_of, arguments.groups()))))


def menu_sentences() -> Iterator[Sentence]:
    """Those that addin/translate.awk packs into the extension."""
    for file in [*sorted(Path("addin/config").glob("*.xcu")), Path("addin/description.xml")]:
        source = file.read_text(encoding="utf-8")
        for element in re.finditer(r'lang="en(?:-US)?">([^<]+)', source):
            comment = MENU_COMMENT if "~" in element[1] else comment_before(source, element.start())
            yield Sentence(file, html.unescape(element[1]), "menu", comment=comment)


def entry(sentence: Sentence) -> str:
    fields = {"msgctxt": sentence.context, "msgid": sentence.english, "msgid_plural": sentence.plural}
    return "\n".join([
        *([f"#. TRANSLATORS: {sentence.comment}"] if sentence.comment else []),
        f"#: {sentence.file}",
        *(["#, python-brace-format"] if "{" in sentence.english + sentence.plural else []),
        *(f"{name} {json.dumps(text, ensure_ascii=False)}" for name, text in fields.items() if text),
        'msgstr[0] ""\nmsgstr[1] ""' if sentence.plural else 'msgstr ""',
    ])


def main() -> None:
    files = sorted(file for file in Path("web/src").rglob("*") if file.suffix in (".ts", ".tsx"))
    sentences = [*(sentence for file in files for sentence in page_sentences(file)), *menu_sentences()]
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"'
    sys.stdout.buffer.write("\n\n".join([header, *map(entry, sentences)]).encode() + b"\n")


if __name__ == "__main__":
    main()
