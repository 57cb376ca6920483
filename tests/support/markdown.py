"""Reads a page of the manual: as much of Markdown as those pages use."""
import os
import re
from pathlib import Path
from typing import NamedTuple

from support.program import ROOT

FENCED = re.compile(r"(?ms)^```(\w*)\n(.*?)^```$")
EXAMPLE = re.compile(r"(?m)(?:(?<=\n\n)((?:    .*\n)+)|^```sh\n([^`]*)```\n)(?:\n```\n([^`]*)```$)?")


class Example(NamedTuple):
    """An indented block or an `sh` one, and the plain fenced block right after it, if there is one."""
    commands: list
    output: str


def anchor_of(heading):
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class Page:
    def __init__(self, path):
        self.path = path
        self.name = os.path.relpath(path, ROOT)
        self.text = path.read_text(encoding="utf-8")
        self.examples = [Example([line.strip() for line in (indented or fenced).splitlines()], output)
                         for indented, fenced, output in EXAMPLE.findall(self.text.replace("\\\n", ""))]
        prose = FENCED.sub("", EXAMPLE.sub("", self.text))
        self.anchors = [anchor_of(heading) for heading in re.findall(r"(?m)^#+ (.*)", prose)]
        prose = " ".join(prose.split())
        self.spans = [span.strip() for span in re.findall(r"`([^`]+)`", prose)]
        self.bold = re.findall(r"\*\*(.+?)\*\*", prose)
        self.links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)

    def fenced(self, language):
        return [text for named, text in FENCED.findall(self.text) if named == language]

    def file_at(self, link):
        return Path(os.path.normpath(self.path.parent / link)) if link else self.path

    def linked_files(self):
        return {self.file_at(link) for link, _ in self.links}

    def broken_links(self):
        return [f"{link}#{anchor}" for link, anchor in self.links
                if not self.file_at(link).exists() or (anchor and anchor not in Page(self.file_at(link)).anchors)]
