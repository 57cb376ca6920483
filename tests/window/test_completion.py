"""LibreOffice completes what is typed from the other texts of its column. A square must keep just what was typed."""
from support.classroom import ClassTest
from support.program import records, run
from support.window import open_window


class CompletionTest(ClassTest):
    def assert_can_be_typed(self, path):
        """Returns what was typed."""
        edits = records("check", path, "--edits")[0]["to_solve"]
        with open_window(path) as window:
            for edit in edits:
                window.enter(edit["cell"], edit["content"])
            self.assertEqual([window.text(edit["cell"]) for edit in edits], [str(edit["content"]) for edit in edits])
        return {edit["cell"]: edit["content"] for edit in edits}

    def book(self, *flags):
        path = self.folder / "book.xlsx"
        run("generate", *flags, "--per-page", 6, "--no-answers", "--seed", 1, "-o", path, "--force")
        return path

    def test_a_digit_does_not_become_a_cages_label(self):
        for kind, size in ("killer", 6), ("calcudoku", 4):
            with self.subTest(kind):
                self.assert_can_be_typed(self.book("--kind", kind, "--size", size))

    def assert_first_column_needs(self, typed, letters):
        self.assertTrue({content for cell, content in typed.items() if cell.startswith("B")} & set(letters))

    def test_a_letter_does_not_become_a_books_label(self):
        self.assert_first_column_needs(self.assert_can_be_typed(self.book("--size", 4, "--symbols", "P,E,A,R")), "P")

    def test_a_letter_does_not_become_a_pupils_name(self):
        self.hand_out("Ada\n", "--symbols", "A,T,N,F", size=4)
        self.assert_first_column_needs(self.assert_can_be_typed(self.week / "pupils" / "Ada.xlsx"), "ATNF")
