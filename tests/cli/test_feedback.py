"""The pages that `mark --feedback` writes, read with Poppler."""
import itertools
import re
import shutil
import unittest

import openpyxl

from support.classroom import ALL_PAGES, ClassTest, board_cells, feedback_of, key_rows, rights_on, work_on
from support.printed import fonts_embedded, output_of, pictures_of, words_of

CLASS = "Name,Email\nAda Sample,ada@example.org\nBen Tester,ben@example.org\nCy Muster,cy@example.org\nDi Probe,\n"
ALL = 999


def place(square, size=6):
    return f"row {square // size + 1}, column {square % size + 1}"


class FeedbackTest(ClassTest):
    def setUp(self):
        super().setUp()
        self.pages = self.folder / "pages"

    def hand_in(self, pupil, *work, change=None, name=None):
        """`work` has (right, wrong) for each puzzle. Returns the squares that are wrong in the last."""
        book = openpyxl.load_workbook(self.week / "pupils" / f"{pupil}.xlsx")
        solutions = [row[4] for row in key_rows(self.week) if row[1] == pupil]
        givens = [square for square, cell in enumerate(board_cells(book)) if cell.value is not None]
        wrong = [work_on(book, index, solutions[index], *counts) for index, counts in enumerate(work)]
        if change:
            change(board_cells(book), givens)
        book.save(self.returned / f"{name or pupil}.xlsx")
        return wrong[-1] if wrong else []

    def hand_all_in(self):
        shutil.copytree(self.week / "pupils", self.returned, dirs_exist_ok=True)

    def give_feedback(self, *flags, status=(0, 1)):
        return self.mark("--feedback", self.pages, *flags, status=status)

    def page(self, pupil):
        (text,) = feedback_of(self.pages / f"{pupil}.pdf")
        return text

    def files(self):
        return sorted(path.name for path in self.pages.iterdir())


class Pages(FeedbackTest):
    def test_each_pupil_reads_of_their_own_work_alone(self):
        self.hand_out(self.file("roster.csv", CLASS), "--title", "Week 3", "--level", "medium")
        self.hand_in("Ada Sample", (ALL, 0))
        wrong = self.hand_in("Ben Tester", (9, 2), name="done with Ada Sample and Cy Muster")
        self.hand_in("Cy Muster")
        self.assertRegex(self.give_feedback().stderr, "no page.*: Di Probe")
        names = "Ada Sample", "Ben Tester", "Cy Muster"
        self.assertEqual(self.files(), [*(f"{name}.pdf" for name in names), ALL_PAGES])
        ada, ben, cy = pages = [self.page(name) for name in names]
        self.assertEqual(feedback_of(self.pages / ALL_PAGES), pages)
        self.assertEqual([rights_on(page) for page in pages], [[self.marks()[0]["total"]], [9], []])
        self.assertEqual([page.count("Hint") for page in pages], [0, 1, 1])
        self.assertIn("You solved it!", ada)
        self.assertIn(f"2 squares in rings. They are at {place(wrong[0])}; {place(wrong[1])}.", ben)
        self.assertIn("ready for you to start", cy)
        for name, page in zip(names, pages):
            path = self.pages / f"{name}.pdf"
            everything = page + output_of("pdfinfo", path).decode()
            self.assertTrue(page.startswith(f"{name} Week 3"))
            self.assertEqual([other for other in (*names, "Di Probe") if other in everything], [name])
            self.assertNotRegex(everything, "(?i)wrong|medium|%|@")
            self.assertTrue(fonts_embedded(path))
            output_of("qpdf", "--check", path)

    def test_the_grid_is_the_pupils_own_and_has_no_answer(self):
        self.hand_out("Ada\n")
        self.hand_in("Ada", (5, 3))
        self.give_feedback()
        typed = [str(cell.value) for cell in board_cells(openpyxl.load_workbook(self.returned / "Ada.xlsx"))
                 if cell.value]
        (words,) = words_of(self.pages / "Ada.pdf")
        digits = [word for word in words if word.text.isdigit() and word.bottom - word.top > 30]
        digits.sort(key=lambda word: (round(word.bottom / 10), word.left))
        self.assertEqual([word.text for word in digits], typed)

    def test_a_ring_stands_where_the_labels_say_and_is_dark_in_grey(self):
        self.hand_out("Ada\n")
        (wrong,) = self.hand_in("Ada", (13, 1))
        self.give_feedback()
        path = self.pages / "Ada.pdf"
        (picture,), (grey,), (words,) = pictures_of(path, grey=False), pictures_of(path), words_of(path)
        self.assertTrue(any(word.text == "row" and word.bottom - word.top > word.right - word.left for word in words))
        labels = [word for word in words if word.text.isdigit() and word.bottom - word.top < 15]
        column = min((word for word in labels if word.text == str(wrong % 6 + 1)), key=lambda word: word.top)
        row = min((word for word in labels if word.text == str(wrong // 6 + 1)), key=lambda word: word.left)
        ring = [(x, y) for y, line in enumerate(picture.rows) for x in range(round(row.right), picture.width)
                if line[3 * x:3 * x + 3] == b"\xc2\x4e\x00"]
        middle = [(min(lengths) + max(lengths)) / 2 for lengths in zip(*ring)]
        self.assertAlmostEqual(middle[0], (column.left + column.right) / 2, delta=3)
        self.assertAlmostEqual(middle[1], (row.top + row.bottom) / 2, delta=3)
        self.assertLess(max(grey.rows[y][x] for x, y in ring), 128)

    def test_the_hint_is_for_the_grid_without_its_mistakes(self):
        self.hand_out("Ada\n")
        hints = []
        for wrong in 0, 4:
            self.hand_in("Ada", (6, wrong))
            self.give_feedback("--force")
            hints.append(re.search(r"Look at .*?[.?] .*?\?", self.page("Ada"))[0])
        self.assertEqual(hints[0], hints[1])
        self.assertIn("First cross out", self.page("Ada"))

    def test_changed_givens_and_unreadable_squares_are_explained(self):
        def spoil(cells, givens):
            blank = next(square for square, cell in enumerate(cells) if cell.value is None)
            said.extend([f"Put the {cells[givens[0]].value} back at {place(givens[0])}.",
                         f"could not read 1 square, so fill it in again. It is at {place(blank)}.",
                         "1 starting square was rubbed out."])
            cells[givens[0]].value = cells[givens[0]].value % 6 + 1
            cells[givens[1]].value = None
            cells[blank].value = "Ben did it"

        said = []
        self.hand_out("Ada\n")
        self.hand_in("Ada", (4, 0), change=spoil)
        self.give_feedback()
        for sentence in said:
            self.assertIn(sentence, self.page("Ada"))
        self.assertNotIn("Ben", self.page("Ada"))

    def test_pencil_marks_are_work_and_no_fault(self):
        def pencil(cells, _):
            next(cell for cell in cells if cell.value is None).value = 12

        self.hand_out("Ada\n")
        self.hand_in("Ada", change=pencil)
        self.give_feedback()
        self.assertIn("Pencil marks are a good way to think", self.page("Ada"))
        self.assertNotRegex(self.page("Ada"), "Look again|could not read|to start|started")

    def test_every_kind_is_set_within_its_pages(self):
        orders = [("sudoku", 4, 4, 1), ("sudoku", 9, 3, 1), ("sudoku", 6, 6, 2), ("sudoku", 16, 1, 1),
                  ("samurai", 9, 1, 1), ("diagonal", 6, 2, 1), ("jigsaw", 6, 2, 1), ("killer", 6, 2, 1),
                  ("calcudoku", 4, 2, 1), ("futoshiki", 5, 2, 1), ("doppelblock", 5, 2, 1)]
        for kind, size, count, page_count in orders:
            with self.subTest(kind=kind, size=size):
                self.hand_out("Ada\n", "--kind", kind, "--count", count, size=size)
                self.hand_in("Ada", *[(3, 2)] * count)
                self.give_feedback("--force")
                pages = feedback_of(self.pages / "Ada.pdf")
                self.assertEqual((len(pages), rights_on(" ".join(pages))), (page_count, [3] * count))
                self.assertEqual(" ".join(pages).count("Hint"), count)
                for word in itertools.chain(*words_of(self.pages / "Ada.pdf")):
                    self.assertTrue(36 < word.left < word.right < 560 and 36 < word.top < word.bottom < 806, word)

    def test_the_keys_paper_print_size_and_font_are_kept(self):
        self.hand_out("Ada\n", "--paper", "a5", "--large-print", "--font", "Caladea", size=4)
        self.hand_in("Ada", (3, 2))
        self.give_feedback()
        path = self.pages / "Ada.pdf"
        self.assertRegex(output_of("pdfinfo", path).decode(), r"Page size: +4(19|20)\S* x 595")
        self.assertIn("Caladea", output_of("pdffonts", path).decode())
        sizes = re.findall(r'<fontspec [^>]*size="(\d+)"', output_of("pdftohtml", "-xml", "-zoom", 1, "-stdout",
                                                                     path).decode())
        self.assertGreaterEqual(min(map(int, sizes)), 16)
        self.assertTrue(all(page.startswith("Ada") for page in feedback_of(path)))


class Files(FeedbackTest):
    def test_no_name_clashes_leaves_the_folder_or_stops_the_rest(self):
        self.hand_out("Sam Lee\nSam Lee\n../Up\nAll-Print-One-Sided\nZo\U00010c00\U000f0000\n", size=4)
        self.hand_all_in()
        self.give_feedback()
        self.assertEqual(len({name.lower() for name in self.files()}), 6)
        self.assertEqual(len(feedback_of(self.pages / ALL_PAGES)), 5)
        codes = [row[0] for row in key_rows(self.week)]
        for code, name in zip(codes, ("Sam Lee", "Sam Lee 2", "_._Up")):
            self.assertEqual([other for other in codes if other in self.page(name)], [code])

    def test_force_removes_outdated_pages_and_nothing_else(self):
        self.hand_out("Ada\nBen\nCy\n", size=4)
        self.hand_all_in()
        self.give_feedback()
        shutil.copy(self.pages / "Ben.pdf", self.pages / "Ben last week.pdf")
        with open(self.pages / "Cy.pdf", "ab") as annotated:
            annotated.write(b"startxref\n0\n%%EOF\n")
        shutil.copy(self.week / "sheets.pdf", self.pages)
        for name in "Ben", "Cy":
            (self.returned / f"{name}.xlsx").unlink()
        self.hand_out("Ada\nBen\nCy\n", size=4, seed=2)
        self.hand_in("Ada")
        before = self.files()
        self.assertIn("--force", self.give_feedback(status=2).stderr)
        self.assertEqual(self.files(), before)
        said = self.give_feedback("--force").stderr
        self.assertIn("removed: Ben.pdf.", said)
        self.assertIn("Cy.pdf", said)
        self.assertEqual(self.files(), [name for name in before if name != "Ben.pdf"])

    def test_a_late_return_loses_nobodys_page(self):
        self.hand_out("Ada\nBen\n", size=4)
        self.hand_in("Ada")
        self.give_feedback()
        before = {name: (self.pages / name).read_bytes() for name in self.files()}
        (self.returned / "Ada.xlsx").unlink()
        self.give_feedback("--force")
        self.assertEqual({name: (self.pages / name).read_bytes() for name in self.files()}, before)
        self.hand_in("Ben")
        self.assertIn("were kept: Ada.pdf.", self.give_feedback("--force").stderr)
        self.assertEqual(self.files(), ["Ada.pdf", "Ben.pdf", ALL_PAGES])
        self.assertEqual((self.pages / "Ada.pdf").read_bytes(), before["Ada.pdf"])

    def test_nothing_is_written_if_one_page_cannot_be(self):
        self.hand_out("Ada\nBen\n", size=4)
        self.hand_all_in()
        (self.pages / "Ben.pdf").mkdir(parents=True)
        self.give_feedback("--force", "-o", self.folder / "marks.csv", status=2)
        self.assertEqual(self.files(), ["Ben.pdf"])
        self.assertFalse((self.folder / "marks.csv").exists())


if __name__ == "__main__":
    unittest.main()
