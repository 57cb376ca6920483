"""Another program builds against the installed library with pkg-config alone."""
import os
import re
import shlex
import subprocess
import unittest

from support.program import ORDINARY_BUILD, ROOT, SAMPLES, ProgramTest, make, run

COMPILER = shlex.split(os.environ.get("CC", "cc"))
STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]


def output(*words, **options):
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@unittest.skipUnless(ORDINARY_BUILD, "installs the ordinary build")
class InstalledLibrary(ProgramTest):
    def setUp(self):
        super().setUp()
        self.prefix = self.folder / "my programs"
        make("install", f"PREFIX={self.prefix}")

    def pkg_config(self, *words):
        environment = {"PATH": os.environ["PATH"], "PKG_CONFIG_LIBDIR": self.prefix / "lib" / "pkgconfig"}
        return shlex.split(output("pkg-config", *words, "sheetdoku", env=environment))

    def build(self, source):
        program = self.folder / source.stem
        output(*COMPILER, "-std=c99", *STRICT, source, "-o", program, *self.pkg_config("--cflags", "--libs"))
        return program

    def test_the_sample_gives_the_programs_verdicts_and_statuses(self):
        sample = self.build(self.prefix / "share/sheetdoku/samples/check.c")
        for path, status in (SAMPLES / "half-played.xlsx", 1), (ROOT / "tests/format-1/book.xlsx", 0):
            done = subprocess.run([sample, path], capture_output=True, text=True, env={})
            self.assertEqual((done.returncode, done.stdout), (status, run("check", path, status=status).stdout))
        done = subprocess.run([sample, "absent.xlsx"], capture_output=True, text=True, env={})
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("absent.xlsx", done.stderr)

    def test_the_manuals_program_writes_a_book_from_memory(self):
        page = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
        (source,) = [block for block in re.findall(r"```c\n(.*?)```", page, flags=re.S) if "int main" in block]
        done = subprocess.run([self.build(self.file("book.c", source))], capture_output=True, cwd=self.folder)
        self.assertEqual((done.returncode, done.stdout[:5]), (0, b"%PDF-"), done.stderr)
        self.assertEqual(list(self.folder.glob("*.pdf")), [])

    def test_it_exports_the_headers_functions_and_nothing_else(self):
        header = (self.prefix / "include" / "sheetdoku.h").read_text(encoding="utf-8")
        symbols = output("nm", "--dynamic", "--defined-only", self.prefix / "lib" / "libsheetdoku.so")
        self.assertEqual({line.split()[-1] for line in symbols.splitlines()},
                         set(re.findall(r"\b(sheetdoku_\w+)\(", header)))

    def test_it_is_versioned(self):
        library = self.prefix / "lib" / "libsheetdoku.so"
        self.assertRegex(output("objdump", "-p", library), r"SONAME +libsheetdoku\.so\.1\n")
        (version,) = self.pkg_config("--modversion")
        self.assertEqual(run("--version").stdout.split()[-1], version)
        self.assertEqual(library.resolve().name, f"libsheetdoku.so.{version}")

    def test_it_neither_prints_nor_exits_nor_touches_the_process(self):
        symbols = output("nm", "--dynamic", "--undefined-only", self.prefix / "lib" / "libsheetdoku.so")
        used = {line.split()[-1].split("@")[0] for line in symbols.splitlines()}
        self.assertIn("g_free", used)
        barred = {"stdin", "stdout", "stderr", "printf", "puts", "perror", "g_print", "g_printerr", "dup2", "exit",
                  "_exit", "signal", "sigaction", "setlocale", "chdir", "umask"}
        self.assertEqual(used & barred, set())


if __name__ == "__main__":
    unittest.main()
