"""The windows, dialogs and menus that a running LibreOffice shows."""
from concurrent.futures import Future

import unohelper
from com.sun.star.awt import XCallback

from support import office


class TopWindows(unohelper.Base, XCallback):
    """The toolkit's list is not locked against the thread that opens and closes windows, so it is read there."""

    def __init__(self, context):
        self._toolkit = office.service(context, "awt.Toolkit")
        self._main_thread = office.service(context, "awt.AsyncCallback")
        self._answer = Future()

    def shown(self):
        self._answer = Future()
        self._main_thread.addCallback(self, None)
        return self._answer.result(office.PATIENCE)

    def notify(self, _data):
        windows = map(self._toolkit.getTopWindow, range(self._toolkit.TopWindowCount))
        self._answer.set_result([window for window in windows if window and window.isVisible()])
