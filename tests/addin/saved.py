"""Every cell, format, rule, validation, name and size of a flat .ods, as lines that can be compared."""
import re
import xml.etree.ElementTree as ElementTree

from openpyxl.utils import rows_from_range

GENERAL_FORMAT = "N0"  # which Calc may spell out once it has worked out a formula


def local(name):
    return name.rpartition("}")[2]


def attributes_of(element):
    return {local(name): value for name, value in element.attrib.items()}


def look_of(style):
    """A style's number changes as others come and go. Calc fits a row that has no set height whenever it likes."""
    parts = [attributes_of(part) for part in style]
    if any(part.get("use-optimal-row-height") == "true" for part in parts):
        return "fitted"
    attributes = attributes_of(style)
    return str([attributes.get("parent-style-name"), attributes.get("data-style-name", GENERAL_FORMAT), *parts])


def cells_of(ranges):
    """After Undo, Calc may list the cells of a rule as other pieces, which may overlap."""
    cells = set()
    for piece in re.findall(r"(?:'[^']*'|\S)+", ranges):
        sheet = piece.partition(".")[0]
        corners = ":".join(re.findall(r"\.([A-Z]+\d+)(?=:|$)", piece))
        cells.update((sheet, cell) for row in rows_from_range(corners) for cell in row)
    return sorted(cells)


def lines_of(element, looks):
    attributes = attributes_of(element)
    for name, value in attributes.items():
        if name.endswith("style-name"):
            attributes[name] = looks.get(value, value)
        elif name == "target-range-address":
            attributes[name] = cells_of(value)
    # A formula's result follows from the rest, or from the time of day.
    if "formula" in attributes:
        yield str([attributes.get(name) for name in ("formula", "style-name", "content-validation-name")])
        return
    yield f"{local(element.tag)} {attributes} {(element.text or '').strip()}"
    for child in element:
        yield from lines_of(child, looks)


def saved_content(path):
    parts = {local(part.tag): part for part in ElementTree.parse(path).getroot()}
    looks = {attributes_of(style).get("name"): look_of(style) for style in parts["automatic-styles"]}
    return "\n".join(lines_of(parts["body"], looks))
