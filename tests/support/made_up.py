"""A made-up language, in which English that was never looked up, and text that was cut off, both stand out.

Each sentence is put between « and », has no plain Latin letter left but in its placeholders, and is 40% longer, as
German or French can be. `python3 -m support.made_up [CODE]` prints its PO file.
"""
import functools
import json
import re
import string
import sys

from support.program import run

CODE = "qps"  # a code that ISO 639 leaves for private use
OPENS, CLOSES = "«", "»"
LETTERS = str.maketrans(string.ascii_letters, "àþçđéƒĝĥîĵķļмñöπφŕšţüνŵжýžÀßÇĐÉΓĜĤÎĴĶĻМÑÖÞΩŔŠŢÜЏŴЖÝŽ")
KEPT = re.compile(r"(%(?:\d\$)?[-\d.lz]*[a-zA-Z%]|\{\w+\}|‹[^›]*›)")


def made_up(english):
    pieces = KEPT.split(english)
    pieces[::2] = [piece.translate(LETTERS) for piece in pieces[::2]]
    letters = sum(letter.isalpha() for piece in pieces[::2] for letter in piece)
    padding = "".join(" " if index % 8 == 4 else "ë" for index in range(round(letters * 0.4))).rstrip()
    return f"{OPENS}{''.join(pieces)}{padding}{CLOSES}"


def _field(entry, keyword):
    found = re.search(rf'(?m)^{keyword} (".*"(?:\n".*")*)', entry)
    return found and "".join(json.loads(line) for line in found[1].split("\n"))


@functools.cache
def catalogue(code=CODE, translate=made_up):
    """The text of a PO file with every sentence. With the code "fa" it runs from right to left."""
    header, *entries = run("words", "--language", code).stdout.split("\n\n")
    for index, entry in enumerate(entries):
        texts = filter(None, (_field(entry, "msgid"), _field(entry, "msgid_plural")))
        forms = [json.dumps(translate(text), ensure_ascii=False) for text in texts]
        entries[index] = re.sub(r'(?m)^(msgstr(?:\[(\d)\])?) ""',
                                lambda blank: f"{blank[1]} {forms[int(blank[2] or 0)]}", entry)
    return "\n\n".join([header, *entries])


def english_in(text, allowed=()):
    """The words of two or more plain letters, less those that are `allowed`."""
    return sorted(set(re.findall(r"[A-Za-z]{2,}", text)) - set(allowed))


def is_whole(text):
    """Whether every sentence that begins also ends."""
    return text.count(OPENS) == text.count(CLOSES)


if __name__ == "__main__":
    sys.stdout.buffer.write(catalogue(*sys.argv[1:]).encode())
