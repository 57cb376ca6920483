"""Each limit lets the case just inside it through, and refuses the one just past it in plain words."""
from support.packages import PUZZLE, SHEET, pack, pack_by_hand, puzzle_rows, workbook_parts
from support.program import ProgramTest, run

GIBIBYTE = 1 << 30
LONGEST = 32767


class LimitTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "book.xlsx"
        self.parts = workbook_parts(puzzle_rows())

    def assert_read(self, path):
        self.assertIn("A1:I9", run("check", path).stdout)

    def assert_refused(self, path, pattern):
        copy = self.folder / "copy.xlsx"
        done = run("check", path, *["-o", copy] * (path.suffix == ".xlsx"), status=2)
        self.assertRegex(done.stderr, pattern)
        self.assertIn(path.name, done.stderr)
        self.assertEqual(len(done.stderr.splitlines()), 1, done.stderr)
        self.assertFalse(copy.exists())

    def with_text(self, text):
        return pack(self.path, workbook_parts(
            puzzle_rows() + f'<row r="20"><c r="A20" t="inlineStr"><is><t>{text}</t></is></c></row>'))

    def test_unpacked_size(self):
        room = GIBIBYTE - sum(map(len, self.parts.values()))
        parts = {**self.parts, "filler": "0"}
        for zip64 in (False, True):
            self.assert_read(pack_by_hand(self.path, parts, zip64, declared={"filler": room}))
            self.assert_refused(pack_by_hand(self.path, parts, zip64, declared={"filler": room + 1}), "limit of 1 GiB")

    def test_sizes_whose_sum_wraps_round(self):
        sizes = {"one": 2 ** 63 - 1, "two": 2 ** 63 - 1}
        parts = {**self.parts, "one": "0", "two": "0"}
        self.assert_refused(pack_by_hand(self.path, parts, True, declared=sizes), "limit of 1 GiB")
        # To minizip-ng this size is below zero, so it refuses the list of parts before any size can be added up.
        self.assert_refused(pack_by_hand(self.path, parts, True, declared={"one": 2 ** 64 - 1}),
                            "limit of 1 GiB|list of parts cannot be read")

    def test_a_part_is_not_unpacked_past_its_declared_size(self):
        declared = {SHEET: len(self.parts[SHEET])}
        self.parts[SHEET] += " " * 100000
        for zip64 in (False, True):
            self.assert_refused(pack_by_hand(self.path, self.parts, zip64, declared=declared), "damaged")

    def test_depth(self):
        def nested(levels):
            inner = "<a>" * (levels - 3) + "</a>" * (levels - 3)
            return pack(self.path, workbook_parts(puzzle_rows(), f'<extLst><ext uri="a">{inner}</ext></extLst>'))
        run("check", nested(64), "-o", self.folder / "deep.xlsx")
        self.assert_refused(nested(65), "limit of 64 levels")

    def test_characters_in_a_cell(self):
        for character in ("a", "語", "_x000D_", "&amp;"):
            with self.subTest(character):
                self.assert_read(self.with_text(character * LONGEST))
                self.assert_refused(self.with_text(character * (LONGEST + 1)), "limit of 32,767 characters")

    def test_characters_in_a_field(self):
        grid = "".join(",".join(PUZZLE[start:start + 9]).replace(".", "0") + "\n" for start in range(0, 81, 9))
        for character in ("a", "😀", '""'):
            with self.subTest(character):
                self.assert_read(self.file("a.csv", f'{grid}\n"{character * LONGEST}"\n'))
                self.assert_refused(self.file("a.csv", f'{grid}\n"{character * (LONGEST + 1)}"\n'), "limit of 32,767")

    def test_doctype_in_any_part(self):
        for name, text in self.parts.items():
            for doctype in ("<!DOCTYPE a>", '<!DOCTYPE a [<!ENTITY b "c">]>'):
                with self.subTest(name):
                    self.assert_refused(pack(self.path, {**self.parts, name: doctype + text}), "DOCTYPE")

    def test_other_formats(self):
        old = self.folder / "old.xls"
        old.write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504))
        bundle = self.folder / "bundle.numbers"
        bundle.mkdir()
        for path in (old, bundle, self.file("page.xls", "<html></html>"),
                     pack(self.folder / "apple.numbers", {"Index/Document.iwa": ""})):
            with self.subTest(path.name):
                self.assert_refused(path, r"save it as \.xlsx")

    def test_the_same_limits_hold_for_ods(self):
        path = self.folder / "book.ods"
        rows = "".join("<table-row>" + "".join(f"<table-cell><p>{mark}</p></table-cell>" for mark in PUZZLE[at:at + 9])
                       + "</table-row>" for at in range(0, 81, 9))

        def parts(more="", before=""):
            return {"content.xml": f"{before}<document-content><body><spreadsheet><table name='A'>{rows}{more}</table>"
                                   "</spreadsheet></body></document-content>"}

        def below(cell, times=1):
            return parts(f"<table-row/><table-row number-rows-repeated='{times}'>{cell}</table-row>")

        self.assert_read(pack(path, below(f"<table-cell><p>{'語' * LONGEST}</p></table-cell>")))
        self.assert_read(pack(path, below("<table-cell number-columns-repeated='16384'/>", 1048566)))
        for refused, pattern in [
                (below(f"<table-cell><p>{'語' * (LONGEST + 1)}</p></table-cell>"), "limit of 32,767"),
                (below("<table-cell number-columns-repeated='16384'><p>1</p></table-cell>", 1048566), "10,000,000"),
                (parts("<a>" * 61 + "</a>" * 61), "limit of 64 levels"),
                (parts(before="<!DOCTYPE a>"), "DOCTYPE"),
                ({"content.xml": "<document-content><body><text/></body></document-content>"}, "no spreadsheet")]:
            with self.subTest(pattern):
                self.assert_refused(pack(path, refused), pattern)
        self.assert_refused(pack_by_hand(path, parts(), declared={"content.xml": GIBIBYTE + 1}), "limit of 1 GiB")

    def test_a_workbook_cut_short(self):
        self.path.write_bytes(pack(self.path, self.parts).read_bytes()[:-100])
        self.assert_refused(self.path, "cut short")
