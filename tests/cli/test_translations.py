"""Every shipped catalogue translates every sentence of the template, and nothing else, with its placeholders."""
import re
import subprocess
import unittest

from support import made_up
from support.program import ROOT, ProgramTest, records, run, shipped_languages

POT = ROOT / "po" / "sheetdoku.pot"


class Translations(ProgramTest):
    def faults_of(self, path):
        """What gettext and the program itself have against a catalogue, by the name of the check."""
        def objection(*command):
            done = subprocess.run(command, capture_output=True, text=True)
            return done.returncode and done.stderr[-1000:]

        own = run("kinds", "--words", path, "--messages", "en", status=(0, 2))
        opening = path.read_text(encoding="utf-8").partition("msgid")[0]
        faults = {"missing or fuzzy": objection("msgcmp", "--no-fuzzy-matching", path, POT),
                  "stale": objection("msgcmp", "--no-fuzzy-matching", "--use-untranslated", "--use-fuzzy", POT, path),
                  "msgfmt": objection("msgfmt", "--check", "-o", self.folder / "checked.mo", path),
                  "--words": own.stderr,
                  "credit": not ("model-made" in opening and "--words" in opening) and opening}
        return {check: said for check, said in faults.items() if said}

    def test_each_language_that_is_offered_is_complete(self):
        offered = set(shipped_languages())
        self.assertEqual({path.stem for path in POT.parent.glob("*.po")}, offered)
        for language in sorted(offered):
            with self.subTest(language):
                path = POT.with_name(f"{language}.po")
                self.assertEqual(self.faults_of(path), {}, "'make pot' gives each new sentence an entry to fill.")
                self.assertEqual(records("words", "--words", path), records("words", "--language", language))

    def test_each_sort_of_fault_is_caught(self):
        sound = made_up.catalogue()
        self.assertEqual(self.faults_of(self.file("sound.po", sound)), {})
        line = re.search(r'(?m)^msgid "line %ld"\nmsgstr ".*"\n', sound)[0]
        for doctored, checks in ((sound.replace(line, 'msgid "line %ld"\nmsgstr ""\n'), {"missing or fuzzy"}),
                                 (sound.replace(line, ""), {"missing or fuzzy"}),
                                 (sound.replace(line, "#, fuzzy\n" + line), {"missing or fuzzy", "--words"}),
                                 (sound + '\nmsgid "Gone"\nmsgstr "Weg"\n', {"stale", "--words"}),
                                 (sound.replace(line, 'msgid "line %ld"\nmsgstr "%s"\n'), {"msgfmt", "--words"}),
                                 (re.sub(r'(?m)^(msgstr ".*)‹force›', r"\1‹Kraft›", sound), {"--words"}),
                                 (sound.replace("model-made", "made", 1), {"credit"})):
            with self.subTest(checks):
                self.assertEqual(set(self.faults_of(self.file("doctored.po", doctored))), checks)


if __name__ == "__main__":
    unittest.main()
