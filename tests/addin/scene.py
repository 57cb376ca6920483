"""What the add-in's tests share."""
import difflib
import shutil

from calc import choose, shared_calc
from support.program import ProgramTest

PUZZLE = ".6...2..54.97..1....7.8.....1..5.3.77..3.1..43.6.7..8.....9.8....2..64.99..5...7."


def draw(kind="Sudoku", size=9, level="Easy"):
    return choose(kind, f"{size} × {size}", level, then="Draw")


def rows_of(line):
    return tuple(tuple("" if digit == "." else float(digit) for digit in line[start:start + 9])
                 for start in range(0, 81, 9))


def line_of(cells):
    return "".join("." if value == "" else str(int(value)) for row in cells.DataArray for value in row)


class AddinTest(ProgramTest):
    def open(self, path=None, **options):
        """A copy, since LibreOffice puts a lock beside what it opens."""
        if path and path.parent != self.folder:
            path = shutil.copyfile(path, self.folder / path.name)
        return self.enterContext(shared_calc().open(path, **options))

    def assert_content(self, window, expected):
        content = window.content()
        if content != expected:
            self.fail("\n".join(difflib.unified_diff(expected.split("\n"), content.split("\n"), n=1))[:3000])

    def assert_no_change(self, window, command, *answers):
        """Returns what the bar says."""
        before, history = window.content(), window.history.AllUndoActionTitles
        said = window.run(command, *answers)
        self.assert_content(window, before)
        self.assertEqual(window.history.AllUndoActionTitles, history)
        return said

    def assert_one_change(self, window, command, *answers):
        """One Undo takes the command back, and one Redo does it again. Returns what the bar said."""
        before, steps = window.content(), len(window.history.AllUndoActionTitles)
        said = window.run(command, *answers)
        after = window.content()
        self.assertTrue(after != before, said)
        self.assertEqual(len(window.history.AllUndoActionTitles), steps + 1)
        window.history.undo()
        self.assert_content(window, before)
        window.history.redo()
        self.assert_content(window, after)
        return said
