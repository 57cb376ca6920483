"""`mark` takes a play sheet's notes as `check` does."""
from support.classroom import ClassTest, board_cells
from support.own_workbooks import load


class MarkNotes(ClassTest):
    def marks_with(self, *notes):
        book = load(self.week / "pupils" / "Ada Sample.xlsx")
        for cell, note in zip((cell for cell in board_cells(book) if cell.value is None), notes):
            cell.value = note
        book.save(self.returned / "work.xlsx")
        return self.marks(), self.mark(status=(0, 1)).stdout

    def test_notes_count_as_pencil_marks(self):
        for flags in [], ["--symbols", "letters"]:
            self.hand_out("Ada Sample\n", *flags)
            self.assertEqual(self.marks_with("?", -13, "-5"), self.marks_with(12, 13, "1 5"))
            self.assertNotEqual(self.marks_with("?", -13, "-5"), self.marks_with("??", "help", "-x"))
