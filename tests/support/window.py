"""LibreOffice in a window on a laptop's screen, worked with a real mouse and keyboard (Xvfb and xdotool).

    with open_window(path) as window:
        window.enter("C4", 5)
        window.pick("Help", "Hints")
        window.text("Status"), window.screenshot()

A place is an address or a defined name, on the sheet that is showing. UNO changes nothing in the workbook: it tells
where things are on the screen, and when an action has taken effect. `actions` lists what the player had to do.
"""
import contextlib
import itertools
import subprocess
import threading
import time
from pathlib import Path
from typing import NamedTuple

import uno  # noqa: F401 (it makes the next three importable)
from com.sun.star.accessibility import AccessibleRole as Role
from com.sun.star.awt import PosSize
from com.sun.star.uno import RuntimeException
from PIL import ImageGrab

from support import office
from support.top_windows import TopWindows

WIDTH, HEIGHT = 1366, 768
PATIENCE = 60  # seconds for one action to take effect
LIFETIME = 900  # seconds after which a window is taken to hang
ARROW = 8  # pixels from a cell's bottom right corner to the middle of its dropdown's arrow
SETTINGS = "".join(
    f'<item oor:path="/org.openoffice.{path}"><prop oor:name="{name}"><value>{value}</value></prop></item>'
    for path, name, value in (("Office.Common/Misc", "ShowTipOfTheDay", "false"),
                              ("Office.Common/Misc", "FirstRun", "false"),
                              ("Setup/Product", "ooSetupLastVersion", "99.9")))  # no bar about what is new


class Box(NamedTuple):
    """A rectangle of the screen, as PIL takes it."""
    left: int
    top: int
    right: int
    bottom: int

    def middle(self):
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def grown(self, by):
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, other):
        return (self.left <= other.left < other.right <= self.right and
                self.top <= other.top < other.bottom <= self.bottom)


@contextlib.contextmanager
def _screen():
    """An X server, and its display."""
    # Without -r, a key would repeat when a busy machine is late in releasing it.
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-dpi", "96", "-r",
                           "-noreset", "-nolisten", "tcp"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                          text=True) as server:
        # Without its screen LibreOffice ends, and so does a call that is stuck in it.
        watchdog = threading.Timer(LIFETIME, server.terminate)
        watchdog.start()
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            watchdog.cancel()
            server.terminate()


@contextlib.contextmanager
def open_window(path):
    """A failed test may leave a dialog or an entry open, so each window has a LibreOffice of its own."""
    with _screen() as display, office.running(display, SETTINGS) as context:
        window = Window(path, display, context)
        yield window
        window.book.document.setModified(False)


def _box(widget):
    corner, size = widget.getLocationOnScreen(), widget.getSize()
    return Box(corner.X, corner.Y, corner.X + size.Width, corner.Y + size.Height)


def _widgets(parent, role):
    """What a screen reader would find in this role. It never enters a sheet, which has billions of children."""
    widget = parent.getAccessibleContext()
    if not widget:  # it has just closed
        return
    found = widget.getAccessibleRole()
    if found == role:
        yield widget
    elif found != Role.TABLE:
        for index in range(widget.getAccessibleChildCount()):
            child = widget.getAccessibleChild(index)
            if child:
                yield from _widgets(child, role)


class Window:
    def __init__(self, path, display, context):
        self.display = display
        self.actions = []
        self._sides = itertools.cycle((-4, 4))
        self._toolkit, self._tops = office.service(context, "awt.Toolkit"), TopWindows(context)
        desktop = office.service(context, "frame.Desktop")
        document = desktop.loadComponentFromURL(Path(path).resolve().as_uri(), "_blank", 0, ())
        self.book = office.Workbook(document)
        document.IsAdjustHeightEnabled = True
        self.view = document.CurrentController
        self._frame = self.view.Frame.ContainerWindow
        # No window manager is there to maximise the window, or to give it the keyboard.
        self._frame.setPosSize(0, 0, WIDTH, HEIGHT, PosSize.POSSIZE)
        self._id = self._xdotool("search", "--sync", "--onlyvisible", "--name", "LibreOffice Calc$").split()[0]
        self._focus()
        self.wait(lambda: self._frame.Size.Width == WIDTH, "the window to fill the screen")
        self.settle()
        self._pane = next(_widgets(self.view.Frame.ComponentWindow, Role.DOCUMENT_SPREADSHEET))
        self._note_sheet()

    def _note_sheet(self):
        """Each new UNO object costs milliseconds, so these are kept until another sheet shows."""
        self.settle()
        self.sheet, self._table = self.view.ActiveSheet.Name, next(_widgets(self._pane, Role.TABLE))

    def _xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env={"DISPLAY": self.display, "LC_ALL": "C.UTF-8"},
                              check=True, stdout=subprocess.PIPE, text=True, timeout=PATIENCE).stdout

    def _focus(self):
        self._xdotool("windowfocus", "--sync", self._id)

    def _in_popups(self, role):
        return [widget for window in self._tops.shown() if window != self._frame for widget in _widgets(window, role)]

    def wait(self, condition, what):
        """Returns the condition's first true result. A widget may vanish while it is being asked."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                result = condition()
                if result:
                    return result
            except RuntimeException:
                pass
            time.sleep(0.02)
        raise AssertionError(f"waited in vain for {what}, after {self.actions[-4:]}")

    # What there is to see

    def settle(self):
        """Lets LibreOffice finish drawing. Only after an action has taken effect: a dialog would never return."""
        self._toolkit.processEventsToIdle()

    def screenshot(self):
        self.settle()
        return ImageGrab.grab(xdisplay=self.display)

    def range(self, place):
        return self.book.range(place, self.sheet)

    def text(self, place):
        return self.book.text(place, self.sheet)

    def values(self, place):
        return [value for row in self.book.values(place, self.sheet) for value in row]

    def selection(self):
        return self.view.Selection.AbsoluteName

    def scrolled(self):
        """By how many rows and columns."""
        return self.view.FirstVisibleRow, self.view.FirstVisibleColumn

    def is_typing(self):
        return self._pane.getAccessibleChildCount() > 1

    def pane(self):
        """Where the sheet shows."""
        return _box(self._pane)

    def box(self, place):
        """Where a place is, or None unless all of it is in view."""
        at, pane = self.range(place).RangeAddress, self.pane()
        first, last = (_box(self._table.getAccessibleCellAt(*corner).getAccessibleContext())
                       for corner in ((at.StartRow, at.StartColumn), (at.EndRow, at.EndColumn)))
        # A cell's box is cut off at the pane's edge.
        inside = pane._replace(right=pane.right - 1, bottom=pane.bottom - 1)
        if not (inside.holds(first) and inside.holds(last)):
            return None
        return Box(first.left, first.top, max(first.right, last.right), max(first.bottom, last.bottom))

    def _seen(self, place):
        box = self.box(place)
        if not box:
            raise AssertionError(f"{place} is not in view")
        return box

    # What a player does

    def _click_at(self, point, what):
        self.actions.append(f"click {what}")
        self._xdotool("mousemove", *point, "click", "--delay", 0, 1)

    def _aim(self, place):
        """Left and right of the middle by turns, so that two quick clicks on one cell never make a double one."""
        x, y = self._seen(place).middle()
        return x + next(self._sides), y

    def _is_at(self, place):
        """Whether the cursor is in a place's first cell, with no more selected."""
        cells = self.range(place)
        first, _, more = self.selection().partition(":")
        return first == cells.AbsoluteName.partition(":")[0] and (not more or cells.getIsMerged())

    def click(self, place):
        """Puts the cursor in a cell, unless it is there already."""
        if not self._is_at(place):
            self._click_at(self._aim(place), place)
            self.wait(lambda: self._is_at(place), f"the cursor to reach {place}")

    def drag_over(self, place):
        cells = self.book.cells(place, self.sheet)
        first, last = self._aim(cells[0]), self._seen(cells[-1]).middle()
        self.actions.append(f"drag over {place}")
        self._xdotool("mousemove", *first, "mousedown", 1)
        self.wait(lambda: self._is_at(place), f"the cursor to reach {place}")
        self._xdotool("mousemove", *last)
        self.wait(lambda: self.selection() == self.range(place).AbsoluteName, f"{place} to be selected")
        self._xdotool("mouseup", 1)

    def press(self, key):
        self.actions.append(f"press {key}")
        self._xdotool("key", key)

    def start_typing(self, text):
        self.actions.append(f"type {text}")
        self._xdotool("type", "--", text)
        self.wait(self.is_typing, f"{text} to be typed")

    def stop_typing(self, key):
        self.press(key)
        self.wait(lambda: not self.is_typing(), f"{key} to end the entry")

    def enter(self, place, value, key="Return"):
        self.click(place)
        self.start_typing(str(value))
        self.stop_typing(key)
        self.wait(lambda: not self.range(place).getCellByPosition(0, 0).Formula.startswith("="), f"{value} in {place}")

    def pick(self, place, choice):
        """Picks from a cell's dropdown the choice that holds this text, or has this index. Returns all of them."""
        self.click(place)
        self.settle()
        # The arrow of merged cells stands in their first row, and is no higher than that.
        row = self._seen(office.cell_name(self.range(place).RangeAddress.StartRow, 0))
        if row.bottom - row.top < 2 * ARROW:
            raise AssertionError(f"the arrow of {place} is too small to hit")
        self._click_at((self._seen(place).right + ARROW, row.bottom - ARROW), "its arrow")
        self.wait(lambda: self._in_popups(Role.LIST_ITEM), f"the list of {place}")
        self.settle()
        items = self._in_popups(Role.LIST_ITEM)
        names = [item.getAccessibleName() for item in items]
        if not _box(self._in_popups(Role.LIST)[0]).grown(1).holds(_box(items[-1])):
            raise AssertionError(f"the list of {place} needs scrolling: it has {len(names)} choices")
        index = choice if isinstance(choice, int) else [choice in name for name in names].index(True)
        before = self.text(place)
        self._click_at(_box(items[index]).middle(), names[index])
        self.wait(lambda: not self._in_popups(Role.LIST), "the list to close")
        self.wait(lambda: before == names[index] or self.text(place) != before, f"{names[index]} in {place}")
        return names

    def paste(self, has_arrived):
        """Ctrl+V, and Yes if LibreOffice asks whether to overwrite cells."""
        def yes():
            return [button for button in self._in_popups(Role.PUSH_BUTTON) if button.getAccessibleName() == "Yes"]
        self.press("ctrl+v")
        self.wait(lambda: has_arrived() or yes(), "the paste")
        if not has_arrived():
            self.settle()
            self._click_at(_box(yes()[0]).middle(), "Yes")
            self.wait(lambda: has_arrived() and not yes(), "the paste")
            self._focus()
        # UNO's ranges follow a cell that was cut and pasted.
        self.book.range.cache_clear()

    def follow(self, place):
        """Follows a link to another sheet. LibreOffice wants Ctrl with the click."""
        self.actions.append("Ctrl+click the link")
        self._xdotool("mousemove", *self._aim(place), "keydown", "ctrl", "click", 1, "keyup", "ctrl")
        self.wait(lambda: self.view.ActiveSheet.Name != self.sheet, "the link to lead on")
        # A link's tooltip would get in the way of the next click.
        self._xdotool("mousemove", WIDTH // 2, 0)
        self._note_sheet()

    def show_sheet(self, name):
        tab, = (tab for tab in _widgets(self.view.Frame.ComponentWindow, Role.PAGE_TAB)
                if tab.getAccessibleName() == name)
        self._click_at(_box(tab).middle(), f"the tab {name}")
        self.wait(lambda: self.view.ActiveSheet.Name == name, f"the sheet {name}")
        self._note_sheet()
