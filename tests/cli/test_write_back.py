"""`check -o` and `solve -o` hand a workbook back with nothing lost."""
import io
import re
import warnings
import xml.etree.ElementTree as ET

import openpyxl
import xlsxwriter

from support.own_workbooks import FAULTS, picture
from support.packages import (MAIN, PACKAGE, PUZZLE, RELATIONS, SHEET, STYLES, pack, pack_by_hand, puzzle_rows,
                              unpack, workbook_parts)
from support.program import CASES, ProgramTest, lines, records, run

COMMANDS = ("check", "solve")
LISTS_OF_SHEETS = {"[Content_Types].xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"}


def furnish(book, sheet):
    """Gives a sheet one of each thing that a careless copy loses."""
    sheet.write("L1", " <Tom's> & é\n", book.add_format({"italic": True, "bg_color": "yellow"}))
    sheet.write_formula("L2", "=SUM(A2:I2)/7", book.add_format({"num_format": "0.00"}), 3.5)
    sheet.write_url("L3", "internal:Notes!A1")
    sheet.write_comment("L4", "A comment")
    sheet.merge_range("L6:N7", "Merged", book.add_format({"align": "center"}))
    sheet.set_row(0, 30)
    sheet.data_validation("A1:I9", {"validate": "integer", "criteria": "<", "value": 10})
    sheet.conditional_format("A1:I9", {"type": "cell", "criteria": "==", "value": 5,
                                       "format": book.add_format({"font_color": "green"})})
    sheet.conditional_format("L2", {"type": "data_bar", "data_bar_2010": True})
    sheet.insert_image("P1", "dot.png", picture(1, 1))
    chart = book.add_chart({"type": "line"})
    chart.add_series({"values": "=Sheet1!$A$2:$I$2"})
    sheet.insert_chart("P5", chart)


def furnished_workbook(path):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        boxed = book.add_format({"border": 1, "align": "center", "font_size": 14})
        for square, mark in enumerate(PUZZLE):
            sheet.write(*divmod(square, 9), None if mark == "." else int(mark), boxed)
        furnish(book, sheet)
        book.add_worksheet("Notes").write("A1", "Untouched")
        if path.suffix == ".xlsm":
            book.add_vba_project(io.BytesIO(bytes(range(256))), is_stream=True)
    if path.suffix == ".xltx":
        pack(path, {name: part.replace(b".sheet.main", b".template.main") for name, part in unpack(path).items()})
    return path


def first_sheet(path):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return openpyxl.load_workbook(path).worksheets[0]


def elements(path, name, part=SHEET):
    return ET.fromstring(unpack(path)[part]).findall(f".//{{*}}{name}")


def outline(element):
    attributes = {name: value for name, value in element.items() if name != "priority"}
    return element.tag, attributes, element.text, [outline(child) for child in element]


class CopyTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "book.xlsx"

    def copy(self, command, path, *words):
        copy = path.with_stem(f"{path.stem}-{command}")
        run(command, path, "-o", copy, "--force", *words, status=(0, 1))
        return copy

    def assert_solved(self, path):
        self.assertEqual([record["status"] for record in records("check", path)], ["solved"])

    def assert_copies_work(self, path, *words):
        """Returns the checked copy and the solved one."""
        checked, solved = (self.copy(command, path, *words) for command in COMMANDS)
        self.assertEqual(lines("check", checked, *words), lines("check", path, *words))
        self.assertTrue(elements(checked, "cfRule"))
        self.assert_solved(solved)
        self.assert_sound(checked, solved, foreign=True)
        return checked, solved


class NothingIsLost(CopyTest):
    def test_other_parts_stay_to_the_byte(self):
        for ending in ("xlsx", "xlsm", "xltx"):
            path = furnished_workbook(self.folder / f"book.{ending}")
            before = unpack(path)
            checked, solved = map(unpack, self.assert_copies_work(path))
            self.assertEqual({name for name in before if solved[name] != before[name]}, {SHEET, "xl/styles.xml"})
            self.assertEqual({name for name in before if checked[name] != before[name]},
                             {SHEET, "xl/styles.xml", *LISTS_OF_SHEETS})
            for word in (b"template.main", b"macroEnabled"):
                self.assertEqual(word in checked["[Content_Types].xml"], word in before["[Content_Types].xml"])

    def test_cells_keep_their_values_and_styles(self):
        before = first_sheet(furnished_workbook(self.path))
        for command in COMMANDS:
            after = first_sheet(self.copy(command, self.path))
            self.assertEqual(after.row_dimensions[1].height, 30)
            for cell in (cell for row in before for cell in row if cell.has_style):
                is_filled_in = command == "solve" and cell.column <= 9 and cell.value is None
                for aspect in ["border", "alignment", "number_format", *["value", "font", "fill"] * (not is_filled_in)]:
                    self.assertEqual(repr(getattr(after[cell.coordinate], aspect)), repr(getattr(cell, aspect)))

    def test_all_else_in_the_sheet_stays(self):
        before = ET.fromstring(unpack(furnished_workbook(self.path))[SHEET])
        for command in COMMANDS:
            after = [outline(section) for section in ET.fromstring(unpack(self.copy(command, self.path))[SHEET])]
            for section in before:
                if not section.tag.endswith(("}sheetData", "}dimension")):
                    self.assertIn(outline(section), after)

    def test_the_users_rules_rank_after_ours(self):
        rule = '<cfRule type="expression" priority="%d"><formula>A1=%d</formula></cfRule>'
        pack(self.path, workbook_parts(puzzle_rows(), (
            f'<conditionalFormatting sqref="A1">{rule % (2, 2)}</conditionalFormatting><extLst><ext uri="a">'
            f'<conditionalFormatting xmlns="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main">'
            f'{rule % (1, 1)}</conditionalFormatting></ext></extLst>')))
        for path in (once := self.copy("check", self.path), self.copy("check", once)):
            rules = sorted(elements(path, "cfRule"), key=lambda rule: int(rule.get("priority")))
            self.assertEqual([int(rule.get("priority")) for rule in rules], list(range(1, len(rules) + 1)))
            self.assertEqual([rule[0].text for rule in rules[-2:]], ["A1=1", "A1=2"])

    def test_the_users_rules_keep_their_order_wherever_they_stand(self):
        block = '<conditionalFormatting sqref="A1"><cfRule type="expression" priority="%d"><formula>%s</formula>' \
                '</cfRule></conditionalFormatting>'
        own = 'N("sheetdoku")'
        extension = block.replace("sqref", 'xmlns="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main" a')
        pack(self.path, workbook_parts(puzzle_rows(), "".join(
            block % rule for rule in ((4, "A1=3"), (5, own), (6, own), (7, own), (1, "A1=1"), (90, "A1=5"), (8, "A1=4"))
        ) + f'<extLst><ext uri="a">{extension % (2, "A1=2")}</ext></extLst>'))
        for command in "check", "hint", "solve":
            copy = self.copy(command, self.path)
            rules = sorted(elements(copy, "cfRule"), key=lambda rule: int(rule.get("priority")))
            self.assertEqual(len({rule.get("priority") for rule in rules}), len(rules))
            self.assertEqual([rule[0].text for rule in rules if own not in rule[0].text],
                             [f"A1={rank}" for rank in range(1, 6)])

    def test_many_styles_are_each_added_to_once(self):
        source = pack(self.path, unpack(FAULTS / "many-styles.xlsx"))
        solved = self.copy("solve", source)
        self.assertEqual({record["status"] for record in records("check", solved)}, {"solved"})
        before, after = (len(elements(path, "cellXfs", "xl/styles.xml")[0]) for path in (source, solved))
        self.assertTrue(before < after <= before + 80 * 9)

    def test_checking_again_replaces_our_additions(self):
        sources = [furnished_workbook(self.path),
                   pack(self.folder / "bare.xlsx", workbook_parts(puzzle_rows(), styles=None))]
        for name in ("spacers.xlsx", "merged-squares.xlsx", "hidden-mistake.xlsx", "one-per-row.xlsx"):
            sources.append(pack(self.folder / name, unpack(CASES / name)))
        for path in sources:
            with self.subTest(path.name):
                once = self.copy("check", path)
                self.assertEqual(unpack(self.copy("check", self.copy("check", once))), unpack(once))

    def test_the_report_sheet_is_marked_once(self):
        book = "xl/workbook.xml"
        once = self.copy("check", furnished_workbook(self.path))
        self.assertEqual([section.tag.split("}")[1] for section in elements(once, "*", book)][-3:],
                         ["definedNames", "definedName", "calcPr"])
        parts = unpack(once)
        broken = pack(self.folder / "broken.xlsx", {**parts, book: parts[book].replace(b"$A$1", b"#REF!")})
        for path in (once, self.copy("check", once), self.copy("check", broken)):
            self.assertEqual([(name.attrib, name.text) for name in elements(path, "definedName", book)],
                             [({"name": "sheetdoku.report", "localSheetId": "2"}, "'Sudoku report'!$A$1")])

    def test_a_part_with_a_name_beyond_ascii(self):
        pack(self.path, {**workbook_parts(puzzle_rows()), "xl/media/größe.bin": "a"})
        self.assertEqual(unpack(self.copy("solve", self.path))["xl/media/größe.bin"], b"a")


class Signatures(CopyTest):
    def signed(self, parts):
        kind = f"{PACKAGE}/relationships/digital-signature"
        content = "application/vnd.openxmlformats-package.digital-signature"
        listing = f'<Relationships xmlns="{PACKAGE}/relationships">%s</Relationships>'
        relation = f'<Relationship Id="s%s" Type="{kind}/%s" Target="%s"/>'
        return {
            **parts,
            "_rels/.rels": parts["_rels/.rels"].decode().replace(
                "</Relationships>", relation % (1, "origin", "_xmlsignatures/origin.sigs") + "</Relationships>"),
            "[Content_Types].xml": parts["[Content_Types].xml"].decode().replace("</Types>", (
                f'<Default Extension="sigs" ContentType="{content}-origin"/>'
                f'<Override PartName="/_xmlsignatures/sig1.xml" ContentType="{content}-xmlsignature+xml"/></Types>')),
            "_xmlsignatures/origin.sigs": "",
            "_xmlsignatures/_rels/origin.sigs.rels": listing % (
                relation % (1, "signature", "sig1.xml") + relation % (2, "signature", "/Other/Sig2.xml")),
            "_xmlsignatures/sig1.xml": "<Signature/>",
            "_xmlsignatures/_rels/sig1.xml.rels": listing % (relation % (1, "certificate", "1.cer")),
            "_xmlsignatures/1.cer": "sample",
            "_xmlsignatures/stray.xml": "<Signature/>",
            "Other/Sig2.xml": "<Signature/>"}

    def test_the_packages_goes_whole_and_the_macros_stays(self):
        plain = {**unpack(furnished_workbook(self.folder / "plain.xlsm")), "xl/vbaProjectSignature.bin": b"sample"}
        path = pack(self.folder / "signed.xlsm", self.signed(plain))
        for command in "check", "solve", "hint":
            copy = self.folder / f"{command}.xlsm"
            self.assertIn("digital signature", run(command, path, "-o", copy).stderr)
            parts = unpack(copy)
            self.assertEqual({name for name in parts if "sheetdoku" not in name}, set(plain))
            self.assertEqual(parts["xl/vbaProjectSignature.bin"], b"sample")
            self.assertNotRegex(repr([parts["_rels/.rels"], parts["[Content_Types].xml"]]), "signature|sigs")
            self.assert_sound(copy, foreign=True)
            self.assertNotIn("signature", run("check", copy, "-o", self.folder / "again.xlsm", "--force").stderr)


class EveryDialect(CopyTest):
    def rewritten(self, change, rows=None):
        return pack(self.path, {name: change(text) for name, text in workbook_parts(rows or puzzle_rows()).items()})

    def test_prefixed_namespaces(self):
        path = self.rewritten(lambda text: text if MAIN not in text else
                              re.sub(r"<(/?)", r"<\1x:", text).replace("xmlns=", "xmlns:x="))
        for copy in self.assert_copies_work(path, "--range", "Sheet1!A1:I9"):
            for part in (SHEET, "xl/styles.xml", "xl/workbook.xml"):
                self.assertTrue(all(MAIN in element.tag for element in elements(copy, "*", part)))

    def test_strict(self):
        path = self.rewritten(lambda text: text.replace(MAIN, "http://purl.oclc.org/ooxml/spreadsheetml/main").replace(
            RELATIONS, "http://purl.oclc.org/ooxml/officeDocument/relationships"))
        for copy in self.assert_copies_work(path):
            self.assertNotRegex(b"".join(unpack(copy).values()).decode(), f"{MAIN}|{RELATIONS}")

    def test_utf16(self):
        rows = puzzle_rows() + '<row r="20"><c r="A20" t="inlineStr"><is><t>数独 é</t></is></c></row>'
        for encoding in ("utf-16-le", "utf-16-be"):
            path = self.rewritten(
                lambda text: f'\ufeff<?xml version="1.0" encoding="UTF-16"?>{text}'.encode(encoding), rows)
            for copy in self.assert_copies_work(path):
                self.assertEqual(first_sheet(copy)["A20"].value, "数独 é")

    def test_no_references(self):
        blanks = {f"{column}{row}": "<c/>" for row in range(1, 10) for place, column in enumerate("ABCDEFGHI")
                  if PUZZLE[row * 9 - 9 + place] == "."}
        self.assert_copies_work(self.rewritten(lambda text: re.sub(r' r="\w+"', "", text), puzzle_rows(cells=blanks)))

    def test_rows_that_are_missing_self_closed_or_extended(self):
        for row in ("", r"<row \1/>", r"\n <row \1>\n </row>\n", r"<row \1><extLst/></row>"):
            with self.subTest(row):
                self.assert_copies_work(self.rewritten(lambda text: re.sub(r'<row (r="\d+")></row>', row, text)),
                                        "--range", "Sheet1!A1:I9")

    def test_no_styles(self):
        _, solved = self.assert_copies_work(pack(self.path, workbook_parts(puzzle_rows(), styles=None)))
        self.assertIsNotNone(first_sheet(solved)["A1"].font.color)

    def test_a_font_with_alternatives(self):
        styles = re.sub("<font>.*</font>", lambda font: (
            '<m:AlternateContent xmlns:m="http://schemas.openxmlformats.org/markup-compatibility/2006">'
            f'<m:Choice Requires="m">{font[0]}</m:Choice><m:Fallback>{font[0]}</m:Fallback></m:AlternateContent>'
        ), STYLES)
        solved = self.copy("solve", pack(self.path, workbook_parts(puzzle_rows(), styles=styles)))
        font = elements(solved, "fonts", "xl/styles.xml")[0][-1]
        self.assertEqual([element.tag.split("}")[1] for element in font.iter()], ["font", "i", "sz", "color"])

    def test_empty_sheet_data(self):
        for rows in ("<sheetData/>", "<sheetData></sheetData>"):
            path = self.rewritten(lambda text: re.sub("<sheetData>.*</sheetData>", rows, text))
            checked = self.copy("check", path, "--range", "Sheet1!A1:I9")
            self.assertEqual(len(elements(checked, "f")), 1)
            self.assert_sound(checked, foreign=True)

    def test_zip64(self):
        parts = workbook_parts(puzzle_rows())
        for deflate in (True, False):
            for copy in self.assert_copies_work(pack_by_hand(self.path, parts, zip64=True, deflate=deflate)):
                self.assertEqual(unpack(copy)["_rels/.rels"].decode(), parts["_rels/.rels"])

    def test_rows_out_of_order_are_not_doubled(self):
        path = self.rewritten(lambda text: re.sub(r'(<row r="2">.*?</row>)(<row r="3">.*?</row>)', r"\2\1", text))
        self.assertIn("out of order", run("solve", path, "-o", self.folder / "copy.xlsx", status=2).stderr)


class Formulas(CopyTest):
    BLANK = '<c r="%s" t="str">%s<v></v></c>'

    def test_a_shared_formula_outlives_its_first_cell(self):
        follower = '<f t="shared" si="0"/>'
        rows = puzzle_rows(cells={"I9": self.BLANK % ("I9", '<f t="shared" si="0" ref="I9:J20">T(K9)&amp;$K$1</f>')})
        rows += f'<row r="20">{self.BLANK % ("I20", follower)}{self.BLANK % ("J20", follower)}</row>'
        _, solved = self.assert_copies_work(pack(self.path, workbook_parts(rows)))
        self.assertEqual([(formula.attrib, formula.text) for formula in elements(solved, "f")],
                         [({}, "T(K20)&$K$1"), ({}, "T(L20)&$K$1")])

    def test_a_formula_over_several_squares_is_never_broken(self):
        for kind in ("array", "dataTable"):
            cells = {"A1": self.BLANK % ("A1", f'<f t="{kind}" ref="A1:B1">T(K1:L1)</f>'),
                     "B1": self.BLANK % ("B1", "")}
            pack(self.path, workbook_parts(puzzle_rows(cells=cells)))
            self.assertIn("A1:B1", run("solve", self.path, "-o", self.folder / "copy.xlsx", status=2).stderr)
            self.assertFalse((self.folder / "copy.xlsx").exists())
            self.assertEqual(elements(self.copy("check", self.path), "f")[0].attrib, {"t": kind, "ref": "A1:B1"})

    def test_an_array_formula_of_one_square_is_replaced(self):
        cells = {"A1": self.BLANK % ("A1", '<f t="array" ref="A1">T(K1)</f>')}
        _, solved = self.assert_copies_work(pack(self.path, workbook_parts(puzzle_rows(cells=cells))))
        self.assertEqual(elements(solved, "f"), [])

    def test_the_calculation_chain_goes_only_with_a_formula(self):
        rows = puzzle_rows(cells={"A1": self.BLANK % ("A1", "<f>T(K1)</f>")})
        pack(self.path, workbook_parts(rows, calculation_chain='<c r="A1" i="1"/>'))
        checked, solved = map(unpack, self.assert_copies_work(self.path))
        self.assertIn("xl/calcChain.xml", checked)
        self.assertNotIn("calcChain", repr(solved))


class OtherInputs(CopyTest):
    def test_several_inputs_go_into_a_folder(self):
        inputs = [furnished_workbook(self.path), furnished_workbook(self.folder / "book.xlsm"),
                  self.file("book.txt", PUZZLE)]
        for command in COMMANDS:
            run(command, *inputs, "-o", self.folder / command)
            copies = sorted((self.folder / command).iterdir())
            self.assertEqual([copy.name for copy in copies], ["book-2.xlsx", "book.xlsm", "book.xlsx"])
            self.assert_sound(*copies, foreign=True)

    def test_a_file_that_fails_midway_adds_nothing_to_the_next_copy(self):
        line = run("generate", "--seed", 1).stdout
        broken = self.folder / "broken.txt"
        broken.write_bytes(line.encode() * 2000 + b"\xff\xfe\n")
        for command, said in ("check", "1 grid checked"), ("solve", "1 puzzle filled in"):
            done = run(command, broken, self.file("sound.txt", line), "-o", self.folder / command, status=2)
            self.assertIn(f"sound.xlsx: {said}", done.stderr)
            self.assertEqual(len(records("locate", self.folder / command / "sound.xlsx")), 1)

    def test_text_and_csv_become_workbooks(self):
        cells = "\n".join(",".join(PUZZLE[start:start + 9]).replace(".", "") for start in range(0, 81, 9))
        checked, solved = self.folder / "checked.xlsx", self.folder / "solved.xlsx"
        for path in (self.file("a.txt", PUZZLE), self.file("a.csv", cells)):
            run("check", path, "-o", checked, "--force")
            run("solve", path, "-o", solved, "--force")
            self.assertEqual(lines("solve", checked), lines("solve", path))
            self.assert_solved(solved)
            self.assert_sound(checked, solved)
