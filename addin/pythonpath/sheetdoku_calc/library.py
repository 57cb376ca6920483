"""The jobs of libsheetdoku, as sheetdoku.h declares them."""
from __future__ import annotations

import ctypes
import functools
import json
import re
import sys
import threading
from ctypes import CFUNCTYPE, POINTER, c_bool, c_char_p, c_int, c_size_t, c_void_p
from dataclasses import dataclass, field
from typing import Any, Callable, Dict, Mapping, NamedTuple

from .words import as_sentence

LOAD_NAME = "libsheetdoku.1.dylib" if sys.platform == "darwin" else "libsheetdoku.so.1"
FIRST_FAULT, NOTE_CHOICE = 100, 202  # of SheetdokuCode; errors come before faults, and notes after
NOTES_OF_NO_USE = (200, 201, 203, 204)  # a file was written, the seed, totals and charts
COLON = r"[\s\u200e\u200f]*[:：]\s*"  # after a file's name, as each language spaces it

Record = Dict[str, Any]  # one object of JSON; docs/commands.md has the fields


class Unavailable(Exception):
    """The library cannot be used. `cause` names a sentence of config/Unavailable.xcu, and `reason` fills it in."""

    def __init__(self, cause: str, reason: str = "") -> None:
        super().__init__(cause, reason)
        self.cause, self.reason = cause, reason


class _Message(ctypes.Structure):
    _fields_ = [("code", c_int), ("status", c_int), ("text", c_char_p), ("option", c_char_p)]


class _Result(ctypes.Structure):
    _fields_ = [("text", c_void_p), ("length", c_size_t)]


class _File(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("bytes", c_void_p), ("length", c_size_t)]


_OnMessage = CFUNCTYPE(c_bool, POINTER(_Message), c_void_p)
_OnResult = CFUNCTYPE(c_bool, POINTER(_Result), c_void_p)
_OnFile = CFUNCTYPE(c_bool, POINTER(_File), c_void_p)

# Each function's result, and then its parameters.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "job_has_option": (c_bool, c_char_p, c_char_p),
    "job_new": (c_void_p, c_char_p),
    "job_free": (None, c_void_p),
    "job_set": (c_int, c_void_p, c_char_p, c_char_p),
    "job_add_input": (c_int, c_void_p, c_char_p),
    "job_provide_bytes": (None, c_void_p, c_char_p, c_char_p, c_size_t),
    "job_spell_option": (c_int, c_void_p, c_char_p, c_char_p),
    "job_on_message": (None, c_void_p, _OnMessage, c_void_p),
    "job_on_result": (None, c_void_p, _OnResult, c_void_p),
    "job_on_file": (None, c_void_p, _OnFile, c_void_p),
    "job_error": (POINTER(_Message), c_void_p),
    "job_run": (c_int, c_void_p),
    "job_cancel": (None, c_void_p),
}


@functools.lru_cache(maxsize=None)
def load() -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(LOAD_NAME)
    except OSError as error:
        raise Unavailable("missing", str(error)) from error
    for name, (result, *parameters) in _SIGNATURES.items():
        function = getattr(library, f"sheetdoku_{name}", None)
        if function is None:
            raise Unavailable("old")
        function.restype, function.argtypes = result, parameters
    if not library.sheetdoku_job_has_option(b"words", b"language"):
        raise Unavailable("old")
    return library


class Input(NamedTuple):
    name: str  # its ending tells the format
    content: bytes


class Message(NamedTuple):
    code: int
    text: str
    option: str


@dataclass
class Outcome:
    records: list[Record] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    file: bytes = b""

    def sentences(self) -> list[str]:
        return [message.text for message in self.messages]

    def errors(self) -> list[str]:
        return [message.text for message in self.messages if message.code < FIRST_FAULT]


class Job:
    """Runs once, on any thread. `labels` has what messages are to call each option."""

    def __init__(self, name: str, options: Mapping[str, str], labels: Mapping[str, str],
                 source: Input | None = None) -> None:
        self.outcome = Outcome()
        self._library = load()
        self._options, self._labels, self._source = options, labels, source
        self._handle = self._library.sheetdoku_job_new(name.encode())
        self._handle_lock = threading.Lock()

    def _take_message(self, message: _Message) -> None:
        text = message.text.decode(errors="replace")
        if self._source:
            text = re.sub(re.escape(self._source.name) + COLON, "", text, count=1)
        if message.code not in NOTES_OF_NO_USE:
            self.outcome.messages.append(Message(message.code, as_sentence(text), (message.option or b"").decode()))

    def _take_result(self, result: _Result) -> None:
        self.outcome.records.append(json.loads(ctypes.string_at(result.text, result.length)))

    def _take_file(self, file: _File) -> None:
        self.outcome.file = ctypes.string_at(file.bytes, file.length)

    def _prepare(self) -> bool:
        library, handle = self._library, self._handle
        for option, label in self._labels.items():
            library.sheetdoku_job_spell_option(handle, option.encode(), label.encode())
        if self._source:
            name, content = self._source.name.encode(), self._source.content
            library.sheetdoku_job_provide_bytes(handle, name, content, len(content))
            library.sheetdoku_job_add_input(handle, name)
        for option, value in self._options.items():
            if library.sheetdoku_job_set(handle, option.encode(), value.encode()):
                self._take_message(library.sheetdoku_job_error(handle).contents)
                return False
        return True

    def run(self) -> None:
        library, handle = self._library, self._handle
        # These names keep the callbacks alive while the library has them.
        on_message = _OnMessage(_going_on(self._take_message))
        on_result = _OnResult(_going_on(self._take_result))
        on_file = _OnFile(_going_on(self._take_file))
        if self._prepare():
            library.sheetdoku_job_on_message(handle, on_message, None)
            library.sheetdoku_job_on_result(handle, on_result, None)
            library.sheetdoku_job_on_file(handle, on_file, None)
            library.sheetdoku_job_run(handle)
        with self._handle_lock:
            library.sheetdoku_job_free(handle)
            self._handle = None

    def cancel(self) -> None:
        with self._handle_lock:
            if self._handle:
                self._library.sheetdoku_job_cancel(self._handle)


def _going_on(take: Callable[[Any], None]) -> Callable[[Any, Any], bool]:
    def callback(pointer: Any, _data: Any) -> bool:
        take(pointer.contents)
        return True

    return callback
