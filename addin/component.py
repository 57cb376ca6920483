"""What LibreOffice loads: the handler of the addresses org.sheetdoku:COMMAND, which the menu and the toolbar have."""
from __future__ import annotations

from typing import Sequence

import uno
import unohelper
from com.sun.star.frame import XDispatchProvider, XNotifyingDispatch
from com.sun.star.frame.DispatchResultState import FAILURE, SUCCESS
from com.sun.star.lang import XInitialization

from sheetdoku_calc import commands
from sheetdoku_calc.office import Uno, soon


class Commands(unohelper.Base, XInitialization, XDispatchProvider, XNotifyingDispatch):  # type: ignore[misc]
    def __init__(self, _context: Uno) -> None:
        self.frame: Uno = None

    def initialize(self, arguments: Sequence[Uno]) -> None:
        self.frame = arguments[0]

    def queryDispatch(self, url: Uno, _target: str, _flags: int) -> Commands | None:
        return self if url.Path in commands.BY_NAME else None

    def queryDispatches(self, requests: Sequence[Uno]) -> tuple[Commands | None, ...]:
        return tuple(self.queryDispatch(each.FeatureURL, each.FrameName, each.SearchFlags) for each in requests)

    def dispatch(self, url: Uno, arguments: Sequence[Uno]) -> None:
        self.dispatchWithNotification(url, arguments, None)

    def dispatchWithNotification(self, url: Uno, _arguments: Sequence[Uno], listener: Uno) -> None:
        def run() -> None:
            state = SUCCESS if commands.run(url.Path, self.frame) else FAILURE
            if listener:
                listener.dispatchFinished(uno.createUnoStruct("com.sun.star.frame.DispatchResultEvent", self, state, 0))

        # A command removes the message bar, so it must not run inside a click on one of that bar's buttons.
        soon(run)

    def addStatusListener(self, listener: Uno, url: Uno) -> None:
        """Every command is always on offer, since one that cannot be done says why."""
        listener.statusChanged(
            uno.createUnoStruct("com.sun.star.frame.FeatureStateEvent", self, url, "", True, False, None))

    def removeStatusListener(self, _listener: Uno, _url: Uno) -> None:
        """No listener was kept."""


g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(Commands, "org.sheetdoku.Commands", ("com.sun.star.frame.ProtocolHandler",))
