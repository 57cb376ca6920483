"""Builds workbooks part by part, for shapes of XML and zip that no library writes."""
import struct
import zipfile
import zlib

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
SHEET = "xl/worksheets/sheet1.xml"
STYLES = ('<fonts><font><sz val="11"/></font></fonts><fills><fill><patternFill patternType="none"/></fill></fills>'
          '<borders><border/></borders><cellXfs><xf fontId="0"/></cellXfs>')

PUZZLE = ".........9.46.7....768.41..3.97.1.8.7.8...3.1.513.87.2..75.261...54.32.8........."


def puzzle_rows(line=PUZZLE, cells=None):
    """The rows of a puzzle in A1:I9, without its blanks. `cells` gives the whole XML of some, by name."""
    def cell(row, column):
        name, mark = f"{'ABCDEFGHI'[column]}{row + 1}", line[row * 9 + column]
        return (cells or {}).get(name, "" if mark == "." else f'<c r="{name}"><v>{mark}</v></c>')
    return "".join(f'<row r="{row + 1}">{"".join(cell(row, column) for column in range(9))}</row>' for row in range(9))


def relationships(targets):
    return f'<Relationships xmlns="{PACKAGE}/relationships">' + "".join(
        f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{target}"/>' for kind, target in targets.items()
    ) + "</Relationships>"


def workbook_parts(rows, after_rows="", styles=STYLES, calculation_chain=None):
    """The parts of a workbook of one sheet, by name."""
    contents = [("worksheet", "worksheets/sheet1.xml", "worksheet", f"<sheetData>{rows}</sheetData>{after_rows}"),
                ("styles", "styles.xml", "styleSheet", styles),
                ("calcChain", "calcChain.xml", "calcChain", calculation_chain)]
    contents = [content for content in contents if content[-1]]
    types = {"workbook.xml": "sheet.main", **{name: kind for kind, name, _, _ in contents}}
    return {
        "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' + "".join(
            f'<Override PartName="/xl/{name}" ContentType="application/vnd.openxmlformats-officedocument.'
            f'spreadsheetml.{kind}+xml"/>' for name, kind in types.items()) + "</Types>",
        "_rels/.rels": relationships({"officeDocument": "xl/workbook.xml"}),
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>'
                           '<sheet name="Sheet1" sheetId="1" r:id="worksheet"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relationships({kind: name for kind, name, _, _ in contents}),
        **{f"xl/{name}": f'<{root} xmlns="{MAIN}">{xml}</{root}>' for _, name, root, xml in contents}}


def pack(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return path


def pack_by_hand(path, parts, zip64=False, deflate=True, declared=None):
    """With `zip64` every size is in an extra field. `declared` gives some parts a false unpacked size."""
    body = directory = b""
    for name, text in parts.items():
        content = text.encode()
        packed = zlib.compress(content)[2:-4] if deflate else content
        size = (declared or {}).get(name, len(content))
        extra = struct.pack("<2H2Q", 1, 16, size, len(packed)) if zip64 else b""
        sizes = (0xFFFFFFFF, 0xFFFFFFFF) if zip64 else (len(packed), size)
        header = struct.pack("<5H3L2H", 45, 0, 8 * deflate, 0, 33, zlib.crc32(content), *sizes, len(name), len(extra))
        directory += b"PK\1\2\x2d\0" + header + struct.pack("<3H2L", 0, 0, 0, 0, len(body)) + name.encode() + extra
        body += b"PK\3\4" + header + name.encode() + extra + packed
    end = struct.pack("<4H2LH", 0, 0, len(parts), len(parts), len(directory), len(body), 0)
    path.write_bytes(body + directory + b"PK\5\6" + end)
    return path


def unpack(path):
    with zipfile.ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}
