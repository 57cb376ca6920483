"""A play sheet as someone at the screen meets it."""
import functools
import math
import statistics
from pathlib import Path

from PIL import ImageChops, ImageDraw

from support import office
from support.program import PROGRAM

SCREENSHOTS = Path(PROGRAM).parent / "window"
CURSOR = 4  # pixels by which the cursor's frame and its handle reach beyond a cell
GREYISH = 12  # how far apart a colour's red, green and blue may be, if it is not to count as one
LOOKS = 3  # a busy X server may be late with a screenshot's last strokes, but a fault shows every time


def typed(value):
    return f"{value:.0f}" if isinstance(value, float) else value


class Game:
    """Squares count from 0, row by row. Every board of a workbook has them in the same cells."""

    def __init__(self, window, name):
        self.window, self.name, self.pictures = window, name, 0

    @functools.cached_property
    def cells(self):
        """Cages' labels lie between the squares, locked."""
        window = self.window
        return [cell for cell in window.book.cells("Board", window.sheet)
                if not window.range(cell).CellProtection.IsLocked]

    @property
    def size(self):
        return math.isqrt(len(self.cells))

    def squares(self):
        shown = dict(zip(self.window.book.cells("Board", self.window.sheet), self.window.values("Board")))
        return [typed(shown[cell]) for cell in self.cells]

    def grid(self, name):
        """What each square of another grid shows. Beside a board with cages, a square spans several cells."""
        rows = self.window.book.values(name, self.window.sheet)
        down, across = len(rows) // self.size, len(rows[0]) // self.size
        return ["".join(typed(value) for row in rows[top:top + down] for value in row[left:left + across])
                for top in range(0, len(rows), down) for left in range(0, len(rows[0]), across)]

    def blanks(self):
        return [square for square, value in enumerate(self.squares()) if not value]

    def options(self, square):
        return "".join(self.grid("Options")[square].split())

    def most_open(self):
        return max(self.blanks(), key=lambda square: len(self.options(square)))

    def status(self):
        return self.window.text("Status")

    def keep(self, moment, picture=None):
        """Saves a screenshot for a person to look at."""
        self.pictures += 1
        path = SCREENSHOTS / self.name / f"{self.pictures:02}-{moment.replace(' ', '-')}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        (picture or self.window.screenshot()).save(path, compress_level=1)
        return path

    def link(self):
        """The cell that leads to the next sheet."""
        names = self.window.book.sheet_names()
        following = names[names.index(self.window.sheet) + 1]
        for cell in self.window.view.ActiveSheet.queryContentCells(office.CONTENTS & ~16).Cells:
            if any(following in field.URL for field in cell.TextFields):
                return office.cell_name(cell.CellAddress.Row, cell.CellAddress.Column)
        raise AssertionError(f"no link leads to {following}")

    def coloured(self):
        """The squares whose commonest pixel is not black, white or grey."""
        picture = self.window.screenshot()
        fills = [statistics.mode(picture.crop(self.window.box(cell)).getdata()) for cell in self.cells]
        return [square for square, fill in enumerate(fills) if max(fill) - min(fill) > GREYISH]

    def _type_and_look(self, cell):
        window = self.window
        window.click(cell)
        square, pane = window.box(cell), window.pane()
        before = window.screenshot()
        window.start_typing("1")
        during = window.screenshot()
        window.stop_typing("Escape")
        change = ImageChops.difference(before, during)
        ImageDraw.Draw(change).rectangle(square.grown(CURSOR), fill=0)
        return during, change.crop(pane).getbbox()

    def spoilt_by_typing(self, square):
        """A screenshot with a digit half entered, and the box round what has changed on the sheet beyond its square."""
        for _ in range(LOOKS):
            picture, spoilt = self._type_and_look(self.cells[square])
            if not spoilt:
                break
        return picture, spoilt

    def move(self, source, target):
        """Cuts a square, and pastes it in another."""
        window, value = self.window, self.squares()[source]
        window.click(self.cells[source])
        window.press("ctrl+x")
        window.wait(lambda: not self.squares()[source], "the cut")
        window.click(self.cells[target])
        window.paste(lambda: self.squares()[target] == value)

    def paste_fresh_board(self):
        window = self.window
        window.drag_over("Fresh")
        window.press("ctrl+c")
        window.click(window.book.cells("Board", window.sheet)[0])
        window.paste(lambda: window.values("Board") == window.values("Fresh"))
