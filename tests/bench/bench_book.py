"""Writing a large book, against Python's XlsxWriter writing the same cells; and what live rules add to that."""
import itertools
import marshal
import re
import sys
import zipfile
from string import ascii_uppercase
from xml.sax.saxutils import unescape

from measure import measure
from support.program import PROGRAM, lines

ROW = re.compile(r'<row r="(\d+)"(?:[^>]*? ht="([\d.]+)")?')
CELL = re.compile(r'<c r="([A-Z]+)\d+" s="(\d+)"(?:/>|><v>(\d+)</v>| t="inlineStr"><is><t>([^<]*))')
COLUMNS = {"".join(name).strip(): number for number, name in enumerate(itertools.product(" AB", ascii_uppercase))}
USUAL_HEIGHT = 15
SIDES = "left", "right", "top", "bottom"

# The peer is handed every cell ready made, whereas sheetdoku also solves and grades the puzzles.
WRITE_WITH_XLSXWRITER = """
import marshal, sys, xlsxwriter
with open(sys.argv[1], "rb") as source, xlsxwriter.Workbook(sys.argv[2], {"constant_memory": True}) as book:
    styles, sheets = marshal.loads(source.read())
    formats = [book.add_format(style) for style in styles]
    for name, rows in sheets:
        sheet = book.add_worksheet(name)
        for row, height, cells in map(marshal.loads, rows):
            sheet.set_row(row, height)
            for column, style, value in cells:
                if value is None:
                    sheet.write_blank(row, column, None, formats[style])
                elif type(value) is int:
                    sheet.write_number(row, column, value, formats[style])
                else:
                    sheet.write_string(row, column, value, formats[style])
"""


def properties(cell):
    """A cell's format, in XlsxWriter's words."""
    def colour(owner):
        return f"#{owner.color.rgb[2:]}" if owner.color and owner.color.type == "rgb" else None
    style = {"font_name": cell.font.name, "font_size": cell.font.size, "bold": cell.font.bold,
             "font_color": colour(cell.font), "align": cell.alignment.horizontal,
             "valign": {"center": "vcenter"}.get(cell.alignment.vertical)}
    for name in SIDES:
        side = getattr(cell.border, name)
        style |= {name: [None, "thin", "medium"].index(side.style), f"{name}_color": colour(side)}
    return {name: value for name, value in style.items() if value}


def rows_of(archive, number):
    """(row, height, [(column, style, value)]). openpyxl would take minutes over these millions of cells."""
    for text in archive.read(f"xl/worksheets/sheet{number}.xml").decode().split("</row>"):
        for part in re.split(r"(?=<row )", text)[1:]:
            cells = [(COLUMNS[column], int(style), int(digits) if digits else unescape(words) or None)
                     for column, style, digits, words in CELL.findall(part)]
            if len(cells) != part.count("<c "):
                raise RuntimeError(f"a cell was not understood in {part}")
            row, height = ROW.match(part).groups()
            yield int(row) - 1, float(height or USUAL_HEIGHT), cells


def contents(path):
    """The formats of a workbook, and each sheet's name with its rows."""
    from openpyxl import load_workbook
    from openpyxl.cell.read_only import ReadOnlyCell
    archive, book = zipfile.ZipFile(path), load_workbook(path, read_only=True)
    count = int(re.search(rb'<cellXfs count="(\d+)"', archive.read("xl/styles.xml"))[1])
    styles = [properties(ReadOnlyCell(book.active, 1, 1, None, style_id=style)) for style in range(count)]
    return styles, [(name, rows_of(archive, number)) for number, name in enumerate(book.sheetnames, 1)]


def spelt_out(path):
    styles, sheets = contents(path)
    for name, rows in sheets:
        for row, height, cells in rows:
            if cells:  # in constant memory, XlsxWriter drops the height of an empty row
                yield name, row, height, [(column, styles[style], value) for column, style, value in cells]


def write_with_peer(ours):
    source, theirs = ours.with_name("cells"), ours.with_name("peer.xlsx")
    styles, sheets = contents(ours)
    source.write_bytes(marshal.dumps((styles, [(name, list(map(marshal.dumps, rows))) for name, rows in sheets])))
    usage = measure(sys.executable, "-c", WRITE_WITH_XLSXWRITER, source, theirs, runs=2)
    for mine, other in itertools.zip_longest(spelt_out(ours), spelt_out(theirs)):
        if mine != other:
            raise RuntimeError(f"the books differ:\n{mine}\n{other}")
    return usage


def write(puzzles, path, *flags, runs=3):
    source = path.with_suffix(".txt")
    source.write_text("\n".join(puzzles))
    return measure(PROGRAM, "convert", source, "--jobs", 1, *flags, "-o", path, "--force", runs=runs)


def run(report, folder):
    puzzles = lines("generate", "--level", "easy", "--count", 10000, "--seed", 1)
    plain_book, live_book = folder / "plain.xlsx", folder / "live.xlsx"
    plain, live = write(puzzles, plain_book, "--plain"), write(puzzles, live_book)
    peer = report.add("XlsxWriter, the same cells", write_with_peer(plain_book))
    report.add("plain book of 10,000", plain, against=peer)
    report.add("live book of 10,000", live, against=plain)
    report.target("speed against XlsxWriter", peer.cpu / plain.cpu, at_least=5)
    report.target("peak MB", plain.memory, at_most=50)
    report.target("time for live against plain", live.cpu / plain.cpu, at_most=2)
