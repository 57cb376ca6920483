"""seeds.py FOLDER CASES...: writes the test cases in the form that each fuzz target takes, a subfolder to a target."""
import sys
import zipfile
from pathlib import Path

import openpyxl


def parts_as_text(path):
    with zipfile.ZipFile(path) as package:
        return b"".join(b"\f%s\n%s" % (name.encode(), package.read(name))
                        for name in package.namelist() if name.endswith((".xml", ".rels")) and "theme" not in name)


def drawn_cell(cell):
    sides = (cell.border.left, cell.border.right, cell.border.top, cell.border.bottom)
    bits = [bool(side and side.style in ("medium", "thick")) for side in sides]
    style = sum(bool(bit) << place for place, bit in enumerate([*bits, cell.fill.patternType, cell.font.b]))
    text = "_" if cell.value is None else str(cell.value).replace(" ", "")
    return bytes([0x80 + style]) + (text if len(text) == 1 else f"${text} ").encode("ascii", "replace")


def drawn_sheet(sheet):
    merges = {merge.start_cell.coordinate: b"m%c%c" % (merge.size["rows"] - 1 & 31, merge.size["columns"] - 1 & 31)
              for merge in sheet.merged_cells.ranges}
    rows = sheet.iter_rows(min_row=sheet.min_row, max_row=min(sheet.max_row, sheet.min_row + 40),
                           min_col=sheet.min_column, max_col=min(sheet.max_column, sheet.min_column + 90))
    return b"\n".join(b"".join(merges.get(cell.coordinate, b"") + drawn_cell(cell) for cell in row) for row in rows)


def seeds(path):
    if path.suffix == ".xlsx":
        yield "workbook", path.name, path.read_bytes()
        yield "workbook", path.stem, parts_as_text(path)
        yield "locator", path.stem, b"\f".join(map(drawn_sheet, openpyxl.load_workbook(path, data_only=True)))
    elif path.suffix == ".ods":
        yield "ods", path.name, path.read_bytes()
        yield "ods", path.stem, parts_as_text(path)
    elif path.suffix == ".xls":
        yield "workbook", path.name, path.read_bytes()
    elif path.suffix == ".po":
        yield "words", path.name, path.read_bytes()
    elif path.parent.name == "samples":
        yield "plan", path.name, path.read_bytes()
    elif path.suffix != ".jsonl":
        target = "roster" if path.name.startswith("roster") else "text"
        yield target, path.name, bytes([path.suffix in (".csv", ".tsv")]) + path.read_bytes()


if __name__ == "__main__":
    folder, *cases = map(Path, sys.argv[1:])
    for case in cases:
        for target, name, content in seeds(case):
            (folder / target).mkdir(parents=True, exist_ok=True)
            (folder / target / name).write_bytes(content)
