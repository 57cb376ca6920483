"""The add-in in LibreOffice's interface language, and in the words of a user's own file."""
import unittest
import zipfile
from xml.etree import ElementTree

from calc import BUILD, WAITING, choose, press, shared_calc
from scene import AddinTest, draw
from support.made_up import catalogue, english_in, is_whole, made_up
from support.program import ROOT, records, run

LR_TB, RL_TB = 0, 1  # WritingMode2


def translation(language, english):
    (words,) = records("words", "--language", language)
    return next((each["forms"][0] for each in words["sentences"]
                 if (each["context"], each["english"]) == (None, english)), english)


def but_for_waiting(english):
    """The tests know that dialog by its title."""
    return english if english == WAITING else made_up(english)


def fits(part, whole):
    room = part.PosSize
    is_paragraph = part.getProperty("MultiLine") and hasattr(part, "setAlignment")
    needed = part.calcAdjustedSize(part.Size) if is_paragraph else part.MinimumSize
    return (room.X > 0 and needed.Width <= room.Width < whole.Width - room.X
            and needed.Height <= room.Height < whole.Height - room.Y)


class Languages(AddinTest):
    def give_words(self, text):
        file = shared_calc().folder / "profile/user/sheetdoku.po"
        file.write_text(text, encoding="utf-8")
        self.addCleanup(file.unlink, missing_ok=True)

    def fitting(self, button):
        """An answer to a dialog, once each of its texts is seen to have room."""
        def answer(dialog):
            clipped = [part.AccessibleContext.AccessibleName for part in dialog.Windows
                       if part.isVisible() and not fits(part, dialog.Size)]
            press(dialog, made_up(button))
            self.assertEqual(clipped, [])
        return answer

    def test_no_english_is_left_and_nothing_is_clipped(self):
        self.give_words(catalogue("fa", but_for_waiting))
        window, seen = self.open(), []
        window.calc.set("/org.sheetdoku.Choices", kind="sudoku", size="6", level="easy")
        for command, *buttons in (("check",), ("new", "Draw"), ("new", "Draw", "Cancel"), ("hint",), ("hint",),
                                  ("mask",), ("solve",), ("mask", "Cancel"), ("restart", "Restart"),
                                  ("reading", "Check")):
            seen += [window.run(command, *map(self.fitting, buttons)), *window.questions]
        seen += [*window.history.AllUndoActionTitles, window.cells("A1").String]
        self.assertEqual([text for text in seen if english_in(text) or not is_whole(text)], [])
        self.assertIn(made_up("New Puzzle"), seen)

    def test_the_interfaces_language_is_taken_where_there_is_a_catalogue(self):
        window, setup = self.open(), "/org.openoffice.Setup/L10N"
        self.addCleanup(window.calc.set, setup, ooLocale="en-US")
        for locale, language in ("pt-BR", "pt"), ("fi", "en"):
            window.calc.set(setup, ooLocale=locale)
            english = "No puzzle was found on this sheet. Sudoku ▸ New Puzzle draws one."
            self.assertIn(translation(language, english), window.run("check"))

    def test_a_faulty_file_is_told_once_and_left_out(self):
        self.give_words('msgid "Check of {place}"\nmsgstr "Verdict"\n')
        window = self.open()
        window.run("new", "OK", draw("Sudoku", 4))
        self.assertRegex(window.questions[0], r"sheetdoku\.po: line 2.*\{place\}")
        self.assertIn("Check of", window.run("check"))
        self.give_words('msgid "Check of {place}"\nmsgstr "Verdict on {place}"\n')
        self.assertIn("Verdict on", window.run("check"))

    def test_a_puzzle_is_not_drawn_mirrored(self):
        window = self.open()
        sheet = window.view.ActiveSheet
        sheet.TableLayout, window.cells("Z99").String = RL_TB, "mine"
        window.run("new", draw("Futoshiki", 4), "Draw")
        self.assertIn("will run from left to right", window.questions[1])
        self.assertEqual(sheet.TableLayout, LR_TB)
        window.history.undo()
        self.assertEqual(sheet.TableLayout, RL_TB)

    def test_mask_keeps_a_label_in_its_books_language(self):
        for language in "ja", "ar", "fr":
            path = self.folder / f"{language}.xlsx"
            run("generate", "--size=6", "--level=easy", "--seed=1", "--no-answers", "--language", language, "-o", path)
            titles = records("kinds", "--language", language)[1]["level_titles"]
            window = self.open(path)
            label = window.cells("B1").String
            window.run("solve")
            window.run("mask", choose("Medium", then="Mask"))
            self.assertIn(titles[1], label)
            self.assertEqual(window.cells("B1").String, label.replace(titles[1], titles[2]))


class Packed(unittest.TestCase):
    def test_the_menu_has_every_language(self):
        languages = sorted(file.stem for file in ROOT.glob("po/*.po"))
        with zipfile.ZipFile(BUILD / "sheetdoku.oxt") as package:
            for name in "description.xml", "config/Addons.xcu", "config/CalcWindowState.xcu", "config/Unavailable.xcu":
                texts = [{code: each.text for each in element for key, code in each.items() if key.endswith("lang")}
                         for element in ElementTree.fromstring(package.read(name)).iter()]
                self.assertTrue(any(texts), name)
                for text in filter(None, texts):
                    self.assertEqual(list(text)[1:], languages, text)


if __name__ == "__main__":
    unittest.main()
