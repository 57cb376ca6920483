"""--words and --language: a user's own sentences, a further language, bad files, and what a book or a plan keeps."""
import os
import subprocess
import unittest

import openpyxl

from support import made_up
from support.edited_book import Edited
from support.program import ProgramTest, lines, records, run

SOLVED = "1234341221434321\n"
FINISHED = "a finished grid that keeps every rule"
POLISH = r'''msgid ""
msgstr ""
"Language: pl_PL\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

#, c-format
msgid "%ld puzzle"
msgid_plural "%ld puzzles"
msgstr[0] "jedna łamigłówka"
msgstr[1] "%ld łamigłówki"
msgstr[2] "%ld łamigłówek"

msgctxt "level"
msgid "Easy"
msgstr "Łatwy"
'''
SMALL = "--size", 4, "--level", "easy", "--seed", 1


def entry(english, own, context=None):
    return (f'msgctxt "{context}"\n' if context else "") + f'msgid "{english}"\nmsgstr "{own}"\n'


def text_of(path):
    book = openpyxl.load_workbook(path)
    return " ".join(str(cell) for sheet in book if sheet.sheet_state == "visible"
                    for row in sheet.iter_rows(values_only=True) for cell in row if cell)


class OwnWords(ProgramTest):
    def verdict(self, words, *flags, status=0):
        path = self.folder / "own.po"
        path.write_bytes(words if isinstance(words, bytes) else words.encode())
        return run("check", "-", "--words", path, *flags, stdin=SOLVED, status=status)

    def test_one_sentence_is_replaced_and_the_rest_stay(self):
        done = self.verdict(entry(FINISHED, "well done"))
        self.assertEqual(done.stderr, "")
        self.assertEqual(done.stdout, "line 1: well done\n")

    def test_a_file_without_a_language_corrects_the_one_that_is_chosen(self):
        self.assertIn("prima", self.verdict(entry(FINISHED, "prima"), "--language", "de").stdout)

    def test_a_language_is_added_with_its_plurals(self):
        words = self.file("pl.po", POLISH)
        for count, said in (1, "jedna łamigłówka"), (3, "3 łamigłówki"), (5, "5 łamigłówek"):
            done = run("generate", *SMALL, "--count", count, "--words", words, "-o", self.folder / f"{count}.txt")
            self.assertIn(said, done.stderr)
        self.assertIn("add a language with --words", run("kinds", "--language", "pl", status=2).stderr)

    def test_files_as_editors_save_them(self):
        plain = POLISH + "\n" + entry(FINISHED, "a long sentence " * 9 + "ends")
        wrapped = subprocess.run(["msgcat", "--width=30", self.file("plain.po", plain)], capture_output=True,
                                 check=True).stdout
        obsolete = plain + '\n#, fuzzy\n#~ msgid "Gone"\n#~ msgstr "Nie ma"\n'
        for saved in wrapped, obsolete, "\ufeff" + plain.replace("\n", "\r\n"):
            done = self.verdict(saved)
            self.assertEqual((done.stdout, done.stderr), ("line 1: " + "a long sentence " * 9 + "ends\n", ""))

    def test_the_file_that_words_writes_is_sound_and_keeps_a_users_sentences(self):
        whole = self.folder / "whole.po"
        run("words", "--words", self.file("pl.po", POLISH), "-o", whole)
        subprocess.run(["msgfmt", "--check-format", "-o", self.folder / "whole.mo", whole], check=True)
        self.assertIn("model-made", whole.read_text(encoding="utf-8").partition("msgid")[0])
        [record] = records("words", "--words", whole)
        self.assertEqual(record["language"], "pl")
        self.assertEqual({sentence["forms"][-1] for sentence in record["sentences"]}, {"%ld łamigłówek", "Łatwy"})

    def test_a_bad_file_is_refused_with_its_line(self):
        for words, said in (("\n" + entry("line %ld", "Zeile %s"), "line 3: placeholder 1 is %s, but %ld"),
                            (entry("line %ld", "Zeile"), "line 2: it lacks placeholder 1"),
                            (entry(FINISHED, "%n"), "line 2: a % begins no placeholder"),
                            (entry(FINISHED, r"a\nb"), "line 2: the translation has a line break"),
                            (entry(FINISHED, "a" * 1001), "line 2: the translation is longer"),
                            (entry(FINISHED, "a") + entry(FINISHED, "b"), "line 4: this sentence is translated at"),
                            (entry("%ld puzzle", "%ld"), "line 2: this sentence needs msgid_plural"),
                            (POLISH.replace('msgstr[2] "%ld łamigłówek"', ""), "line 10: the number of plural forms"),
                            (POLISH.replace("nplurals=3", "nplurals=2"), "line 2: the header's Plural-Forms"),
                            (POLISH.replace("pl_PL", "Polnisch"), "line 2: the header's Language"),
                            ('msgid "a"\nmsgstr "b\n', "line 2: the closing quotation mark"),
                            (entry(FINISHED, "schön").encode("latin-1"), "line 2 is not UTF-8"),
                            (entry(FINISHED, "gut").encode("utf-16"), "line 1 is not UTF-8"),
                            ("", "it is empty")):
            with self.subTest(said):
                done = self.verdict(words, status=2)
                self.assertIn(f"own.po: {said}", done.stderr)
                self.assertEqual(done.stdout, "")

    def test_entries_without_effect_are_named(self):
        done = self.verdict("#, fuzzy\n" + entry(FINISHED, "a draft") + entry("No such sentence", "Nichts"))
        self.assertIn(FINISHED, done.stdout)
        for said in "line 3 is marked as fuzzy", "line 5: this release has no such msgid", "translates no sentence":
            self.assertIn(said, done.stderr)

    def test_the_locale_counts_only_when_it_is_asked_for(self):
        german = {**os.environ, "LANGUAGE": "de", "LC_ALL": "de_DE.UTF-8", "LANG": "de_DE.UTF-8"}
        self.assertEqual(lines("check", "-", stdin=SOLVED, env=german), [f"line 1: {FINISHED}"])
        self.assertEqual(records("words", env=german)[0]["language"], "en")
        self.assertEqual(records("words", "--language", "auto", env=german)[0]["language"], "de")

    def test_messages_may_stay_english(self):
        done = run("generate", *SMALL, "--words", self.file("pl.po", POLISH), "--messages", "en", "-o",
                   self.folder / "a.xlsx")
        self.assertIn("1 puzzle on", done.stderr)
        self.assertIn("Łatwy", text_of(self.folder / "a.xlsx"))


class Kept(ProgramTest):
    def book(self, words, *flags):
        path = self.file("own.po", words)
        run("generate", *SMALL, "--count", 2, "--words", path, *flags, "-o", self.folder / "book.xlsx")
        path.unlink()
        return self.folder / "book.xlsx"

    def again(self, *flags):
        run("convert", self.folder / "book.xlsx", *flags, "--force", "-o", self.folder / "again.xlsx")
        return text_of(self.folder / "again.xlsx"), records("convert", self.folder / "again.xlsx", "--settings")[0]

    def test_a_book_is_made_again_in_its_own_words(self):
        before = text_of(self.book(POLISH))
        text, record = self.again()
        self.assertIn("Łatwy", text)
        self.assertEqual(text, before)
        self.assertEqual(record["settings"], {"language": "pl", "words": "words.po"})

    def test_the_callers_choice_counts_first(self):
        self.book(entry("Easy", "Kinderleicht", "level"), "--language", "de")
        self.assertIn("Kinderleicht", self.again()[0])
        for flags, language in (["--language", "fr"], "fr"), (["--no-words"], "de"), (["--no-language"], None):
            text, record = self.again(*flags)
            self.assertNotIn("Kinderleicht", text)
            self.assertEqual(record["settings"].get("language"), language)
        text, record = self.again("--words", self.file("new.po", entry("Easy", "Spielend", "level")))
        self.assertIn("Spielend", text)
        self.assertEqual(record["settings"]["language"], "de")
        self.assertEqual(self.again("--words", self.file("pl.po", POLISH))[1]["settings"]["language"], "pl")

    def test_words_of_another_language_are_not_carried_along(self):
        self.book(entry("Easy", "Kinderleicht", "level"), "--language", "de")
        self.again("--language", "fr")
        (self.folder / "again.xlsx").replace(self.folder / "book.xlsx")
        text, record = self.again()
        self.assertNotIn("Kinderleicht", text)
        self.assertEqual(record["settings"], {"language": "fr"})

    def test_an_audit_reads_levels_in_the_books_own_words(self):
        book = self.book(POLISH + "\n" + entry("Hard", "Trudny", "level"))
        self.assertEqual(lines("check", book, "--audit"), ["2 puzzles: nothing is wrong."])
        with Edited(book) as edited:
            edited.book["Puzzles"]["B1"] = "Puzzle 1 · Trudny"
        self.assertIn("Puzzle 1: labelled hard, but graded easy", run("check", book, "--audit", status=1).stdout)

    def test_a_plan_sets_the_language_and_the_words(self):
        self.file("own.po", entry("Easy", "Kinderleicht", "level"))
        chapters = "Size,Level,Count\n4,easy,1\n\nSetting,Value\n"
        plan = self.file("plan.csv", chapters + "Language,Deutsch\nWords,own.po\n")
        run("book", plan, "-o", self.folder / "book.xlsx")
        self.assertIn("Kinderleicht", text_of(self.folder / "book.xlsx"))
        self.assertEqual(self.again()[1]["settings"]["language"], "de")
        for setting, said in ("Language,Klingon", "--language cannot be"), ("Words,none.po", "cannot be opened"):
            self.assertRegex(run("book", self.file("bad.csv", chapters + setting), status=2).stderr, f"B5: .*{said}")

    def test_a_plan_may_be_typed_in_any_shipped_language(self):
        for plan in ("Kapitel,Größe,Stufe,Anzahl\nA,6,leicht,3", "Capítulo,Tamaño,Nivel,Cantidad\nA,6,fácil,3",
                     "Chapitre,Taille,Niveau,Quantité\nA,6,facile,3", "Capítulo,Tamanho,Nível,Quantidade\nA,6,fácil,3",
                     "Capitolo,Dimensione,Livello,Quantità\nA,6,facile,3",
                     "Hoofdstuk,Grootte,Niveau,Aantal\nA,6,makkelijk,3", "章,サイズ,レベル,問題数\nA,6,初級,3",
                     "章节,尺寸,难度,数量\nA,6,简单,3", "الفصل,الحجم,المستوى,العدد\nA,6,سهل,3"):
            with self.subTest(plan):
                self.assertEqual(lines("book", self.file("plan.csv", plan)), ["Row 2: A: 3 easy 6x6 Sudoku"])
        self.assertIn("it is no plan", run("book", self.file("plan.csv", "Rozdział,Ile\nA,3"), status=2).stderr)
        self.assertIn('B2: Level cannot be "łatwy"',
                      run("book", self.file("plan.csv", "Count,Level\n3,łatwy"), status=2).stderr)

    def test_a_blank_plan_in_any_words_is_read_without_them(self):
        words = self.file("own.po", made_up.catalogue())
        run("template", "book", "-o", self.folder / "english.csv")
        [english] = records("book", self.folder / "english.csv")
        for name in "plan.xlsx", "plan.csv":
            run("template", "book", "--words", words, "-o", self.folder / name)
            [plan] = records("book", self.folder / name)
            self.assertEqual([{**chapter, "name": None} for chapter in plan["chapters"]],
                             [{**chapter, "name": None} for chapter in english["chapters"]])
            self.assertEqual(plan["settings"], {**english["settings"], "title": made_up.made_up("My Puzzle Book")})


if __name__ == "__main__":
    unittest.main()
