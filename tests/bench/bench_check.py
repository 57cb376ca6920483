"""Checking a large book, against merely reading it with openpyxl and against a book of a tenth the size."""
import sys

from measure import measure
from support.program import PROGRAM

READ_WITH_OPENPYXL = """
import sys, openpyxl
for sheet in openpyxl.load_workbook(sys.argv[1], read_only=True):
    for row in sheet.iter_rows(values_only=True):
        pass
"""


def book(folder, count):
    path = folder / f"{count}.xlsx"
    measure(PROGRAM, "generate", "--level", "easy", "--count", count, "--seed", 1, "-o", path, runs=1)
    return path


def run(report, folder):
    small_book, large_book = book(folder, 1000), book(folder, 10000)
    peer = report.add("openpyxl reads 10,000", measure(sys.executable, "-c", READ_WITH_OPENPYXL, large_book, runs=1))
    large = report.add("check 10,000", measure(PROGRAM, "check", large_book), against=peer)
    small = report.add("check 1,000", measure(PROGRAM, "check", small_book, repeat=10), against=large)
    report.target("time against openpyxl", large.cpu / peer.cpu, at_most=0.25)
    report.target("peak MB", large.memory, at_most=150)
    report.target("time for 10,000 against 1,000", large.cpu / small.cpu, at_most=12)
