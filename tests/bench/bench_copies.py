"""Copies of workbooks that have very many of one thing: the time must grow in step with it."""
from measure import measure
from support.packages import MAIN, PUZZLE, RELATIONS, SHEET, STYLES, pack, puzzle_rows, relationships, workbook_parts
from support.program import PROGRAM

SMALL, LARGE = 10000, 40000
ROWS_PER_GRID, THINGS_PER_GRID = 12, 20


def stacked_grids(count, style=lambda grid, column: 0, beside=lambda row: ""):
    """The rows of a grid for every THINGS_PER_GRID of `count`."""
    def cell(grid, row, column):
        mark = PUZZLE[row * 9 + column]
        return f'<c s="{style(grid, column)}">' + ("" if mark == "." else f"<v>{mark}</v>") + "</c>"
    return "".join(f'<row r="{grid * ROWS_PER_GRID + row + 1}">{"".join(cell(grid, row, at) for at in range(9))}'
                   f"{beside(grid * ROWS_PER_GRID + row + 1)}</row>"
                   for grid in range(count // THINGS_PER_GRID) for row in range(9))


def with_names(parts, names):
    book = "xl/workbook.xml"
    return {**parts, book: parts[book].replace("</sheets>", f"</sheets><definedNames>{names}</definedNames>")}


def styles(count):
    fonts = "".join(f'<font><sz val="{8 + number / 1000}"/></font>' for number in range(count))
    formats = "".join(f'<xf fontId="{number}"/>' for number in range(count))
    sheet = STYLES.replace("</fonts>", fonts + "</fonts>").replace("</cellXfs>", formats + "</cellXfs>")
    return workbook_parts(stacked_grids(count, style=lambda grid, column: grid * 9 + column), styles=sheet)


def names(count):
    return with_names(workbook_parts(stacked_grids(count)), "".join(
        f'<definedName name="n_{number}">n_{number + 1}+Sheet1!$A${number + 1}</definedName>'
        for number in range(count)))


def rules(count):
    return workbook_parts(stacked_grids(count), "".join(
        f'<conditionalFormatting sqref="Z{row}"><cfRule type="expression" priority="{count - row + 1}">'
        f"<formula>Y{row}</formula></cfRule></conditionalFormatting>" for row in range(1, count + 1)))


def tall_merges(count):
    return workbook_parts(stacked_grids(count), "<mergeCells>" + "".join(
        f'<mergeCell ref="Z{number * 20 + 1}:Z{number * 20 + 20}"/>' for number in range(count)) + "</mergeCells>")


def running_totals(count):
    return workbook_parts(stacked_grids(count, beside=lambda row: (
        f'<c r="Y{row}"><f>SUM($A$1:I{row})</f><v>1</v></c><c r="Z{row}"><f>Y{row}+Z{row + 1}</f><v>1</v></c>')))


def sheets(count):
    numbers = range(count // 10)
    parts = workbook_parts(puzzle_rows())
    links = "".join(f'<Relationship Id="s{number}" Type="{RELATIONS}/worksheet" Target="s{number}.xml"/>'
                    for number in numbers)
    tabs = "".join(f'<sheet name="Sudoku report {number}" sheetId="{number + 1}" r:id="s{number}"/>'
                   for number in numbers).replace('report 1"', 'report"')
    return {**parts, **{f"xl/s{number}.xml": parts[SHEET] for number in numbers},
            "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>{tabs}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": relationships({"styles": "styles.xml"}).replace("</R", links + "</R")}


def run(report, folder):
    for make in styles, names, rules, tall_merges, running_totals, sheets:
        paths = [pack(folder / f"{count}.xlsx", make(count)) for count in (SMALL, LARGE)]
        for command in "check", "solve":
            label = f"{command} -o, {make.__name__.replace('_', ' ')}"
            small, large = (measure(PROGRAM, command, path, "-o", folder / "copy.xlsx", "--force") for path in paths)
            report.add(label, large, against=small)
            report.target(f"{label}, four times as many", large.cpu / small.cpu, at_most=6)
