"""The few parts of LibreOffice's interface that every other module needs."""
from __future__ import annotations

from typing import Any, Callable

import uno
import unohelper
from com.sun.star.awt import XCallback, XItemListener
from com.sun.star.util import XCloseListener, XModifyListener

Uno = Any  # an object of LibreOffice's, which has no Python type


def service(name: str, *arguments: Uno) -> Uno:
    context = uno.getComponentContext()
    return context.ServiceManager.createInstanceWithArgumentsAndContext(f"com.sun.star.{name}", arguments, context)


def properties(**values: object) -> tuple[Uno, ...]:
    return tuple(uno.createUnoStruct("com.sun.star.beans.PropertyValue", name, 0, value, 0)
                 for name, value in values.items())


def settings(path: str) -> Uno:
    """A node of LibreOffice's configuration. Its texts are in the interface's language."""
    return service("configuration.ConfigurationProvider").createInstanceWithArguments(
        "com.sun.star.configuration.ConfigurationUpdateAccess", properties(nodepath=path))


class Listener(unohelper.Base, XCallback, XCloseListener, XItemListener, XModifyListener):  # type: ignore[misc]
    """Calls one function at whichever of these events it is registered for."""

    def __init__(self, function: Callable[[], None]) -> None:
        self.function = function

    def notify(self, _event: Uno) -> None:
        self.function()

    itemStateChanged = modified = notifyClosing = notify

    def queryClosing(self, _event: Uno, _gets_ownership: bool) -> None:
        """It never objects."""

    def disposing(self, _event: Uno) -> None:
        """It holds nothing of its source."""


def soon(function: Callable[[], None]) -> None:
    """Runs it on LibreOffice's main thread, once the event in hand is done. Any thread may ask."""
    service("awt.AsyncCallback").addCallback(Listener(function), None)
