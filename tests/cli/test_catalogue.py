"""po/sheetdoku.pot lists the sentences that the source looks up."""
import subprocess
import unittest

from support.program import ROOT, ProgramTest, make

POT = ROOT / "po" / "sheetdoku.pot"


class Catalogue(ProgramTest):
    def test_it_is_not_stale(self):
        fresh = self.folder / "fresh.pot"
        make("pot", f"POT={fresh}")
        for one, other in (POT, fresh), (fresh, POT):
            done = subprocess.run(["msgcmp", "--use-untranslated", "--use-fuzzy", one, other], capture_output=True,
                                  text=True)
            self.assertEqual(done.returncode, 0, f"Run 'make pot'.\n{done.stderr}")

    def test_a_translator_can_start_from_it(self):
        started = self.folder / "en.po"
        subprocess.run(["msginit", "--no-translator", "-l", "en", "-i", POT, "-o", started], check=True,
                       capture_output=True)
        done = subprocess.run(["msgfmt", "--check-format", "-o", self.folder / "en.mo", started], capture_output=True,
                              text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("msgstr[1]", started.read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
