"""The WebAssembly module, under Node."""
import unittest
from pathlib import Path

from parity import Parity

HERE = Path(__file__).resolve().parent


class CommandLine(Parity, unittest.TestCase):
    runner = HERE / "wasm-runner.js"
