"""Unpacks the Windows zip, and keeps a Wine of its own running for it."""
import contextlib
import os
import pty
import select
import shutil
import subprocess
import tempfile
import termios
import time
import zipfile
from pathlib import Path
from unittest import mock

from support.program import heed_interrupts

RUNNER = Path(__file__).resolve().parent / "windows-runner"
PREFIX = Path(os.environ["WINEPREFIX"])
PATIENCE_SECONDS = 60
LOCAL_MODES, CONTROL_KEYS = 3, 6

# Without Mono and Gecko, Wine downloads nothing; without the menu builder, it writes nothing outside its prefix.
SETTINGS = {"WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=d", "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
            "DISPLAY": "", "TERM": "xterm", "NO_COLOR": ""}


def quietly(*words, check=True):
    """Wine's background programs would hold a pipe open for as long as they live."""
    subprocess.run(words, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=check)


@contextlib.contextmanager
def installed_program():
    with tempfile.TemporaryDirectory() as top:
        program = Path(top) / "Zoë's 程序" / "sheetdoku.exe"
        with zipfile.ZipFile(os.environ["SHEETDOKU_ZIP"]) as archive:
            archive.extractall(program.parent)
        with mock.patch.dict(os.environ, SETTINGS, SHEETDOKU_EXE=str(program)):
            shutil.rmtree(PREFIX, ignore_errors=True)
            PREFIX.mkdir()
            try:
                quietly("wineserver", "--persistent")
                quietly("wineboot", "--init")
                yield
            finally:
                quietly("wineserver", "--kill", check=False)
                quietly("wineserver", "--wait", check=False)
                shutil.rmtree(PREFIX)


class Console:
    """The program alone in a console, as after a double click."""

    def __init__(self, folder, *words):
        self.terminal, other_end = pty.openpty()
        termios.tcsetwinsize(other_end, (50, 200))
        modes = termios.tcgetattr(other_end)
        # Ctrl-Z ends the input on Windows.
        modes[CONTROL_KEYS][termios.VSUSP] = b"\0"
        termios.tcsetattr(other_end, termios.TCSANOW, modes)
        self.process = subprocess.Popen(["setsid", "--ctty", RUNNER, *words], cwd=folder, stdin=other_end,
                                        stdout=other_end, stderr=other_end, preexec_fn=heed_interrupts)
        os.close(other_end)
        self.shown = b""

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)

    def type(self, keys):
        """Until Wine has taken the terminal over, Linux would edit the line itself."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while termios.tcgetattr(self.terminal)[LOCAL_MODES] & termios.ICANON and time.monotonic() < deadline:
            time.sleep(0.05)
        os.write(self.terminal, keys.encode())

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while text.encode() not in self.shown:
            try:
                is_ready = time.monotonic() < deadline and select.select([self.terminal], [], [], PATIENCE_SECONDS)[0]
                more = os.read(self.terminal, 4096) if is_ready else b""
            except OSError:
                more = b""
            if not more:
                raise AssertionError(f"the console never shows {text!r}: {self.shown[-1000:]!r}")
            self.shown += more

    def status(self):
        return self.process.wait(PATIENCE_SECONDS)
