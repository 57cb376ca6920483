"""What a copy gains goes into cells that are really free."""
from support.own_workbooks import FAULTS, OwnWorkbookTest, edited, game, load, own_cells, picture
from support.packages import MAIN, PACKAGE, RELATIONS, SHEET, PUZZLE, pack, unpack
from support.program import lines, run

EXTENSION = ('<extLst><ext uri="a" xmlns:x="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main" '
             'xmlns:m="http://schemas.microsoft.com/office/excel/2006/main">%s</ext></extLst></worksheet>')
DRAWING = "xl/drawings/drawing1.xml"
ANY_NUMBER = {"validate": "decimal", "criteria": ">", "value": 0}


def chart_of(book, values):
    chart = book.add_chart({"type": "line"})
    chart.add_series({"values": values})
    return chart


def styled(**style):
    return lambda book, sheet: sheet.write_blank("B11", None, book.add_format(style))


def elsewhere(formula):
    return lambda book, _: book.add_worksheet("Other").write_formula("A1", formula)


# Each takes B11, which is where the message would go.
USES = {
    "a label": lambda _, sheet: sheet.write("A11", "Minutes"),
    "a validation": lambda _, sheet: sheet.data_validation("B11", ANY_NUMBER),
    "a validation's list": lambda _, sheet: sheet.data_validation("Z1", {"validate": "list", "source": "B11:B20"}),
    "a range open to editing": lambda _, sheet: sheet.unprotect_range("B11:C11"),
    "no lock": styled(locked=False),
    "a fill": styled(bg_color="yellow"),
    "a line to write on": styled(bottom=1),
    "a format for times": styled(num_format="h:mm"),
    "a formula": lambda _, sheet: sheet.write_formula("Z1", "=B11*60"),
    "a range": elsewhere("=SUM(Game!A11:C30)"),
    "a sheet in another case": elsewhere("='GAME'!$B$11"),
    "a run of sheets": elsewhere("=SUM(Game:Other!B11)"),
    "a whole column": elsewhere("=SUM(Game!B:B)"),
    "a whole row": elsewhere("=SUM(Game!11:11)"),
    "a spelt-out reference": elsewhere('=INDIRECT("Game!B11")'),
    "a name": lambda book, _: book.define_name("Minutes", "=Game!$B$11"),
    "a name for two cells": lambda book, _: book.define_name("Both", "=Game!$Z$1,Game!$B$11"),
    "a rule": lambda book, sheet: sheet.conditional_format(
        "Z5:Z20", {"type": "formula", "criteria": "=B5>0", "format": book.add_format({"bold": True})}),
    "a chart": lambda book, sheet: sheet.insert_chart("Z1", chart_of(book, "=Game!$B$11:$B$20")),
    "a chart sheet": lambda book, _: book.add_chartsheet().set_chart(chart_of(book, "=Game!$B$11:$B$20")),
    "a sparkline": lambda _, sheet: sheet.add_sparkline("B11", {"range": "Y1:Z1"}),
    "a sparkline's data": lambda _, sheet: sheet.add_sparkline("Z1", {"range": "B11:F11"}),
    "a table": lambda _, sheet: sheet.add_table("A11:C14", {"header_row": False}),
    "a table just below": lambda _, sheet: sheet.add_table("B12:C14"),
    "a filter": lambda _, sheet: sheet.autofilter("A11:A14"),
    "a merged range just below": lambda _, sheet: sheet.merge_range("B12:C13", ""),
    "an array just below": lambda _, sheet: sheet.write_array_formula("B12:B13", "{=Z1:Z2}"),
    "a spill": lambda _, sheet: sheet.write_dynamic_array_formula("A11:A14", "=Z1:Z4"),
    "a hidden row": lambda _, sheet: sheet.set_row(10, None, None, {"hidden": True}),
    "a collapsed row": lambda _, sheet: sheet.set_row(10, None, None, {"level": 1, "collapsed": True}),
    "a very low row": lambda _, sheet: sheet.set_row(10, 3),
    "a hidden column": lambda _, sheet: sheet.set_column("B:B", None, None, {"hidden": True}),
    "a picture": lambda _, sheet: sheet.insert_image("A11", "a.png", picture(200, 50)),
    "a text box": lambda _, sheet: sheet.insert_textbox("A11", "Rules"),
    "a button": lambda _, sheet: sheet.insert_button("B11", {"caption": "New"}),
    "a comment": lambda _, sheet: sheet.write_comment("B11", "Your time"),
    "a link": lambda _, sheet: (sheet.write_url("B11", "internal:Game!A1"), sheet.table[10].clear()),
}


class Message(OwnWorkbookTest):
    def message(self):
        cell, = own_cells(self.copy("check"))
        return cell

    def rewrite(self, part, change):
        parts = unpack(self.path)
        pack(self.path, {**parts, part: change(parts[part].decode())})

    def test_a_labelled_validated_input_is_left_alone(self):
        copy = self.copy("check", FAULTS / "input-cell-below-grid.xlsx")
        self.assertEqual(own_cells(copy), ["B1"])
        self.assertEqual(len(self.said.splitlines()), 1)

    def test_each_use_of_a_cell_keeps_the_message_out(self):
        for name, use in USES.items():
            with self.subTest(name):
                with game(self.path) as (book, sheet):
                    use(book, sheet)
                self.assertEqual(self.message(), "L10" if "column" in name else "B1")

    def test_what_is_no_use_moves_nothing(self):
        for name, furnish in {
            "a print area": lambda _, sheet: sheet.print_area("A1:Z40"),
            "a cell of another sheet": elsewhere("=B11"),
            "a text": lambda _, sheet: sheet.write_formula("Z1", '="B11"'),
            "the grid's edge": styled(top=2),
            "a painted sheet": lambda book, sheet: sheet.set_column("A:Z", 4, book.add_format({"bg_color": "silver"})),
            "no locks at all": lambda book, sheet: sheet.set_column("A:XFD", 4, book.add_format({"locked": False})),
            "a comment's box": lambda _, sheet: sheet.write_comment("A10", "Last row"),
            "a picture just below": lambda _, sheet: sheet.insert_image("B12", "a.png", picture(200, 50)),
        }.items():
            with self.subTest(name):
                with game(self.path) as (book, sheet):
                    furnish(book, sheet)
                self.assertEqual(self.message(), "B11")

    def test_uses_in_extensions(self):
        for xml in ("<x:dataValidations><x:dataValidation><m:sqref>Z1 B11</m:sqref></x:dataValidation>"
                    "</x:dataValidations>",
                    '<x:conditionalFormatting><x:cfRule priority="1"><m:f>$B$11</m:f></x:cfRule><m:sqref>Z1</m:sqref>'
                    "</x:conditionalFormatting>"):
            with game(self.path):
                pass
            self.rewrite(SHEET, lambda text: text.replace("</worksheet>", EXTENSION % xml))
            self.assertEqual(self.message(), "B1")

    def test_a_pivot_table_and_its_source(self):
        for source, kind, xml in (
                ("xl/worksheets/_rels/sheet1.xml.rels", "pivotTable",
                 f'<pivotTableDefinition xmlns="{MAIN}"><location ref="B12:C14"/></pivotTableDefinition>'),
                ("xl/_rels/workbook.xml.rels", "pivotCacheDefinition",
                 f'<pivotCacheDefinition xmlns="{MAIN}"><cacheSource><worksheetSource ref="B11:C40" sheet="Game"/>'
                 "</cacheSource></pivotCacheDefinition>")):
            with game(self.path):
                pass
            parts = unpack(self.path)
            listed = parts.get(source, f'<Relationships xmlns="{PACKAGE}/relationships"></Relationships>'.encode())
            relation = f'<Relationship Id="p" Type="{RELATIONS}/{kind}" Target="/xl/p.xml"/></Relationships>'
            pack(self.path, {**parts, "xl/p.xml": xml, source: listed.decode().replace("</Relationships>", relation)})
            self.assertEqual(self.message(), "B1")

    def test_a_picture_that_is_placed_by_its_size(self):
        size = '<ext cx="%d" cy="381000"/>'
        corner = "<from><col>0</col><colOff>0</colOff><row>10</row><rowOff>0</rowOff></from>"
        for anchor, wanted in ((f"<oneCellAnchor>{corner}{size % 600000}</oneCellAnchor>", "B11"),
                               (f"<oneCellAnchor>{corner}{size % 700000}</oneCellAnchor>", "B1"),
                               (f'<absoluteAnchor><pos x="0" y="1905000"/>{size % 700000}</absoluteAnchor>', "B1")):
            with game(self.path) as (_, sheet):
                sheet.insert_image("Z1", "a.png", picture(1, 1))
            self.rewrite(DRAWING, lambda _: f"<wsDr>{anchor}</wsDr>")
            self.assertEqual(self.message(), wanted)

    def test_a_drawing_that_cannot_be_read_is_copied_as_it_is(self):
        with game(self.path) as (_, sheet):
            sheet.insert_image("Z1", "a.png", picture(1, 1))
        self.rewrite(DRAWING, lambda _: "<br>")
        self.assertEqual(unpack(self.copy("check"))[DRAWING], b"<br>")

    def test_a_long_label_or_a_prompt_reaches_further(self):
        for label, wanted in ("Go", "L11"), ("Go:", "M10"), ("How long did it take you", "M10"):
            with self.subTest(label):
                with game(self.path) as (book, sheet):
                    sheet.set_column("B:B", None, None, {"hidden": True})
                    sheet.write_comment("L10", "Taken")
                    sheet.write("J11", label)
                self.assertEqual(self.message(), wanted)

    def test_it_is_said_where_a_far_message_went(self):
        with game(self.path) as (_, sheet):
            sheet.data_validation("A1:Z20", ANY_NUMBER)
        self.assertEqual(self.message(), "B21")
        self.assertIn("no cell near Game!B2:J10 is free, so its message is in B21.", self.said)

    def test_it_is_said_that_there_was_no_room(self):
        with game(self.path) as (book, _):
            book.add_worksheet("Other").write_formula("A1", "=COUNT(Game!A:XFD)")
        for command, addition in ("check", "message"), ("hint", "hint"):
            self.assertEqual(own_cells(self.copy(command)), [])
            self.assertIn(f"so its {addition} was left out.", self.said)
        self.assertIn("the hint's colours alone", self.said)

    def test_a_message_never_goes_beyond_another_grid(self):
        other, = lines("generate", "--seed", 1)
        with game(self.path) as (book, sheet):
            for square, mark in enumerate(other):
                sheet.write(1 + square // 9, 11 + square % 9, None if mark == "." else int(mark),
                            book.add_format({"border": 1}))
            sheet.data_validation("B1:J500", ANY_NUMBER)
            sheet.data_validation("K11:XFD500", ANY_NUMBER)
        self.assertEqual(own_cells(self.copy("check")), ["L1"])
        self.assertIn("near Game!B2:J10 is free, so its message was left out.", self.said)

    def test_a_book_that_has_its_own_messages_needs_no_word(self):
        run("generate", "--count", 6, "--per-page", 6, "--seed", 1, "-o", self.path)
        self.copy("check")
        self.assertNotIn("free", self.said)

    def test_a_message_that_was_typed_over_stays(self):
        with game(self.path):
            pass
        with edited(first := self.copy("check")) as book:
            book["Game"]["B11"] = "Well done"
        second = self.copy("check", first)
        self.assertEqual((load(second)["Game"]["B11"].value, own_cells(second)), ("Well done", ["B1"]))

    def test_a_message_that_a_formula_reads_stays(self):
        with game(self.path):
            pass
        with edited(first := self.copy("check")) as book:
            book["Game"]["A11"], book["Game"]["Z1"] = "Status", '=LEFT(B11,4)="Done"'
        self.assertEqual(own_cells(self.copy("check", first)), ["B11"])

    def test_a_message_moves_out_of_a_cell_that_has_become_an_input(self):
        with game(self.path):
            pass
        with edited(first := self.copy("check")) as book:
            book["Game"]["A11"] = "Minutes"
        self.assertEqual(own_cells(self.copy("check", first)), ["B1"])


class HintAndSolution(OwnWorkbookTest):
    def test_a_hint_keeps_clear_of_what_is_in_use(self):
        for name, use in {"a formula": lambda _, sheet: sheet.write_formula("A20", "=SUM(L2:AZ3)"),
                          "a picture": lambda _, sheet: sheet.insert_image("L1", "a.png", picture(300, 90)),
                          "a hidden row": lambda _, sheet: sheet.set_row(1, None, None, {"hidden": True})}.items():
            with self.subTest(name):
                with game(self.path) as (book, sheet):
                    use(book, sheet)
                self.assertEqual(own_cells(self.copy("hint"))[0], "B12")

    def solved_list(self, *headings, furnish=lambda _: None):
        """The column that the solutions of a list of two went to."""
        puzzles = [PUZZLE, *lines("generate", "--seed", 1)]
        with game(self.path) as (book, _):
            sheet = book.add_worksheet("List")
            sheet.write_row("A1", ["Puzzle", *headings])
            sheet.write_column("A2", puzzles)
            furnish(sheet)
        solved = load(self.copy("solve", self.path, "--sheet", "List"))["List"]
        column, = {cell.column_letter for row in solved["B2:Z3"] for cell in row if cell.value}
        self.assertEqual([solved[f"{column}{row}"].value for row in (2, 3)],
                         lines("solve", "-", stdin="\n".join(puzzles)))
        return column

    def test_a_solution_passes_over_the_columns_of_a_list(self):
        self.assertEqual(self.solved_list(), "B")
        self.assertEqual(self.solved_list("Minutes", "Notes"), "D")
        self.assertEqual(self.solved_list("Minutes", "Solution"), "C")
        self.assertEqual(self.solved_list(furnish=lambda sheet: sheet.data_validation("B1:C9", ANY_NUMBER)), "D")
