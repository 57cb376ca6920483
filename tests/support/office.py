"""Drives a real, headless LibreOffice, so that tests see what a player would see.

    with office.open_workbook(path) as book:
        book.set("B2", 5)
        book.recalculate()
        book.text("B11"), book.values("B2:J10"), book.fills("B2:J10")

A place is an address or a defined name. It is looked up on the first sheet, or on `sheet=`, a name or an index.
"""
import atexit
import contextlib
import functools
import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
import unittest
from html.parser import HTMLParser
from pathlib import Path

try:
    import uno
    from com.sun.star.connection import NoConnectException
except ImportError:
    uno = None

needs_office = unittest.skipUnless(uno and shutil.which("soffice"), "needs LibreOffice and its Python bridge")

FILTERS = {".xlsx": "Calc MS Excel 2007 XML", ".xls": "MS Excel 97", ".ods": "calc8", ".pdf": "calc_pdf_Export",
           ".html": "HTML (StarCalc)"}
CONTENTS = 1 | 2 | 4 | 16  # numbers, dates, text and formulas: what the Delete key removes
PATIENCE = 120  # seconds for LibreOffice to start
# Tests run side by side and open the same files, which a lock file would keep from all but the first.
NO_LOCKS = ('<item oor:path="/org.openoffice.Office.Common/Misc">'
            '<prop oor:name="UseLocking"><value>false</value></prop></item>')


def cell_name(row, column):
    """The address of a cell, from a row and a column that count from 0."""
    letters = ""
    column += 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


def properties(**values):
    return tuple(uno.createUnoStruct("com.sun.star.beans.PropertyValue", name, 0, value, 0)
                 for name, value in values.items())


def _encryption(password):
    values = {"OOXPassword": password, "CryptoType": "Standard"}
    return uno.Any("[]com.sun.star.beans.NamedValue",
                   tuple(uno.createUnoStruct("com.sun.star.beans.NamedValue", *pair) for pair in values.items()))


def _stop(process, folder):
    """`soffice` only launches the real program, so its whole process group has to go."""
    try:
        os.killpg(process.pid, signal.SIGKILL)
    except ProcessLookupError:
        pass
    process.wait()
    shutil.rmtree(folder, ignore_errors=True)


def new_profile(folder, settings=""):
    """Makes a profile with these `<item>` elements, and gives the flag that picks it."""
    (folder / "profile" / "user").mkdir(parents=True)
    (folder / "profile" / "user" / "registrymodifications.xcu").write_text(
        f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{NO_LOCKS}{settings}</oor:items>')
    return f"-env:UserInstallation={(folder / 'profile').as_uri()}"


@contextlib.contextmanager
def running(display=None, settings=""):
    """Runs a LibreOffice, and gives its UNO context.

    It has a profile of its own, so that it never joins the user's. `settings` are that profile's `<item>` elements.
    With an X display it has windows.
    """
    folder = Path(tempfile.mkdtemp(prefix="office-"))
    connection = f"pipe,name={folder.name};urp;"
    screen = {"DISPLAY": display, "SAL_USE_VCLPLUGIN": "gen"} if display else {}
    process = subprocess.Popen(
        ["soffice", *([] if display else ["--headless"]), "--norestore", "--nologo", "--nodefault",
         f"--accept={connection}", new_profile(folder, settings)],
        env={**os.environ, **screen, "TMPDIR": str(folder), "LC_ALL": "C.UTF-8"}, start_new_session=True,
        stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        context = connect(process, connection)
        desktop = service(context, "frame.Desktop")
        yield context
        _quit(desktop, process)
    finally:
        _stop(process, folder)


def connect(process, connection):
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        try:
            return resolver.resolve(f"uno:{connection}StarOffice.ComponentContext")
        except NoConnectException:
            time.sleep(0.1)
    raise RuntimeError("LibreOffice did not start")


def service(context, name):
    return context.ServiceManager.createInstanceWithContext(f"com.sun.star.{name}", context)


@functools.cache
def _desktop():
    """This process's one headless LibreOffice."""
    stack = contextlib.ExitStack()
    atexit.register(stack.close)
    context = stack.enter_context(running())
    # With no screen, the question before pasting over cells would be answered with No.
    service(context, "sheet.GlobalSheetSettings").ReplaceCellsWarning = False
    return service(context, "frame.Desktop")


def _quit(desktop, process):
    """Asked first, LibreOffice removes its pipes. It may hang up before it answers, or be held up by a dialog."""
    def ask():
        with contextlib.suppress(uno.getClass("com.sun.star.uno.RuntimeException")):
            desktop.terminate()
    threading.Thread(target=ask, daemon=True).start()
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(5)


class _Colours(HTMLParser):
    """Collects (fill, ink) by (row, column) from an HTML table, where a merged cell stands for several."""

    def __init__(self, html):
        super().__init__()
        self.cells, self.covered = {}, set()
        self.row, self.column = -1, 0
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "tr":
            self.row, self.column = self.row + 1, 0
        elif tag == "td":
            while (self.row, self.column) in self.covered:
                self.column += 1
            self.covered.update((self.row + down, self.column + across)
                                for down in range(int(attrs.get("rowspan", 1)))
                                for across in range(int(attrs.get("colspan", 1))))
            self.cells[self.row, self.column] = [attrs.get("bgcolor"), None]
        elif tag == "font" and "color" in attrs:
            self.cells[self.row, self.column][1] = attrs["color"]


def _first(cells):
    return cells if hasattr(cells, "setValue") else cells.getCellByPosition(0, 0)


def _exported_lines(sheet):
    """The rows and the columns of a sheet's HTML table: those of its used area that are not hidden."""
    used = sheet.createCursor()
    used.gotoStartOfUsedArea(False)
    used.gotoEndOfUsedArea(True)
    parts = used.queryVisibleCells().RangeAddresses
    return (sorted({row for part in parts for row in range(part.StartRow, part.EndRow + 1)}),
            sorted({column for part in parts for column in range(part.StartColumn, part.EndColumn + 1)}))


class Workbook:
    """An open workbook. `document` is its UNO object, for whatever is not offered here."""

    def __init__(self, document):
        self.document = document
        # Fitting a row's height after each entry runs every conditional format in the row.
        document.IsAdjustHeightEnabled = False
        # Each new UNO object costs milliseconds, which is far more than a call on a known one.
        self.sheet, self.range = functools.cache(self.sheet), functools.cache(self.range)
        self._names = functools.cache(self._names)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.document.close(True)

    def sheet_names(self):
        return list(self.document.Sheets.ElementNames)

    def sheet(self, sheet=0):
        sheets = self.document.Sheets
        return sheets.getByName(sheet) if isinstance(sheet, str) else sheets.getByIndex(sheet)

    def range(self, place, sheet=0):
        names = self._names(sheet).get(place)
        return names.getByName(place).ReferredCells if names else self.sheet(sheet).getCellRangeByName(place)

    def _names(self, sheet):
        """Each defined name with its collection. The sheet's own come last, and so win."""
        return {name: names for names in (self.document.NamedRanges, self.sheet(sheet).NamedRanges)
                for name in names.ElementNames}

    def cells(self, place, sheet=0):
        """The addresses of a place's cells, row by row."""
        at = self.range(place, sheet).RangeAddress
        return [cell_name(row, column) for row in range(at.StartRow, at.EndRow + 1)
                for column in range(at.StartColumn, at.EndColumn + 1)]

    def set(self, place, value, sheet=0):
        """Puts a number or a text in a cell; None clears the place. Validation is bypassed, as by pasting."""
        cells = self.range(place, sheet)
        if value is None:
            cells.clearContents(CONTENTS)
        elif isinstance(value, str):
            _first(cells).setString(value)
        else:
            _first(cells).setValue(value)

    def set_values(self, place, rows, sheet=0):
        """Fills a whole place from rows of numbers, texts and None: much faster than cell by cell."""
        self.range(place, sheet).setDataArray(
            tuple(tuple("" if value is None else value for value in row) for row in rows))

    def move_cursor(self, start, commands, sheet=0):
        """The cell that the cursor is in after each of these commands, such as "GoRight"."""
        view = self.document.CurrentController
        view.ActiveSheet = self.sheet(sheet)
        view.select(self.range(start, sheet))
        visited = []
        for command in commands:
            url = uno.createUnoStruct("com.sun.star.util.URL")
            url.Protocol, url.Path, url.Complete, url.Main = ".uno:", command, ".uno:" + command, ".uno:" + command
            view.queryDispatch(url, "", 0).dispatch(url, properties(SynchronMode=True))
            at = view.Selection.RangeAddress
            visited.append(cell_name(at.StartRow, at.StartColumn))
        return visited

    def recalculate(self):
        """Without this, LibreOffice shows the results that the file stores."""
        self.document.calculateAll()

    def values(self, place, sheet=0):
        """Rows of floats and strings, with "" for a blank and None for an error."""
        return [list(row) for row in self.range(place, sheet).getDataArray()]

    def text(self, place, sheet=0):
        """What a place's first cell shows."""
        return _first(self.range(place, sheet)).getString()

    def formulas(self, sheet=0):
        """{address: shown text} for every formula of a sheet."""
        found = self.sheet(sheet).queryContentCells(16)
        return {cell_name(cell.CellAddress.Row, cell.CellAddress.Column): cell.getString()
                for cell in (found.Cells if found.Count else ())}

    def _colours(self, place, sheet, which):
        """A cell's own properties ignore conditional formats, but an HTML export has what the screen has."""
        cells = self.range(place, sheet)
        with tempfile.TemporaryDirectory() as folder:
            html = self.save(Path(folder, "shown.html")).read_text(errors="replace")
        table = html.split(f'<A NAME="table{cells.RangeAddress.Sheet}">')[-1].split("</table>")[0]
        rows, columns = _exported_lines(cells.Spreadsheet)
        shown = {cell_name(rows[row], columns[column]): colours[which].lstrip("#").lower()
                 for (row, column), colours in _Colours(table).cells.items() if colours[which]}
        return {name: shown[name] for name in self.cells(place, sheet) if name in shown}

    def fills(self, place, sheet=0):
        """{address: "rrggbb"} for the cells that show a fill."""
        return self._colours(place, sheet, 0)

    def inks(self, place, sheet=0):
        """The same for the colour of text."""
        return self._colours(place, sheet, 1)

    def save(self, path, password=None):
        """Writes a copy as .xlsx, .xls, .ods, .pdf or .html. A password encrypts an .xlsx or an .ods."""
        path = Path(path).resolve()
        locks = {"Password": password} if path.suffix == ".ods" else {"EncryptionData": _encryption(password or "")}
        options = locks if password else {}
        self.document.storeToURL(path.as_uri(), properties(FilterName=FILTERS[path.suffix], **options))
        return path


def open_workbook(path):
    document = _desktop().loadComponentFromURL(Path(path).resolve().as_uri(), "_blank", 0, properties(Hidden=True))
    if document is None or not document.supportsService("com.sun.star.sheet.SpreadsheetDocument"):
        raise AssertionError(f"LibreOffice cannot open {path} as a workbook")
    return Workbook(document)


def convert(source, target, password=None):
    """Opens, recalculates and saves under another name or in another format."""
    with open_workbook(source) as book:
        book.recalculate()
        return book.save(target, password)
