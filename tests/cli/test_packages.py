"""What is installed or packed works away from the checkout."""
import os
import subprocess
import tarfile
import unittest
import zipfile
from pathlib import Path

from support.markdown import Page
from support.program import ORDINARY_BUILD, ROOT, ProgramTest, make


@unittest.skipUnless(ORDINARY_BUILD, "packs the ordinary build")
class Packages(ProgramTest):
    def assert_works(self, prefix, *files):
        for name in ("sheetdoku/templates/endless.xlsx", "sheetdoku/sheetdoku.oxt",
                     "bash-completion/completions/sheetdoku", *files):
            self.assertGreater((prefix / "share" / name).stat().st_size, 1000)
        for page in ROOT.glob("docs/**/*.md"):
            self.assertEqual(Page(prefix / "share/doc/sheetdoku" / page.relative_to(ROOT)).broken_links(), [], page)
        for words in (["generate", "--count", "2", "-o", "book.xlsx", "-o", "book.pdf"], ["check", "book.xlsx"]):
            subprocess.run([prefix / "bin" / "sheetdoku", *words], cwd=self.folder, check=True, capture_output=True)

    def test_install_honours_prefix_and_destdir_and_uninstall_undoes_it(self):
        where = (f"DESTDIR={self.folder / 'root'}", "PREFIX=/opt/my games")
        make("install", *where)
        self.assert_works(self.folder / "root/opt/my games", "man/man1/sheetdoku.1", "zsh/site-functions/_sheetdoku")
        make("uninstall", *where)
        self.assertEqual([path for path in (self.folder / "root").rglob("*") if not path.is_dir()], [])

    def test_the_debian_package_names_its_libraries(self):
        make("deb", f"OUT={self.folder}")
        (package,) = self.folder.glob("*.deb")
        depends = subprocess.run(["dpkg-deb", "-f", package, "Depends"], capture_output=True, text=True).stdout
        for library in "xlsxwriter", "minizip", "xml2", "csv", "jansson", "pangocairo", "glib":
            self.assertIn(f"lib{library}", depends)
        subprocess.run(["dpkg-deb", "-x", package, self.folder / "root"], check=True)
        self.assert_works(self.folder / "root/usr", "man/man1/sheetdoku.1.gz", "zsh/vendor-completions/_sheetdoku")
        for name in ("include/sheetdoku.h", "lib/*/libsheetdoku.so.1", "lib/*/pkgconfig/sheetdoku.pc",
                     "lib/libreoffice/share/extensions/sheetdoku/META-INF/manifest.xml"):
            (path,) = (self.folder / "root/usr").glob(name)
            self.assertTrue(path.is_file(), name)

    def test_the_add_in_is_the_same_whenever_and_by_whomever_it_is_packed(self):
        packed = []
        for mask in 0o022, 0o077:
            self.addCleanup(os.umask, os.umask(mask))
            build = self.folder / str(mask)
            make(f"BUILD={build}", build / "sheetdoku.oxt")
            packed.append((build / "sheetdoku.oxt").read_bytes())
        self.assertEqual(packed[0], packed[1])
        with zipfile.ZipFile(build / "sheetdoku.oxt") as package:
            self.assertEqual({entry.date_time[0] for entry in package.infolist()}, {2000})

    def test_the_source_archive_has_all_that_a_build_needs(self):
        make("dist", f"OUT={self.folder}")
        with tarfile.open(next(self.folder.glob("*.tar.gz"))) as archive:
            names = {Path(*Path(name).parts[1:]) for name in archive.getnames()}
        patterns = "src/**/*.[ch]", "packaging/*", "po/*", "templates/*", "scripts/*", "web/*.*", "web/src/**/*"
        patterns += "addin/**/*.py", "addin/*/*.*"
        needed = [path for pattern in patterns for path in ROOT.glob(pattern)]
        self.assertLessEqual({path.relative_to(ROOT) for path in needed} | {Path("Makefile")}, names)
        self.assertNotIn(Path("web/node_modules"), names)


if __name__ == "__main__":
    unittest.main()
