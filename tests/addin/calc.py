"""A LibreOffice into whose fresh profile unopkg has put the add-in, used through its menu's commands and dialogs."""
import atexit
import functools
import os
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import uno
import unohelper
from com.sun.star.accessibility.AccessibleRole import (LIST, MENU_BAR, PUSH_BUTTON, SCROLL_PANE, SPLIT_PANE, STATIC,
                                                       STATUS_BAR, TEXT, TOOL_BAR)
from com.sun.star.frame import XDispatchResultListener

from saved import saved_content
from support.office import cell_name, connect, new_profile, properties, service
from support.top_windows import TopWindows

BUILD = Path(os.environ["SHEETDOKU"]).parent
PATIENCE = 120  # seconds
WAITING = "Please Wait"  # the title of the one dialog that closes by itself


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("LibreOffice did not answer")
        time.sleep(0.02)
    return result


def parts(accessible, closed=(LIST, MENU_BAR, SCROLL_PANE, SPLIT_PANE, STATUS_BAR, TOOL_BAR)):
    """What a screen reader finds in a window. Each part takes milliseconds, so the crowded ones are not opened."""
    context = accessible.AccessibleContext
    yield context
    if context.AccessibleRole not in closed:
        for index in range(context.AccessibleChildCount):
            yield from parts(context.getAccessibleChild(index))


def words_in(dialog):
    return "\n".join(part.AccessibleName for part in parts(dialog))


def press(window, label):
    next(part for part in parts(window)
         if part.AccessibleRole == PUSH_BUTTON and part.AccessibleName == label).doAccessibleAction(0)


class Calc:
    """`libraries` is the folder in which it looks for libsheetdoku."""

    def __init__(self, libraries=BUILD):
        self._folder = tempfile.TemporaryDirectory(prefix="calc-")
        folder = self.folder = Path(self._folder.name)
        (folder / "shared").mkdir()
        # The svp plug-in has real windows and no screen. The extensions of all users, which are the only ones that
        # root may install, are kept in this folder too.
        environment = {**os.environ, "TMPDIR": str(folder), "LC_ALL": "C.UTF-8", "SAL_USE_VCLPLUGIN": "svp",
                       "LD_LIBRARY_PATH": str(libraries), "UNO_SHARED_PACKAGES_CACHE": (folder / "shared").as_uri()}
        profile = new_profile(folder)
        subprocess.run(["unopkg", "add", "--shared", profile, BUILD / "sheetdoku.oxt"], env=environment, check=True,
                       capture_output=True)
        connection = f"pipe,name={folder.name};urp;"
        self._process = subprocess.Popen(
            ["soffice", "--norestore", "--nologo", "--nodefault", f"--accept={connection}", profile], env=environment,
            start_new_session=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.context = connect(self._process, connection)
        self.desktop, self._tops = self.service("frame.Desktop"), TopWindows(self.context)
        self.set("/org.openoffice.Office.Common/Misc", ShowTipOfTheDay=False)
        # LibreOffice would end with its last window.
        self.open()

    def set(self, path, **values):
        settings = self.settings(path)
        for name, value in values.items():
            settings.replaceByName(name, value)
        settings.commitChanges()

    def settings(self, path):
        return self.service("configuration.ConfigurationProvider").createInstanceWithArguments(
            "com.sun.star.configuration.ConfigurationUpdateAccess", properties(nodepath=path))

    def service(self, name):
        return service(self.context, name)

    def open(self, path=None, **options):
        url = Path(path).resolve().as_uri() if path else "private:factory/scalc"
        return Window(self, self.desktop.loadComponentFromURL(url, "_blank", 0, properties(**options)))

    def dialog(self):
        return next((top for top in self._tops.shown() if hasattr(top, "endExecute")), None)

    def stop(self):
        os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self._folder.cleanup()


@functools.cache
def shared_calc():
    calc = Calc()
    atexit.register(calc.stop)
    return calc


class Finished(unohelper.Base, XDispatchResultListener):
    def __init__(self):
        self.event = threading.Event()

    def dispatchFinished(self, _result):
        self.event.set()


def fields_in(dialog):
    return [part for part in parts(dialog) if part.AccessibleRole == TEXT]


def lists_in(dialog):
    return [part for part in parts(dialog) if part.AccessibleRole == LIST]


def items_of(choices):
    return [choices.getAccessibleChild(index).AccessibleName for index in range(choices.AccessibleChildCount)]


def chosen_in(dialog):
    return [choices.getSelectedAccessibleChild(0).AccessibleName for choices in lists_in(dialog)]


def choose(*labels, then):
    """An answer to a dialog: these choices in its lists, from the top, and then a button."""
    def answer(dialog):
        for index, label in enumerate(labels):
            choices = lists_in(dialog)[index]
            choices.selectAccessibleChild(items_of(choices).index(label))
            dialog.Toolkit.processEventsToIdle()
        if then:
            press(dialog, then)
    return answer


class Window:
    def __init__(self, calc, document):
        self.calc, self.document, self.view = calc, document, document.CurrentController
        self.history = document.UndoManager
        self.questions = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.document.close(True)

    def cells(self, place):
        return self.view.ActiveSheet.getCellRangeByName(place)

    def click(self, place, sheet=None):
        if sheet:
            self.view.ActiveSheet = self.document.Sheets.getByName(sheet)
        self.view.select(self.cells(place).getCellByPosition(0, 0))

    def marked(self):
        selection = self.view.Selection
        areas = selection.RangeAddresses if hasattr(selection, "RangeAddresses") else [selection.RangeAddress]
        return {cell_name(row, column) for at in areas for row in range(at.StartRow, at.EndRow + 1)
                for column in range(at.StartColumn, at.EndColumn + 1)}

    def start(self, command):
        """Returns an event that is set once the command is done."""
        url = uno.createUnoStruct("com.sun.star.util.URL", Complete=f"org.sheetdoku:{command}")
        _, url = self.calc.service("util.URLTransformer").parseStrict(url)
        finished = Finished()
        self.view.Frame.queryDispatch(url, "", 0).dispatchWithNotification(url, (), finished)
        return finished.event

    def run(self, command, *answers):
        """Gives each question the next answer, a button's label or a function, and returns what the bar then says."""
        finished, answers, self.questions = self.start(command), list(answers), []
        dialog = None
        while (dialog := wait_until(lambda: finished.is_set() or self.question(dialog))) is not True:
            self.questions.append(words_in(dialog))
            if not answers:
                dialog.endExecute()
                raise AssertionError(f"{command} asked: {self.questions[-1]}")
            answer = answers.pop(0)
            if callable(answer):
                answer(dialog)
            else:
                press(dialog, answer)
        if answers:
            raise AssertionError(f"{command} did not ask, and said: {self.bar()}")
        return self.bar()

    def question(self, answered=None):
        dialog = self.calc.dialog()
        return dialog if dialog and dialog != answered and dialog.Title not in (WAITING, "") else None

    def bar(self):
        if not self.view.hasInfobar("org.sheetdoku"):
            return ""
        return " ".join(part.Text for part in parts(self.view.Frame.ContainerWindow) if part.AccessibleRole == STATIC)

    def content(self):
        path = self.calc.folder / "content.fods"
        self.document.storeToURL(path.as_uri(), properties(FilterName="OpenDocument Spreadsheet Flat XML"))
        return saved_content(path)
